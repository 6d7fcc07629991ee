package smoke_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
)

// stir flicks the fluid left of a place, at up to 15 m/s, and takes a step.
func stir(t *testing.T, s *sim.Simulation, r *rand.Rand, right float64) {
	_, height := s.Config().Extent()
	simtest.Apply(t, s, `{"tool": "push", "x": %g, "y": %g, "radius": %g, "vx": %g, "vy": %g}`,
		r.Float64()*(right-height/6), r.Float64()*height, height/6, 30*r.Float64()-15, 30*r.Float64()-15)
	s.Step(1)
}

// total sums the smoke in the velocity cells that match.
func total(t *testing.T, s *sim.Simulation, match func(i, j int) bool) (sum float64) {
	f, detail := simtest.Read(t, s, "smoke"), s.Config().Detail
	for k, density := range f.Data {
		sum += float64(density) * truth(match(k%f.Width/detail, k/f.Width/detail))
	}
	return sum
}

func TestValidateSmokeKeepsItsMass(t *testing.T) {
	rows := simtest.Size(24, 100)
	s := simtest.Open(t, `{"model": "smoke", "width": %d, "height": %d, "cellSize": %g, "detail": 2,
		"params": {"g": 0, "swirl": 5}}`, 2*rows, rows, 1/float64(rows))
	wall := 3 * rows / 2
	simtest.Write(t, s, "solid", func(i, _ int) float64 { return truth(i == wall) })
	simtest.Write(t, s, "smoke", func(i, j int) float64 { return truth((i/9+j/7)%2 == 0) })
	stirred, still := func(i, _ int) bool { return i < wall }, func(i, _ int) bool { return i > wall }
	startStirred, startStill, before := total(t, s, stirred), total(t, s, still), simtest.Read(t, s, "smoke")
	drift, r, worst := simtest.Series{Name: "stirred chamber"}, rand.New(rand.NewPCG(1, 1)), 0.0
	for step := range simtest.Size(300, 1200) {
		stir(t, s, r, 1.5)
		if step%10 == 9 {
			change := total(t, s, stirred)/startStirred - 1
			drift.Add(float64(step+1), 1e6*change)
			worst = max(worst, math.Abs(change))
			if density := simtest.Read(t, s, "smoke").Data; slices.Min(density) < 0 || greatest(density) > 1.0001 {
				t.Fatalf("step %d: density from %g to %g", step, slices.Min(density), greatest(density))
			}
		}
	}
	simtest.AtMost(t, "change of the stirred smoke", worst, 1e-3)
	simtest.AtMost(t, "change of the still smoke", math.Abs(total(t, s, still)/startStill-1), 1e-4)
	for k, density := range simtest.Read(t, s, "smoke").Data {
		if still(k%before.Width/2, 0) && math.Abs(float64(density-before.Data[k])) > 1e-4 {
			t.Fatalf("still cell %d went from %g to %g", k, before.Data[k], density)
		}
	}
	simtest.Plot(t, "smoke-mass", "Smoke under hard stirring", "step", "change of mass (parts per million)", drift)
}

func TestNoSmokeCrossesAThinWall(t *testing.T) {
	// Each function is 0 on its wall, and negative on the side that has the smoke.
	for name, side := range map[string]func(i, j int) int{
		"straight": func(i, _ int) int { return i - 20 },
		"diagonal": func(i, j int) int { return i - j - 5 },
		"diamond":  func(i, j int) int { return 9 - max(i-20, 20-i) - max(j-15, 15-j) },
	} {
		for detail := 1; detail <= 3; detail++ {
			s := simtest.Open(t, `{"model": "smoke", "width": 41, "height": 31, "cellSize": 0.03, "detail": %d}`, detail)
			simtest.Write(t, s, "solid", func(i, j int) float64 { return truth(side(i, j) == 0) })
			simtest.Write(t, s, "smoke", func(i, j int) float64 { return truth(side(i/detail, j/detail) < 0 && j%5 < 3) })
			for r, step := rand.New(rand.NewPCG(2, 2)), 0; step < 30; step++ {
				stir(t, s, r, 1.3)
			}
			if leak := total(t, s, func(i, j int) bool { return side(i, j) >= 0 }); leak != 0 {
				t.Errorf("%s wall, detail %d: %g leaked", name, detail, leak)
			}
		}
	}
}

