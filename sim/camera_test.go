package sim_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// The scenes are small, and between them have hills, hexagons, water, walls, bodies and a shaped floor.
const (
	hillyScene = `{"model": "terrain", "width": 48, "height": 32, "cellSize": 2, "level": 0,
		"ground": {"type": "island", "relief": 16} %s}`
	busyPool = `{"model": "pool", "width": 48, "height": 32, "cellSize": 0.04, "edges": {"left": {"type": "open"}},
		"bodies": [{"shape": "box", "x": 0.6, "y": 0.5, "size": [0.4, 0.3, 0.2], "tilt": [0.5, 0.2]},
			{"shape": "round", "x": 1.4, "y": 0.8, "size": 0.3}],
		"actions": [{"tool": "drop", "x": 1, "y": 0.3, "radius": 0.2},
			{"tool": "wall", "x": 0, "y": 1, "to": [0.7, 1.3], "radius": 0.08},
			{"tool": "raise", "x": 1.7, "y": 0.2, "radius": 0.4, "amount": 0.3}] %s}`
	smokyScene = `{"model": "smoke", "width": 48, "height": 32, "cellSize": 0.01,
		"bodies": [{"shape": "round", "x": 0.2, "y": 0.1, "size": 0.06}],
		"actions": [{"tool": "smoke", "x": 0.1, "y": 0.2, "radius": 0.08, "vx": 1},
			{"tool": "wall", "x": 0.3, "y": 0.1, "to": [0.2, 0.3], "radius": 0.02}] %s}`
)

func solidScenes(t *testing.T) []*sim.Simulation {
	hexagons := simtest.Open(t, hillyScene, `, "lattice": "hex"`)
	return []*sim.Simulation{simtest.Open(t, hillyScene, ""), hexagons, simtest.Open(t, busyPool, "")}
}

func seenFrom(camera spec.Camera, width, height int) spec.Look {
	return spec.Look{Width: width, Height: height, Framing: spec.Framing{Camera: &camera}}
}

func pictureOf(t *testing.T, s *sim.Simulation, look spec.Look) []byte {
	t.Helper()
	picture, err := s.Render(look)
	simtest.Must(t, err)
	return slices.Clone(picture.Pix)
}

// hiddenBy reports whether the surface crosses, or comes within a margin of, the rest of the ray that shows a point.
func hiddenBy(s *sim.Simulation, p sim.Point, margin float64) bool {
	px, py, _ := s.Project(p)
	width, height := s.Config().Extent()
	for rise := 0.02; rise < 12; rise += 0.02 {
		on, _ := s.PickLevel(px, py, p.Z+rise*s.Config().CellSize)
		inside := on.X >= 0 && on.Y >= 0 && on.X <= width && on.Y <= height
		if inside && s.OnSurface(on.X, on.Y).Z > on.Z-min(margin, margin*rise)*s.Config().CellSize {
			return true
		}
	}
	return false
}

func TestPickUndoesProjectUnlessAHillIsInTheWay(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for n, s := range solidScenes(t) {
		width, height := s.Config().Extent()
		worst, hidden := 0.0, 0
		for yaw := 0.0; yaw < 6.3; yaw += math.Pi / 4 {
			pictureOf(t, s, seenFrom(spec.Camera{Yaw: yaw, Pitch: 0.25 + 0.4*random.Float64()}, 260, 150))
			for range 20 {
				p := s.OnSurface(width*random.Float64(), height*random.Float64())
				px, py, seen := s.Project(p)
				hit, found := s.Pick(px, py)
				off := math.Hypot(hit.X-p.X, hit.Y-p.Y) / s.Config().CellSize
				switch {
				case !hiddenBy(s, p, 0.05):
					worst = max(worst, off)
					if !found || !seen || off > 1.5 {
						t.Errorf("scene %d, yaw %v: %v shows, but seen is %v and pick gives %v, %v", n, yaw, p, seen, hit, found)
					}
				case hiddenBy(s, p, -1):
					hidden++
					if seen && off > 3 || found && hit.Z <= p.Z {
						t.Errorf("scene %d, yaw %v: %v is hidden, but seen is %v and pick gives %v", n, yaw, p, seen, hit)
					}
				}
			}
		}
		t.Logf("scene %d: pick is at most %.3f cells off, and %d points were hidden", n, worst, hidden)
		if n < 2 && hidden == 0 {
			t.Errorf("scene %d hid nothing", n)
		}
	}
}

