package terrainpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// layer is a value per cell that the picture needs per pixel.
type layer struct {
	*grid.Field
	stretch paint.Stretch
	// shown is the field as the stretch sees it.
	shown grid.Field
}

// frame is the picture that layers are stretched to.
type frame struct {
	paint.Viewport
	// tiled is true if each pixel is one cell, to be drawn as a hexagon or a square later.
	tiled bool
	// plain is true if each cell is to show its own colour, with no ripples or foam. The frame is then tiled.
	plain bool
}

// coarser returns the frame in which a pixel stands for a block of this one's.
func (f frame) coarser(columns, rows int) frame {
	f.W, f.Left, f.Across = (f.W+columns-1)/columns, f.Left/float64(columns), f.Across/float64(columns)
	f.H, f.Top, f.Down = (f.H+rows-1)/rows, f.Top/float64(rows), f.Down/float64(rows)
	return f
}

// begin readies the layer for [layer.pixels].
func (l *layer) begin(f frame, filter paint.Filter) {
	l.shown = *l.Field
	if f.tiled {
		l.shown.X, l.shown.Y, l.shown.Pitch, l.shown.OddShift, filter = 0.5, 0.5, 1, 0, paint.Sharp
	}
	l.stretch.Show(&l.shown, filter, f.Viewport)
}

// pixels returns the layer's values along a row of the picture.
func (l *layer) pixels(y int) lanes.Row { return l.stretch.Row(y) }

// span returns the layer's values along a span, from its first pixel on.
func (l *layer) span(y int, s span) lanes.Row { return l.stretch.Span(y, s.from, s.to).Shift(s.from) }

// allocate gives each layer a field like the given one.
func allocate(like *grid.Field, layers ...*layer) {
	for _, l := range layers {
		l.Field = like.Like()
	}
}

// blur sets out to a blend of samples that lie reach cells apart, at most [lanes.Width].
// Passes of growing reach make a wide, smooth blur cheaply.
func blur(out, in *grid.Field, reach int) {
	for j := range in.H {
		row := in.Row(j)
		row.Put(-lanes.Width, lanes.Splat(row.Get(0)))
		row.Put(in.W, lanes.Splat(row.Get(in.W-1)))
	}
	for j := range in.H {
		blurRow(out.Row(j), in.Row(max(j-reach, 0)), in.Row(j), in.Row(min(j+reach, in.H-1)), reach, in.W)
	}
}

// blurRow takes the mean of 3 × 3 samples.
//
//go:noinline
func blurRow(out, above, row, below lanes.Row, reach, n int) {
	ninth := lanes.Splat(1.0 / 9)
	for i := 0; i < n; i += lanes.Width {
		left := above.At(i - reach).Add(row.At(i - reach)).Add(below.At(i - reach))
		right := above.At(i + reach).Add(row.At(i + reach)).Add(below.At(i + reach))
		out.Put(i, above.At(i).Add(row.At(i)).Add(below.At(i)).Add(left).Add(right).Mul(ninth))
	}
}

// update copies n floats, and reports whether that changed any.
//
//go:noinline
func update(out, in lanes.Row, n int) bool {
	whole, one := n&^(lanes.Width-1), lanes.Splat(1)
	changes := one.Masked(in.At(whole).NotEqual(out.At(whole)).And(lanes.First(n - whole)))
	out.Put(whole, in.At(whole))
	for i := 0; i < whole; i += lanes.Width {
		changes = changes.Add(one.Masked(in.At(i).NotEqual(out.At(i))))
		out.Put(i, in.At(i))
	}
	return lanes.Sum(changes) > 0
}

// updateRounded copies n floats, rounded to so many steps a unit, and marks those that this changes with 1.
//
//go:noinline
func updateRounded(out, marks, in lanes.Row, steps float32, n int) {
	perUnit, step, half, one := lanes.Splat(steps), lanes.Splat(1/steps), lanes.Splat(0.5), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		rounded := in.At(i).Mul(perUnit).Add(half).Floor().Mul(step).Masked(lanes.First(n - i))
		marks.Put(i, one.IfElse(rounded.NotEqual(out.At(i)), marks.At(i)))
		out.Put(i, rounded)
	}
}

// soften squeezes any number into (−1, 1), and leaves a small one as it is.
func soften(x lanes.Vec) lanes.Vec { return x.Div(x.Abs().Add(lanes.Splat(1))) }
