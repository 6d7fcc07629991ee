package terrain_test

import (
	"fmt"
	"math"
	"testing"

	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// weirHead returns the steady head behind a ridge 5 m high, over that of critical flow. The water runs from a side.
func weirHead(t *testing.T, open opener, from string, radius float64) float64 {
	const discharge, length, across = 0.5, 48, 8
	to := map[string]string{"left": "right", "right": "left", "top": "bottom", "bottom": "top"}[from]
	width, height, middle := length, across, 24.5
	ridge := `"x": %g, "y": -20, "to": [%[1]g, 30]`
	if from == "top" || from == "bottom" {
		width, height, ridge = across, length, `"y": %g, "x": -20, "to": [30, %[1]g]`
	}
	s := open(`"width": %d, "height": %d, "params": {"dt": 0.2, "roughness": 0.03},
		"edges": {%q: {"type": "inflow", "discharge": %g}, %q: {"type": "open"}}`, width, height, from, discharge, to)
	amount := 5.0
	if s.Config().Lattice == spec.Hex && width == across {
		middle *= spec.HexPitch
	} else if s.Config().Lattice == spec.Hex {
		// Every other row has no cell on the ridge's line, so it takes more to make a level crest.
		amount = 9
	}
	simtest.Apply(t, s, `{"tool": "raise", "radius": %g, "amount": %g, "level": 5, %s}`, radius, amount, fmt.Sprintf(ridge, middle))
	bed := simtest.Read(t, s, "terrain")
	simtest.Write(t, s, "depth", func(i, j int) float64 {
		along := map[string]int{"left": 24 - i, "right": i - 24, "top": 24 - j, "bottom": j - 24}[from]
		return (5.3 - bed.At(i, j)) * float64(min(max(along, 0), 1))
	})
	simtest.RunTo(s, simtest.Size(70.0, 400))
	depth, upstream := simtest.Read(t, s, "depth"), map[string]int{"left": 8, "top": 8, "right": 40, "bottom": 40}[from]
	level := depth.At(min(upstream, width-4), min(upstream, height-4))
	return (level - most(bed)) / math.Pow(discharge/1.705, 2.0/3)
}

func TestValidateWeir(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		sides := []string{"left", "right", "top", "bottom"}
		for n, radius := range simtest.Size([]float64{1, 2, 4, 8}, []float64{1, 1.5, 2, 3, 4, 6, 8, 14}) {
			for k, from := range sides {
				if k == n%len(sides) || radius == 1 || *simtest.Full {
					simtest.Near(t, fmt.Sprintf("head over critical, radius %g from the %s", radius, from),
						weirHead(t, open, from, radius), 0.975, 0.23)
				}
			}
		}
	})
}
