package terrain_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

func TestStagesGiveTheBitsOfAStep(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		for _, keys := range []string{
			`"width": 4, "height": 4, "params": {"dt": 0.3}`,
			`"width": 30, "height": 110, "params": {"dt": 0.01}`,
			`"width": 19, "height": 9, "params": {"dt": 0.4, "viscosity": 0.5, "dissipation": 0.1}`,
			`"width": 21, "height": 14, "sea": 0.2, "params": {"dt": 0.5, "roughness": 0.03, "rain": 0.01, "erosion": 1},
				"edges": {"left": {"type": "inflow", "discharge": 1}, "right": {"type": "open"}, "top": {"type": "level",
					"level": 1}}`,
		} {
			var twins [2]*sim.Simulation
			for n := range twins {
				twins[n] = open(keys)
				simtest.Write(t, twins[n], "terrain", hills)
				simtest.Write(t, twins[n], "outside", func(i, j int) float64 { return float64(i / 20 * (j / 10 % 2)) })
				simtest.Apply(t, twins[n], `{"tool": "water", "x": 2, "y": 2, "radius": 9, "amount": 1.5}`)
			}
			whole, staged, views := twins[0], twins[1], spec.Names(twins[0].Config().Kind().Views)
			for step, n := 0, 0; step < 4; step++ {
				whole.Step(1)
				for ; !staged.Stage().Done; n++ {
					_, err := staged.Render(spec.Look{View: views[n%len(views)], Width: 16})
					simtest.Must(t, err)
				}
				if !bytes.Equal(whole.Save(), staged.Save()) {
					t.Fatalf("{%s} differs after step %d", keys, step)
				}
			}
		}
	})
}

// A cell 1 m high holds 0.1 m of water, and its right neighbour 0.5 m. With g·pipeDepth·dt = 1, a flow is the drop
// of the surface. The first cell would give (3 · 1.1 + 0.6) · dt = 0.39 m, so its flows are scaled by 0.1 / 0.39.
func TestAPipesStepByHand(t *testing.T) {
	s := openerOf(t, spec.Pipes)(`"width": 4, "height": 4, "params": {"dt": 0.1, "g": 10}`)
	simtest.Write(t, s, "terrain", func(i, j int) float64 { return map[[2]int]float64{{1, 1}: 1}[[2]int{i, j}] })
	simtest.Write(t, s, "depth", func(i, j int) float64 { return map[[2]int]float64{{1, 1}: 0.1, {2, 1}: 0.5}[[2]int{i, j}] })
	const fast, slow = 1.1 / 3.9, 0.6 / 3.9
	still := []float64{0, 0.1, 0.5, 0}
	for _, want := range []struct {
		name string
		// These are row 1 of flowX and of depth, and column 1 of flowY.
		flowX, depth, flowY []float64
	}{
		{"accelerate", []float64{0, -1.1, 0.6, 0.5, 0}, still, []float64{0, -1.1, 1.1, 0, 0}},
		{"scale", []float64{0, -fast, slow, 0.5, 0}, still, []float64{0, -fast, fast, 0, 0}},
		{"move", []float64{0, -fast, slow, 0.5, 0}, []float64{fast / 10, 0, 0.35 + slow/10, 0.05},
			[]float64{0, -fast, fast, 0, 0}},
	} {
		if ran := s.Stage(); ran.Name != want.name || ran.Done != (want.name == "move") {
			t.Fatalf("ran %+v in place of %s", ran, want.name)
		}
		flowX, depth, flowY := simtest.Read(t, s, "flowX"), simtest.Read(t, s, "depth"), simtest.Read(t, s, "flowY")
		got := slices.Concat(flowX.Data[5:10], depth.Data[4:8])
		for j := range 5 {
			got = append(got, float32(flowY.At(1, j)))
		}
		near := func(a float32, b float64) bool { return math.Abs(float64(a)-b) < 1e-6 }
		if !slices.EqualFunc(got, slices.Concat(want.flowX, want.depth, want.flowY), near) {
			t.Errorf("after %s: %v", want.name, got)
		}
	}
}
