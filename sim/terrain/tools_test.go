package terrain_test

import (
	"math"
	"testing"

	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

func TestPouringAndDrainingAreCounted(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 31, "height": 33, "cellSize": 2`)
		simtest.Apply(t, s, `{"tool": "water", "x": 30, "y": 28, "radius": 20, "amount": 1.5}`)
		simtest.Near(t, "poured", s.Stats().Inflow, 1.5*math.Pi*20*20/3, 1e-3)
		simtest.Apply(t, s, `{"tool": "drain", "x": 30, "y": 28, "radius": 40, "amount": 100}`)
		simtest.Near(t, "drained", s.Stats().Outflow, s.Stats().Inflow, 1e-6)
		simtest.Near(t, "greatest depth so far", most(simtest.Read(t, s, "maxDepth")), 1.5, 0.02)
		checkBudget(t, s, 0)
	})
}

func TestToolsStopAtTheirLevel(t *testing.T) {
	s := openerOf(t, spec.Momentum)(`"width": 9, "height": 9`)
	for _, use := range []struct {
		tool, field string
		level, want float64
	}{
		{"raise", "terrain", 3, 3}, {"raise", "terrain", 1, 3}, {"dig", "terrain", 2, 2}, {"dig", "terrain", 5, 2},
		{"water", "depth", 6, 4}, {"water", "depth", 3, 4}, {"drain", "depth", 3, 1}, {"drain", "depth", -9, 0},
	} {
		simtest.Apply(t, s, `{"tool": %q, "x": 4.5, "y": 4.5, "amount": 50, "level": %g}`, use.tool, use.level)
		simtest.Near(t, use.tool, simtest.Read(t, s, use.field).At(4, 4), use.want, 0)
	}
}

func TestRaisingKeepsTheVolumeAndDiggingDrainsALake(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 30, "height": 15, "params": {"dt": 0.5, "friction": 0.1}, "edges": {"right": {"type": "open"}}`)
		simtest.Write(t, s, "terrain", func(i, _ int) float64 { return []float64{0, 0, 0, 4, -2, -3}[i/5] })
		simtest.Write(t, s, "depth", func(i, _ int) float64 { return float64(2 - i/15*2) })
		start := s.Stats().Mass
		simtest.Apply(t, s, `{"tool": "raise", "x": 6, "y": 6, "radius": 3, "amount": 1.5}`)
		s.Step(40)
		simtest.Near(t, "volume after raising", s.Stats().Mass, start, 1e-6)
		simtest.Apply(t, s, `{"tool": "dig", "x": 14, "y": 7, "to": [21, 7], "radius": 3, "amount": 20, "level": -0.5}`)
		s.Step(400)
		simtest.AtMost(t, "share left after digging", s.Stats().Mass/start, 0.15)
	})
}

func TestPushGivesTheWaterItsVelocity(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 41, "height": 45, "level": 2`)
		simtest.Apply(t, s, `{"tool": "push", "x": 20, "y": 20, "radius": 18, "vx": 3, "vy": -4}`)
		simtest.Near(t, "speed", s.Stats().MaxSpeed, 5, 0.01)
		simtest.Near(t, "flow toward +x", most(simtest.Read(t, s, "flowX")), 6, 0.01)
		simtest.Apply(t, s, `{"tool": "push", "x": 20, "y": 20, "radius": 18, "vx": 5000}`)
		simtest.Near(t, "speed after a flick", s.Stats().MaxSpeed, 15, 0.01)
	})
}

func TestASpringFlowsUntilErased(t *testing.T) {
	s := openerOf(t, spec.Momentum)(`"width": 30, "height": 30, "params": {"dt": 0.25}`)
	simtest.Apply(t, s, `{"tool": "spring", "x": 15, "y": 15, "radius": 6, "amount": 0.1}`)
	s.Step(16)
	simtest.Apply(t, s, `{"tool": "erase", "x": 15, "y": 15}`)
	s.Step(16)
	simtest.Near(t, "water", s.Stats().Mass, 4*0.1*math.Pi*6*6/3, 2e-3)
}

func TestPouredWaterMixesItsVelocityIn(t *testing.T) {
	s := openerOf(t, spec.Momentum)(`"width": 41, "height": 41, "level": 3`)
	simtest.Apply(t, s, `{"tool": "water", "x": 20.5, "y": 20.5, "radius": 18, "amount": 1, "vx": 2}`)
	simtest.Near(t, "speed", s.Stats().MaxSpeed, 2.0/4, 0.01)
}

func TestCreepingLavaKeepsItsVolume(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 17, "height": 15, "params": {"viscosity": 1e7}`)
		simtest.Apply(t, s, `{"tool": "water", "x": 8, "y": 6, "radius": 4, "amount": 8}`)
		start := s.Stats().Mass
		s.Step(5000)
		simtest.Near(t, "volume", s.Stats().Mass, start, 1e-6)
	})
}
