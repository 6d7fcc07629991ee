package tankpaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/tank"
)

// light is the water's colour and refraction in each cell. Sunlight comes down from the upper left, a row at a time.
type light struct {
	// depth is the water that the light has crossed, and shaft how far the surface has focused it or a solid has shaded it.
	depth, shaft *grid.Field
	colour       [3]*grid.Field
	// bend is how far the backdrop is seen shifted along x and y, in tiles.
	bend [2]*grid.Field
	// ripple passes through 0 along the thin rays that ripples focus.
	ripple *grid.Field
}

func newLight(cells grid.Shape) light {
	return light{
		depth: cells.Cells(), shaft: cells.Cells(), ripple: cells.Cells(),
		colour: [3]*grid.Field{cells.Cells(), cells.Cells(), cells.Cells()}, bend: [2]*grid.Field{cells.Cells(), cells.Cells()},
	}
}

func (l *light) update(model *tank.Model, s *surface, colours *palette, time float64) {
	_, _, open := model.Survey()
	w, h, stride := open.W, open.H, open.Stride
	// Lengths go by the tank's size, so that a coarse grid is lit as a fine one is.
	size := float32(min(w, h))
	phase := float32(math.Mod(time, 1000))
	for j := range h {
		for _, above := range [...]lanes.Row{l.depth.Row(j - 1), l.shaft.Row(j - 1)} {
			above.Set(-1, above.Get(0))
			above.Set(w, above.Get(w-1))
		}
		descend(l.depth.Row(j), l.shaft.Row(j), s.density.Row(j), open.Row(j), stride, w, 1/size, phase)
	}
	tinted := model.Swarm().Tinted
	for channel, out := range l.colour {
		if tinted {
			s.mean(out, model.Tint(channel))
		} else {
			clear(out.Data)
		}
	}
	speed := model.Field("speed")
	for j := range h {
		l.shadeRow(s, colours, j)
		l.bendRow(s, speed.Row(j), j, 1/size, phase)
		l.rippleRow(j, 1/size, phase)
	}
}

// wave is close to sin(2π·turns).
func wave(turns lanes.Vec) lanes.Vec {
	x := turns.Floor().Sub(turns).Add(lanes.Splat(0.5))
	return x.Mul(lanes.Splat(0.5).Sub(x.Abs())).Mul(lanes.Splat(16))
}

// descend carries depth and shaft from the row above to this one. Air clears the depth, and seeds the shafts.
//
//go:noinline
func descend(depth, shaft, density, open lanes.Row, stride, n int, perCell, time float32) {
	one, slant := lanes.Splat(1), lanes.Splat(0.3)
	for i := 0; i < n; i += lanes.Width {
		above := depth.Shift(i - stride)
		// Light also comes in from the sides, so a cliff of water is bright.
		crossed := above.At(-1).Mul(lanes.Splat(0.4)).Add(above.At(0).Add(above.At(1)).Mul(lanes.Splat(0.3)))
		solid := one.Sub(open.At(i))
		wet := lanes.Within(density.At(i).Mul(lanes.Splat(1.25)), one)
		air := lanes.Positive(one.Sub(wet).Sub(solid))
		depth.Put(i, crossed.Mul(one.Sub(air.Mul(lanes.Splat(0.3)))).Add(wet.Mul(lanes.Splat(perCell))))

		x := lanes.Count(float32(i)).Mul(lanes.Splat(perCell))
		seed := wave(x.Mul(lanes.Splat(5.3)).Add(lanes.Splat(0.11 * time))).Mul(wave(x.Mul(lanes.Splat(1.9)).Sub(lanes.Splat(0.07 * time))))
		// A surface that slopes toward the sun lets more in.
		seed = seed.Add(density.At(i + 1).Sub(density.At(i - 1)).Mul(lanes.Splat(2)))
		carried := lanes.Lerp(shaft.At(i-stride), shaft.At(i-stride-1), slant)
		carried = lanes.Lerp(carried, seed, lanes.Within(air.Add(air), one))
		shaft.Put(i, lanes.Lerp(carried, lanes.Splat(-1.6), solid.Mul(lanes.Splat(0.3))))
	}
}

// shadeRow turns the tint in colour into what the eye sees: paler at the top, darker and purer below, milky with foam.
//
//go:noinline
func (l *light) shadeRow(s *surface, colours *palette, j int) {
	one, depth, shaft, foam := lanes.Splat(1), l.depth.Row(j), l.shaft.Row(j), s.foam.Row(j)
	rows := [3]lanes.Row{l.colour[0].Row(j), l.colour[1].Row(j), l.colour[2].Row(j)}
	for i := 0; i < l.depth.W; i += lanes.Width {
		// A shaft of light makes the water look shallower. Two lengths give a bright skin and a long fade.
		crossed := depth.At(i).Mul(one.Sub(shaft.At(i).Mul(lanes.Splat(0.2))))
		left := lanes.Exp2(crossed.Mul(lanes.Splat(-5))).Mul(lanes.Splat(0.68))
		left = left.Add(lanes.Splat(0.42).Div(crossed.Mul(lanes.Splat(45)).Add(one)))
		lit := shaft.At(i).Mul(lanes.Splat(0.025)).Add(one)
		dyed := lanes.Within(rows[0].At(i).Abs().Add(rows[1].At(i).Abs()).Add(rows[2].At(i).Abs()).Mul(lanes.Splat(2)), one)
		// Foam is white at the top. Deeper down, the water around it dims it.
		milk := foam.At(i).Mul(lanes.Splat(1.2).Sub(dyed.Mul(lanes.Splat(0.7)))).Mul(left.Mul(left).Add(lanes.Splat(0.3)))
		milk = lanes.Within(milk, lanes.Splat(0.9))
		for k, row := range rows {
			dye := row.At(i).Add(lanes.Splat(tank.PlainWater[k]))
			poured := lanes.Lerp(dye.Mul(dye).Mul(lanes.Splat(0.3)).Add(dye.Mul(lanes.Splat(0.25))), dye.Add(lanes.Splat(0.06)), left)
			plain := lanes.Lerp(lanes.Splat(colours.deep[k]), lanes.Splat(colours.shallow[k]), left)
			row.Put(i, lanes.Lerp(lanes.Lerp(plain, poured, dyed).Mul(lit), lanes.Splat(colours.foam[k]), milk))
		}
	}
}

