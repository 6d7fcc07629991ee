package tank_test

import (
	"fmt"
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// In a tank L long and h deep, ω² = g·k·tanh(k·h) with k = π/L.
func TestValidateSloshing(t *testing.T) {
	for _, c := range simtest.Size([][2]float64{{0.0125, 0.015}}, [][2]float64{{0.0125, 0.015}, {0.025, 0.02}, {0.025, 0.05}}) {
		s, length, depth := open(t, 80, 48, c[0], ""), 80*c[0], 24*c[0]
		k := math.Pi / length
		period := 2 * math.Pi / math.Sqrt(g*k*math.Tanh(k*depth))
		fillTo(t, s, func(x float64) float64 { return depth + c[1]*math.Cos(k*x) })
		swing := func() float64 { return length/2 - centreOfMass(t, s) }
		var crossings []float64
		found, exact := simtest.Series{Name: "Eddy"}, simtest.Series{Name: "linear theory, no friction"}
		first, last, highest, fifth := swing(), swing(), 0.0, 0.0
		for time := 0.0; time < 5.3*period; {
			s.Step(1)
			now := swing()
			time, highest = s.Stats().Time, max(highest, math.Abs(now))
			if now*last < 0 {
				crossings = append(crossings, time-s.Params().Dt*now/(now-last))
			}
			last = now
			found.Add(time, now/first)
			exact.Add(time, math.Cos(2*math.Pi*(time+s.Params().Dt/2)/period))
			if time > 4.75*period {
				fifth = max(fifth, now)
			}
		}
		simtest.Near(t, "period", 2*(crossings[len(crossings)-1]-crossings[0])/float64(len(crossings)-1), period, 0.015)
		simtest.AtMost(t, "share of the swing lost in five periods", 1-fifth/first, 0.2)
		simtest.AtMost(t, "greatest swing over the first", highest/first, 1.02)
		simtest.Plot(t, "tank-sloshing", "Sloshing", "time, s", "centre of mass, over its start", exact, found)
	}
}

func TestValidateStillWater(t *testing.T) {
	for _, depth := range []float64{0.6, 0.5, 0.713} {
		s := open(t, 40, 32, 0.03, fmt.Sprint(`, "depth": `, depth))
		simtest.AtMost(t, "speed", fastestOver(s, simtest.Size(2.0, 60)), 0.005)
		simtest.Near(t, "mass", s.Stats().Mass, 1.2*depth, 1e-5)
		pressure := simtest.Read(t, s, "pressure")
		for _, j := range []int{19, 25, 31} {
			simtest.Near(t, "pressure", pressure.At(20, j), 1000*g*(depth-0.03*(31.5-float64(j))), 0.02)
		}
	}
}

func TestValidateJoinedVessels(t *testing.T) {
	s := open(t, 41, 36, 0.025, "")
	wallsAt(t, s, func(i, j int) bool { return i == 14 && j < 32 })
	fillTo(t, s, func(x float64) float64 {
		if x < 0.35 {
			return 0.8
		}
		return 0.2
	})
	simtest.RunTo(s, 14)
	left := meanOver(s, 1.5, func() float64 { return levelIn(t, s, func(x, _ float64) bool { return x < 0.35 }) })
	right := meanOver(s, 1.5, func() float64 { return levelIn(t, s, func(x, _ float64) bool { return x > 0.375 }) })
	simtest.Near(t, "the left level, against the right", left, right, 0.02)
}

// settle waits for the waves to die, which under -full they do by themselves.
func settle(t *testing.T, s *sim.Simulation) {
	simtest.RunTo(s, s.Stats().Time+simtest.Size(3.0, 120))
	simtest.Set(t, s, "friction", simtest.Size(0.7, s.Params().Friction))
	simtest.RunTo(s, s.Stats().Time+4)
}

func TestValidateVolumeAfterADamBreak(t *testing.T) {
	size := simtest.Size(3, 4)
	s := open(t, 24*size, 16*size, 0.08/float64(size), "")
	column(t, s, 0.64, 1.2)
	settle(t, s)
	simtest.Near(t, "level", meanOver(s, 2, func() float64 { return levelIn(t, s, nil) }), 0.64*1.2/1.92, 0.02)
}

func TestValidateVolumeAfterStirring(t *testing.T) {
	size := simtest.Size(1, 2)
	s := open(t, 40*size, 24*size, 0.05/float64(size), `, "depth": 0.6`)
	for end := simtest.Size(10.0, 600); s.Stats().Time < end; s.Step(1) {
		sin, cos := math.Sincos(5 * s.Stats().Time)
		simtest.Must(t, s.Apply(spec.Action{Tool: "push", X: 1 + 0.6*cos, Y: 0.8 + 0.3*sin, VX: -3 * sin, VY: 1.5 * cos, Radius: 0.15}))
	}
	settle(t, s)
	simtest.Near(t, "level", meanOver(s, 2, func() float64 { return levelIn(t, s, nil) }), 0.6, 0.02)
}

// Martin and Moyce (1952), for a = 1.125 in, from PySPH's transcription: the front Z = x/a against T = t·√(2g/a).
var martinMoyce = [][2]float64{{2.950, 3.728}, {3.598, 4.528}, {3.905, 4.999}, {4.592, 5.841}, {4.961, 6.271}, {5.316, 6.717}}

func TestValidateMartinAndMoyce(t *testing.T) {
	for _, c := range simtest.Size([][2]float64{{16, 0.5}}, [][2]float64{{16, 0.5}, {20, 0.2}, {20, 1}, {32, 1}}) {
		cells, a := int(c[0]), c[1]
		s := open(t, 9*cells, 5*cells/2, a/c[0], "")
		column(t, s, a, 2*a)
		before, now := 0.0, 0.0
		found, measured := simtest.Series{Name: "Eddy"}, simtest.Series{Name: "Martin and Moyce", Dots: true}
		for _, point := range martinMoyce {
			time := point[0] / math.Sqrt(2*g/a)
			for s.Stats().Time < time {
				s.Step(1)
				before, now = now, particlesIn(t, s, nil).maxX/a
				found.Add(s.Stats().Time*math.Sqrt(2*g/a), now)
			}
			front := now - (now-before)*(s.Stats().Time-time)/s.Params().Dt
			simtest.Near(t, fmt.Sprint("front over theirs at T = ", point[0]), front/point[1], 1.065, 0.115/1.065)
			measured.Add(point[0], point[1])
		}
		simtest.Plot(t, "tank-column", "A column collapses", "T = t·√(2g/a)", "front, x/a", found, measured)
	}
}

// A jet leaves a hole h below the surface at √(2gh). It is measured clear of the hole, where it has contracted.
func TestValidateTorricelli(t *testing.T) {
	for _, c := range simtest.Size([][2]float64{{4, 0.02}}, [][2]float64{{4, 0.02}, {3, 0.03}, {6, 0.01}, {4, 0.01}}) {
		hole, cell := int(c[0]), c[1]
		s := open(t, 90, 60, cell, fmt.Sprintf(`,
			"edges": {"right": {"type": "open"}, "bottom": {"type": "open", "from": %g}}`, 61*cell))
		wallsAt(t, s, func(i, j int) bool { return i == 60 && (j < 42 || j >= 42+hole) })
		column(t, s, 60*cell, 56*cell)
		simtest.RunTo(s, 4*math.Sqrt(cell))
		ratio := meanOver(s, 2*math.Sqrt(cell), func() float64 {
			surface := 60*cell - levelIn(t, s, func(x, _ float64) bool { return x < 50*cell })
			jet := particlesIn(t, s, func(x, _ float64) bool { return x > 66*cell && x < 69*cell })
			at, err := s.Probe(jet.meanX, jet.meanY)
			simtest.Must(t, err)
			return at["speed"] / math.Sqrt(2*g*(jet.meanY-surface))
		})
		simtest.Near(t, "the jet's speed over Torricelli's", ratio, 1, 0.07)
	}
}

// A film of thickness h runs down a slope θ with a surface speed of g·sin θ·h²/(2ν) (Nusselt 1916).
func TestValidateViscousFilm(t *testing.T) {
	const depth, viscosity, tilt = 0.1, 0.1, 0.1
	s := open(t, 160, 14, 0.01, fmt.Sprintf(`, "depth": %g, "params": {"viscosity": %g, "tilt": %g}`, depth, viscosity, tilt))
	simtest.RunTo(s, 0.4)
	y := 0.085
	simtest.Near(t, "speed", simtest.Read(t, s, "u").At(80, 5), g*math.Sin(tilt)/viscosity*(depth*y-y*y/2), 0.05)
}
