package sim_test

import (
	"bytes"
	"math"
	"runtime"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

func wantError(t *testing.T, what string, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("%.90s: got the error %v, want one with %q", what, err, word)
			return
		}
	}
}

// allocated returns the bytes that a call allocates.
func allocated(call func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	call()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func listOf(n int, item string) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }

func TestBadDocumentsNameTheKey(t *testing.T) {
	for document, words := range map[string][]string{
		`[]`:                                {"scene document", "object"},
		`{}`:                                {"scene or model", `"smoke"`},
		`{"scene": "nope"}`:                 {"scene", `"ink"`, `"nope"`},
		`{"scene": "ink", "model": "pool"}`: {"model", `"smoke"`},
		`{"model": "smoke", "version": 2, "novelty": 1}`:                                             {"version", "newer"},
		`{"model": "smoke", "widht": 20}`:                                                            {"widht", `"width"`},
		`{"model": "smoke", "width": 3}`:                                                             {"width", "from 4"},
		`{"model": "smoke", "height": 8.5}`:                                                          {"height", "whole"},
		`{"model": "smoke", "cellSize": 0}`:                                                          {"cellSize"},
		`{"model": "smoke", "params": {"dt": -1}}`:                                                   {"params.dt", "from 0", "-1"},
		`{"model": "smoke", "params": {"g": "9.8"}}`:                                                 {"params.g", "number"},
		`{"model": "pool", "params": {"friction": 1.5}}`:                                             {"params.friction", "to 1"},
		`{"model": "pool", "params": {"swirl": 1}}`:                                                  {"params.swirl", "unknown"},
		`{"model": "pool", "edges": {"left": {"type": "inflow"}}}`:                                   {"edges.left.type", `"open"`},
		`{"model": "pool", "edges": {"north": {"type": "open"}}}`:                                    {"edges.north", `"top"`},
		`{"model": "smoke", "edges": {"top": [{"type": "open", "from": 1, "to": 0.5}]}}`:             {"edges.top[0].to"},
		`{"model": "smoke", "edges": {"top": [{"type": "open", "from": 99}]}}`:                       {"edges.top.from", "long"},
		`{"model": "terrain", "edges": {"top": {"type": "inflow"}}}`:                                 {"edges.top.discharge"},
		`{"model": "terrain", "edges": {"top": {"type": "inflow", "discharge": [[2, 1], [1, 1]]}}}`:  {"discharge[1]", "rising"},
		`{"model": "terrain", "edges": {"top": {"type": "level", "level": 1, "amplitude": 1}}}`:      {"edges.top.period"},
		`{"model": "terrain", "bodies": [{"shape": "round", "x": 1, "y": 1, "size": 1}]}`:            {"bodies"},
		`{"model": "pool", "bodies": [{"shape": "box", "x": 1, "y": 1, "size": [1, 1]}]}`:            {"bodies[0].size", "[x, y, z]"},
		`{"model": "pool", "bodies": [{"shape": "round", "x": 1, "y": 1, "size": 0}]}`:               {"bodies[0].size"},
		`{"model": "pool", "bodies": [{"shape": "round", "x": 1, "y": 1, "size": 1, "density": 0}]}`: {"bodies[0].density"},
		`{"model": "smoke", "bodies": [{"shape": "polygon"}]}`:                                       {"bodies[0].points"},
		`{"model": "smoke", "actions": [{"tool": "smoke", "x": 1}]}`:                                 {"actions[0].y"},
		`{"model": "smoke", "actions": [{"tool": "smoke", "x": 1, "y": 1, "color": "red"}]}`:         {"actions[0].color", "#"},
		`{"model": "smoke", "actions": [{"tool": "smoke", "x": 1, "y": 1, "at": 2, "until": 1}]}`:    {"actions[0].until", "forever"},
		`{"model": "smoke", "fields": {"smoke": [1, 2]}}`:                                            {"smoke", "values"},
		`{"model": "smoke", "fields": {"smoke": "AAAA"}}`:                                            {"fields.smoke", "damaged"},
		`{"model": "smoke", "gauges": [{"x": 1, "y": 1, "field": "depth"}]}`:                         {"gauges[0].field", `"speed"`},
		`{"model": "smoke", "overlay": ["arrows", "spears"]}`:                                        {"overlay", `"spears"`},
	} {
		_, err := sim.Open(simtest.JSON(t, "%s", document))
		wantError(t, document, err, words...)
	}
}