// bendRow shifts the backdrop as a lens does at the water's edge, and ripples it more where the water moves.
//
//go:noinline
func (l *light) bendRow(s *surface, speed lanes.Row, j int, perCell, time float32) {
	density, stride, across, down := s.density.Row(j), s.density.Stride, l.bend[0].Row(j), l.bend[1].Row(j)
	y := lanes.Splat(float32(j) * perCell)
	for i := 0; i < l.depth.W; i += lanes.Width {
		x := lanes.Count(float32(i)).Mul(lanes.Splat(perCell))
		ripple := lanes.AtMost(speed.At(i).Mul(lanes.Splat(0.02)), lanes.Splat(0.04)).Add(lanes.Splat(0.015))
		first := wave(y.Mul(lanes.Splat(6.1)).Add(x.Mul(lanes.Splat(1.7))).Add(lanes.Splat(0.43 * time)))
		second := wave(x.Mul(lanes.Splat(4.7)).Sub(y.Mul(lanes.Splat(2.3))).Sub(lanes.Splat(0.31 * time)))
		lens := lanes.Positive(lanes.Splat(0.9).Sub(density.At(i))).Mul(lanes.Splat(0.6))
		slopeX, slopeY := density.At(i+1).Sub(density.At(i-1)), density.At(i+stride).Sub(density.At(i-stride))
		across.Put(i, first.Mul(ripple).Add(slopeX.Mul(lens)).Add(lanes.Splat(0.14)))
		down.Put(i, second.Mul(ripple).Add(slopeY.Mul(lens)).Add(l.depth.Row(j).At(i).Mul(lanes.Splat(-1.1))))
	}
}

// rippleRow sums two waves that run across the sun's slant, so that their zeros are thin rays which sway and cross.
//
//go:noinline
func (l *light) rippleRow(j int, perCell, time float32) {
	out, depth, y := l.ripple.Row(j), l.depth.Row(j), lanes.Splat(float32(j)*perCell)
	for i := 0; i < l.depth.W; i += lanes.Width {
		x := lanes.Count(float32(i)).Mul(lanes.Splat(perCell))
		sway := wave(x.Mul(lanes.Splat(2.3)).Add(lanes.Splat(0.17 * time))).Mul(lanes.Splat(0.3))
		a := wave(x.Sub(y.Mul(lanes.Splat(0.36))).Mul(lanes.Splat(4.3)).Add(sway).Add(lanes.Splat(0.21 * time)))
		b := wave(x.Sub(y.Mul(lanes.Splat(0.24))).Mul(lanes.Splat(6.9)).Sub(sway).Sub(lanes.Splat(0.16 * time)))
		// The sum is lifted off 0 with depth, so that the rays thin out and end.
		out.Put(i, a.Add(b).Add(depth.At(i).Mul(lanes.Splat(3))))
	}
}

var eachOrTwice = [...]lanes.Vec{lanes.Pattern(0, 1, 2, 3), lanes.Pattern(0, 0, 1, 1)}

// shadeWater paints the inside of the water: its colour, with rays and the backdrop's joints seen through it.
// With a halving of 1, the fields have one value for two pixels.
//
//go:noinline
func shadeWater(out lanes.Row, fields *[6]lanes.Row, dither lanes.Row, t *tiling, halving, y, from, to int) {
	red, green, blue, bendX, bendY, ripple := fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]
	edge, sharpness, one := lanes.Splat(t.edge), lanes.Splat(t.sharpness*t.contrast*0.55), lanes.Splat(1)
	across, step := lanes.Count(float32(from)).Mul(lanes.Splat(t.perPixel)).Add(lanes.Splat(t.x)), lanes.Splat(lanes.Width*t.perPixel)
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
	colour             paint.Color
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
		red := lanes.Lerp(paint.Channel(old, 0), lanes.Lerp(paint.Channel(water, 0), lanes.Splat(r.colour[0]), gleam), share)
		green := lanes.Lerp(paint.Channel(old, 8), lanes.Lerp(paint.Channel(water, 8), lanes.Splat(r.colour[1]), gleam), share)
		blue := lanes.Lerp(paint.Channel(old, 16), lanes.Lerp(paint.Channel(water, 16), lanes.Splat(r.colour[2]), gleam), share)
		colour := paint.Level(red).And(lanes.SplatInt(255)).Or(paint.Level(green).ShiftAllLeft(8)).Or(paint.Level(blue).ShiftAllLeft(16))
		pixels.Put(x, lanes.FromBits(colour.Or(paint.Level(alpha).ShiftAllLeft(24))))
	}
}
