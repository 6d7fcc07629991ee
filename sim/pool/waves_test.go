package pool_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
)

// standing opens a channel 2 m long with a standing wave of the given number of half wavelengths.
func standing(t testing.TB, mode int, params string) *sim.Simulation {
	s := simtest.Open(t, `{"model": "pool", "width": 100, "height": 9, "params": {%s}}`, params)
	simtest.Write(t, s, "height", func(i, _ int) float64 { return 0.5 + 0.01*math.Cos(float64(mode)*math.Pi*(float64(i)+0.5)/100) })
	return s
}

// left returns the share of a standing wave's height that is left at the given time.
func left(t testing.TB, s *sim.Simulation, time float64) float64 {
	simtest.RunTo(s, time)
	return (heightAt(t, s, 0, 0) - 0.5) / 0.01
}

func TestSliders(t *testing.T) {
	// With g = 8 the waves run at 2 m/s, so the lowest mode takes 2 s.
	simtest.Near(t, "g: half a period", left(t, standing(t, 1, `"g": 8`), 1), -1, 0.001)
	simtest.Near(t, "g: a quarter as strong", left(t, standing(t, 1, `"g": 2`), 2), -1, 0.001)
	simtest.Near(t, "g: none", left(t, standing(t, 1, `"g": 0`), 1), 1, 0.001)
	simtest.Near(t, "dt: long steps", left(t, standing(t, 1, `"g": 8, "dt": 0.25`), 1), -1, 0.001)
	// Motion is half of a wave's energy, so the height falls by the square root.
	simtest.Near(t, "friction", left(t, standing(t, 2, `"g": 8, "friction": 0.3`), 2), 0.7, 0.01)
	simtest.Near(t, "friction: full", left(t, standing(t, 2, `"friction": 1`), 0.3), 1, 0.001)
	simtest.Near(t, "dissipation", left(t, standing(t, 2, `"g": 8, "dissipation": 0.3`), 2), 0.49, 0.01)
	for _, mode := range []int{2, 6} {
		k := float64(mode) * math.Pi / 2
		simtest.Near(t, "viscosity", left(t, standing(t, mode, `"g": 8, "viscosity": 0.02`), 1), math.Exp(-0.02*k*k/2), 0.02)
	}
}

func TestAStepSplitsOnlyAsNeeded(t *testing.T) {
	for dt, want := range map[float64]int{0.006: 1, 0.0064: 2, 1.0 / 60: 3} {
		s := simtest.Open(t, `{"model": "pool", "width": 8, "height": 8, "params": {"dt": %g}}`, dt)
		s.Step(1)
		if s.Stats().Substeps != want {
			t.Errorf("dt %g took %d substeps, not %d", dt, s.Stats().Substeps, want)
		}
	}
}

