package terrainpaint_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
	"eddy/sim/terrain"
)

const box = `{"model": "terrain", "width": 61, "height": 37%s}`

var views = []string{"natural", "depth", "speed", "maxDepth", "surface"}

// picture is a copy of a frame, with four pixels a cell unless the look says otherwise.
type picture struct{ sim.Picture }

func render(t *testing.T, s *sim.Simulation, look spec.Look) picture {
	t.Helper()
	if look.Width == 0 {
		look.Width = 4 * s.Config().Width
	}
	p, err := s.Render(look)
	simtest.Must(t, err)
	p.Pix = slices.Clone(p.Pix)
	return picture{p}
}

func (p picture) at(x, y int) []byte { return p.Pix[4*(y*p.Width+x):][:4] }

func (p picture) redness(x, y int) int { return int(p.at(x, y)[0]) - int(p.at(x, y)[2]) }

func (p picture) blue(x, y int) bool { return p.redness(x, y) < -40 }

func (p picture) brightness(x, y int) int {
	return int(p.at(x, y)[0]) + int(p.at(x, y)[1]) + int(p.at(x, y)[2])
}

// The cached land must never show, whatever was edited or painted before.
func TestPictureDependsOnTheStateAlone(t *testing.T) {
	for _, keys := range []string{``, `, "lattice": "hex"`,
		`, "ground": {"type": "island"}, "level": 0, "params": {"erosion": 1}`} {
		s := simtest.Open(t, box, keys)
		for k, tool := range []string{"raise", "water", "dig", "spring", "raise", "dig"} {
			look := spec.Look{View: views[k/4], Palette: []string{"water", "lava"}[k/3], Width: 331,
				Overlay: []string{"contours"}}
			render(t, s, look)
			simtest.Apply(t, s, `{"tool": %q, "x": %d, "y": %d, "radius": 3, "amount": 0.4}`, tool, 10+8*k, 2+6*k)
			s.Step(3)
			twin, err := sim.Load(s.Save())
			simtest.Must(t, err)
			if !bytes.Equal(render(t, s, look).Pix, render(t, twin, look).Pix) {
				t.Errorf("scene {%s} after %s: the restored state looks different", keys, tool)
			}
		}
	}
}

func TestEachViewShowsWaterWithALegend(t *testing.T) {
	s := simtest.Open(t, box, ``)
	simtest.Apply(t, s, `{"tool": "water", "x": 15, "y": 18, "radius": 10, "amount": 2}`)
	s.Step(10)
	for k, view := range views {
		p := render(t, s, spec.Look{View: view, Transparent: true})
		unit := []string{"m", "m", "m/s", "m", "m"}[k]
		if p.Legend.Map == nil || p.Legend.Unit != unit || p.Legend.Max < 0.5 || p.Legend.Max > 4 {
			t.Errorf("%s has the legend %+v", view, p.Legend)
		}
		if wet, dry := p.at(60, 72)[3], p.at(200, 72)[3]; wet != 255 || dry != 0 {
			t.Errorf("%s, transparent: alpha is %d on water and %d on land", view, wet, dry)
		}
	}
}

func TestFloodMapKeepsWhatHasDrained(t *testing.T) {
	s := simtest.Open(t, box, ``)
	simtest.Apply(t, s, `{"tool": "water", "x": 15, "y": 18, "radius": 6, "amount": 2}`)
	simtest.Apply(t, s, `{"tool": "drain", "x": 15, "y": 18, "radius": 12, "amount": 100}`)
	if render(t, s, spec.Look{View: "depth"}).blue(60, 72) || !render(t, s, spec.Look{View: "maxDepth"}).blue(60, 72) {
		t.Error("the drained pond should show on the flood map alone")
	}
}

func TestWaterDarkensWithDepthAndLavaGlows(t *testing.T) {
	s := simtest.Open(t, box, `, "level": 0`)
	simtest.Write(t, s, "terrain", func(i, _ int) float64 { return float64(i-50) / 10 })
	simtest.Write(t, s, "depth", func(i, _ int) float64 { return max(float64(50-i)/10, 0) })
	if p := render(t, s, spec.Look{}); !p.blue(20, 70) || p.blue(230, 70) || p.brightness(20, 70) > p.brightness(170, 70)-60 {
		t.Errorf("deep water is %v, shallow %v and land %v", p.at(20, 70), p.at(170, 70), p.at(230, 70))
	}
	if p := render(t, s, spec.Look{Palette: "lava"}); p.redness(20, 70) < 60 || p.redness(204, 70) < p.redness(240, 70)+8 {
		t.Errorf("lava is %v, the land beside it %v and far away %v", p.at(20, 70), p.at(204, 70), p.at(240, 70))
	}
}

func TestTowerCastsAShadowAwayFromTheSun(t *testing.T) {
	s := simtest.Open(t, box, ``)
	simtest.Apply(t, s, `{"tool": "raise", "x": 25, "y": 15, "radius": 4, "amount": 20}`)
	if p := render(t, s, spec.Look{}); p.brightness(4*35, 4*25) > p.brightness(4*15, 4*5)*3/4 {
		t.Errorf("the plain is %v behind the tower and %v before it", p.at(4*35, 4*25), p.at(4*15, 4*5))
	}
}

