// Package transfer moves values between particles and a grid, with bilinear weights. Lengths are in cells.
package transfer

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Batch is how many particles a [Stencil] holds. A batch and its results stay in the fastest cache.
const Batch = 256

// Stencil says, for each particle of a batch, which four samples lie around it and how it lies between them.
type Stencil struct {
	// corner is the index of the upper left sample, counted from sample (−1, −1), as an integer's bits.
	corner, alongX, alongY [Batch]float32
	n, stride              int
}

// Locate finds n particles among the samples of f. One that is outside takes the nearest ghost samples.
//
//go:noinline
func (s *Stencil) Locate(f *grid.Field, x, y lanes.Row, n int) {
	s.n, s.stride = n, f.Stride
	corner, alongX, alongY := lanes.RowAt(s.corner[:], 0), lanes.RowAt(s.alongX[:], 0), lanes.RowAt(s.alongY[:], 0)
	shiftX, shiftY, stride := lanes.Splat(1-f.X), lanes.Splat(1-f.Y), lanes.SplatInt(int32(f.Stride))
	lastX, lastY := lanes.Splat(float32(f.W)+f.X), lanes.Splat(float32(f.H)+f.Y)
	for i := 0; i < n; i += lanes.Width {
		across, down := lanes.Within(x.At(i).Add(shiftX), lastX), lanes.Within(y.At(i).Add(shiftY), lastY)
		column, row := across.Floor(), down.Floor()
		corner.Put(i, lanes.FromBits(lanes.Nearest(row).Mul(stride).Add(lanes.Nearest(column))))
		alongX.Put(i, across.Sub(column))
		alongY.Put(i, down.Sub(row))
	}
}

// Interpolate writes the value of f at each particle.
func (s *Stencil) Interpolate(out lanes.Row, f *grid.Field) {
	corner, alongX, alongY := lanes.RowAt(s.corner[:], 0), lanes.RowAt(s.alongX[:], 0), lanes.RowAt(s.alongY[:], 0)
	lanes.Blend(out, f.Row(-1).Shift(-1), s.stride, corner, alongX, alongY, s.n)
}

// Sums gathers, for each sample of a field, Σ weight·mass·value and Σ weight·mass over the particles.
// The two are interleaved, so that one vector holds both for two neighbouring samples.
type Sums struct {
	pairs []float32
	// first is the index of sample (−1, −1).
	first int
}

// NewSums returns zeroed sums for fields of the shape of f.
func NewSums(f *grid.Field) Sums { return Sums{make([]float32, 2*len(f.Data)), f.Index(-1, -1)} }

// Scatter adds each particle's value and mass to the four samples around it.
//
//go:noinline
func (s *Stencil) Scatter(sums *Sums, value, mass lanes.Row) {
	corner, alongX, alongY := lanes.RowAt(s.corner[:], 0), lanes.RowAt(s.alongX[:], 0), lanes.RowAt(s.alongY[:], 0)
	origin, below, n := lanes.RowAt(sums.pairs, 2*sums.first), 2*s.stride, s.n
	left, values, one := lanes.Of(1, 1, 0, 0), lanes.Of(1, 0, 1, 0).Greater(lanes.Splat(0)), lanes.Splat(1)
	for i := range n {
		share := left.Sub(lanes.Splat(alongX.Get(i))).Abs().Mul(lanes.Splat(mass.Get(i)))
		both := share.Mul(lanes.Splat(value.Get(i)).IfElse(values, one))
		lower := both.Mul(lanes.Splat(alongY.Get(i)))
		at := origin.Shift(2 * corner.Int(i))
		at.Put(0, at.At(0).Add(both.Sub(lower)))
		at.Put(below, at.At(below).Add(lower))
	}
}

// Take moves the sums into two fields, ghost samples included, and leaves them zero.
func (s *Sums) Take(total, weight *grid.Field) {
	pairs, totals, weights := lanes.RowAt(s.pairs, 0), lanes.RowAt(total.Data, 0), lanes.RowAt(weight.Data, 0)
	lanes.Unzip(totals, weights, pairs, len(total.Data)-lanes.Width)
	clear(s.pairs)
}

// Cells writes the index of the cell that holds each of n particles, counted from cell (0, 0) of f, as an integer's bits.
//
//go:noinline
func Cells(out lanes.Row, f *grid.Field, x, y lanes.Row, n int) {
	lastX, lastY, stride := lanes.Splat(float32(f.W-1)), lanes.Splat(float32(f.H-1)), lanes.SplatInt(int32(f.Stride))
	for i := 0; i < n; i += lanes.Width {
		column, row := lanes.Within(x.At(i).Floor(), lastX), lanes.Within(y.At(i).Floor(), lastY)
		out.Put(i, lanes.FromBits(lanes.Nearest(row).Mul(stride).Add(lanes.Nearest(column))))
	}
}
