package terrainpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// shading is a row of what changes smoothly over the water, a sample to a block of pixels.
type shading struct {
	// red, green and blue are the light that the water sends up, from 0 to 255, and absorbed is the share of the land's
	// that it takes. Glint is how near the surface is to mirroring the sun.
	red, green, blue, absorbed, glint lanes.Row
}

// level unpacks one channel of pixels, from 0 to 255.
func level(pixels lanes.Vec, shift uint64) lanes.Vec {
	return lanes.Bits(pixels).ShiftAllRight(shift).And(lanes.SplatInt(255)).ConvertToFloat32()
}

// shade looks up the water's colour by its tone and its mud, and brightens it by the surface's tilt.
// With soaked 1, water that has next to no tone is wet ground: it darkens the land, and has no colour or glint.
//
//go:noinline
func (s *shading) shade(colors, tone, mud, sheen lanes.Row, soaked float32, from, to int) {
	red, green, blue, absorbed, glint := s.red, s.green, s.blue, s.absorbed, s.glint
	one := lanes.Splat(1)
	for x := from; x < to; x += lanes.Width {
		color, tilt := lanes.Gather(colors, swatchIndex(tone.At(x), mud.At(x))), sheen.At(x)
		ground := lanes.Positive(lanes.Splat(soaked).Sub(tone.At(x).Mul(lanes.Splat(9))))
		opacity, light := paint.Channel(color, 24).Mul(one.Sub(ground)), tilt.Mul(lanes.Splat(0.3))
		lit, sky := opacity.Add(opacity.Mul(light)), lanes.Positive(light).Mul(opacity).Mul(lanes.Splat(0.55*255))
		red.Put(x, level(color, 0).Mul(lit).Add(sky))
		green.Put(x, level(color, 8).Mul(lit).Add(sky))
		blue.Put(x, level(color, 16).Mul(lit).Add(sky))
		absorbed.Put(x, lanes.AtMost(opacity.Add(ground.Mul(lanes.Splat(wetDarkening))), one))
		glint.Put(x, tilt.Mul(lanes.Splat(1.5)).Sub(lanes.Splat(1.55)).Sub(ground))
	}
}

// wetDarkening is the share of its light that ground loses when it is wet.
const wetDarkening = 0.24

// blockPattern spreads the samples of a [shading] over four pixels, in blocks of 1 << shift.
func blockPattern(shift int) lanes.Vec { return lanes.Pattern(0, 1>>shift, 2>>shift, 3>>shift) }

// whiten sets the share of each pixel that is white. Where a ripple and the surface both face the sun it glints,
// and foam whitens the ripples' crests first. It leaves in ripple how much that brightens the water.
//
//go:noinline
func whiten(white, ripple, glint, foam lanes.Row, shift, from, to int) {
	pattern, half := blockPattern(shift), lanes.Splat(0.5)
	for x := from; x < to; x += lanes.Width {
		wave, froth := ripple.At(x).Mul(half), lanes.Pick(foam.At(x>>(shift&1)), pattern)
		sparkle := lanes.Positive(wave.Add(lanes.Pick(glint.At(x>>(shift&1)), pattern)))
		lace := lanes.Positive(wave.Add(lanes.Splat(2.5)).Mul(froth).Sub(lanes.Splat(0.36)))
		// This parabola levels off just under 1.
		sum := lanes.AtMost(sparkle.Add(lace), lanes.Splat(1.9))
		white.Put(x, sum.Mul(lanes.Splat(1.02).Sub(sum.Mul(lanes.Splat(0.27)))))
		contrast := froth.Mul(lanes.Splat(0.4)).Add(lanes.Splat(0.075))
		ripple.Put(x, lanes.Positive(wave.Mul(contrast).Add(lanes.Splat(1))))
	}
}

// lay puts the water on the land: land · (1 − absorbed) + colour · bright, and white over both, up to the shore.
//
//go:noinline
func (s *shading) lay(out, shore, white, bright lanes.Row, edge shoreline, shift, from, to int) {
	red, green, blue, absorbed := s.red, s.green, s.blue, s.absorbed
	pattern, sharpness, offset := blockPattern(shift), lanes.Splat(edge.sharpness), lanes.Splat(edge.offset)
	// Adding 2²³ rounds a level into the lowest byte.
	one, rounding, full := lanes.Splat(1), lanes.Splat(1<<23), lanes.Bits(lanes.Splat(1<<23+255))
	for x := from; x < to; x += lanes.Width {
		i, land, covered := x>>(shift&1), out.At(x), cover(shore.At(x), sharpness, offset)
		whitened := white.At(x).Mul(covered)
		clear, base := one.Sub(whitened), whitened.Mul(lanes.Splat(255)).Add(rounding)
		ofWater := covered.Mul(clear)
		ofLand := clear.Sub(lanes.Pick(absorbed.At(i), pattern).Mul(ofWater))
		ofWater = ofWater.Mul(bright.At(x))
		r := level(land, 0).Mul(ofLand).Add(lanes.Pick(red.At(i), pattern).Mul(ofWater)).Add(base)
		g := level(land, 8).Mul(ofLand).Add(lanes.Pick(green.At(i), pattern).Mul(ofWater)).Add(base)
		b := level(land, 16).Mul(ofLand).Add(lanes.Pick(blue.At(i), pattern).Mul(ofWater)).Add(base)
		out.Put(x, paint.Opaque(lanes.Bits(r).Min(full), lanes.Bits(g).Min(full), lanes.Bits(b).Min(full)))
	}
}

// coverRow lays opaque colours on the land, up to the shore.
//
//go:noinline
func coverRow(out, land, shore lanes.Row, edge shoreline, n int) {
	sharpness, offset := lanes.Splat(edge.sharpness), lanes.Splat(edge.offset)
	for x := 0; x < n; x += lanes.Width {
		color, under, covered := out.At(x), land.At(x), cover(shore.At(x), sharpness, offset)
		red := lanes.Lerp(paint.Channel(under, 0), paint.Channel(color, 0), covered)
		green := lanes.Lerp(paint.Channel(under, 8), paint.Channel(color, 8), covered)
		blue := lanes.Lerp(paint.Channel(under, 16), paint.Channel(color, 16), covered)
		out.Put(x, paint.Opaque(paint.Level(red), paint.Level(green), paint.Level(blue)))
	}
}

// cutOutRow makes dry land transparent.
//
//go:noinline
func cutOutRow(out, shore lanes.Row, edge shoreline, n int) {
	sharpness, offset := lanes.Splat(edge.sharpness), lanes.Splat(edge.offset)
	for x := 0; x < n; x += lanes.Width {
		alpha := lanes.Nearest(cover(shore.At(x), sharpness, offset).Mul(lanes.Splat(255))).ShiftAllLeft(24)
		out.Put(x, lanes.FromBits(lanes.Bits(out.At(x)).And(lanes.SplatInt(1<<24-1)).Or(alpha)))
	}
}
