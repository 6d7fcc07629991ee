package terrainpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// tintRow looks up the water's colour by its tone, which the ripples disturb, and by its mud.
//
//go:noinline
func tintRow(out, colors, tone, mud, ripple lanes.Row, n int) {
	refraction := lanes.Splat(0.012)
	for x := 0; x < n; x += lanes.Width {
		out.Put(x, lanes.Gather(colors, swatchIndex(tone.At(x).Sub(ripple.At(x).Mul(refraction)), mud.At(x))))
	}
}

// waterRow lays tinted water on the land. The surface's tilt and the ripples brighten it, and where
// both face the sun it glints. Foam whitens the ripples' crests first.
//
//go:noinline
func waterRow(out, tint, shore, sheen, foam, ripple lanes.Row, sharpness float32, n int) {
	perCell, one := lanes.Splat(sharpness), lanes.Splat(1)
	for x := 0; x < n; x += lanes.Width {
		wave, tilt, froth := ripple.At(x), sheen.At(x), foam.At(x)
		covered := cover(shore.At(x), perCell)
		glint := lanes.Positive(wave.Add(tilt.Mul(lanes.Splat(3))).Sub(lanes.Splat(3.1))).Mul(lanes.Splat(0.5))
		lace := lanes.Positive(lanes.Splat(2.5).Add(wave.Mul(lanes.Splat(0.5))).Mul(froth).Sub(lanes.Splat(0.36)))
		white := glint.Add(lace)
		white = white.Div(white.Mul(white).Add(lanes.Splat(0.8)).Sqrt()).Mul(covered)

		color, land := tint.At(x), out.At(x)
		opacity, clear := paint.Channel(color, 24).Mul(covered), one.Sub(white)
		light := tilt.Mul(lanes.Splat(0.3)).Add(wave.Mul(froth.Mul(lanes.Splat(0.2)).Add(lanes.Splat(0.018))))
		ofLand, ofWater := one.Sub(opacity).Mul(clear), opacity.Mul(clear)
		sky := lanes.Positive(light).Mul(ofWater).Mul(lanes.Splat(0.55)).Add(white)
		ofWater = ofWater.Add(ofWater.Mul(light))
		red := paint.Channel(land, 0).Mul(ofLand).Add(paint.Channel(color, 0).Mul(ofWater)).Add(sky)
		green := paint.Channel(land, 8).Mul(ofLand).Add(paint.Channel(color, 8).Mul(ofWater)).Add(sky)
		blue := paint.Channel(land, 16).Mul(ofLand).Add(paint.Channel(color, 16).Mul(ofWater)).Add(sky)
		out.Put(x, paint.Opaque(paint.Level(red), paint.Level(green), paint.Level(blue)))
	}
}

// coverRow lays opaque colours on the land, up to the shore.
//
//go:noinline
func coverRow(out, land, shore lanes.Row, sharpness float32, n int) {
	perCell := lanes.Splat(sharpness)
	for x := 0; x < n; x += lanes.Width {
		color, under, covered := out.At(x), land.At(x), cover(shore.At(x), perCell)
		red := lanes.Lerp(paint.Channel(under, 0), paint.Channel(color, 0), covered)
		green := lanes.Lerp(paint.Channel(under, 8), paint.Channel(color, 8), covered)
		blue := lanes.Lerp(paint.Channel(under, 16), paint.Channel(color, 16), covered)
		out.Put(x, paint.Opaque(paint.Level(red), paint.Level(green), paint.Level(blue)))
	}
}

// cutOutRow makes dry land transparent.
//
//go:noinline
func cutOutRow(out, shore lanes.Row, sharpness float32, n int) {
	perCell := lanes.Splat(sharpness)
	for x := 0; x < n; x += lanes.Width {
		alpha := lanes.Nearest(cover(shore.At(x), perCell).Mul(lanes.Splat(255))).ShiftAllLeft(24)
		out.Put(x, lanes.FromBits(lanes.Bits(out.At(x)).And(lanes.SplatInt(1<<24-1)).Or(alpha)))
	}
}

//go:noinline
func copyRow(out, in lanes.Row, n int) {
	for x := 0; x < n; x += lanes.Width {
		out.Put(x, in.At(x))
	}
}
