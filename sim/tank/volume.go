package tank

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/poisson"
)

const (
	// correctionRate is the share of the density's error that one substep removes.
	correctionRate = 0.4
	// densitySlack is the excess that is left alone, with a quarter as much lack.
	// The correction lags, and would feed the smallest ripples. In calm water those are damped, and calmSlack holds.
	densitySlack, calmSlack = 0.008, 0.001
	// surfaceStep is the least fall in density from cell to cell across a sharp, level surface.
	surfaceStep = 0.46
)

// correctVolume is the density projection of Kugelstadt, Longva, Thuerey and Bender (2019): the pressure's matrix,
// solved for the density's error, gives shifts of place that leave velocities alone. One iteration is enough.
func (m *Model) correctVolume() {
	if *Volume(&m.config.Params) == Uncorrected {
		clear(m.axes[0].travel.Data)
		clear(m.axes[1].travel.Data)
		return
	}
	n, stride := m.flat(), m.shape.Stride()
	extended, potential := m.work[0], m.work[1]
	slack := float32(densitySlack)
	if m.rest.calm {
		slack = calmSlack
	}
	fillSolids(m.all(extended), m.all(m.density), m.all(m.kernelShare), n)
	densityError(m.all(potential), m.all(extended), m.all(m.liquid), m.all(m.kernelShare), slack, stride, n)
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
func densityError(out, density, liquid, share lanes.Row, allowed float32, stride, n int) {
	one, rate, step, slack := lanes.Splat(1), lanes.Splat(correctionRate), lanes.Splat(surfaceStep), lanes.Splat(allowed)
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
