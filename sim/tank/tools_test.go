package tank_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

func TestWrittenWaterReadsBack(t *testing.T) {
	s := open(t, 8, 8, 0.1, "")
	fillTo(t, s, func(float64) float64 { return 0.43 })
	water := simtest.Read(t, s, "water")
	for j, want := range []float64{0, 0, 0, 0.3, 1, 1, 1, 1} {
		simtest.AtMost(t, fmt.Sprint("error in row ", j), max(math.Abs(water.At(0, j)-want), math.Abs(water.At(4, j)-want)), 0.06)
	}
	simtest.Near(t, "mass", s.Stats().Mass, 0.8*0.43, 1e-6)
}

func TestAFourByFourTankShowsTheNumbersOfAHand(t *testing.T) {
	s := open(t, 4, 4, 0.1, `, "depth": 0.2`)
	s.Step(1)
	pressure := simtest.Read(t, s, "pressure")
	for j, depth := range []float64{0, 0, 0.05, 0.15} {
		simtest.Near(t, "pressure", pressure.At(1, j), 1000*g*depth, 0.005)
	}
}

func TestPouredWaterFallsFreely(t *testing.T) {
	s := open(t, 40, 60, 0.03, `, "params": {"friction": 0}`)
	simtest.Apply(t, s, `{"tool": "water", "x": 0.3, "y": 0.2, "radius": 0.15, "vx": 1}`)
	simtest.Near(t, "mass", s.Stats().Mass, math.Pi*0.15*0.15, 0.05)
	before := particlesIn(t, s, nil)
	s.Step(30)
	after := particlesIn(t, s, nil)
	simtest.Near(t, "way across", after.meanX-before.meanX, 0.5, 0.02)
	simtest.Near(t, "fall", after.meanY-before.meanY, g*0.5*0.5/2, 0.04)
}

func TestDrainEmptiesItsBrush(t *testing.T) {
	s := open(t, 32, 24, 0.03, `, "depth": 0.6`)
	simtest.Apply(t, s, `{"tool": "drain", "x": 0.48, "y": 0.45, "radius": 0.15}`)
	simtest.Near(t, "outflow", s.Stats().Outflow, math.Pi*0.15*0.15, 0.05)
}

func TestATapFlowsUntilItIsErased(t *testing.T) {
	s := open(t, 32, 32, 0.03, `, "edges": {"bottom": {"type": "open"}}`)
	simtest.Apply(t, s, `{"tool": "spring", "x": 0.48, "y": 0.15, "radius": 0.09, "vy": 2}`)
	simtest.RunTo(s, 1)
	// The brush is refilled from its sides too, so it gives a little more than its width times its speed.
	simtest.Near(t, "discharge", s.Stats().Inflow/(2*0.18), 1.25, 0.2)
	simtest.Apply(t, s, `{"tool": "erase", "x": 0.48, "y": 0.15}`)
	simtest.RunTo(s, 2)
	simtest.AtMost(t, "water left", s.Stats().Mass, 0)
}

func TestAnInflowBringsItsSpeedTimesItsLength(t *testing.T) {
	for _, side := range []string{"left", "right", "top", "bottom"} {
		s := open(t, 32, 32, 0.03, `, "depth": 0.3, "edges": {"`+side+`": {"type": "inflow", "speed": 0.8, "from": 0.72, "to": 0.9}}`)
		simtest.RunTo(s, 1.5)
		simtest.Near(t, side, s.Stats().Inflow, 1.5*0.8*0.18, 0.02)
		simtest.Near(t, "level", levelIn(t, s, nil), s.Stats().Mass/0.96, 0.1)
	}
}

func TestDissipationEvaporatesItsShare(t *testing.T) {
	s := open(t, 32, 24, 0.03, `, "depth": 0.6, "params": {"dissipation": 0.25}`)
	simtest.RunTo(s, 2)
	simtest.Near(t, "level", levelIn(t, s, nil), 0.6*0.75*0.75, 0.04)
}

func TestTiltedWaterComesToRestAtThatAngle(t *testing.T) {
	s := open(t, 32, 24, 0.03, `, "depth": 0.36, "params": {"tilt": 0.3, "friction": 0.9}`)
	simtest.RunTo(s, 5)
	// A wedge of slope s moves the centre of mass by s·L²/(12·h).
	simtest.Near(t, "slope", (particlesIn(t, s, nil).meanX-0.48)*12*0.36/(0.96*0.96), math.Tan(0.3), 0.03)
}

// A heap of area A spreads as x = 1.411·(g·A³·t/(3ν))^(1/5) (Huppert 1982).
func TestValidateHoneySlumps(t *testing.T) {
	const viscosity, area = 0.2, 0.3 * 0.3
	s := open(t, 80, 20, 0.02, fmt.Sprintf(`, "params": {"viscosity": %g}`, viscosity))
	column(t, s, 0.3, 0.3)
	simtest.RunTo(s, 6)
	simtest.Near(t, "front", particlesIn(t, s, nil).maxX, 1.411*math.Pow(g*area*area*area*6/(3*viscosity), 0.2), 0.1)
}

func TestPouringIntoAFullTankSaysSo(t *testing.T) {
	s := open(t, 8, 8, 0.1, `, "depth": 0.8`)
	before := s.Stats()
	err := s.Apply(spec.Action{Tool: "water", X: 0.4, Y: 0.4})
	if err == nil || !strings.Contains(err.Error(), "the tank is full") || s.Stats() != before {
		t.Errorf("got %v", err)
	}
	simtest.Apply(t, s, `{"tool": "drain", "x": 0.4, "y": 0.4}`)
	simtest.Apply(t, s, `{"tool": "water", "x": 0.4, "y": 0.4}`)
}

func TestWhatATankCannotDoIsRefused(t *testing.T) {
	for keys, want := range map[string]string{
		`"width": 513, "height": 512`: "at most 262144 cells",
		`"depth": -1`:                 "depth",
		`"edges": {"top": {"type": "wall", "amplitude": 0.1, "period": 1}}`: "left or right",
		`"edges": {"left": {"type": "wall", "amplitude": 0.1}}`:             "period",
		`"bodies": [{"shape": "round", "x": 1e6, "y": 0, "size": 1}]`:       "bodies[0]",
	} {
		if _, err := sim.Open(simtest.JSON(t, `{"model": "tank", %s}`, keys)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", keys, err)
		}
	}
	if _, _, err := simtest.Open(t, `{"model": "pool", "width": 8, "height": 8}`).Particles(); err == nil {
		t.Error("the pool has particles")
	}
}

// Whatever the sliders, a dam break keeps its water and gains no speed beyond a few times that of a fall.
func TestEachSlidersEndIsStable(t *testing.T) {
	for _, p := range open(t, 24, 16, 0.05, "").Config().Kind().Params {
		for end := 0; end < 2 && p.Number != nil; end++ {
			s := open(t, 24, 16, 0.05, `, "bodies": [{"shape": "box", "x": 0.8, "y": 0.6, "size": [0.2, 0.15], "density": 30}]`)
			column(t, s, 0.45, 0.7)
			slider := p.Scale(s.Config())
			simtest.Set(t, s, p.Name, [...]float64{slider.Min, slider.Max}[end])
			s.Step(simtest.Size(60, 3000))
			stats := s.Stats()
			simtest.AtMost(t, p.Name+": speed", stats.MaxSpeed, 2*math.Sqrt(2*s.Params().G*1.2))
			simtest.Near(t, p.Name+": mass", stats.Mass+stats.Outflow, 0.45*0.7, 0.01)
		}
	}
}
