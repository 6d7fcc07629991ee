package sim_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// ring is an orange ring from a quarter to half of the picture's width in radius.
func ring(side int) *spec.Image {
	image := &spec.Image{Width: side, Height: side}
	for k := range side * side {
		radius := math.Hypot(float64(k%side)+0.5-float64(side)/2, float64(k/side)+0.5-float64(side)/2) / float64(side)
		alpha := min(max(0.5+float64(side)*min(radius-0.25, 0.5-radius), 0), 1)
		image.Pix = append(image.Pix, 255, 128, 0, byte(255*alpha))
	}
	return image
}

func TestAStampedWallHasItsOutlineAndIsKept(t *testing.T) {
	for _, kind := range spec.Kinds {
		s := simtest.Open(t, `{"model": %q, "width": 48, "height": 40, "cellSize": 0.1}`, kind.Name)
		s.Step(1)
		err := s.Stamp(ring(90), spec.Stamp{X: new(2.13), Size: 3.2})
		if _, lacking := s.Read("wall"); lacking != nil {
			if err == nil || !strings.Contains(err.Error(), "no walls") {
				t.Errorf("%s: %v", kind.Name, err)
			}
			continue
		}
		simtest.Must(t, err)
		walls := simtest.Read(t, s, "wall")
		for k, got := range walls.Data {
			radius := math.Hypot(float64(k%48)+0.5-21.3, float64(k/48)+0.5-20)
			if want := min(max(0.5+min(radius-8, 16-radius)/3, 0), 1); math.Abs(float64(got)-want) > 0.06 {
				t.Fatalf("%s: at a radius of %g the wall is %g, not %g", kind.Name, radius, got, want)
			}
		}
		reopened, err := sim.Open(s.ToScene())
		simtest.Must(t, err)
		if !slices.Equal(simtest.Read(t, reopened, "wall").Data, walls.Data) {
			t.Errorf("%s: the scene lost the stamp", kind.Name)
		}
	}
}

func TestAStampedHairlineIsUnbroken(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 20, "height": 20, "cellSize": 1}`)
	line := &spec.Image{Width: 100, Height: 1, Pix: slices.Repeat([]byte{255}, 400)}
	simtest.Must(t, s.Stamp(line, spec.Stamp{Y: new(7.1), Size: 30}))
	for i := range 20 {
		simtest.AtMost(t, "the gap", 0.5-simtest.Read(t, s, "wall").At(i, 7), 0)
	}
}

func TestStampedSmokeHasItsColourAndIsKept(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 40, "height": 40, "cellSize": 0.1, "detail": 2,
		"actions": [{"tool": "smoke", "x": 2, "y": 2, "radius": 0.3}]}`)
	before := s.Stats().Mass
	simtest.Must(t, s.Stamp(ring(200), spec.Stamp{As: "smoke", Size: 2}))
	reopened, err := sim.Open(s.ToScene())
	simtest.Must(t, err)
	for _, s := range []*sim.Simulation{s, reopened} {
		simtest.Near(t, "the ring's mass", s.Stats().Mass-before, 0.75*math.Pi, 0.01)
		simtest.Near(t, "its colour", simtest.Read(t, s, "color").At(55, 40), 0xff8000, 0)
	}
}
