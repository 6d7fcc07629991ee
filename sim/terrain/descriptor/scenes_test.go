package descriptor_test

import (
	"testing"

	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// The courses are written for one seed's ground, so they must be checked against it.
func TestTerrainStreamsStartRunningDownhill(t *testing.T) {
	for _, name := range []string{"island", "river", "dam-break", "delta", "tsunami", "volcano", "hex"} {
		s := simtest.Open(t, `{"scene": %q}`, name)
		if s.Stats().MaxSpeed < 0.5 {
			t.Errorf("%s is still in its first frame", name)
		}
		ground, config := simtest.Read(t, s, "terrain"), s.Config()
		_, down := config.Extent()
		height := func(p spec.Point) float64 {
			return ground.At(int(p.X/config.CellSize), int(p.Y/down*float64(config.Height)))
		}
		for _, a := range config.Actions {
			for i := 1; a.Tool == "water" && i < len(a.Path); i++ {
				if rise := height(a.Path[i]) - height(a.Path[i-1]); rise > config.Ground.Relief/50 {
					t.Errorf("%s: a stream climbs %.1f m to %v", name, rise, a.Path[i])
				}
			}
		}
	}
}

func TestDamHoldsALevelLakeAndThenGivesWay(t *testing.T) {
	s := simtest.Open(t, `{"scene": "dam-break"}`)
	ground, depth := simtest.Read(t, s, "terrain"), simtest.Read(t, s, "depth")
	for i := 0; i < 100; i += 11 {
		simtest.Near(t, "the lake's surface", ground.At(i, 85)+depth.At(i, 85), 26, 1e-6)
	}
	simtest.RunTo(s, 9)
	simtest.AtMost(t, "the breach's floor", simtest.Read(t, s, "terrain").At(106, 85), 11)
}
