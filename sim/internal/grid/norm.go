package grid

import (
	"math"

	"eddy/sim/internal/lanes"
)

// Norm returns the root of the summed squares of the samples.
func (f *Field) Norm() float64 {
	sum := 0.0
	for j := range f.H {
		sum += lanes.Sum(sumSquares(f.Row(j), f.W))
	}
	return math.Sqrt(sum)
}

//go:noinline
func sumSquares(row lanes.Row, n int) lanes.Vec {
	whole := n &^ (lanes.Width - 1)
	sum := row.At(whole).Mul(row.At(whole)).Masked(lanes.First(n - whole))
	for i := 0; i < whole; i += lanes.Width {
		sum = sum.Add(row.At(i).Mul(row.At(i)))
	}
	return sum
}
