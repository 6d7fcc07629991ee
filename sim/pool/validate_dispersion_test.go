package pool_test

import (
	"fmt"
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
)

const allOpen = `{"left": {"type": "open"}, "right": {"type": "open"}, "top": {"type": "open"}, "bottom": {"type": "open"}}`

// airy returns the angular frequency of a wave, by linear theory.
func airy(k, depth float64) float64 { return math.Sqrt(g * k * math.Tanh(k*depth)) }

// modeFrequency returns the angular frequency of the standing wave with the given half waves along x and y.
// It takes the time to the first two zeros of the mode's amplitude.
func modeFrequency(t testing.TB, s *sim.Simulation, alongX, alongY int) float64 {
	c := s.Config()
	shape := func(i, j int) float64 {
		x, y := (float64(i)+0.5)/float64(c.Width), (float64(j)+0.5)/float64(c.Height)
		return math.Cos(float64(alongX)*math.Pi*x) * math.Cos(float64(alongY)*math.Pi*y)
	}
	simtest.Write(t, s, "height", func(i, j int) float64 { return c.Depth * (1 + 0.01*shape(i, j)) })
	var zeros []float64
	for before := 1.0; len(zeros) < 2; {
		s.Step(1)
		height := heightAt(t, s, 0, 0) - c.Depth
		if height*before < 0 {
			zeros = append(zeros, s.Stats().Time-c.Params.Dt*height/(height-before))
		}
		before = height
	}
	return math.Pi / (zeros[1] - zeros[0])
}

func TestValidateDispersion(t *testing.T) {
	const dx = 0.02
	side, worst := simtest.Size(50, 200), 0.0
	var curves []simtest.Series
	for _, cells := range simtest.Size([]float64{1, 6, 25, 40}, []float64{0.5, 1, 2, 4, 6, 7, 10, 15, 20, 25, 26, 30, 40, 100}) {
		measured, exact := simtest.Series{Name: fmt.Sprint(cells, " cells"), Dots: true}, simtest.Series{Name: "Airy"}
		for _, diagonal := range []int{0, 1} {
			for length := 10.0; length <= float64(2*side); length *= simtest.Size(2.1, 1.4) {
				n := int(2 * float64(side) / length / math.Hypot(1, float64(diagonal)))
				if n == 0 {
					continue
				}
				s := simtest.Open(t, `{"model": "pool", "width": %d, "height": %d, "depth": %g,
					"params": {"waves": "dispersive", "dt": 0.016}}`,
					side, max(side*diagonal, 4), cells*dx)
				k := math.Pi * float64(n) * math.Hypot(1, float64(diagonal)) / (float64(side) * dx)
				frequency, want := modeFrequency(t, s, n, n*diagonal), airy(k, cells*dx)
				worst = max(worst, math.Abs(frequency/want-1))
				measured.Add(math.Log2(2*math.Pi/k/dx), frequency/k)
				if diagonal == 0 {
					exact.Add(math.Log2(2*math.Pi/k/dx), want/k)
				}
			}
		}
		if cells == 6 || cells == 40 {
			curves = append(curves, exact, measured)
		}
	}
	simtest.AtMost(t, "worst error of a wave's speed", worst, 0.03)
	simtest.Plot(t, "pool-dispersion", "The speed of waves at two depths",
		"log₂ of the wavelength in cells", "speed (m/s)", curves...)
}

// wavenumber inverts the dispersion relation.
func wavenumber(waves string, frequency, depth float64) float64 {
	k := frequency / math.Sqrt(g*depth)
	for n := 0; n < 200 && waves == "dispersive"; n++ {
		k *= frequency / airy(k, depth)
	}
	return k
}