func TestEachLimitIsRefusedJustPastItAndCheaply(t *testing.T) {
	const smoke = `"model": "smoke", "width": 8, "height": 8, `
	for _, c := range []struct {
		key   string
		limit int
		keys  func(n int) string
	}{
		{"bodies", spec.MaxBodies, func(n int) string {
			return smoke + `"bodies": ` + listOf(n, `{"shape": "round", "x": 0, "y": 0, "size": 0.01}`)
		}},
		{"points", spec.MaxCorners, func(n int) string {
			return smoke + `"bodies": [{"shape": "polygon", "points": [[0, 0], [0.02, 0], ` + listOf(n-2, "[0, 0.02]")[1:] + `}]`
		}},
		{"actions", spec.MaxActions, func(n int) string {
			return smoke + `"actions": ` + listOf(n, `{"tool": "push", "x": 0, "y": 0}`)
		}},
		{"path", spec.MaxPoints, func(n int) string {
			return smoke + `"actions": [{"tool": "push", "path": ` + listOf(n, "[0, 0]") + `}]`
		}},
		{"gauges", spec.MaxGauges, func(n int) string {
			return smoke + `"gauges": ` + listOf(n, `{"x": 0, "y": 0, "field": "smoke"}`)
		}},
		{"edges.top", spec.MaxEdgeParts, func(n int) string {
			return smoke + `"edges": {"top": ` + listOf(n, `{"type": "open"}`) + `}`
		}},
		{"caption", spec.MaxText, func(n int) string { return smoke + `"caption": "` + strings.Repeat("x", n) + `"` }},
		{"detail", spec.MaxDetail, func(n int) string { return smoke + `"detail": ` + spec.Number(float64(n)) }},
		{"width, height and detail", 512, func(n int) string {
			return `"model": "smoke", "detail": 4, "width": 512, "height": ` + spec.Number(float64(n))
		}},
		{"actions and radius", spec.MaxBrushCells >> 20, func(n int) string {
			return `"model": "pool", "width": 1024, "height": 1024,
				"actions": ` + listOf(n, `{"tool": "drop", "x": 0, "y": 0, "radius": 1e6}`)
		}},
	} {
		if _, err := spec.Decode(simtest.JSON(t, "{%s}", c.keys(c.limit)), spec.Library{}); err != nil {
			t.Errorf("%s at its limit: %v", c.key, err)
		}
		var err error
		past := simtest.JSON(t, "{%s}", c.keys(c.limit+1))
		if size := allocated(func() { _, err = sim.Open(past) }); size > 1<<20 {
			t.Errorf("refusing %s allocated %d bytes", c.key, size)
		}
		wantError(t, c.key, err, c.key)
	}
}

func TestRefusedCallsChangeNothing(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 20, "height": 20, "cellSize": 0.1,
		"bodies": [{"shape": "round", "x": 1, "y": 1, "size": 0.4}]}`)
	simtest.Apply(t, s, `{"tool": "drop", "x": 0.4, "y": 0.5}`)
	s.Step(3)
	before, nan := s.Save(), math.NaN()
	heights := simtest.Read(t, s, "height").Data
	heights[0], heights[399] = 7, float32(nan)
	_, readErr := s.Read("depth")
	_, probeErr := s.Probe(nan, 0)
	_, viewErr := s.Render(spec.Look{View: "smoke"})
	_, sizeErr := s.Render(spec.Look{Width: 5000})
	for key, err := range map[string]error{
		"params.dt":      s.Set(spec.Object("g", 1.0, "dt", nan)),
		"params.gravity": s.Set(spec.Object("g", 1.0, "gravity", 1.0)),
		"show.view":      s.Show(spec.Object("caption", "new", "view", "x")),
		"action.tool":    s.Apply(spec.Action{Tool: "smoke"}),
		"action.x":       s.Apply(spec.Action{Tool: "drop", X: math.Inf(1)}),
		"action.amount":  s.Apply(spec.Action{Tool: "body", X: 1, Y: 1, Amount: new(0.0)}),
		"until":          s.Apply(spec.Action{Tool: "drop", Until: 3}),
		"height[399]":    s.Write("height", heights),
		"400 values":     s.Write("height", heights[1:]),
		"bodies[1].size": s.AddBody(spec.Body{Shape: "round", X: 1, Y: 1, Size: [3]float64{-1}}),
		"body":           s.RemoveBody(1),
		"move.density":   s.MoveBody(0, spec.Move{X: new(0.5), Density: new(-1.0)}),
		`"height"`:       readErr,
		"x:":             probeErr,
		"render.view":    viewErr,
		"render.width":   sizeErr,
	} {
		wantError(t, key, err, key)
	}
	if !bytes.Equal(s.Save(), before) {
		t.Error("a refused call changed the state")
	}
}
