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
	// mostCellUpdates bounds the iterations times cells of a step, so that no setting makes a step endless.
	mostCellUpdates = 5e8
)

// buildPressureMatrix weights each face by its open share (Batty, Bertails and Bridson 2007).
// Dirichlet p = 0 lies on an open edge, half a cell away, so that face has twice its weight.
func (m *Model) buildPressureMatrix() {
	diagonal := m.scratch
	diagonalRow(diagonal.Row(0), m.open[0].Row(0), m.open[1].Row(0), m.active.Row(0), diagonal.Stride, m.span())
	for k := range m.boundaryCells {
		c := &m.boundaryCells[k]
		diagonal.Data[c.cell] += m.open[sides[c.side].axis].Data[c.face]
	}
	m.solver.Build(&m.pressure, poisson.Matrix{Diagonal: diagonal, Links: m.open, Connected: m.pockets.Count == 1})
}

//go:noinline
func diagonalRow(out, openX, openY, active lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, sumFaces(openX, openY, i, stride).Mul(active.At(i)))
	}
}

// project makes the flow free of divergence, with the solver that the parameters name.
func (m *Model) project() {
	if m.isPotential() {
		m.ideal = true
		m.updatePotentialFlow()
		return
	}
	p := &m.config.Params.Smoke
	iterations := min(p.Iterations, mostCellUpdates/float64(m.shape.W*m.shape.H)*m.substep.dt/m.config.Params.Dt)
	options := poisson.Options{Iterations: int(iterations), OverRelaxation: float32(p.OverRelaxation)}
	switch p.Solver {
	case "cg":
		options.Method = poisson.ConjugateGradients
	case "sor":
		options.Method = poisson.GaussSeidel
	}
	if m.clock.Pausing() {
		options.Between = m.pause
	}
	converged := m.solvePressure(options, p.Tolerance)
	// The error of a slow solver that was cut short would build up from step to step.
	m.warm, m.impulsive = !m.impulsive && (converged || options.Method == poisson.Multigrid), false
}

// solvePressure takes the divergence out of the flow, down to a tolerance relative to the root mean square speed.
// One solve gains only so many digits, so a tight tolerance takes a few rounds of iterative refinement.
func (m *Model) solvePressure(options poisson.Options, tolerance float64) (converged bool) {
	change := m.scratch
	for before := math.MaxFloat64; ; {
		flow := m.netInflow(change)
		// Fluid cannot leave a sealed pocket, so what a moving body squeezes out of one is spread over it.
		m.pockets.removeMean(change)
		options.Residual = tolerance * flow
		if options.Method == poisson.Multigrid {
			options.Change = lastChange * options.Residual
		}
		result := m.solver.Solve(&m.pressure, change, options)
		m.applyPressureChange(change)
		m.divergence, converged = result.Residual/max(flow, slowest), result.Residual <= options.Residual
		options.Iterations -= result.Iterations
		if converged || options.Iterations <= 0 || !(result.First < before/4) {
			break
		}
		before = result.First
		if options.Between != nil {
			m.clock.Iterate()
		}
	}
	m.pockets.removeMean(m.impulse)
	return converged
}

func (m *Model) applyPressureChange(change *grid.Field) {
	m.applyPressure(change, 1)
	accumulate(m.impulse.Row(0), change.Row(0), m.active.Row(0), m.span())
	m.invalidate()
}

// showIteration pauses with the flow as the solver's present guess would leave it, and then puts back every bit.
func (m *Model) showIteration() {
	state, divergence := [...]*grid.Field{m.u, m.v, m.impulse}, m.divergence
	for k, f := range state {
		m.beforePause[k] = append(m.beforePause[k][:0], f.Data...)
	}
	m.solver.Solution(m.scratch)
	m.applyPressureChange(m.scratch)
	flow := m.netInflow(m.scratch)
	m.divergence = m.scratch.Norm() / max(flow, slowest)
	m.clock.Iterate()
	for k, f := range state {
		copy(f.Data, m.beforePause[k])
	}
	m.divergence = divergence
	// The solver writes only its own columns, and a reader may have used the rest.
	clear(m.scratch.Data)
}

// applyPressure takes a share of the gradient of an impulse from the velocity.
func (m *Model) applyPressure(impulse *grid.Field, share float32) {
	m.setOpenGhosts(impulse)
	subtractGradient(m.u.Row(0), m.v.Row(0), impulse.Row(0), m.open[0].Row(0), m.open[1].Row(0), share, m.u.Stride, m.span())
}

//go:noinline
func subtractGradient(u, v, p, openX, openY lanes.Row, share float32, stride, n int) {
	gain, zero := lanes.Splat(share), lanes.Splat(share*0)
	for i := 0; i < n; i += lanes.Width {
		own := p.At(i)
		u.Put(i, u.At(i).Sub(own.Sub(p.At(i-1)).Mul(gain).Masked(openX.At(i).Greater(zero))))
		v.Put(i, v.At(i).Sub(own.Sub(p.At(i-stride)).Mul(gain).Masked(openY.At(i).Greater(zero))))
	}
}

// setOpenGhosts sets the ghosts that make a pressure 0 on the open edges.
func (m *Model) setOpenGhosts(p *grid.Field) {
	for k := range m.boundaryCells {
		if c := &m.boundaryCells[k]; c.kind == open {
			p.Data[c.ghost] = -p.Data[c.cell]
		}
	}
}

// netInflow fills out with what flows into each active cell: the right side of the pressure's equation.
// It returns the root of the summed squared fluxes.
func (m *Model) netInflow(out *grid.Field) float64 {
	squares, shares := 0.0, &m.cuts.Open
	for j := range m.shape.H + 1 {
		squares += lanes.Sum(inflowRow(out.Row(j), m.u.Row(j), m.v.Row(j), m.active.Row(j), out.Stride))
	}
	for k := range m.cutCells {
		c := &m.cutCells[k]
		at := int(c.at)
		faces, share := m.faceValues(m.u, m.v, at), m.faceValues(shares[0], shares[1], at)
		across, down := float32(share[0]*faces[0])-float32(share[1]*faces[1]), float32(share[2]*faces[2])-float32(share[3]*faces[3])
		out.Data[at] = across + down + c.displaced
	}
	return math.Sqrt(squares)
}

//go:noinline
func inflowRow(out, u, v, active lanes.Row, stride int) (squares lanes.Vec) {
	for i := 0; i < stride; i += lanes.Width {
		left, top := u.At(i), v.At(i)
		out.Put(i, left.Sub(u.At(i+1)).Add(top.Sub(v.At(i+stride))).Mul(active.At(i)))
		squares = squares.Add(left.Mul(left).Add(top.Mul(top)))
	}
	return squares
}

// accumulate adds change to the total in active cells, and clears the others.
//
//go:noinline
func accumulate(total, change, active lanes.Row, n int) {
	one, tiny := lanes.Splat(1), lanes.Splat(slowest)
	for i := 0; i < n; i += lanes.Width {
		total.Put(i, lanes.Flush(total.At(i).Add(change.At(i)), tiny).Masked(active.At(i).Equal(one)))
	}
}
