package smoke

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/poisson"
)

const (
	// lastChange bounds, in tolerances, how much multigrid's last iteration may change the flow.
	lastChange = 100
	// mostWork bounds iterations times cells, so that no setting makes a step endless.
	mostWork = 5e8
)

// buildPressure sets up the equations of pressure. An open edge is half a cell away, so ties twice as hard.
func (m *Model) buildPressure() {
	reciprocals(m.spare.Row(-1), m.fluid.Row(-1), m.flat()+2*m.spare.Stride)
	sumAround(m.scratch.Row(0), m.spare.Row(0), m.fluid.Row(0), 0, m.spare.Stride, m.flat())
	m.solver.Build(&m.pressure, poisson.Matrix{Diagonal: m.scratch})
}

//go:noinline
func reciprocals(out, in lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, lanes.Splat(1).Div(in.At(i)).Masked(in.At(i).Greater(lanes.Splat(0))))
	}
}

// sumAround sums the weights of the four neighbours of each open face, or with a before of 0, each fluid cell.
//
//go:noinline
func sumAround(out, weights, fluid lanes.Row, before, stride, n int) {
	least := lanes.Splat(bothOpen)
	for i := 0; i < n; i += lanes.Width {
		sum := weights.At(i - 1).Add(weights.At(i + 1)).Add(weights.At(i - stride)).Add(weights.At(i + stride))
		out.Put(i, sum.Masked(isOpen(fluid, i, before, least)))
	}
}

// projectAsAsked projects with the solver that the parameters name.
func (m *Model) projectAsAsked() {
	p := &m.config.Params.Smoke
	iterations := min(p.Iterations, mostWork/float64(m.shape.W*m.shape.H))
	options := poisson.Options{Iterations: int(iterations), OverRelaxation: float32(p.OverRelaxation)}
	switch p.Solver {
	case "cg":
		options.Method = poisson.ConjugateGradients
	case "sor":
		options.Method = poisson.GaussSeidel
	}
	converged := m.project(options, p.Tolerance)
	// The error of a slow solver that was cut short would build up from step to step.
	m.settled, m.sudden = !m.sudden && (converged || options.Method == poisson.Multigrid), false
}

// project takes the divergence out of the flow, down to a tolerance relative to the root mean square speed.
// One solve gains only so many digits, so a tight tolerance takes a few rounds.
func (m *Model) project(options poisson.Options, tolerance float64) (converged bool) {
	change := m.scratch
	for before := math.MaxFloat64; ; {
		flow := m.netInflow(change)
		// Fluid cannot leave a sealed pocket, so what a moving body squeezes out of one is spread over it.
		m.pockets.centre(change)
		if options.Residual = tolerance * flow; options.Method == poisson.Multigrid {
			options.Change = lastChange * options.Residual
		}
		result := m.solver.Solve(&m.pressure, change, options)
		m.pushByPressure(change, 1)
		addMasked(m.impulse.Row(0), change.Row(0), m.fluid.Row(0), m.flat())
		m.divergence, converged = result.Residual/max(flow, slowest), result.Residual <= options.Residual
		if options.Iterations -= result.Iterations; converged || options.Iterations <= 0 || !(result.First < before/4) {
			break
		}
		before = result.First
	}
	m.pockets.centre(m.impulse)
	m.stirred()
	return converged
}

// netInflow fills out with what flows into each fluid cell. It returns the root of the summed squared speeds.
func (m *Model) netInflow(out *grid.Field) float64 {
	squares, stride := 0.0, out.Stride
	for j := range m.shape.H + 1 {
		squares += lanes.Sum(inflowRow(out.Row(j), m.u.Row(j), m.v.Row(j), m.fluid.Row(j), stride))
	}
	return math.Sqrt(squares)
}

//go:noinline
func inflowRow(out, u, v, fluid lanes.Row, stride int) (squares lanes.Vec) {
	one := lanes.Splat(1)
	for i := 0; i < stride; i += lanes.Width {
		left, top := u.At(i), v.At(i)
		out.Put(i, left.Sub(u.At(i+1)).Add(top.Sub(v.At(i+stride))).Masked(fluid.At(i).Equal(one)))
		squares = squares.Add(left.Mul(left).Add(top.Mul(top)))
	}
	return squares
}

// addMasked adds change to the total in fluid cells, and clears the others.
//
//go:noinline
func addMasked(total, change, fluid lanes.Row, n int) {
	one, tiny := lanes.Splat(1), lanes.Splat(slowest)
	for i := 0; i < n; i += lanes.Width {
		total.Put(i, lanes.Flush(total.At(i).Add(change.At(i)), tiny).Masked(fluid.At(i).Equal(one)))
	}
}
