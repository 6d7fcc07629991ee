package pool_test

import (
	"math"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

const raft = `{"shape": "box", "x": 0.5, "y": 0.75, "size": [0.4, 0.4, 0.2]}`

func speedOf(b spec.BodyState) float64 {
	return math.Hypot(math.Hypot(b.Velocity.X, b.Velocity.Y), b.Velocity.Z)
}

func TestBodiesStartAfloatAndStayCalm(t *testing.T) {
	for _, body := range []string{
		`"shape": "box", "size": [0.5, 0.3, 0.2], "angle": 0.5, "density": 1`,
		`"shape": "box", "size": [0.5, 0.3, 0.02], "density": 30`,
		`"shape": "box", "size": [0.3, 0.3, 0.3], "density": 900`,
		`"shape": "box", "size": [0.01, 0.01, 0.01]`,
		`"shape": "round", "size": 0.4, "density": 5`,
		`"shape": "round", "size": 0.4, "density": 700`,
		`"shape": "round", "size": 0.03`,
	} {
		s := tank(t, 0, `{"x": 0.83, "y": 0.71, %s}`, body)
		fastest := 0.0
		for range 120 {
			s.Step(1)
			fastest = max(fastest, speedOf(s.Bodies()[0]))
		}
		simtest.AtMost(t, body+": m/s", fastest, 0.005)
	}
}

func TestLightBodiesRideTheWaves(t *testing.T) {
	for _, density := range []float64{1, 20, 100} {
		s := tank(t, 0, `{"shape": "box", "x": 0.6, "y": 0.7, "size": [0.3, 0.2, 0.05], "density": %g}`, density)
		simtest.Apply(t, s, `{"tool": "drop", "x": 1.5, "y": 0.7, "radius": 0.3, "amount": 0.08}`)
		furthest, tilted := 0.0, 0.0
		for range 300 {
			s.Step(1)
			furthest, tilted = max(furthest, math.Abs(s.Bodies()[0].Centre.Z-0.525)), max(tilted, math.Abs(s.Bodies()[0].Tilt.X))
		}
		simtest.AtMost(t, "furthest from the surface, m", furthest, 0.05)
		if furthest < 0.005 || tilted < 0.02 {
			t.Errorf("it bobbed only %g m and tilted %g", furthest, tilted)
		}
	}
}

func TestARaftDriftsWithTheWater(t *testing.T) {
	s := tank(t, 0, `{"shape": "box", "x": 1, "y": 0.75, "size": [0.2, 0.2, 0.1]}`)
	width := float64(s.Config().Width)
	simtest.Write(t, s, "height", func(i, _ int) float64 { return 0.5 + 0.02*math.Cos(math.Pi*(float64(i)+0.5)/width) })
	simtest.RunTo(s, 2/math.Sqrt(g*0.5))
	// In half a period the water at the middle goes 2 · amplitude · L / (π · depth). Drag holds the raft back a little.
	simtest.Near(t, "drift, m", s.Bodies()[0].Centre.X-1, 2*0.02*2/(math.Pi*0.5), 0.2)
}

func TestNoDirectionIsPreferred(t *testing.T) {
	drift := func(sign float64) (x, y float64) {
		s := tank(t, 0.3, `{"shape": "box", "x": %g, "y": %g, "angle": 0.4, "size": [0.4, 0.3, 0.2]}`, 1-0.2*sign, 0.75-0.1*sign)
		for range 10 {
			simtest.Apply(t, s, `{"tool": "drop", "x": %g, "y": %g, "radius": 0.3, "amount": 0.05}`, 1-sign, 0.75-0.75*sign)
			s.Step(30)
		}
		return (s.Bodies()[0].Centre.X-1)*sign + 0.2, (s.Bodies()[0].Centre.Y-0.75)*sign + 0.1
	}
	x, y := drift(1)
	backX, backY := drift(-1)
	simtest.AtMost(t, "difference between mirrored drifts, as a share", math.Hypot(x-backX, y-backY)/math.Hypot(x, y), 0.02)
}

func TestDenseBodiesRestOnTheFloor(t *testing.T) {
	s := tank(t, 0.8, `{"shape": "box", "x": 0.5, "y": 0.7, "size": [0.4, 0.3, 0.2], "density": 1100, "tilt": [0.3, 0.1]},
		{"shape": "round", "x": 1.4, "y": 0.7, "size": 0.3, "density": 8000},
			{"shape": "box", "x": 0.5, "y": 0.7, "z": 1, "size": [0.2, 0.2, 0.1], "density": 3000}`)
	simtest.RunTo(s, 8)
	for i, want := range []float64{0.1, 0.15, 0.25} {
		simtest.Near(t, "height of the centre, m", s.Bodies()[i].Centre.Z, want, 0.01)
		simtest.AtMost(t, "speed, m/s", speedOf(s.Bodies()[i]), 0.01)
	}
	risen := (0.024 + math.Pi/6*0.027 + 0.004) / 3
	simtest.Near(t, "rise of the level, m", openLevel(t, s)-0.5, risen, 0.03)
	simtest.Near(t, "the same over a sunk body, m", heightAt(t, s, 0.5, 0.7)-0.5, risen, 0.05)

	simtest.Must(t, s.MoveBody(1, spec.Move{Density: new(500.0)}))
	simtest.RunTo(s, 14)
	simtest.Near(t, "height of a ball made light, m", s.Bodies()[1].Centre.Z, openLevel(t, s), 0.01)
}

func TestAHeldBodyFollowsAndLeavesAWake(t *testing.T) {
	s := tank(t, 0, raft+`, {"shape": "round", "x": 1, "y": 0.8, "size": 0.3},
		{"shape": "box", "x": 1.7, "y": 0.2, "size": [0.2, 0.2, 0.2], "fixed": true}`)
	fixed := s.Bodies()[2].Centre
	for x := 0.5; x < 1.2; x += 0.015 {
		hold(t, s, 0, x, 0.75)
		s.Step(1)
		if at := s.Bodies()[0].Centre; math.Abs(at.X-x) > 1e-9 || math.Abs(at.Z-0.5) > 0.1 {
			t.Fatalf("held at x = %g, it is at %v", x, at)
		}
	}
	if wake := math.Abs(heightAt(t, s, 0.1, 0.75) - 0.5); s.Stats().MaxSpeed < 0.05 || wake < 0.001 {
		t.Errorf("the wake is %g m high", wake)
	}
	if ball := s.Bodies()[1].Centre; math.Abs(ball.X-1.19) < 0.33 && math.Abs(ball.Y-0.75) < 0.33 {
		t.Errorf("the ball at %v was not pushed aside", ball)
	}
	if s.Bodies()[2].Centre != fixed {
		t.Error("the fixed body moved")
	}
	simtest.Must(t, s.MoveBody(0, spec.Move{Held: new(false)}))
	s.Step(10)
	if s.Bodies()[0].Centre.X < 1.23 {
		t.Error("it did not coast on")
	}
}

func TestALiftedBodyFallsAndSplashes(t *testing.T) {
	s := tank(t, 0.99, raft)
	simtest.Must(t, s.MoveBody(0, spec.Move{X: new(1.0), Z: new(1.1)}))
	s.Step(180)
	simtest.AtMost(t, "ripple while it hangs, m", ripple(t, s, 0.5), 0.001)
	simtest.Set(t, s, "friction", 0.0)
	simtest.Must(t, s.MoveBody(0, spec.Move{Held: new(false)}))
	s.Step(15)
	simtest.Near(t, "fall in a quarter second, m", 1.1-s.Bodies()[0].Centre.Z, g/32, 0.04)
	splash := 0.0
	for range 30 {
		s.Step(1)
		splash = max(splash, heightAt(t, s, 1.35, 0.75)-0.5)
	}
	t.Log(splash)
	if splash < 0.03 {
		t.Errorf("the splash is %g m high", splash)
	}
}

func TestWallsAndSidesStopBodies(t *testing.T) {
	for _, body := range []string{raft, `{"shape": "round", "x": 0.5, "y": 0.75, "size": 0.4}`} {
		s := tank(t, 0, "%s", body)
		simtest.Apply(t, s, `{"tool": "wall", "x": 1.2, "y": 0, "to": [1.2, 1.5], "radius": 0.03}`)
		for _, x := range []float64{0.5, 0.53, 0.56, 0.59, 0.62, 0.65, 0.68, 0.71, 0.74} {
			hold(t, s, 0, x, 0.75)
			s.Step(1)
		}
		simtest.Must(t, s.MoveBody(0, spec.Move{Held: new(false)}))
		furthest := 0.0
		for range 90 {
			s.Step(1)
			furthest = max(furthest, s.Bodies()[0].Centre.X)
		}
		simtest.Near(t, "thrown at a wall, it reaches x", furthest, 0.97, 0.02)
		hold(t, s, 0, 1.1, 0)
		s.Step(1)
		simtest.Near(t, "held against the wall, x", s.Bodies()[0].Centre.X, 0.97, 0.05)
		simtest.Near(t, "held against the side, y", s.Bodies()[0].Centre.Y, 0.21, 0.15)
	}
}

func TestABodySlidesOffAWallDrawnThroughIt(t *testing.T) {
	s := tank(t, 0.5, raft)
	simtest.Apply(t, s, `{"tool": "wall", "x": 0.45, "y": 0, "to": [0.45, 1.5], "radius": 0.03}`)
	simtest.RunTo(s, 2)
	if s.Bodies()[0].Centre.X < 0.66 {
		t.Errorf("it is at %v", s.Bodies()[0].Centre)
	}
}

func TestBodiesInOnePlaceSlideApart(t *testing.T) {
	s := tank(t, 0.5, strings.Repeat(`{"shape": "box", "x": 1, "y": 0.75, "size": [0.3, 0.3, 0.3]},
		{"shape": "round", "x": 1, "y": 0.75, "size": 0.3},`, 2)+raft)
	simtest.RunTo(s, 4)
	for i, a := range s.Bodies() {
		simtest.AtMost(t, "speed, m/s", speedOf(a), 0.3)
		for _, b := range s.Bodies()[:i] {
			if apart := math.Hypot(math.Hypot(a.Centre.X-b.Centre.X, a.Centre.Y-b.Centre.Y), a.Centre.Z-b.Centre.Z); apart < 0.28 {
				t.Errorf("two bodies are %g m apart", apart)
			}
		}
	}
}

func TestBadBodiesAreRefused(t *testing.T) {
	for key, body := range map[string]string{
		"bodies[0].x":       `"x": 8, "y": 1, "size": 0.2`,
		"bodies[0].y":       `"x": 1, "y": -0.1, "size": 0.2`,
		"bodies[0].z":       `"x": 1, "y": 1, "z": -1, "size": 0.2`,
		"bodies[0].size":    `"x": 1, "y": 1, "size": 4.5`,
		"size":              `"x": 1, "y": 1, "size": 0`,
		"bodies[0].density": `"x": 1, "y": 1, "size": 0.2, "density": 0`,
	} {
		if _, err := sim.Open(simtest.JSON(t, `{"model": "pool", "bodies": [{"shape": "round", %s}]}`,
			body)); err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%s: got %v", body, err)
		}
	}
}

