package smoke_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

func TestDtIsTheTimeOfAStep(t *testing.T) {
	for _, dt := range []float64{0.01, 0.1, 0.9} {
		s := windy(t, 1, fmt.Sprint(`"dt": `, dt))
		simtest.Apply(t, s, `{"tool": "smoke", "x": 0.3, "y": 0.25, "radius": 0.2}`)
		s.Step(1)
		simtest.Near(t, "time", s.Stats().Time, dt, 1e-12)
		simtest.Near(t, "density where the wind has taken the puff", probe(t, s, 0.3+dt, 0.25, "smoke"), 1, 0.04)
	}
}

func TestGravityLiftsSmoke(t *testing.T) {
	for _, g := range []float64{0, 2, 20} {
		s := simtest.Open(t, `{"model": "smoke", "width": 64, "height": 64, "params": {"g": %g}}`, g)
		simtest.Write(t, s, "smoke", func(i, j int) float64 { return truth(math.Hypot(float64(i)-31.5, float64(j)-31.5) < 6) })
		s.Step(1)
		// A round bubble has to move as much fluid again, so gains half of its buoyancy.
		simtest.Near(t, "upward speed", -probe(t, s, 0.32, 0.32, "v"), 0.1*g/60/2, 0.06)
	}
}

func TestFrictionScalesMotion(t *testing.T) {
	for _, friction := range []float64{0, 0.3, 0.9, 1} {
		s := taylorGreen(t, 32, fmt.Sprint(`"dt": 0.01, "friction": `, friction))
		start := motion(t, s)
		s.Step(50)
		simtest.Near(t, "motion left", motion(t, s)/start, math.Sqrt(1-friction), 0.005)
	}
}

func TestDissipationScalesSmoke(t *testing.T) {
	for _, dissipation := range []float64{0, 0.3, 0.9, 1} {
		s := taylorGreen(t, 32, fmt.Sprint(`"dt": 0.02, "dissipation": `, dissipation))
		simtest.Apply(t, s, `{"tool": "smoke", "x": 0.3, "y": 0.5, "radius": 0.2}`)
		start := s.Stats().Mass
		s.Step(25)
		simtest.Near(t, "smoke left", s.Stats().Mass/start, math.Sqrt(1-dissipation), 1e-5)
		simtest.Near(t, "smoke left or counted", s.Stats().Mass+s.Stats().Outflow, start, 1e-5)
	}
}

func TestSwirlKeepsEddiesAlive(t *testing.T) {
	spin := func(params string) float64 {
		s := simtest.Open(t, `{"model": "smoke", "width": 48, "height": 48, "params": {%s}}`, params)
		simtest.Apply(t, s, `{"tool": "push", "x": 0.15, "y": 0.24, "radius": 0.06, "vx": 1}`)
		s.Step(90)
		return motion(t, s)
	}
	textbook, plain, swirling := spin(`"advection": "semi-lagrangian"`), spin(""), spin(`"swirl": 5`)
	simtest.AtMost(t, "semi-Lagrangian motion, against MacCormack", textbook/plain, 0.7)
	simtest.AtMost(t, "motion with no swirl, against some", plain/swirling, 0.7)
}

// The speeds that the strokes ask for reach 100 m/s. Flow through a gap may be several times faster.
func TestValidateNothingExplodes(t *testing.T) {
	r, fastest := rand.New(rand.NewPCG(3, 3)), 0.0
	for _, edges := range []string{``, `"left": {"type": "inflow", "speed": 2}, "right": {"type": "open"}`,
		`"left": {"type": "open"}, "right": {"type": "open"}, "top": {"type": "open"}, "bottom": {"type": "wall", "speed": 3}`,
		`"left": [{"type": "inflow", "speed": 1, "to": 0.3}, {"type": "open", "from": 0.6}], "top": {"type": "slip"}`} {
		s := simtest.Open(t, `{"model": "smoke", "width": 45, "height": 31, "cellSize": 0.03, "edges": {%s},
			"bodies": [{"shape": "round", "x": 0.4, "y": 0.4, "size": 0.2}]}`, edges)
		params := s.Config().Kind().Params
		for range simtest.Size(250, 25_000) {
			if p := &params[r.IntN(len(params))]; p.Choices != nil {
				simtest.Set(t, s, p.Name, p.Choices[r.IntN(len(p.Choices))].Name)
			} else if slider := p.Scale(s.Config()); r.IntN(3) > 0 {
				simtest.Set(t, s, p.Name, [...]float64{slider.Min, slider.Max, slider.Default}[r.IntN(3)])
			}
			tool := [...]string{"smoke", "smoke", "push", "push", "wall", "erase", "erase"}[r.IntN(7)]
			simtest.Apply(t, s, `{"tool": %q, "x": %g, "y": %g, "to": [%g, %g], "vx": %g, "vy": %g}`,
				tool, 1.4*r.Float64(), r.Float64(), 1.4*r.Float64(), r.Float64(), 140*r.Float64()-70, 140*r.Float64()-70)
			if r.IntN(10) == 0 && s.Params().Dt > 0.01 {
				simtest.Must(t, s.MoveBody(0, spec.Move{X: new(1.4 * r.Float64()), Y: new(r.Float64())}))
			}
			s.Step(1)
			stats := s.Stats()
			fastest = max(fastest, stats.MaxSpeed)
			if !(math.Abs(stats.Mass-stats.Inflow+stats.Outflow) <= 1e-5*stats.Inflow) {
				t.Fatalf("the smoke does not add up: %+v", stats)
			}
		}
		for _, field := range s.Config().Fields() {
			for _, value := range simtest.Read(t, s, field.Name).Data {
				if !(value >= field.Least && value <= field.Most) {
					t.Fatalf("%s holds %g", field.Name, value)
				}
			}
		}
	}
	simtest.AtMost(t, "greatest speed", fastest, 1000)
}

func TestAFlowLeftAloneGainsNoEnergy(t *testing.T) {
	for _, params := range []string{
		`"dt": 0.016`, `"dt": 0.1`, `"viscosity": 0.2`, `"viscosity": 500`, `"dt": 0.1, "viscosity": 1e-6`,
		`"dt": 0.1, "iterations": 1`, `"tolerance": 0.1`,
		`"solver": "cg", "iterations": 3`, `"solver": "cg", "tolerance": 0.05`, `"solver": "sor", "iterations": 3`,
	} {
		for _, edges := range []string{``, `"left": {"type": "open"}, "right": {"type": "open"}, "top": {"type": "open"}`} {
			s := simtest.Open(t, `{"model": "smoke", "width": 48, "height": 36, "cellSize": 0.025, "params": {%s}, "edges": {%s},
				"bodies": [{"shape": "box", "x": 0.6, "y": 0.4, "size": [0.3, 0.05], "angle": 1}]}`, params, edges)
			for r, step := rand.New(rand.NewPCG(4, 4)), 0; step < 10; step++ {
				stir(t, s, r, 1.3)
			}
			s.Step(1)
			start := motion(t, s)
			s.Step(simtest.Size(60, 2000))
			simtest.AtMost(t, "motion left with "+params, motion(t, s)/start, 1)
		}
	}
}

func TestAToleranceOfZeroSolvesAsFarAsFloatsAllow(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 130, "height": 66, "params": {"tolerance": 0}}`)
	for r, step := rand.New(rand.NewPCG(6, 6)), 0; step < 4; step++ {
		stir(t, s, r, 1.3)
		simtest.AtMost(t, "divergence, against the greatest speed", leftOver(t, s)/s.Stats().MaxSpeed, 1e-7)
	}
}
