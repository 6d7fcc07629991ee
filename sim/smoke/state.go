package smoke

import (
	"strconv"

	"eddy/sim/internal/state"
)

// State lists all that the next step depends on.
func (m *Model) State(l *state.List) {
	l.Field("u", m.u, -state.Huge)
	l.Field("v", m.v, -state.Huge)
	l.Field("impulse", m.impulse, -state.Huge)
	l.Field("wall", m.wall, 0)
	l.Number("lastDt", &m.lastDt)
	l.Number("spread", &m.spread)
	l.Flag("settled", &m.settled)
	l.Flag("sudden", &m.sudden)
	l.Number("divergence", &m.divergence)
	l.Number("wind.x", &m.wind[0])
	l.Number("wind.y", &m.wind[1])
	l.Number("now", &m.now)
	for k := range m.bodies {
		l.Group("body"+strconv.Itoa(k), func() { m.listBody(l, &m.bodies[k]) })
	}
	d := &m.dye
	if l.Restoring {
		// Solids are placed before the smoke comes back, so that they sweep none of it away.
		d.empty, d.packedValid = true, false
		for k := range m.bodies {
			m.placeBody(&m.bodies[k])
		}
		m.placeSolids(m.wall.Box())
		m.stirred()
	}
	l.Field("dye", d.cells.field(), 0)
	l.Flag("empty", &d.empty)
	l.Number("added", &d.added)
	l.Number("removed", &d.removed)
	for j := 0; l.Restoring && j < d.density.H; j++ {
		d.noteDensity(j, 0, d.density.W)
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
	b.moving = b.at != b.was
}
