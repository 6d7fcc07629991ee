package descriptor_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

func TestRealScenesHaveTheirGround(t *testing.T) {
	// These are the sources' highest cells, which averaging lowers a little.
	for scene, summit := range map[string]float64{"yosemite": 3026, "st-helens": 2538} {
		for _, keys := range []string{``, `, "lattice": "hex", "width": 200, "height": 150`} {
			s := simtest.Open(t, `{"scene": %q, "params": {"dt": 0} %s}`, scene, keys)
			simtest.Near(t, scene+"'s highest point", float64(slices.Max(simtest.Read(t, s, "terrain").Data)), summit, 0.02)
		}
		simtest.AtMost(t, "bytes", float64(len(spec.Assets[scene+".bin"])), 150_000)
	}
}

func TestAnEditOfRealGroundIsSharedInFewBytes(t *testing.T) {
	s := simtest.Open(t, `{"scene": "yosemite", "params": {"dt": 0}}`)
	simtest.Apply(t, s, `{"tool": "raise", "x": 3000, "y": 6000, "radius": 200}`)
	restored, err := sim.Load(s.Save())
	simtest.Must(t, err)
	document, _ := json.Marshal(restored.ToScene())
	simtest.AtMost(t, "bytes", float64(len(document)), 3000)
	if !slices.Equal(simtest.Read(t, simtest.Open(t, "%s", document), "terrain").Data, simtest.Read(t, s, "terrain").Data) {
		t.Error("the ground came back changed")
	}
}

func TestMissingGroundIsAnError(t *testing.T) {
	whole := spec.Assets["yosemite.bin"]
	defer func() { spec.Assets["yosemite.bin"] = whole }()
	for _, length := range []int{0, 3, 1000} {
		spec.Assets["yosemite.bin"] = whole[:length]
		if _, err := sim.Open(simtest.JSON(t, `{"scene": "yosemite"}`)); err == nil ||
			!strings.Contains(err.Error(), "yosemite.bin") {
			t.Errorf("%d bytes: got %v", length, err)
		}
	}
}
