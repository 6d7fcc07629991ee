package tank

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/tank/internal/transfer"
)

// advect moves the particles with the new velocity where they stand: symplectic Euler, which keeps a wave's energy.
// The midpoint rule would not, in a field that stands still for the step. Particles far from solids move four at a time.
func (m *Model) advect() {
	if m.rest.asleep {
		m.holdStill()
		return
	}
	p, cells := &m.particles, float32(m.dt/m.config.CellSize)
	m.leaving = false
	for first := 0; first < p.count; first += transfer.Batch {
		n, x, y := p.batch(first), p.row(placeX, first), p.row(placeY, first)
		vx, vy, bulk := p.row(velocityX, first), p.row(velocityY, first), lanes.RowAt(m.bulk, first)
		stepX, stepY := m.scratch(0), m.scratch(1)
		for k := range m.axes {
			m.stencil.Locate(m.axes[k].travel, x, y, n)
			m.stencil.Interpolate(m.scratch(k), m.axes[k].travel)
		}
		chooseStep(stepX, stepY, vx, vy, bulk, cells, n)
		if m.obstructed {
			m.moveNearSolids(first, stepX, stepY, n)
		}
		moveWithin(x, vx, stepX, float32(m.shape.W), n)
		moveWithin(y, vy, stepY, float32(m.shape.H), n)
	}
	p.clearTail()
	if m.leaving {
		m.removeWhere(func(i int) bool { return m.bulk[i] == gone })
	}
	m.emit()
	m.survey.fresh = false
}

// chooseStep takes the flow's step for the bulk, and the particle's own for a drop.
//
//go:noinline
func chooseStep(stepX, stepY, vx, vy, bulk lanes.Row, cells float32, n int) {
	scale, most := lanes.Splat(cells), lanes.Splat(reach)
	for i := 0; i < n; i += lanes.Width {
		flowX, flowY, ownX, ownY := stepX.At(i), stepY.At(i), vx.At(i).Mul(scale), vy.At(i).Mul(scale)
		share := bulk.At(i)
		x, y := lanes.Lerp(ownX, flowX, share), lanes.Lerp(ownY, flowY, share)
		shorten := most.Div(lanes.AtLeast(x.Mul(x).Add(y.Mul(y)).Sqrt(), most))
		stepX.Put(i, x.Mul(shorten))
		stepY.Put(i, y.Mul(shorten))
	}
}

// moveWithin steps along one axis, and stops a particle at the tank's sides.
//
//go:noinline
func moveWithin(place, velocity, step lanes.Row, length float32, n int) {
	low, high := lanes.Splat(wallMargin), lanes.Splat(length-wallMargin)
	for i := 0; i < n; i += lanes.Width {
		// One that is already nearer has been traced toward an open edge.
		from := place.At(i)
		wanted := from.Add(step.At(i))
		allowed, moving := lanes.Clamp(wanted, lanes.AtMost(from, low), lanes.AtLeast(from, high)), velocity.At(i)
		place.Put(i, allowed)
		velocity.Put(i, moving.Masked(wanted.Sub(allowed).Mul(moving).LessEqual(lanes.Splat(0))))
	}
}

// moveNearSolids traces each particle whose step is longer than its cell's clearance, and sets that step to 0.
func (m *Model) moveNearSolids(first int, stepX, stepY lanes.Row, n int) {
	p, slack := &m.particles, m.scratch(2)
	transfer.Cells(slack, m.clearance, p.row(placeX, first), p.row(placeY, first), n)
	findSlack(slack, m.clearance.Row(0), stepX, stepY, n)
	for i := firstNegative(slack, 0, n); i < n; i = firstNegative(slack, i+lanes.Width, n) {
		for k := i; k < min(i+lanes.Width, n); k++ {
			if slack.Get(k) < 0 {
				m.trace(first+k, stepX.Get(k), stepY.Get(k))
				stepX.Set(k, 0)
				stepY.Set(k, 0)
			}
		}
	}
}

// findSlack turns the index of each particle's cell into that cell's clearance less the step's length.
//
//go:noinline
func findSlack(cells, clearance, stepX, stepY lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		x, y := stepX.At(i), stepY.At(i)
		cells.Put(i, lanes.Gather(clearance, lanes.Bits(cells.At(i))).Sub(x.Mul(x).Add(y.Mul(y)).Sqrt()))
	}
}

// firstNegative returns the start of the first vector that holds a negative value, or n.
//
//go:noinline
func firstNegative(values lanes.Row, from, n int) int {
	for i := from; i < n; i += lanes.Width {
		if lanes.Any(values.At(i).Less(lanes.Splat(0))) {
			return i
		}
	}
	return n
}

// removeWhere takes particles out of the tank, and counts them. It asks about each once, from the last to the first.
func (m *Model) removeWhere(goes func(i int) bool) {
	for i := m.particles.count - 1; i >= 0; i-- {
		if goes(i) {
			m.removed += m.particles.remove(i)
		}
	}
	m.survey.fresh = false
}
