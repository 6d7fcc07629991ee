package sim_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"runtime"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/scene"
	"eddy/sim/spec"
)

// eachScene runs a test on each built-in scene. Warming up is most of the cost of opening one, so that is left out.
func eachScene(t *testing.T, test func(*testing.T, *sim.Simulation)) {
	for _, listed := range scene.All() {
		t.Run(listed.Scene, func(t *testing.T) {
			t.Parallel()
			config, err := scene.Named(listed.Scene)
			simtest.Must(t, err)
			config.Warmup = 0
			s, err := sim.New(config)
			simtest.Must(t, err)
			test(t, s)
		})
	}
}

// test/engine/scenes.test.js does the same with each scene's warm-up.
func TestSceneComesBackThroughJSONAndThroughSave(t *testing.T) {
	eachScene(t, func(t *testing.T, s *sim.Simulation) {
		text, err := json.Marshal(s.ToScene())
		simtest.Must(t, err)
		config, err := spec.Decode(simtest.JSON(t, "%s", text), spec.Library{Scenes: scene.All()})
		simtest.Must(t, err)
		config.Warmup = 0
		twin, err := sim.New(config)
		simtest.Must(t, err)
		if !reflect.DeepEqual(twin.ToScene(), s.ToScene()) {
			t.Errorf("the document came back as %v, from %s", twin.ToScene(), text)
		}
		s.Step(2)
		restored, err := sim.Load(s.Save())
		simtest.Must(t, err)
		// Looking must not disturb it.
		_, err = s.Render(spec.Look{Width: 90, Overlay: spec.Names(s.Config().Kind().Overlays)})
		simtest.Must(t, err)
		s.Step(2)
		restored.Step(2)
		twin.Step(4)
		want := s.Save()
		if copied, loaded := bytes.Equal(twin.Save(), want), bytes.Equal(restored.Save(), want); !copied || !loaded {
			t.Errorf("the copy goes on alike: %v; the restored one: %v", copied, loaded)
		}
	})
}

func TestSlidersHoldTheScenesValues(t *testing.T) {
	eachScene(t, func(t *testing.T, s *sim.Simulation) {
		for _, entry := range s.Describe().Encode()["params"].([]any) {
			p := entry.(map[string]any)
			if least, ok := p["min"].(float64); ok {
				value, most := p["default"].(float64), p["max"].(float64)
				if !(least <= value && value <= most && least < most && p["logFrom"].(float64) < most) || p["help"] == "" {
					t.Errorf("%v", p)
				}
				simtest.Set(t, s, p["name"].(string), least)
				simtest.Set(t, s, p["name"].(string), most)
			}
		}
	})
}

func TestNoFrameAllocates(t *testing.T) {
	for _, name := range []string{"ink", "wind-tunnel", "island", "delta", "hex", "pool", "rain", "splash"} {
		s := simtest.Open(t, `{"scene": %q}`, name)
		simtest.Must(t, s.SetLook(spec.Look{Width: 120, Overlay: spec.Names(s.Config().Kind().Overlays)}))
		stroke := spec.Action{Tool: s.Config().Kind().Tools[0].Name, X: s.Config().CellSize * 20, Y: s.Config().CellSize * 20}
		frame := func() {
			simtest.Must(t, s.Apply(stroke))
			s.Step(1)
			s.Repaint()
			s.Stats()
		}
		frame()
		if count := testing.AllocsPerRun(3, frame); count > 0 {
			t.Errorf("%s: a frame allocates %v times", name, count)
		}
	}
}

// Garbage makes a module's memory grow until the collector first runs.
func TestALoopLeavesNextToNoGarbage(t *testing.T) {
	for _, name := range []string{"dam-break", "tsunami", "lock-exchange"} {
		s := simtest.Open(t, `{"scene": %q, "loop": 1e-9}`, name)
		s.Step(2)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		s.Step(1)
		runtime.ReadMemStats(&after)
		simtest.AtMost(t, name+": bytes for a restart", float64(after.TotalAlloc-before.TotalAlloc), 512)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, config := range scene.All() {
		b.Run(config.Scene, func(b *testing.B) {
			s := simtest.Open(b, `{"scene": %q}`, config.Scene)
			s.Step(60)
			for b.Loop() {
				s.Step(1)
				s.Repaint()
			}
		})
	}
}
