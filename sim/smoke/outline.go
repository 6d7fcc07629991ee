package smoke

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// Outline is the shape of a body where it now stands, in cells.
type Outline struct {
	// Girth is the radius of a round body, and about half the thickness of any other.
	Girth float64
	// Thickening is how far beyond its outline the body fills cells, so that no part is too thin to be tight.
	Thickening float64
	// corners is a polygon's. A round body has only its centre.
	corners []spec.Point
	// radius is added all round the corners.
	radius      float64
	least, most spec.Point
}

func (o *Outline) place(b *spec.Body, at pose, cellSize float64) {
	local := b.Points
	o.Thickening = 0.499
	switch x, y := b.Size[0]/2, b.Size[1]/2; b.Shape {
	case "round":
		local, o.radius = []spec.Point{{}}, x/cellSize
		o.Thickening = max(0.75-o.radius, 0)
	case "box":
		local = []spec.Point{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}}
		o.Thickening = max(0.501-min(x, y)/cellSize, 0)
	}
	sin, cos := math.Sin(at.angle), math.Cos(at.angle)
	o.corners, o.least, o.most = o.corners[:0], spec.Point{X: math.MaxFloat64, Y: math.MaxFloat64}, spec.Point{X: -math.MaxFloat64, Y: -math.MaxFloat64}
	area, perimeter := 0.0, 1e-30
	for k, p := range local {
		c := spec.Point{X: (at.x + p.X*cos - p.Y*sin) / cellSize, Y: (at.y + p.X*sin + p.Y*cos) / cellSize}
		o.corners = append(o.corners, c)
		o.least, o.most = spec.Point{X: min(o.least.X, c.X), Y: min(o.least.Y, c.Y)}, spec.Point{X: max(o.most.X, c.X), Y: max(o.most.Y, c.Y)}
		next := local[(k+1)%len(local)]
		area, perimeter = area+(p.X*next.Y-p.Y*next.X)/2, perimeter+math.Hypot(next.X-p.X, next.Y-p.Y)
	}
	o.Girth = o.radius + math.Abs(area)/perimeter/cellSize
}

// Round reports whether the outline is a circle.
func (o *Outline) Round() bool { return len(o.corners) == 1 }

// Box returns the samples within reach of the outline, of w × h that are scale to a cell.
func (o *Outline) Box(reach, scale float64, w, h int) grid.Box {
	reach += o.radius
	return grid.Box{
		Left: cut((o.least.X-reach)*scale-1, w), Right: cut((o.most.X+reach)*scale+1, w),
		Top: cut((o.least.Y-reach)*scale-1, h), Bottom: cut((o.most.Y+reach)*scale+1, h),
	}
}

func cut(place float64, n int) int { return int(min(max(place, 0), float64(n))) }

// Distances writes the distance to the outline, negative inside, from n points that start at (x, y) and
// are step apart. Only distances within reach are exact. It may write three floats too many.
func (o *Outline) Distances(out lanes.Row, x, y, step, reach float64, n int) {
	if o.Round() {
		toCircle(out, float32(x-o.corners[0].X), float32(y-o.corners[0].Y), float32(step), float32(o.radius), n)
		return
	}
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, lanes.Splat(float32(reach)))
	}
	from := o.corners[len(o.corners)-1]
	for _, to := range o.corners {
		if y > min(from.Y, to.Y)-reach && y < max(from.Y, to.Y)+reach {
			first := cut((min(from.X, to.X)-reach-x)/step, n) &^ (lanes.Width - 1)
			end := cut((max(from.X, to.X)+reach-x)/step+1, n)
			nearerEdge(out, float32(x-from.X), float32(y-from.Y), float32(to.X-from.X), float32(to.Y-from.Y), float32(step), first, end)
		}
		// A point is inside if an odd number of edges cross its row to the right of it.
		if from.Y > y != (to.Y > y) {
			crossing := from.X + (y-from.Y)/(to.Y-from.Y)*(to.X-from.X)
			flip(out, cut(math.Ceil((crossing-x)/step), n))
		}
		from = to
	}
}

//go:noinline
func toCircle(out lanes.Row, x, y, step, radius float32, n int) {
	for i := 0; i < n; i += lanes.Width {
		across := lanes.Count(float32(i)).Mul(lanes.Splat(step)).Add(lanes.Splat(x))
		out.Put(i, across.Mul(across).Add(lanes.Splat(y*y)).Sqrt().Sub(lanes.Splat(radius)))
	}
}

// nearerEdge shrinks each distance to that from an edge, and keeps its sign.
//
//go:noinline
func nearerEdge(out lanes.Row, x, y, edgeX, edgeY, step float32, from, to int) {
	ex, ey, down := lanes.Splat(edgeX), lanes.Splat(edgeY), lanes.Splat(y)
	squared := ex.Mul(ex).Add(ey.Mul(ey)).Add(lanes.Splat(1e-12))
	for i := from; i < to; i += lanes.Width {
		across := lanes.Count(float32(i)).Mul(lanes.Splat(step)).Add(lanes.Splat(x))
		along := lanes.Within(across.Mul(ex).Add(down.Mul(ey)).Div(squared), lanes.Splat(1))
		offX, offY, old := across.Sub(ex.Mul(along)), down.Sub(ey.Mul(along)), out.At(i)
		nearest := lanes.AtMost(offX.Mul(offX).Add(offY.Mul(offY)).Sqrt(), old.Abs())
		out.Put(i, nearest.Neg().IfElse(old.Less(lanes.Splat(0)), nearest))
	}
}

//go:noinline
func flip(out lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, out.At(i).Neg().IfElse(lanes.First(n-i), out.At(i)))
	}
}
