package transfer

import (
	"math"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/random"
)

// Each kernel is checked against the tent function, summed over all samples and particles.
func TestKernelsAgreeWithPlainLoops(t *testing.T) {
	const n = 37
	source, cells := random.Source(1), grid.Shape{W: 7, H: 5}
	var x, y, value, mass, out [n + lanes.Width]float32
	for i := range n {
		x[i], y[i] = float32(7*source.Float()), float32(5*source.Float())
		value[i], mass[i] = float32(source.Float()-0.5), float32(source.Float())
	}
	row := func(values *[n + lanes.Width]float32) lanes.Row { return lanes.RowAt(values[:], 0) }
	for _, f := range []*grid.Field{cells.Cells(), cells.FacesX(), cells.FacesY()} {
		var s Stencil
		sums, total, weight := NewSums(f), f.Like(), f.Like()
		s.Locate(f, row(&x), row(&y), n)
		s.Scatter(&sums, row(&value), row(&mass))
		sums.Take(total, weight)
		s.Interpolate(row(&out), total)

		var interpolated [n]float64
		for j := -1; j <= f.H; j++ {
			for i := -1; i <= f.W; i++ {
				var wantTotal, wantWeight float64
				for p := range n {
					tent := max(1-math.Abs(float64(x[p]-f.X)-float64(i)), 0) * max(1-math.Abs(float64(y[p]-f.Y)-float64(j)), 0)
					wantTotal, wantWeight = wantTotal+tent*float64(mass[p]*value[p]), wantWeight+tent*float64(mass[p])
					interpolated[p] += tent * float64(total.At(i, j))
				}
				if math.Abs(wantTotal-float64(total.At(i, j)))+math.Abs(wantWeight-float64(weight.At(i, j))) > 1e-5 {
					t.Fatalf("sample %d, %d has %v and %v, not %v and %v", i, j, total.At(i, j), weight.At(i, j), wantTotal, wantWeight)
				}
			}
		}
		for p, want := range interpolated {
			if math.Abs(want-float64(out[p])) > 1e-5 {
				t.Fatalf("particle %d reads %v, not %v", p, out[p], want)
			}
		}
	}
}
