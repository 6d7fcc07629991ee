package shape

import (
	"math"

	"eddy/sim/internal/lanes"
)

// Distance returns the signed distance from a point to the boundary, negative inside, and the outward unit normal there.
func (s *Shape) Distance(x, y float64) (distance, normalX, normalY float64) {
	switch {
	case s.round:
		// The nudge gives the very centre a way out.
		x += 1e-9 * s.half.X
		distance = length(x, y) + 1e-300
		return distance - s.half.X, x / distance, y / distance
	case s.isBox():
		return s.boxDistance(x, y)
	}
	return s.polygonDistance(Point{X: x, Y: y})
}

func (s *Shape) boxDistance(x, y float64) (distance, normalX, normalY float64) {
	beyondX, beyondY := math.Abs(x)-s.half.X, math.Abs(y)-s.half.Y
	switch {
	case beyondX > 0 && beyondY > 0:
		distance = length(beyondX, beyondY)
		normalX, normalY = beyondX/distance, beyondY/distance
	case beyondX > beyondY:
		distance, normalX = beyondX, 1
	default:
		distance, normalY = beyondY, 1
	}
	return distance, math.Copysign(normalX, x), math.Copysign(normalY, y)
}

func (s *Shape) polygonDistance(p Point) (distance, normalX, normalY float64) {
	least, sign := math.MaxFloat64, 1.0
	var offset, tangent Point
	for _, e := range s.edges {
		along, to := minus(e.To, e.From), minus(p, e.From)
		t := lanes.Lesser(lanes.Greater(dot(to, along)/(dot(along, along)+1e-300), 0), 1)
		away := Point{X: to.X - t*along.X, Y: to.Y - t*along.Y}
		if squared := dot(away, away); squared < least {
			least, offset, tangent = squared, away, along
		}
		if e.crosses(p.Y) && p.X < e.xAt(p.Y) {
			sign = -sign
		}
	}
	distance = math.Sqrt(least)
	if size := length(tangent.X, tangent.Y) + 1e-300; distance < 1e-9*size {
		return 0, tangent.Y / size, -tangent.X / size
	}
	return sign * distance, sign * offset.X / distance, sign * offset.Y / distance
}

// crosses reports whether the edge passes a height. Of two edges that meet there, only one does.
func (e Edge) crosses(y float64) bool { return e.From.Y > y != (e.To.Y > y) }

func (e Edge) xAt(y float64) float64 {
	return e.From.X + (y-e.From.Y)/(e.To.Y-e.From.Y)*(e.To.X-e.From.X)
}

// encloses is the even-odd rule for one contour.
func encloses(contour []Point, p Point) (inside bool) {
	for k, from := range contour {
		if e := (Edge{from, contour[(k+1)%len(contour)]}); e.crosses(p.Y) && p.X < e.xAt(p.Y) {
			inside = !inside
		}
	}
	return inside
}

// thicknessAt returns how far the solid extends behind the middle of edge n.
func (s *Shape) thicknessAt(n int) float64 {
	if s.isBox() {
		return 2 * min(s.half.X, s.half.Y)
	}
	for k := len(s.thickness); k <= n; k++ {
		s.thickness = append(s.thickness, s.castInward(k))
	}
	return s.thickness[n]
}

// castInward follows the normal through the middle of edge n. The solid lies on the side with an odd number of hits.
func (s *Shape) castInward(n int) float64 {
	own := s.edges[n]
	along := minus(own.To, own.From)
	middle, size := Point{X: own.From.X + along.X/2, Y: own.From.Y + along.Y/2}, length(along.X, along.Y)
	if size == 0 {
		return math.MaxFloat64
	}
	nearest, solidSide := [2]float64{math.MaxFloat64, math.MaxFloat64}, 0
	for k, e := range s.edges {
		// In these axes the normal is the line y = 0.
		from, to := minus(e.From, middle), minus(e.To, middle)
		e = Edge{Point{X: cross(along, from), Y: dot(along, from)}, Point{X: cross(along, to), Y: dot(along, to)}}
		if k == n || !e.crosses(0) {
			continue
		}
		hit, side := e.xAt(0)/size, 0
		if hit > 0 {
			side, solidSide = 1, 1-solidSide
		}
		nearest[side] = min(nearest[side], math.Abs(hit))
	}
	return nearest[solidSide]
}
