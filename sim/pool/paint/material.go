package poolpaint

import (
	"cmp"
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// material is a solid's look. Colours are in linear light.
type material struct {
	// colors are a beach ball's stripes, or a side's tiles and its coping. Other solids have only the first.
	colors [3]paint.Color
	// pattern is the strength of the wood's grain or the ball's white stripes, and seed varies it.
	pattern, seed, gloss float32
	// perTile is the tiles per pixel of one of the pool's sides, and otherwise 0. Its tiles start so far before its
	// centre, and its coping is so thick.
	perTile, tileStart, coping float32
	// sun and up are those directions in the solid's own axes.
	sun, up [3]float32
}

func materialOf(b *spec.Body, axes *[3][3]float64) material {
	density := cmp.Or(b.Density, spec.DefaultDensity)
	m := material{pattern: 1, seed: float32(math.Mod(b.Size[0]*613+density*0.0137, 1))}
	m.orient(axes)
	m.gloss = 0.15
	if b.Shape == "round" {
		m.gloss = 1
	}
	color, given := spec.ParseColor(b.Color)
	switch {
	case density > 1000:
		m.pattern = 0
		if !given {
			color = [3]float32{0.56, 0.57, 0.6}
		}
	case given && b.Shape == "box":
		m.pattern = 0.35
	case !given && b.Shape == "box":
		// From balsa to walnut.
		dark := float32(density / 1000)
		color = [3]float32{1 - 0.3*dark, 0.88 - 0.46*dark, 0.66 - 0.46*dark}
	case !given:
		m.colors = [3]paint.Color{paint.Hex(0xf03e3e).Linear(), paint.Hex(0xffc928).Linear(), paint.Hex(0x2668e8).Linear()}
		return m
	}
	light := paint.Color(color).Linear()
	m.colors = [3]paint.Color{light, light, light}
	return m
}

func (m *material) orient(axes *[3][3]float64) {
	for k, axis := range axes {
		m.sun[k], m.up[k] = float32(toSunX*axis[0]+toSunY*axis[1]+toSunZ*axis[2]), float32(axis[2])
	}
}

// color sets a spot's light to the colour of the solid there. Top is the part of the normal along its own z axis.
func (s *solid) color(hit *spot, top lanes.Vec) {
	switch {
	case s.round:
		s.colorBall(hit)
	case s.boat:
		s.colorBoat(hit)
	case s.perTile > 0:
		s.colorSide(hit, top)
	default:
		grain := s.grain(&hit.point).Mul(lanes.Splat(s.pattern))
		wood, one := &s.colors[0], lanes.Splat(1)
		hit.light[0], hit.light[1] = mix(wood[0], one, -0.3*wood[0], grain), mix(wood[1], one, -0.42*wood[1], grain)
		hit.light[2] = mix(wood[2], one, -0.52*wood[2], grain)
	}
}

// colorBall gives a beach ball six gores, coloured and white by turns, and white caps.
func (s *solid) colorBall(hit *spot) {
	const white = 0.92
	// The pole lies to one side, so that a ball looks round from above.
	a, b, one := mix(0.96, hit.point[0], 0.28, hit.point[2]), mix(0.98, hit.point[1], 0.2, hit.point[2]), lanes.Splat(1)
	half0, half1, half2 := paint.Coverage(a), paint.Coverage(mix(-0.5, a, 0.866, b)), paint.Coverage(mix(-0.5, a, -0.866, b))
	outsideCap := paint.Coverage(a.Mul(a).Add(b.Mul(b)).Sqrt().Sub(lanes.Splat(0.17 * s.half[0])))
	// A gore is coloured where one of three half planes holds alone.
	not0, not1, not2 := one.Sub(half0), one.Sub(half1), one.Sub(half2)
	gore0, gore1, gore2 := half0.Mul(not1).Mul(not2), half1.Mul(not0).Mul(not2), half2.Mul(not0).Mul(not1)
	for c := range hit.light {
		stripes := mix(s.colors[0][c]-white, gore0, s.colors[1][c]-white, gore1).Add(gore2.Mul(lanes.Splat(s.colors[2][c] - white)))
		hit.light[c] = lanes.Lerp(lanes.Splat(s.colors[0][c]), stripes.Mul(outsideCap).Add(lanes.Splat(white)), lanes.Splat(s.pattern))
	}
}

// colorSide tiles the inner face of one of the pool's sides, which its y axis points out of, and caps it with slabs of stone.
func (s *solid) colorSide(hit *spot, top lanes.Vec) {
	p, perTile := &hit.point, lanes.Splat(s.perTile)
	tiled := paint.Coverage(p[1].Sub(lanes.Splat(s.half[1] - 1))).Mul(paint.Coverage(lanes.Splat(s.half[2] - s.coping).Sub(p[2])))
	along := p[0].Add(lanes.Splat(s.tileStart)).Mul(perTile)
	grout := jointShare(along, lanes.Splat(0.5), lanes.Splat(0.8/s.perTile))
	gap := jointShare(along.Mul(lanes.Splat(1.0/3)), lanes.Splat(0.5), lanes.Splat(2.4/s.perTile)).Mul(lanes.Positive(top))
	tone := lanes.Lerp(gap.Mul(lanes.Splat(-0.3)), grout.Mul(lanes.Splat(0.5)), tiled).Add(lanes.Splat(1))
	for c := range hit.light {
		hit.light[c] = lanes.Lerp(lanes.Splat(s.colors[1][c]), lanes.Splat(s.colors[0][c]), tiled).Mul(tone)
	}
}

// grain returns the darkness of the wood at a point: growth rings about a pith that wanders along the block.
func (s *solid) grain(point *[3]lanes.Vec) lanes.Vec {
	width := s.narrowest
	per := lanes.Splat(1 / width)
	along, across, down := point[0].Mul(per), point[1].Mul(per), lanes.Splat(s.half[2]).Sub(point[2]).Mul(per)
	if s.half[1] > s.half[0] {
		along, across = across, along
	}
	across = mix(1, across, 0.07, swell(mix(0.31, along, 0.2, across).Add(lanes.Splat(s.seed)))).Add(lanes.Splat(s.seed - 0.5))
	down = mix(0.5, down, 0.11, along).Add(lanes.Splat(0.55))
	// Rings fade before they would be closer than the pixels.
	rings := across.Mul(across).Add(down.Mul(down)).Sqrt().Mul(lanes.Splat(6))
	ring := swell(rings)
	return mix(0.7*lanes.Lesser(width/30, 1), ring.Mul(ring), 0.3, swell(rings.Mul(lanes.Splat(0.29))))
}

// swell goes smoothly from 1 to 0 and back over each unit of t.
func swell(t lanes.Vec) lanes.Vec {
	t = t.Sub(t.Floor())
	return lanes.Smoothstep(t.Add(t).Sub(lanes.Splat(1)).Abs())
}
