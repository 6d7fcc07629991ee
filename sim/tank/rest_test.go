package tank_test

import (
	"bytes"
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

const (
	beach = `"bodies": [{"shape": "polygon", "fixed": true, "points": [[0.1, 0.5], [0.65, 0.1], [0.65, 0.5]]}]`
	ball  = `"bodies": [{"shape": "round", "x": 0.3, "y": 0.16, "size": 0.2, "density": 200}]`
)

// rested returns a small tank that has come to rest within so many seconds.
func rested(t *testing.T, keys string, seconds float64) *sim.Simulation {
	t.Helper()
	s := open(t, 20, 16, 0.03, `, "depth": 0.26, `+keys)
	for s.Step(1); s.Stats().MaxSpeed > 0 && s.Stats().Time < seconds; {
		s.Step(1)
	}
	simtest.AtMost(t, keys+": speed", fastestOver(s, 0.2), 0)
	return s
}

func TestValidateRest(t *testing.T) {
	rested(t, beach, 6)
	rested(t, `"actions": [{"tool": "wall", "x": 0.1, "y": 0.1, "to": [0.4, 0.5], "radius": 0.05}]`, 6)
	rested(t, `"params": {"tilt": 0.1}`, 60)
	s := rested(t, ball, 20)
	simtest.Near(t, "buoyancy", -s.Bodies()[0].Force.Y, 200*g*math.Pi*0.1*0.1, 0.05)
}

func TestWaterAtRestKeepsItsPicture(t *testing.T) {
	s := rested(t, beach, 6)
	picture := func() []byte {
		s.Step(5)
		p, err := s.Render(spec.Look{Width: 120})
		simtest.Must(t, err)
		return bytes.Clone(p.Pix)
	}
	if first := picture(); !bytes.Equal(first, picture()) {
		t.Error("the picture has changed")
	}
}

func TestASleepingTankIsRestoredBitForBit(t *testing.T) {
	s := rested(t, ball, 20)
	twin, err := sim.Load(s.Save())
	simtest.Must(t, err)
	s.Step(1)
	twin.Step(1)
	if !bytes.Equal(twin.Save(), s.Save()) {
		t.Error("it went on differently")
	}
}

func TestWhatTouchesWaterAtRestWakesIt(t *testing.T) {
	for _, change := range []string{`{"params.tilt": 0.2}`, `{"bodies.0.x": -0.1}`, `{"edges.left.type": "open"}`, ""} {
		s := rested(t, beach, 6)
		if change == "" {
			simtest.Apply(t, s, `{"tool": "drain", "x": 0.1, "y": 0.3, "radius": 0.08}`)
		} else {
			simtest.Must(t, s.Change(simtest.JSON(t, "%s", change)))
		}
		atLeast(t, change+": speed", fastestOver(s, 0.2), 0.1)
	}
}

func TestAStoneThatCreepsThroughSyrupKeepsItAwake(t *testing.T) {
	s := open(t, 16, 16, 0.03, `, "depth": 0.4, "params": {"viscosity": 0.1},
		"bodies": [{"shape": "round", "x": 0.24, "y": 0.3, "size": 0.12, "density": 1500}]`)
	simtest.RunTo(s, 4)
	atLeast(t, "its speed", s.Bodies()[0].Velocity.Y, 0.001)
}
