package tank

import (
	"eddy/sim/internal/lanes"
)

// filmDrag is the friction coefficient of a thin film on a solid.
const filmDrag = 0.05

// addForces applies friction, gravity and the last pressure, so that the solve has only a change to find.
func (m *Model) addForces() {
	// The drag comes first, or it would act on the fall that the pressure is about to undo.
	m.dragFilms()
	for k := range m.axes {
		a := &m.axes[k]
		accelerate(m.all(a.velocity), float32(m.keep), float32(m.gravity[k]*m.push), m.flat())
	}
	m.accelerateBodies()
	m.applyPressure(m.pressure, m.push)
}

//go:noinline
func accelerate(velocity lanes.Row, keep, gain float32, n int) {
	kept, gained := lanes.Splat(keep), lanes.Splat(gain)
	for i := 0; i < n; i += lanes.Width {
		velocity.Put(i, velocity.At(i).Mul(kept).Add(gained))
	}
}

// dragFilms slows water that runs along a solid in a film too thin for the grid, as its boundary layer would.
// Deeper water slips.
func (m *Model) dragFilms() {
	film, n := m.work[0], m.flat()
	findFilms(m.all(film), m.all(m.density), m.all(m.kernelShare), film.Stride, n)
	for k := range m.axes {
		a := &m.axes[k]
		dragQuadratic(m.all(a.velocity), m.all(a.solidVelocity), m.all(film), a.before, float32(filmDrag*m.dt/m.config.CellSize), n)
	}
}

// findFilms marks the cells beside a solid whose densest neighbour across it is not full: 1 for a film of under a cell.
//
//go:noinline
func findFilms(out, density, share lanes.Row, stride, n int) {
	one, beside := lanes.Splat(1), lanes.Splat(0.9)
	for i := 0; i < n; i += lanes.Width {
		across, down := lanes.AtLeast(density.At(i-1), density.At(i+1)), lanes.AtLeast(density.At(i-stride), density.At(i+stride))
		thin := lanes.Within(beside.Sub(lanes.AtMost(across, down)).Mul(lanes.Splat(1.5)), one)
		out.Put(i, thin.Masked(share.At(i).Less(beside)))
	}
}

// dragQuadratic is implicit: the slip s becomes s / (1 + strength·film·|s|).
//
//go:noinline
func dragQuadratic(velocity, solid, film lanes.Row, before int, strength float32, n int) {
	one, scale := lanes.Splat(1), lanes.Splat(strength)
	for i := 0; i < n; i += lanes.Width {
		slip := velocity.At(i).Sub(solid.At(i))
		drag := slip.Abs().Mul(lanes.AtLeast(film.At(i), film.At(i-before))).Mul(scale)
		velocity.Put(i, velocity.At(i).Sub(slip.Mul(drag).Div(drag.Add(one))))
	}
}