func TestADraggedBodyStopsAtWallsAndPiers(t *testing.T) {
	const wall, pier = `{"tool": "wall", "x": 1.2, "y": %g, "to": [1.2, %g], "radius": 0.02}`,
		`, {"shape": "box", "x": 1.25, "y": 0.75, "z": 0.4, "size": [0.1, 1.5, 0.8], "fixed": true}`
	for _, c := range []struct {
		name, other string
		gap, want   float64
	}{{"a wall", "", 0, 1}, {"a narrow gap", "", 0.2, 1}, {"a wide gap", "", 0.6, 1.7}, {"a pier", pier, 4, 1.02}} {
		for _, shape := range []string{`"box", "size": [0.36, 0.36, 0.2]`, `"round", "size": 0.36`} {
			s := tank(t, 0, `{"x": 0.5, "y": 0.75, "shape": %s}%s`, shape, c.other)
			simtest.Apply(t, s, wall, -9.0, 0.75-c.gap/2)
			simtest.Apply(t, s, wall, 9.0, 0.75+c.gap/2)
			for _, x := range []float64{0.5, 0.9, 1.1, 1.3, 1.7, 1.7} {
				hold(t, s, 0, x, 0.75)
				s.Step(1)
			}
			simtest.Near(t, "pulled beyond "+c.name+", x", s.Bodies()[0].Centre.X, c.want, 0.06)
			simtest.Near(t, "in the scene", s.Config().Bodies[0].X, c.want, 0.06)
		}
	}
}

