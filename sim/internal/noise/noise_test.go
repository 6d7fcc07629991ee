package noise

import (
	"math"
	"math/rand/v2"
	"testing"
)

// everyPoint adds the contribution of each lattice point near a place, with no choice among them.
func everyPoint(n Noise, x, y float64) (sum float64) {
	column, row := int32(math.Floor(x+(x+y)*stretch)), int32(math.Floor(y+(x+y)*stretch))
	for j := row - 2; j <= row+3; j++ {
		for i := column - 2; i <= column+3; i++ {
			dx, dy := x-float64(i)-float64(i+j)*squish, y-float64(j)-float64(i+j)*squish
			g := gradients[n.hash(i, j)]
			sum += math.Pow(max(2-dx*dx-dy*dy, 0), 4) * (g[0]*dx + g[1]*dy)
		}
	}
	return sum / peak
}

func TestNoiseIsTheSumOverTheLattice(t *testing.T) {
	n, r := New(7), rand.New(rand.NewPCG(1, 2))
	mean, largest := 0.0, 0.0
	const samples = 20_000
	for range samples {
		x, y := 200*r.Float64()-100, 200*r.Float64()-100
		got, want := n.Eval2(x, y), everyPoint(n, x, y)
		// OpenSimplex takes four points; a fifth may just reach a place.
		if math.Abs(got-want) > 1e-3 {
			t.Fatalf("at (%g, %g): %g, want %g", x, y, got, want)
		}
		mean, largest = mean+got/samples, max(largest, math.Abs(got))
	}
	if math.Abs(mean) > 0.02 || largest > 1 || largest < 0.7 {
		t.Errorf("mean %g and largest size %g, want about 0 and 1", mean, largest)
	}
}

func TestSeedNamesTheNoise(t *testing.T) {
	first, again, other := New(1).Fractal(0.3, 0.7, 4), New(1).Fractal(0.3, 0.7, 4), New(2).Fractal(0.3, 0.7, 4)
	if first != again || first == other {
		t.Errorf("seeds 1, 1 and 2 give %g, %g and %g", first, again, other)
	}
}
