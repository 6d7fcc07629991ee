package poolpaint_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// open starts a pool of 2 × 1.2 m.
func open(t *testing.T, keys string) *sim.Simulation {
	return simtest.Open(t, `{"model": "pool", "width": 50, "height": 30, "cellSize": 0.04 %s}`, keys)
}

func render(t *testing.T, s *sim.Simulation, look spec.Look) sim.Picture {
	t.Helper()
	picture, err := s.Render(look)
	simtest.Must(t, err)
	picture.Pix = slices.Clone(picture.Pix)
	return picture
}

// at returns the pixel at a place in metres.
func at(p sim.Picture, x, y float64) (r, g, b, a int) {
	pixel := p.Pix[4*(int(y/1.2*float64(p.Height))*p.Width+int(x/2*float64(p.Width))):]
	return int(pixel[0]), int(pixel[1]), int(pixel[2]), int(pixel[3])
}

func brightness(p sim.Picture, x, y float64) int {
	r, g, b, _ := at(p, x, y)
	return r + g + b
}

func TestACrestFocusesTheSunAndATroughSpreadsIt(t *testing.T) {
	s, look := open(t, ""), spec.Look{Width: 201, Palette: "lagoon"}
	still := render(t, s, look)
	simtest.Write(t, s, "height", func(i, _ int) float64 { return 0.5 + 0.02*math.Cos((float64(i)+0.5)*2*math.Pi/12.5) })
	wavy := render(t, s, look)
	crest, trough := brightness(wavy, 1, 0.7)-brightness(still, 1, 0.7), brightness(wavy, 1.25, 0.7)-brightness(still, 1.25, 0.7)
	if crest < 40 || trough > -15 {
		t.Errorf("the floor gains %d under a crest and %d under a trough", crest, trough)
	}
}

func TestBodiesShowTheirColourAndCastShadows(t *testing.T) {
	s := open(t, `, "bodies": [{"shape": "box", "x": 0.6, "y": 0.5, "size": [0.4, 0.4, 0.1], "color": "#ff0000"},
		{"shape": "round", "x": 1.5, "y": 0.6, "z": 0.15, "size": 0.3, "density": 3000, "color": "#ff0000"}]`)
	for _, view := range []string{"natural", "height"} {
		p := render(t, s, spec.Look{Width: 203, View: view})
		afloat, green, _, _ := at(p, 0.6, 0.5)
		sunk, sunkGreen, _, _ := at(p, 1.5, 0.68)
		if afloat < 200 || green > 60 || sunk <= sunkGreen || sunkGreen <= green {
			t.Errorf("%s: red and green are %d, %d afloat and %d, %d sunk", view, afloat, green, sunk, sunkGreen)
		}
	}
	look := spec.Look{Width: 203, Palette: "lagoon"}
	shaded, lit := brightness(render(t, s, look), 0.65, 0.75), brightness(render(t, open(t, ""), look), 0.65, 0.75)
	if shaded > lit-40 {
		t.Errorf("the floor is %d beside the block, and %d without it", shaded, lit)
	}
}

func TestHeightIsRedAboveAndBlueBelow(t *testing.T) {
	s := open(t, "")
	simtest.Write(t, s, "height", func(i, _ int) float64 { return 0.5 + 0.001*(float64(i)-24.5) })
	p := render(t, s, spec.Look{Width: 101, View: "height"})
	lowRed, _, lowBlue, _ := at(p, 0.2, 0.6)
	highRed, _, highBlue, _ := at(p, 1.8, 0.6)
	if lowRed > lowBlue-50 || highBlue > highRed-50 || brightness(p, 1, 0.6) < 720 ||
		p.Legend.Unit != "m" || p.Legend.Min != -p.Legend.Max {
		t.Errorf("low %d, %d; high %d, %d; legend %+v", lowRed, lowBlue, highRed, highBlue, p.Legend)
	}
}

func TestTransparentLeavesOutStillWater(t *testing.T) {
	s := open(t, `, "bodies": [{"shape": "round", "x": 0.6, "y": 0.5, "size": 0.3, "density": 50}]`)
	for _, view := range []string{"natural", "height"} {
		p := render(t, s, spec.Look{Width: 100, View: view, Transparent: true})
		_, _, _, water := at(p, 1.5, 0.7)
		if _, _, _, ball := at(p, 0.6, 0.5); water > 20 || ball != 255 {
			t.Errorf("%s: alpha is %d on the water and %d on the ball", view, water, ball)
		}
	}
}

func TestAPictureDoesNotDependOnEarlierOnes(t *testing.T) {
	const keys = `, "bodies": [{"shape": "box", "x": 1.8, "y": 1, "size": [0.4, 0.3, 0.2], "angle": 1}],
		"actions": [{"tool": "drop", "x": 1.9, "y": 0.3, "radius": 0.2}, {"tool": "wall", "x": 0, "y": 0, "to": [1, 1.2]}]`
	s := open(t, keys)
	for n, width := range []int{131, 1, 64, 2, 67, 7, 66} {
		look := spec.Look{Width: width, View: []string{"natural", "natural", "height"}[n%3], Transparent: n%4 == 3}
		if !bytes.Equal(render(t, s, look).Pix, render(t, open(t, keys), look).Pix) {
			t.Errorf("%+v differs", look)
		}
	}
}

