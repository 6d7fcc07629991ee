package smoke_test

import (
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
)

// channel is the benchmark of Schäfer and Turek (1996). It returns what turns a force into its coefficient.
func channel(t *testing.T, rows int, dt, speed float64) (s *sim.Simulation, perForce float64) {
	return simtest.Open(t, `{"model": "smoke", "width": %d, "height": %d, "cellSize": %g, "params": {"dt": %g, "viscosity": 0.001},
		"edges": {"left": {"type": "inflow", "speed": %g, "profile": "parabolic"}, "right": {"type": "open"}},
		"bodies": [{"shape": "round", "x": 0.2, "y": 0.21, "size": 0.1}]}`,
		rows*simtest.Size(100, 220)/41, rows, 0.41/float64(rows), dt, speed), 2 / (speed * speed * 0.1)
}

func TestValidateCylinderDrag(t *testing.T) {
	s, perForce := channel(t, simtest.Size(41, 82), simtest.Size(0.02, 0.004), 0.2)
	simtest.RunTo(s, simtest.Size(4.0, 12))
	simtest.Near(t, "steady drag coefficient", s.Bodies()[0].Force.X*perForce, 5.5795, 0.1)
	drop := probe(t, s, 0.15-s.Config().CellSize/2, 0.21, "pressure") - probe(t, s, 0.25+s.Config().CellSize/2, 0.21, "pressure")
	simtest.Near(t, "pressure difference, front to back", drop, 0.11752, simtest.Size(0.15, 0.1))
}

func TestValidateCylinderShedding(t *testing.T) {
	s, perForce := channel(t, simtest.Size(41, 82), simtest.Size(0.008, 0.004), 1)
	simtest.RunTo(s, simtest.Size(3.0, 8))
	drag, lift := simtest.Series{Name: "drag"}, simtest.Series{Name: "lift"}
	var rises []float64
	for range simtest.Size(150, 500) {
		s.Step(1)
		now, force := s.Stats().Time, s.Bodies()[0].Force
		drag.Add(now, force.X*perForce)
		lift.Add(now, -force.Y*perForce)
		if n := len(lift.Y) - 1; n > 0 && lift.Y[n-1] < 0 && lift.Y[n] >= 0 {
			rises = append(rises, now-s.Params().Dt*lift.Y[n]/(lift.Y[n]-lift.Y[n-1]))
		}
	}
	if len(rises) < 2 {
		t.Fatal("the cylinder sheds no vortices")
	}
	frequency := float64(len(rises)-1) / (rises[len(rises)-1] - rises[0])
	simtest.Near(t, "Strouhal number", frequency*0.1, 0.30, simtest.Size(0.12, 0.05))
	simtest.Near(t, "greatest drag coefficient", greatest(drag.Y), 3.227, simtest.Size(0.2, 0.1))
	t.Logf("greatest lift coefficient: %.3g (published: 0.99)", greatest(lift.Y))
	simtest.Plot(t, "cylinder", "Cylinder in a channel, Re 100", "time (s)", "force coefficient", drag, lift)
}
