package shape

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Outline is a shape where it now stands, measured in samples of a grid or pixels of a picture.
// Placing it again reuses its memory.
type Outline struct {
	// Least and Most are the corners of its bounding box.
	Least, Most Point
	centre      Point
	radius      float64
	edges       []placedEdge
	// margin is the widest of the edges' margins.
	margin float64
}

// placedEdge runs down the picture.
type placedEdge struct {
	Edge
	// slope is dx/dy, and margin how far the solid is grown beyond the edge.
	slope, margin float64
}

// Place puts a shape, enlarged by scale and turned, with its origin at (x, y) of the grid.
// Any part of it that would be thinner than leastThickness is grown to that.
func (o *Outline) Place(s *Shape, x, y float64, turn Rotation, scale, leastThickness float64) {
	o.centre, o.radius, o.margin, o.edges = Point{X: x, Y: y}, 0, 0, o.edges[:0]
	o.Least, o.Most = Point{X: math.MaxFloat64, Y: math.MaxFloat64}, Point{X: -math.MaxFloat64, Y: -math.MaxFloat64}
	if s.round {
		o.radius = max(s.half.X*scale, leastThickness/2)
		o.include(o.centre, o.radius)
	}
	place := func(p Point) Point {
		right, down := turn.ToWorld(p.X*scale, p.Y*scale)
		return Point{X: x + right, Y: y + down}
	}
	for n := range s.Edges() {
		local := s.Edge(n)
		e := placedEdge{Edge: Edge{place(local.From), place(local.To)}}
		if e.From.Y > e.To.Y {
			e.From, e.To = e.To, e.From
		}
		e.slope = (e.To.X - e.From.X) / max(e.To.Y-e.From.Y, 1e-30)
		if leastThickness > 0 {
			e.margin = max(leastThickness-s.thicknessAt(n)*scale, 0) / 2
		}
		o.include(e.From, e.margin)
		o.include(e.To, e.margin)
		o.edges, o.margin = append(o.edges, e), max(o.margin, e.margin)
	}
}

func (o *Outline) include(p Point, margin float64) {
	o.Least = Point{X: min(o.Least.X, p.X-margin), Y: min(o.Least.Y, p.Y-margin)}
	o.Most = Point{X: max(o.Most.X, p.X+margin), Y: max(o.Most.Y, p.Y+margin)}
}

// Bounds returns the samples, of w × h, that may lie within reach of the outline, wherever in its cell each one is.
func (o *Outline) Bounds(reach float64, w, h int) grid.Box {
	box := grid.Box{
		Left: clampIndex(o.Least.X-reach, w), Right: clampIndex(o.Most.X+reach+1, w),
		Top: clampIndex(o.Least.Y-reach, h), Bottom: clampIndex(o.Most.Y+reach+1, h),
	}
	if box.Empty() {
		return grid.Box{}
	}
	return box
}

// clampIndex rounds down, within 0 and n.
func clampIndex(place float64, n int) int {
	if place >= float64(n) {
		return n
	}
	if place > 0 {
		return int(int32(place))
	}
	return 0
}

// Distances writes the signed distance, negative inside, of the n points (x, y), (x + 1, y) and so on.
// Only distances within reach are exact: others are at least that far. It may write three floats too many.
// The work is one pass along the row, and for each edge the points within reach of it.
func (o *Outline) Distances(out lanes.Row, x, y, reach float64, n int) {
	if len(o.edges) == 0 {
		distanceToCircle(out, float32(x-o.centre.X), float32(y-o.centre.Y), float32(o.radius), n)
		return
	}
	// Until the end, distances outside are raised by the widest margin, so that the sign tells only the side.
	lanes.Fill(out, float32(reach+o.margin), n)
	for k := range o.edges {
		if e := &o.edges[k]; e.crosses(y) {
			if first := clampIndex(e.From.X+(y-e.From.Y)*e.slope-x+1, n); first < n {
				out.Set(first, -out.Get(first))
			}
		}
	}
	accumulateSigns(out, n)
	for k := range o.edges {
		e := &o.edges[k]
		near := reach + e.margin
		if y <= e.From.Y-near || y >= e.To.Y+near {
			continue
		}
		left, right := e.From.X, e.To.X
		if y-near > e.From.Y {
			left += (y - near - e.From.Y) * e.slope
		}
		if y+near < e.To.Y {
			right -= (e.To.Y - y - near) * e.slope
		}
		if left > right {
			left, right = right, left
		}
		first, end := clampIndex(left-near-x, n)&^(lanes.Width-1), clampIndex(right+near-x+1, n)
		distanceToEdge(out, e, float32(x-e.From.X), float32(y-e.From.Y), float32(o.margin-e.margin), first, end)
	}
	if o.margin > 0 {
		lowerOutside(out, float32(o.margin), n)
	}
}

