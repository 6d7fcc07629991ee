package smoke_test

import (
	"fmt"
	"math"
	"testing"

	"eddy/sim/internal/simtest"
)

func TestSmokeSpreadsAsHeatDoesAndIsKept(t *testing.T) {
	for _, dt := range []float64{0.01, 1} {
		s := simtest.Open(t, `{"model": "smoke", "width": 41, "height": 41, "cellSize": 1, "detail": 2,
			"params": {"g": 0, "dt": %g, "diffusion": 3}}`, dt)
		simtest.Write(t, s, "solid", func(i, j int) float64 { return truth(i+j == 70) })
		simtest.Write(t, s, "smoke", func(i, j int) float64 { return truth(i == 40 && j == 40) })
		simtest.RunTo(s, 1)
		f, variance := simtest.Read(t, s, "smoke"), 0.0
		for k, density := range f.Data {
			variance += float64(density) * (math.Pow(float64(k%82-40), 2) + math.Pow(float64(k/82-40), 2)) / 4
		}
		simtest.Near(t, "variance, 4Dt", variance, 12, 0.01)
		simtest.Near(t, "smoke kept", total(t, s, func(i, j int) bool { return i+j < 70 }), 1, 1e-5)
		simtest.AtMost(t, "smoke in and beyond the wall", total(t, s, func(i, j int) bool { return i+j >= 70 }), 0)
	}
}

// Conduction from a hot wall to a cold one gives a straight profile, and a flux of D/L.
func TestHeatIsConductedBetweenWalls(t *testing.T) {
	for _, sides := range [][2]string{{"left", "right"}, {"top", "bottom"}} {
		s := simtest.Open(t, `{"model": "smoke", "width": 10, "height": 10, "cellSize": 0.1, "detail": 2, "params": {"g": 0, "dt": 0.1,
			"diffusion": 0.5}, "edges": {%q: {"type": "wall", "smoke": 3}, %q: {"type": "wall", "smoke": 1}}}`, sides[0], sides[1])
		s.Step(40)
		before := s.Stats()
		s.Step(10)
		simtest.Near(t, "density a quarter of the way", probe(t, s, 0.25, 0.25, "smoke"), 2.5, 1e-4)
		simtest.Near(t, "heat in", s.Stats().Inflow-before.Inflow, 1, 1e-3)
		simtest.Near(t, "heat out", s.Stats().Outflow-before.Outflow, 1, 1e-3)
		simtest.Near(t, "heat held", s.Stats().Inflow-s.Stats().Outflow, 2, 1e-4)
	}
}

func TestLightnessScalesBuoyancy(t *testing.T) {
	for _, lightness := range []float64{-3, -0.2, 0, 0.5} {
		s := simtest.Open(t, `{"model": "smoke", "width": 64, "height": 64, "params": {"g": 2, "lightness": %g}}`, lightness)
		simtest.Write(t, s, "smoke", func(i, j int) float64 { return truth(math.Hypot(float64(i)-31.5, float64(j)-31.5) < 6) })
		s.Step(1)
		simtest.Near(t, "upward speed", -probe(t, s, 0.32, 0.32, "v"), lightness*2/60/2, 0.06)
	}
}

// The figures are de Vahl Davis's (1983), with speeds in units of diffusion over side.
func TestValidateHeatedCavity(t *testing.T) {
	for _, c := range []struct{ rayleigh, nusselt, u, v float64 }{{1e3, 1.118, 3.649, 3.697}, {1e4, 2.243, 16.178, 19.617}} {
		cells, diffusion := simtest.Size(32, 64), math.Sqrt(0.981/0.71/c.rayleigh)
		s := simtest.Open(t, `{"model": "smoke", "width": %d, "height": %[1]d, "cellSize": %g, "params": {"dt": %g, "diffusion": %g,
			"viscosity": %g}, "edges": {"left": {"type": "wall", "smoke": 1}, "right": {"type": "wall", "smoke": 0}}}`,
			cells, 1/float64(cells), simtest.Size(0.08, 1.0/60), diffusion, 0.71*diffusion)
		simtest.RunTo(s, 0.6/diffusion)
		before := s.Stats()
		s.Step(10)
		flux := (s.Stats().Inflow - before.Inflow) / (s.Stats().Time - before.Time)
		var u, v float64
		for k := range cells {
			place := (float64(k) + 0.5) / float64(cells)
			u, v = max(u, probe(t, s, 0.5, place, "u")), max(v, probe(t, s, place, 0.5, "v"))
		}
		simtest.Near(t, fmt.Sprint("Nusselt number at Ra ", c.rayleigh), flux/diffusion, c.nusselt, 0.03)
		simtest.Near(t, "greatest u", u/diffusion, c.u, 0.03)
		simtest.Near(t, "greatest v", v/diffusion, c.v, 0.03)
	}
}

// Slippery sides one critical wavelength apart stand for wide plates. The onset is where the growth rate crosses 0.
func TestValidateRayleighBenardOnset(t *testing.T) {
	rows := simtest.Size(16, 32)
	growth := func(rayleigh float64) float64 {
		diffusion := math.Sqrt(0.981 / rayleigh)
		s := simtest.Open(t, `{"model": "smoke", "width": %d, "height": %d, "cellSize": %g, "params": {"dt": %g, "diffusion": %g,
			"viscosity": %[5]g}, "edges": {"left": {"type": "slip"}, "right": {"type": "slip"},
			"top": {"type": "wall", "smoke": 0}, "bottom": {"type": "wall", "smoke": 1}}}`,
			2*rows, rows, 1/float64(rows), simtest.Size(0.1, 1.0/60), diffusion)
		simtest.Write(t, s, "smoke", func(i, j int) float64 {
			x, y := (float64(i)+0.5)/float64(rows), (float64(j)+0.5)/float64(rows)
			return y + 0.01*math.Cos(math.Pi*x)*math.Sin(math.Pi*y)
		})
		simtest.RunTo(s, 15)
		start := motion(t, s)
		simtest.RunTo(s, 30)
		return math.Log(motion(t, s)/start) / diffusion
	}
	below, above := growth(0.9*1708), growth(1.1*1708)
	simtest.Near(t, "critical Rayleigh number", 1708*(0.9-0.2*below/(above-below)), 1708, 0.1)
}