// A beam meets a step in the floor at 40°. Its direction on each side is that of the gradient of its phase.
func TestValidateSnell(t *testing.T) {
	const deep, shallow, incidence = 0.2, 0.05, 40 * math.Pi / 180
	for waves, period := range map[string]float64{"shallow": 0.6, "dispersive": 0.7} {
		dx := simtest.Size(0.05, 0.025)
		s := simtest.Open(t, `{"model": "pool", "width": %d, "height": %d, "cellSize": %g, "depth": %g,
			"edges": %s, "params": {"waves": %q, "dt": %g},
			"actions": [{"tool": "source", "x": 0, "y": %g, "to": [%g, 0], "radius": 0.15, "amount": 0.01, "period": %g}]}`,
			int(7/dx), int(6/dx), dx, deep, allOpen, waves, period/32, 4/math.Tan(incidence), 4.0, period)
		simtest.Write(t, s, "floor", func(i, _ int) float64 { return (deep - shallow) * math.Floor(min((float64(i)+0.5)*dx/4, 1)) })
		simtest.RunTo(s, 9)
		first := simtest.Read(t, s, "height")
		s.Step(8)
		second := simtest.Read(t, s, "height")
		// With the two a quarter period apart, a · ∇b − b · ∇a points along the waves.
		var along, across float64
		for j := int(3 / dx); j < int(4.5/dx); j++ {
			for i := int(4.4 / dx); i < int(5.4/dx); i++ {
				turn := func(di, dj int) float64 {
					a, b, c, d := first.At(i, j)-deep, second.At(i, j)-deep, first.At(i+di, j+dj)-deep, second.At(i+di, j+dj)-deep
					return math.Atan2(a*d-b*c, a*c+b*d)
				}
				along, across = along+turn(1, 0), across+turn(0, 1)
			}
		}
		frequency := 2 * math.Pi / period
		want := math.Asin(math.Sin(incidence) * wavenumber(waves, frequency, deep) / wavenumber(waves, frequency, shallow))
		t.Logf("%s: refracted at %.2f°, Snell %.2f°", waves, math.Atan(across/along)*180/math.Pi, want*180/math.Pi)
		simtest.AtMost(t, waves+": error of the angle, degrees", math.Abs(math.Atan(across/along)-want)*180/math.Pi, 2)
	}
}

func TestValidateDispersiveOpenEdge(t *testing.T) {
	for _, cells := range simtest.Size([]float64{100}, []float64{12, 25, 50, 100, 200}) {
		s := simtest.Open(t, `{"model": "pool", "width": 700, "height": 4, "depth": 0.4, "params": {"waves": "dispersive"},
			"edges": {"left": {"type": "open"}, "right": {"type": "open"}}}`)
		simtest.Write(t, s, "height", func(i, _ int) float64 {
			x := float64(i) - 349.5
			return 0.4 + 0.01*math.Exp(-math.Pow(x/max(cells*0.7, 40), 2))*math.Sin(2*math.Pi*x/cells)
		})
		energy := func() (sum float64) {
			for _, height := range simtest.Read(t, s, "height").Data {
				sum += math.Pow(float64(height)-0.4, 2)
			}
			return sum
		}
		start, k := energy(), 2*math.Pi/(cells*0.02)
		// By then both packets have come back to the middle, or half way there.
		simtest.RunTo(s, 12/((airy(1.001*k, 0.4)-airy(k, 0.4))/(0.001*k)))
		simtest.AtMost(t, fmt.Sprint("reflected share of waves of ", cells, " cells"), math.Sqrt(2*energy()/start), 0.3)
	}
}

func TestALevelSurfaceOverAnyFloorStaysStill(t *testing.T) {
	for _, waves := range kindsOfWaves {
		s := simtest.Open(t, `{"model": "pool", "width": 41, "height": 30, "params": {"waves": %q}}`, waves)
		simtest.Write(t, s, "floor", func(i, j int) float64 { return float64(i*j*7919%101) / 100 * 0.6 })
		simtest.Write(t, s, "height", func(int, int) float64 { return 0.53 })
		simtest.Apply(t, s, `{"tool": "dig", "x": 0.3, "y": 0.3, "radius": 0.2}`)
		s.Step(100)
		simtest.AtMost(t, waves+": ripple, m", ripple(t, s, 0.53), 1e-7)
	}
}
