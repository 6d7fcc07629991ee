// Package heightmap resamples and scales grids of heights, in which NaN is no data.
package heightmap

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Tallest bounds a height, in metres. Anything beyond it is some program's mark for no data.
const Tallest = 1e6

var noData = float32(math.NaN())

// axis lays one number of cells over another. A new cell is the mean over a box of its own size, or of
// an old cell's size if that is larger: so shrinking averages by area, and enlarging interpolates.
type axis struct{ from, to int }

func (a axis) box() float64 { return math.Max(float64(a.from)/float64(a.to), 1) }

// start returns where new cell i's box begins, in old cells.
func (a axis) start(i int) float64 {
	return (float64(i)+0.5)*float64(a.from)/float64(a.to) - a.box()/2
}

// share returns how much of an old cell lies in new cell i's box.
func (a axis) share(i, old int) float32 {
	start := a.start(i) - float64(old)
	return float32(math.Max(math.Min(start+a.box(), 1)-math.Max(start, 0), 0))
}

// Resampler takes a grid row by row, so that a large one is never held whole. It leaves out cells
// with no data; a new cell has none only if all under it have none.
type Resampler struct {
	down axis
	// Tap t of new column i reads old column columns[k] with shares[k], where k = t·stride + i.
	columns, shares []float32
	stride          int
	// rowSum and rowWeight hold the latest row, once it is resampled across.
	rowSum, rowWeight []float32
	sum, weight       *grid.Field
	// rows counts the rows taken, and first is the first new row that later ones can reach.
	rows, first int
}

// NewResampler starts on a grid of one shape, to give one of another.
func NewResampler(from, to grid.Shape) *Resampler {
	across, stride := axis{from.W, to.W}, lanes.RoundUp(to.W)
	taps := int(math.Ceil(across.box())) + min(from.W%to.W, 1)
	r := &Resampler{down: axis{from.H, to.H}, stride: stride, sum: to.Cells(), weight: to.Cells()}
	r.columns, r.shares = make([]float32, taps*stride), make([]float32, taps*stride)
	r.rowSum, r.rowWeight = make([]float32, stride), make([]float32, stride)
	for k := range r.columns {
		i := k % stride
		if old := int(math.Floor(across.start(i))) + k/stride; old >= 0 && old < from.W {
			r.columns[k], r.shares[k] = float32(old), across.share(i, old)
		}
	}
	return r
}

// Add takes the next row.
func (r *Resampler) Add(row []float32) {
	clear(r.rowSum)
	clear(r.rowWeight)
	sum, weight := lanes.RowAt(r.rowSum, 0), lanes.RowAt(r.rowWeight, 0)
	for k := 0; k < len(r.columns); k += r.stride {
		addTap(sum, weight, lanes.RowAt(row, 0), lanes.RowAt(r.columns, k), lanes.RowAt(r.shares, k), r.stride)
	}
	for j := r.first; j < r.down.to && r.down.start(j) < float64(r.rows+1); j++ {
		if share := r.down.share(j, r.rows); share > 0 {
			lanes.Mix(r.sum.Row(j), r.sum.Row(j), sum, 1, share, r.stride)
			lanes.Mix(r.weight.Row(j), r.weight.Row(j), weight, 1, share, r.stride)
		} else if j == r.first {
			r.first++
		}
	}
	r.rows++
}

// Finish returns the new grid.
func (r *Resampler) Finish() *grid.Field {
	for j := range r.sum.H {
		divide(r.sum.Row(j), r.weight.Row(j), r.stride)
	}
	return r.sum
}

// Resample returns a dense grid at another size.
func Resample(data []float32, from, to grid.Shape) *grid.Field {
	r := NewResampler(from, to)
	for j := range from.H {
		r.Add(data[j*from.W:])
	}
	return r.Finish()
}

// sum += share · old[column] and weight += share, where old[column] has data.
//
//go:noinline
func addTap(sum, weight, old, columns, shares lanes.Row, n int) {
	limit := lanes.Splat(Tallest)
	for i := 0; i < n; i += lanes.Width {
		value, share := lanes.Gather(old, lanes.Nearest(columns.At(i))), shares.At(i)
		known := value.Abs().LessEqual(limit)
		sum.Put(i, sum.At(i).Add(value.Mul(share).Masked(known)))
		weight.Put(i, weight.At(i).Add(share.Masked(known)))
	}
}

// sum /= weight, or no data where the weight is mere rounding.
//
//go:noinline
func divide(sum, weight lanes.Row, n int) {
	least, none := lanes.Splat(1e-4), lanes.Splat(noData)
	for i := 0; i < n; i += lanes.Width {
		w := weight.At(i)
		sum.Put(i, sum.At(i).Div(w).IfElse(w.Greater(least), none))
	}
}

// Rescale computes row = (row − from) · scale + to
//
//go:noinline
func Rescale(row lanes.Row, n int, from, scale, to float32) {
	before, factor, after := lanes.Splat(from), lanes.Splat(scale), lanes.Splat(to)
	for i := 0; i < n; i += lanes.Width {
		row.Put(i, row.At(i).Sub(before).Mul(factor).Add(after))
	}
}
