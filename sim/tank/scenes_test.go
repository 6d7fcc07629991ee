package tank_test

import (
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// scene opens a built-in scene. They are large, so what their captions claim is tested under -full only.
func scene(t *testing.T, name string) *sim.Simulation {
	if !*simtest.Full {
		t.Skip("needs -full")
	}
	return simtest.Open(t, `{"scene": %q}`, name)
}

func atLeast(t *testing.T, what string, got, least float64) {
	t.Helper()
	t.Logf("%s: %.4g (at least %.4g)", what, got, least)
	if !(got >= least) {
		t.Fail()
	}
}

func probe(t *testing.T, s *sim.Simulation, field string, x, y float64) float64 {
	t.Helper()
	values, err := s.Probe(x, y)
	simtest.Must(t, err)
	return values[field]
}

func TestValidateSplashTopplesTheBoxes(t *testing.T) {
	s := scene(t, "splash")
	simtest.RunTo(s, 1)
	for i, body := range s.Bodies()[:4] {
		atLeast(t, "metres swept", body.Centre.X-s.Config().Bodies[i].X, 0.3)
	}
}

// A wave has curled once some column has water over a tube of air over water.
func TestValidateBreakerCurlsEachWave(t *testing.T) {
	s := scene(t, "breaker")
	for range 6 {
		tallest := 0
		meanOver(s, s.Config().Edges[spec.Left][0].Period, func() float64 {
			water := simtest.Read(t, s, "water")
			for i := water.Width / 3; i < 5*water.Width/6; i++ {
				for j, lip := 0, -1; j < water.Height; j++ {
					if water.At(i, j) > 0.9 {
						if lip >= 0 {
							tallest = max(tallest, j-lip-1)
						}
						lip = j
					}
				}
			}
			return 0
		})
		atLeast(t, "the tube's height in cells", float64(tallest), 5)
	}
}

func TestValidateSpoutsAreFasterWithDepth(t *testing.T) {
	s := scene(t, "spouts")
	simtest.RunTo(s, 8)
	for _, gauge := range s.Config().Gauges {
		surface := 2.7 - levelIn(t, s, func(x, _ float64) bool { return x < 1.6 })
		speed := meanOver(s, 1, func() float64 { return probe(t, s, gauge.Field, gauge.X, gauge.Y) })
		simtest.Near(t, "speed", speed, math.Sqrt(2*g*(gauge.Y-surface)), 0.07)
	}
}

func TestValidateBoatsFloatUntilOverloaded(t *testing.T) {
	s := scene(t, "boats")
	simtest.RunTo(s, 5)
	simtest.AtMost(t, "heel", math.Abs(s.Bodies()[0].Angle), 0.15)
	for range 3 {
		simtest.Apply(t, s, `{"tool": "body", "x": %g, "y": 1, "amount": 2500}`, s.Bodies()[0].Centre.X+0.35)
		simtest.RunTo(s, s.Stats().Time+0.6)
	}
	most := 0.0
	meanOver(s, 5, func() float64 {
		most = max(most, math.Abs(s.Bodies()[0].Angle))
		return 0
	})
	atLeast(t, "heel under a load", most, math.Pi/2)
}

func TestValidateSyrupPilesUpUntilThinned(t *testing.T) {
	s := scene(t, "syrup")
	heap := func() float64 {
		return levelIn(t, s, func(x, y float64) bool { return math.Abs(x-2.4) < 0.15 && y > 2 })
	}
	simtest.RunTo(s, 5)
	atLeast(t, "the heap's height", heap(), 0.4)
	simtest.Set(t, s, "viscosity", 1e-4)
	simtest.RunTo(s, 12)
	simtest.AtMost(t, "and once thinned", heap(), 0.25)
}

// Neither tap is violet: pink has more red than blue, and cyan hardly any.
func TestValidateCascadeMixesItsColours(t *testing.T) {
	s := scene(t, "cascade")
	simtest.RunTo(s, 15)
	picture, err := s.Render(spec.Look{Width: 480})
	simtest.Must(t, err)
	violet := 0
	for k := 0; k < len(picture.Pix); k += 4 {
		red, green, blue := float64(picture.Pix[k]), float64(picture.Pix[k+1]), float64(picture.Pix[k+2])
		if blue > 170 && red > 0.45*blue && red < 0.8*blue && green < 0.75*blue {
			violet++
		}
	}
	atLeast(t, "violet pixels", float64(violet), 5000)
}
