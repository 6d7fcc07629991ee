package sim_test

import (
	"bytes"
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

func render(t *testing.T, s *sim.Simulation, format string, args ...any) sim.Picture {
	t.Helper()
	look, err := s.Config().DecodeLook(simtest.JSON(t, format, args...))
	simtest.Must(t, err)
	picture, err := s.Render(look)
	simtest.Must(t, err)
	picture.Pix = bytes.Clone(picture.Pix)
	return picture
}

func pixel(p sim.Picture, x, y float64) [4]byte { return [4]byte(p.Pix[4*(int(y)*p.Width+int(x)):]) }

func TestCellsAreFlatInEveryViewOfEveryModel(t *testing.T) {
	for _, kind := range spec.Kinds {
		s := busyBox(t, kind, 6, 4)
		s.Step(1)
		for _, view := range kind.Views {
			// Particles are drawn on top of the cells.
			if view == spec.SectionView || view.Name == "particles" {
				continue
			}
			p := render(t, s, `{"view": %q, "overlay": "cells", "width": 240}`, view.Name)
			for k := range 24 {
				x, y := 40*float64(k%6), 40*float64(k/6)
				if pixel(p, x+5, y+5) != pixel(p, x+34, y+30) {
					t.Fatalf("%s, %s: cell %d has two colours", kind.Name, view.Name, k)
				}
			}
			if pixel(p, 40, 20) == pixel(p, 50, 20) {
				t.Errorf("%s, %s: there is no line between cells", kind.Name, view.Name)
			}
		}
	}
}

func TestARangeFixesTheScaleOfEveryQuantity(t *testing.T) {
	for _, kind := range spec.Kinds {
		s := busyBox(t, kind, 12, 9)
		s.Step(2)
		for _, view := range kind.Views {
			free := render(t, s, `{"view": %q, "width": 60}`, view.Name).Legend
			for _, more := range []string{``, `, "overlay": "cells"`, `, "camera": {"zoom": 0.5}`} {
				fixed := render(t, s, `{"view": %q, "width": 60, "range": [-3, 7] %s}`, view.Name, more).Legend
				if free.Map != nil && (fixed.Min != -3 || fixed.Max != 7 || fixed.AutoMax != free.Max) {
					t.Errorf("%s, %s%s: %+v became %+v", kind.Name, view.Name, more, free, fixed)
				}
			}
		}
	}
}

func TestEqualValuesHaveEqualColoursUnderOneRange(t *testing.T) {
	var colors [2][4]byte
	for k, peak := range []float64{2, 9} {
		s := simtest.Open(t, `{"model": "terrain", "width": 4, "height": 4}`)
		simtest.Write(t, s, "depth", func(i, _ int) float64 { return [...]float64{1, 1, 1, peak}[i] })
		colors[k] = pixel(render(t, s, `{"view": "depth", "range": [0, 10], "overlay": "cells", "width": 80}`), 10, 10)
	}
	if colors[0] != colors[1] {
		t.Errorf("a depth of 1 m is %v and %v", colors[0], colors[1])
	}
}

func TestDraggingAFacesArrowSetsItsValue(t *testing.T) {
	for model, field := range map[string]string{spec.Smoke: "u", spec.Terrain: "flowX"} {
		s := simtest.Open(t, `{"model": %q, "width": 4, "height": 4, "cellSize": 1}`, model)
		simtest.Write(t, s, s.Config().Kind().MainField, func(int, int) float64 { return 1 })
		render(t, s, `{"overlay": "faces", "width": 400}`)
		if s.FaceAt(1.5, 1.5) != -1 {
			t.Error("a cell's centre is taken for a face")
		}
		// With no flow the scale is 1, which reaches 0.42 cells.
		simtest.Must(t, s.PullFace(s.FaceAt(2.05, 1.5), 2-0.21, 1.7))
		simtest.Near(t, model+": the face's value", simtest.Read(t, s, field).At(2, 1), -0.5, 1e-6)
		if s.PullFace(0, 1, 1) == nil {
			t.Error("a cell of another field was pulled")
		}
	}
}

func TestASectionShowsGroundAndWaterAtTheirHeights(t *testing.T) {
	s := simtest.Open(t, `{"model": "terrain", "width": 40, "height": 8, "cellSize": 1}`)
	simtest.Write(t, s, "terrain", func(i, _ int) float64 { return float64(i) / 10 })
	simtest.Write(t, s, "depth", func(i, _ int) float64 { return max(2-float64(i)/10, 0) })
	p := render(t, s, `{"view": "section", "section": [[35, 4], [5, 4]], "width": 600, "height": 300, "transparent": true}`)
	at := func(x, z float64) [4]byte {
		px, py, _ := s.Project(sim.Point{X: x, Y: 4, Z: z})
		return pixel(p, px, py)
	}
	// At x = 10.5 the bed is 1 m high, and the surface 2.
	air, water, ground := at(10.5, 2.15), at(10.5, 1.15), at(10.5, 0.85)
	if air[3] != 0 || at(10.5, 1.85)[2] < 150 || water[2] <= water[0] || ground[2] >= ground[0] {
		t.Errorf("air is %v, water %v and ground %v", air, water, ground)
	}
	px, py, _ := s.Project(sim.Point{X: 30, Y: 4, Z: 3})
	if hit, found := s.Pick(px, py); !found || math.Hypot(hit.X-30, hit.Y-4) > 1e-3 || px > 300 {
		t.Errorf("the point at %v px is picked as %+v", px, hit)
	}
}

func TestTheForceArrowPointsDownwindAndGrowsWithTheWind(t *testing.T) {
	s := simtest.Open(t, tunnel, `, "bodies": [{"shape": "box", "x": 1.5, "y": 1, "size": [0.2, 0.5]}]`)
	tip := func() (x float64) {
		s.Step(20)
		p := render(t, s, `{"overlay": "forces", "width": 400}`)
		for px := range p.Width {
			if c := pixel(p, float64(px), 100); c[0] > 240 && c[1] < 90 {
				x = float64(px)
			}
		}
		return x
	}
	weak := tip()
	simtest.Must(t, s.Change(spec.Object("edges.left.speed", 1.4)))
	if strong := tip(); weak < 160 || strong < weak+10 {
		t.Errorf("from 150 px, the arrow reaches %v and then %v", weak, strong)
	}
}
