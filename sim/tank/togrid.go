package tank

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/tank/internal/transfer"
)

// particlesToGrid gives each face the mean velocity of the particles around it, and finds which cells are liquid.
func (m *Model) particlesToGrid() {
	m.scatter()
	for axis := range m.axes {
		a := &m.axes[axis]
		meanVelocity(m.all(a.velocity), m.all(a.scattered), m.all(a.weight), a.velocity.Stride, m.flat())
		copy(a.scattered.Data, a.velocity.Data)
	}
	m.findDensity(m.spare)
	m.density, m.spare = m.spare, m.density
	m.findLiquid()
}

// scatter sums the particles' mass on each face into weight, and their momentum into scattered.
func (m *Model) scatter() {
	p := &m.particles
	for axis := range m.axes {
		a := &m.axes[axis]
		for first := 0; first < p.count; first += transfer.Batch {
			m.stencil.Locate(a.velocity, p.row(placeX, first), p.row(placeY, first), p.batch(first))
			m.stencil.Scatter(&m.sums, p.row(velocityX+axis, first), p.row(mass, first))
		}
		m.sums.Take(a.scattered, a.weight)
	}
}

// scatterToCells sums a quantity times mass, and mass, at the cells' centres.
func (m *Model) scatterToCells(quantity int, total, weight *grid.Field) {
	p := &m.particles
	for first := 0; first < p.count; first += transfer.Batch {
		m.stencil.Locate(m.liquid, p.row(placeX, first), p.row(placeY, first), p.batch(first))
		m.stencil.Scatter(&m.sums, p.row(quantity, first), p.row(mass, first))
	}
	m.sums.Take(total, weight)
}

// meanVelocity is momentum / weight. A trace of the neighbours fills the rare face that no particle reaches.
//
//go:noinline
func meanVelocity(out, momentum, weight lanes.Row, stride, n int) {
	trace, tiny := lanes.Splat(1e-4), lanes.Splat(1e-12)
	for i := 0; i < n; i += lanes.Width {
		moving := momentum.At(i - 1).Add(momentum.At(i + 1)).Add(momentum.At(i - stride)).Add(momentum.At(i + stride))
		heavy := weight.At(i - 1).Add(weight.At(i + 1)).Add(weight.At(i - stride)).Add(weight.At(i + stride))
		mean := moving.Mul(trace).Add(momentum.At(i)).Div(heavy.Mul(trace).Add(weight.At(i)).Add(tiny))
		out.Put(i, lanes.Flush(mean, tiny))
	}
}
