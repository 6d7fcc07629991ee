package tank

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/poisson"
)

const (
	// tolerance is the divergence, relative to the flow, at which the pressure solve stops.
	tolerance = 2e-3
	// mostIterations caps the solve. What it leaves, the next substep goes on with.
	mostIterations = 30
	// sealedShift gives a solution to water that is sealed in with no surface, as if it gave a little.
	sealedShift = 1e-6
	// filmDrag is the friction coefficient of a thin film on a solid.
	filmDrag = 0.03
	// correctionRate is the share of the density's error that one substep removes.
	correctionRate = 0.4
	// densitySlack is the excess that is left alone, with a quarter as much lack. The correction lags, and would feed the smallest ripples.
	densitySlack = 0.008
)

// addForces applies friction, gravity and the last pressure, so that the solve has only a change to find.
func (m *Model) addForces() {
	for k := range m.axes {
		a := &m.axes[k]
		accelerate(m.all(a.velocity), float32(m.keep), float32(m.gravity[k]*m.push), m.flat())
	}
	m.dragFilms()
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
		drag := slip.Abs().Mul(lanes.AtMost(film.At(i), film.At(i-before))).Mul(scale)
		velocity.Put(i, velocity.At(i).Sub(slip.Mul(drag).Div(drag.Add(one))))
	}
}

// applyPressure lets a pressure push the water and the free bodies for a time.
func (m *Model) applyPressure(pressure *grid.Field, seconds float64) {
	for k := range m.axes {
		a := &m.axes[k]
		subtractGradient(m.all(a.velocity), m.all(pressure), m.all(a.gradient), a.before, float32(seconds), m.flat())
	}
	m.pushBodies(pressure, seconds)
}

//go:noinline
func subtractGradient(faces, cells, weight lanes.Row, before int, scale float32, n int) {
	factor := lanes.Splat(scale)
	for i := 0; i < n; i += lanes.Width {
		faces.Put(i, faces.At(i).Sub(cells.At(i).Sub(cells.At(i-before)).Mul(weight.At(i)).Mul(factor)))
	}
}

// buildPressureMatrix weighs each face by its open share (Batty, Bertails and Bridson 2007) and by the ghost fluid
// (Gibou and others 2002). Each free body adds a term for each way that it can move, so the two are solved as one.
func (m *Model) buildPressureMatrix() {
	u, v, diagonal := &m.axes[0], &m.axes[1], m.work[0]
	sumWeights(m.all(diagonal), m.all(m.liquid), m.all(u.open), m.all(u.gradient), m.all(v.open), m.all(v.gradient), v.before, m.flat())
	m.solver.Build(&m.system, poisson.Matrix{
		Diagonal: diagonal, Links: [2]*grid.Field{u.open, v.open}, Terms: m.bodyTerms(), GridsOnly: true,
	})
}

//go:noinline
func sumWeights(out, liquid, openU, gradientU, openV, gradientV lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		across := openU.At(i).Mul(gradientU.At(i)).Add(openU.At(i + 1).Mul(gradientU.At(i + 1)))
		down := openV.At(i).Mul(gradientV.At(i)).Add(openV.At(i + stride).Mul(gradientV.At(i + stride)))
		out.Put(i, across.Add(down).Mul(liquid.At(i)))
	}
}

// project finds the change of pressure that takes the divergence out of the liquid.
func (m *Model) project() {
	m.buildPressureMatrix()
	if m.push == 0 {
		return
	}
	change := m.work[1]
	flow := m.netInflow(change)
	options := poisson.Options{Shift: sealedShift, Residual: tolerance * flow, Iterations: mostIterations}
	if m.clock.Pausing() {
		options.Between = m.between
	}
	m.solver.Solve(&m.system, change, options)
	m.applyPressure(change, 1)
	addPressure(m.all(m.pressure), m.all(change), float32(1/m.push), m.flat())
}

// showIteration pauses the solve, with its result so far on view.
func (m *Model) showIteration() {
	m.survey.solving = true
	m.clock.Iterate()
	m.survey.solving = false
}

