package sim_test

import (
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/scene"
	"eddy/sim/spec"
)

// samples are small documents that use every key.
var samples = []string{
	`{"model":"smoke","width":12,"height":9,"cellSize":0.1,"detail":2,"seed":3,"params":{"viscosity":0.01,"solver":"cg"},
	"edges":{"left":{"type":"inflow","speed":1,"profile":"parabolic"},"right":[{"type":"open","from":0.2,"to":0.7}]},
	"bodies":[{"shape":"polygon","x":0.5,"y":0.4,"angle":1,"points":[[0,0],[0.2,0],[0,0.2]]}],"overlay":["arrows"],"loop":0.02,
	"actions":[{"tool":"smoke","x":0.2,"y":0.4,"color":"#ff8800","until":"forever"},{"tool":"wall","path":[[1,0],[1,0.3]]}]}`,
	`{"model":"terrain","width":11,"height":10,"ground":{"type":"island","relief":3},"level":0.5,
		"params":{"erosion":0.5,"rain":0.001},
	"edges":{"top":{"type":"inflow","discharge":[[0,1],[2,3]]},"left":{"type":"level","level":0.5,"amplitude":0.1,"period":2}},
	"actions":[{"tool":"spring","x":5,"y":5},{"tool":"dig","x":2,"y":2,"to":[8,3],"level":0,"at":0.01}],
	"gauges":[{"x":1,"y":1,"field":"depth"}]}`,
	`{"model":"terrain","width":8,"height":9,"lattice":"hex","level":1,"caption":"hello","version":1}`,
	`{"scene":"weir","width":12,"height":8,"cellSize":4,"camera":{"yaw":1,"pitch":0.6,"zoom":2},
	"range":[0,3],"overlay":"cells values faces",
	"labels":[{"x":1,"y":2,"text":"a","to":[3,4]}],"sliders":[{"label":"g","path":"params.g","min":1,"max":9,"factor":2}]}`,
	`{"model":"terrain","width":9,"sea":1.5,"view":"section","section":[[0,1],[7,5]],
	"terrain":{"width":3,"height":2,"cellX":4,"cellY":5,"flood":true,"data":[0,1,2,3,9,5]}}`,
	`{"model":"pool","width":8,"height":8,"cellSize":0.1,"depth":0.4,"fields":{"wall":"DQAAgD/0AQ=="},"params":{"rain":30},
	"bodies":[{"shape":"box","x":0.4,"y":0.4,"z":0.4,"tilt":[0.1,0],"size":[0.3,0.2,0.1],"density":400}],
	"actions":[{"tool":"drop","x":0.1,"y":0.6,"amount":0.1,"until":3,"period":0.5},{"tool":"body","x":0.6,"y":0.7,"radius":0.1}]}`,
	`{"model":"tank","width":9,"height":8,"cellSize":0.1,"depth":0.33,"params":{"tilt":0.2,"viscosity":0.2},
	"edges":{"left":{"type":"wall","amplitude":0.1,"period":1},"right":{"type":"open","to":0.6},"top":{"type":"inflow","speed":2}},
	"bodies":[{"shape":"polygon","x":0.5,"y":0.3,"points":[[0,0],[0.3,0],[0,0.2]],"density":300}],
	"actions":[{"tool":"spring","x":0.3,"y":0.1,"color":"#ff8800"},{"tool":"wall","path":[[0.7,0.8],[0.8,0.5]]}]}`,
}

// exercise shows that what was accepted runs, paints and can be stored again.
func exercise(t *testing.T, s *sim.Simulation) {
	s.Step(3)
	// A very tall strip has no picture this wide.
	_, _ = s.Render(spec.Look{Width: 16})
	if _, err := sim.Open(s.ToScene()); err != nil {
		t.Errorf("its own scene does not open: %v", err)
	}
}

func tryDocument(t *testing.T, text []byte) {
	var document any
	if json.Unmarshal(text, &document) != nil {
		return
	}
	// Large grids are valid, but would slow the search.
	if c, err := spec.Decode(document, spec.Library{Scenes: scene.All()}); err == nil && c.Width*c.Height < 2000 {
		if s, err := sim.Open(document); err == nil {
			exercise(t, s)
		}
	}
}

// tryState mends the checksum, so that damage reaches what lies behind it.
func tryState(t *testing.T, body []byte) {
	saved := binary.LittleEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
	var s *sim.Simulation
	if size := allocated(func() { s, _ = sim.Load(saved) }); size > 4<<20+200*uint64(len(saved)) {
		t.Errorf("a state of %d bytes allocated %d", len(saved), size)
	}
	if s != nil {
		exercise(t, s)
	}
}

func sampleStates(t testing.TB) (bodies [][]byte) {
	for _, document := range samples {
		s := simtest.Open(t, "%s", document)
		s.Step(2)
		saved := s.Save()
		bodies = append(bodies, saved[:len(saved)-4])
	}
	return bodies
}

func FuzzDocument(f *testing.F) {
	for _, document := range samples {
		f.Add([]byte(document))
	}
	f.Fuzz(tryDocument)
}

func FuzzState(f *testing.F) {
	for _, body := range sampleStates(f) {
		f.Add(body)
	}
	f.Fuzz(tryState)
}

func TestSeededDamageGivesASimulationOrAnError(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i, body := range sampleStates(t) {
		for range simtest.Size(60, 5000) {
			state, document := slices.Clone(body), []byte(samples[i])
			state[random.IntN(len(state))] = byte(random.Uint32())
			tryState(t, state)
			document[random.IntN(len(document))] = "0123456789e-."[random.IntN(13)]
			tryDocument(t, document)
		}
	}
}

func TestDamagedStateSaysSo(t *testing.T) {
	saved := simtest.Open(t, "%s", samples[2]).Save()
	changed := func(at int, to byte) []byte {
		twin := slices.Clone(saved)
		twin[at] = to
		return twin
	}
	for word, file := range map[string][]byte{
		"not a state": []byte("%PDF-1.7"), "cut off": saved[:len(saved)/2],
		"damaged": changed(len(saved)-40, 0xaa), "newer": changed(4, 2),
	} {
		_, err := sim.Load(file)
		wantError(t, word, err, word)
	}
}
