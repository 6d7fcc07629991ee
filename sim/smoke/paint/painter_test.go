package smokepaint_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// box is 3.3 m by 1.9 m: odd, so that rows end inside a vector.
func box(t *testing.T, rest string) *sim.Simulation {
	return simtest.Open(t, `{"model": "smoke", "width": 33, "height": 19, "cellSize": 0.1, "detail": 3 %s}`, rest)
}

func render(t *testing.T, s *sim.Simulation, look spec.Look) sim.Picture {
	picture, err := s.Render(look)
	simtest.Must(t, err)
	picture.Pix = slices.Clone(picture.Pix)
	return picture
}

// pixel returns the picture's colour at a place in metres.
func pixel(p sim.Picture, x, y float64) []byte {
	return p.Pix[4*(int(y/1.9*float64(p.Height))*p.Width+int(x/3.3*float64(p.Width))):][:4]
}

func TestTransparentSmokeKeepsItsHueAndGlowsAndIsShaded(t *testing.T) {
	s := box(t, "")
	simtest.Apply(t, s, `{"tool": "smoke", "x": 1.6, "y": 0.9, "radius": 0.5, "amount": 3, "color": "#e08030"}`)
	p := render(t, s, spec.Look{Transparent: true, Width: 331})
	for rgba := range slices.Chunk(p.Pix, 4) {
		if rgba[3] > 0 && !(rgba[0] > 190 && rgba[0] > rgba[1] && rgba[1] > rgba[2]) {
			t.Fatalf("a pixel is %v", rgba)
		}
	}
	centre, halo, corner := pixel(p, 1.6, 0.9), pixel(p, 2.13, 0.9), pixel(p, 0, 0)
	hue := float64(halo[1]) / float64(halo[0])
	if centre[3] < 240 || halo[3] == 0 || halo[3] > 100 || corner[3] != 0 || math.Abs(hue-0x80/224.0) > 0.01 {
		t.Errorf("the centre is %v, the halo %v and the corner %v", centre, halo, corner)
	}
	if lit, shaded := pixel(p, 1.38, 0.62), pixel(p, 1.82, 1.18); lit[0] < shaded[0]+5 {
		t.Errorf("the lit side is %v, and the other %v", lit, shaded)
	}
}

func TestWallsTakeAColourOrAreHidden(t *testing.T) {
	s := box(t, `, "actions": [{"tool": "wall", "x": 1.62, "y": 0.93, "radius": 0.6}]`)
	for walls, want := range map[string][]byte{"#ff8000": {255, 128, 0, 255}, "none": {0, 0, 0, 0}} {
		look := spec.Look{Transparent: true, Width: 99, Framing: spec.Framing{Walls: walls}}
		if got := pixel(render(t, s, look), 1.62, 0.93); !bytes.Equal(got, want) {
			t.Errorf("walls %s are %v", walls, got)
		}
	}
}

func TestColoursMixInLinearLightAndStayVivid(t *testing.T) {
	s := box(t, "")
	for _, color := range []string{"#ff0000", "#00ff00"} {
		simtest.Apply(t, s, `{"tool": "smoke", "x": 1.6, "y": 0.9, "radius": 0.8, "amount": 0.4, "color": %q}`, color)
	}
	red := pixel(render(t, s, spec.Look{Palette: "ink", Transparent: true, Width: 99}), 1.6, 0.9)[0]
	simtest.Near(t, "half of the red light", float64(red), 255/math.Sqrt2, 0.01)
	simtest.Apply(t, s, `{"tool": "smoke", "x": 1.6, "y": 0.9, "radius": 0.8, "amount": 0.25, "color": "#0000ff"}`)
	if mix := pixel(render(t, s, spec.Look{Width: 99}), 1.6, 0.9); mix[0] < 200 || mix[0]-mix[2] < 40 {
		t.Errorf("a yellowish mixture is painted %v", mix)
	}
}

func TestEachPaletteShowsSmokeOnItsBackground(t *testing.T) {
	s := box(t, "")
	simtest.Apply(t, s, `{"tool": "smoke", "x": 2.6, "y": 0.9, "radius": 0.5, "color": "#2060ff"}`)
	for palette, right := range map[string]func(smoke, ground []byte) bool{
		"neon": func(c, ground []byte) bool { return c[2] > 200 && c[0] < 120 && ground[2] < 20 },
		"ink":  func(c, ground []byte) bool { return c[2] > 180 && c[0] < 80 && ground[2] > 220 },
		"fire": func(c, ground []byte) bool { return c[0] > 200 && c[2] < 120 && ground[0] < 20 },
		"heat": func(c, ground []byte) bool { return c[0] > 200 && c[0] > c[2] && ground[2] > ground[0] },
		"grey": func(c, ground []byte) bool { return c[0] > 150 && c[2]-c[0] < 20 && ground[0] < 20 },
	} {
		for _, width := range []int{37, 203} {
			if p := render(t, s, spec.Look{Palette: palette, Width: width}); !right(pixel(p, 2.6, 0.9), pixel(p, 0.1, 0.1)) {
				t.Errorf("%s at width %d: %v on %v", palette, width, pixel(p, 2.6, 0.9), pixel(p, 0.1, 0.1))
			}
		}
	}
}

func TestEachQuantityHasALegendAndShowsTheSolids(t *testing.T) {
	s := box(t, `, "edges": {"left": {"type": "inflow", "speed": 2}, "right": {"type": "open"}},
		"bodies": [{"shape": "round", "x": 1, "y": 0.9, "size": 0.5, "color": "#00ff00"}]`)
	s.Step(5)
	units := map[string]string{"speed": "m/s", "pressure": "Pa", "vorticity": "1/s", "divergence": "1/s", "divergenceBefore": "1/s"}
	for view, unit := range units {
		p := render(t, s, spec.Look{View: view, Width: 132})
		if body := pixel(p, 1, 0.9); p.Legend.Unit != unit || p.Legend.Max <= 0 || body[1] < 200 || body[0] > 20 {
			t.Errorf("%s has the legend %+v, and the body is %v", view, p.Legend, body)
		}
	}
	if end := render(t, s, spec.Look{View: "speed", Width: 132}).Legend.Max; end < 2 || end > 5 {
		t.Errorf("a wind of 2 m/s has a legend up to %g", end)
	}
}

func TestWallsAndBodiesAreRoundAndNotStepped(t *testing.T) {
	wall := box(t, `, "actions": [{"tool": "wall", "x": 1.62, "y": 0.93, "radius": 0.6}]`)
	body := box(t, `, "bodies": [{"shape": "round", "x": 1.62, "y": 0.93, "size": 1.2}]`)
	for _, s := range []*sim.Simulation{wall, body} {
		p := render(t, s, spec.Look{Transparent: true, Width: 660})
		var radii []float64
		for turn := 0.0; turn < 2*math.Pi; turn += 0.1 {
			radius := 0.0
			for pixel(p, 1.62+radius*math.Cos(turn), 0.93+radius*math.Sin(turn))[3] > 160 {
				radius += 0.002
			}
			radii = append(radii, radius)
		}
		simtest.Near(t, "radius", slices.Max(radii), 0.6, 0.07)
		simtest.AtMost(t, "its unevenness, in cells", (slices.Max(radii)-slices.Min(radii))/0.1, 0.12)
	}
}
