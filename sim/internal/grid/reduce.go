package grid

import (
	"math"

	"eddy/sim/internal/lanes"
)

// Sum adds all samples. Short runs are summed in float32 and their totals in float64.
func (f *Field) Sum() float64 {
	const run = 256
	total := 0.0
	for j := range f.H {
		for i := 0; i < f.W; i += run {
			total += lanes.Sum(sumRow(f.Row(j).Shift(i), min(run, f.W-i)))
		}
	}
	return total
}

//go:noinline
func sumRow(row lanes.Row, n int) lanes.Vec {
	whole := n &^ (lanes.Width - 1)
	sum := row.At(whole).Masked(lanes.First(n - whole))
	for i := 0; i < whole; i += lanes.Width {
		sum = sum.Add(row.At(i))
	}
	return sum
}

// Range returns the least and the greatest sample.
func (f *Field) Range() (least, greatest float32) {
	low, high := lanes.Splat(math.MaxFloat32), lanes.Splat(-math.MaxFloat32)
	for j := range f.H {
		low, high = rangeRow(f.Row(j), f.W, low, high)
	}
	return -lanes.Largest(low.Neg()), lanes.Largest(high)
}

// Peak returns the greatest size of a sample.
func (f *Field) Peak() float32 {
	least, greatest := f.Range()
	return max(-least, greatest)
}

//go:noinline
func rangeRow(row lanes.Row, n int, low, high lanes.Vec) (lanes.Vec, lanes.Vec) {
	whole := n &^ (lanes.Width - 1)
	for i := 0; i < whole; i += lanes.Width {
		value := row.At(i)
		low, high = lanes.Min(value, low), lanes.Max(value, high)
	}
	rest := row.At(whole).IfElse(lanes.First(n-whole), lanes.Splat(row.Get(0)))
	return lanes.Min(rest, low), lanes.Max(rest, high)
}

// FirstOutside returns the index of the first value that is NaN or outside [least, most], or -1.
func FirstOutside(values []float32, least, most float32) int {
	const run = 1024
	start := 0
	for start+run <= len(values) && allInside(lanes.RowAt(values, start), run, least, most) {
		start += run
	}
	for i := start; i < len(values); i++ {
		if !(values[i] >= least && values[i] <= most) {
			return i
		}
	}
	return -1
}

//go:noinline
func allInside(row lanes.Row, n int, least, most float32) bool {
	low, high, inside := lanes.Splat(least), lanes.Splat(most), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		value := row.At(i)
		inside = inside.Masked(value.GreaterEqual(low).And(value.LessEqual(high)))
	}
	return lanes.Sum(inside) == lanes.Width
}
