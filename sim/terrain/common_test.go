package terrain_test

import (
	"math"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

const g = 9.81

// eachScheme runs a test with momentum, pipes and hexagons. open takes the keys of a terrain document.
func eachScheme(t *testing.T, test func(t *testing.T, open opener)) {
	for _, scheme := range []string{spec.Momentum, spec.Pipes, spec.Hex} {
		t.Run(scheme, func(t *testing.T) { test(t, openerOf(t, scheme)) })
	}
}

type opener func(keys string, args ...any) *sim.Simulation

func openerOf(t *testing.T, scheme string) opener {
	return func(keys string, args ...any) *sim.Simulation {
		t.Helper()
		if scheme == spec.Hex {
			return simtest.Open(t, `{"model": "terrain", "lattice": "hex", `+keys+`}`, args...)
		}
		s := simtest.Open(t, `{"model": "terrain", `+keys+`}`, args...)
		simtest.Set(t, s, "flow", scheme)
		return s
	}
}

func uniform(value float64) func(i, j int) float64 { return func(int, int) float64 { return value } }

// hills is rolling ground within 2 m of 0.
func hills(i, j int) float64 {
	x, y := float64(i), float64(j)
	return 1.5*math.Sin(x/5)*math.Cos(y/4) + 0.5*math.Sin(x/2.1+y/2.9)
}

func sum(f simtest.Field) (total float64) {
	for _, value := range f.Data {
		total += float64(value)
	}
	return total
}

func least(f simtest.Field) float64 { return float64(slices.Min(f.Data)) }

func most(f simtest.Field) float64 { return float64(slices.Max(f.Data)) }

// relativeError is the L1 distance of a field from exact values, over the sum of those.
func relativeError(f simtest.Field, exact func(i, j int) float64) float64 {
	distance, total := 0.0, 0.0
	for k, value := range f.Data {
		want := exact(k%f.Width, k/f.Width)
		distance, total = distance+math.Abs(float64(value)-want), total+math.Abs(want)
	}
	return distance / total
}

// runExactly steps to a time in equal steps of about dt.
func runExactly(t *testing.T, s *sim.Simulation, seconds float64) {
	steps := math.Ceil(seconds / s.Params().Dt)
	simtest.Set(t, s, "dt", seconds/steps)
	s.Step(int(steps))
}

// checkBudget checks that the mass is a starting one plus what came in, less what went out.
func checkBudget(t *testing.T, s *sim.Simulation, start float64) {
	t.Helper()
	stats := s.Stats()
	simtest.AtMost(t, "gap in the budget", math.Abs(start+stats.Inflow-stats.Outflow-stats.Mass)/(start+stats.Inflow), 1e-5)
}
