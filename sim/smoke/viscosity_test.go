package smoke_test

import (
	"fmt"
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
)

// taylorGreen is one vortex in a unit box with slippery sides. It keeps its shape, and decays at the rate 2π²ν.
func taylorGreen(t *testing.T, cells int, params string) *sim.Simulation {
	s := simtest.Open(t, `{"model": "smoke", "width": %d, "height": %[1]d, "cellSize": %g, "params": {%s}, "edges":
		{"left": {"type": "slip"}, "right": {"type": "slip"}, "top": {"type": "slip"}, "bottom": {"type": "slip"}}}`, cells,
		1/float64(cells), params)
	k := math.Pi / float64(cells)
	simtest.Write(t, s, "u", func(i, j int) float64 { return math.Sin(k*float64(i)) * math.Cos(k*(float64(j)+0.5)) })
	simtest.Write(t, s, "v", func(i, j int) float64 { return -math.Cos(k*(float64(i)+0.5)) * math.Sin(k*float64(j)) })
	return s
}

func TestValidateTaylorGreen(t *testing.T) {
	var curves []simtest.Series
	exact := simtest.Series{Name: "exact", Dots: true}
	for _, viscosity := range []float64{0.001, 0.01, 0.05} {
		s := taylorGreen(t, simtest.Size(48, 128), fmt.Sprintf(`"dt": 0.01, "viscosity": %g`, viscosity))
		start, rate := motion(t, s), 2*math.Pi*math.Pi*viscosity
		curve := simtest.Series{Name: fmt.Sprint("viscosity ", viscosity), X: []float64{0}, Y: []float64{1}}
		for range 10 {
			s.Step(simtest.Size(10, 20))
			curve.Add(s.Stats().Time, motion(t, s)/start)
			exact.Add(s.Stats().Time, math.Exp(-rate*s.Stats().Time))
		}
		simtest.Near(t, "decay rate at "+curve.Name, -math.Log(motion(t, s)/start)/s.Stats().Time, rate, 0.02)
		curves = append(curves, curve)
	}
	simtest.Plot(t, "taylor-green", "Taylor–Green vortex", "time (s)", "speed, as a share of the first", append(curves, exact)...)
}

func TestViscosityIsConvergedFromAirToHoney(t *testing.T) {
	for _, viscosity := range []float64{1, 100, 1e4} {
		s := taylorGreen(t, 61, fmt.Sprintf(`"dt": 0.001, "viscosity": %g, "iterations": 3`, viscosity))
		start := motion(t, s)
		s.Step(1)
		simtest.Near(t, fmt.Sprint("motion left at viscosity ", viscosity), motion(t, s)/start,
			1/(1+2*math.Pi*math.Pi*viscosity*0.001), 0.02)
	}
}

func TestFlowBetweenPaintedWallsIsParabolic(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 60, "height": 24, "cellSize": 0.05, "params": {"dt": 0.02, "viscosity": 0.2},
		"edges": {"left": {"type": "inflow", "speed": 1}, "right": {"type": "open"}}}`)
	simtest.Write(t, s, "solid", func(_, j int) float64 { return truth(j < 2 || j >= 22) })
	s.Step(150)
	simtest.Near(t, "speed on the axis", probe(t, s, 2, 0.6, "u"), 1.5, 0.01)
	simtest.Near(t, "pressure gradient, 12νU/H²", probe(t, s, 1.5, 0.6, "pressure")-probe(t, s, 2.5, 0.6, "pressure"), 2.4, 0.02)
}

// With no inertia, the middle of a driven cavity moves at −0.2052 of the lid's speed.
func TestAThickFluidFindsItsPressureAndCanBeThinned(t *testing.T) {
	for _, viscosity := range []float64{1, 1e3, 1e9} {
		s := simtest.Open(t, `{"model": "smoke", "width": 40, "height": 40, "cellSize": 0.025, "params": {"viscosity": %g},
			"edges": {"top": {"type": "wall", "speed": 1}}}`, viscosity)
		s.Step(40)
		simtest.Near(t, "speed in the middle", probe(t, s, 0.5, 0.5, "u"), -0.2052, 0.02)
		start := motion(t, s)
		simtest.Set(t, s, "viscosity", 0.0)
		s.Step(3)
		simtest.AtMost(t, "motion once it is thin", motion(t, s)/start, 1)
	}
}
