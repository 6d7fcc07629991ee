package poolpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// A box with a motor is painted as a boat: the part of it that lies in an ellipsoid about a point of its deck.
// In halves of the box's size, that point is so far aft of the middle, and the ellipsoid so long and deep.
const hullAft, hullLength, hullDepth = 0.45, 1.45, 3.4

// toHull takes a vector from the solid's axes to those in which its ellipsoid is the unit ball.
func (s *solid) toHull(x, y, z lanes.Vec) (a, b, c lanes.Vec) {
	a, b = x.Mul(lanes.Splat(1/(hullLength*s.half[0]))), y.Mul(lanes.Splat(1/s.half[1]))
	return a, b, z.Mul(lanes.Splat(1 / (hullDepth * s.half[2])))
}

// placeInHull is toHull for a point.
func (s *solid) placeInHull(p *[3]lanes.Vec) (a, b, c lanes.Vec) {
	return s.toHull(p[0].Add(lanes.Splat(hullAft*s.half[0])), p[1], p[2].Sub(lanes.Splat(s.half[2])))
}

// insideHull returns about how many pixels a place is inside the ellipsoid, and the unit normal there.
func (s *solid) insideHull(a, b, c lanes.Vec) (inside, x, y, z lanes.Vec) {
	radius := squared(a, b, c).Sqrt().Add(lanes.Splat(1e-6))
	x, y, z = s.toHull(a, b, c)
	perSlope := lanes.Splat(1).Div(squared(x, y, z).Sqrt().Add(lanes.Splat(1e-6 / s.longest)))
	return lanes.Splat(1).Sub(radius).Mul(radius).Mul(perSlope), x.Mul(perSlope), y.Mul(perSlope), z.Mul(perSlope)
}

// traceHull follows [solid.traceBox]. It moves the distance on to the ellipsoid, and returns how far inside that the rays pass.
//
//go:noinline
func (s *solid) traceHull(hit *spot) lanes.Vec {
	a, b, c := s.placeInHull(&hit.point)
	da, db, dc := s.toHull(hit.direction[0], hit.direction[1], hit.direction[2])
	perSquare := lanes.Splat(1).Div(squared(da, db, dc))
	nearest := a.Mul(da).Add(b.Mul(db)).Add(c.Mul(dc)).Mul(perSquare).Neg()
	a, b, c = a.Add(da.Mul(nearest)), b.Add(db.Mul(nearest)), c.Add(dc.Mul(nearest))
	chord := lanes.Positive(lanes.Splat(1).Sub(squared(a, b, c)).Mul(perSquare)).Sqrt()
	leave := nearest.Add(chord)
	for k, d := range &hit.direction {
		leave = lanes.Min(leave, lanes.Splat(s.half[k]).Sub(signedBy(hit.point[k], d)).Div(d.Abs().Add(lanes.Splat(1e-6))))
	}
	hit.distance = lanes.Max(hit.distance, nearest.Sub(chord))
	inside, _, _, _ := s.insideHull(a, b, c)
	return lanes.Min(inside, leave.Sub(hit.distance))
}

// colorBoat gives the deck a white gunwale, a wooden cockpit and a windscreen.
//
//go:noinline
func (s *solid) colorBoat(hit *spot) {
	p, beam := &hit.point, s.half[1]
	inside, _, _, _ := s.insideHull(s.placeInHull(p))
	inside = lanes.Min(inside, p[0].Add(lanes.Splat(s.half[0])))
	deck := paint.Coverage(p[2].Sub(lanes.Splat(0.8 * s.half[2])))
	// The windscreen sweeps back at its ends.
	ahead := p[0].Add(p[1].Mul(p[1]).Mul(lanes.Splat(0.6 / beam))).Sub(lanes.Splat(0.08 * s.half[0]))
	within := inside.Sub(lanes.Splat(0.3 * beam))
	parts := [...]struct {
		inside lanes.Vec
		color  paint.Color
	}{
		{lanes.Splat(0.14 * beam).Sub(inside), paint.Color{0.95, 0.95, 0.92}},
		{lanes.Min(within, lanes.Splat(0.18*s.half[0]).Sub(ahead)), paint.Color{0.03, 0.1, 0.2}},
		{lanes.Min(within, ahead.Neg()), paint.Color{0.85, 0.62, 0.34}},
	}
	for c := range hit.light {
		hit.light[c] = lanes.Splat(s.colors[0][c])
		for n := range parts {
			hit.light[c] = lanes.Lerp(hit.light[c], lanes.Splat(parts[n].color[c]), paint.Coverage(parts[n].inside).Mul(deck))
		}
	}
}
