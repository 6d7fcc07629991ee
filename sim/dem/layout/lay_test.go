package layout_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// land returns a terrain key whose cell (i, j) has the given height.
func land(width, height int, at func(i, j float64) float64, pairs ...any) map[string]any {
	data := make([]float32, width*height)
	for k := range data {
		data[k] = float32(at(float64(k%width), float64(k/width)))
	}
	return spec.With(spec.Object("width", float64(width), "height", float64(height), "data", data), pairs...)
}

func open(t *testing.T, terrain map[string]any, pairs ...any) *sim.Simulation {
	t.Helper()
	s, err := sim.Open(spec.With(spec.Object("model", spec.Terrain, "terrain", terrain), pairs...))
	simtest.Must(t, err)
	simtest.Must(t, s.Config().Check())
	return s
}

// valley falls to the west along row 15.
func valley(i, j float64) float64 { return 1700 + i/2 + 2*math.Abs(j-15) }

func TestSmallGroundIsKeptAsItIs(t *testing.T) {
	terrain := land(41, 31, valley, "cellX", 10.0, "cellY", 10.0)
	s := open(t, terrain)
	if !slices.Equal(simtest.Read(t, s, "terrain").Data, terrain["data"].([]float32)) || s.Config().CellSize != 10 {
		t.Error("the ground or its cells changed")
	}
	if s.Params().Rain != 0 || s.Config().Sea != nil {
		t.Error("water came unasked")
	}
}

func TestGroundKeepsItsShapeAtAnySize(t *testing.T) {
	// A plane, so each new cell must have the height of its centre. The cells are 24 × 31 m.
	plane := func(x, y float64) float64 { return 0.03*x + 0.05*y }
	terrain := land(700, 330, func(i, j float64) float64 { return plane(24*(i+0.5), 31*(j+0.5)) }, "cellX", 24.0, "cellY", 31.0)
	for _, keys := range [][]any{nil, {"width", 101.0}, {"height", 77.0}, {"cellSize", 150.0}, {"lattice", spec.Hex}} {
		s := open(t, terrain, keys...)
		c := s.Config()
		across, down := c.Extent()
		if math.Abs(across-700*24) > c.CellSize || math.Abs(down-330*31) > c.CellSize || c.Width*c.Height > 356*200 {
			t.Errorf("%v: %d × %d cells cover %v × %v m", keys, c.Width, c.Height, across, down)
		}
		if keys != nil && s.ToScene()[keys[0].(string)] != keys[1] {
			t.Errorf("%v did not win", keys)
		}
		for _, share := range []float64{0.2, 0.503, 0.9} {
			values, _ := s.Probe(share*across, share*down)
			if want := plane(share*700*24, share*330*31); math.Abs(values["terrain"]-want) > 0.3 {
				t.Errorf("%v: the ground is at %v, want %v", keys, values["terrain"], want)
			}
		}
	}
}

func TestOddShapesOpen(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {3, 2}, {50000, 1}, {2, 50000}} {
		if c := open(t, land(size[0], size[1], valley, "flood", true)).Config(); c.Width*c.Height > 356*200 {
			t.Errorf("%v became %d × %d", size, c.Width, c.Height)
		}
	}
}

func TestSpanAndReliefSizeAGreyPicture(t *testing.T) {
	s := open(t, land(40, 30, valley, "span", 2000.0, "relief", 300.0))
	heights := simtest.Read(t, s, "terrain").Data
	simtest.Near(t, "highest", float64(slices.Max(heights)), 300, 1e-6)
	if slices.Min(heights) != 0 || s.Config().CellSize != 50 {
		t.Errorf("it starts at %v m, in cells of %v m", slices.Min(heights), s.Config().CellSize)
	}
}

func TestHolesAreFilledSmoothly(t *testing.T) {
	slope := func(i, j float64) float64 { return 1700 + i + 2*j }
	s := open(t, land(40, 30, func(i, j float64) float64 {
		if math.Hypot(i-20, j-14) < 7 {
			return math.NaN()
		}
		return slope(i, j)
	}))
	worst := 0.0
	for k, height := range simtest.Read(t, s, "terrain").Data {
		worst = max(worst, math.Abs(float64(height)-slope(float64(k%40), float64(k/40))))
	}
	simtest.AtMost(t, "metres from the slope around the hole", worst, 0.01)
	if slices.Max(simtest.Read(t, s, "outside").Data) > 0 {
		t.Error("the hole drains")
	}
}