func TestADropTakesFromItsRing(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 61, "height": 51}`)
	start := s.Stats().Mass
	simtest.Apply(t, s, `{"tool": "drop", "x": 0.61, "y": 0.51, "radius": 0.1, "amount": 0.05}`)
	simtest.Near(t, "the centre's rise, m", heightAt(t, s, 0.61, 0.51)-0.5, 0.05, 1e-4)
	if ring := heightAt(t, s, 0.72, 0.51); ring > 0.498 {
		t.Errorf("the ring stands at %g m", ring)
	}
	simtest.Apply(t, s, `{"tool": "drop", "x": 0, "y": -1, "to": [0.1, 2], "amount": -0.2}`)
	simtest.Near(t, "volume after a line of drops along a side", s.Stats().Mass, start, 1e-7)
}

func TestNoDropBaresTheFloor(t *testing.T) {
	for _, amount := range []float64{0.45, -0.45, 3, -3, 1e6, -1e6} {
		s := simtest.Open(t, `{"model": "pool", "width": 61, "height": 51}`)
		start, lowest, drift := s.Stats().Mass, 1.0, 0.0
		for n := range 90 {
			if n < 30 && n%3 == 0 {
				simtest.Apply(t, s, `{"tool": "drop", "x": 0.3, "y": 0.51, "radius": 0.1, "amount": %g}`, amount)
			} else {
				s.Step(1)
			}
			sum := 0.0
			for _, height := range simtest.Read(t, s, "height").Data {
				lowest, sum = min(lowest, float64(height)), sum+float64(height)
			}
			drift = max(drift, math.Abs(sum*0.02*0.02/start-1))
		}
		if lowest <= 0 || lowest > 0.3 || drift > 1e-5 {
			t.Errorf("drops of %g m: the lowest water was %g m, and the volume drifted by %g", amount, lowest, drift)
		}
	}
}

func TestEachBasinKeepsItsLevel(t *testing.T) {
	s := standing(t, 1, `"g": 8`)
	simtest.RunTo(s, 0.25)
	simtest.Apply(t, s, `{"tool": "wall", "x": 1, "y": 0, "to": [1, 1], "radius": 0.02}`)
	simtest.Apply(t, s, `{"tool": "drop", "x": 0.95, "y": 0.1, "radius": 0.1, "amount": 0.1}`)
	simtest.RunTo(s, 5)
	simtest.Set(t, s, "dissipation", 0.9)
	simtest.RunTo(s, 10)
	// The mean of a quarter wave, an eighth of a period after it was highest.
	want := 0.01 * 2 / math.Pi * math.Cos(math.Pi/4)
	simtest.Near(t, "level on the left, m", heightAt(t, s, 0.5, 0.1)-0.5, want, 0.04)
	simtest.Near(t, "level on the right, m", heightAt(t, s, 1.5, 0.1)-0.5, -want, 0.04)
}

func TestRainFollowsTheSeed(t *testing.T) {
	rained := func(seed int) []float32 {
		s := simtest.Open(t, `{"model": "pool", "width": 40, "height": 30, "seed": %d, "params": {"rain": 20}}`, seed)
		s.Step(30)
		simtest.Near(t, "volume", s.Stats().Mass, 0.8*0.6*0.5, 1e-6)
		return simtest.Read(t, s, "height").Data
	}
	if !slices.Equal(rained(1), rained(1)) || slices.Equal(rained(1), rained(2)) {
		t.Error("rain must depend on the seed, and on nothing else")
	}
}

func TestSolidHoldsWallsAndBodies(t *testing.T) {
	s := tank(t, 0, raft)
	simtest.Apply(t, s, `{"tool": "wall", "x": 1.5, "y": 0.75, "radius": 0.1}`)
	simtest.Must(t, s.Write("solid", simtest.Read(t, s, "solid").Data))
	for _, c := range []struct{ x, solid, wall float64 }{{0.2, 0, 0}, {0.31, 1, 0}, {0.69, 1, 0}, {1, 0, 0}, {1.5, 1, 1}} {
		if got, _ := s.Probe(c.x, 0.75); got["solid"] != c.solid || got["wall"] != c.wall {
			t.Errorf("at x = %g: %v", c.x, got)
		}
	}
}

func TestAHugeDropInABasinOfOneCellKeepsTheVolume(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 9, "height": 14}`)
	simtest.Write(t, s, "wall", func(i, j int) float64 { return float64((i + j + 1) % 2) })
	before := s.Stats().Mass
	simtest.Apply(t, s, `{"tool": "drop", "x": -0.014625, "y": 0.01925, "to": [0.01575, -0.01225], "radius": 0.002, "amount": 1e6}`)
	simtest.Near(t, "volume", s.Stats().Mass, before, 1e-6)
}

func TestWallsNearAnOpenEdgeNeverFeedTheWaves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range simtest.Size(40, 100) {
		s := simtest.Open(t, `{"model": "pool", "width": 12, "height": 14, "params": {"dt": 1},
			"edges": {"top": [{"type": "open", "from": 0.06}], "right": {"type": "open"}}}`)
		simtest.Write(t, s, "wall", func(int, int) float64 { return float64(random.IntN(4) / 3) })
		simtest.Write(t, s, "height", func(int, int) float64 { return 0.5 + 0.01*random.Float64() })
		s.Step(20)
		if highest := slices.Max(simtest.Read(t, s, "height").Data); !(highest < 0.52) {
			t.Fatalf("ripples of 1 cm grew to a height of %v m", highest)
		}
	}
}

