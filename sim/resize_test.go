package sim_test

import (
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/spec"
)

func TestResizedKeepsTheFluidAndItsColour(t *testing.T) {
	config := spec.Empty("smoke", 64, 32, 1)
	config.Params.G = 0
	config.Actions = []spec.Action{
		{Tool: "smoke", X: 16, Y: 16, Radius: 8, Color: "#ff0000"},
		{Tool: "wall", X: 48, Y: 8, Radius: 4},
	}
	s, err := sim.New(config)
	if err != nil {
		t.Fatal(err)
	}
	s.Step(2)
	tall, err := s.Resized(32, 64, 2, false)
	if err != nil {
		t.Fatal(err)
	}
	before, after := s.Stats(), tall.Stats()
	if after.Time != before.Time || math.Abs(after.Mass/before.Mass-1) > 0.03 {
		t.Errorf("before %+v, after %+v", before, after)
	}
	unaccounted := after.Mass - before.Mass - (after.Inflow - before.Inflow) + after.Outflow - before.Outflow
	if math.Abs(unaccounted) > 1e-6 {
		t.Errorf("%g of smoke is not accounted for", unaccounted)
	}
	if wall, _ := tall.Probe(24, 16); wall["wall"] < 0.5 {
		t.Errorf("the wall did not keep its share of the domain: %v", wall)
	}
	tall.Step(1)
	picture, err := tall.Render(spec.Look{Width: 32})
	if err != nil {
		t.Fatal(err)
	}
	if pixel := picture.Pix[4*(32*32+8):]; int(pixel[0]) < 2*int(pixel[2]) || pixel[0] < 100 {
		t.Errorf("the smoke is %v, not red", pixel[:3])
	}
}

func TestResizedKeepsStillWaterStill(t *testing.T) {
	for _, document := range []map[string]any{{"model": "pool", "depth": 1.0}, {"model": "terrain", "level": 1.0}} {
		s, err := sim.Open(spec.With(document, "width", 24.0, "height", 12.0, "cellSize", 1.0))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := s.Resized(1, 0, 0, false); err == nil {
			t.Error("a width of 1 was accepted")
		}
		square, err := s.Resized(16, 16, 0, false)
		if err != nil {
			t.Fatal(err)
		}
		square.Step(5)
		if math.Abs(square.Stats().Mass-256) > 1e-3 || square.Stats().MaxSpeed > 1e-6 {
			t.Errorf("%s: %+v", document["model"], square.Stats())
		}
	}
}

func TestResizedKeepsMovingWater(t *testing.T) {
	s, err := sim.Open(map[string]any{
		"model": "tank", "width": 48.0, "height": 24.0, "cellSize": 0.05, "depth": 0.4, "params": map[string]any{"tilt": 0.7},
		"bodies": []any{map[string]any{"shape": "round", "x": 1.2, "y": 0.7, "size": 0.3, "density": 0.5}},
	})
	if err != nil {
		t.Fatal(err)
	}
	mass := s.Stats().Mass
	for _, size := range [][2]int{{24, 48}, {36, 32}, {72, 16}, {48, 24}} {
		s.Step(30)
		s, err = s.Resized(size[0], size[1], 0, false)
		if err != nil {
			t.Fatal(err)
		}
		s.Step(1)
		if now := s.Stats(); math.Abs(now.Mass/mass-1) > 1e-3 || now.MaxSpeed > 15 {
			t.Errorf("%v: %+v, from %g m² at the start", size, now, mass)
		}
	}
}

func TestSkipPassesTimeAlone(t *testing.T) {
	config := spec.Empty("smoke", 16, 16, 1)
	config.Params.Dt = 0.25
	config.Actions = []spec.Action{{Tool: "smoke", X: 8, Y: 8, Radius: 3, At: 3}}
	s, err := sim.New(config)
	if err != nil {
		t.Fatal(err)
	}
	s.Skip(8)
	if now := s.Stats(); now.Time != 2 || now.Mass != 0 {
		t.Errorf("after 8 steps: %+v", now)
	}
	s.Skip(8)
	if now := s.Stats(); now.Time != 4 || now.Mass == 0 {
		t.Errorf("the action at 3 s was missed: %+v", now)
	}
}
