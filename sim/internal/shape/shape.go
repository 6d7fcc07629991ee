// Package shape is the geometry of bodies. A [Shape] is a body's form about its own origin, an [Outline] is
// a shape placed on a grid or a picture, and [CutCells] is what solids leave open of a staggered grid.
package shape

import (
	"math"

	"eddy/sim/spec"
)

// Point is a place or a direction in the plane.
type Point = spec.Point

// Edge is a straight piece of a boundary.
type Edge struct{ From, To Point }

// Shape is a disc, a box, or the inside of closed contours by the even-odd rule.
type Shape struct {
	// half is a box's half sides, or holds a disc's radius in both X and Y.
	half  Point
	round bool
	// edges run clockwise on the screen round the solid, and the other way round a hole.
	edges []Edge
	// next is the edge that follows each one round its contour.
	next []int32
	// thickness is how far the solid extends behind the middle of each edge. It is found when first needed.
	thickness []float64
}

// Round returns a disc. It does not allocate.
func Round(radius float64) Shape { return Shape{half: Point{X: radius, Y: radius}, round: true} }

// Box returns a rectangle with the given half sides. It does not allocate.
func Box(halfX, halfY float64) Shape { return Shape{half: Point{X: halfX, Y: halfY}} }

// Polygon returns the inside of closed contours. A contour within another is a hole in it.
func Polygon(contours ...[]Point) Shape {
	var s Shape
	for n, contour := range contours {
		isHole, twiceArea := false, 0.0
		for k, other := range contours {
			if k != n && encloses(other, contour[0]) {
				isHole = !isHole
			}
		}
		for k, p := range contour {
			twiceArea += cross(p, contour[(k+1)%len(contour)])
		}
		first := len(s.edges)
		for k, p := range contour {
			e := Edge{p, contour[(k+1)%len(contour)]}
			if twiceArea < 0 != isHole {
				e = Edge{contour[(len(contour)-k)%len(contour)], contour[len(contour)-1-k]}
			}
			if e.From != e.To {
				s.edges, s.next = append(s.edges, e), append(s.next, int32(len(s.edges)+1))
			}
		}
		if len(s.edges) > first {
			s.next[len(s.edges)-1] = int32(first)
		}
	}
	return s
}

// Of returns the shape of a body, in metres.
func Of(b *spec.Body) Shape {
	switch b.Shape {
	case "round":
		return Round(b.Size[0] / 2)
	case "box":
		return Box(b.Size[0]/2, b.Size[1]/2)
	case "path":
		return Path(b.D, b.Size[0])
	}
	return Polygon(b.Points)
}

// IsRound reports whether the shape is a disc.
func (s *Shape) IsRound() bool { return s.round }

func (s *Shape) isBox() bool { return !s.round && s.edges == nil }

// Edges returns the number of edges, which is also that of corners. A disc has none.
func (s *Shape) Edges() int {
	if s.isBox() {
		return 4
	}
	return len(s.edges)
}

// Edge returns edge n. Its outward normal is (To.Y − From.Y, From.X − To.X), and its From is corner n.
func (s *Shape) Edge(n int) Edge {
	if !s.isBox() {
		return s.edges[n]
	}
	x, y := s.half.X, s.half.Y
	corners := [...]Point{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}}
	return Edge{corners[n], corners[(n+1)%4]}
}

// Support returns how far the shape extends from its origin along a unit direction.
func (s *Shape) Support(x, y float64) float64 {
	if s.round {
		return s.half.X
	}
	if s.isBox() {
		return math.Abs(x)*s.half.X + math.Abs(y)*s.half.Y
	}
	farthest := -math.MaxFloat64
	for _, e := range s.edges {
		farthest = max(farthest, e.From.X*x+e.From.Y*y)
	}
	return farthest
}

// Radius returns that of the least circle about the origin that holds the shape.
func (s *Shape) Radius() float64 {
	radius := s.half.X
	for n := range s.Edges() {
		corner := s.Edge(n).From
		radius = max(radius, length(corner.X, corner.Y))
	}
	return radius
}

// Moments is what a shape of density 1 weighs, and how that is spread.
type Moments struct {
	Area, Perimeter float64
	Centroid        Point
	// Inertia is the polar second moment of area about the centroid.
	Inertia float64
}

// Moments sums the triangles between the origin and each edge.
func (s *Shape) Moments() (m Moments) {
	if s.round {
		r := s.half.X
		return Moments{Area: math.Pi * r * r, Perimeter: 2 * math.Pi * r, Inertia: math.Pi * r * r * r * r / 2}
	}
	var first Point
	for n := range s.Edges() {
		e := s.Edge(n)
		a, b := e.From, e.To
		area := cross(a, b) / 2
		m.Area += area
		m.Perimeter += length(b.X-a.X, b.Y-a.Y)
		m.Inertia += area * (dot(a, a) + dot(a, b) + dot(b, b)) / 6
		first = Point{X: first.X + area*(a.X+b.X)/3, Y: first.Y + area*(a.Y+b.Y)/3}
	}
	if m.Area > 0 {
		m.Centroid = Point{X: first.X / m.Area, Y: first.Y / m.Area}
	}
	m.Inertia -= m.Area * dot(m.Centroid, m.Centroid)
	return m
}

// Rotation turns from +x toward +y.
type Rotation struct{ Cos, Sin float64 }

// Rotate returns the rotation by an angle in radians.
func Rotate(angle float64) Rotation { return Rotation{math.Cos(angle), math.Sin(angle)} }

// ToLocal turns a direction of the world into a body's axes.
func (r Rotation) ToLocal(x, y float64) (float64, float64) {
	return x*r.Cos + y*r.Sin, y*r.Cos - x*r.Sin
}

// ToWorld turns a direction in a body's axes into the world's.
func (r Rotation) ToWorld(x, y float64) (float64, float64) {
	return x*r.Cos - y*r.Sin, y*r.Cos + x*r.Sin
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }
func dot(a, b Point) float64      { return a.X*b.X + a.Y*b.Y }
func cross(a, b Point) float64    { return a.X*b.Y - a.Y*b.X }
func minus(a, b Point) Point      { return Point{X: a.X - b.X, Y: a.Y - b.Y} }
