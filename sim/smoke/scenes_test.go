package smoke_test

import (
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// These hold each scene to its caption. Those that run long do so on a coarser grid, unless under -full.

func coarse(t *testing.T, name string, width int) *sim.Simulation {
	if *simtest.Full {
		return simtest.Open(t, `{"scene": %q}`, name)
	}
	return simtest.Open(t, `{"scene": %q, "width": %d, "height": %d, "cellSize": %g, "detail": 1}`, name, width, width*9/16,
		1.6/float64(width))
}

// slide moves a scene's first slider to a value as shown.
func slide(t *testing.T, s *sim.Simulation, shown float64) {
	slider := s.Describe().Sliders[0]
	simtest.Must(t, s.Change(spec.Object(slider.Path, slider.ValueAt(shown))))
}

// liftOver returns the least, the mean and the greatest upward force on the first body over some steps.
func liftOver(s *sim.Simulation, steps int) (least, mean, most float64) {
	least, most = math.Inf(1), math.Inf(-1)
	for range steps {
		s.Step(1)
		lift := -s.Bodies()[0].Force.Y
		least, mean, most = min(least, lift), mean+lift/float64(steps), max(most, lift)
	}
	return least, mean, most
}

func TestValidateTheWingLiftsAndStalls(t *testing.T) {
	const perForce = 2 / (0.8 * 0.8 * 0.36)
	s := coarse(t, "wing", 160)
	simtest.Near(t, "Reynolds number", s.Config().Edges[spec.Left][0].Speed*0.36/s.Params().Viscosity, 3000, 1e-9)
	last := 0.0
	for degrees := 0.0; degrees <= 16; degrees++ {
		slide(t, s, degrees)
		lift := -s.Bodies()[0].Force.Y * perForce
		if degrees == 0 {
			// A thin wing has 4π times its camber. Thickness and the tunnel's walls add to that.
			simtest.Near(t, "lift coefficient at 0°", lift, 4*math.Pi*0.04*1.11, 0.2)
		} else {
			simtest.Near(t, "its gain in a degree", lift-last, 0.13, 0.35)
		}
		last = lift
	}
	simtest.Set(t, s, "flow", "viscous")
	s.Step(simtest.Size(150, 300))
	_, stalled, _ := liftOver(s, simtest.Size(100, 300))
	simtest.AtMost(t, "viscous lift at 16°, against the ideal", stalled*perForce/last, 0.75)
}

func TestValidateTheWakeShedsAboveAReynoldsNumberOf50(t *testing.T) {
	swing := func(reynolds float64) float64 {
		s := coarse(t, "reynolds", 112)
		slide(t, s, reynolds)
		s.Step(simtest.Size(260, 2400))
		least, _, most := liftOver(s, 90)
		return (most - least) / (0.55 * 0.55 * 0.1)
	}
	simtest.AtMost(t, "swing of the lift coefficient below", swing(simtest.Size(25.0, 40)), 0.01)
	simtest.AtMost(t, "less that above", -swing(simtest.Size(100.0, 60)), -0.03)
}

func TestValidateTheThroatIsFastAndAtLowPressure(t *testing.T) {
	s := coarse(t, "venturi", 96)
	for _, squeeze := range []float64{15, 28, 40} {
		slide(t, s, squeeze)
		gap := 0.62 - squeeze/100
		simtest.Near(t, "speed in the throat", probe(t, s, 0.8, 0.62-gap/2, "speed"), 0.3*0.9/gap, 0.12)
		simtest.AtMost(t, "its gauge, less the inlet's", probe(t, s, 0.8, 0.55, "pressure")-probe(t, s, 0.1, 0.55, "pressure"), -0.1)
	}
}

func TestValidateASpinningCylinderIsPushedEitherWay(t *testing.T) {
	s := coarse(t, "magnus", 96)
	_, up, _ := liftOver(s, 10)
	slide(t, s, -11)
	s.Step(120)
	_, down, _ := liftOver(s, 10)
	simtest.AtMost(t, "less the lift coefficient", -up/(0.4*0.4*0.08), -3)
	simtest.Near(t, "the lift once the spin is reversed", down, -up, 0.3)
}

// An energy-conserving front runs at ½√(g′H) (Benjamin 1968).
func TestValidateTheHeavyFluidRunsUnderTheLight(t *testing.T) {
	s := coarse(t, "lock-exchange", 112)
	simtest.Near(t, "density behind the gate", probe(t, s, 0.41, 0.3, "smoke"), 1, 0.02)
	front := func(time float64) (x float64) {
		simtest.RunTo(s, time)
		for x = 1.6; probe(t, s, x, 0.89, "smoke") < 0.3; {
			x -= 0.002
		}
		return x
	}
	first := front(1.5)
	simtest.Near(t, "speed of the front", front(2.5)-first, math.Sqrt(0.03*9.81*0.9)/2, 0.25)
	simtest.AtMost(t, "heavy fluid left under the lid", probe(t, s, 0.6, 0.02, "smoke"), 0.01)
}

func TestValidateConvectionStopsAtALowRayleighNumber(t *testing.T) {
	speed := func(rayleigh float64) float64 {
		s := simtest.Open(t, `{"scene": "convection", "width": 32, "height": 18, "cellSize": 0.05, "detail": 1, "params": {"dt": 2}}`)
		slide(t, s, rayleigh)
		simtest.RunTo(s, 1500)
		return s.Stats().MaxSpeed * 0.9 / s.Params().Smoke.Diffusion
	}
	simtest.AtMost(t, "speed at 1,400, in diffusion over height", speed(1400), 0.01)
	simtest.AtMost(t, "less that at 3,000", -speed(3000), -3)
}

func TestTheBackgroundFadesAway(t *testing.T) {
	s := simtest.Open(t, `{"scene": "background", "width": 32, "height": 18, "cellSize": 0.05, "detail": 1, "params": {"dt": 0.1}}`)
	simtest.RunTo(s, 20)
	simtest.AtMost(t, "smoke left, of all that was poured", s.Stats().Mass/s.Stats().Inflow, 1e-4)
}
