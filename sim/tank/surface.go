package tank

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

const (
	// narrow is the open share of a cell's kernel under which it holds too few particles to count.
	narrow = 0.4
	// leastDepth is the value of the level set from which a cell is liquid. That bounds the ghost fluid's weight, and unlike a bound
	// on the weight itself, it leaves the pressure of still water exact.
	leastDepth = 0.03
)

// findDensity writes each cell's density: the mass on its four faces, over what full water would put there.
// It divides by the share of the kernel that is open, so that the surface runs level up to a wall.
func (m *Model) findDensity(out *grid.Field) {
	u, v, pressed := &m.axes[0], &m.axes[1], m.work[0]
	keepPressurised(m.all(pressed), m.all(m.density), m.all(m.pressure), m.flat())
	sumFaces(m.all(out), m.all(u.weight), m.all(v.weight), out.Stride, m.flat())
	normalise(m.all(out), m.all(m.kernelShare), m.all(m.gap), m.all(pressed), out.Stride, m.flat())
	floodSlivers(m.all(out), m.all(m.kernelShare), m.all(m.pressure), float32(1.5*m.config.Params.G), out.Stride, m.flat())
}

// keepPressurised keeps the density of the cells whose pressure is above the air's, and so could drive water into a gap.
//
//go:noinline
func keepPressurised(out, density, pressure lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, lanes.AtMost(density.At(i), lanes.Splat(1)).Masked(pressure.At(i).Greater(lanes.Splat(0))))
	}
}

//go:noinline
func sumFaces(out, u, v lanes.Row, stride, n int) {
	perMass := lanes.Splat(1.0 / (4 * PerCell))
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, u.At(i).Add(u.At(i+1)).Add(v.At(i)).Add(v.At(i+stride)).Mul(perMass))
	}
}

// normalise divides the density by the open share of its kernel. A gap too thin for particles, as under a box, takes
// what it lacks from its neighbours' last density, and so floods and drains with them. It takes a little less than
// they have, or it would keep itself wet.
//
//go:noinline
func normalise(density, share, gap, last lanes.Row, stride, n int) {
	kept, zero := lanes.Splat(0.97), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		around := lanes.AtLeast(lanes.AtLeast(last.At(i-1), last.At(i+1)), lanes.AtLeast(last.At(i-stride), last.At(i+stride)))
		open, lacking := share.At(i), gap.At(i)
		density.Put(i, density.At(i).Add(lacking.Mul(around).Mul(kept)).Div(open.Add(lacking)).Masked(open.Greater(zero)))
	}
}

// floodSlivers fills each narrow cell beside one whose pressure is over deep. By chance a sliver may have no particle
// near it, and as air deep under water it would jolt the body that cuts it.
//
//go:noinline
func floodSlivers(density, share, pressure lanes.Row, deep float32, stride, n int) {
	least, wide, zero, one := lanes.Splat(deep), lanes.Splat(narrow), lanes.Splat(0), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		around := lanes.Max(lanes.Max(pressure.At(i-1), pressure.At(i+1)), lanes.Max(pressure.At(i-stride), pressure.At(i+stride)))
		open := share.At(i)
		density.Put(i, lanes.AtLeast(density.At(i), one.Masked(around.Greater(least).And(open.Less(wide)).And(open.Greater(zero)))))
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
