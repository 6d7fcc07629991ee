package terrain_test

import (
	"math"
	"slices"
	"testing"

	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

const allOpen = `"edges": {"left": {"type": "open"}, "right": {"type": "open"}, "top": {"type": "open"},
	"bottom": {"type": "open"}}`

func TestInflowDeliversItsDischargeOntoADryBed(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		for _, side := range []string{"left", "right", "top", "bottom"} {
			for _, height := range []int{14, 15} {
				s := open(`"width": 13, "height": %d, "params": {"dt": 0.5},
					"edges": {%q: [{"type": "inflow", "from": 2.3, "to": 6.8, "discharge": [[0, 0], [4, 1], [6, 0]]}]}`, height,
					side)
				simtest.RunTo(s, 8)
				simtest.Near(t, "water let in at the "+side, s.Stats().Mass, 3*4.5, 1e-5)
				checkBudget(t, s, 0)
			}
		}
	})
}

func TestOpenEdgesLetAWaveOutAndKeepTheSea(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 41, "height": 40, "level": 1, "params": {"dt": 0.5}, ` + allOpen)
		start := s.Stats().Mass
		s.Step(20)
		simtest.AtMost(t, "water lost from a still sea", s.Stats().Outflow, 0)
		simtest.Apply(t, s, `{"tool": "water", "x": 20, "y": 18, "radius": 8, "amount": 0.3}`)
		poured := s.Stats().Inflow
		s.Step(120)
		depth := simtest.Read(t, s, "depth")
		simtest.AtMost(t, "height left of the wave", max(most(depth)-1, 1-least(depth)), 0.003)
		simtest.AtMost(t, "water drawn in", s.Stats().Inflow-poured, 0)
		checkBudget(t, s, start)
	})
}

func TestOpenEdgesDrainDryLand(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 20, "height": 21, "params": {"dt": 0.5}, ` + allOpen)
		simtest.Apply(t, s, `{"tool": "water", "x": 10, "y": 10, "radius": 8, "amount": 1}`)
		s.Step(200)
		simtest.AtMost(t, "share that stays", s.Stats().Mass/s.Stats().Inflow, 0.02)
	})
}

func TestAHeldLevelFillsAndDrainsABasin(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		for _, level := range []string{"null", "3"} {
			s := open(`"width": 12, "height": 11, "level": %s, "params": {"dt": 1, "friction": 0.2},
				"edges": {"top": {"type": "level", "level": 1.5}, "right": {"type": "level", "level": 1.5}}`, level)
			start := s.Stats().Mass
			s.Step(120)
			simtest.AtMost(t, "error in the level", relativeError(simtest.Read(t, s, "depth"), uniform(1.5)), 1e-3)
			checkBudget(t, s, start)
		}
	})
}

func TestAReservoirGivesAtMostCriticalFlow(t *testing.T) {
	s := openerOf(t, spec.Momentum)(`"width": 60, "height": 8, "edges": {"left": {"type": "level", "level": 1.2}}`)
	simtest.RunTo(s, 5)
	simtest.Near(t, "flow onto a dry bed", simtest.Read(t, s, "flowX").At(0, 4), math.Sqrt(g*math.Pow(1.2*2/3, 3)), 0.02)
}

func TestAHeldLevelMakesCleanWaves(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		const amplitude, period = 0.01, 10.0
		s := open(`"width": 8, "height": 90, "level": 1, "params": {"dt": 0.1},
			"edges": {"top": {"type": "level", "level": 1, "amplitude": %g, "period": %g}}`, amplitude, period)
		_, length := s.Config().Extent()
		simtest.RunTo(s, 22)
		worst := 0.0
		for y := 1.0; y < length/2; y++ {
			values, err := s.Probe(4, y)
			simtest.Must(t, err)
			worst = max(worst, math.Abs(values["depth"]-1-amplitude*math.Sin(2*math.Pi*(22-y/math.Sqrt(g))/period)))
		}
		// Eight hexagons between walls lack one slanting pipe in sixteen, which slows the waves.
		simtest.AtMost(t, "error over the amplitude", worst/amplitude,
			map[string]float64{"square": 0.15, spec.Hex: 0.4}[s.Config().Lattice])
	})
}

func TestWavesBesideAnOpenEdgeMakeNoJet(t *testing.T) {
	s := openerOf(t, spec.Momentum)(`"width": 30, "height": 20, "cellSize": 10, "level": 30, "params": {"dt": 4}, "edges": {
		"left": %[1]s, "right": %[1]s, "top": {"type": "open"}, "bottom": {"type": "open"}}`,
		`{"type": "level", "level": 30, "amplitude": 1.2, "period": 20}`)
	s.Step(300)
	simtest.AtMost(t, "speed", s.Stats().MaxSpeed, 5)
}

