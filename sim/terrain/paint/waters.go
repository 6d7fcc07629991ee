package terrainpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// waters is what the picture shows of the liquid, cell by cell. It is worked out for each frame.
type waters struct {
	// excess and surface are the painter's spare fields, as [waters.findShore] leaves them.
	excess, surface *grid.Field
	shore           layer
	// driftX and driftY are how far the flow carries the ripples.
	driftX, driftY layer
	// tone rises from 0 to 1 with depth, or for lava with heat. Sheen is light on the surface.
	tone, sheen layer
	// foam is the share of white water, or lava's glow. Mud is the sediment's share of the colour.
	foam, mud layer

	// reach is where the liquid, or its glow, may show.
	reach spans
	// Water is shaded in blocks of 1 << blockShift pixels a side. These hold the row of blocks that was shaded last.
	blockShift, shadedRow int
	shading               shading
	blockFoam             lanes.Row
	blockDrift            [2]lanes.Row
	white                 lanes.Row
	scratch               paint.Rows
}

func (w *waters) allocate(spare *[2]*grid.Field) {
	w.excess, w.surface = spare[0], spare[1]
	allocate(spare[0], &w.shore, &w.driftX, &w.driftY, &w.tone, &w.sheen, &w.foam, &w.mud)
}

// typical returns Σx² / Σ|x|. Of depths, it is the one at which the average drop finds itself.
func typical(f *grid.Field) float64 {
	squares, sizes := 0.0, 1e-30
	for j := range f.H {
		rowSquares, rowSizes := sumSquares(f.Row(j), f.W)
		squares, sizes = squares+lanes.Sum(rowSquares), sizes+lanes.Sum(rowSizes)
	}
	return squares / sizes
}

//go:noinline
func sumSquares(row lanes.Row, n int) (squares, sizes lanes.Vec) {
	whole, tiny := n&^(lanes.Width-1), lanes.Splat(1e-12)
	sizes = row.At(whole).Abs().Masked(lanes.First(n - whole))
	squares = sizes.Mul(sizes)
	for i := 0; i < whole; i += lanes.Width {
		size := lanes.AtLeast(row.At(i).Abs(), tiny)
		squares, sizes = squares.Add(size.Mul(size)), sizes.Add(size)
	}
	return squares, sizes
}

// halfTone is the depth, as a share of the legend's end, at which the square of the tone is ½.
const halfTone = 0.5

// toneRow sets the tone to √(d / (d + half)): quick at first, so that a shallow stream shows, and never
// quite 1. Water not much deeper than a sheet of rain counts for less. Mud goes by sediment per depth.
//
//go:noinline
func toneRow(tone, mud, excess, sediment lanes.Row, shallow, deep, sheet float32, n int) {
	half, faint, least := lanes.Splat(halfTone*deep), lanes.Splat(5*sheet+deep/500), lanes.Splat(deep/100)
	for i := 0; i < n; i += lanes.Width {
		depth, load := lanes.Positive(excess.At(i)), sediment.At(i).Mul(lanes.Splat(22))
		shown := lanes.Positive(depth.Sub(lanes.Splat(shallow))).Mul(depth.Div(depth.Add(faint)))
		tone.Put(i, shown.Div(shown.Add(half)).Sqrt())
		mud.Put(i, load.Div(load.Add(depth).Add(least)))
	}
}

