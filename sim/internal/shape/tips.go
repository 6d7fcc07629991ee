package shape

// Tip is an acute corner, with the unit direction that halves its angle and points out of the shape.
type Tip struct{ At, Out Point }

// SharpestTips returns the sharpest of the acute corners that point downwind. If another is as sharp it returns that
// too, and otherwise the first again. An edge that is shorter than blunt counts as a corner.
func (s *Shape) SharpestTips(wind Point, blunt float64) (tips [2]Tip, found bool) {
	// Sharpness is the cosine of the corner's angle.
	const leastSharp, alike = 0.2, 1e-4
	sharpest := leastSharp
	consider := func(at Point, before, after Edge) {
		in, out := unit(minus(before.To, before.From)), unit(minus(after.To, after.From))
		tip, sharpness := Tip{at, unit(minus(in, out))}, -dot(in, out)
		switch {
		case dot(tip.Out, wind) <= 0 || sharpness < sharpest-alike:
		case !found || sharpness > sharpest+alike:
			tips, sharpest, found = [2]Tip{tip, tip}, sharpness, true
		default:
			tips[1] = tip
		}
	}
	for n := range s.Edges() {
		e, next := s.Edge(n), s.Edge(s.after(n))
		along, onward := minus(e.To, e.From), minus(next.To, next.From)
		if cross(along, onward) < 0 {
			continue
		}
		consider(e.To, e, next)
		if last := s.Edge(s.after(s.after(n))); length(onward.X, onward.Y) < blunt && cross(onward, minus(last.To, last.From)) > 0 {
			consider(between(next.From, next.To, 0.5), e, last)
		}
	}
	return tips, found
}

// after returns the edge that follows edge n round its contour.
func (s *Shape) after(n int) int {
	if s.isBox() {
		return (n + 1) % 4
	}
	return int(s.next[n])
}

func unit(p Point) Point {
	size := length(p.X, p.Y) + 1e-300
	return Point{X: p.X / size, Y: p.Y / size}
}
