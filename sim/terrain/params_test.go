package terrain_test

import (
	"math"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

func TestDtIsCoveredInAsFewSubstepsAsAreStable(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		for dt, substeps := range map[float64]int{0.01: 1, 0.2: 1, 1: 5} {
			s := open(`"width": 9, "height": 9, "level": 3001, "params": {"dt": %g}`, dt)
			simtest.Write(t, s, "terrain", uniform(3000))
			simtest.Write(t, s, "depth", uniform(1))
			s.Step(3)
			if s.Stats().Substeps != substeps || math.Abs(s.Stats().Time-3*dt) > 1e-12 {
				t.Errorf("dt %g: %+v", dt, s.Stats())
			}
		}
	})
}

func TestGravitySetsTheSpeedOfWaves(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		for _, gravity := range []float64{0, 3.7, 20} {
			s := open(`"width": 120, "height": 8, "params": {"dt": 0.05, "g": %g, "pipeDepth": 2}`, gravity)
			simtest.Write(t, s, "depth", func(i, _ int) float64 { return 2 + 0.01*math.Exp(-float64(i*i)/100) })
			simtest.RunTo(s, 12)
			depth, crest := simtest.Read(t, s, "depth"), 0
			for i := range depth.Width {
				if depth.At(i, 4) > depth.At(crest, 4) {
					crest = i
				}
			}
			simtest.Near(t, "distance of the crest", float64(crest), 12*math.Sqrt(2*gravity), 0.05)
		}
	})
}

// flowKept returns the share of a uniform flow that is left after a tenth of a second.
func flowKept(t *testing.T, open opener, depth float64, params string) float64 {
	s := open(`"width": 30, "height": 30, "level": %g, "params": {"dt": 0.1, %s}`, depth, params)
	simtest.Write(t, s, "flowX", uniform(depth/2))
	s.Step(1)
	return simtest.Read(t, s, "flowX").At(15, 15) / (depth / 2)
}

func TestFrictionAndViscositySlowTheFlow(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		simtest.Near(t, "with no friction", flowKept(t, open, 1, `"friction": 0`), 1, 1e-6)
		simtest.Near(t, "with some", flowKept(t, open, 1, `"friction": 0.6`), math.Pow(0.4, 0.1), 1e-6)
		simtest.Near(t, "with all", flowKept(t, open, 1, `"friction": 1`), 0, 0)
		for _, depth := range []float64{0.05, 2} {
			simtest.Near(t, "with viscosity", flowKept(t, open, depth, `"viscosity": 4`), depth*depth/(depth*depth+3*0.1*4), 1e-5)
		}
	})
}

func TestLavaCreepsAsNusseltsFilm(t *testing.T) {
	for _, depth := range []float64{0.1, 1} {
		s := openerOf(t, spec.Momentum)(`"width": 60, "height": 8, "params": {"viscosity": 20}`)
		simtest.Write(t, s, "terrain", func(i, _ int) float64 { return -0.2 * float64(i) })
		simtest.Write(t, s, "depth", uniform(depth))
		s.Step(60)
		simtest.Near(t, "flow", simtest.Read(t, s, "flowX").At(30, 4), g*0.2*math.Pow(depth, 3)/(3*20), 1e-3)
	}
}

func TestRainAndEvaporationAreExactOnADeepLake(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 9, "height": 10, "level": 30, "params": {"rain": 1e-5}`)
		start := s.Stats().Mass
		simtest.RunTo(s, 30)
		simtest.Near(t, "rise", simtest.Read(t, s, "depth").At(4, 4)-30, 3e-4, 0.01)
		simtest.Set(t, s, "rain", 0.0)
		simtest.Set(t, s, "dissipation", 0.3)
		simtest.RunTo(s, 32)
		simtest.Near(t, "depth after evaporating", simtest.Read(t, s, "depth").At(4, 4), 30.0003*0.49, 1e-5)
		checkBudget(t, s, start)
	})
}

func TestRainRunsOffAMountainInFewSubsteps(t *testing.T) {
	const rain, slope, size = 3e-5, 0.8, 30.0
	s := openerOf(t, spec.Momentum)(`"width": 60, "height": 8, "cellSize": %g,
		"params": {"dt": 10, "rain": %g, "roughness": 0.05}, "edges": {"right": {"type": "open"}}`, size, rain)
	simtest.Write(t, s, "terrain", func(i, _ int) float64 { return 4000 - slope*size*float64(i) })
	s.Step(600)
	simtest.Near(t, "depth halfway", simtest.Read(t, s, "depth").At(29, 4), math.Pow(rain*30*size*0.05/math.Sqrt(slope), 0.6),
		0.01)
	simtest.AtMost(t, "substeps", float64(s.Stats().Substeps), 2)
}

func TestSwitchingTheFlowKeepsTheWater(t *testing.T) {
	s := lake(t, openerOf(t, spec.Momentum), 31, 22, 0)
	simtest.Apply(t, s, `{"tool": "water", "x": 8, "y": 5, "radius": 6, "amount": 3}`)
	start := s.Stats().Mass
	for _, flow := range []string{spec.Pipes, spec.Momentum, spec.Pipes, spec.Momentum} {
		simtest.Set(t, s, "flow", flow)
		s.Step(40)
		simtest.Near(t, "volume", s.Stats().Mass, start, 1e-6)
	}
	simtest.AtMost(t, "speed", s.Stats().MaxSpeed, 15)
}

func TestHexagonsImplyPipes(t *testing.T) {
	s := simtest.Open(t, `{"scene": "river", "lattice": "hex"}`)
	if flow := s.Params().Terrain.Flow; flow != spec.Pipes {
		t.Errorf("the flow is %q", flow)
	}
	_, opening := sim.Open(simtest.JSON(t, `{"model": "terrain", "lattice": "hex", "params": {"flow": "momentum"}}`))
	for _, err := range []error{opening, s.Set(spec.Object("flow", spec.Momentum))} {
		if err == nil || !strings.Contains(err.Error(), "flow") || !strings.Contains(err.Error(), "hex") {
			t.Errorf("asking for momentum gave %v", err)
		}
	}
}
