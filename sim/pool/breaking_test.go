package pool_test

import (
	"testing"

	"eddy/sim/internal/simtest"
)

// The step is as long as the leapfrog allows, where cutting a checkerboard's height adds the most energy.
func TestBreakingFeedsNoCheckerboard(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 64, "height": 8, "params": {"dt": 0.05},
		"actions": [{"tool": "raise", "x": 0, "y": 0, "radius": 0.02, "amount": 0.01}]}`)
	simtest.Write(t, s, "height", func(i, j int) float64 { return 0.5 + 0.45*float64((i+j)%2*2-1) })
	s.Step(60)
	// A surface that moved by twice the depth in each substep of 1/160 s would go this fast.
	simtest.AtMost(t, "the surface's speed", s.Stats().MaxSpeed, 160)
}
