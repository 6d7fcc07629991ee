package smoke_test

import (
	"fmt"
	"math"
	"slices"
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
	simtest.Near(t, "steady drag coefficient", s.Bodies()[0].Force.X*perForce, 5.5795, simtest.Size(0.05, 0.02))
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
	simtest.Near(t, "greatest drag coefficient", greatest(drag.Y), 3.227, simtest.Size(0.15, 0.04))
	simtest.Near(t, "greatest lift coefficient", greatest(lift.Y), 0.99, simtest.Size(0.5, 0.1))
	simtest.Plot(t, "cylinder", "Cylinder in a channel, Re 100", "time (s)", "force coefficient", drag, lift)
}

func TestValidateDragAsACylinderSlidesWithinACell(t *testing.T) {
	for _, viscosity := range simtest.Size([]float64{0.4}, []float64{0.8, 0.4, 0.2}) {
		var drags []float64
		for k := range simtest.Size(4, 16) {
			s := simtest.Open(t, `{"model": "smoke", "width": 64, "height": 40, "cellSize": 1, "params": {"dt": 0.5, "viscosity": %g},
				"edges": {%s}, "bodies": [{"shape": "round", "x": %g, "y": %g, "size": 8}]}`,
				viscosity, wind(1), 24+float64(k*3%4)/4, 20+float64((k+k/4)%4)/4)
			s.Step(simtest.Size(80, 400))
			drags = append(drags, s.Bodies()[0].Force.X)
		}
		simtest.AtMost(t, fmt.Sprint("spread of the drag at Re ", 8/viscosity), slices.Max(drags)/slices.Min(drags)-1, 0.02)
	}
}

// Between a turning cylinder and a still one round it, the torque is 4πν·ω·a²b²/(b² − a²).
func TestValidateCouetteTorque(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 48, "height": 48, "cellSize": 1, "params": {"dt": 1, "viscosity": 2},
		"bodies": [
		{"shape": "round", "x": 24.3, "y": 23.8, "size": 20, "spin": 0.01},
		{"shape": "path", "x": 24.3, "y": 23.8, "size": 80, "d": "M-40-40h80v80h-80zM-20 0a20 20 0 0 0 40 0a20 20 0 0 0-40 0"}]}`)
	s.Step(60)
	torque := 4 * math.Pi * 2 * 0.01 * 100 * 400 / 300
	simtest.Near(t, "torque on the inner cylinder", -s.Bodies()[0].Torque, torque, 0.04)
	simtest.Near(t, "torque on the outer one", s.Bodies()[1].Torque, torque, 0.04)
	simtest.Near(t, "speed half way", probe(t, s, 39.3, 23.8, "v"), 0.01*100/300*(400.0/15-15), 0.03)
}

// The channel runs from the left edge to the right one, between bodies or painted walls, thick or thin.
func TestValidateSlantedChannel(t *testing.T) {
	for _, angle := range simtest.Size([]float64{0.3}, []float64{0.1, 0.3, 0.5}) {
		sin, cos := math.Sin(angle), math.Cos(angle)
		banks := func(format string, half float64) string {
			at := func(off float64) string {
				x, y := 60-off*sin, 48+off*cos
				return fmt.Sprintf(format, x, y, angle, 2*half, x-99*cos, y-99*sin, x+99*cos, y+99*sin, half)
			}
			return at(-8-half) + "," + at(8+half)
		}
		const box = `{"shape": "box", "x": %[1]g, "y": %[2]g, "angle": %[3]g, "size": [300, %[4]g]}`
		const wall = `{"tool": "wall", "x": %[5]g, "y": %[6]g, "to": [%[7]g, %[8]g], "radius": %[9]g}`
		for name, solids := range map[string]string{
			"bodies":     `"bodies": [` + banks(box, 40) + "]",
			"plates":     `"bodies": [` + banks(box, 0.75) + "]",
			"walls":      `"actions": [` + banks(wall, 40) + "]",
			"mid walls":  `"actions": [` + banks(wall, 1.5) + "]",
			"thin walls": `"actions": [` + banks(wall, 1) + "]",
		} {
			s := simtest.Open(t, `{"model": "smoke", "width": 120, "height": 96, "cellSize": 1, "params": {"dt": 1.3}, %s,
				"edges": {"left": {"type": "open"}, "right": {"type": "open"}, "top": {"type": "open"}, "bottom": {"type": "open"}}}`, solids)
			simtest.Write(t, s, "u", func(_, _ int) float64 { return cos })
			simtest.Write(t, s, "v", func(_, _ int) float64 { return sin })
			s.Step(simtest.Size(90, 300))
			worst := 0.0
			for along := -15.0; along < 15; along += 0.77 {
				for _, off := range []float64{-7.9, -7.3, -6.5, 6.5, 7.3, 7.9} {
					worst = max(worst, math.Abs(probe(t, s, 60+along*cos-off*sin, 48+along*sin+off*cos, "speed")-1))
				}
			}
			simtest.AtMost(t, fmt.Sprint("change of speed at ", name, " slanted by ", angle), worst, 0.02)
		}
	}
}