func TestADraggedBodyPushesNoOtherThroughAWall(t *testing.T) {
	for _, shape := range []string{`"box", "size": [0.2, 0.3, 0.2]`, `"round", "size": 0.2`} {
		s := tank(t, 0, raft+`, {"x": 1, "y": 0.75, "shape": %s}`, shape)
		simtest.Apply(t, s, `{"tool": "wall", "x": 1.2, "y": 0, "to": [1.2, 1.5], "radius": 0.03}`)
		for x := 0.5; x < 1.7; x += 0.03 {
			hold(t, s, 0, x, 0.75)
			s.Step(1)
		}
		simtest.AtMost(t, "x of the body between", s.Bodies()[1].Centre.X, 1.15)
	}
}

func TestABodyIsLiftedOverAWallAndSlidesOffIt(t *testing.T) {
	s := tank(t, 0.5, raft)
	simtest.Apply(t, s, `{"tool": "wall", "x": 1.2, "y": 0, "to": [1.2, 1.5], "radius": 0.03}`)
	for _, x := range []float64{0.5, 1, 1.35} {
		simtest.Must(t, s.MoveBody(0, spec.Move{X: &x, Z: new(0.8)}))
		s.Step(1)
		simtest.Near(t, "lifted, x", s.Bodies()[0].Centre.X, x, 1e-9)
	}
	s.Step(2)
	simtest.Must(t, s.MoveBody(0, spec.Move{Held: new(false)}))
	simtest.RunTo(s, 1.5)
	simtest.Near(t, "let go, z", s.Bodies()[0].Centre.Z, 0.5, 0.15)
	simtest.AtMost(t, "its overlap with the wall, m", 1.42-s.Bodies()[0].Centre.X, 0)
}