//go:noinline
func lowerOutside(out lanes.Row, by float32, n int) {
	amount := lanes.Bits(lanes.Splat(by))
	for i := 0; i < n; i += lanes.Width {
		// The sign bit also tells the side of a point that lies on an edge.
		inside := lanes.Bits(out.At(i)).ShiftAllRight(31)
		out.Put(i, out.At(i).Sub(lanes.FromBits(amount.Xor(amount.And(inside)))))
	}
}

//go:noinline
func distanceToCircle(out lanes.Row, x, y, radius float32, n int) {
	column, start, down, size := lanes.Count(0), lanes.Splat(x), lanes.Splat(y*y), lanes.Splat(radius)
	for i := 0; i < n; i += lanes.Width {
		across := column.Add(start)
		out.Put(i, across.Mul(across).Add(down).Sqrt().Sub(size))
		column = column.Add(lanes.Splat(lanes.Width))
	}
}

var (
	byOne, byTwo = lanes.Pattern(lanes.None, 0, 1, 2), lanes.Pattern(lanes.None, lanes.None, 0, 1)
	lastLane     = lanes.Pattern(3, 3, 3, 3)
)

// accumulateSigns is the even-odd rule. A negative value marks a crossing, and a running exclusive-or of
// the sign bits leaves negative those values that follow an odd number of crossings.
//
//go:noinline
func accumulateSigns(row lanes.Row, n int) {
	signBit, carry := lanes.SplatInt(math.MinInt32), lanes.SplatInt(0)
	one, two, last := byOne, byTwo, lastLane
	for i := 0; i < n; i += lanes.Width {
		signs := lanes.Bits(row.At(i)).And(signBit)
		signs = signs.Xor(lanes.Bits(lanes.Pick(lanes.FromBits(signs), one)))
		signs = signs.Xor(lanes.Bits(lanes.Pick(lanes.FromBits(signs), two))).Xor(carry)
		row.Put(i, lanes.FromBits(lanes.Bits(row.At(i).Abs()).Or(signs)))
		carry = lanes.Bits(lanes.Pick(lanes.FromBits(signs), last))
	}
}

// distanceToEdge brings each distance down to that from an edge with its margin. Outside, it adds raise instead.
//
//go:noinline
func distanceToEdge(out lanes.Row, e *placedEdge, x, y, raise float32, from, to int) {
	edgeX, edgeY, down := lanes.Splat(float32(e.To.X-e.From.X)), lanes.Splat(float32(e.To.Y-e.From.Y)), lanes.Splat(y)
	squared := edgeX.Mul(edgeX).Add(edgeY.Mul(edgeY)).Add(lanes.Splat(1e-12))
	column, margin, zero := lanes.Count(float32(from)), lanes.Splat(float32(e.margin)), lanes.Splat(0)
	outside := lanes.Splat(raise)
	for i := from; i < to; i += lanes.Width {
		across := column.Add(lanes.Splat(x))
		along := lanes.Within(across.Mul(edgeX).Add(down.Mul(edgeY)).Div(squared), lanes.Splat(1))
		offX, offY, old := across.Sub(edgeX.Mul(along)), down.Sub(edgeY.Mul(along)), out.At(i)
		distance := offX.Mul(offX).Add(offY.Mul(offY)).Sqrt()
		out.Put(i, lanes.Max(distance.Add(margin).Neg(), old).IfElse(old.Less(zero), lanes.Min(distance.Add(outside), old)))
		column = column.Add(lanes.Splat(lanes.Width))
	}
}
