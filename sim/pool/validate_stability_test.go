package pool_test

import (
	"fmt"
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
)

// basin opens a pool of 1.12 × 0.88 m, with either kind of waves.
func basin(t testing.TB, waves, bodies string, args ...any) *sim.Simulation {
	return simtest.Open(t, `{"model": "pool", "width": %d, "height": %d, "cellSize": %g,
		"params": {"friction": 0.5, "waves": %q}, "bodies": [%s]}`,
		simtest.Size(42, 56), simtest.Size(33, 44), simtest.Size(0.08/3, 0.02), waves, fmt.Sprintf(bodies, args...))
}

func degrees(radians float64) float64 { return radians * 180 / math.Pi }

func TestValidateAPostFallsOver(t *testing.T) {
	for _, waves := range kindsOfWaves {
		for _, tilt := range []float64{1.2, 0.05} {
			s := basin(t, waves, `{"shape": "box", "x": 0.56, "y": 0.44, "size": [0.1, 0.1, 0.4], "tilt": [%g, 0]}`, tilt)
			simtest.RunTo(s, 5)
			// The sines of the tilt are the heights of two of its axes, which leaves that of the long one.
			tilted := s.Bodies()[0].Tilt
			slope := math.Asin(math.Sqrt(max(1-math.Pow(math.Sin(tilted.X), 2)-math.Pow(math.Sin(tilted.Y), 2), 0)))
			simtest.AtMost(t, waves+": slope of the post, degrees", degrees(slope), 2)
		}
	}
}

// A long square bar floats flat under 0.21 or over 0.79 of the water's density, and corner down from 0.28 to 0.72.
func TestValidateSquareBar(t *testing.T) {
	for _, waves := range kindsOfWaves {
		for density, want := range simtest.Size(map[int]float64{120: 0, 500: 45},
			map[int]float64{120: 0, 180: 0, 330: 45, 500: 45, 680: 45, 880: 0}) {
			s := basin(t, waves, `{"shape": "box", "x": 0.56, "y": 0.44, "size": [0.7, 0.2, 0.2], "tilt": [0, 0.2], "density": %d}`,
				density)
			simtest.RunTo(s, simtest.Size(6.0, 20))
			roll := math.Abs(degrees(s.Bodies()[0].Tilt.Y))
			simtest.AtMost(t, fmt.Sprint(waves, ", density ", density, ": degrees from ", want), math.Abs(min(roll, 90-roll)-want), 2)
			if want == 45 && density == 500 {
				simtest.AtMost(t, "centre from the surface, m", math.Abs(s.Bodies()[0].Centre.Z-openLevel(t, s)), 0.03*0.1414)
			}
		}
	}
}

func TestJammedBodiesKeepStill(t *testing.T) {
	for _, waves := range kindsOfWaves {
		s := basin(t, waves, `{"shape": "box", "x": 0.25, "y": 0.44, "size": [0.5, 0.88, 0.3]},
			{"shape": "box", "x": 0.6, "y": 0.44, "size": [0.4, 0.88, 0.3]},
			{"shape": "box", "x": 0.9, "y": 0.44, "size": [0.4, 0.88, 0.3]}`)
		simtest.RunTo(s, simtest.Size(3.0, 6))
		moved := 0.0
		for range 30 {
			before := s.Bodies()
			s.Step(1)
			for i, b := range s.Bodies() {
				at, was := b.Centre, before[i].Centre
				moved = max(moved, math.Abs(at.X-was.X)+math.Abs(at.Y-was.Y)+math.Abs(at.Z-was.Z))
			}
		}
		simtest.AtMost(t, waves+": greatest move in a step, m", moved, 1e-4)
	}
}

func TestBodiesRestOnAShapedFloor(t *testing.T) {
	s := basin(t, "dispersive", `{"shape": "box", "x": 0.25, "y": 0.3, "size": [0.2, 0.15, 0.1], "density": 2500},
		{"shape": "round", "x": 0.3, "y": 0.7, "size": 0.16, "density": 2500}`)
	simtest.Write(t, s, "floor", func(i, _ int) float64 { return 0.2 * max(1-(float64(i)+0.5)*s.Config().CellSize, 0) })
	simtest.RunTo(s, 8)
	box, ball := s.Bodies()[0], s.Bodies()[1]
	simtest.Near(t, "height of a box that friction holds on the slope, m", box.Centre.Z,
		0.2*(1-box.Centre.X)+0.05*math.Hypot(1, 0.2), 0.01)
	simtest.Near(t, "its tilt", box.Tilt.X, -math.Atan(0.2), 0.03)
	simtest.AtMost(t, "its speed, m/s", speedOf(box), 1e-3)
	simtest.Near(t, "height of a ball that has rolled down, m", ball.Centre.Z, 0.08, 0.05)
}

func TestFixedBodiesThatOverlapStayCalm(t *testing.T) {
	for _, waves := range kindsOfWaves {
		s := basin(t, waves, `{"shape": "box", "x": 0.69, "y": 0.41, "z": 0.433,
			"size": [0.32, 0.07, 0.14], "angle": 0.36, "fixed": true},
			{"shape": "box", "x": 0.7, "y": 0.44, "z": 0.47, "size": [0.27, 0.11, 0.24], "fixed": true}`)
		simtest.Apply(t, s, `{"tool": "drop", "x": 0.1, "y": 0.1, "radius": 0.1, "amount": 0.05}`)
		simtest.RunTo(s, 6)
		simtest.AtMost(t, waves+": fastest rise, m/s", s.Stats().MaxSpeed, 1)
	}
}
