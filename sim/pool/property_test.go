package pool_test

import (
	"bytes"
	"maps"
	"math"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/random"
	"eddy/sim/internal/simtest"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

var kindsOfWaves = []string{"shallow", "dispersive"}

// player does random things to a pool. A wild one also uses the furthest values that are allowed.
type player struct {
	random.Source
	wild bool
}

func (p *player) choose(usual float64, extremes ...float64) float64 {
	if p.wild && p.Float() < 0.3 {
		return extremes[p.Uint64()%uint64(len(extremes))]
	}
	return usual
}

func (p *player) open(t *testing.T) *sim.Simulation {
	return simtest.Open(t, `{"model": "pool", "width": %d, "height": %d, "cellSize": %g, "depth": %g,
		"params": {"waves": %q}, "edges": {"left": {"type": %q}, "top": {"type": %q}}}`,
		8+p.Uint64()%30, 8+p.Uint64()%20, p.choose(0.05, 1e-6, 1, 1e6), p.choose(0.5, 1e-6, 1e6), kindsOfWaves[p.Uint64()%2],
		[]string{"wall", "open"}[p.Uint64()%2], []string{"wall", "open"}[p.Uint64()%2])
}

// act ignores refusals, which change nothing.
func (p *player) act(s *sim.Simulation) {
	width, height := s.Config().Extent()
	x, y, size := p.choose(width*p.Float(), 0, width, -1e9), p.choose(height*p.Float(), 0, height), height*(0.05+0.4*p.Float())
	side := func() float64 { return p.choose(size*(0.5+p.Float()), 1e-9, height, 1e9) }
	switch p.Uint64() % 11 {
	case 0, 1, 9:
		tool := []string{"drop", "drop", "wall", "erase", "raise", "raise", "dig", "source"}[p.Uint64()%8]
		_ = s.Apply(spec.Action{Tool: tool, X: x, Y: y, To: &spec.Point{X: x, Y: size},
			Radius: side() / 3, Amount: new(p.choose(0.05, -1e6, 1e6))})
	case 2, 3:
		body := spec.Body{Shape: []string{"box", "round"}[p.Uint64()%2], X: x, Y: y, Size: [3]float64{side(), side(), side()},
			Angle: p.choose(p.Float(), 1e6), Density: p.choose(50+1500*p.Float(), 1e-3, 1e6), Fixed: p.Float() < 0.15}
		if p.Float() < 0.5 {
			body.Z = new(p.choose(p.Float(), 0, 1e9))
		}
		if p.Float() < 0.3 {
			body.Tilt, body.Speed = &spec.Point{X: 1.5 * p.Float(), Y: -p.Float()}, p.choose(p.Float(), 0, 1e6)
		}
		_ = s.AddBody(body)
	case 4:
		_ = s.MoveBody(int(p.Uint64()%3), spec.Move{X: &x, Y: &y, Angle: new(p.Float())})
	case 5:
		_ = s.MoveBody(int(p.Uint64()%3), spec.Move{Z: new(p.choose(p.Float(), -1e9, 1e9)), Held: new(p.Float() < 0.3)})
	case 6:
		_ = s.RemoveBody(int(p.Uint64() % 6))
	case 10:
		changes := []map[string]any{
			{"edges.right.type": "open"}, {"edges.left.type": "wall"}, {"bodies.0.size.1": side()},
			{"bodies.0.x": x}, {"bodies.1.fixed": true},
		}
		_ = s.Change(changes[p.Uint64()%5])
	default:
		_ = s.SetParams(spec.Params{
			Numbers: [8]float64{p.choose(0.3, 1e-12, 1e12)}, Choices: [4]string{kindsOfWaves[p.Uint64()%2]},
			Dt: p.choose(0.03*p.Float(), 1e-300, 1e-9, 1e6), G: p.choose(20*p.Float(), 0, 1e-300, 1e6), Radius: size,
			Friction: p.choose(0.1, 0, 1), Viscosity: p.choose(1e-3, 0, 1e9), Dissipation: p.choose(0.1, 0, 1), Rain: p.choose(10, 0, 1e6),
		})
	}
}

func TestAnyInputStaysFiniteAndKeepsTheVolume(t *testing.T) {
	for seed := range simtest.Size(9, 150) {
		p := player{random.Source(seed), seed%4 != 0}
		s := p.open(t)
		start, highest := s.Stats().Mass, s.Config().Depth
		width, height := s.Config().Extent()
		// The furthest values take thousands of substeps in a step.
		for n, substeps := 0, 0; n < 20 && substeps < simtest.Size(1000, math.MaxInt); n++ {
			p.act(s)
			highest = max(highest, ripple(t, s, 0))
			s.Step(1)
			highest = max(highest, ripple(t, s, 0))
			stats, sum := s.Stats(), 0.0
			substeps += stats.Substeps
			for _, b := range s.Bodies() {
				// A column's wet part is rounded as finely as its whole length is.
				highest = max(highest, 1e-6*b.Centre.Z)
				sum += b.Centre.X + b.Centre.Y + b.Centre.Z + speedOf(b)
				sum += b.Force.X + b.Force.Y + b.Force.Z + b.Torque + b.Angle + b.Tilt.X + b.Tilt.Y
			}
			drift := math.Abs(stats.Mass-start-stats.Inflow+stats.Outflow) / (highest * width * height)
			if !(drift < 1e-4 && highest < 1e15) || math.IsNaN(0*(sum+stats.MaxSpeed)) {
				t.Errorf("seed %d, step %d: drift %g, height %g, bodies %g, %+v", seed, n, drift, highest, sum, stats)
				break
			}
		}
	}
}

func TestARestoredStateGoesOnBitForBit(t *testing.T) {
	for seed := range simtest.Size(12, 300) {
		p := player{random.Source(seed), seed%4 == 0}
		s := p.open(t)
		for range 15 {
			s.Step(1)
			p.act(s)
		}
		twin, err := sim.Load(s.Save())
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for _, each := range []*sim.Simulation{s, twin} {
			for n, same := 0, p; n < 8; n++ {
				same.act(each)
				each.Step(n % 2)
			}
			// Looking must change nothing.
			_, err := twin.Render(spec.Look{Width: 30, View: []string{"natural", "height"}[seed%2]})
			simtest.Must(t, err)
		}
		if !bytes.Equal(s.Save(), twin.Save()) {
			t.Errorf("seed %d: the states differ", seed)
		}
	}
}

func TestAFrameDoesNotAllocate(t *testing.T) {
	s := simtest.Open(t, `{"scene": "pool", "width": 80, "height": 45, "cellSize": 0.08,
		"params": {"rain": 200, "dissipation": 0.1}}`)
	simtest.Apply(t, s, `{"tool": "wall", "x": 1, "y": 1}`)
	simtest.Must(t, s.SetLook(spec.Look{Width: 64}))
	if n := testing.AllocsPerRun(5, func() { s.Step(1); s.Stats(); s.Repaint() }); n > 0 {
		t.Errorf("%g allocations", n)
	}
}

// A state may hold any finite numbers. It is then refused, or it steps and paints without a fault.
func TestAForgedStateDoesNotTrap(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 13, "height": 11, "cellSize": 0.1, "edges": {"left": {"type": "open"}},
		"params": {"waves": "dispersive"}, "bodies": [%s, {"shape": "round", "x": 0.9, "y": 0.6, "size": 0.4}],
			"actions": [{"tool": "wall", "x": 1, "y": 0}, {"tool": "raise", "x": 1, "y": 1}]}`, raft)
	s.Step(2)
	source, opened := random.Source(3), 0
	for range simtest.Size(150, 3000) {
		tree, err := state.Unmarshal(s.Save())
		simtest.Must(t, err)
		forge(tree["state"].(map[string]any)["model"].(map[string]any), &source)
		if twin, err := sim.Load(state.Marshal(tree)); err == nil {
			opened++
			_ = twin.RemoveBody(int(source.Uint64() % 6))
			twin.Step(3)
			_, err = twin.Render(spec.Look{Width: 24})
			simtest.Must(t, err)
		}
	}
	if opened < 20 {
		t.Errorf("only %d states were opened", opened)
	}
}

func forge(tree map[string]any, source *random.Source) {
	for _, key := range slices.Sorted(maps.Keys(tree)) {
		odd, chosen := [...]float64{0, 1, 5, -1, 1e-30, 9e17, -9e17, 1e35}[source.Uint64()%8], source.Float() < 0.04
		switch value := tree[key].(type) {
		case map[string]any:
			forge(value, source)
		case float64:
			if chosen {
				tree[key] = odd
			}
		case []float32:
			if chosen {
				value[source.Uint64()%uint64(len(value))] = float32(odd)
			}
		}
	}
}