func TestTheFlowOfASeicheIsItsRiseSummed(t *testing.T) {
	s := standing(t, 1, `"g": 8`)
	simtest.RunTo(s, 0.5)
	flow := simtest.Read(t, s, "flowX")
	simtest.Near(t, "flow at the middle, m²/s", flow.At(50, 4), 2*0.01, 0.01)
	simtest.AtMost(t, "flow across, m²/s", math.Abs(simtest.Read(t, s, "flowY").At(50, 4)), 1e-5)
	simtest.Write(t, s, "flowX", func(i, j int) float64 { return -flow.At(i, j) })
	simtest.Near(t, "with the flow turned back, the share of the start", left(t, s, 1), 1, 0.01)
}

func TestASourceKeepsItsPeriodUntilItIsErased(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 150, "height": 4,
		"edges": {"left": {"type": "open"}, "right": {"type": "open"}}}`)
	simtest.Apply(t, s, `{"tool": "source", "x": 0.5, "y": 0, "to": [0.5, 0.08], "radius": 0.1}`)
	for _, period := range []float64{0.4, 0.25} {
		simtest.Set(t, s, "period", period)
		s.Step(120)
		crossings := 0.0
		for range 240 {
			before := heightAt(t, s, 2, 0) - 0.5
			s.Step(1)
			if before*(heightAt(t, s, 2, 0)-0.5) < 0 {
				crossings++
			}
		}
		simtest.Near(t, "period, s", 8/crossings, period, 0.06)
	}
	simtest.Apply(t, s, `{"tool": "erase", "x": 0.5, "y": 0.04}`)
	s.Step(240)
	simtest.AtMost(t, "ripple after erasing, m", ripple(t, s, 0.5), 2e-4)
}

func TestTheFloorTakesThePlaceOfWaterAndIsShared(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 41, "height": 41}`)
	simtest.Apply(t, s, `{"tool": "raise", "x": 0.41, "y": 0.41, "radius": 0.3, "amount": 0.2}`)
	simtest.Near(t, "water that gave way, m³", s.Stats().Outflow, 0.2*math.Pi*0.09/3, 0.001)
	simtest.Apply(t, s, `{"tool": "raise", "x": 0.41, "y": 0.41, "radius": 0.1, "amount": 5}`)
	simtest.Apply(t, s, `{"tool": "dig", "x": 0.21, "y": 0.41, "radius": 0.05, "amount": 5, "level": 0.01}`)
	twin, err := sim.Open(s.ToScene())
	simtest.Must(t, err)
	floor := simtest.Read(t, twin, "floor")
	simtest.Near(t, "the top, m", floor.At(20, 20), 0.49, 1e-6)
	simtest.Near(t, "the hole, m", floor.At(10, 20), 0.01, 1e-6)
}

func TestAnEdgeOpensWhileTheWavesRun(t *testing.T) {
	for _, waves := range kindsOfWaves {
		s := standing(t, 2, `"waves": "`+waves+`"`)
		s.Step(20)
		simtest.Must(t, s.Change(map[string]any{"edges.right.type": "open"}))
		simtest.RunTo(s, 12)
		simtest.AtMost(t, waves+": ripple left, m", ripple(t, s, 0.5), 5e-4)
	}
}

func TestAThreadOfAPoolRefusesDispersiveWaves(t *testing.T) {
	_, err := sim.Open(simtest.JSON(t, `{"model": "pool", "width": 60000, "height": 4, "params": {"waves": "dispersive"}}`))
	if err == nil || !strings.Contains(err.Error(), "params.waves") {
		t.Errorf("got %v", err)
	}
}
