package tankpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// veil is the water that would lie between the eye and a body, which shows its waterline.
type veil struct {
	// density is the water's, carried across each solid from its left to its right.
	density   *grid.Field
	stretch   paint.Stretch
	distances []float32
}

func (v *veil) update(density, open *grid.Field, view paint.Viewport) {
	if v.density == nil {
		v.density = density.Like()
	}
	copy(v.density.Data, density.Data)
	for j := range open.H {
		bridgeSolids(v.density.Line(j), open.Row(j))
	}
	v.stretch.Show(v.density, paint.Smooth, view)
	v.distances = paint.Grow(v.distances, view.W+2*lanes.Width)
}

// bridgeSolids interpolates across each run of cells that are mostly solid.
func bridgeSolids(row []float32, open lanes.Row) {
	const least = 0.6
	for i := 0; i < len(row); i++ {
		if !lanes.Any(open.At(i).Less(lanes.Splat(least))) {
			i += lanes.Width - 1
			continue
		}
		first := i
		for i < len(row) && open.Get(i) < least {
			i++
		}
		left, right := row[max(first-1, 0)], row[min(i, len(row)-1)]
		if first == 0 {
			left = right
		} else if i == len(row) {
			right = left
		}
		for k := first; k < i; k++ {
			row[k] = left + (right-left)*float32(k-first+1)/float32(i-first+1)
		}
	}
}

// submerge lays the water's colour over the wet part of the outline that was last painted.
func (p *Painter) submerge(canvas *paint.Canvas) {
	o, cellsPerPixel := &p.outline, float64(p.config.Width)/canvas.Across
	var color paint.Color
	for k := range color {
		x, y := (o.Least.X+o.Most.X)/2-canvas.Left, o.Most.Y-canvas.Top
		color[k] = p.light.color[k].Sample(float32(x*cellsPerPixel), float32(y*cellsPerPixel))
	}
	margin := outlineMargin / cellsPerPixel
	box, distances := o.Bounds(margin+1, canvas.W, canvas.H), lanes.RowAt(p.veil.distances, 0)
	for y := box.Top; y < box.Bottom; y++ {
		o.Distances(distances, float64(box.Left)+0.5, float64(y)+0.5, margin+2, box.Right-box.Left)
		density := p.veil.stretch.Span(y, box.Left, box.Right).Shift(box.Left)
		tint(canvas.Row(y).Shift(box.Left), density, distances, &color, float32(margin), box.Right-box.Left)
	}
}

//go:noinline
func tint(pixels, density, distances lanes.Row, color *paint.Color, margin float32, n int) {
	one, edge := lanes.Splat(1), lanes.Splat(margin+0.5)
	for x := 0; x < n; x += lanes.Width {
		wet := lanes.Within(density.At(x).Sub(lanes.Splat(level-0.12)).Mul(lanes.Splat(4)), one)
		alpha := lanes.Within(edge.Sub(distances.At(x)), one).Mul(wet).Mul(lanes.Splat(0.3)).Masked(lanes.First(n - x))
		if lanes.Any(alpha.Greater(lanes.Splat(0))) {
			pixels.Put(x, paint.Over(pixels.At(x), color, alpha))
		}
	}
}
