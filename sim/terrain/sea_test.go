package terrain_test

import (
	"testing"

	"eddy/sim/internal/simtest"
)

// polder is a sea bed at −2 m, with a ring dyke 3 m high around (20, 10).
const polder = `"width": 40, "height": 24, "params": {"dt": 0.5, "friction": 0.1}, "actions": [
	{"tool": "dig", "x": 20, "y": 10, "radius": 900, "amount": 9, "level": -2},
	{"tool": "raise", "path": [[14, 5], [26, 5], [26, 15], [14, 15], [14, 5]], "radius": 2, "amount": 90, "level": 3}]`

func TestASeaFillsOnlyWhatItCanReach(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		for key, inland := range map[string]float64{"sea": 0, "level": 2} {
			s := open(`%q: 0, `+polder, key)
			s.Step(5)
			depth := simtest.Read(t, s, "depth")
			simtest.Near(t, key+": depth outside the dyke", depth.At(35, 10), 2, 1e-6)
			simtest.Near(t, key+": depth inside it", depth.At(20, 10), inland, 1e-6)
		}
	})
}

func TestCellsOffTheMapHoldTheSea(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"sea": 0, ` + polder)
		simtest.Write(t, s, "outside", func(i, _ int) float64 { return float64(i / 34) })
		s.Step(20)
		simtest.AtMost(t, "speed of the sea", s.Stats().MaxSpeed, 1e-4)
		before := s.Stats()
		simtest.Apply(t, s, `{"tool": "dig", "x": 26, "y": 10, "radius": 3, "amount": 50, "level": -2}`)
		s.Step(300)
		depth := simtest.Read(t, s, "depth")
		simtest.Near(t, "depth in the breached polder", depth.At(20, 10), 2, 0.01)
		simtest.Near(t, "depth of the sea", depth.At(3, 10), 2, 0.01)
		checkBudget(t, s, before.Mass-before.Inflow+before.Outflow)
	})
}
