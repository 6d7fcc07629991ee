package sim_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// basin has no gravity, so water stays where it is poured. A brush of amount 1 holds a third of its disc.
const (
	basin     = `{"model": "terrain", "width": 40, "height": 24, "cellSize": 1, "params": {"g": 0, "dt": %v, "radius": 6}, %s}`
	brushLoad = math.Pi * 6 * 6 / 3
)

func depthAt(t *testing.T, s *sim.Simulation, x, y float64) float64 {
	values, err := s.Probe(x, y)
	simtest.Must(t, err)
	return values["depth"]
}

func TestActionsAddTheirAmountWhateverTheStep(t *testing.T) {
	for _, dt := range []float64{0.01, 0.07, 0.4} {
		for action, want := range map[string]float64{
			`"tool": "water", "amount": 2`:                           2,
			`"tool": "water", "amount": 2, "at": 1.3`:                2,
			`"tool": "water", "amount": 2, "at": 9`:                  0,
			`"tool": "water", "amount": 2, "at": 0.25, "until": 1.5`: 2.5,
			`"tool": "water", "amount": 2, "until": 1, "period": 2`:  4 / math.Pi,
			`"tool": "spring", "amount": 2, "at": 2`:                 1.6,
		} {
			s := simtest.Open(t, basin, dt, `"actions": [{"x": 20.5, "y": 12.5, `+action+`}]`)
			simtest.RunTo(s, 2.8)
			if got := depthAt(t, s, 20.5, 12.5); math.Abs(got-want) > 1e-4 {
				t.Errorf("dt %v, %s: the centre is %v deep, want %v", dt, action, got, want)
			}
		}
	}
}

func TestPathIsOneStrokeOrAJourney(t *testing.T) {
	const path = `"actions": [{"tool": "water", "amount": 1, "radius": 3,
		"path": [[5.5, 5.5], [19.5, 5.5], [33.5, 5.5], [33.5, 18.5]]`
	stroke := simtest.Open(t, basin, 0.1, path+`}]`)
	for _, p := range [][2]float64{{9.5, 5.5}, {19.5, 5.5}, {33.5, 5.5}, {33.5, 15.5}} {
		simtest.Near(t, "depth on the stroke", depthAt(t, stroke, p[0], p[1]), 1, 1e-5)
	}
	journey := simtest.Open(t, basin, 0.1, path+`, "until": 3}]`)
	simtest.RunTo(journey, 1)
	if passed, ahead := depthAt(t, journey, 12.5, 5.5), depthAt(t, journey, 33.5, 15.5); passed == 0 || ahead > 0 {
		t.Errorf("a third of the way, the depth is %v behind the brush and %v ahead", passed, ahead)
	}
}

func TestAMovingSourceAddsTheSameAtAnyStep(t *testing.T) {
	const journey = `"radius": 2, "amount": 1, "path": [[10, 10], [110, 10]], "until": 2`
	// Two seconds of a brush that holds a third of its disc.
	const want = 2 * math.Pi * 2 * 2 / 3
	for _, dt := range []float64{0.002, 1.0 / 60, 0.1, 0.5} {
		for tool, field := range map[string]string{"water": "depth", "raise": "terrain", "smoke": "smoke"} {
			model := map[bool]string{true: spec.Smoke, false: spec.Terrain}[tool == "smoke"]
			s := simtest.Open(t, `{"model": %q, "width": 120, "height": 20, "cellSize": 1, "params": {"g": 0, "dt": %v},
				"actions": [{"tool": %q, %s}]}`, model, dt, tool, journey)
			simtest.RunTo(s, 2)
			total := 0.0
			for _, x := range simtest.Read(t, s, field).Data {
				total += float64(x)
			}
			simtest.Near(t, fmt.Sprint(tool, " at dt ", dt), total, want, 0.01)
		}
	}
}

func TestAClosedPathHasNoJoint(t *testing.T) {
	// A loop that is smaller than the brush is filled in by a dab, which is only near its true shape.
	for reach, tolerance := range map[float64]float64{8: 0.01, 1: 0.15} {
		var path []spec.Point
		for k := range 49 {
			sin, cos := math.Sincos(2 * math.Pi * float64(k%48) / 48)
			path = append(path, spec.Point{X: 20.5 + reach*cos, Y: 12.5 + reach*sin})
		}
		s := simtest.Open(t, basin, 0.1, `"seed": 1`)
		simtest.Must(t, s.Apply(spec.Action{Tool: "raise", Path: path, Radius: 3, Amount: new(1.0)}))
		ground := simtest.Read(t, s, "terrain")
		joint, opposite := ground.At(20+int(reach), 12), ground.At(20-int(reach), 12)
		simtest.Near(t, "height at the joint", joint, opposite, 0.001)
		simtest.Near(t, "height on the path", opposite, 1, tolerance)
	}
}

