package tank_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/random"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// thrash pushes the water about at speeds of many cells a step.
func thrash(t *testing.T, s *sim.Simulation, steps int) {
	source := random.Source(1)
	width, height := s.Config().Extent()
	for range steps {
		sin, cos := math.Sincos(7 * source.Float())
		x, y := width*source.Float(), height*source.Float()
		push := spec.Action{Tool: "push", X: x, Y: y, VX: 20 * cos, VY: 20 * sin, Radius: 0.2}
		simtest.Must(t, s.Apply(push))
		s.Step(1)
	}
}

func TestNoWaterCrossesTheThinnestSolids(t *testing.T) {
	for name, c := range map[string]struct {
		keys string
		wall func(i, j int) bool
		// side is the way from the solid's middle, negative on the wet side.
		side func(x, y float64) float64
	}{
		"upright cells":  {"", func(i, _ int) bool { return i == 16 }, func(x, _ float64) float64 { return x - 0.495 }},
		"level cells":    {"", func(_, j int) bool { return j == 16 }, func(_, y float64) float64 { return y - 0.495 }},
		"diagonal cells": {"", func(i, j int) bool { return i == j }, func(x, y float64) float64 { return y - x }},
		"a painted line": {
			`, "actions": [{"tool": "wall", "x": 0.2, "y": -0.1, "to": [0.78, 1.06], "radius": 0.001}]`, nil,
			func(x, y float64) float64 { return y - 2*x + 0.5 },
		},
		"a thin body": {
			`, "bodies": [{"shape": "box", "x": 0.48, "y": 0.48, "size": [2, 0.001], "angle": 0.5, "fixed": true}]`, nil,
			func(x, y float64) float64 { return y - 0.48 - math.Tan(0.5)*(x-0.48) },
		},
	} {
		s := open(t, 32, 32, 0.03, c.keys)
		if c.wall != nil {
			wallsAt(t, s, c.wall)
		}
		simtest.Write(t, s, "water", func(i, j int) float64 {
			if x, y := 0.03*(float64(i)+0.5), 0.03*(float64(j)+0.5); c.side(x, y) < -0.06 && y > 0.15 {
				return 1
			}
			return 0
		})
		mass := s.Stats().Mass
		thrash(t, s, simtest.Size(40, 2000))
		leaked := particlesIn(t, s, func(x, y float64) bool { return c.side(x, y) > 0 }).count
		simtest.AtMost(t, name+": particles beyond", float64(leaked), 0)
		simtest.Near(t, name+": mass", s.Stats().Mass, mass, 1e-5)
	}
}

func TestNoWaterCrossesAThinPlateThatMoves(t *testing.T) {
	s := open(t, 32, 32, 0.03, `,
		"bodies": [{"shape": "box", "x": 0.48, "y": 0.48, "size": [2, 0.001], "angle": 0.6, "fixed": true}]`)
	simtest.Apply(t, s, `{"tool": "water", "x": 0.7, "y": 0.3, "radius": 0.22}`)
	for range simtest.Size(3, 40) {
		thrash(t, s, 12)
		for k := range 20 {
			simtest.Must(t, s.MoveBody(0, spec.Move{Y: new(0.48 + 0.08*math.Sin(float64(k)*math.Pi/10))}))
			s.Step(1)
		}
	}
	middle := s.Bodies()[0].Centre.Y
	leaked := particlesIn(t, s, func(x, y float64) bool { return y-middle > math.Tan(0.6)*(x-0.48) })
	simtest.AtMost(t, "particles beyond", float64(leaked.count), 0)
}

func TestAStackOfBoxesRests(t *testing.T) {
	var boxes []string
	for k := range 6 {
		boxes = append(boxes, fmt.Sprintf(`{"shape": "box", "x": %g, "y": %g, "size": [0.3, 0.15]}`,
			0.45+0.01*float64(k%2), 1.11-0.16*float64(k)))
	}
	s := open(t, 30, 40, 0.03, `, "bodies": [`+strings.Join(boxes, ",")+`]`)
	simtest.RunTo(s, simtest.Size(2.0, 60))
	top := s.Bodies()[5]
	simtest.Near(t, "height", 1.2-top.Centre.Y, 5.5*0.15+6*0.0075, 0.02)
	simtest.Near(t, "place", top.Centre.X, 0.46, 0.02)
}

