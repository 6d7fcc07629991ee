package smoke

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// cellVelocity is the velocity at the centres of cells, extrapolated into solids, and the greatest speed among them.
type cellVelocity struct {
	u, v     *grid.Field
	maxSpeed float32
	valid    bool
}

// backtrace is the way, in cells, from each centre to where its fluid was dt ago. The one that
// carries the dye at the end of a step also carries the velocity in the next, if nothing has changed it.
type backtrace struct {
	x, y *grid.Field
	// dt is 0 when the trace is out of date.
	dt float64
}

// invalidate notes that u or v has changed.
func (m *Model) invalidate() { m.centres.valid, m.back.dt = false, 0 }

func (m *Model) cellVelocity() *cellVelocity {
	f := &m.centres
	if f.valid {
		return f
	}
	m.updateCuts()
	var squared lanes.Vec
	for j := range m.shape.H {
		squared = centreRow(f.u.Row(j), f.v.Row(j), m.u.Row(j), m.v.Row(j), m.v.Row(j+1), squared, m.shape.W)
	}
	m.extrapolateCentres(f.u, f.v)
	f.u.Extend()
	f.v.Extend()
	f.maxSpeed, f.valid = float32(math.Sqrt(float64(lanes.Largest(squared)))), true
	return f
}

// centreRow averages faces to centres, and raises peak to the greatest squared speed.
// The cell past the end has half of one face, which is less than the flow beside it.
//
//go:noinline
func centreRow(outU, outV, u, above, below lanes.Row, peak lanes.Vec, n int) lanes.Vec {
	half := lanes.Splat(0.5)
	for i := 0; i < n; i += lanes.Width {
		x, y := u.At(i).Add(u.At(i+1)).Mul(half), above.At(i).Add(below.At(i)).Mul(half)
		outU.Put(i, x)
		outV.Put(i, y)
		peak = lanes.AtLeast(x.Mul(x).Add(y.Mul(y)), peak)
	}
	return peak
}

// trace finds the backtrace by the midpoint rule, a second-order Runge–Kutta method.
func (m *Model) trace(dt float64) {
	if m.back.dt == dt {
		return
	}
	flow := m.cellVelocity()
	// No trace is longer than the domain.
	gain := -float32(min(dt/m.config.CellSize, float64(max(m.shape.W, m.shape.H))/(float64(flow.maxSpeed)+1e-20)))
	cells := m.dye.rows.Row(rowMidpoints)
	for j := range m.shape.H {
		x, y := m.back.x.Row(j), m.back.y.Row(j)
		findMidpoints(cells, x, y, flow.u.Row(j), flow.v.Row(j), j, m.shape, gain/2)
		sampleMidpoints(x, y, cells, flow.u.Row(0), flow.v.Row(0), m.shape, gain)
		if m.thin.any {
			m.thin.stopTraces(x, y, m.thin.distance.Row(j), j, 1, span{0, m.shape.W})
		}
	}
	m.back.x.Extend()
	m.back.y.Extend()
	m.back.dt = dt
}

// centreTraceInTime turns the trace through the flow as it is now into one through the flow at the middle of the step,
// by Adams–Bashforth extrapolation. Without it a wake sheds too hard. A fluid with no viscosity has eddies down to the
// size of a cell, which that would only stir up, and the textbook methods go without it too.
func (m *Model) centreTraceInTime(dt float64) {
	last := &m.lastBack
	if m.substep.early == 0 || m.diffusionNumber == 0 {
		last.dt = 0
		return
	}
	last.allocate(m.shape)
	var share float32
	if last.dt == dt {
		share = 0.5
	}
	extrapolateTrace(m.back.x.Row(0), last.x.Row(0), m.thin.distance.Row(0), share, m.thin.any, m.span())
	extrapolateTrace(m.back.y.Row(0), last.y.Row(0), m.thin.distance.Row(0), share, m.thin.any, m.span())
	last.dt = dt
}

func (b *backtrace) allocate(cells grid.Shape) {
	if b.x == nil {
		b.x, b.y = cells.Cells(), cells.Cells()
	}
}