func TestWaterLeavesWhereTheDataEnds(t *testing.T) {
	s := open(t, land(61, 31, func(i, j float64) float64 {
		if math.Hypot((i-30)/2, j-15) > 12 {
			return math.NaN()
		}
		return valley(i, j)
	}, "cellX", 10.0, "flood", true))
	heights := simtest.Read(t, s, "terrain").Data
	if low, high := slices.Min(heights), slices.Max(heights); low < 1703 || high > 1742 {
		t.Errorf("the ground runs from %v to %v m", low, high)
	}
	s.Step(600)
	before := s.Stats()
	s.Step(100)
	after := s.Stats()
	simtest.Near(t, "outflow beside rain", after.Outflow-before.Outflow, after.Inflow-before.Inflow, 0.02)
	simtest.AtMost(t, "deepest water", float64(slices.Max(simtest.Read(t, s, "depth").Data)), 1)
}

func TestAnyScaleFloodsWithinSeconds(t *testing.T) {
	for _, cell := range []float64{0.5, 10, 300, 5000} {
		hills := func(i, j float64) float64 { return (valley(i, j) - 1690) * min(cell/5, 40) }
		s := open(t, land(60, 31, hills, "cellX", cell, "flood", true))
		s.Step(5 * 60)
		if stats := s.Stats(); stats.Outflow < stats.Inflow/10 || stats.Substeps > 6 {
			t.Errorf("cells of %v m: %+v", cell, stats)
		}
	}
}

func TestACoastGetsItsSea(t *testing.T) {
	coast := land(40, 30, func(i, _ float64) float64 { return i - 10 }, "cellX", 10.0, "flood", true)
	if depth := simtest.Read(t, open(t, coast), "depth"); depth.At(0, 5) != 10 || depth.At(20, 5) != 0 {
		t.Errorf("the sea is %v m deep", depth.At(0, 5))
	}
	if open(t, coast, "level", nil).Stats().Mass != 0 || *open(t, coast, "level", 3.0).Config().Level != 3 {
		t.Error("the document's level did not win")
	}
}

func TestAPolderBehindADuneStartsDry(t *testing.T) {
	s := open(t, land(40, 30, func(i, j float64) float64 {
		if i < 10 || i > 15 && i < 35 && j > 5 && j < 25 {
			return -2
		}
		return 4
	}, "cellX", 10.0, "flood", true))
	if depth := simtest.Read(t, s, "depth"); depth.At(3, 15) != 2 || depth.At(25, 15) != 0 {
		t.Errorf("the sea is %v m deep, and the polder %v", depth.At(3, 15), depth.At(25, 15))
	}
}

func TestGapsOutlastASea(t *testing.T) {
	site := land(40, 30, func(i, j float64) float64 {
		if i < 4 || i == 20 && j == 20 {
			return math.NaN()
		}
		return valley(i, j)
	}, "cellX", 10.0)
	for _, key := range []string{"sea", "level"} {
		s := open(t, site, key, 1712.0)
		s.Step(100)
		outside, filled := simtest.Read(t, s, "outside"), simtest.Read(t, s, "filled")
		if outside.At(3, 15) != 1 || outside.At(4, 15) != 0 || filled.At(20, 20) != 1 || filled.At(3, 15) != 0 {
			t.Errorf("with a %s, the gaps are lost", key)
		}
		simtest.Near(t, "depth beside the gap", float64(simtest.Read(t, s, "depth").At(4, 15)), 10, 0.01)
	}
}

func TestBadTerrainNamesTheKey(t *testing.T) {
	for key, terrain := range map[string]any{
		"terrain: expected an object": "valley.tif",
		"terrain.data":                land(9, 9, valley, "width", 10.0),
		"terrain.width · height":      land(9, 9, valley, "width", 2049.0, "height", 2048.0),
		"terrain.cellX":               land(9, 9, valley, "cellX", -1.0),
		"terrain.cellsize":            land(9, 9, valley, "cellsize", 1.0),
		"terrain: every cell":         land(9, 9, func(_, _ float64) float64 { return math.NaN() }),
	} {
		_, err := sim.Open(spec.Object("model", spec.Terrain, "terrain", terrain))
		if err == nil || !strings.HasPrefix(err.Error(), key) {
			t.Errorf("got %v, want %s", err, key)
		}
	}
}
