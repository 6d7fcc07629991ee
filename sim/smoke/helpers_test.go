package smoke_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
)

func probe(t *testing.T, s *sim.Simulation, x, y float64, field string) float64 {
	values, err := s.Probe(x, y)
	simtest.Must(t, err)
	return values[field]
}

// motion is the root of the summed squares of all velocities.
func motion(t *testing.T, s *sim.Simulation) float64 {
	sum := 0.0
	for _, speed := range append(simtest.Read(t, s, "u").Data, simtest.Read(t, s, "v").Data...) {
		sum += float64(speed) * float64(speed)
	}
	return math.Sqrt(sum)
}

func greatest[T float32 | float64](values []T) float64 { return float64(slices.Max(values)) }

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// wind is the edges of a tunnel.
func wind(speed float64) string {
	const edges = `"left": {"type": "inflow", "speed": %g}, "right": {"type": "open"}, "top": {"type": "slip"},
		"bottom": {"type": "slip"}`
	return fmt.Sprintf(edges, speed)
}
