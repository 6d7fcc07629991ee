package pool_test

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// wake gives the height of the water at a place behind a boat's centre and aside of its track.
type wake func(behind, aside float64) float64

// tow drags a box at a Froude number of 0.4. It returns its wake, and that which linear theory gives for its pressure.
func tow(t *testing.T, length, beam float64) (measured, theory wake, speed float64) {
	speed, dx, middle := 0.4*math.Sqrt(g*length), simtest.Size(0.036, 0.02), 1.44
	m, config := newModel(t, `{"model": "pool", "width": %d, "height": %d, "cellSize": %g, "depth": 0.5, "edges": %s,
		"params": {"waves": "dispersive"}, "bodies": [{"shape": "box", "x": 0.4, "y": %g, "size": [%g, %g, 0.1], "density": 300}]}`,
		int(9/dx), int(math.Round(2*middle/dx)), dx, allOpen, middle, length, beam)
	boat, dt := 0.4, config.Params.Dt
	for time := 0.0; boat < 8.6; time += dt {
		boat += speed * dt * min(time/0.5, 1)
		m.MoveBody(0, spec.Move{X: &boat, Held: new(true)})
		m.Step(0)
	}
	head := m.Head()
	measured = func(behind, aside float64) float64 {
		return float64(head.Sample(float32((boat-behind)/dx), float32((middle+aside)/dx)))
	}
	return measured, havelock(m.Virtual(), dx, boat, middle, speed), speed
}

// havelock returns the steady waves far behind a pressure head p that moves over deep water from (x, y).
// Those at θ to the track have the wavenumber k = g / (U cos θ)², and the amplitude k² · p̂(k) / π.
func havelock(p *grid.Field, dx, x, y, speed float64) wake {
	const step = 0.004
	var numbers, amplitudes []complex128
	for angle := -1.5; angle < 1.5; angle += step {
		k := g / math.Pow(speed*math.Cos(angle), 2)
		if k*dx > math.Pi {
			continue
		}
		number, sum := cmplx.Rect(k, angle), 0i
		for j := int((y - 0.3) / dx); j < int((y+0.3)/dx); j++ {
			for i := int((x - 0.3) / dx); i < int((x+0.3)/dx); i++ {
				phase := real(number)*(x-(float64(i)+0.5)*dx) + imag(number)*((float64(j)+0.5)*dx-y)
				sum += cmplx.Rect(float64(p.At(i, j))*dx*dx*k*k*step/math.Pi, -phase)
			}
		}
		numbers, amplitudes = append(numbers, number), append(amplitudes, sum)
	}
	return func(behind, aside float64) (height float64) {
		for n, number := range numbers {
			height += imag(amplitudes[n] * cmplx.Rect(1, real(number)*behind+imag(number)*aside))
		}
		return height
	}
}

// byAngle returns the root mean square height in mm between two distances, at each angle from the track.
func (w wake) byAngle(name string, from, to float64) simtest.Series {
	strength := simtest.Series{Name: name}
	for degrees := 0.0; degrees <= 27; degrees += simtest.Size(1, 0.5) {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		sum, count := 0.0, 0.0
		for distance := from; distance < to; distance += simtest.Size(0.04, 0.01) {
			sum, count = sum+math.Pow(w(distance*cos, distance*sin), 2), count+1
		}
		strength.Add(degrees, 1000*math.Sqrt(sum/count))
	}
	return strength
}

func peakOf(s simtest.Series) (x, y float64) {
	y = slices.Max(s.Y)
	return s.X[slices.Index(s.Y, y)], y
}

// Kelvin: behind a boat in deep water the cross waves are 2πU²/g long, and the wake lies within 19.47° of the track.
func TestValidateKelvinWake(t *testing.T) {
	const length = 0.4
	measured, theory, speed := tow(t, length, 0.12)
	var zeros []float64
	for behind := 0.6; behind < 2.3; behind += 0.002 {
		if measured(behind, 0)*measured(behind+0.002, 0) < 0 {
			zeros = append(zeros, behind)
		}
	}
	whole := (len(zeros) - 1) &^ 1
	simtest.Near(t, "length of the cross waves, m", 2*(zeros[whole]-zeros[0])/float64(whole), 2*math.Pi*speed*speed/g, 0.05)
	compareWakes(t, measured, theory, 3*length, 5*length)
	far := compareWakes(t, measured, theory, 5*length, 8*length)
	angle, _ := peakOf(far[0])
	simtest.Near(t, "angle of the strongest waves, degrees", angle, 18, 3.0/18)
	simtest.Plot(t, "pool-wake", "A wake, 5 to 8 lengths behind the boat", "angle from the track (degrees)",
		"root mean square height (mm)", far...)
}

// A wide hull cancels the waves that run aslant, so its strongest lie well inside Kelvin's angle.
func TestValidateKelvinWakeOfASquareHull(t *testing.T) {
	if !*simtest.Full {
		t.Skip("its waves need the full grid")
	}
	measured, theory, _ := tow(t, 0.3, 0.3)
	compareWakes(t, measured, theory, 0.9, 1.5)
}

func compareWakes(t *testing.T, measured, theory wake, from, to float64) []simtest.Series {
	got, want := measured.byAngle("Eddy", from, to), theory.byAngle("linear theory", from, to)
	where := fmt.Sprintf("%.1f to %.1f m behind: ", from, to)
	angle, height := peakOf(got)
	wantedAngle, wantedHeight := peakOf(want)
	simtest.Near(t, where+"angle of the strongest waves", angle, wantedAngle, 3.1/wantedAngle)
	simtest.Near(t, where+"height on the track, mm", got.Y[0], want.Y[0], simtest.Size(0.35, 0.2))
	t.Logf("%sthe strongest waves are %.2f of theory's height", where, height/wantedHeight)
	return []simtest.Series{got, want}
}