func TestSmokeDoesNotJumpAWallThatItCouldGoAround(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 60, "height": 60, "cellSize": 0.01, "params": {"g": 0}}`)
	simtest.Write(t, s, "solid", func(i, j int) float64 { return truth(i == 30 && j > 3) })
	simtest.Write(t, s, "smoke", func(i, j int) float64 { return truth(i < 30 && j > 35) })
	simtest.Apply(t, s, `{"tool": "push", "x": 0.33, "y": 0.48, "radius": 0.1, "vx": 9}`)
	s.Step(2)
	simtest.AtMost(t, "smoke beyond the wall", total(t, s, func(i, _ int) bool { return i >= 30 }), 0)
}

// windy is a tunnel 2 m long, with a wind of 1 m/s.
func windy(t *testing.T, detail int, params string) *sim.Simulation {
	return simtest.Open(t, `{"model": "smoke", "width": 80, "height": 20, "cellSize": 0.025, "detail": %d, "params": {"g": 0, %s},
		"edges": {"left": {"type": "inflow", "speed": 1}, "right": {"type": "open"}, "top": {"type": "slip"},
		"bottom": {"type": "slip"}}}`, detail, params)
}

func TestAPuffStaysSharpAtAnyStep(t *testing.T) {
	blur := func(params string) (sum float64) {
		s, twin := windy(t, 2, params), windy(t, 2, params)
		simtest.Apply(t, s, `{"tool": "smoke", "x": 0.3, "y": 0.25, "radius": 0.12}`)
		simtest.Apply(t, twin, `{"tool": "smoke", "x": 1.5, "y": 0.25, "radius": 0.12}`)
		simtest.RunTo(s, 1.2)
		exact := simtest.Read(t, twin, "smoke").Data
		for k, density := range simtest.Read(t, s, "smoke").Data {
			sum += math.Abs(float64(density - exact[k]))
		}
		return sum / total(t, twin, func(_, _ int) bool { return true })
	}
	for _, dt := range []float64{0.008, 0.03, 0.12} {
		sharp, textbook := blur(fmt.Sprint(`"dt": `, dt)), blur(fmt.Sprint(`"advection": "semi-lagrangian", "dt": `, dt))
		simtest.AtMost(t, fmt.Sprint("error at dt ", dt), sharp, min(0.08, textbook/4))
	}
}

func TestSmokeLeavesOnlyByTheOutlet(t *testing.T) {
	s := windy(t, 2, `"dt": 0.04`)
	simtest.Apply(t, s, `{"tool": "smoke", "x": 1.7, "y": 0.25, "radius": 0.15}`)
	puff := s.Stats().Mass
	simtest.Apply(t, s, `{"tool": "smoke", "x": 0.3, "y": 0.25, "radius": 0.15}`)
	s.Step(3)
	simtest.AtMost(t, "outflow before any smoke is there", s.Stats().Outflow, 1e-3*puff)
	simtest.RunTo(s, 1)
	simtest.Near(t, "outflow", s.Stats().Outflow, puff, 0.005)
	simtest.Near(t, "what is left", s.Stats().Mass, puff, 0.005)
}

func TestABrushAddsItsAmountAtItsCentre(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 40, "height": 40, "cellSize": 0.1, "detail": 3}`)
	simtest.Apply(t, s, `{"tool": "smoke", "x": 2.05, "y": 2.05, "radius": 0.9, "amount": 2.5}`)
	simtest.Near(t, "density", probe(t, s, 2.05, 2.05, "smoke"), 2.5, 1e-4)
	simtest.Near(t, "mass", s.Stats().Mass, 2.5*math.Pi*0.81/3, 1e-3)
	simtest.Apply(t, s, `{"tool": "smoke", "x": 2, "y": 2, "radius": 5, "amount": -9}`)
	simtest.AtMost(t, "mass after wiping", math.Abs(s.Stats().Mass), 0)
	simtest.Near(t, "outflow", s.Stats().Outflow, s.Stats().Inflow, 1e-6)
}

// The budget takes for outflow whatever advection loses while smoke is leaving, so this counts the flux itself.
func TestValidateOutflowIsWhatCrossesTheOutlet(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 80, "height": 40, "cellSize": 0.025, "params": {"g": 0, "dt": 0.02},
		"edges": {%s},
		"bodies": [{"shape": "round", "x": 0.6, "y": 0.52, "size": 0.25}],
		"actions": [{"tool": "smoke", "x": 0.2, "y": 0.5, "radius": 0.15, "amount": 5, "until": "forever"}]}`, wind(1))
	crossed := 0.0
	for range simtest.Size(400, 3000) {
		s.Step(1)
		u, smoke := simtest.Read(t, s, "u"), simtest.Read(t, s, "smoke")
		for j := range 40 {
			crossed += max(u.At(80, j), 0) * smoke.At(79, j) * 0.025 * 0.02
		}
	}
	simtest.Near(t, "outflow, against the flux", s.Stats().Outflow, crossed, 0.05)
}

func TestAirThatComesInByACornerIsClear(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 20, "height": 20, "cellSize": 1, "params": {"g": 0, "dt": 3}, "edges":
		{"left": {"type": "open"}, "right": {"type": "open"}, "top": {"type": "open"}, "bottom": {"type": "open"}}}`)
	for _, field := range []string{"u", "v", "smoke"} {
		simtest.Write(t, s, field, func(_, _ int) float64 { return 1 })
	}
	s.Step(1)
	simtest.AtMost(t, "smoke in the corner", simtest.Read(t, s, "smoke").At(0, 0), 0)
}
