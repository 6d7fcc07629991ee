package tank

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

const (
	// surfaceStep is the least fall in density from cell to cell across a sharp, level surface.
	surfaceStep = 0.46
	// narrow is the open share of a cell's kernel under which it holds too few particles to count.
	narrow = 0.4
	// leastDepth is the level set from which a cell is liquid. That bounds the ghost fluid's weight, and unlike a bound
	// on the weight itself, it leaves the pressure of still water exact.
	leastDepth = 0.03
)

// findDensity writes each cell's density: the mass on its four faces, over what full water would put there.
func (m *Model) findDensity(out *grid.Field) {
	u, v := &m.axes[0], &m.axes[1]
	pressed := m.work[0]
	keepPressed(m.all(pressed), m.all(m.density), m.all(m.pressure), m.flat())
	density(m.all(out), m.all(u.weight), m.all(v.weight), m.all(m.kernelShare), m.all(pressed), out.Stride, m.flat())
}

// keepPressed keeps the density of the cells whose pressure is above the air's, and so could drive water into a gap.
//
//go:noinline
func keepPressed(out, density, pressure lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, density.At(i).Masked(pressure.At(i).Greater(lanes.Splat(0))))
	}
}

// density divides by the share of the kernel that is open, so that the surface runs level up to a wall.
// A narrow gap, as under a box, makes up the rest from its neighbours' last density, and so floods and drains with them.
//
//go:noinline
func density(out, weightU, weightV, share, last lanes.Row, stride, n int) {
	perMass, least, tiny := lanes.Splat(1.0/(4*PerCell)), lanes.Splat(narrow), lanes.Splat(1e-6)
	for i := 0; i < n; i += lanes.Width {
		filled := weightU.At(i).Add(weightU.At(i + 1)).Add(weightV.At(i)).Add(weightV.At(i + stride)).Mul(perMass)
		around := lanes.AtLeast(lanes.AtLeast(last.At(i-1), last.At(i+1)), lanes.AtLeast(last.At(i-stride), last.At(i+stride)))
		open := share.At(i)
		borrowed := lanes.Positive(least.Sub(open)).Mul(lanes.AtMost(around, lanes.Splat(1))).Mul(lanes.Splat(0.97))
		out.Put(i, filled.Add(borrowed).Div(lanes.AtLeast(open, least)).Masked(open.Greater(tiny)))
	}
}

// findLiquid marks the cells under the surface, and weighs each face for the pressure's gradient.
func (m *Model) findLiquid() {
	depth := m.work[0]
	markLiquid(m.all(m.liquid), m.all(depth), m.all(m.pressure), m.all(m.density), m.flat())
	for axis := range m.axes {
		a := &m.axes[axis]
		ghostFluid(m.all(a.gradient), m.all(depth), m.all(a.open), a.before, m.flat())
	}
}

// markLiquid also writes the level set: a value in proportion to each cell's depth under the surface.
//
//go:noinline
func markLiquid(liquid, depth, pressure, density lanes.Row, n int) {
	one, least := lanes.Splat(1), lanes.Splat(leastDepth)
	for i := 0; i < n; i += lanes.Width {
		level := levelSet(density.At(i))
		under := level.Greater(least)
		liquid.Put(i, one.Masked(under))
		depth.Put(i, level)
		pressure.Put(i, pressure.At(i).Masked(under))
	}
}

// levelSet undoes the kernel's blur. At a depth d, in kernel radii, under a flat surface the density is ½ + d − d·|d|/2.
func levelSet(density lanes.Vec) lanes.Vec {
	excess, one := density.Add(density).Sub(lanes.Splat(1)), lanes.Splat(1)
	return excess.Div(lanes.Positive(one.Sub(excess.Abs())).Sqrt().Add(one))
}

// ghostFluid writes 1 on an open face between liquid cells, and 0 on one that is closed or in the air. Where the
// surface crosses, a share θ of the way from the liquid cell, it writes 1/θ: that puts p = 0 on the surface itself.
//
//go:noinline
func ghostFluid(out, depth, open lanes.Row, before, n int) {
	one, least, zero := lanes.Splat(1), lanes.Splat(leastDepth), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		a, b := depth.At(i-before), depth.At(i)
		wetter, drier := lanes.Max(a, b), lanes.Min(a, b)
		weight := wetter.Sub(drier).Div(wetter)
		out.Put(i, one.IfElse(drier.Greater(least), weight).Masked(wetter.Greater(least).And(open.At(i).Greater(zero))))
	}
}
