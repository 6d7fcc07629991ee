package pool_test

import (
	"fmt"
	"math"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/model"
	"eddy/sim/internal/random"
	"eddy/sim/internal/simtest"
	"eddy/sim/internal/stage"
	"eddy/sim/pool"
	"eddy/sim/spec"
)

// bare returns the model of a small tank with a drop in it, and the scene that it reads.
func bare(t testing.TB, bodies string) (*pool.Model, *spec.Config) {
	document := simtest.JSON(t, `{"model": "pool", "width": 50, "height": 39, "cellSize": 0.04, "bodies": [%s]}`, bodies)
	config, err := spec.Decode(document, spec.Library{})
	simtest.Must(t, err)
	m := pool.New(&config, &stage.Clock{})
	for _, b := range config.Bodies {
		m.AddBody(b)
	}
	m.Apply(&model.Stroke{Tool: "drop", Brush: grid.Brush{X: 1.6, Y: 1.2, ToX: 1.6, ToY: 1.2, Radius: 0.15}, Amount: 0.1})
	return m, &config
}

func TestValidateEnergyNeverGrows(t *testing.T) {
	const box = `{"shape": "box", "x": %g, "y": %g, "z": %g, "angle": 0.4, "size": [0.5, 0.35, 0.2], "density": %g}`
	var curves []simtest.Series
	for _, c := range []struct{ name, bodies string }{
		{"light", fmt.Sprintf(box, 0.6, 0.6, 0.7, 20.0)},
		{"wood", fmt.Sprintf(box, 0.6, 0.6, 0.9, 600.0)},
		{"stone", fmt.Sprintf(box, 0.6, 0.6, 0.7, 2500.0)},
		{"pillar", `{"shape": "box", "x": 0.7, "y": 0.7, "z": 0.6, "angle": 0.4, "size": [0.4, 0.6, 0.9], "density": 2500}`},
		{"from below", `{"shape": "round", "x": 0.7, "y": 0.7, "z": 0.2, "size": 0.35, "density": 100}`},
		{"pile", fmt.Sprintf(box+","+box, 0.6, 0.6, 0.55, 300.0, 0.75, 0.7, 0.9, 700.0) + `, {"shape": "round", "x": 0.5, "y": 0.5, "z": 1.3, "size": 0.3}`},
	} {
		m, _ := bare(t, c.bodies)
		curve := simtest.Series{Name: c.name}
		for n := range simtest.Size(300, 1800) {
			if m.Step(0); n%simtest.Size(12, 6) == 0 {
				curve.Add(float64(n)/60, m.Energy())
			}
		}
		first, least, gain := curve.Y[0], curve.Y[0], 0.0
		for _, energy := range curve.Y {
			least = min(least, energy)
			gain = max(gain, energy-least)
		}
		simtest.AtMost(t, c.name+": greatest gain, as a share of all that was lost", gain/(first-least), 0.01)
		for k := range curve.Y {
			curve.Y[k] = (curve.Y[k] - least) / (first - least)
		}
		curves = append(curves, curve)
	}
	simtest.Plot(t, "pool-energy", "Energy of water and bodies, with no friction", "time (s)", "share of what is lost in 30 s", curves...)
}

// A deep body and its own waves feed each other if the force on it is out of step by even one substep.
func TestDeepBodiesDoNotStirThemselves(t *testing.T) {
	for _, body := range []string{`"shape": "box", "size": [0.1, 0.1, 0.4], "density": 900`, `"shape": "round", "size": 0.3, "density": 1001`} {
		m, _ := bare(t, `{"x": 0.8, "y": 0.7, `+body+`}`)
		m.Step(0)
		start := m.Energy()
		for range 900 {
			m.Step(0)
		}
		simtest.AtMost(t, "gain in 15 s, J", m.Energy()-start, 0)
	}
}

// The lighter ones barely press on the floor, and all leave only a narrow way round.
func TestStandingBodiesFeedNoWaves(t *testing.T) {
	for _, body := range []string{`"density": 2400, "fixed": true`, `"density": 640, "angle": 0.2`, `"density": 600`} {
		m, _ := bare(t, `{"shape": "box", "x": 0.8, "y": 0.65, "size": [0.3, 1.2, 1], `+body+`}`)
		m.Apply(&model.Stroke{Tool: "drop", Brush: grid.Brush{X: 2, Y: 0.7, ToX: 2, ToY: 0.7, Radius: 0.6}, Amount: 0.1})
		m.Step(0)
		start, gain := m.Energy(), 0.0
		for n := range 600 {
			if m.Step(0); n%60 == 0 {
				gain = max(gain, m.Energy()-start)
			}
		}
		simtest.AtMost(t, body+": greatest gain, J", gain, 0.05)
	}
}

func TestWavesAloneKeepTheirEnergy(t *testing.T) {
	m, _ := bare(t, "")
	m.Step(0)
	start := m.Energy()
	for range 2000 {
		m.Step(0)
	}
	simtest.Near(t, "energy, J", m.Energy(), start, 1e-3)
}

func TestMovingSlidersFeedsNoWaves(t *testing.T) {
	for name, move := range map[string]func(p *spec.Params, n int, chance float64){
		"dt at random": func(p *spec.Params, _ int, chance float64) { p.Dt = 1e-5 + 0.05*chance },
		"dt by turns":  func(p *spec.Params, n int, _ float64) { p.Dt = [...]float64{0.0126, 0.004}[n%2] },
		"g at random":  func(p *spec.Params, _ int, chance float64) { p.G = max(35*chance-5, 0) },
		"g through 0":  func(p *spec.Params, n int, _ float64) { p.G = max(15*math.Sin(float64(n)/20), 0) },
	} {
		m, config := bare(t, "")
		source, usual := random.Source(2), config.Params
		m.Step(0)
		start := m.Energy()
		for n := range 600 {
			move(&config.Params, n, source.Float())
			m.Step(0)
		}
		config.Params = usual
		m.Step(0)
		simtest.AtMost(t, name+": energy at the end over that at the start", m.Energy()/start, 1.001)
	}
}