func TestAStoneSinksAndLeavesTheWaterStill(t *testing.T) {
	s := open(t, 32, 24, 0.03, `, "depth": 0.5, "params": {"friction": 0.8},
		"bodies": [{"shape": "box", "x": 0.48, "y": 0.4, "size": [0.24, 0.15], "density": 2500}]`)
	simtest.RunTo(s, 6)
	simtest.AtMost(t, "its gap from the floor", 0.72-0.075-s.Bodies()[0].Centre.Y, 0.012)
	simtest.AtMost(t, "the water's speed", fastestOver(s, 0.5), 0.02)
	simtest.Near(t, "buoyancy", -s.Bodies()[0].Force.Y, 1000*g*0.24*0.15, 0.1)
}

func TestAFloodLiftsABoxOffTheFloor(t *testing.T) {
	s := open(t, 40, 24, 0.03, `, "params": {"friction": 0.5},
		"bodies": [{"shape": "box", "x": 0.9, "y": 0.63, "size": [0.36, 0.15], "density": 400}]`)
	column(t, s, 0.6, 0.66)
	simtest.RunTo(s, 4)
	simtest.Near(t, "its height", 0.72-meanOver(s, 1, func() float64 { return s.Bodies()[0].Centre.Y }), 0.348+0.015, 0.05)
}

// The added mass of a cylinder is that of the water that it displaces, so it starts to rise at g·(1 − s)/(1 + s).
func TestValidateAddedMass(t *testing.T) {
	for _, density := range []float64{10, 500, 3000} {
		s := open(t, 80, 80, 0.02, fmt.Sprintf(`, "depth": 1.5,
			"bodies": [{"shape": "round", "x": 0.8, "y": 0.85, "size": 0.24, "density": %g}]`, density))
		s.Step(5)
		simtest.Near(t, "acceleration", s.Bodies()[0].Velocity.Y/s.Stats().Time, g*(density-1000)/(density+1000), 0.08)
	}
}

func TestAThrownBodyFliesOnAndStopsAtAThinWall(t *testing.T) {
	s := open(t, 64, 24, 0.03, `, "params": {"g": 0, "friction": 0},
		"bodies": [{"shape": "round", "x": 0.1, "y": 0.3, "size": 0.1}]`)
	wallsAt(t, s, func(i, _ int) bool { return i == 50 })
	for k := range 10 {
		simtest.Must(t, s.MoveBody(0, spec.Move{X: new(0.1 + 0.09*float64(k))}))
		s.Step(1)
	}
	simtest.Must(t, s.MoveBody(0, spec.Move{Held: new(false)}))
	s.Step(1)
	simtest.Near(t, "its speed", s.Bodies()[0].Velocity.X, 0.09*60, 0.02)
	s.Step(20)
	simtest.AtMost(t, "its place", s.Bodies()[0].Centre.X, 1.45)
}

func TestADraggedCupKeepsItsWater(t *testing.T) {
	s := open(t, 64, 32, 0.03, `, "bodies": [{"shape": "polygon", "x": 0.4, "y": 0.5, "fixed": true, "points":
		[[-0.2, -0.4], [-0.17, -0.4], [-0.17, 0.2], [0.17, 0.2], [0.17, -0.4], [0.2, -0.4], [0.2, 0.23], [-0.2, 0.23]]}]`)
	simtest.Apply(t, s, `{"tool": "water", "x": 0.4, "y": 0.55, "radius": 0.13}`)
	simtest.RunTo(s, 0.5)
	for k := range 90 {
		simtest.Must(t, s.MoveBody(0, spec.Move{X: new(0.4 + 0.5*(1-math.Cos(math.Pi*min(float64(k)/60, 1))))}))
		s.Step(1)
	}
	spilt := particlesIn(t, s, func(x, y float64) bool { return math.Abs(x-1.4) > 0.2 || y > 0.73 })
	simtest.AtMost(t, "particles outside", float64(spilt.count), 0)
}

func TestABodyPutIntoWaterRaisesIt(t *testing.T) {
	s := open(t, 32, 24, 0.03, `, "depth": 0.45, "params": {"friction": 0.8}`)
	s.Step(1)
	simtest.Must(t, s.AddBody(spec.Body{Shape: "box", X: 0.48, Y: 0.5, Size: [3]float64{0.3, 0.24}, Fixed: true}))
	simtest.RunTo(s, 3)
	level := levelIn(t, s, func(x, _ float64) bool { return math.Abs(x-0.48) > 0.24 })
	simtest.Near(t, "level", level, 0.45+0.3*0.24/0.96, 0.03)
}