func TestRainHidesNoLandButFillsStreams(t *testing.T) {
	s := simtest.Open(t, box, `, "cellSize": 30, "ground": {"type": "mountains"}, "params": {"dt": 4, "rain": 0.0003,
		"roughness": 0.05}`)
	s.Step(150)
	p, water := render(t, s, spec.Look{Transparent: true}), 0.0
	for k := 3; k < len(p.Pix); k += 4 {
		water += float64(p.Pix[k]) / 255 / float64(p.Width*p.Height)
	}
	if water < 0.02 || water > 0.3 {
		t.Errorf("water covers %.0f%% of the picture", 100*water)
	}
}

func TestLandLooksAlikeAtAnyScale(t *testing.T) {
	const hills = `, "ground": {"type": "mountains"}, "cellSize": `
	small := render(t, simtest.Open(t, box, hills+"0.02"), spec.Look{})
	large := render(t, simtest.Open(t, box, hills+"200"), spec.Look{})
	difference := 0.0
	for k, level := range small.Pix {
		difference += math.Abs(float64(level)-float64(large.Pix[k])) / float64(len(small.Pix))
	}
	simtest.AtMost(t, "mean difference in levels", difference, 1)
}

func TestContoursLieAtRoundHeights(t *testing.T) {
	s := simtest.Open(t, box, ``)
	simtest.Write(t, s, "terrain", func(i, _ int) float64 { return 3000 + (float64(i)+0.5)/6 })
	plain, lined := render(t, s, spec.Look{}), render(t, s, spec.Look{Overlay: []string{"contours"}})
	// Half a metre is three cells, or twelve pixels.
	for x := 12; x < 228; x++ {
		drawn, off := lined.brightness(x, 70) < plain.brightness(x, 70), min(x%12, 12-x%12)
		if drawn && off > 1 || !drawn && off == 0 {
			t.Errorf("column %d: drawn is %t", x, drawn)
		}
	}
}

func TestSpringsAreMarkedWhileTheyFlow(t *testing.T) {
	s := simtest.Open(t, box, `, "actions": [{"tool": "spring", "x": 20, "y": 20, "amount": 0, "at": 1, "until": 2}]`)
	for _, time := range []float64{0.5, 1.5, 2.5} {
		simtest.RunTo(s, time)
		if render(t, s, spec.Look{}).blue(80, 80) != (time == 1.5) {
			t.Errorf("the marker is wrong at %g s", time)
		}
	}
}

func TestCellsOffTheMapAreABackdrop(t *testing.T) {
	s := simtest.Open(t, box, `, "level": 1`)
	simtest.Write(t, s, "outside", func(i, _ int) float64 { return float64(i / 40) })
	if p := render(t, s, spec.Look{}); !p.blue(100, 70) || !bytes.Equal(p.at(200, 70), []byte{0x2b, 0x30, 0x38, 255}) {
		t.Errorf("the map is %v, and the backdrop %v", p.at(100, 70), p.at(200, 70))
	}
}

func TestEveryPixelIsPaintedAtAnySize(t *testing.T) {
	for _, keys := range []string{
		`"width": 8, "height": 8, "cellSize": 1e-6`, `"width": 400, "height": 8, "level": 1e6`,
		`"width": 9, "height": 90, "params": {"g": 0, "dt": 0}`,
		`"width": 13, "height": 9, "lattice": "hex", "cellSize": 1e6, "ground": {"type": "coast"}, "level": 0`,
	} {
		s := simtest.Open(t, `{"model": "terrain", %s}`, keys)
		simtest.Apply(t, s, `{"tool": "water", "x": 0, "y": 0}`)
		for k, width := range []int{1, 2, 7, 67, 130, 5, 66, 129} {
			p := render(t, s, spec.Look{Width: width, View: views[k/2*(k&1)], Palette: []string{"desert", "lava"}[k/4],
				Overlay: []string{"contours"}})
			for i := 3; i < len(p.Pix); i += 4 {
				if p.Pix[i] != 255 || !(p.Legend.Max > 0) {
					t.Fatalf("{%s} at %d pixels: pixel %d has alpha %d, and the legend ends at %g", keys, width, i/4, p.Pix[i],
						p.Legend.Max)
				}
			}
		}
	}
}

func TestFramesDoNotAllocate(t *testing.T) {
	s := simtest.Open(t, box, `, "ground": {"type": "island"}, "level": 0, "params": {"erosion": 1, "rain": 0.01}`)
	for _, view := range views {
		render(t, s, spec.Look{View: view, Overlay: []string{"contours"}})
		if n := testing.AllocsPerRun(3, func() { s.Step(1); s.Repaint() }); n > 0 {
			t.Errorf("%s allocates %g times a frame", view, n)
		}
	}
}

