package tank

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

const (
	// surfaceDensity is the density, as a share of full water's, at which the free surface lies.
	surfaceDensity = 0.5
	// densityPerCell is how fast the density falls across a flat surface.
	densityPerCell = 0.625
	// narrow is the open share of a cell's kernel under which it holds too few particles to count.
	narrow = 0.4
	// nearestSurface bounds the ghost fluid's weight: the surface is at least this share of a cell from a liquid centre.
	nearestSurface = 0.04
)

// findDensity writes each cell's density: the mass on its four faces, over what full water would put there.
func (m *Model) findDensity(out *grid.Field) {
	u, v := &m.axes[0], &m.axes[1]
	density(m.all(out), m.all(u.weight), m.all(v.weight), m.all(m.kernelShare), m.all(m.density), out.Stride, m.flat())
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
	markLiquid(m.all(m.liquid), m.all(m.pressure), m.all(m.density), m.flat())
	for axis := range m.axes {
		a := &m.axes[axis]
		ghostFluid(m.all(a.gradient), m.all(m.density), m.all(a.open), a.before, m.flat())
	}
}

//go:noinline
func markLiquid(liquid, pressure, density lanes.Row, n int) {
	one, level := lanes.Splat(1), lanes.Splat(surfaceDensity)
	for i := 0; i < n; i += lanes.Width {
		under := density.At(i).Greater(level)
		liquid.Put(i, one.Masked(under))
		pressure.Put(i, pressure.At(i).Masked(under))
	}
}

// ghostFluid writes 1 on an open face between liquid cells, and 0 on one that is closed or in the air. Where the
// surface crosses, a share θ of the way from the liquid cell, it writes 1/θ: that puts p = 0 on the surface itself.
//
//go:noinline
func ghostFluid(out, density, open lanes.Row, before, n int) {
	level, one, most, zero := lanes.Splat(surfaceDensity), lanes.Splat(1), lanes.Splat(1/nearestSurface), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		a, b := density.At(i-before), density.At(i)
		wetter, drier := lanes.AtLeast(a, b), lanes.AtMost(a, b)
		weight := lanes.Within(wetter.Sub(drier).Div(wetter.Sub(level)), most)
		out.Put(i, one.IfElse(drier.Greater(level), weight).Masked(wetter.Greater(level).And(open.At(i).Greater(zero))))
	}
}
