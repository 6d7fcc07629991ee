package sim_test

import (
	"bytes"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// busyBox is a small box of a model in which each tool has been used once.
func busyBox(t *testing.T, kind *spec.Kind, width, height int) *sim.Simulation {
	t.Helper()
	s := simtest.Open(t, `{"model": %q, "width": %d, "height": %d}`, kind.Name, width, height)
	across, down := s.Config().Extent()
	for _, tool := range slices.Backward(kind.Tools) {
		if !tool.Builds && !tool.ErasesSources && (tool.Body == nil || width > 8) {
			simtest.Must(t, s.Apply(spec.Action{Tool: tool.Name, X: 0.4 * across, Y: 0.55 * down, Radius: down / 5, VX: across, VY: down}))
		}
	}
	return s
}

// eachChoice runs a test with each value of each parameter that is not a number, and with viscosity.
func eachChoice(t *testing.T, kind *spec.Kind, test func(t *testing.T, params map[string]any)) {
	for _, p := range kind.Params {
		for _, choice := range p.Choices {
			t.Run(kind.Name+"/"+choice.Name, func(t *testing.T) { test(t, spec.Object(p.Name, choice.Name)) })
		}
	}
	t.Run(
		kind.Name+"/viscous",
		func(t *testing.T) { test(t, spec.Object("viscosity", kind.CellSize*kind.CellSize, "friction", 0.1)) },
	)
}

func TestStageByStageGivesTheBitsOfStep(t *testing.T) {
	for _, kind := range spec.Kinds {
		eachChoice(t, kind, func(t *testing.T, params map[string]any) {
			for _, size := range [][2]int{{4, 4}, {21, 14}} {
				staged, stepped := busyBox(t, kind, size[0], size[1]), busyBox(t, kind, size[0], size[1])
				simtest.Must(t, staged.Set(params))
				simtest.Must(t, stepped.Set(params))
				for range 3 {
					runStages(t, staged)
					stepped.Step(1)
				}
				if !bytes.Equal(staged.Save(), stepped.Save()) {
					t.Errorf("on %v cells the states differ", size)
				}
			}
		})
	}
}

// runStages runs one step, and looks at every view after each stage.
func runStages(t *testing.T, s *sim.Simulation) {
	kind, count := s.Config().Kind(), 0
	for ran := (sim.Progress{}); !ran.Done; count++ {
		ran = s.Stage()
		if !slices.ContainsFunc(kind.Stages, func(stage spec.Stage) bool { return stage.Name == ran.Name }) {
			t.Fatalf("%q is not one of the model's stages", ran.Name)
		}
		s.Stats()
		for _, view := range kind.Views[:len(kind.Views)*max(0, 1-ran.Iteration/3)] {
			_, err := s.Render(spec.Look{View: view.Name, Width: 24, Overlay: spec.Names(kind.Overlays)})
			simtest.Must(t, err)
		}
	}
	if count < 2 {
		t.Errorf("a step had %d stages", count)
	}
}

func TestEachStageSaysWhatItDoesAndNamesAView(t *testing.T) {
	for _, kind := range spec.Kinds {
		for _, stage := range kind.Stages {
			if stage.Label == "" || stage.Help == "" || !slices.Contains(spec.Names(kind.Views), stage.View) {
				t.Errorf("%s: %+v", kind.Name, stage)
			}
		}
	}
}

func TestInMidStepACallFinishesTheStepAndASaveKeepsItsPlace(t *testing.T) {
	for _, kind := range spec.Kinds {
		staged, stepped := busyBox(t, kind, 12, 9), busyBox(t, kind, 12, 9)
		staged.Stage()
		simtest.Must(t, staged.Show(spec.Object("caption", "half way")))
		restored, err := sim.Load(staged.Save())
		simtest.Must(t, err)
		if a, b := staged.Stage(), restored.Stage(); a != b || staged.Stats().Time != 0 && !a.Done {
			t.Errorf("%s: after the first stage comes %v, and in the restored state %v", kind.Name, a, b)
		}
		staged.Step(2)
		simtest.Set(t, restored, "g", restored.Params().G)
		restored.Step(1)
		simtest.Must(t, stepped.Show(spec.Object("caption", "half way")))
		stepped.Step(2)
		if want := stepped.Save(); !bytes.Equal(staged.Save(), want) || !bytes.Equal(restored.Save(), want) {
			t.Errorf("%s: the states differ", kind.Name)
		}
	}
}
