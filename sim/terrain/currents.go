package terrain

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// currents is the velocity at the cells' centres. It is worked out when asked for, and no step reads it.
type currents struct {
	x, y    *grid.Field
	fastest float64
	fresh   bool
}

// Currents returns the velocity at the cells' centres, in m/s, and 0 where it is dry.
// The fields are the model's own: they are to be read only, and valid until it next changes.
func (m *Model) Currents() (x, y *grid.Field) {
	c := &m.currents
	if c.fresh {
		return c.x, c.y
	}
	if m.pipes {
		m.derivePipeSpeeds()
	}
	squared := lanes.Splat(0)
	for b := m.first(); b.n > 0; b = m.after(b) {
		squared = m.cellVelocity(b, squared)
	}
	c.fastest, c.fresh = math.Sqrt(float64(lanes.Largest(squared))), true
	return c.x, c.y
}

// derivePipeSpeeds leaves the speed of the water on each face in the spare fields.
func (m *Model) derivePipeSpeeds() {
	params, all := &m.config.Params, m.rows(0, m.H)
	top := lanes.Largest(highestSurface(all.of(m.bed), all.of(m.depth), all.n, m.dry))
	perPipeDepth := float32(1 / params.Terrain.PipeDepth)
	for b := m.first(); b.n > 0; b = m.after(b) {
		for n := range m.axes {
			a := &m.axes[n]
			speed, flow := b.of(a.spare), b.of(a.flow)
			pipeSpeed(speed, flow, b.of(m.bed), b.of(m.depth), b.n, a.behind(b), m.dry, top, float32(params.G), perPipeDepth)
		}
	}
}

//go:noinline
func highestSurface(bed, depth lanes.Row, n int, dry float32) lanes.Vec {
	top, film := lanes.Splat(-wallHeight), lanes.Splat(dry)
	for i := 0; i < n; i += lanes.Width {
		top = lanes.Max(bed.At(i).Add(depth.At(i)), top).IfElse(depth.At(i).Greater(film), top)
	}
	return top
}

// pipeSpeed divides a flow by the greater of the depths beside it, since the lesser may just have been emptied.
// A pipe has the same section however little water is in it, so for a film that quotient says only how short the substep
// is. It is bounded by the greatest of free fall from the top surface, the speed in a full pipe, and [pushFroude].
//
//go:noinline
func pipeSpeed(speed, flow, bed, depth lanes.Row, n, behind int, dry, top, g, perPipeDepth float32) {
	film, highest, twoG, perFull := lanes.Splat(dry), lanes.Splat(top), lanes.Splat(2*g), lanes.Splat(perPipeDepth)
	headPerDepth, fastest := lanes.Splat(pushFroude*pushFroude/2.0), lanes.Splat(topSpeed)
	for i := 0; i < n; i += lanes.Width {
		q, h := flow.At(i), lanes.AtLeast(lanes.AtLeast(depth.At(i), depth.At(i-behind)), film)
		head := lanes.AtLeast(highest.Sub(lanes.Min(bed.At(i), bed.At(i-behind))), h.Mul(headPerDepth))
		most := lanes.AtMost(lanes.AtLeast(head.Mul(twoG).Sqrt(), q.Abs().Mul(perFull)), fastest)
		speed.Put(i, lanes.Clamp(q.Div(h), most.Neg(), most))
	}
}

// faceSpeeds returns the speeds on the faces by which an axis enters and leaves the cells of a band.
func (m *Model) faceSpeeds(a *axis, b band) (in, on lanes.Row) {
	in = b.of(a.speed)
	if m.pipes {
		in = b.of(a.spare)
	}
	return in, in.Shift(a.ahead(b))
}

// cellVelocity sets each cell's velocity to the sum of its faces' velocities over the number of axes, which
// is exact in a uniform flow. It returns squared, raised to the greatest square of a speed.
//
//go:noinline
func (m *Model) cellVelocity(b band, squared lanes.Vec) lanes.Vec {
	// On squares the y axis stands in for z too, at half weight.
	weightX, slant, weightY := lanes.Splat(0.5), lanes.Splat(0), lanes.Splat(0.25)
	if m.hex {
		weightX, slant, weightY = lanes.Splat(1.0/3), lanes.Splat(1.0/6), lanes.Splat(spec.HexPitch/3)
	}
	inX, onX := m.faceSpeeds(&m.axes[0], b)
	inY, onY := m.faceSpeeds(&m.axes[1], b)
	inZ, onZ := m.faceSpeeds(&m.axes[len(m.axes)-1], b)
	outX, outY, depth, dry := b.of(m.currents.x), b.of(m.currents.y), b.of(m.depth), lanes.Splat(m.dry)
	for i, n := 0, b.n; i < n; i += lanes.Width {
		y, z, wet := inY.At(i).Add(onY.At(i)), inZ.At(i).Add(onZ.At(i)), depth.At(i).Greater(dry)
		vx := inX.At(i).Add(onX.At(i)).Mul(weightX).Add(y.Sub(z).Mul(slant)).Masked(wet)
		vy := y.Add(z).Mul(weightY).Masked(wet)
		outX.Put(i, vx)
		outY.Put(i, vy)
		squared = lanes.AtLeast(squared, vx.Mul(vx).Add(vy.Mul(vy)))
	}
	return squared
}

// Velocity returns the flow in m/s at a point in metres, and whether the water there is more than a film.
func (m *Model) Velocity(x, y float32) (vx, vy float32, wet bool) {
	const film = 0.004
	size := float32(m.config.CellSize)
	alongX, alongY := m.Currents()
	x, y = x/size, y/size
	depth := m.depth.Sample(x, y)
	return alongX.Sample(x, y), alongY.Sample(x, y), depth > film*size || depth > 0.05
}
