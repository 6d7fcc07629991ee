package sim_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

const tunnel = `{"model": "smoke", "width": 40, "height": 20, "cellSize": 0.1, "params": {"g": 0},
	"edges": {"left": {"type": "inflow", "speed": 1}, "right": {"type": "open"}, "top": {"type": "slip"},
	"bottom": {"type": "slip"}}%s}`

func TestTheWindChangesWhileItBlows(t *testing.T) {
	s := simtest.Open(t, tunnel, `, "actions": [{"tool": "smoke", "x": 1, "y": 1}]`)
	s.Step(3)
	smoke := simtest.Read(t, s, "smoke")
	simtest.Must(t, s.Change(spec.Object("edges.left.speed", 2.5, "params.g", 0.0)))
	if !slices.Equal(simtest.Read(t, s, "smoke").Data, smoke.Data) {
		t.Error("the smoke did not stay")
	}
	s.Step(3)
	simtest.Near(t, "the wind at the outlet", simtest.Read(t, s, "u").At(39, 10), 2.5, 0.01)
	simtest.Near(t, "the shared wind", reopen(t, s).Config().Edges[spec.Left][0].Speed, 2.5, 0)
}

func TestASlidersPathsChangeTogether(t *testing.T) {
	s := simtest.Open(t, tunnel, `, "sliders": [{"label": "Both", "path": "params.g edges.left.speed", "min": 0, "max": 9}]`)
	simtest.Must(t, s.Change(spec.Object(s.Config().Sliders[0].Path, 3.0)))
	simtest.Near(t, "gravity", s.Config().Params.G, 3, 0)
	simtest.Near(t, "the wind", s.Config().Edges[spec.Left][0].Speed, 3, 0)
}

func TestASliderKeepsItsEdgeWhenARiverJoinsIt(t *testing.T) {
	s := simtest.Open(t, `{"model": "terrain", "width": 32, "height": 32, "cellSize": 1,
		"edges": {"left": {"type": "level", "level": 1}},
		"sliders": [{"label": "Sea", "path": "edges.left.level", "min": 0, "max": 9}]%s}`, "")
	simtest.Apply(t, s, `{"tool": "river", "x": 1, "y": 8, "radius": 2}`)
	simtest.Must(t, s.Change(spec.Object("edges.left.level", 2.0)))
	parts := s.Config().Edges[spec.Left]
	if len(parts) < 2 {
		t.Fatalf("the side has %d parts", len(parts))
	}
	simtest.Near(t, "the sea", parts[0].Level, 2, 0)
}

func TestABodyTurnsByItsPath(t *testing.T) {
	s := simtest.Open(t, tunnel, `, "bodies": [{"shape": "box", "x": 2, "y": 1, "size": [1.2, 0.2]}]`)
	simtest.Must(t, s.Change(spec.Object("bodies.0.angle", math.Pi/2)))
	s.Step(1)
	if solid := simtest.Read(t, s, "solid"); solid.At(20, 14) != 1 || solid.At(24, 10) != 0 {
		t.Error("the plate does not stand across the wind")
	}
}

func TestANewPeriodMakesNoJump(t *testing.T) {
	s := simtest.Open(t, basin, 0.01, `"actions": [{"tool": "raise", "x": 20.5, "y": 12.5, "amount": 1, "period": 4,
		"until": "forever"}]`)
	simtest.RunTo(s, 1)
	simtest.Must(t, s.Change(spec.Object("actions.0.period", 1.0)))
	simtest.RunTo(s, 1.25)
	// A quarter of each period: the sine rises to its crest, and then falls to 0.
	simtest.Near(t, "the heap", simtest.Read(t, s, "terrain").At(20, 12), (4+1)/(2*math.Pi), 1e-4)
}

func TestARefusedChangeNamesItsPathAndChangesNothing(t *testing.T) {
	s := simtest.Open(t, tunnel, "")
	before := s.Save()
	for changes, want := range map[string]string{
		`{"params.g": 3, "edges.left.speed": -1}`: "edges.left.speed",
		`{"edges.left.sped": 1}`:                  "edges.left.sped",
		`{"edges.left.3.speed": 1}`:               "edges.left.3.speed",
		`{"bodies.0.angle": 1}`:                   "bodies.0.angle",
		`{"width": 50}`:                           "width",
		`[1]`:                                     "change",
	} {
		if err := s.Change(simtest.JSON(t, "%s", changes)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got the error %v", changes, err)
		}
	}
	if !bytes.Equal(s.Save(), before) {
		t.Error("a refused change changed the state")
	}
}

