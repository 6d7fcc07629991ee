package viscosity

import (
	"math"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/poisson"
	"eddy/sim/internal/shape"
)

// A steady force f drives u = f·(h² − y²)/2 between walls at ±h, wherever they cut their cells, and they bear all of it.
func TestPoiseuilleFlowBetweenCutWalls(t *testing.T) {
	const side, middle, half = 15, 7.4, 4.85
	cells := grid.Shape{W: side, H: side}
	for axis := range 2 {
		for _, number := range []float64{0.08, 30} {
			cuts, slab, turn := shape.NewCutCells(cells.Cells()), shape.Box(100, 5), shape.Rotate(float64(axis)*math.Pi/2)
			for _, place := range []float64{middle - half - 5, middle + half + 5} {
				var o shape.Outline
				o.Place(&slab, place, place, turn, 1, 0)
				cuts.Add(&o, cells.Cells().Box())
			}
			cuts.Cut(cells.Cells().Box())
			open, scratch := cuts.Open[axis], cells.Cells()
			faces, l := open.Like(), New(cells, axis, poisson.New(cells))
			l.Build(cuts, open, faces, nil)
			for range int(60/number) + 20 {
				for at, share := range open.Data {
					if share > 0 {
						faces.Data[at] += float32(number)
					}
				}
				l.Diffuse(faces, faces, scratch, number)
			}
			friction := 0.0
			for k := range side {
				friction += l.Friction(faces, faces.Index([]int{5, k}[axis], []int{k, 5}[axis]))
			}
			peak := float64(faces.At(7, 7))
			if want := (half*half - 0.01) / 2; math.Abs(peak/want-1) > 0.025 || math.Abs(friction/(2*half)-1) > 0.02 {
				t.Errorf("axis %d at %g: the peak is %g for %g, and the friction %g for %g", axis, number, peak, want, friction, 2*half)
			}
		}
	}
}