// sheenRow brightens a surface that tilts toward the sun, and darkens one in shadow. It leaves in
// rise how fast the water is being piled up: where it runs into shallower water, as a breaking wave
// does, or up a rise of the surface, as in a jump.
//
//go:noinline
func sheenRow(sheen, rise, surface, excess, tone, sun, u, v lanes.Row, gain float32, stride, n int) {
	perTilt, limit := lanes.Splat(gain), lanes.Splat(dry/2)
	for i := 0; i < n; i += lanes.Width {
		here := surface.At(i)
		dx := step(surface.At(i-1), here, limit).Add(step(here, surface.At(i+1), limit))
		dy := step(surface.At(i-stride), here, limit).Add(step(here, surface.At(i+stride), limit))
		shadow := sun.At(i).Sub(lanes.Splat(1)).Mul(lanes.Splat(0.4))
		// A thin stream tilts with its bed, and that is no wave.
		wavy := lanes.AtMost(tone.At(i).Mul(lanes.Splat(1.6)), lanes.Splat(1))
		sheen.Put(i, soften(dx.Add(dy).Mul(perTilt)).Mul(wavy).Add(shadow))
		jump := lanes.Positive(dx.Mul(u.At(i)).Add(dy.Mul(v.At(i))))
		shoalX := lanes.Positive(excess.At(i - 1)).Sub(lanes.Positive(excess.At(i + 1)))
		shoalY := lanes.Positive(excess.At(i - stride)).Sub(lanes.Positive(excess.At(i + stride)))
		rise.Put(i, lanes.AtLeast(jump, shoalX.Mul(u.At(i)).Add(shoalY.Mul(v.At(i)))))
	}
}

// step returns the rise from one surface to the next, or 0 if either is dry.
func step(from, to, limit lanes.Vec) lanes.Vec {
	rise := to.Sub(from)
	return rise.Masked(rise.Abs().Less(limit))
}

// foamRow whitens water that is fast, or is piled up fast, beside the speed of its
// waves. Sheets that are too thin to splash stay clear.
//
//go:noinline
func foamRow(foam, depth, tone, u, v lanes.Row, g, deep, strength float32, n int) {
	gravity, least, one := lanes.Splat(g), lanes.Splat(deep/20), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		d := depth.At(i).Add(least)
		perWave := one.Div(gravity.Mul(d).Sqrt())
		froude := u.At(i).Mul(u.At(i)).Add(v.At(i).Mul(v.At(i))).Sqrt().Mul(perWave)
		breaking := foam.At(i).Mul(perWave).Div(d)
		rapids := lanes.Within(froude.Sub(lanes.Splat(0.45)), lanes.Splat(1.5))
		white := rapids.Mul(lanes.Splat(0.2)).Add(breaking.Mul(lanes.Splat(6)))
		foam.Put(i, soften(white).Mul(lanes.AtMost(tone.At(i).Mul(lanes.Splat(4.2)), one)).Mul(lanes.Splat(strength)))
	}
}

// driftRow turns a velocity into the texels that it carries the ripples in one cycle. Fast water
// carries them less than its whole way, or it would tear them apart.
//
//go:noinline
func driftRow(driftX, driftY, u, v lanes.Row, texelsPerSpeed float32, n int) {
	scale, one := lanes.Splat(texelsPerSpeed), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		x, y := u.At(i).Mul(scale), v.At(i).Mul(scale)
		slow := one.Add(x.Mul(x).Add(y.Mul(y)).Sqrt().Mul(lanes.Splat(1.0 / mostDrift)))
		driftX.Put(i, x.Div(slow))
		driftY.Put(i, y.Div(slow))
	}
}

// findRills returns the excess of the water that shows as such: what is well over a depth, or has gathered
// from the ground around. The rest is wet ground. The result is the mud layer.
func (w *waters) findRills(depth *grid.Field, soaked float32) *grid.Field {
	copy(w.foam.Data, depth.Data)
	blur(w.mud.Field, w.foam.Field, 2)
	for j := range depth.H {
		rillRow(w.mud.Row(j), depth.Row(j), w.excess.Row(j), soaked, depth.W)
	}
	return w.mud.Field
}

// rillRow replaces the mean depth around each cell by the part of its excess that shows.
//
//go:noinline
func rillRow(mean, depth, excess lanes.Row, soaked float32, n int) {
	perDepth := lanes.Splat(0.4 / soaked)
	for i := 0; i < n; i += lanes.Width {
		gathered := lanes.Positive(depth.At(i).Sub(mean.At(i))).Mul(lanes.Splat(4))
		mean.Put(i, excess.At(i).Mul(lanes.Smoothstep(depth.At(i).Add(gathered).Mul(perDepth).Sub(lanes.Splat(0.4)))))
	}
}
