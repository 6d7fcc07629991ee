package terrain_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// A dam breaks over random bumps, with each kind of edge and drag, and again in a mirror.
func TestMirroringASceneMirrorsItsResult(t *testing.T) {
	const side = 22
	mirrors := []struct {
		name     string
		place    func(i, j int) (int, int)
		from, to string
	}{
		{"none", func(i, j int) (int, int) { return i, j }, "left", "right"},
		{"left to right", func(i, j int) (int, int) { return side - 1 - i, j }, "right", "left"},
		{"top to bottom", func(i, j int) (int, int) { return i, side - 1 - j }, "left", "right"},
		{"diagonal", func(i, j int) (int, int) { return j, i }, "top", "bottom"},
		{"other diagonal", func(i, j int) (int, int) { return side - 1 - j, side - 1 - i }, "bottom", "top"},
	}
	inlets := []string{`"type": "wall"`, `"type": "inflow", "discharge": 1`, `"type": "level", "level": 3`, `"type": "open"`}
	for seed := range 8 {
		scheme := []string{spec.Momentum, spec.Pipes}[seed/4]
		params := []string{`"friction": 0`, `"roughness": 0.03`, `"viscosity": 0.1`, `"rain": 0.01`}[(seed+seed/4)%4]
		random, bumps := rand.New(rand.NewPCG(uint64(seed), 7)), make([]float64, side*side)
		for k := range bumps {
			bumps[k] = 0.3*hills(k%side, k/side) + 0.3*random.Float64()
		}
		var original simtest.Field
		for _, mirror := range mirrors {
			s := openerOf(t, scheme)(`"width": %d, "height": %[1]d, "params": {"dt": 0.2, %s},
				"edges": {%q: {%s}, %q: {"type": "open"}}`,
				side, params, mirror.from, inlets[seed%4], mirror.to)
			simtest.Write(t, s, "terrain", func(i, j int) float64 { i, j = mirror.place(i, j); return bumps[j*side+i] })
			simtest.Write(t, s, "depth", func(i, j int) float64 {
				i, _ = mirror.place(i, j)
				return float64(3 * (1 - min(i/7, 1)))
			})
			s.Step(20)
			depth, worst := simtest.Read(t, s, "depth"), 0.0
			if original.Data == nil {
				original = depth
			}
			for k, h := range depth.Data {
				worst = max(worst, math.Abs(float64(h)-original.At(mirror.place(k%side, k/side))))
			}
			simtest.AtMost(t, fmt.Sprint(scheme, ", ", params, ", mirrored ", mirror.name), worst, 1e-4)
		}
	}
}
