package tankpaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/tank"
)

// light is the water's colour and refraction in each cell. Sunlight comes down from the upper left, a row at a time.
type light struct {
	// depth is the water that the light has crossed, and shaft how far the surface has focused it or a solid has shaded it.
	depth, shaft *grid.Field
	color        [3]*grid.Field
	// bend is how far the backdrop is seen shifted along x and y, in tiles.
	bend [2]*grid.Field
	// ripple passes through 0 along the thin rays that ripples focus.
	ripple *grid.Field
}

func newLight(cells grid.Shape) light {
	return light{
		depth: cells.Cells(), shaft: cells.Cells(), ripple: cells.Cells(),
		color: [3]*grid.Field{cells.Cells(), cells.Cells(), cells.Cells()}, bend: [2]*grid.Field{cells.Cells(), cells.Cells()},
	}
}

func (l *light) update(model *tank.Model, s *surface, colors *palette) {
	_, _, open := model.Survey()
	w, h, stride := open.W, open.H, open.Stride
	// Lengths go by the tank's size, so that a coarse grid is lit as a fine one is.
	size := float32(min(w, h))
	phase := float32(math.Mod(model.SecondsAwake(), 1000))
	for j := range h {
		for _, above := range [...]lanes.Row{l.depth.Row(j - 1), l.shaft.Row(j - 1)} {
			above.Set(-1, above.Get(0))
			above.Set(w, above.Get(w-1))
		}
		descend(l.depth.Row(j), l.shaft.Row(j), s.density.Row(j), open.Row(j), stride, w, 1/size, phase)
	}
	tinted := model.Swarm().Tinted
	for channel, out := range l.color {
		if tinted {
			s.mean(out, model.Tint(channel))
		} else {
			clear(out.Data)
		}
	}
	speed := model.Field("speed")
	for j := range h {
		l.shadeRow(s, colors, j)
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
		seed := wave(x.Mul(lanes.Splat(5.3)).Add(lanes.Splat(0.11 * time)))
		seed = seed.Mul(wave(x.Mul(lanes.Splat(1.9)).Sub(lanes.Splat(0.07 * time))))
		// A surface that slopes toward the sun lets more in.
		seed = seed.Add(density.At(i + 1).Sub(density.At(i - 1)).Mul(lanes.Splat(2)))
		carried := lanes.Lerp(shaft.At(i-stride), shaft.At(i-stride-1), slant)
		carried = lanes.Lerp(carried, seed, lanes.Within(air.Add(air), one))
		shaft.Put(i, lanes.Lerp(carried, lanes.Splat(-1.6), solid.Mul(lanes.Splat(0.3))))
	}
}

// shadeRow turns the tint in color into what the eye sees: paler at the top, darker and purer below, milky with foam.
//
//go:noinline
func (l *light) shadeRow(s *surface, colors *palette, j int) {
	one, depth, shaft, foam := lanes.Splat(1), l.depth.Row(j), l.shaft.Row(j), s.foam.Row(j)
	rows := [3]lanes.Row{l.color[0].Row(j), l.color[1].Row(j), l.color[2].Row(j)}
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
			plain := lanes.Lerp(lanes.Splat(colors.deep[k]), lanes.Splat(colors.shallow[k]), left)
			row.Put(i, lanes.Lerp(lanes.Lerp(plain, poured, dyed).Mul(lit), lanes.Splat(colors.foam[k]), milk))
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
