package pool_test

import (
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/grid"
	"eddy/sim/internal/model"
	"eddy/sim/internal/random"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// tank opens a pool of 2 × 1.5 m, half a metre deep.
func tank(t testing.TB, friction float64, bodies string, args ...any) *sim.Simulation {
	t.Helper()
	width := simtest.Size(60, 100)
	return simtest.Open(t, `{"model": "pool", "width": %d, "height": %d, "cellSize": %g,
		"params": {"friction": %g}, "bodies": [`+bodies+`]}`,
		append([]any{width, width * 3 / 4, 2 / float64(width), friction}, args...)...)
}

// openLevel returns the mean height of the cells that nothing touches.
func openLevel(t testing.TB, s *sim.Simulation) float64 {
	sum, count, solid := 0.0, 0.0, simtest.Read(t, s, "solid").Data
	for k, height := range simtest.Read(t, s, "height").Data {
		if solid[k] == 0 {
			sum, count = sum+float64(height), count+1
		}
	}
	return sum / count
}

func hold(t testing.TB, s *sim.Simulation, i int, x, y float64) {
	t.Helper()
	simtest.Must(t, s.MoveBody(i, spec.Move{X: &x, Y: &y}))
}

func TestValidateArchimedes(t *testing.T) {
	for _, waves := range kindsOfWaves {
		t.Run(waves, func(t *testing.T) { archimedes(t, waves) })
	}
}

func archimedes(t *testing.T, waves string) {
	boxes, balls, exact := simtest.Series{Name: "boxes", Dots: true}, simtest.Series{Name: "balls", Dots: true},
		simtest.Series{Name: "Archimedes"}
	for density := 100.0; density <= 900; density += simtest.Size(800.0, 100) {
		s := tank(t, 0.8, `{"shape": "box", "x": 0.9, "y": 0.7, "z": 0.65, "angle": 0.3, "size": [0.5, 0.4, 0.2], "density": %g}`,
			density)
		simtest.Set(t, s, "waves", waves)
		simtest.RunTo(s, 8)
		level, body := openLevel(t, s), s.Bodies()[0]
		draft := level - body.Centre.Z + 0.1
		simtest.Near(t, "draft of a box, m", draft, 0.2*density/1000, 0.03)
		simtest.Near(t, "rise of the level, m", level-0.5, 0.04*density/1000/3, 0.03)
		simtest.Near(t, "lift, N", body.Force.Z, 0.04*density*g, 0.002)
		simtest.Near(t, "draft by the height under the box, m", level-heightAt(t, s, body.Centre.X, body.Centre.Y), draft, 0.03)
		boxes.Add(density, draft/0.2)

		s = tank(t, 0.8, `{"shape": "round", "x": 0.9, "y": 0.7, "z": 0.7, "size": 0.36, "density": %g}`, density)
		simtest.Set(t, s, "waves", waves)
		simtest.RunTo(s, 8)
		share := (openLevel(t, s) - s.Bodies()[0].Centre.Z + 0.18) / 0.36
		simtest.Near(t, "wet share of a ball's volume", share*share*(3-2*share), density/1000, 0.03)
		balls.Add(density, share*share*(3-2*share))
		exact.Add(density, density/1000)
	}
	simtest.Plot(t, "pool-archimedes", "Bodies dropped into a tank, once settled", "density (kg/m³)",
		"share of the volume under water", exact, boxes, balls)
}

func TestValidateRaftRightsItself(t *testing.T) {
	s := tank(t, 0.3, `{"shape": "box", "x": 1, "y": 0.75, "size": [0.7, 0.5, 0.12], "tilt": [0.35, -0.2]}`)
	x, y := simtest.Series{Name: "along"}, simtest.Series{Name: "across"}
	for ; s.Stats().Time < 10; s.Step(2) {
		x.Add(s.Stats().Time, s.Bodies()[0].Tilt.X*180/math.Pi)
		y.Add(s.Stats().Time, s.Bodies()[0].Tilt.Y*180/math.Pi)
	}
	simtest.AtMost(t, "tilt after 10 s, degrees", math.Hypot(x.Y[len(x.Y)-1], y.Y[len(y.Y)-1]), 0.5)
	simtest.Plot(t, "pool-raft", "A tilted raft", "time (s)", "tilt (degrees)", x, y)
}

// The model puts back what rounding costs once that is 2e-6 of the volume, so the figure is taken before that correction.
func TestValidateVolume(t *testing.T) {
	for _, waves := range kindsOfWaves {
		for _, edge := range []string{"wall", "open"} {
			m, _ := bareWith(t, `"params": {"waves": %q}, "edges": {"left": {"type": %q}},
				"bodies": [{"shape": "box", "x": 0.5, "y": 0.5, "size": [0.4, 0.3, 0.2]},
					{"shape": "round", "x": 1.2, "y": 0.9, "size": 0.3}]`, waves, edge)
			m.Apply(&model.Stroke{Tool: "wall", Brush: grid.Brush{X: 1.6, Y: 0.2, ToX: 1.7, ToY: 0.6, Radius: 0.05}})
			start, source, worst, steps := m.Stats(), random.Source(1), 0.0, simtest.Size(1, 10)
			for n := range 300 {
				x, y := 2*source.Float(), 1.5*source.Float()
				m.Apply(&model.Stroke{Tool: "drop", Brush: grid.Brush{X: x, Y: y, ToX: x, ToY: y, Radius: 0.08}, Amount: 0.03})
				for k := range steps {
					angle := float64(n*steps+k) / 25
					m.MoveBody(0, spec.Move{X: new(1 + 0.9*math.Cos(angle)), Y: new(0.75 + 0.7*math.Sin(1.3*angle)), Held: new(true)})
					m.Step(0)
				}
				now := m.Stats()
				flowedIn := now.Inflow - start.Inflow - now.Outflow + start.Outflow
				worst = max(worst, math.Abs((now.Mass-m.Corrected()-flowedIn)/start.Mass-1))
			}
			simtest.AtMost(t, waves+", "+edge+": drift of the volume before its correction", worst, 1e-4)
			simtest.AtMost(t, "highest wave, m", float64(m.Head().Peak()), 0.5)
		}
	}
}