func TestASunkBodyIsNoWave(t *testing.T) {
	s := open(t, `, "params": {"friction": 1, "viscosity": 0.01},
		"bodies": [{"shape": "box", "x": 0.5, "y": 0.6, "z": 0.7, "size": [0.6, 0.6, 0.3], "density": 3000}]`)
	s.Step(600)
	// The body has raised all the water by 4.5 cm, which is nearly the end of the scale.
	if red, green, blue, _ := at(render(t, s, spec.Look{Width: 100, View: "height"}), 1.6, 0.6); min(red, green, blue) < 215 {
		t.Errorf("still water is %d, %d, %d", red, green, blue)
	}
}

func TestWallsTakeAColourOrAreHidden(t *testing.T) {
	s := open(t, `, "actions": [{"tool": "wall", "x": 1, "y": 0, "to": [1, 1.2], "radius": 0.15}]`)
	for _, camera := range []*spec.Camera{nil, {Pitch: 0.9}} {
		look := spec.Look{Width: 100, Framing: spec.Framing{Camera: camera, Walls: "#ff0000"}}
		red := render(t, s, look)
		x, y, _ := s.Project(s.OnSurface(1, 0.6))
		look.Walls = "none"
		if pixel := red.Pix[4*(int(y)*100+int(x)):]; pixel[0] < 200 || pixel[1] > 40 {
			t.Errorf("camera %v: a red wall is %v", camera, pixel[:4])
		}
		if !bytes.Equal(render(t, s, look).Pix, render(t, open(t, ""), look).Pix) {
			t.Errorf("camera %v: a hidden wall shows", camera)
		}
	}
}

func TestAHighFloorShowsThroughLessWater(t *testing.T) {
	s, plain := open(t, `, "actions": [{"tool": "raise", "x": 1, "y": 0.6, "radius": 0.6, "amount": 0.45}]`), open(t, "")
	for _, camera := range []*spec.Camera{nil, {Pitch: 0.9}} {
		look := spec.Look{Width: 100, Framing: spec.Framing{Camera: camera}}
		shoal, deep := render(t, s, look), render(t, plain, look)
		x, y, _ := s.Project(s.OnSurface(1, 0.6))
		if i := 4 * (int(y)*100 + int(x)); int(shoal.Pix[i]) < int(deep.Pix[i])+50 {
			t.Errorf("camera %v: red is %d over the shoal and %d without it", camera, shoal.Pix[i], deep.Pix[i])
		}
	}
}

func TestABodyIsPickedWhereItIsPainted(t *testing.T) {
	for name, body := range map[string]string{
		"leaning": `"shape": "box", "z": 0.55, "size": [0.6, 0.2, 0.2], "tilt": [1, 0.4], "angle": 0.7`,
		"lifted":  `"shape": "round", "z": 0.8, "size": 0.3`,
		"sunk":    `"shape": "box", "z": 0.1, "size": [0.4, 0.3, 0.2]`,
	} {
		keys := `, "bodies": [{"x": 1, "y": 0.6, "density": 3000, ` + body
		s, blue := open(t, keys+`, "color": "#ff0000"}]`), open(t, keys+`, "color": "#0000ff"}]`)
		for _, camera := range []*spec.Camera{nil, {Yaw: 0.6, Pitch: 0.5}, {Yaw: 3, Pitch: 0.9, Exaggeration: 1.5}} {
			look := spec.Look{Width: 120, Framing: spec.Framing{Camera: camera}}
			p, other := render(t, s, look), render(t, blue, look)
			// The body's reflection takes its colour too, but faintly.
			redness, reddest := make([]int, p.Width*p.Height), 0
			for i := range redness {
				redness[i] = int(p.Pix[4*i]) - int(other.Pix[4*i])
				reddest = max(reddest, redness[i])
			}
			picked, wrong := 0, 0
			for i := 0; i < len(redness); i += 3 {
				hit, found := s.Pick(float64(i%p.Width)+0.5, float64(i/p.Width)+0.5)
				onBody := found && hit.Body == 0
				if onBody {
					picked++
				}
				if onBody && redness[i] < reddest/10 || !onBody && redness[i] > reddest*2/3 {
					wrong++
				}
				if onBody && math.Hypot(hit.OnBody.X-1, hit.OnBody.Y-0.6) > 0.34 {
					t.Fatalf("%s, camera %v: %v is not on the body", name, camera, hit.OnBody)
				}
			}
			if picked < 15 || wrong > picked/20 {
				t.Errorf("%s, camera %v: the body is picked at %d pixels, and the picture differs at %d", name, camera, picked, wrong)
			}
		}
	}
}

func TestANarrowRidgeShowsFromTheSide(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 80, "height": 60, "cellSize": 0.04, "palette": "lagoon",
		"actions": [{"tool": "raise", "x": 0, "y": 1.2, "to": [3.2, 1.2], "radius": 0.2, "amount": 0.4}]}`)
	p := render(t, s, spec.Look{Width: 240, Height: 180, Framing: spec.Framing{Camera: &spec.Camera{Pitch: 0.6}}})
	red := func(y float64) float64 {
		px, py, _ := s.Project(sim.Point{X: 1.6, Y: y, Z: 0.5})
		return float64(p.Pix[4*(int(py)*p.Width+int(px))])
	}
	// These rays enter well before the ridge, and meet its flank.
	for _, y := range []float64{1.35, 1.45} {
		simtest.AtMost(t, "the red of deep water over that of the ridge", red(2.1)/red(y), 0.85)
	}
}
