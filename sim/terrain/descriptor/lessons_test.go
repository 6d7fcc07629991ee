package descriptor_test

import (
	"math"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
)

// slide moves one of a scene's sliders to a shown value, and lets so many seconds pass.
func slide(t *testing.T, s *sim.Simulation, slider int, shown, seconds float64) {
	control, changes := s.Config().Sliders[slider], map[string]any{}
	for _, path := range strings.Fields(control.Path) {
		changes[path] = shown / max(control.Factor, 1)
	}
	simtest.Must(t, s.Change(changes))
	simtest.RunTo(s, s.Stats().Time+seconds)
}

// coarse opens a scene on cells that are twice as large, unless the run is at full size.
func coarse(t *testing.T, name string, width, height int, cellSize float64) *sim.Simulation {
	n := simtest.Size(2, 1)
	return simtest.Open(t, `{"scene": %q, "width": %d, "height": %d, "cellSize": %g}`, name, width/n, height/n,
		cellSize*float64(n))
}

func depthAt(t *testing.T, s *sim.Simulation, x, y float64) float64 {
	values, err := s.Probe(x, y)
	simtest.Must(t, err)
	return values["depth"]
}

func TestTheWeirHidesTheTailwaterUntilItDrowns(t *testing.T) {
	s := coarse(t, "weir", 192, 108, 0.25)
	pool := s.Config().Gauges[0]
	simtest.RunTo(s, 25)
	before, foot := depthAt(t, s, pool.X, pool.Y), depthAt(t, s, 22.2, 13.5)
	// The bed is 11.5 m wide at the crest's height.
	simtest.Near(t, "head, against critical flow's", before-1.2, math.Pow(12/11.5/1.705, 2.0/3), 0.15)
	simtest.AtMost(t, "depth at the weir's foot, before the jump", foot, 0.45)
	slide(t, s, 0, 1.3, 25)
	simtest.Near(t, "the pool with the tailwater 0.4 m higher", depthAt(t, s, pool.X, pool.Y), before, 0.005)
	simtest.AtMost(t, "fall of the depth at the foot", foot-depthAt(t, s, 22.2, 13.5), -0.5)
	slide(t, s, 0, 2.2, 25)
	simtest.AtMost(t, "fall of the pool with the crest drowned", before-depthAt(t, s, pool.X, pool.Y), -0.2)
}

func TestTheLeveeKeepsTheFieldsDryAndFloodsTheTown(t *testing.T) {
	s := coarse(t, "levee", 256, 144, 2)
	town, fields := s.Config().Gauges[0], s.Config().Gauges[1]
	simtest.RunTo(s, 100)
	flood := simtest.Read(t, s, "maxDepth")
	for _, depth := range flood.Data[int(172/s.Config().CellSize)*flood.Width:] {
		if depth > 0 {
			t.Fatalf("%g m of water got behind the levee", depth)
		}
	}
	simtest.AtMost(t, "dryness of the town", -depthAt(t, s, town.X, town.Y), -0.3)
	slide(t, s, 0, 2, 400)
	simtest.AtMost(t, "depth in the town with no levee", depthAt(t, s, town.X, town.Y), 0.02)
	simtest.AtMost(t, "dryness of the fields", -depthAt(t, s, fields.X, fields.Y), -0.5)
}

func TestABreachInTheLeveeStaysOpen(t *testing.T) {
	s := coarse(t, "levee", 256, 144, 2)
	simtest.Apply(t, s, `{"tool": "dig", "x": 300, "y": 164, "radius": 12, "amount": 9, "level": 2}`)
	simtest.RunTo(s, 30)
	simtest.AtMost(t, "the breach's floor", simtest.Read(t, s, "terrain").At(simtest.Size(75, 150), simtest.Size(41, 82)), 2)
	simtest.AtMost(t, "dryness behind it", -depthAt(t, s, 300, 185), -0.2)
}

func TestTheSeaWallKeepsTheTsunamiOffThePlain(t *testing.T) {
	flood := func(crest float64) float64 {
		s := simtest.Open(t, `{"scene": "tsunami", "width": 80, "height": 45, "cellSize": 80, "params": {"dt": 2}}`)
		slide(t, s, 0, crest, 300)
		return simtest.Read(t, s, "maxDepth").At(32, 26)
	}
	simtest.AtMost(t, "dryness of the open plain", -flood(0), -0.2)
	simtest.AtMost(t, "flood behind the wall", flood(30), 0)
}
