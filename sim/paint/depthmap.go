package paint

import (
	"math"

	"eddy/sim/internal/lanes"
)

// Nothing is the depth of a pixel that shows no part of the block.
const Nothing = 1e30

// DepthMap is the depth v of what each pixel of a tilted picture shows.
//
// It is found four columns at a time. Each samples the surface at even steps of depth, and a pixel shows the
// nearest segment that reaches up to it. So each segment marks the first row that it reaches, from back to
// front, and one pass down the rows keeps the nearest mark so far. Neither loop has a branch.
type DepthMap struct {
	Raster
	// Columns describes each column of the picture.
	Columns []Column
	// spans holds, for each row, the columns in which it shows the block.
	spans []Span
	edges []edge

	// xs, ys and rows hold a strip's samples: where they are among the heights, and then in the picture.
	xs, ys, rows lanes.Row
	// marks and slopes hold, for each row of a strip, the depth there of the segment that starts in it, and its change per row.
	marks, slopes  lanes.Row
	samples, strip Rows
}

// Column is a slice of the block, and the rows at which the surface starts and ends in it, and at which the near side does.
type Column struct {
	Slice
	NearRow, FarRow, FootRow float32
}

// Span is the columns from Left up to Right.
type Span struct{ Left, Right int }

// Span returns the columns outside which row y shows none of the block. Both are multiples of [lanes.Width].
func (d *DepthMap) Span(y int) Span { return d.spans[y] }

// Clear readies the map for a picture that shows nothing yet.
func (d *DepthMap) Clear(view Viewport) {
	d.Show(view)
	lanes.Fill(d.Row(0), Nothing, len(d.floats))
	d.edges, d.Columns, d.spans = d.edges[:0], d.Columns[:0], d.spans[:0]
	for range view.H {
		d.spans = append(d.spans, Span{})
	}
}

// strip is four columns being marched.
type strip struct {
	x               int
	near, far, foot [lanes.Width]float32
	// first is the depth of the first of count samples, which are step apart. Each column holds them to its own slice.
	first, step float32
	count       int
}

// March finds what a camera sees of a surface. The heights are in pixels of the picture, from the point looked at,
// and are sampled about every step pixels of depth. The block's sides reach down to the level foot, in metres.
func (d *DepthMap) March(c *Camera, heights *Raster, step, foot float64) {
	d.Clear(c.Flat)
	left, top := heights.ToMetres(0, 0)
	right, bottom := heights.ToMetres(float64(heights.W), float64(heights.H))
	reach := math.Hypot(right-left, bottom-top) * c.Scale
	step = max(step, reach/float64(4*(d.W+d.H)))
	d.samples.Lend(lanes.Width*(int(reach/step)+8), &d.xs, &d.ys, &d.rows)
	d.strip.Lend(lanes.Width*(d.H+1), &d.marks, &d.slopes)
	lanes.Fill(d.marks, Nothing, lanes.Width*(d.H+1))
	for x := range lanes.RoundUp(d.W) {
		d.Columns = append(d.Columns, Column{c.Slice(float64(x)+0.5, left, top, right, bottom), Nothing, Nothing, Nothing})
	}
	table := heights.Table()
	for x := 0; x < d.W; x += lanes.Width {
		s := d.stripAt(x, step)
		if s.count == 0 {
			continue
		}
		d.place(&s, c, heights.Viewport)
		table.Bilinear(d.rows, d.xs, d.ys, lanes.Width*s.count)
		highest, lowest := d.project(&s, c, float32((foot-c.Z)*c.Rise()))
		d.mark(&s)
		d.resolve(&s, cut(float64(highest)-1, d.H), cut(float64(lowest)+2, d.H))
	}
	d.outline()
}

func (d *DepthMap) stripAt(x int, step float64) strip {
	s, near, far := strip{x: x, step: float32(step)}, math.Inf(1), math.Inf(-1)
	for lane, column := range d.Columns[x:][:lanes.Width] {
		s.near[lane], s.far[lane] = Nothing, Nothing
		if column.Near < column.Far {
			s.near[lane], s.far[lane] = float32(column.Near), float32(column.Far)
			near, far = min(near, column.Near), max(far, column.Far)
		}
	}
	if near < far {
		first := math.Floor(near/step) - 1
		s.first, s.count = float32(first*step), int(math.Ceil(far/step)-first)+2
	}
	return s
}

// place finds the strip's samples among the heights.
func (d *DepthMap) place(s *strip, c *Camera, heights Viewport) {
	t := c.Texels(heights)
	u := lanes.Count(float32(s.x))
	x := u.Mul(lanes.Splat(t.X.PerColumn)).Add(lanes.Splat(t.X.Start))
	y := u.Mul(lanes.Splat(t.Y.PerColumn)).Add(lanes.Splat(t.Y.Start))
	dx := u.Mul(lanes.Splat(t.X.PerBoth)).Add(lanes.Splat(t.X.PerDepth))
	dy := u.Mul(lanes.Splat(t.Y.PerBoth)).Add(lanes.Splat(t.Y.PerDepth))
	xs, ys, near, far, depth, step := d.xs, d.ys, lanes.Load(&s.near), lanes.Load(&s.far), lanes.Splat(s.first), lanes.Splat(s.step)
	for i, n := 0, lanes.Width*s.count; i < n; i += lanes.Width {
		v := lanes.Clamp(depth, near, far)
		xs.Put(i, x.Add(dx.Mul(v)))
		ys.Put(i, y.Add(dy.Mul(v)))
		depth = depth.Add(step)
	}
}