func TestSurfaceShowsWavesAndNotTheBed(t *testing.T) {
	s := simtest.Open(t, box, `, "level": 5, "actions": [{"tool": "raise", "x": 45, "y": 18, "radius": 12, "amount": 4}]`)
	simtest.Apply(t, s, `{"tool": "water", "x": 10, "y": 10, "radius": 5, "amount": 0.1}`)
	simtest.Apply(t, s, `{"tool": "drain", "x": 10, "y": 28, "radius": 5, "amount": 0.1}`)
	p := render(t, s, spec.Look{View: "surface"})
	if p.redness(40, 40) < 60 || p.redness(40, 112) > -60 || max(p.redness(180, 72), -p.redness(180, 72)) > 4 {
		t.Errorf("the crest is %v, the trough %v and the still water over a shoal %v", p.at(40, 40), p.at(40, 112), p.at(180, 72))
	}
	simtest.Near(t, "the legend's low end", p.Legend.Min, -0.1, 0.01)
}

func TestWeightlessWaterDoesNotFoam(t *testing.T) {
	s := simtest.Open(t, box, `, "level": 1, "params": {"g": 0}`)
	simtest.Apply(t, s, `{"tool": "push", "x": 30, "y": 18, "radius": 10, "vx": 5}`)
	s.Step(3)
	p := render(t, s, spec.Look{})
	for x := 80; x < 160; x++ {
		if !p.blue(x, 72) {
			t.Fatalf("pixel %d is %v", x, p.at(x, 72))
		}
	}
}

func TestASheetOfRainIsWetGround(t *testing.T) {
	s := simtest.Open(t, box, `, "params": {"dt": 1, "rain": 0.003}`)
	dry := render(t, s, spec.Look{})
	s.Step(10)
	simtest.Set(t, s, "rain", 0.0)
	p := render(t, s, spec.Look{})
	if p.redness(99, 70) < dry.redness(99, 70)/2 || p.brightness(99, 70) > dry.brightness(99, 70)-50 {
		t.Errorf("ground under 3 cm is %v, and dry %v", p.at(99, 70), dry.at(99, 70))
	}
	simtest.Set(t, s, "rain", 0.03)
	s.Step(10)
	if p := render(t, s, spec.Look{}); !p.blue(99, 70) {
		t.Errorf("33 cm of water is %v", p.at(99, 70))
	}
}

func TestAMapLiesUnderTheWater(t *testing.T) {
	s := simtest.Open(t, box, ``)
	simtest.Apply(t, s, `{"tool": "water", "x": 15, "y": 28, "radius": 6, "amount": 3}`)
	bare := render(t, s, spec.Look{})
	for _, side := range []int{2, 1200} {
		// The upper left quarter is red and the upper right one clear. The lower half is striped, if there is room.
		image := &spec.Image{Width: side, Height: side, Pix: make([]byte, 4*side*side)}
		for k := range side * side {
			if i, j := k%side, k/side; 2*j >= side {
				copy(image.Pix[4*k:], []byte{byte(200 * (i % 2)), 0, 0, 255})
			} else if 2*i < side {
				copy(image.Pix[4*k:], []byte{220, 30, 10, 255})
			}
		}
		p := render(t, s, spec.Look{Map: image})
		if !bytes.Equal(p.at(20, 20), []byte{220, 30, 10, 255}) || !bytes.Equal(p.at(220, 20), bare.at(220, 20)) ||
			!p.blue(60, 112) {
			t.Errorf("%d pixels: the map is %v, its gap %v and the water %v", side, p.at(20, 20), p.at(220, 20), p.at(60, 112))
		}
		for x := 150; x < 200 && side > 2; x++ {
			simtest.Near(t, "the stripes' mean", float64(p.at(x, 130)[0]), 100, 0.02)
		}
	}
	if !bytes.Equal(render(t, s, spec.Look{}).Pix, bare.Pix) {
		t.Error("the map stayed")
	}
}

func TestAStrokeWithAColourPaintsTheGround(t *testing.T) {
	bare := render(t, simtest.Open(t, box, ``), spec.Look{})
	s := simtest.Open(t, box, `, "actions": [{"tool": "raise", "x": 20, "y": 20, "radius": 6, "amount": 0.1, "color": "#c02010"}]`)
	if p := render(t, s, spec.Look{}); p.redness(80, 80) < 150 || !bytes.Equal(p.at(200, 20), bare.at(200, 20)) {
		t.Errorf("the roof is %v, and the ground far from it %v", p.at(80, 80), p.at(200, 20))
	}
}

func TestASectionsWaterDoesNotClimbABank(t *testing.T) {
	config := spec.Empty(spec.Terrain, 4, 4, 1)
	m := terrain.New(&config, nil)
	m.Write("terrain", slices.Repeat([]float32{0, 0, 4, 4}, 4))
	m.Write("depth", slices.Repeat([]float32{1, 1, 0, 0}, 4))
	for x := float32(0); x < 4; x += 0.1 {
		if ground, surface, _ := m.Column(x, 2); surface != max(ground, 1) {
			t.Errorf("at %g m the surface is %g, over ground at %g", x, surface, ground)
		}
	}
}