func TestWaterLeavesWhereThereIsNoData(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 20, "height": 9, "params": {"dt": 1, "rain": 0.001, "roughness": 0.03}`)
		simtest.Write(t, s, "terrain", func(i, _ int) float64 { return -0.2 * float64(i) })
		simtest.Write(t, s, "outside", func(i, _ int) float64 { return float64(i / 15) })
		s.Step(100)
		before := s.Stats()
		s.Step(100)
		simtest.Near(t, "outflow over rain", (s.Stats().Outflow-before.Outflow)/before.Inflow, 1, 0.01)
		width, height := s.Config().Extent()
		simtest.Near(t, "rain", before.Inflow, 0.1*width*height*15/20, 1e-5)
		simtest.AtMost(t, "depth off the map", simtest.Read(t, s, "depth").At(15, 4), 0)
	})
}

func TestALakeRestsAgainstAnEdgeThatAnInflowCloses(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 20, "height": 9, "params": {"dt": 1}, "edges": {"left": {"type": "inflow", "discharge": 0}}`)
		simtest.Write(t, s, "outside", func(i, j int) float64 { return float64(1 - min(i/(2+j%3), 1)) })
		outside := simtest.Read(t, s, "outside")
		simtest.Write(t, s, "depth", func(i, j int) float64 { return 1.37 * (1 - outside.At(i, j)) })
		before := simtest.Read(t, s, "depth")
		s.Step(100)
		if stats := s.Stats(); !slices.Equal(simtest.Read(t, s, "depth").Data, before.Data) || stats.MaxSpeed != 0 {
			t.Errorf("it moved: %+v", stats)
		}
	})
}

func TestAnOpenSeaKeepsItsLevel(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		for _, far := range []string{"wall", "open"} {
			s := open(`"width": 40, "height": 12, "params": {"dt": 1, "roughness": 0.03},
				"edges": {"left": {"type": "open"}, "right": {"type": %q}}`, far)
			simtest.Write(t, s, "terrain", func(i, _ int) float64 { return map[int]float64{10: 3, 11: 3}[i] })
			simtest.Write(t, s, "depth", func(i, _ int) float64 { return float64(2 - 2*min(i/10, 1)) })
			simtest.Apply(t, s, `{"tool": "dig", "x": 9, "y": 5, "to": [13, 5], "radius": 2, "amount": 50, "level": 0}`)
			s.Step(250)
			simtest.Near(t, "the sea behind a breach, with the land's far side "+far, simtest.Read(t, s, "depth").At(1, 9), 2,
				0.02)
			checkBudget(t, s, 0)
		}
	})
}

func TestAnOpenSeaMakesUpForWhatIsTaken(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 20, "height": 8, "level": 2, "params": {"dt": 1, "dissipation": 0.01},
			"edges": {"left": {"type": "open"}}`)
		s.Step(150)
		simtest.Near(t, "depth while it evaporates", simtest.Read(t, s, "depth").At(10, 4), 2, 0.01)
		simtest.Set(t, s, "dissipation", 0.0)
		simtest.Apply(t, s, `{"tool": "drain", "x": 10, "y": 4, "radius": 100, "amount": 100}`)
		s.Step(150)
		simtest.Near(t, "depth after it was drained dry", simtest.Read(t, s, "depth").At(10, 4), 2, 0.01)
	})
}

func TestEdgesFollowAChange(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 12, "height": 10, "params": {"dt": 0.5}, "edges": {"top": {"type": "inflow", "discharge": 1}}`)
		s.Step(4)
		simtest.Must(t, s.Change(spec.Object("edges.top.discharge", 0.25)))
		s.Step(4)
		simtest.Near(t, "water after the discharge fell", s.Stats().Mass, 12*2.5, 1e-5)
		simtest.Must(t, s.Change(spec.Object("edges.top", spec.Object("type", "wall"))))
		s.Step(4)
		simtest.Near(t, "water after the edge closed", s.Stats().Mass, 12*2.5, 1e-5)
		simtest.Must(t, s.Change(spec.Object("edges.left", spec.Object("type", "open"))))
		s.Step(200)
		simtest.AtMost(t, "water after another opened", s.Stats().Mass, 1)
	})
}

// The totals count changes of depth. Here they are held against the flows through the faces.
func TestOutflowIsTheFlowThroughTheEdge(t *testing.T) {
	for _, scheme := range []string{spec.Momentum, spec.Pipes} {
		s := openerOf(t, scheme)(`"width": 16, "height": 9, "level": 0.5, "params": {"dt": 0.05},
			"edges": {"right": {"type": "open"}}`)
		simtest.Apply(t, s, `{"tool": "water", "x": 10, "y": 4, "radius": 5, "amount": 1}`)
		through := 0.0
		for range 100 {
			s.Step(1)
			for j, flow := 0, simtest.Read(t, s, "flowX"); j < 9; j++ {
				through += 0.05 * flow.At(16, j)
			}
		}
		simtest.Near(t, scheme+": outflow", s.Stats().Outflow, through, 1e-4)
	}
}