func TestSlidersFollowTheirActions(t *testing.T) {
	s := simtest.Open(t, basin, 0.1, `"actions": [{"tool": "spring", "x": 5, "y": 5, "amount": 1},
		{"tool": "spring", "x": 30, "y": 15, "amount": 2}],
		"sliders": [{"label": "First", "path": "actions.0.amount", "min": 0, "max": 5},
		{"label": "Second", "path": "actions.1.amount", "min": 0, "max": 5}]`)
	simtest.Apply(t, s, `{"tool": "erase", "x": 5, "y": 5}`)
	if sliders := reopen(t, s).Describe().Sliders; len(sliders) != 1 || sliders[0].Label != "Second" || sliders[0].Value != 2 {
		t.Errorf("after the first spring went, the sliders are %+v", sliders)
	}
	err := s.Show(simtest.JSON(t, `{"sliders": [{"label": "None", "path": "actions.1.amount", "min": 0, "max": 5}]}`))
	if err == nil || !strings.Contains(err.Error(), "sliders[0].path") {
		t.Errorf("a slider that leads nowhere gave the error %v", err)
	}
}

func TestEverySceneLeadsWithSlidersThatWorkAtBothEnds(t *testing.T) {
	eachScene(t, func(t *testing.T, s *sim.Simulation) {
		sliders := s.Describe().Sliders
		if len(sliders) == 0 {
			t.Fatal("the scene has no slider")
		}
		for _, slider := range sliders {
			ends := []float64{slider.ValueAt(slider.Min), slider.ValueAt(slider.Max)}
			if slack := 1e-6 * math.Abs(ends[1]-ends[0]); slider.Value < slices.Min(ends)-slack || slider.Value > slices.Max(ends)+slack {
				t.Errorf("%s starts at %v, outside %v", slider.Label, slider.Value, ends)
			}
			for _, value := range ends {
				changes := map[string]any{}
				for path := range strings.FieldsSeq(slider.Path) {
					changes[path] = value
				}
				simtest.Must(t, s.Change(changes))
			}
		}
	})
}

func TestWhatExplainsIsKept(t *testing.T) {
	const keys = `"labels": [{"x": 1, "y": 2, "text": "<b>weir</b>", "to": [3, 4]}], "range": [-1, 2], "section": [[0, 1], [5, 6]],
		"sliders": [{"label": "Gravity", "path": "params.g", "min": 1, "max": 20, "unit": "m/s²", "factor": 2, "inverse": true}],
		"camera": {"yaw": 1, "pitch": 0.5, "x": 0}`
	s := simtest.Open(t, basin, 0.1, keys)
	restored, err := sim.Load(s.Save())
	simtest.Must(t, err)
	for _, each := range []*sim.Simulation{restored, reopen(t, s)} {
		if !contains(each.ToScene(), simtest.JSON(t, "{%s}", keys)) {
			t.Errorf("came back as %v", each.ToScene())
		}
	}
	simtest.Must(t, s.Show(simtest.JSON(t, `{"range": null, "section": null, "camera": null}`)))
	if document := s.ToScene(); document["range"] != nil || document["section"] != nil || document["camera"] != nil {
		t.Errorf("null left %v", document)
	}
}

// A built-in scene may gain keys, which a document that was stored before them must not take.
func TestAStoredSceneTakesNothingFromTheBuiltInOne(t *testing.T) {
	document := simtest.Open(t, `{"scene": "weir"}`).ToScene()
	delete(document, "labels")
	delete(document, "sliders")
	s, err := sim.Open(document)
	simtest.Must(t, err)
	if len(s.Config().Labels)+len(s.Config().Sliders) > 0 {
		t.Error("it took the scene's labels or sliders")
	}
}

func TestWhatAnActionBuiltFollowsItsChange(t *testing.T) {
	for _, c := range [][3]string{
		{"smoke", "wall", "wall"}, {"pool", "wall", "wall"}, {"tank", "wall", "wall"}, {"terrain", "raise", "terrain"},
	} {
		s := simtest.Open(t, `{"model": %q, "width": 24, "height": 16, "cellSize": 0.1,
			"actions": [{"tool": %q, "x": 0.5, "y": 0.5, "radius": 0.3}]}`, c[0], c[1])
		simtest.Apply(t, s, `{"tool": %q, "x": 1.8, "y": 1.2, "radius": 0.2}`, c[1])
		s.Step(2)
		simtest.Must(t, s.Change(spec.Object("actions.0.x", 1.5)))
		built := simtest.Read(t, s, c[2])
		if built.At(5, 5) != 0 || built.At(15, 5) == 0 || !slices.Equal(built.Data, simtest.Read(t, reopen(t, s), c[2]).Data) {
			t.Errorf("%s: what was built has not moved", c[0])
		}
	}
}
