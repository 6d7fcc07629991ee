package sim_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// Mirroring a scene from left to right mirrors its result, as far as the solver's own tolerance goes.
func TestAMirroredSceneGivesTheMirroredResult(t *testing.T) {
	tolerances := map[string]float64{spec.Smoke: 1e-3, spec.Terrain: 1e-5, spec.Pool: 1e-4}
	for model, tolerance := range tolerances {
		for seed := range uint64(4) {
			field := spec.KindOf(model).MainField
			plain, mirrored := simtest.Read(t, stirred(t, model, seed, 1), field), simtest.Read(t, stirred(t, model, seed, -1), field)
			var worst, least, most float64 = 0, math.Inf(1), 0
			for k, x := range plain.Data {
				worst = max(worst, math.Abs(float64(x)-mirrored.At(plain.Width-1-k%plain.Width, k/plain.Width)))
				least, most = min(least, float64(x)), max(most, float64(x))
			}
			simtest.AtMost(t, model+": the difference over the range", worst/(most-least), tolerance)
		}
	}
}

// stirred runs random strokes of every tool that draws, with x measured from the middle in the given sense.
func stirred(t *testing.T, model string, seed uint64, sense float64) *sim.Simulation {
	config, random := spec.Empty(model, 30, 22, 0.25), rand.New(rand.NewPCG(seed, 1))
	config.Params.Smoke.Tolerance = 1e-6
	place := func() spec.Point {
		return spec.Point{X: 3.75 + sense*(6*random.Float64()-3), Y: 5.5 * random.Float64()}
	}
	for _, tool := range config.Kind().Tools {
		if tool.Body == nil && tool.SetUp == nil {
			from, to := place(), place()
			config.Actions = append(
				config.Actions,
				spec.Action{Tool: tool.Name, X: from.X, Y: from.Y, To: &to, Radius: 0.8, VX: sense, VY: 0.5},
			)
		}
	}
	s, err := sim.New(config)
	simtest.Must(t, err)
	s.Step(20)
	return s
}
