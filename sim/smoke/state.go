package smoke

import (
	"strconv"

	"eddy/sim/internal/state"
)

// State lists all that the next step depends on.
func (m *Model) State(l *state.List) {
	if !l.Restoring {
		m.updatePotentialFlow()
	}
	l.Field("u", m.u, -state.Huge)
	l.Field("v", m.v, -state.Huge)
	l.Field("impulse", m.impulse, -state.Huge)
	l.Field("wall", m.wall, 0)
	l.Number("lastDt", &m.lastDt)
	l.Number("spread", &m.diffusionNumber)
	l.Flag("settled", &m.warm)
	l.Flag("sudden", &m.impulsive)
	l.Flag("ideal", &m.ideal)
	l.Number("divergence", &m.divergence)
	l.Number("wind.x", &m.wind[0])
	l.Number("wind.y", &m.wind[1])
	l.Number("now", &m.now)
	l.Number("lastBack.dt", &m.lastBack.dt)
	if m.lastBack.dt != 0 {
		m.lastBack.allocate(m.shape)
		l.Field("lastBack.x", m.lastBack.x, -state.Huge)
		l.Field("lastBack.y", m.lastBack.y, -state.Huge)
	}
	for k := range m.bodies {
		l.Group("body"+strconv.Itoa(k), func() { m.listBody(l, &m.bodies[k]) })
	}
	d := &m.dye
	if l.Restoring {
		// Solids are placed before the smoke comes back, so that they sweep none of it away.
		d.empty = true
		for k := range m.bodies {
			m.placeOutline(&m.bodies[k])
		}
		m.bodiesChanged(m.wall.Box())
	}
	hasCutCells := !l.Restoring
	l.Flag("cutCells", &hasCutCells)
	if !hasCutCells {
		m.migrateWholeCells()
	}
	l.Field("dye", d.cells.field(), 0)
	l.Flag("empty", &d.empty)
	l.Number("added", &d.added)
	l.Number("removed", &d.removed)
	if l.Restoring {
		d.copyDensities()
	}
}

func (m *Model) listBody(l *state.List, b *body) {
	for k, p := range [...]*pose{&b.was, &b.rate} {
		name := [...]string{"was.", "rate."}[k]
		l.Number(name+"x", &p.x)
		l.Number(name+"y", &p.y)
		l.Number(name+"angle", &p.angle)
	}
	l.Flag("held", &b.held)
}

// migrateWholeCells suits a state from release 0.1.0, whose solids were whole cells. Those of them that are now cut
// cells hold no pressure, so a body would feel none. They take the mean of their neighbours', a layer at a time.
func (m *Model) migrateWholeCells() {
	const layers = 3
	m.updateCuts()
	known, stride := m.scratch.Data, m.shape.Stride()
	for range layers {
		copy(known, m.impulse.Data)
		for at, active := range m.active.Data {
			if active == 0 || known[at] != 0 {
				continue
			}
			var sum, count float32
			for k, share := range m.faceValues(m.open[0], m.open[1], at) {
				if other := at + neighbours[k].x + neighbours[k].y*stride; share > 0 && known[other] != 0 {
					sum, count = sum+known[other], count+1
				}
			}
			m.impulse.Data[at] = sum / max(count, 1)
		}
	}
}
