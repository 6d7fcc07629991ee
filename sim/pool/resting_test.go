package pool_test

import (
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// channel is 8 m long and 2 m wide, with a body at its middle.
func channel(t testing.TB, body string) *sim.Simulation {
	return simtest.Open(t, `{"model": "pool", "width": 160, "height": 40, "cellSize": 0.05,
		"bodies": [{"shape": "box", "x": 4, "y": 1, %s}]}`, body)
}

// sendPulse returns the shares of a pulse from the left that pass the body and that come back, and the greatest force.
func sendPulse(t testing.TB, s *sim.Simulation) (passed, back, force float64) {
	level, start := openLevel(t, s), s.Stats().Time
	// It starts at the end of the channel, so one pulse of 0.01 m runs out.
	simtest.Write(t, s, "height", func(i, _ int) float64 { return level + 0.02*math.Exp(-math.Pow((float64(i)+0.5)/10, 2)) })
	for ; s.Stats().Time < start+3; s.Step(1) {
		passed, force = max(passed, math.Abs(heightAt(t, s, 5, 1)-level)/0.01), max(force, s.Bodies()[0].Force.X)
		if s.Stats().Time > start+1.7 {
			back = max(back, (heightAt(t, s, 2, 1)-level)/0.01)
		}
	}
	return passed, back, force
}

func TestAStandingBodyIsAWall(t *testing.T) {
	for _, body := range []string{
		`"size": [0.5, 2, 1], "fixed": true`,
		`"size": [0.1, 2, 1], "z": 0.5, "fixed": true`,
		`"size": [0.5, 2, 1], "density": 2400`,
		`"size": [0.5, 2, 1], "z": 0.7, "density": 2400`,
	} {
		s := channel(t, body)
		simtest.Set(t, s, "friction", 0.99)
		simtest.Set(t, s, "dissipation", 0.9)
		simtest.RunTo(s, 3)
		simtest.Set(t, s, "friction", 0.0)
		simtest.Set(t, s, "dissipation", 0.0)
		passed, back, force := sendPulse(t, s)
		simtest.AtMost(t, body+": share that passes", passed, 0.02)
		simtest.Near(t, "share that comes back", back, 1, 0.05)
		simtest.Near(t, "force of the doubled wave, N", force, 1000*g*0.02*0.5*2, 0.1)
	}
}

func TestWavesPassOtherBodies(t *testing.T) {
	for _, body := range []string{`"size": [0.5, 2, 0.3], "density": 2400`, `"size": [0.5, 2, 0.4], "fixed": true`} {
		if passed, _, _ := sendPulse(t, channel(t, body)); passed < 0.3 {
			t.Errorf("%s: only %g of the wave passed", body, passed)
		}
	}
}

func TestAStandingBodyLetsGoOfItsCells(t *testing.T) {
	for name, change := range map[string]func(s *sim.Simulation) error{
		"lifted":     func(s *sim.Simulation) error { return s.MoveBody(0, spec.Move{Z: new(1.5)}) },
		"dragged":    func(s *sim.Simulation) error { return s.MoveBody(0, spec.Move{X: new(4.5), Angle: new(0.3)}) },
		"made light": func(s *sim.Simulation) error { return s.MoveBody(0, spec.Move{Density: new(100.0)}) },
		"removed":    func(s *sim.Simulation) error { return s.RemoveBody(0) },
	} {
		s := channel(t, `"size": [0.5, 1, 1], "density": 2400`)
		s.Step(5)
		simtest.Near(t, "lift, N", s.Bodies()[0].Force.Z, 1000*g*0.5*openLevel(t, s), 0.01)
		simtest.AtMost(t, "height under it, m", heightAt(t, s, 4, 1), 0.01)
		simtest.AtMost(t, "ripple from sealing, m", math.Abs(heightAt(t, s, 4.4, 1)-openLevel(t, s)), 0.001)
		simtest.Must(t, change(s))
		simtest.Set(t, s, "dissipation", 0.9)
		simtest.Set(t, s, "friction", 0.5)
		simtest.RunTo(s, 4)
		simtest.Near(t, name+": volume", s.Stats().Mass, 8, 1e-5)
		simtest.AtMost(t, "water counted in or out", s.Stats().Inflow+s.Stats().Outflow, 0)
		if heightAt(t, s, 4, 1) < 0.38 {
			t.Errorf("%s: the water stands %g m high where it stood", name, heightAt(t, s, 4, 1))
		}
	}
}

func TestBodiesAddedBesideAStandingOneStartCalm(t *testing.T) {
	for _, first := range []string{`"size": [0.5, 1, 0.7], "density": 2400`, `"size": [0.5, 1, 0.3], "fixed": true`} {
		s := channel(t, first+`}, {"shape": "round", "x": 6, "y": 1, "size": 0.9, "density": 400`)
		s.Step(5)
		simtest.AtMost(t, first+": m/s", s.Stats().MaxSpeed, 0.1)
	}
}

func TestADraggedBodyShovesAStandingOne(t *testing.T) {
	s := channel(t, `"size": [0.5, 0.5, 1], "density": 2400}, {"shape": "box", "x": 3, "y": 1, "size": [0.4, 0.4, 0.4]`)
	for x := 3.0; x < 4; x += 0.01 {
		hold(t, s, 1, x, 1)
		s.Step(1)
	}
	if at := s.Bodies()[0].Centre; at.X < 4.3 {
		t.Errorf("it is at %v", at)
	}
}
