package grid

import (
	"math"

	"eddy/sim/internal/lanes"
)

// leastRadius makes the thinnest brush reach the nearest sample wherever it lands.
const leastRadius = 0.75

// Brush is a round tip drawn from (X, Y) to (ToX, ToY).
type Brush struct {
	X, Y, ToX, ToY, Radius float64
	// Joined marks a piece that goes on from another, which has already laid down the tip at (X, Y).
	Joined bool
}

// In returns the brush measured in cells of the given size.
func (b Brush) In(cellSize float64) Brush {
	radius := max(b.Radius/cellSize, leastRadius)
	return Brush{b.X / cellSize, b.Y / cellSize, b.ToX / cellSize, b.ToY / cellSize, radius, b.Joined}
}

// Widen returns the brush with a margin added to its radius.
func (b Brush) Widen(margin float64) Brush {
	b.Radius += margin
	return b
}

// Distance returns how far a point is from the brush's path.
func (b Brush) Distance(x, y float64) float64 {
	pathX, pathY := b.ToX-b.X, b.ToY-b.Y
	x, y = x-b.X, y-b.Y
	along := min(max((x*pathX+y*pathY)/(pathX*pathX+pathY*pathY+1e-300), 0), 1)
	return math.Hypot(x-pathX*along, y-pathY*along)
}

// Gap returns the least distance between the paths of two brushes.
func (b Brush) Gap(o Brush) float64 {
	if b.side(o.X, o.Y)*b.side(o.ToX, o.ToY) < 0 && o.side(b.X, b.Y)*o.side(b.ToX, b.ToY) < 0 {
		return 0
	}
	return min(b.Distance(o.X, o.Y), b.Distance(o.ToX, o.ToY), o.Distance(b.X, b.Y), o.Distance(b.ToX, b.ToY))
}

// side is positive on one side of the path's line, and negative on the other.
func (b Brush) side(x, y float64) float64 { return (b.ToX-b.X)*(y-b.Y) - (b.ToY-b.Y)*(x-b.X) }

// Box is the columns Left to Right and the rows Top to Bottom, the latter of each excluded.
type Box struct{ Left, Top, Right, Bottom int }

// Empty reports whether the box holds no sample.
func (b Box) Empty() bool { return b.Left >= b.Right || b.Top >= b.Bottom }

// Union returns the least box that holds both.
func (b Box) Union(o Box) Box {
	if b.Empty() {
		return o
	}
	if o.Empty() {
		return b
	}
	return Box{min(b.Left, o.Left), min(b.Top, o.Top), max(b.Right, o.Right), max(b.Bottom, o.Bottom)}
}

// Grow returns the box with a margin around it, cut to the field.
func (b Box) Grow(margin int, f *Field) Box {
	if b.Empty() {
		return Box{}
	}
	return Box{max(b.Left-margin, 0), max(b.Top-margin, 0), min(b.Right+margin, f.W), min(b.Bottom+margin, f.H)}
}

// Box returns all of the field.
func (f *Field) Box() Box { return Box{0, 0, f.W, f.H} }

// Box returns the samples of f that the brush may reach.
func (b Brush) Box(f *Field) Box {
	cut := func(position float64, n int) int { return int(min(max(math.Ceil(position), 0), float64(n))) }
	x, y, pitch := float64(f.X), float64(f.Y), float64(f.Pitch)
	return Box{
		Left:   cut(min(b.X, b.ToX)-b.Radius-x-float64(f.OddShift), f.W),
		Right:  cut(max(b.X, b.ToX)+b.Radius-x, f.W),
		Top:    cut((min(b.Y, b.ToY)-b.Radius-y)/pitch, f.H),
		Bottom: cut((max(b.Y, b.ToY)+b.Radius-y)/pitch, f.H),
	}
}

// Sweep visits the samples under a brush, four at a time:
//
//	for s := brush.Sweep(f); s.Next(); {
//		s.Put(f, s.At(f).Add(s.Weight.Mul(amount)))
//	}
type Sweep struct {
	// I and J are the first of the four samples.
	I, J int
	// Weight is (1 − Reach)²: 1 on the brush's path, falling smoothly to 0 at its radius.
	Weight lanes.Vec
	// Reach is (distance / radius)², and 1 outside the brush or past the end of the row.
	Reach lanes.Vec

	field *Field
	brush Brush
	box   Box
}

// Sweep starts a visit of the samples of f.
func (b Brush) Sweep(f *Field) Sweep {
	box := b.Box(f)
	if box.Empty() {
		box = Box{}
	}
	return Sweep{I: box.Left - lanes.Width, J: box.Top, field: f, brush: b, box: box}
}

// Next moves on, and reports whether there were samples left.
func (s *Sweep) Next() bool {
	s.I += lanes.Width
	if s.I >= s.box.Right {
		s.I, s.J = s.box.Left, s.J+1
	}
	if s.J >= s.box.Bottom {
		return false
	}
	b, one := &s.brush, lanes.Splat(1)
	pathX, pathY := lanes.Splat(float32(b.ToX-b.X)), lanes.Splat(float32(b.ToY-b.Y))
	x := lanes.Count(float32(float64(s.I) + float64(s.field.RowX(s.J)) - b.X))
	y := lanes.Splat(float32(float64(s.field.RowY(s.J)) - b.Y))
	lengthSquared := pathX.Mul(pathX).Add(pathY.Mul(pathY)).Add(lanes.Splat(1e-12))
	along := lanes.Within(x.Mul(pathX).Add(y.Mul(pathY)).Div(lengthSquared), one)
	perRadius := lanes.Splat(float32(1 / b.Radius))
	s.Reach = reach(x.Sub(pathX.Mul(along)), y.Sub(pathY.Mul(along)), perRadius).IfElse(lanes.First(s.box.Right-s.I), one)
	s.Weight = weight(s.Reach)
	if b.Joined {
		s.Weight = lanes.Positive(s.Weight.Sub(weight(reach(x, y, perRadius))))
	}
	return true
}

func reach(x, y, perRadius lanes.Vec) lanes.Vec {
	x, y = x.Mul(perRadius), y.Mul(perRadius)
	return lanes.Within(x.Mul(x).Add(y.Mul(y)), lanes.Splat(1))
}

func weight(reach lanes.Vec) lanes.Vec {
	rest := lanes.Splat(1).Sub(reach)
	return rest.Mul(rest)
}

// At loads the four samples from a field of the same shape.
func (s *Sweep) At(f *Field) lanes.Vec { return f.Row(s.J).At(s.I) }

// Put stores those of the four samples that the brush reaches.
func (s *Sweep) Put(f *Field, v lanes.Vec) {
	row := f.Row(s.J)
	row.Put(s.I, v.IfElse(s.Reach.Less(lanes.Splat(1)), row.At(s.I)))
}
