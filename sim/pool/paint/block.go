package poolpaint

import "eddy/sim/internal/lanes"

// traceBlock follows the slanted line of sight from the plane of the deck down to where it enters the block.
func (f *figure) traceBlock(s *spot, x, y lanes.Vec, lit bool) {
	slant, tall := f.slant(), 2*f.half[2]
	halfA, halfB := lanes.Splat(f.half[0]), lanes.Splat(f.half[1])
	slopeX, slopeY := f.leanX*f.cos-f.leanY*f.sin, f.leanX*f.sin+f.leanY*f.cos
	y = mix(slant*slopeX, x, 1, y).Add(lanes.Splat(slant * f.half[2])).Mul(lanes.Splat(1 / (1 - slant*slopeY)))
	// a and b run along the block's axes, and the line of sight moves by stepA and stepB per unit of descent.
	a, b := mix(f.cos, x, f.sin, y), mix(-f.sin, x, f.cos, y)
	stepA, stepB := awayFromZero(-slant*f.sin), awayFromZero(-slant*f.cos)
	enterA := a.Mul(lanes.Splat(-1 / stepA)).Sub(lanes.Splat(f.half[0] / abs(stepA)))
	enterB := b.Mul(lanes.Splat(-1 / stepB)).Sub(lanes.Splat(f.half[1] / abs(stepB)))
	descent := lanes.Within(lanes.Max(enterA, enterB), lanes.Splat(tall))
	s.height = mix(f.leanX, a, f.leanY, b).Add(lanes.Splat(f.half[2])).Sub(descent)
	if !lit {
		return
	}
	// The outline is a hexagon: the deck swept down the picture.
	insideA := lanes.Splat(f.half[0] + abs(stepA)*f.half[2]).Sub(a.Add(lanes.Splat(stepA * f.half[2])).Abs())
	insideB := lanes.Splat(f.half[1] + abs(stepB)*f.half[2]).Sub(b.Add(lanes.Splat(stepB * f.half[2])).Abs())
	insideX := lanes.Splat(abs(f.cos)*f.half[0] + abs(f.sin)*f.half[1]).Sub(x.Abs())
	s.cover = edge(lanes.Min(lanes.Min(insideA, insideB), insideX))
	if s.missed() {
		return
	}

	sunA, sunB := toSunX*f.cos+toSunY*f.sin, toSunY*f.cos-toSunX*f.sin
	bevel, one := lanes.Splat(1/max(0.09*min(f.half[0], f.half[1]), 1.2)), lanes.Splat(1)
	deckA, deckB := halfA.Sub(a.Abs()), halfB.Sub(b.Abs())
	rimA, rimB := lanes.Within(one.Sub(deckA.Mul(bevel)), one), lanes.Within(one.Sub(deckB.Mul(bevel)), one)
	deck := mix(sunA, withSign(rimA, a), sunB, withSign(rimB, b)).Add(lanes.Splat(toSunZ - 1.5*(sunA*f.leanX+sunB*f.leanY)))
	// The sides face away from the sun, and are lit as if from the left.
	sideA, sideB := lanes.Splat(0.1+0.3*f.cos*stepA/abs(stepA)), lanes.Splat(0.1-0.3*f.sin*stepB/abs(stepB))
	side := lanes.Lerp(sideB, sideA, edge(enterA.Sub(enterB).Mul(lanes.Splat(abs(stepA*stepB)/slant))))
	facing := lanes.Lerp(side, deck, edge(lanes.Min(deckA, deckB)))

	a, b = mix(1, a, stepA, descent), mix(1, b, stepB, descent)
	if f.half[1] > f.half[0] {
		a, b = b, a
	}
	grain := f.grain(a, b, descent).Mul(lanes.Splat(f.pattern))
	var color [3]lanes.Vec
	for c, stain := range [...]float32{0.3, 0.42, 0.52} {
		color[c] = lanes.Splat(f.colors[0][c]).Mul(one.Sub(grain.Mul(lanes.Splat(stain))))
	}
	s.daylight(&color, facing, lanes.Splat(0))
}

// grain returns the darkness of the wood at a point: growth rings about a pith that wanders along the block.
func (f *figure) grain(along, across, down lanes.Vec) lanes.Vec {
	width := min(f.half[0], f.half[1])
	per := lanes.Splat(1 / width)
	along, across, down = along.Mul(per), across.Mul(per), down.Mul(per)
	across = mix(1, across, 0.07, swell(mix(0.31, along, 0.2, across).Add(lanes.Splat(f.seed)))).Add(lanes.Splat(f.seed - 0.5))
	down = mix(0.5, down, 0.11, along).Add(lanes.Splat(0.55))
	// Rings are never closer than four pixels.
	rings := across.Mul(across).Add(down.Mul(down)).Sqrt().Mul(lanes.Splat(min(width/4, 7)))
	ring := swell(rings)
	return mix(0.7, ring.Mul(ring), 0.3, swell(rings.Mul(lanes.Splat(0.29))))
}

// swell goes smoothly from 1 to 0 and back over each unit of t.
func swell(t lanes.Vec) lanes.Vec {
	t = t.Sub(t.Floor())
	return lanes.Smoothstep(t.Add(t).Sub(lanes.Splat(1)).Abs())
}

func withSign(size, of lanes.Vec) lanes.Vec { return size.Neg().IfElse(of.Less(lanes.Splat(0)), size) }

func awayFromZero(x float32) float32 {
	if abs(x) < 1e-6 {
		return 1e-6
	}
	return x
}
