package descriptor_test

import (
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

const plain = `{"model": "terrain", "width": 60, "height": 40, "cellSize": 2, "params": {"dt": 0.5, "roughness": 0.05}%s}`

func TestARiverComesInOverTheNearestEdge(t *testing.T) {
	for _, click := range [][4]int{{5, 31, 0, 15}, {118, 50, 59, 25}, {70, 3, 35, 0}, {41, 75, 20, 39}, {-9, 0, 0, 0}} {
		s := simtest.Open(t, plain, ``)
		s.Step(1)
		simtest.Apply(t, s, `{"tool": "river", "x": %d, "y": %d, "radius": 3.3, "amount": 7}`, click[0], click[1])
		shared, err := sim.Open(s.ToScene())
		simtest.Must(t, err)
		restored, err := sim.Load(s.Save())
		simtest.Must(t, err)
		for _, twin := range []*sim.Simulation{s, shared, restored} {
			twin.Step(10)
			simtest.Near(t, "water after 5 s", twin.Stats().Mass, 35, 1e-5)
			simtest.AtMost(t, "dryness at the mouth", -simtest.Read(t, twin, "depth").At(click[2], click[3]), -0.1)
		}
	}
}

func TestEachRiverHasASliderInCubicMetres(t *testing.T) {
	s := simtest.Open(t, plain, `, "edges": {"left": {"type": "open"}}`)
	for _, river := range [][2]int{{30, 1}, {41, 2}, {31, 3}} {
		simtest.Apply(t, s, `{"tool": "river", "x": 1, "y": %d, "radius": 4, "amount": %d}`, river[0], river[1])
	}
	sliders := s.Config().Sliders
	if len(sliders) != 2 {
		t.Fatalf("the sliders are %+v", sliders)
	}
	simtest.Must(t, s.Change(spec.Object(sliders[1].Path, 10/sliders[1].Factor)))
	s.Step(4)
	simtest.Near(t, "water after 2 s", s.Stats().Mass, 2*(3+10), 1e-5)
}

func TestASceneMayTimeARiver(t *testing.T) {
	s := simtest.Open(t, plain, `, "actions": [{"tool": "river", "x": 0, "y": 40, "amount": 4, "at": 2, "until": 5}]`)
	s.Step(20)
	simtest.Near(t, "water", s.Stats().Mass, 12, 1e-5)
}

func TestARiverCrossesNoDataToReachTheMap(t *testing.T) {
	s := simtest.Open(t, plain, `, "edges": {"left": {"type": "open"}}`)
	simtest.Write(t, s, "outside", func(i, j int) float64 { return float64(1 - min(i/(3+j/3), 1)) })
	simtest.Write(t, s, "terrain", func(i, j int) float64 { return -0.05*float64(i) - 3*float64(1-min(i/(3+j/3), 1)) })
	simtest.Apply(t, s, `{"tool": "river", "x": 1, "y": 40, "radius": 4, "amount": 5}`)
	s.Step(30)
	stats := s.Stats()
	simtest.Near(t, "water on the map", stats.Mass, 75, 0.02)
	simtest.Near(t, "the budget", stats.Inflow-stats.Outflow, stats.Mass, 1e-5)
}
