package terrain

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim/internal/lanes"
	"eddy/sim/internal/stage"
	"eddy/sim/spec"
)

// churned returns a basin of random ground, with cells that are dry, thin and deep, and random flows.
func churned(config *spec.Config) *Model {
	m, random := New(config, new(stage.Clock)), rand.New(rand.NewPCG(1, 2))
	write := func(name string, value func(k int) float64) {
		data := m.Field(name).Dense(nil)
		for k := range data {
			data[k] = float32(value(k))
		}
		m.Write(name, data)
	}
	write("terrain", func(int) float64 { return 3 * random.Float64() * random.Float64() })
	write("depth", func(k int) float64 {
		// Thin cells are few, so that runs with and without scaling take turns.
		return []float64{0, 0.02, 1, 2}[min(random.IntN(4)+k/150%2*2, 3)] * (1 + random.Float64())
	})
	write("sediment", func(k int) float64 { return 0.1 * float64(m.depth.At(k%m.W, k/m.W)) * random.Float64() })
	for n := range m.axes {
		write("flow"+"XYZ"[n:n+1], func(int) float64 { return 0.1 * (random.Float64() - 0.5) })
	}
	m.seedErodibility()
	return m
}

func TestKernelsMatchThePlainScheme(t *testing.T) {
	effects := map[string]func(*spec.Params){
		"plain":     func(*spec.Params) {},
		"short":     func(p *spec.Params) { p.Dt = 0.02 },
		"viscosity": func(p *spec.Params) { p.Viscosity = 2 },
		"all": func(p *spec.Params) {
			p.Friction, p.Viscosity, p.Dissipation, p.Rain, p.Terrain.Roughness, p.Terrain.Erosion = 0.3, 0.01, 0.2, 0.01, 0.05, 5
		},
	}
	for _, size := range [][2]int{{8, 8}, {13, 9}, {35, 18}, {11, 181}, {2051, 8}} {
		for _, scheme := range [][2]string{{"square", spec.Momentum}, {"square", spec.Pipes}, {spec.Hex, spec.Pipes}} {
			for name, effect := range effects {
				if size[0] > 1000 && name != "all" {
					continue
				}
				t.Run(fmt.Sprint(size, scheme, name), func(t *testing.T) {
					config := spec.Empty(spec.Terrain, size[0], size[1], 1.5)
					config.Lattice, config.Params.Terrain.Flow, config.Params.Dt = scheme[0], scheme[1], 0.09
					effect(&config.Params)
					compareOneStep(t, churned(&config))
				})
			}
		}
	}
}

func compareOneStep(t *testing.T, m *Model) {
	r := referenceOf(m)
	r.step()
	if _, substeps := m.Step(0); substeps != 1 {
		t.Fatalf("took %d substeps", substeps)
	}
	want := map[string]values{"terrain": r.bed, "depth": r.depth, "sediment": r.sediment}
	for n, flow := range r.flows {
		want["flow"+"XYZ"[n:n+1]] = flow
	}
	// Manning's power is good to about a thousandth.
	tolerance := map[bool]float64{false: 2e-5, true: 5e-4}[m.roughness() > 0]
	for name, field := range want {
		for p, got := range valuesOf(m.Field(name)) {
			if !(math.Abs(got-field[p]) <= tolerance*(1+math.Abs(got))) {
				t.Fatalf("%s at %v is %g, not %g", name, p, got, field[p])
			}
		}
	}
}

func TestInverseCubeRoot(t *testing.T) {
	for x := 1e-10; x < 1e12; x *= 1.01 {
		if got := float64(inverseCubeRoot(lanes.Splat(float32(x))).GetElem(0)); math.Abs(got*math.Cbrt(x)-1) > 0.0015 {
			t.Fatalf("of %g is %g times the true one", x, got*math.Cbrt(x))
		}
	}
}
