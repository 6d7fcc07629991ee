package terrainpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// The sun stands in the upper left. These are the parts of the way to it.
const (
	sunAcross = 0.56
	sunUp     = 0.61
	// shadowFall is how fast a shadow's edge sinks. The sun casts them from lower than it lights the
	// slopes, so that there are long shadows and yet bright plains.
	shadowFall = 0.56
	// sky is the share of a plain's light that does not come from the sun.
	sky = 0.34
)

// relief is the lit ground, cell by cell. It is worked out again only when the ground has changed.
type relief struct {
	terrainStats
	// original is the ground as it was generated, or nil. Its statistics serve for as long as they can.
	original      *grid.Field
	originalStats terrainStats
	// ground is the ground as last seen.
	ground *grid.Field
	// height is above the base, exaggerated, in cells. Sun is 0 in a cast shadow and 1 outside.
	height, sun *grid.Field
	// column and row place a cell in the palette, by height and by slope. Light is 1 on a sunny plain.
	column, row, light layer
	// stale is 1 in the cells whose layers have changed since they were painted.
	stale *grid.Field
	// reshaded is true if there may be any.
	reshaded bool
}

func (r *relief) remember(generated *grid.Field, config *spec.Config) {
	r.original, r.originalStats = generated.Like(), terrainStatsOf(generated, config)
	copy(r.original.Data, generated.Data)
}

// refresh follows the ground. It uses the two spare fields.
func (r *relief) refresh(ground *grid.Field, config *spec.Config, spare *[2]*grid.Field) {
	changed := r.ground == nil
	if changed {
		r.ground, r.height, r.sun, r.stale = ground.Like(), ground.Like(), ground.Like(), ground.Like()
		allocate(ground, &r.column, &r.row, &r.light)
	}
	for j := range ground.H {
		changed = update(r.ground.Row(j), ground.Row(j), ground.W) || changed
	}
	if !changed {
		return
	}
	r.terrainStats = terrainStatsOf(ground, config)
	if r.originalStats.suits(&r.terrainStats) {
		r.terrainStats = r.originalStats
	}
	perMetre := r.exaggeration / float32(config.CellSize)
	for j := range ground.H {
		paint.Rescale(r.height.Row(j), ground.Row(j), r.base, perMetre, ground.W)
	}
	r.castShadows(spare[0])
	blur(spare[0], r.height, 2)
	blur(spare[1], spare[0], 4)
	r.shade(spare[1], spare[0], (r.summit-r.foot)/(r.span*perMetre))
}

// castShadows sweeps away from the sun, carrying the height below which it is hidden.
func (r *relief) castShadows(horizon *grid.Field) {
	h := r.height
	clear(horizon.Data[:horizon.Index(0, 0)])
	for j := range h.H {
		above := horizon.Row(j - 1)
		above.Put(-lanes.Width, lanes.Splat(0))
		shadowRow(r.sun.Row(j), horizon.Row(j), above, h.Row(j), h.W)
	}
}

// shadowRow takes the horizon from the cell toward the sun, and a little from those beside it, which
// softens a shadow as it lengthens. Shadows fall on the sea, and not on its bed.
//
//go:noinline
func shadowRow(sun, horizon, above, height lanes.Row, n int) {
	fall, side, one := lanes.Splat(shadowFall*1.414), lanes.Splat(0.06), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		toward, z := above.At(i-1), lanes.Positive(height.At(i))
		edge := toward.Add(above.At(i - 2).Add(above.At(i)).Sub(toward.Add(toward)).Mul(side)).Sub(fall)
		sun.Put(i, one.Sub(lanes.Within(edge.Sub(z).Mul(lanes.Splat(1.3)), one)))
		horizon.Put(i, lanes.AtLeast(edge, z))
	}
}

// shade fills the layers, given the mean height around each cell.
func (r *relief) shade(around, scratch *grid.Field, perHeight float32) {
	h := r.height
	continueSlopes(h)
	r.reshaded = true
	column, row, light := scratch.Row(0), scratch.Row(1), scratch.Row(2)
	for j := range h.H {
		paint.Rescale(column, h.Row(j), -r.foot/perHeight, perHeight, h.W)
		if r.original != nil {
			bareRow(column, r.ground.Row(j), r.original.Row(j), r.span, h.W)
		}
		shadeRow(row, light, h.Row(j), around.Row(j), r.sun.Row(j), h.Stride, 0.5/h.Pitch, h.W)
		// Rounding that cannot be seen keeps ground that erodes slowly from being painted in every frame.
		updateRounded(r.column.Row(j), r.stale.Row(j), column, 256, h.W)
		updateRounded(r.row.Row(j), r.stale.Row(j), row, 64, h.W)
		updateRounded(r.light.Row(j), r.stale.Row(j), light, 64, h.W)
	}
}

// bareRow turns low ground that has been laid on the original to sand, so that a delta or a dyke stands out.
//
//go:noinline
func bareRow(column, ground, original lanes.Row, span float32, n int) {
	perLayer, one := lanes.Splat(120/span), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		c := column.At(i)
		fresh := lanes.Within(ground.At(i).Sub(original.At(i)).Mul(perLayer), one)
		low := lanes.Within(lanes.Splat(0.55).Sub(c).Mul(lanes.Splat(6)), one)
		column.Put(i, lanes.Lerp(c, lanes.AtMost(c, lanes.Splat(shoreColumn+0.008)), fresh.Mul(low)))
	}
}

// continueSlopes fills the ghosts so that the outermost cells keep their slopes.
func continueSlopes(f *grid.Field) {
	for j := range f.H {
		row := f.Row(j)
		row.Set(-1, 2*row.Get(0)-row.Get(1))
		row.Set(f.W, 2*row.Get(f.W-1)-row.Get(f.W-2))
	}
	for i := range f.W {
		f.Set(i, -1, 2*f.At(i, 0)-f.At(i, 1))
		f.Set(i, f.H, 2*f.At(i, f.H-1)-f.At(i, f.H-2))
	}
}

// shadeRow lights the ground with the sun, by Lambert's law, and with the sky, of which a hollow sees less:
//
//	light = sky · (1 + ridge) + (1 − sky) · sun · (normal · toSun) / sunUp
//
// Slopes, and ridges among them, go further down the palette's rows, to forest and then to rock.
//
//go:noinline
func shadeRow(row, light, height, around, sun lanes.Row, stride int, perRows float32, n int) {
	half, down, one := lanes.Splat(0.5), lanes.Splat(perRows), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		dx, dy := height.At(i+1).Sub(height.At(i-1)).Mul(half), height.At(i+stride).Sub(height.At(i-stride)).Mul(down)
		square := dx.Mul(dx).Add(dy.Mul(dy))
		facing := lanes.Positive(dx.Add(dy).Mul(lanes.Splat(sunAcross / sunUp)).Add(one)).Div(square.Add(one).Sqrt())
		ridge := soften(height.At(i).Sub(around.At(i)).Mul(half))
		light.Put(i, facing.Mul(sun.At(i)).Mul(lanes.Splat(1-sky)).Add(ridge.Add(one).Mul(lanes.Splat(sky))))
		// A crest is level, and yet belongs to the slopes that meet there.
		beside := height.At(i - 1).Add(height.At(i + 1)).Add(height.At(i - stride)).Add(height.At(i + stride))
		crest := lanes.Within(height.At(i).Mul(lanes.Splat(4)).Sub(beside), lanes.Splat(0.6))
		row.Put(i, soften(square.Add(crest.Mul(crest)).Sqrt()).Mul(ridge.Mul(half).Add(lanes.Splat(0.86))).Add(lanes.Splat(0.08)))
	}
}
