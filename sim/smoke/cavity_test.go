package smoke_test

import (
	"fmt"
	"math"
	"testing"

	"eddy/sim/internal/simtest"
)

// The centre lines of Ghia, Ghia and Shin (1982): u against height, which they measure upward, and v against x.
var (
	ghiaY = []float64{
		0.0547, 0.0625, 0.0703, 0.1016, 0.1719, 0.2813, 0.4531, 0.5, 0.6172, 0.7344, 0.8516, 0.9531, 0.9609, 0.9688, 0.9766,
	}
	ghiaX = []float64{
		0.0625, 0.0703, 0.0781, 0.0938, 0.1563, 0.2266, 0.2344, 0.5, 0.8047, 0.8594, 0.9063, 0.9453, 0.9531, 0.9609, 0.9688,
	}
	ghiaU = map[int][]float64{
		100: {
			-0.03717, -0.04192, -0.04775, -0.06434, -0.10150, -0.15662, -0.21090, -0.20581, -0.13641, 0.00332, 0.23151, 0.68717,
			0.73722, 0.78871, 0.84123,
		},
		1000: {
			-0.18109, -0.20196, -0.22220, -0.29730, -0.38289, -0.27805, -0.10648, -0.06080, 0.05702, 0.18719, 0.33304, 0.46604,
			0.51117, 0.57492, 0.65928,
		},
	}
	ghiaV = map[int][]float64{
		100: {
			0.09233, 0.10091, 0.10890, 0.12317, 0.16077, 0.17507, 0.17527, 0.05454, -0.24533, -0.22445, -0.16914, -0.10313,
			-0.08864, -0.07391, -0.05906,
		},
		1000: {
			0.27485, 0.29012, 0.30353, 0.32627, 0.37095, 0.33075, 0.32235, 0.02526, -0.31966, -0.42665, -0.51550, -0.39188,
			-0.33714, -0.27669, -0.21388,
		},
	}
)

func TestValidateCavity(t *testing.T) {
	for _, c := range []struct {
		re, cells          int
		dt, seconds, error float64
	}{
		{100, simtest.Size(32, 128), simtest.Size(0.04, 0.01), simtest.Size(10.0, 20), 0.02},
		{1000, simtest.Size(64, 128), simtest.Size(0.025, 0.01), simtest.Size(35.0, 60), simtest.Size(0.05, 0.03)},
	} {
		s := simtest.Open(t, `{"model": "smoke", "width": %d, "height": %[1]d, "cellSize": %g,
			"params": {"dt": %g, "viscosity": %g}, "edges": {"top": {"type": "wall", "speed": 1}}}`, c.cells, 1/float64(c.cells),
			c.dt, 1/float64(c.re))
		simtest.RunTo(s, c.seconds)
		u := func(height float64) float64 { return probe(t, s, 0.5, 1-height, "u") }
		v := func(x float64) float64 { return -probe(t, s, x, 0.5, "v") }
		worst := 0.0
		for k := range ghiaY {
			worst = max(worst, math.Abs(u(ghiaY[k])-ghiaU[c.re][k]), math.Abs(v(ghiaX[k])-ghiaV[c.re][k]))
		}
		simtest.AtMost(t, fmt.Sprint("worst error on the centre lines at Re ", c.re), worst, c.error)

		across, up := simtest.Series{Name: "u against height"}, simtest.Series{Name: "v against x"}
		for k := range c.cells {
			place := (float64(k) + 0.5) / float64(c.cells)
			across.Add(place, u(place))
			up.Add(place, v(place))
		}
		published := simtest.Series{
			Name: "Ghia and others", X: append(ghiaY, ghiaX...), Y: append(ghiaU[c.re], ghiaV[c.re]...), Dots: true,
		}
		simtest.Plot(t, fmt.Sprint("cavity-", c.re), fmt.Sprint("Lid-driven cavity, Re ", c.re), "place on the centre line (m)",
			"velocity (m/s)", across, up, published)
	}
}
