package poolpaint

import "eddy/sim/internal/lanes"

// traceBall finds a glossy ball. A beach ball has six gores, coloured and white by turns, and a white cap.
func (f *figure) traceBall(s *spot, x, y lanes.Vec, lit bool) {
	radius, one := f.half[0], lanes.Splat(1)
	x, y = x.Mul(lanes.Splat(1/radius)), y.Mul(lanes.Splat(1/radius))
	out := x.Mul(x).Add(y.Mul(y))
	z := lanes.Positive(one.Sub(out)).Sqrt()
	s.height = mix(0.94*radius, z, -oblique*radius, y)
	if !lit {
		return
	}
	if s.cover = edge(one.Sub(out).Mul(lanes.Splat(radius / 2))); s.missed() {
		return
	}

	// The pole lies to one side, and swings as the ball leans.
	a, b := mix(f.cos, x, f.sin, y), mix(-f.sin, x, f.cos, y)
	a, b = mix(1, a, f.leanX+0.3, z), mix(1, b, f.leanY+0.2, z)
	half0, half1, half2 := edge(a.Mul(lanes.Splat(radius))), edge(mix(-radius/2, a, 0.866*radius, b)), edge(mix(-radius/2, a, -0.866*radius, b))
	outsideCap := edge(a.Mul(a).Add(b.Mul(b)).Sqrt().Sub(lanes.Splat(0.17)).Mul(lanes.Splat(radius)))
	// A gore is coloured where one of three half planes holds alone.
	not0, not1, not2 := one.Sub(half0), one.Sub(half1), one.Sub(half2)
	gores := [3]lanes.Vec{half0.Mul(not1).Mul(not2), half1.Mul(not0).Mul(not2), half2.Mul(not0).Mul(not1)}
	var color [3]lanes.Vec
	for c := range color {
		const white = 0.92
		stripes := mix(f.colors[0][c]-white, gores[0], f.colors[1][c]-white, gores[1]).Add(gores[2].Mul(lanes.Splat(f.colors[2][c] - white)))
		color[c] = lanes.Lerp(lanes.Splat(f.colors[0][c]), stripes.Mul(outsideCap).Add(lanes.Splat(white)), lanes.Splat(f.pattern))
	}
	facing := mix(toSunX, x, toSunY, y).Add(z.Mul(lanes.Splat(toSunZ)))
	offX, offY := x.Add(lanes.Splat(0.3)), y.Add(lanes.Splat(0.42))
	gloss := lanes.Positive(one.Sub(offX.Mul(offX).Add(offY.Mul(offY)).Mul(lanes.Splat(14))))
	gloss, rim := gloss.Mul(gloss), one.Sub(z)
	s.daylight(&color, facing.Sub(lanes.Splat(0.1)), mix(0.7, gloss.Mul(gloss), 0.07, rim.Mul(rim)))
}
