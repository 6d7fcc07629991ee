package pool_test

import (
	"math"
	"math/cmplx"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

const g = 9.81

func heightAt(t testing.TB, s *sim.Simulation, x, y float64) float64 {
	values, err := s.Probe(x, y)
	simtest.Must(t, err)
	return values["height"]
}

// The lowest mode of a basin has the period 2L / √(g·depth), Merian's formula.
func TestValidateSeiche(t *testing.T) {
	const length, depth = 7.12, 0.5
	width := simtest.Size(89, 356)
	s := simtest.Open(t, `{"model": "pool", "width": %d, "height": %d, "cellSize": %g}`,
		width, simtest.Size(9, 200), length/float64(width))
	simtest.Write(t, s, "height", func(i, _ int) float64 { return depth + 0.01*math.Cos(math.Pi*(float64(i)+0.5)/float64(width)) })
	period := 2 * length / math.Sqrt(g*depth)
	measured, exact := simtest.Series{Name: "Eddy"}, simtest.Series{Name: "exact", Dots: true}
	var crossings []float64
	for n, before := 0, 1.0; s.Stats().Time < 5*period; n++ {
		s.Step(1)
		now, height := s.Stats().Time, heightAt(t, s, 0, 0)-depth
		if height*before < 0 {
			crossings = append(crossings, now-s.Params().Dt*height/(height-before))
		}
		before = height
		if n%4 == 0 {
			measured.Add(now, 1000*height)
		}
		if n%24 == 0 {
			exact.Add(now, 10*math.Cos(2*math.Pi*now/period))
		}
	}
	simtest.Near(t, "period, s", 2*(crossings[9]-crossings[0])/9, period, 0.01)
	simtest.Near(t, "amplitude after five periods, m", heightAt(t, s, 0, 0)-depth, 0.01, 0.01)
	simtest.Plot(t, "pool-seiche", "A seiche, at the left side", "time (s)", "height (mm)", measured, exact)
}

// Behind two slits a distance d apart, the waves cancel where the paths differ by an odd number of half
// wavelengths, and add at whole ones.
func TestValidateDoubleSlit(t *testing.T) {
	const wavelength, apart, screen, middle, radius = 0.4, 1.2, 1.0, 3.0, 2.8
	width, period := simtest.Size(140, 280), wavelength/math.Sqrt(g*0.5)
	s := simtest.Open(t, `{"model": "pool", "width": %d, "height": %d, "cellSize": %g,
		"edges": {"left": {"type": "open"}, "right": {"type": "open"}, "top": {"type": "open"}, "bottom": {"type": "open"}},
		"actions": [{"tool": "drop", "x": 0.4, "y": 0, "to": [0.4, 6], "radius": 0.08,
			"amount": 0.3, "period": %g, "until": "forever"}]}`,
		width, width*10/7, 4.2/float64(width), period)
	dx := s.Config().CellSize
	simtest.Write(t, s, "solid", func(i, j int) float64 {
		if math.Abs((float64(i)+0.5)*dx-screen+0.02) < 0.03 && math.Abs(math.Abs((float64(j)+0.5)*dx-middle)-apart/2) > 0.06 {
			return 1
		}
		return 0
	})
	simtest.RunTo(s, 4)
	pattern := simtest.Series{Name: "Eddy", Y: make([]float64, 601)}
	for k := range pattern.Y {
		pattern.X = append(pattern.X, float64(k)/10)
	}
	for range 65 {
		s.Step(1)
		f := simtest.Read(t, s, "height")
		for k, degrees := range pattern.X {
			height := sample(f, (screen+radius*math.Cos(degrees*math.Pi/180))/dx, (middle+radius*math.Sin(degrees*math.Pi/180))/dx) - 0.5
			pattern.Y[k] += 1e6 * height * height / 65
		}
	}
	// Two narrow slits are two line sources in step, whose waves fall as 1/√r. Each curve is a share of its value straight ahead.
	theory, ahead := simtest.Series{Name: "two line sources", Dots: true}, pattern.Y[0]
	intensity := func(degrees float64) float64 {
		var sum complex128
		for _, slit := range []float64{-apart / 2, apart / 2} {
			r := math.Hypot(radius*math.Cos(degrees*math.Pi/180), radius*math.Sin(degrees*math.Pi/180)-slit)
			sum += cmplx.Rect(1/math.Sqrt(r), 2*math.Pi*r/wavelength)
		}
		return real(sum * cmplx.Conj(sum))
	}
	for k, degrees := range pattern.X {
		pattern.Y[k] /= ahead
		if k%10 == 0 {
			theory.Add(degrees, intensity(degrees)/intensity(0))
		}
	}
	for order := 1; order <= 4; order++ {
		// Equal differences of path lie on a hyperbola, whose asymptote is sin θ = difference / d.
		half := float64(order) * wavelength / 4
		want := math.Asin(half/radius*math.Sqrt((radius*radius+apart*apart/4-half*half)/(apart*apart/4))) * 180 / math.Pi
		best, sign := int(10*want), float64(1-order%2*2)
		for k := best - 50; k < int(10*want)+50; k++ {
			if sign*pattern.Y[k] > sign*pattern.Y[best] {
				best = k
			}
		}
		simtest.Near(t, [...]string{"bright", "dark"}[order%2]+" fringe, degrees", pattern.X[best], want, simtest.Size(0.05, 0.03))
		simtest.AtMost(t, "its strength, from the theory's", math.Abs(pattern.Y[best]-intensity(want)/intensity(0)), 0.25)
	}
	simtest.Plot(t, "pool-double-slit", "Fringes 2.8 m behind two slits", "angle (degrees)",
		"mean square height, as a share of that ahead", pattern, theory)
}

func sample(f simtest.Field, x, y float64) float64 {
	i, j := int(x-0.5), int(y-0.5)
	s, t := x-0.5-float64(i), y-0.5-float64(j)
	return (1-t)*((1-s)*f.At(i, j)+s*f.At(i+1, j)) + t*((1-s)*f.At(i, j+1)+s*f.At(i+1, j+1))
}

// ripple returns how far the surface is from a level, at most.
func ripple(t testing.TB, s *sim.Simulation, level float64) (most float64) {
	for _, height := range simtest.Read(t, s, "height").Data {
		most = max(most, math.Abs(float64(height)-level))
	}
	return most
}

func TestValidateOpenEdge(t *testing.T) {
	for _, cells := range []float64{3, 8, 25} {
		s := simtest.Open(t, `{"model": "pool", "height": %d, "edges": {"left": {"type": "open"}, "right": {"type": "open"}}}`,
			simtest.Size(8, 200))
		simtest.Write(t, s, "height", func(i, _ int) float64 { return 0.5 + 0.02*math.Exp(-math.Pow((float64(i)-178)/cells, 2)) })
		start := s.Stats()
		simtest.RunTo(s, 3)
		simtest.AtMost(t, "reflected share of a pulse", ripple(t, s, 0.5)/0.01, 0.05)
		end := s.Stats()
		// The edge counts its own flux, and all of the pulse must have passed through it.
		pulse := 0.02 * cells * math.Sqrt(math.Pi) * 0.02 * float64(s.Config().Height) * 0.02
		simtest.Near(t, "volume that left, m³", end.Outflow-end.Inflow-start.Outflow+start.Inflow, pulse, 0.01)
	}
}

func TestOpenEdgesBringTheLevelBack(t *testing.T) {
	for _, waves := range kindsOfWaves {
		for _, friction := range []float64{0, 0.8} {
			s := simtest.Open(t, `{"model": "pool", "width": %d, "height": %d, "cellSize": %g,
				"depth": 0.4, "edges": {"left": {"type": "open"}}, "params": {"waves": %q, "friction": %g}}`,
				simtest.Size(25, 50), simtest.Size(20, 40), simtest.Size(0.08, 0.04), waves, friction)
			simtest.Must(t, s.AddBody(spec.Body{Shape: "box", X: 1, Y: 0.8, Z: new(0.6), Size: [3]float64{0.6, 0.45, 0.2}, Density: 2500}))
			simtest.RunTo(s, 20)
			heights, sum := simtest.Read(t, s, "height").Data, 0.0
			for _, height := range heights {
				sum += float64(height)
			}
			simtest.AtMost(t, waves+": mean level from the depth, m", math.Abs(sum/float64(len(heights))-0.4), 2e-4)
			simtest.Near(t, "volume that left, m³", s.Stats().Outflow-s.Stats().Inflow, 0.6*0.45*0.2, 0.015)
		}
	}
}

func TestASourceAtAnOpenEdgeKeepsTheLevel(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 100, "height": 8,
		"edges": {"left": {"type": "open"}, "right": {"type": "open"}}}`)
	simtest.Apply(t, s, `{"tool": "drop", "x": 0, "y": 0, "to": [0, 1], "radius": 0.1, "amount": 0.05}`)
	simtest.RunTo(s, 2)
	simtest.AtMost(t, "change of the level, m", math.Abs(openLevel(t, s)-0.5), 5e-4)
}

func TestRingsLeaveAnOpenPool(t *testing.T) {
	// The second time step is at the limit of stability.
	for _, dt := range []float64{0.004, 0.00632} {
		s := simtest.Open(t, `{"model": "pool", "width": 61, "height": 47, "params": {"dt": %g}, "edges": {"left": {"type": "open"},
			"right": {"type": "open"}, "top": {"type": "open"}, "bottom": [{"type": "open", "from": 0.1, "to": 1}]}}`, dt)
		simtest.Apply(t, s, `{"tool": "wall", "x": 0.3, "y": 0, "radius": 0.05}`)
		simtest.Apply(t, s, `{"tool": "drop", "x": 0.6, "y": 0.4, "radius": 0.1, "amount": 0.1}`)
		simtest.Apply(t, s, `{"tool": "drop", "x": 0, "y": 0, "radius": 0.03, "amount": 0.02}`)
		s.Step(4000)
		simtest.AtMost(t, "ripple left, m", ripple(t, s, 0.5), 1e-4)
	}
}

func TestMovingDtFeedsNothingAtOpenEdges(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 31, "height": 25,
		"edges": {"left": {"type": "open"}, "top": {"type": "open"}}}`)
	simtest.Apply(t, s, `{"tool": "drop", "x": 0.1, "y": 0.1, "amount": 0.05}`)
	for n := range 2000 {
		simtest.Set(t, s, "dt", [...]float64{0.0063, 1e-5, 0.004, 0.0126, 0.001}[n%5])
		s.Step(1)
	}
	simtest.AtMost(t, "ripple left, m", ripple(t, s, 0.5), 5e-4)
}
