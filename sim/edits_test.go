package sim_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/scene"
	"eddy/sim/spec"
)

func reopen(t *testing.T, s *sim.Simulation) *sim.Simulation {
	t.Helper()
	twin, err := sim.Open(s.ToScene())
	simtest.Must(t, err)
	return twin
}

func TestARepairIsSharedAtItsOwnHeight(t *testing.T) {
	// The scene digs a breach 8 deep in a dam 19 high.
	s := simtest.Open(t, basin, 0.5, `"actions": [{"tool": "raise", "x": 20.5, "y": 12.5, "amount": 19},
		{"tool": "dig", "x": 20.5, "y": 12.5, "amount": 8, "at": 1}]`)
	s.Step(4)
	simtest.Apply(t, s, `{"tool": "raise", "x": 20.5, "y": 12.5, "amount": 100, "level": 19}`)
	simtest.Near(t, "the repair", simtest.Read(t, s, "terrain").At(20, 12), 19, 0)
	simtest.Near(t, "the shared dam", simtest.Read(t, reopen(t, s), "terrain").At(20, 12), 19, 0)
}

func TestAStrokeInPiecesIsStoredAsOneAction(t *testing.T) {
	s := simtest.Open(t, basin, 0.1, `"seed": 1`)
	for range 3 {
		simtest.Apply(t, s, `{"tool": "raise", "x": 5, "y": 5, "amount": 0.5}`)
	}
	for k := range 9 {
		simtest.Apply(t, s, `{"tool": "raise", "x": %d, "y": %d, "to": [%d, %d], "joined": true}`, 5+3*k, 5+k, 8+3*k, 6+k)
	}
	if count := len(s.Config().Actions); count != 2 {
		t.Errorf("a rest and a drag are %d actions", count)
	}
	drawn, shared := simtest.Read(t, s, "terrain"), simtest.Read(t, reopen(t, s), "terrain")
	for k := range drawn.Data {
		if math.Abs(float64(drawn.Data[k]-shared.Data[k])) > 1e-6 {
			t.Fatalf("cell %d is %v, and was shared as %v", k, drawn.Data[k], shared.Data[k])
		}
	}
}

func TestStrokesPastTheLimitsAreBaked(t *testing.T) {
	for model, tool := range map[string]string{spec.Terrain: "raise", spec.Smoke: "wall", spec.Pool: "wall"} {
		s := simtest.Open(t, `{"model": %q, "width": 40, "height": 24, "cellSize": 1}`, model)
		s.Step(1)
		for k := range spec.MaxActions + 10 {
			simtest.Must(t, s.Apply(spec.Action{Tool: tool, X: float64(k%401) / 20, Y: float64(k % 7), Radius: 1}))
		}
		built := s.Config().Kind().Built
		if !slices.Equal(simtest.Read(t, reopen(t, s), built).Data, simtest.Read(t, s, built).Data) {
			t.Errorf("%s: what was built came back changed", model)
		}
	}
}

func TestGroundKeepsTheColourOfAStroke(t *testing.T) {
	s := simtest.Open(t, `{"model": "terrain", "width": 40, "height": 24, "cellSize": 1}`)
	red := func(s *sim.Simulation, x int) bool {
		picture, err := s.Render(spec.Look{Width: 40})
		simtest.Must(t, err)
		pixel := picture.Pix[4*(18*40+x):]
		return int(pixel[0]) > int(pixel[1])+40
	}
	simtest.Apply(t, s, `{"tool": "raise", "x": 8, "y": 18, "to": [20, 18], "radius": 3, "amount": 0.1, "color": "#ff0000"}`)
	simtest.Apply(t, s, `{"tool": "raise", "x": 20, "y": 18, "to": [32, 18], "radius": 3, "amount": 0.1, "joined": true}`)
	for _, strokes := range []int{0, spec.MaxActions} {
		for k := range strokes {
			simtest.Must(t, s.Apply(spec.Action{Tool: "dig", X: float64(k%401) / 20, Y: 2, Radius: 1, Amount: new(0.001)}))
		}
		for _, shown := range []*sim.Simulation{s, reopen(t, s)} {
			if !red(shown, 12) || red(shown, 30) {
				t.Errorf("after %d more strokes, the first is red: %v, and the second: %v", strokes, red(shown, 12), red(shown, 30))
			}
		}
	}
}

func TestBodiesThatWerePushedAsideAreSharedApart(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 80, "height": 40, "cellSize": 0.04, "bodies": [
		{"shape": "box", "x": 0.6, "y": 0.8, "size": [0.4, 0.4, 0.2]}, {"shape": "box", "x": 1.4, "y": 0.8, "size": [0.4, 0.4, 0.2]}]}`)
	for k := range 81 {
		simtest.Must(t, s.MoveBody(0, spec.Move{X: new(0.6 + 0.01*float64(k))}))
		s.Step(1)
	}
	bodies := reopen(t, s).Bodies()
	if gap := math.Hypot(bodies[0].Centre.X-bodies[1].Centre.X, bodies[0].Centre.Y-bodies[1].Centre.Y); gap < 0.39 {
		t.Errorf("two blocks 0.4 m wide start %v m apart", gap)
	}
}

func TestACopyOfASceneSharesNothingWithIt(t *testing.T) {
	for _, original := range scene.All() {
		encoded := func() []byte {
			config, err := scene.Named(original.Scene)
			simtest.Must(t, err)
			return simtest.Marshal(t, config.Encode())
		}
		before := encoded()
		config, _ := scene.Named(original.Scene)
		simtest.Scribble(&config)
		if !bytes.Equal(encoded(), before) {
			t.Errorf("%s: editing a copy changed the scene", original.Scene)
		}
	}
}

func TestTerrainKeyNeedsNoLibrary(t *testing.T) {
	const document = `{"model": %q, "terrain": {"width": 2, "height": 2, "data": [0, 1, 2, 3]}}`
	_, err := spec.Decode(simtest.JSON(t, document, spec.Terrain), spec.Library{})
	simtest.Must(t, err)
	if _, err := spec.Decode(simtest.JSON(t, document, spec.Smoke), spec.Library{}); err == nil {
		t.Error("smoke took a terrain")
	}
}