func TestTheBrushSliderLeavesTheScenesActionsAlone(t *testing.T) {
	s := simtest.Open(t, basin, 0.1, `"actions": [{"tool": "raise", "x": 9, "y": 9, "amount": 1},
		{"tool": "water", "x": 25, "y": 12, "amount": 1, "until": "forever"}]`)
	simtest.Set(t, s, "radius", 1.0)
	twin, err := sim.Open(s.ToScene())
	simtest.Must(t, err)
	for _, each := range []*sim.Simulation{s, twin} {
		each.Step(10)
		simtest.Near(t, "water from one second", each.Stats().Inflow, brushLoad, 0.01)
	}
	if !slices.Equal(simtest.Read(t, twin, "terrain").Data, simtest.Read(t, s, "terrain").Data) {
		t.Error("the hill came back changed")
	}
}

func TestLevelFillsWhatTheSceneDigs(t *testing.T) {
	s := simtest.Open(t, basin, 0.1, `"level": -1, "actions": [{"tool": "dig", "x": 20.5, "y": 12.5, "amount": 3}]`)
	simtest.Near(t, "depth of the lake", depthAt(t, s, 20.5, 12.5), 2, 1e-6)
}

func TestSpringFlowsUntilItIsErased(t *testing.T) {
	s := simtest.Open(t, basin, 0.1, `"seed": 1`)
	s.Step(5)
	simtest.Apply(t, s, `{"tool": "spring", "x": 20, "y": 12, "amount": 3}`)
	simtest.Apply(t, s, `{"tool": "erase", "x": 2, "y": 2, "radius": 1}`)
	s.Step(10)
	shared, err := sim.Open(s.ToScene())
	simtest.Must(t, err)
	simtest.Apply(t, s, `{"tool": "erase", "x": 21, "y": 12}`)
	s.Step(10)
	shared.Step(10)
	simtest.Near(t, "water from one second", s.Stats().Inflow, 3*brushLoad, 0.01)
	simtest.Near(t, "water from the shared spring", shared.Stats().Inflow, 3*brushLoad, 0.01)

	scripted := simtest.Open(t, basin, 0.1, `"actions": [{"tool": "spring", "x": 20, "y": 12, "amount": 3},
		{"tool": "erase", "x": 20, "y": 12, "at": 1}]`)
	scripted.Step(30)
	simtest.Near(t, "water until the scene erases the spring", scripted.Stats().Inflow, 3*brushLoad, 0.01)
}

func TestLoopRestartsAndKeepsWhatWasBuilt(t *testing.T) {
	s := simtest.Open(t, basin, 0.25, `"loop": 1, "actions": [
		{"tool": "raise", "x": 10.5, "y": 12.5, "amount": 1},
		{"tool": "dig", "x": 30.5, "y": 5.5, "amount": 1, "at": 0.6},
		{"tool": "water", "x": 20, "y": 12, "amount": 1, "until": "forever"}]`)
	s.Step(3)
	simtest.Apply(t, s, `{"tool": "raise", "x": 10.5, "y": 12.5, "amount": 2}`)
	s.Step(1 + 4 + 1)
	ground, stats := simtest.Read(t, s, "terrain"), s.Stats()
	if stats.Time != 0.25 || ground.At(10, 12) != 3 || ground.At(30, 5) != 0 {
		t.Errorf("in its third run the time is %v, the hill %v and the late pit %v", stats.Time, ground.At(10, 12), ground.At(30, 5))
	}
	simtest.Near(t, "water since the restart", stats.Mass, brushLoad/4, 0.01)
}

func TestWhatWasBuiltComesThroughToScene(t *testing.T) {
	for model, strokes := range map[string][]string{
		spec.Terrain: {"raise", "dig"}, spec.Smoke: {"wall", "erase"}, spec.Pool: {"wall", "erase", "body"},
	} {
		extra := map[string]string{spec.Terrain: `"ground": {"type": "island"},`}[model]
		s := simtest.Open(t, `{"model": %q, "width": 61, "height": 47, "cellSize": 0.1, %s
			"actions": [{"tool": %q, "x": 1, "y": 1, "to": [5, 1]}]}`, model, extra, strokes[0])
		s.Step(2)
		for i, tool := range strokes {
			simtest.Apply(t, s, `{"tool": %q, "x": %d, "y": 0.9, "to": [6.1, 4.7], "radius": 0.3}`, tool, 2+i)
		}
		simtest.Set(t, s, "g", 3.7)
		simtest.Must(t, s.Show(simtest.JSON(t, `{"caption": "<b>mine</b>",
			"gauges": [{"x": 1, "y": 2, "field": %q}]}`, s.Config().Kind().Built)))

		twin, err := sim.Open(s.ToScene())
		simtest.Must(t, err)
		built := s.Config().Kind().Built
		if !slices.Equal(simtest.Read(t, twin, built).Data, simtest.Read(t, s, built).Data) {
			t.Errorf("%s: %s differs", model, built)
		}
		if !reflect.DeepEqual(twin.ToScene(), s.ToScene()) || twin.Params().G != 3.7 || len(twin.Bodies()) != len(s.Bodies()) {
			t.Errorf("%s: the set-up differs:\n%v\n%v", model, twin.ToScene(), s.ToScene())
		}
	}
}