// project turns the strip's heights into rows, leaves their depths in xs, and returns the rows that the block spans.
//
//go:noinline
func (d *DepthMap) project(s *strip, c *Camera, foot float32) (highest, lowest float32) {
	centre, sin := lanes.Splat(float32(c.CentreY)), lanes.Splat(float32(c.SinPitch))
	convergence := lanes.Splat(float32(c.Convergence))
	rows, depths, near := d.rows, d.xs, lanes.Load(&s.near)
	far, depth, step := lanes.Load(&s.far), lanes.Splat(s.first), lanes.Splat(s.step)
	nothing := lanes.Splat(Nothing)
	top, hits := nothing, near.Less(nothing)
	for i, n := 0, lanes.Width*s.count; i < n; i += lanes.Width {
		v := lanes.Clamp(depth, near, far)
		row := centre.Sub(v.Mul(sin).Add(rows.At(i)).Div(v.Mul(convergence).Add(lanes.Splat(1)))).IfElse(hits, nothing)
		rows.Put(i, row)
		depths.Put(i, v)
		top, depth = lanes.Min(row, top), depth.Add(step)
	}
	feet := centre.Sub(near.Mul(sin).Add(lanes.Splat(foot)).Div(near.Mul(convergence).Add(lanes.Splat(1))))
	lanes.RowAt(s.foot[:], 0).Put(0, feet.IfElse(hits, nothing))
	for lane := range lanes.Width {
		column := &d.Columns[s.x+lane]
		column.FootRow = s.foot[lane]
		column.NearRow, column.FarRow = rows.Get(lane), rows.Get(lanes.Width*(s.count-1)+lane)
	}
	return -lanes.Largest(top.Neg()), lanes.Largest(feet.Masked(hits))
}

// mark writes each segment's depth and slope into the first row whose centre it reaches. Nearer ones overwrite.
//
//go:noinline
func (d *DepthMap) mark(s *strip) {
	rows, depths, marks, slopes := d.rows, d.xs, d.marks, d.slopes
	half, last, lane := lanes.Splat(0.5), lanes.Splat(float32(d.H)), lanes.Nearest(lanes.Count(0))
	for i := lanes.Width * (s.count - 1); i > 0; i -= lanes.Width {
		row, depth := rows.At(i), depths.At(i)
		first := lanes.Within(row.Add(half).Floor(), last)
		slope := depths.At(i - lanes.Width).Sub(depth).Div(lanes.AtLeast(rows.At(i-lanes.Width).Sub(row), lanes.Splat(1e-3)))
		// A segment that ends before that centre is overwritten or hidden, but must still be behind the next.
		depth = lanes.Max(depth.Add(first.Add(half).Sub(row).Mul(slope)), depths.At(i-lanes.Width))
		at := lanes.Nearest(first).ShiftAllLeft(2).Add(lane)
		a, b, c, e := int(at.GetElem(0)), int(at.GetElem(1)), int(at.GetElem(2)), int(at.GetElem(3))
		marks.Set(a, depth.GetElem(0))
		marks.Set(b, depth.GetElem(1))
		marks.Set(c, depth.GetElem(2))
		marks.Set(e, depth.GetElem(3))
		slopes.Set(a, slope.GetElem(0))
		slopes.Set(b, slope.GetElem(1))
		slopes.Set(c, slope.GetElem(2))
		slopes.Set(e, slope.GetElem(3))
	}
}

// resolve goes down the strip's rows, and wipes the marks for the next strip. Below the surface's near
// end, the depth stays that of the side.
//
//go:noinline
func (d *DepthMap) resolve(s *strip, top, bottom int) {
	nothing, near, jump := lanes.Splat(Nothing), lanes.Load(&s.near), lanes.Splat(2*s.step+3)
	depth, marked, slope := nothing, nothing, lanes.Splat(0)
	row, foot := lanes.Splat(float32(top)+0.5), lanes.Load(&s.foot)
	out, stride, marks, slopes := d.Row(0).Shift(s.x), d.stride(), d.marks, d.slopes
	for y := top; y < bottom; y++ {
		mark := marks.At(lanes.Width * y)
		marks.Put(lanes.Width*y, nothing)
		nearer, behind := mark.Less(marked), depth.Add(slope)
		marked, slope = mark.IfElse(nearer, marked), slopes.At(lanes.Width*y).IfElse(nearer, slope)
		depth = lanes.Max(mark.IfElse(nearer, behind), near)
		out.Put(y*stride, depth.IfElse(row.Less(foot), nothing))
		row = row.Add(lanes.Splat(1))
		if lanes.Any(behind.Sub(depth).Greater(jump)) && y > 0 {
			d.findCrests(s, y, behind.Sub(depth).Sub(jump))
		}
	}
	// Hidden segments may have marked rows below the last.
	lanes.Fill(marks.Shift(lanes.Width*bottom), Nothing, lanes.Width*(d.H-bottom))
	d.Cover(Span{s.x, s.x + lanes.Width}, top, bottom)
}

// Cover widens the spans of some rows to hold some columns.
func (d *DepthMap) Cover(columns Span, top, bottom int) {
	for y := top; y < bottom; y++ {
		span := &d.spans[y]
		if span.Right == 0 {
			span.Left = columns.Left
		}
		span.Left, span.Right = min(span.Left, columns.Left), max(span.Right, columns.Right)
	}
}
