package smoke_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// Wings, paths, spin, hot walls and ideal flow, anywhere and of any size, stay finite and are restored to the bit.
func TestSoakAnySolidsInAnyTunnel(t *testing.T) {
	for seed := range uint64(simtest.Size(25, 1500)) {
		r := rand.New(rand.NewPCG(seed, 9))
		one := func(choices ...string) string { return choices[r.IntN(len(choices))] }
		w, h := 4+r.IntN(30), 4+r.IntN(20)
		place := func(n int) float64 { return math.Round(8*float64(n)*(1.2*r.Float64()-0.1)) / 8 }
		edge := func() string {
			return one(`{"type": "open"}`, `{"type": "wall", "smoke": 2, "speed": 1}`, `{"type": "slip"}`)
		}
		var bodies []string
		for range 1 + r.IntN(4) {
			size := math.Pow(10, 2.5*r.Float64()-1)
			form := one(`"round", "spin": 0.3, "size": %g`, `"box", "size": [%g, 0.1]`, `"polygon", "points": [[%g, 0], [0, 1], [0, -1]]`,
				`"path", "size": %g, "d": "M0 0h9L5 7zM3 1h3L5 4z"`)
			bodies = append(bodies, fmt.Sprintf(`{"x": %g, "y": %g, "angle": %d, "shape": `+form+`}`, place(w), place(h), r.IntN(3), size))
		}
		s := simtest.Open(t, `{"model": "smoke", "width": %d, "height": %d, "cellSize": 1, "detail": %d, "bodies": [%s],
			"params": {"dt": 0.5, "diffusion": %s, "viscosity": %s},
			"edges": {"left": {"type": "inflow", "speed": 1}, "right": {"type": "open"}, "top": %s, "bottom": %s}}`,
			w, h, 1+r.IntN(3), strings.Join(bodies, ","), one("0", "0.1", "1e4"), one("0", "0.05", "30"), edge(), edge())
		for range 6 {
			simtest.Set(t, s, "flow", one("viscous", "potential"))
			simtest.Apply(t, s, `{"tool": %q, "x": %g, "y": %g, "radius": 2}`, one("smoke", "wall", "erase"), place(w), place(h))
			body := s.Bodies()[0]
			simtest.Must(t, s.MoveBody(0, spec.Move{X: new(body.Centre.X + r.Float64() - 0.5), Angle: new(body.Angle + 0.03)}))
			twin, err := sim.Load(s.Save())
			simtest.Must(t, err)
			s.Step(2)
			twin.Step(2)
			stats, force := s.Stats(), s.Bodies()[0].Force
			sound := math.Abs(stats.Mass-stats.Inflow+stats.Outflow) <= 1e-4*stats.Inflow && math.Hypot(force.X, force.Y) < 1e12
			if same := bytes.Equal(s.Save(), twin.Save()); !same || !sound || !(stats.MaxSpeed < 5e3) {
				t.Errorf("seed %d: restored alike: %v; %+v, force %v, %v", seed, same, stats, force, s.Params().Smoke.Flow)
				break
			}
		}
	}
}
