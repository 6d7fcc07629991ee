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
)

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
	sumWeights(m.all(diagonal), m.all(m.liquid), m.all(u.open), m.all(u.gradient),
		m.all(v.open), m.all(v.gradient), v.before, m.flat())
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
	squares := inflow(m.all(out), m.all(m.liquid), m.all(u.open), m.all(u.velocity),
		m.all(v.open), m.all(v.velocity), v.before, m.flat())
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