func TestAZoomedPictureIsAsSharpAsALargerOne(t *testing.T) {
	for _, c := range []struct{ scene, view string }{
		{smokyScene, "smoke"}, {smokyScene, "speed"}, {hillyScene, "depth"}, {busyPool, "height"},
	} {
		s := simtest.Open(t, c.scene, "")
		width, height := s.Config().Extent()
		large, zoomed := spec.Look{Width: 288}, seenFrom(spec.Camera{Zoom: 3, X: new(width / 2), Y: new(height / 3)}, 96, 64)
		large.View, zoomed.View = c.view, c.view
		all, part := pictureOf(t, s, large), pictureOf(t, s, zoomed)
		for i, got := range part {
			x, y := i/4%96+96, i/4/96+32
			// A bevel has no slope across the picture's border.
			border := x == 96 || x == 191 || y == 32 || y == 95
			if want := all[4*(y*288+x)+i%4]; !border && math.Abs(float64(got)-float64(want)) > 3 {
				t.Fatalf("%s: pixel (%d, %d) has %d, and %d in the larger picture", c.view, x, y, got, want)
			}
		}
		if x, y, _ := s.Project(sim.Point{X: width / 2, Y: height / 3}); math.Hypot(x-48, y-32) > 1e-9 {
			t.Errorf("%s: the point looked at is at (%v, %v)", c.view, x, y)
		}
	}
}

func TestAPictureOfAnotherShapeIsMountedOnTheBackdrop(t *testing.T) {
	s := simtest.Open(t, smokyScene, "")
	plain := pictureOf(t, s, spec.Look{Width: 48, View: "speed"})
	tall := pictureOf(t, s, spec.Look{Width: 48, Height: 52, View: "speed", Transparent: true})
	if margin := 4 * 48 * 10; !bytes.Equal(tall[margin:][:len(plain)], plain) || slices.Max(tall[:margin]) > 0 {
		t.Error("the domain is not in the middle of a clear picture")
	}
	if _, found := s.Pick(20, 5); found {
		t.Error("the margin was picked")
	}
	turned := seenFrom(spec.Camera{Yaw: math.Pi}, 48, 32)
	turned.View = "speed"
	for i, got := range pictureOf(t, s, turned) {
		if want := plain[len(plain)-4-i/4*4+i%4]; math.Abs(float64(got)-float64(want)) > 1 {
			t.Fatalf("half a turn gives byte %d the value %d, want %d", i, got, want)
		}
	}
}

// In the portable build this also checks every index.
func TestAnyCameraPaintsAllOfItsPictureWhateverCameBefore(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for n, c := range [][2]string{{hillyScene, ""}, {hillyScene, `, "lattice": "hex"`}, {busyPool, ""}, {smokyScene, ""}} {
		s, twin := simtest.Open(t, c[0], c[1]), simtest.Open(t, c[0], c[1])
		kind := s.Config().Kind()
		for round := range simtest.Size(24, 1500) {
			camera := spec.Camera{
				Yaw: float64(random.IntN(3)) * 7 * random.Float64(), Zoom: 0.1 * math.Pow(1e4, math.Pow(random.Float64(), 1.5)),
				X: new(120*random.Float64()*s.Config().CellSize/2 - 0.1), Exaggeration: math.Pow(1e3, math.Pow(2*random.Float64()-1, 3)),
			}
			if kind.ThreeD {
				camera.Pitch = min(0.2+1.6*random.Float64(), math.Pi/2)
			}
			look := seenFrom(camera, 1+random.IntN(random.IntN(150)+1), 1+random.IntN(random.IntN(110)+1))
			look.View, look.Overlay = kind.Views[random.IntN(2)].Name, []string{kind.Overlays[random.IntN(len(kind.Overlays))].Name}
			if look.Has("tracers") || look.Has("streaks") {
				look.Overlay = []string{}
			}
			got := pictureOf(t, s, look)
			for i := 3; i < len(got); i += 4 {
				if got[i] < 254 {
					t.Fatalf("scene %d, round %d: pixel %d of %+v, %+v has an alpha of %d", n, round, i/4, look, camera, got[i])
				}
			}
			pictureOf(t, twin, seenFrom(spec.Camera{Yaw: 1, Pitch: camera.Pitch}, 40, 30))
			if !bytes.Equal(got, pictureOf(t, twin, look)) {
				t.Fatalf("scene %d, round %d: %+v, %+v depends on earlier pictures", n, round, look, camera)
			}
		}
	}
}

