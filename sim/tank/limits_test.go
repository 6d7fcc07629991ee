package tank_test

import (
	"testing"

	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

func TestAWallDrawnInWaterTakesItsPlace(t *testing.T) {
	s := open(t, 32, 24, 0.03, `, "depth": 0.6`)
	simtest.Apply(t, s, `{"tool": "wall", "x": 0.48, "y": -1, "to": [0.48, 2], "radius": 0.06}`)
	s.Step(1)
	simtest.Near(t, "outflow", s.Stats().Outflow, 0.12*0.6, 0.05)
	simtest.AtMost(t, "speed", fastestOver(s, 1), 0.05)
}

func TestNoFrameOfAnyViewAllocates(t *testing.T) {
	for _, keys := range []string{
		`"params": {"viscosity": 0.1}, "actions": [{"tool": "spring", "x": 0.9, "y": 0.1, "color": "#ff0000"}]`,
		`"edges": {"left": {"type": "wall", "amplitude": 0.1, "period": 1}, "right": {"type": "open"}}`,
	} {
		s := open(t, 40, 24, 0.03, `, "depth": 0.4, "bodies": [{"shape": "box", "x": 0.6, "y": 0.3, "size": [0.2, 0.1]}], `+keys)
		for _, view := range s.Config().Kind().Views {
			simtest.Must(t, s.SetLook(spec.Look{Width: 240, View: view.Name}))
			frame := func() {
				simtest.Must(t, s.Apply(spec.Action{Tool: "water", X: 0.4, Y: 0.1}))
				s.Step(1)
				s.Repaint()
				s.Stats()
			}
			frame()
			simtest.AtMost(t, view.Name+": allocations", testing.AllocsPerRun(3, frame), 0)
		}
	}
}
