package tank

import (
	"math"
	"strconv"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/shape"
	"eddy/sim/internal/state"
)

var quantityNames = [quantities]string{"x", "y", "vx", "vy", "mass", "foam", "red", "green", "blue"}

// State lists all that the next step depends on.
func (m *Model) State(l *state.List) {
	if l.Restoring {
		m.clearGrids()
	}
	l.Group("particles", func() { m.listParticles(l) })
	l.Field("wall", m.walls, 0)
	l.Field("u", m.axes[0].velocity, -state.Huge)
	l.Field("v", m.axes[1].velocity, -state.Huge)
	l.Field("pressure", m.pressure, -state.Huge)
	l.Field("density", m.density, 0)
	l.Floats("entered", m.edges.entered)
	l.Number("fastest", &m.fastest)
	l.Number("added", &m.added)
	l.Number("removed", &m.removed)
	l.Number("evaporated", &m.evaporated)
	l.Number("unmixed", &m.unmixed)
	l.Int("channel", &m.channel, 2)
	l.Flag("started", &m.started)
	l.Flag("burying", &m.burying)
	l.Flag("tinted", &m.tinted)
	l.Word("random", (*uint64)(&m.random))
	l.Group("rest", func() { m.rest.list(l) })
	for i, b := range m.bodies {
		l.Group("body"+strconv.Itoa(i), func() { b.list(l) })
	}
	for side, p := range m.edges.paddles {
		if p != nil {
			l.Group("paddle"+strconv.Itoa(side), func() {
				p.list(l)
				l.Number("phase", &p.phase)
			})
		}
	}
	if !l.Restoring {
		return
	}
	if grid.FirstOutside(m.edges.entered, 0, 0.5) >= 0 {
		clear(m.edges.entered)
		l.Refuse("entered")
	}
	for i, b := range m.bodies {
		b.setDensity(m.config.Bodies[i].Density)
	}
	m.wallsChanged = true
	m.updateSolids()
}

func (m *Model) clearGrids() {
	for _, f := range [...]*grid.Field{m.pressure, m.density, m.liquid, m.axes[0].velocity, m.axes[1].velocity} {
		clear(f.Data)
	}
}

func (m *Model) listParticles(l *state.List) {
	p := &m.particles
	count := p.count
	l.Int("count", &count, p.capacity)
	if l.Restoring {
		p.truncate(0)
		p.count = count
	}
	for q, name := range quantityNames {
		if q < tintRed || m.tinted || l.Restoring {
			l.Floats(name, p.columns[q][:count])
		}
	}
	w, h := math.Nextafter32(float32(m.shape.W), 0), math.Nextafter32(float32(m.shape.H), 0)
	for q, bounds := range [...][2]float32{{0, w}, {0, h}, {-2e9, 2e9}, {-2e9, 2e9}, {0, PerCell}, {0, 1}} {
		if l.Restoring && grid.FirstOutside(p.columns[q][:p.count], bounds[0], bounds[1]) >= 0 {
			p.truncate(0)
			l.Refuse(quantityNames[q])
		}
	}
}

func (b *body) list(l *state.List) {
	b.Body.List(l)
	l.Number("angle", &b.angle)
	l.Flag("held", &b.held)
	l.Number("aimX", &b.aim.x)
	l.Number("aimY", &b.aim.y)
	l.Number("aimAngle", &b.aim.angle)
	l.Number("watchedX", &b.watchedFrom.x)
	l.Number("watchedY", &b.watchedFrom.y)
	l.Number("watchedAngle", &b.watchedFrom.angle)
	l.Number("turned", &b.turned)
	for way, name := range [...]string{"X", "Y", "Turn"} {
		l.Number("support"+name, &b.support[way])
		l.Number("force"+name, &b.force[way])
	}
	b.turn = shape.Rotate(b.angle)
}