// back += share·(back − last), by a quarter of a cell at most, and not beside a thin solid
//
//go:noinline
func extrapolateTrace(back, last, thinDistance lanes.Row, share float32, anyThin bool, n int) {
	gain, most, beside := lanes.Splat(share), lanes.Splat(0.25), lanes.Splat(0)
	if anyThin {
		beside = lanes.Splat(1)
	}
	for i := 0; i < n; i += lanes.Width {
		now := back.At(i)
		change := lanes.Clamp(now.Sub(last.At(i)).Mul(gain), most.Neg(), most)
		back.Put(i, now.Add(change.Masked(thinDistance.At(i).Greater(beside))))
		last.Put(i, now)
	}
}

// findMidpoints splits here + gain·velocity(here) into a cell and the fractions across and down.
//
//go:noinline
func findMidpoints(cells, across, down, u, v lanes.Row, j int, shape grid.Shape, gain float32) {
	column, row, scale, four := lanes.Count(0), lanes.Splat(float32(j)), lanes.Splat(gain), lanes.Splat(lanes.Width)
	lastX, lastY, stride := lanes.Splat(float32(shape.W-1)), lanes.Splat(float32(shape.H-1)), lanes.SplatInt(int32(shape.Stride()))
	for i := 0; i < shape.W; i += lanes.Width {
		x, y := lanes.Within(column.Add(u.At(i).Mul(scale)), lastX), lanes.Within(row.Add(v.At(i).Mul(scale)), lastY)
		left, top := x.Floor(), y.Floor()
		cells.Put(i, lanes.FromBits(lanes.Nearest(top).Mul(stride).Add(lanes.Nearest(left))))
		across.Put(i, x.Sub(left))
		down.Put(i, y.Sub(top))
		column = column.Add(four)
	}
}

// sampleMidpoints replaces the fractions by gain·velocity(midpoint).
//
//go:noinline
func sampleMidpoints(backX, backY, cells, u, v lanes.Row, shape grid.Shape, gain float32) {
	stride, scale := shape.Stride(), lanes.Splat(gain)
	for i := 0; i < shape.W; i += lanes.Width {
		a, b, c, d := cells.Int(i), cells.Int(i+1), cells.Int(i+2), cells.Int(i+3)
		var u00, u10, u01, u11, v00, v10, v01, v11 lanes.Vec
		if (b-a-1)|(c-a-2)|(d-a-3) == 0 {
			// Where the flow is smooth, the four midpoints lie in four neighbouring cells.
			u00, u10, u01, u11 = u.At(a), u.At(a+1), u.At(a+stride), u.At(a+stride+1)
			v00, v10, v01, v11 = v.At(a), v.At(a+1), v.At(a+stride), v.At(a+stride+1)
		} else {
			u00, u10 = pick(u, a, b, c, d), pick(u.Shift(1), a, b, c, d)
			u01, u11 = pick(u.Shift(stride), a, b, c, d), pick(u.Shift(stride+1), a, b, c, d)
			v00, v10 = pick(v, a, b, c, d), pick(v.Shift(1), a, b, c, d)
			v01, v11 = pick(v.Shift(stride), a, b, c, d), pick(v.Shift(stride+1), a, b, c, d)
		}
		x, y := backX.At(i), backY.At(i)
		backX.Put(i, lanes.Lerp(lanes.Lerp(u00, u10, x), lanes.Lerp(u01, u11, x), y).Mul(scale))
		backY.Put(i, lanes.Lerp(lanes.Lerp(v00, v10, x), lanes.Lerp(v01, v11, x), y).Mul(scale))
	}
}

func pick(r lanes.Row, a, b, c, d int) lanes.Vec {
	return r.At(a).SetElem(1, r.Get(b)).SetElem(2, r.Get(c)).SetElem(3, r.Get(d))
}

// Departure returns where the backtrace from the centre of a cell starts, in cells: that of the step under way, or of the next.
func (m *Model) Departure(i, j int) (x, y float32) {
	m.updatePotentialFlow()
	if m.substep.dt == 0 && m.config.Params.Dt > 0 {
		m.trace(m.config.Params.Dt)
	}
	return float32(i) + 0.5 + m.back.x.At(i, j), float32(j) + 0.5 + m.back.y.At(i, j)
}