// A crack would let the backdrop through, and stairs would leave no pixel of the outline partly covered.
func TestATiltedBlockHasNoCracksAndASmoothOutline(t *testing.T) {
	for n, s := range solidScenes(t) {
		for yaw := 0.4; yaw < 6.3; yaw += math.Pi / 2 {
			look := seenFrom(spec.Camera{Yaw: yaw, Pitch: 0.5}, 320, 200)
			look.Transparent = true
			pix, columns, soft := pictureOf(t, s, look), 0, 0
			for x := range 320 {
				starts, partial := 0, false
				for y := 1; y < 200; y++ {
					above, here := pix[4*((y-1)*320+x)+3], pix[4*(y*320+x)+3]
					partial = partial || here > 0 && here < 254
					if above == 0 && here > 0 {
						starts++
					}
				}
				columns += min(starts, 1)
				if partial {
					soft++
				}
				// Only a body can stand free of the block.
				if starts > 1 && n < 2 {
					t.Errorf("scene %d, yaw %v: column %d has a gap", n, yaw, x)
				}
			}
			if soft < columns*9/10 {
				t.Errorf("scene %d, yaw %v: %d of %d columns have a soft outline", n, yaw, soft, columns)
			}
		}
	}
}

func TestDiggingDoesNotMoveTheCameraAndOrbitingAllocatesNothing(t *testing.T) {
	sandbox := simtest.Open(t, `{"model": "terrain", "width": 48, "height": 32}`)
	for _, s := range []*sim.Simulation{sandbox, simtest.Open(t, busyPool, "")} {
		look, corner := seenFrom(spec.Camera{Yaw: 0.5, Pitch: 0.6}, 120, 80), sim.Point{Z: 1}
		pictureOf(t, s, look)
		x, y, _ := s.Project(corner)
		cell := s.Config().CellSize
		simtest.Must(t, s.Apply(spec.Action{Tool: "dig", X: 30 * cell, Y: 12 * cell, Radius: 5 * cell, Amount: &cell}))
		pictureOf(t, s, look)
		if toX, toY, _ := s.Project(corner); toX != x || toY != y {
			t.Errorf("%s: digging moved (%v, %v) to (%v, %v)", s.Config().Model, x, y, toX, toY)
		}
		orbit := func() {
			look.Camera.Yaw += 0.3
			s.Repaint()
		}
		for range 21 {
			orbit()
		}
		if n := testing.AllocsPerRun(10, orbit); n > 0 {
			t.Errorf("%s: a frame allocates %v times", s.Config().Model, n)
		}
	}
}

func TestPilingUpGroundNeverMakesThePictureJump(t *testing.T) {
	s := simtest.Open(t, `{"model": "terrain", "width": 48, "height": 32, "cellSize": 1}`)
	var rows []float64
	for range 300 {
		pictureOf(t, s, seenFrom(spec.Camera{Yaw: 0.5, Pitch: 0.6}, 24, 12))
		_, y, _ := s.Project(sim.Point{Y: 32})
		rows = append(rows, y/12)
		simtest.Must(t, s.Apply(spec.Action{Tool: "raise", X: 24, Y: 12, Radius: 5, Amount: new(0.1)}))
	}
	jump := 0.0
	for n := range rows[1:] {
		jump = max(jump, math.Abs(rows[n+1]-rows[n]))
	}
	simtest.AtMost(t, "the greatest move of a corner, as a share of its whole way", jump/math.Abs(rows[len(rows)-1]-rows[0]), 0.04)
}