// addPressure bounds the total, which a piston on sealed water would raise without end.
//
//go:noinline
func addPressure(pressure, change lanes.Row, scale float32, n int) {
	factor, most, tiny := lanes.Splat(scale), lanes.Splat(1e15), lanes.Splat(1e-12)
	for i := 0; i < n; i += lanes.Width {
		pressure.Put(i, lanes.Flush(lanes.Clamp(change.At(i).Mul(factor).Add(pressure.At(i)), most.Neg(), most), tiny))
	}
}

// netInflow fills out with what flows into each liquid cell. It returns the root of the summed squared speeds.
func (m *Model) netInflow(out *grid.Field) float64 {
	u, v := &m.axes[0], &m.axes[1]
	squares := inflow(m.all(out), m.all(m.liquid), m.all(u.open), m.all(u.velocity), m.all(v.open), m.all(v.velocity), v.before, m.flat())
	m.addEdgeInflow(out)
	m.addBodyInflow(out)
	return math.Sqrt(lanes.Sum(squares))
}

//go:noinline
func inflow(out, liquid, openU, u, openV, v lanes.Row, stride, n int) (squares lanes.Vec) {
	zero := lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		left, top, wet := u.At(i).Mul(openU.At(i)), v.At(i).Mul(openV.At(i)), liquid.At(i).Greater(zero)
		net := left.Sub(u.At(i + 1).Mul(openU.At(i + 1))).Add(top.Sub(v.At(i + stride).Mul(openV.At(i + stride))))
		out.Put(i, net.Masked(wet))
		squares = squares.Add(left.Mul(left).Add(top.Mul(top)).Masked(wet))
	}
	return squares
}

// correctVolume is the density projection of Kugelstadt, Longva, Thuerey and Bender (2019): the pressure's matrix,
// solved for the density's error, gives shifts of place that leave velocities alone. One iteration is enough.
func (m *Model) correctVolume() {
	n, stride := m.flat(), m.shape.Stride()
	extended, potential := m.work[0], m.work[1]
	fillSolids(m.all(extended), m.all(m.density), m.all(m.kernelShare), n)
	densityError(m.all(potential), m.all(extended), m.all(m.liquid), m.all(m.kernelShare), stride, n)
	m.solver.Solve(&m.system, potential, poisson.Options{Shift: sealedShift, Iterations: 1})
	for k := range m.axes {
		a := &m.axes[k]
		shiftDown(m.all(a.travel), m.all(potential), m.all(a.gradient), a.before, n)
	}
}

// fillSolids gives full density to the cells that are too narrow to have one of their own.
//
//go:noinline
func fillSolids(out, density, share lanes.Row, n int) {
	one, least := lanes.Splat(1), lanes.Splat(narrow)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, density.At(i).IfElse(share.At(i).Greater(least), one))
	}
}

// densityError is the excess over 1, or the lack under what the cell should have. Near the air that is less than 1:
// a sharp surface leaves a cell [surfaceStep] denser than its driest neighbour. A fuzzy surface is so drawn together.
//
//go:noinline
func densityError(out, density, liquid, share lanes.Row, stride, n int) {
	one, rate, step, slack := lanes.Splat(1), lanes.Splat(correctionRate), lanes.Splat(surfaceStep), lanes.Splat(densitySlack)
	for i := 0; i < n; i += lanes.Width {
		driest := lanes.AtMost(lanes.AtMost(density.At(i-1), density.At(i+1)), lanes.AtMost(density.At(i-stride), density.At(i+stride)))
		own := lanes.AtMost(density.At(i), lanes.Splat(2))
		wanted := lanes.AtMost(lanes.AtLeast(own, driest.Add(step)), one)
		excess := own.Sub(wanted)
		excess = excess.Sub(lanes.Clamp(excess, slack.Mul(lanes.Splat(-0.25)), slack))
		out.Put(i, excess.Mul(rate).Mul(liquid.At(i)).Mul(share.At(i)))
	}
}

// shiftDown writes the shift down the potential's gradient, up to a cell.
//
//go:noinline
func shiftDown(out, potential, weight lanes.Row, before, n int) {
	most := lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, lanes.Clamp(potential.At(i-before).Sub(potential.At(i)).Mul(weight.At(i)), most.Neg(), most))
	}
}
