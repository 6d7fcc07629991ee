package paint

import "eddy/sim/internal/lanes"

// Coverage turns a distance inside an outline, in pixels, into the share of a pixel that is covered.
func Coverage(inside lanes.Vec) lanes.Vec {
	return lanes.Within(inside.Add(lanes.Splat(0.5)), lanes.Splat(1))
}

// Blend goes a share of the way, from 0 to 1, from one pixel to another.
func Blend(from, to, share lanes.Vec) lanes.Vec {
	t, spaced := lanes.Nearest(share.Mul(lanes.Splat(256))), lanes.SplatInt(0x00ff00ff)
	// A clear pixel has no colour to give.
	from = lanes.FromBits(lanes.Bits(to).And(lanes.SplatInt(1<<24-1))).IfElse(Channel(from, 24).Equal(lanes.Splat(0)), from)
	a, b, rest := lanes.Bits(from), lanes.Bits(to), lanes.SplatInt(256).Sub(t)
	even := a.And(spaced).Mul(rest).Add(b.And(spaced).Mul(t))
	odd := a.ShiftAllRight(8).And(spaced).Mul(rest).Add(b.ShiftAllRight(8).And(spaced).Mul(t))
	return lanes.FromBits(even.ShiftAllRight(8).And(spaced).Or(odd.And(lanes.SplatInt(^0x00ff00ff))))
}

// Over lays a display colour on pixels, with the given alpha in each.
func Over(pixels lanes.Vec, color *Color, alpha lanes.Vec) lanes.Vec {
	total := lanes.Lerp(Channel(pixels, 24), lanes.Splat(1), alpha)
	share := alpha.Div(total)
	r := lanes.Lerp(Channel(pixels, 0), lanes.Splat(color[0]), share)
	g := lanes.Lerp(Channel(pixels, 8), lanes.Splat(color[1]), share)
	b := lanes.Lerp(Channel(pixels, 16), lanes.Splat(color[2]), share)
	return Pack(r, g, b, total).IfElse(alpha.Greater(lanes.Splat(0)), pixels)
}

// Lit returns opaque pixels with their colour multiplied by a light.
func Lit(pixels, light lanes.Vec) lanes.Vec {
	level, top := lanes.SplatInt(255), lanes.Splat(255)
	red, green := lanes.Bits(pixels).And(level), lanes.Bits(pixels).ShiftAllRight(8).And(level)
	blue := lanes.Bits(pixels).ShiftAllRight(16).And(level)
	return Opaque(lanes.Nearest(lanes.Within(red.ConvertToFloat32().Mul(light), top)),
		lanes.Nearest(lanes.Within(green.ConvertToFloat32().Mul(light), top)),
		lanes.Nearest(lanes.Within(blue.ConvertToFloat32().Mul(light), top)))
}
