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
	return bareWith(t, `"bodies": [%s]`, bodies)
}

// bareWith takes the rest of the document.
func bareWith(t testing.TB, format string, args ...any) (*pool.Model, *spec.Config) {
	m, config := newModel(t, `{"model": "pool", "width": 50, "height": 39, "cellSize": 0.04, `+format+`}`, args...)
	m.Apply(&model.Stroke{Tool: "drop", Brush: grid.Brush{X: 1.6, Y: 1.2, ToX: 1.6, ToY: 1.2, Radius: 0.15}, Amount: 0.1})
	return m, config
}

func newModel(t testing.TB, format string, args ...any) (*pool.Model, *spec.Config) {
	config, err := spec.Decode(simtest.JSON(t, format, args...), spec.Library{})
	simtest.Must(t, err)
	m := pool.New(&config, &stage.Clock{})
	for _, b := range config.Bodies {
		m.AddBody(b)
	}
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
		{"pile", fmt.Sprintf(box+","+box, 0.6, 0.6, 0.55, 300.0, 0.75, 0.7, 0.9, 700.0) + `,
			{"shape": "round", "x": 0.5, "y": 0.5, "z": 1.3, "size": 0.3}`},
	} {
		m, _ := bare(t, c.bodies)
		curve := simtest.Series{Name: c.name}
		for n := range simtest.Size(300, 1800) {
			m.Step(0)
			if n%simtest.Size(30, 6) == 0 {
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
	simtest.Plot(t, "pool-energy", "Energy of water and bodies, with no friction",
		"time (s)", "share of what is lost in 30 s", curves...)
}

// A deep body and its own waves feed each other if the force on it is out of step by even one substep.
func TestDeepBodiesDoNotStirThemselves(t *testing.T) {
	for _, body := range []string{`"shape": "box", "size": [0.1, 0.1, 0.4], "density": 900`,
		`"shape": "round", "size": 0.3, "density": 1001`} {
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
			m.Step(0)
			if n%60 == 0 {
				gain = max(gain, m.Energy()-start)
			}
		}
		simtest.AtMost(t, body+": greatest gain, J", gain, 0.05)
	}
}

func TestValidateEnergyAmongWallsAndShelves(t *testing.T) {
	for _, waves := range kindsOfWaves {
		m, config := bareWith(t, `"params": {"waves": %q}`, waves)
		source := random.Source(7)
		for n := range 14 {
			x, y := 2*source.Float(), 1.5*source.Float()
			stroke := model.Stroke{Tool: "wall", Brush: grid.Brush{X: x, Y: y, ToX: x + 0.3, ToY: y + source.Float() - 0.5, Radius: 0.03}}
			if n%2 == 0 {
				stroke.Tool, stroke.Brush.Radius, stroke.Amount, stroke.Level, stroke.Leveled = "raise", 0.25, 100, 0.48*source.Float(), true
			}
			m.Apply(&stroke)
		}
		// Low enough never to break, and with ripples of every length.
		heights := make([]float32, config.Width*config.Height)
		for k := range heights {
			heights[k] = float32(0.5 + 0.001*source.Float())
		}
		m.Write("height", heights)
		m.Step(0)
		start, worst, steps := m.Energy(), 0.0, simtest.Size(2000, 100000)
		for n := 1; n <= steps; n++ {
			m.Step(0)
			if n%(steps/4) == 0 {
				worst = max(worst, math.Abs(m.Energy()/start-1))
			}
		}
		simtest.AtMost(t, fmt.Sprint(waves, ": change of the energy in ", steps, " steps"), worst, 2e-3)
	}
}

// A body that seals its cells in a current must stop that current, and not hurry it round.
func TestSealingInACurrentAddsNoEnergy(t *testing.T) {
	m, config := bare(t, `{"shape": "box", "x": 1, "y": 0.65, "z": 0.58, "size": [0.2, 1.2, 1], "fixed": true}`)
	m.Step(0)
	m.MoveBody(0, spec.Move{X: new(1.01)})
	m.Step(0)
	heights := make([]float32, config.Width*config.Height)
	for k := range heights {
		heights[k] = float32(0.5 + m.Level() + 0.03*math.Cos(math.Pi*(float64(k%config.Width)+0.5)/float64(config.Width)))
	}
	m.Write("height", heights)
	m.Step(0)
	start, gain := m.Energy(), 0.0
	for range 20 {
		m.Step(0)
		m.Step(0)
		gain = max(gain, m.Energy()-start)
	}
	simtest.AtMost(t, "greatest gain, J", gain, 0.05)
}

func TestMovingSlidersFeedsNoWaves(t *testing.T) {
	for name, move := range map[string]func(p *spec.Params, n int, chance float64){
		"dt at random": func(p *spec.Params, _ int, chance float64) { p.Dt = 1e-5 + 0.05*chance },
		"dt by turns":  func(p *spec.Params, n int, _ float64) { p.Dt = [...]float64{0.0126, 0.004}[n%2] },
		"g at random":  func(p *spec.Params, _ int, chance float64) { p.G = max(35*chance-5, 0) },
		"g through 0":  func(p *spec.Params, n int, _ float64) { p.G = max(15*math.Sin(float64(n)/20), 0) },
	} {
		for _, waves := range kindsOfWaves {
			m, config := bareWith(t, `"params": {"waves": %q}`, waves)
			source, usual := random.Source(2), config.Params
			m.Step(0)
			start := m.Energy()
			for n := range 400 {
				move(&config.Params, n, source.Float())
				m.Step(0)
			}
			config.Params = usual
			m.Step(0)
			simtest.AtMost(t, name+", "+waves+": energy at the end over that at the start", m.Energy()/start, 1.001)
		}
	}
}
