package terrainpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// leastGlow is the faintest glow that is painted.
const leastGlow = 0.004

// heatRow makes lava as hot as it is deep and fast. Fast is the speed that counts as such.
//
//go:noinline
func heatRow(tone, u, v lanes.Row, fast float32, n int) {
	perSpeed := lanes.Splat(1 / fast)
	for i := 0; i < n; i += lanes.Width {
		moving := soften(u.At(i).Mul(u.At(i)).Add(v.At(i).Mul(v.At(i))).Sqrt().Mul(perSpeed))
		deep := tone.At(i)
		thick := lanes.AtMost(deep.Mul(lanes.Splat(1.9)), lanes.Splat(1)).Sqrt()
		tone.Put(i, thick.Mul(moving.Mul(lanes.Splat(0.6)).Add(deep.Mul(deep).Mul(lanes.Splat(0.36))).Add(lanes.Splat(0.22))))
	}
}

// spreadGlow blurs the heat into the foam layer.
func (w *waters) spreadGlow() {
	blur(w.foam.Field, w.tone.Field, 1)
	blur(w.mud.Field, w.foam.Field, 2)
	blur(w.foam.Field, w.mud.Field, 4)
}

// lavaRow paints lava whose plates cool before its cracks do, and the red light that it throws on the land.
//
//go:noinline
func lavaRow(out, colors, shore, heat, sheen, glow, cracks lanes.Row, edge shoreline, n int) {
	sharpness, offset, one := lanes.Splat(edge.sharpness), lanes.Splat(edge.offset), lanes.Splat(1)
	for x := 0; x < n; x += lanes.Width {
		hot, covered, land := heat.At(x), cover(shore.At(x), sharpness, offset), out.At(x)
		plate := hot.Mul(hot).Mul(lanes.Splat(1.25))
		crack := lanes.Positive(hot).Sqrt().Mul(lanes.Splat(1.08))
		shown := lanes.Lerp(plate, crack, cracks.At(x)).Add(sheen.At(x).Mul(lanes.Splat(0.07)))
		color := lanes.Gather(colors, swatchIndex(shown, lanes.Vec{}))

		light := lanes.Positive(glow.At(x).Sub(lanes.Splat(leastGlow)))
		rock := paint.Channel(land, 0)
		thrown := light.Mul(rock.Mul(lanes.Splat(4)).Add(lanes.Splat(0.35))).Mul(one.Sub(covered.Mul(lanes.Splat(0.85))))
		red := lanes.Lerp(rock, paint.Channel(color, 0), covered).Add(thrown)
		green := lanes.Lerp(paint.Channel(land, 8), paint.Channel(color, 8), covered).Add(thrown.Mul(lanes.Splat(0.24)))
		blue := lanes.Lerp(paint.Channel(land, 16), paint.Channel(color, 16), covered).Sub(thrown.Mul(lanes.Splat(0.06)))
		out.Put(x, paint.Opaque(paint.Level(red), paint.Level(green), paint.Level(blue)))
	}
}
