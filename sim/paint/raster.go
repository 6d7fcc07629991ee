package paint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Raster is a float for each pixel of a viewport, in padded rows.
type Raster struct {
	Viewport
	floats  []float32
	stretch Stretch
}

// Show makes room for a viewport. The floats are left as they were.
func (r *Raster) Show(view Viewport) {
	r.Viewport = view
	r.floats = Grow(r.floats, (view.H+1)*r.stride())
}

func (r *Raster) stride() int { return lanes.RoundUp(r.W) + lanes.Width }

// Row returns row y. There is one spare row below the last.
func (r *Raster) Row(y int) lanes.Row { return lanes.RowAt(r.floats, y*r.stride()) }

// Table returns the floats for sampling, at the places that [Viewport.Texel] gives.
func (r *Raster) Table() lanes.Table {
	return lanes.Table{Origin: r.Row(0), W: r.W, H: r.H, Stride: r.stride()}
}

// Resample fills the raster with gain · (field − zero).
func (r *Raster) Resample(f *grid.Field, filter Filter, view Viewport, zero, gain float32) {
	r.Show(view)
	r.stretch.Show(f, filter, view)
	for y := range view.H {
		Rescale(r.Row(y), r.stretch.Row(y), zero, gain, view.W)
	}
}

// Rescale sets n floats, rounded up to whole vectors, to gain · (in − zero).
//
//go:noinline
func Rescale(out, in lanes.Row, zero, gain float32, n int) {
	from, factor := lanes.Splat(zero), lanes.Splat(gain)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, in.At(i).Sub(from).Mul(factor))
	}
}

// Texel returns the place of a point in metres among the viewport's pixels, with the first one's centre at 0.
func (v Viewport) Texel(x, y float64) (i, j float64) {
	i, j = v.ToPixels(x, y)
	return i - 0.5, j - 0.5
}

// Coarsened returns the same part of the domain with about so many pixels across the whole of it, if that is fewer.
func (v Viewport) Coarsened(across float64) Viewport {
	share := min(across/v.Across, 1)
	return v.Resized(max(int(float64(v.W)*share+0.5), 2), max(int(float64(v.H)*share+0.5), 2))
}

// Rows is scratch for the rows of a picture.
type Rows struct{ floats []float32 }

// Lend points each row at room for n floats and a vector more.
func (r *Rows) Lend(n int, rows ...*lanes.Row) {
	stride := lanes.RoundUp(n) + lanes.Width
	r.floats = Grow(r.floats, len(rows)*stride)
	for i, row := range rows {
		*row = lanes.RowAt(r.floats, i*stride)
	}
}
