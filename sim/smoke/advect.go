package smoke

import "eddy/sim/internal/lanes"

const (
	// fastest bounds every speed, in m/s, so that squares stay far inside float32.
	fastest = 1e7
	// slowest is the speed under which fluid is at rest.
	slowest = 1e-12
)

// advectVelocity carries the flow along the backtrace. Each cell takes its four faces with it, so that
// one trace serves both components and the dye; a face then takes the mean of its two cells' results.
func (m *Model) advectVelocity() {
	defer m.invalidate()
	w, h := m.shape.W, m.shape.H
	m.readySampler(false)
	// The sampler takes no negative value, and reads 0 as empty, so all are raised by more than the greatest.
	bias := 1.125 * min(lanes.Largest(greatest(m.u.Row(0), m.v.Row(0), m.span())), fastest)
	cells := quads{w, h, m.dye.spare.data}
	for j := range h {
		packRow(cells.cell(0, j), m.u.Row(j), m.v.Row(j), m.v.Row(j+1), bias, w)
	}
	m.extrapolateFaces(&cells, bias)
	cells.extend()
	m.setEnteringFlow(&cells, bias)

	const left, right, top, bottom = 0, 1, 2, 3
	var above lanes.Row
	for j := range h {
		row := m.carried.cell(0, j&1)
		m.sampler.row(row, &cells, j, 0, w, m.back.x.Row(j), m.back.y.Row(j))
		// A face on the border has only one cell.
		row.Set(right-quad, row.Get(left))
		row.Set(quad*w+left, row.Get(quad*(w-1)+right))
		if j == 0 {
			above = row.Shift(top)
		}
		unpackRow(m.u.Row(j), row.Shift(right-quad), row.Shift(left), m.open[0].Row(j), bias, w+1)
		unpackRow(m.v.Row(j), above, row.Shift(top), m.open[1].Row(j), bias, w)
		above = row.Shift(bottom)
	}
	unpackRow(m.v.Row(h), above, above, m.open[1].Row(h), bias, w)
}

func (m *Model) readySampler(forDye bool) {
	m.sampler.correction, m.sampler.forDye = 1, forDye
	if m.config.Params.Smoke.Advection == "semi-lagrangian" {
		m.sampler.correction = 0
	}
}

// setEnteringFlow gives the ghosts the velocity of the fluid that comes in. At an open edge that is no
// faster than the wind outside: a draught that could draw on its own speed would grow without end.
func (m *Model) setEnteringFlow(cells *quads, bias float32) {
	raise := lanes.Splat(bias)
	wind := lanes.Positive(lanes.Of(float32(m.wind[0]), float32(m.wind[0]), float32(m.wind[1]), float32(m.wind[1])).Add(raise))
	for k := range m.boundaryCells {
		c := &m.boundaryCells[k]
		s, i, j := &sides[c.side], int(c.i), int(c.j)
		if c.kind < inflow {
			// The mirror image: faces across the edge change places and sign.
			inside := lanes.Pick(cells.cell(i, j).At(0), mirrors[s.axis])
			cells.setGhosts(i, j, s, ofAxis(s.axis, raise.Add(raise).Sub(inside), inside))
		}
		if c.kind < inflow || m.leaving(c) >= 0 {
			continue
		}
		ghost := lanes.AtMost(lanes.AtLeast(cells.cell(i, j).At(0), lanes.AtMost(wind, raise)), lanes.AtLeast(wind, raise))
		if c.kind == inflow {
			// A jet comes in straight. A whole wind may already be turning a little, so that it brings no spin.
			ghost = raise
			if c.even {
				most := lanes.Splat(min(c.speed/3, bias))
				ghost = lanes.Clamp(cells.cell(i, j).At(0), raise.Sub(most), raise.Add(most))
			}
			ghost = ofAxis(s.axis, lanes.Positive(lanes.Splat(bias+*m.normal(c))), ghost)
		}
		cells.setGhosts(i, j, s, ghost)
		cells.setCornerGhosts(i, j, s, ghost)
	}
}

var mirrors = [...]lanes.Vec{lanes.Pattern(1, 0, 2, 3), lanes.Pattern(0, 1, 3, 2)}

// ofAxis takes a cell's two faces of one axis from own, and the other two from other.
func ofAxis(axis int, own, other lanes.Vec) lanes.Vec {
	if axis == 1 {
		own, other = other, own
	}
	return own.IfElse(lanes.First(2), other)
}

//go:noinline
func greatest(u, v lanes.Row, n int) (size lanes.Vec) {
	for i := 0; i < n; i += lanes.Width {
		size = lanes.AtLeast(longer(u.At(i), v.At(i)), size)
	}
	return size
}

//go:noinline
func packRow(cells, u, above, below lanes.Row, bias float32, n int) {
	raise, most := lanes.Splat(bias), lanes.Splat(2*bias)
	for i := range n {
		cells.Put(quad*i, lanes.Within(u.At(i).SetElem(2, above.Get(i)).SetElem(3, below.Get(i)).Add(raise), most))
	}
}

//go:noinline
func unpackRow(faces, first, second, open lanes.Row, bias float32, n int) {
	raise, half, tiny := lanes.Splat(bias), lanes.Splat(0.5), lanes.Splat(slowest)
	for i := 0; i < n; i += lanes.Width {
		mean := Channel(first, i).Add(Channel(second, i)).Mul(half).Sub(raise)
		faces.Put(i, lanes.Flush(mean, tiny).IfElse(open.At(i).Greater(tiny), faces.At(i)))
	}
}
