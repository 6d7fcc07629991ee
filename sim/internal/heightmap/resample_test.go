package heightmap

import (
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim/internal/grid"
)

// plainMean averages the cells with data under a box, which is in old cells.
func plainMean(data []float32, from grid.Shape, x, y, width, height float64) float64 {
	overlap := func(cell int, centre, size float64) float64 {
		return max(min(centre+size/2, float64(cell+1))-max(centre-size/2, float64(cell)), 0)
	}
	var sum, weight float64
	for k, value := range data {
		if share := overlap(k%from.W, x, width) * overlap(k/from.W, y, height); value == value {
			sum, weight = sum+share*float64(value), weight+share
		}
	}
	if weight < 1e-4 {
		return math.NaN()
	}
	return sum / weight
}

func TestResamplingMatchesAPlainMean(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	shape := func() grid.Shape { return grid.Shape{W: 1 + random.IntN(23), H: 1 + random.IntN(23)} }
	for range 200 {
		from, to := shape(), shape()
		data := make([]float32, from.W*from.H)
		for k := range data {
			data[k] = 1000 * random.Float32()
			if random.IntN(4) == 0 {
				data[k] = noData
			}
		}
		across, down := float64(from.W)/float64(to.W), float64(from.H)/float64(to.H)
		for k, got := range Resample(data, from, to).Dense(nil) {
			want := plainMean(data, from, (float64(k%to.W)+0.5)*across, (float64(k/to.W)+0.5)*down, max(across, 1), max(down, 1))
			if math.IsNaN(want) != (got != got) || math.Abs(float64(got)-want) > 1e-3 {
				t.Fatalf("%v to %v: cell %d is %v, want %v", from, to, k, got, want)
			}
		}
	}
}
