package tankpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

var eachOrTwice = [...]lanes.Vec{lanes.Pattern(0, 1, 2, 3), lanes.Pattern(0, 0, 1, 1)}

// shadeWater paints the inside of the water: its colour, with rays and the backdrop's joints seen through it.
// With a halving of 1, the fields have one value for two pixels.
//
//go:noinline
func shadeWater(out lanes.Row, fields *[6]lanes.Row, dither lanes.Row, t *tiling, halving, y, from, to int) {
	red, green, blue, bendX, bendY, ripple := fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]
	edge, sharpness, one := lanes.Splat(t.edge), lanes.Splat(t.sharpness*t.contrast*0.55), lanes.Splat(1)
	across := lanes.Count(float32(from)).Mul(lanes.Splat(t.perPixel)).Add(lanes.Splat(t.x))
	step := lanes.Splat(lanes.Width * t.perPixel)
	down, half, spread := lanes.Splat(t.y+float32(y)*t.perPixel), lanes.Splat(0.5), eachOrTwice[halving]
	for x := from; x < to; x += lanes.Width {
		i := x >> (halving & 1)
		u, v := across.Add(lanes.Pick(bendX.At(i), spread)), down.Add(lanes.Pick(bendY.At(i), spread))
		farthest := lanes.AtLeast(u.Sub(u.Floor()).Sub(half).Abs(), v.Sub(v.Floor()).Sub(half).Abs())
		shade := lanes.Positive(farthest.Sub(edge)).Mul(sharpness).Add(one)
		g := green.At(i)
		glint := lanes.Pick(g.Mul(g).Div(ripple.At(i).Abs().Mul(lanes.Splat(16)).Add(lanes.Splat(7))), spread).Add(dither.At(x))
		r, b := lanes.Pick(red.At(i), spread).Mul(shade).Add(glint), lanes.Pick(blue.At(i), spread).Mul(shade).Add(glint)
		out.Put(x, paint.Opaque(paint.Level(r), paint.Level(lanes.Pick(g, spread).Mul(shade).Add(glint)), paint.Level(b)))
		across = across.Add(step)
	}
}

// rim is how the outline is lit.
type rim struct {
	// perWidth is 1 over the bright line's width in pixels, and strength 0 turns it off.
	perWidth, strength float32
	color              paint.Color
}

// shadeShore cuts the water's pixels out along the outline, over the backdrop, and lights its rim from above.
//
//go:noinline
func (r *rim) shadeShore(pixels, behind, field, above lanes.Row, from, to int) {
	one, half := lanes.Splat(1), lanes.Splat(0.5)
	for x := from; x < to; x += lanes.Width {
		value := field.At(x)
		slopeX, slopeY := field.At(x+1).Sub(field.At(x-1)).Mul(half), value.Sub(above.At(x))
		perSlope := one.Div(slopeX.Mul(slopeX).Add(slopeY.Mul(slopeY)).Sqrt().Add(lanes.Splat(1e-4)))
		inside := value.Sub(lanes.Splat(level)).Mul(perSlope)
		if !lanes.Any(inside.Greater(half.Neg())) {
			pixels.Put(x, behind.At(x))
			continue
		}
		if !lanes.Any(inside.Mul(lanes.Splat(r.perWidth)).Less(lanes.Splat(1.25))) {
			continue
		}
		cover := lanes.Within(inside.Add(half), one)
		facing := slopeY.Mul(lanes.Splat(0.42)).Add(slopeX.Mul(lanes.Splat(0.16))).Mul(perSlope).Add(half)
		line := lanes.Within(lanes.Splat(1.25).Sub(inside.Mul(lanes.Splat(r.perWidth))), one)
		gleam := line.Mul(line).Mul(facing).Mul(lanes.Splat(r.strength))

		water, old := pixels.At(x), behind.At(x)
		alpha := lanes.Lerp(paint.Channel(old, 24), one, cover)
		share := cover.Div(alpha.Add(lanes.Splat(1e-9)))
		red := lanes.Lerp(paint.Channel(old, 0), lanes.Lerp(paint.Channel(water, 0), lanes.Splat(r.color[0]), gleam), share)
		green := lanes.Lerp(paint.Channel(old, 8), lanes.Lerp(paint.Channel(water, 8), lanes.Splat(r.color[1]), gleam), share)
		blue := lanes.Lerp(paint.Channel(old, 16), lanes.Lerp(paint.Channel(water, 16), lanes.Splat(r.color[2]), gleam), share)
		color := paint.Level(red).And(lanes.SplatInt(255)).Or(paint.Level(green).ShiftAllLeft(8))
		pixels.Put(x, lanes.FromBits(color.Or(paint.Level(blue).ShiftAllLeft(16)).Or(paint.Level(alpha).ShiftAllLeft(24))))
	}
}
