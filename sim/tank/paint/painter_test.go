package tankpaint_test

import (
	"bytes"
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// tank is 1.2 m by 0.9 m, with water up to y = 0.45.
func tank(t *testing.T, more string) *sim.Simulation {
	return simtest.Open(t, `{"model": "tank", "width": 40, "height": 30, "cellSize": 0.03, "depth": 0.45 %s}`, more)
}

type picture struct {
	sim.Picture
	scale float64
}

func render(t *testing.T, s *sim.Simulation, look spec.Look) picture {
	t.Helper()
	p, err := s.Render(look)
	simtest.Must(t, err)
	p.Pix = bytes.Clone(p.Pix)
	return picture{p, float64(p.Width) / 1.2}
}

// at returns red, green, blue and alpha at a place in metres.
func (p picture) at(x, y float64) (channels [4]float64) {
	for k := range channels {
		channels[k] = float64(p.Pix[4*(int(y*p.scale)*p.Width+int(x*p.scale))+k])
	}
	return channels
}

func TestTheOutlineHoldsTheWaterAtAnySize(t *testing.T) {
	for _, width := range []int{37, 160, 403} {
		for _, view := range []string{"natural", "pressure"} {
			p, covered := render(t, tank(t, ""), spec.Look{Width: width, Transparent: true, View: view}), 0.0
			for k := 3; k < len(p.Pix); k += 4 {
				covered += float64(p.Pix[k]) / 255
			}
			simtest.Near(t, "share covered", covered/float64(p.Width*p.Height), 0.5, 0.03)
		}
	}
}

func TestWaterHasABrightRimAndDeepens(t *testing.T) {
	p := render(t, tank(t, ""), spec.Look{Width: 480})
	rim, shallow, deep := p.at(0.55, 0.45), p.at(0.55, 0.49), p.at(0.55, 0.86)
	if rim[0] < shallow[0]+40 || shallow[1] < deep[1]+40 || deep[2] < 2*deep[0] {
		t.Errorf("the rim is %v, the shallows %v and the deep %v", rim, shallow, deep)
	}
}

func TestALoneDropIsSeen(t *testing.T) {
	s := tank(t, "")
	simtest.Apply(t, s, `{"tool": "water", "x": 0.6075, "y": 0.2025, "radius": 0.001, "amount": 0.25}`)
	xs, ys, err := s.Particles()
	simtest.Must(t, err)
	x, y := float64(xs[len(xs)-1]), float64(ys[len(ys)-1])
	if p := render(t, s, spec.Look{Width: 400, Transparent: true}); y > 0.3 || p.at(x, y)[3] < 255 || p.at(x+0.08, y)[3] > 0 {
		t.Errorf("the drop at %v, %v is %v", x, y, p.at(x, y))
	}
}

func TestStirredColoursMix(t *testing.T) {
	s := tank(t, `, "params": {"friction": 0.3}`)
	simtest.Apply(t, s, `{"tool": "water", "x": -0.4, "y": 0.7, "radius": 1, "color": "#ff0000", "amount": 1}`)
	s.Step(1)
	difference := func() float64 {
		p := render(t, s, spec.Look{Width: 120})
		return math.Abs(p.at(0.15, 0.8)[0] - p.at(1.05, 0.8)[0])
	}
	before := difference()
	for k := range 300 {
		sin, cos := math.Sincos(float64(k) / 9)
		simtest.Must(t, s.Apply(spec.Action{Tool: "push", X: 0.6 + 0.4*cos, Y: 0.7, VX: -2.5 * sin, VY: cos, Radius: 0.15}))
		s.Step(1)
	}
	simtest.AtMost(t, "the red left between the two ends, as a share", difference()/before, 0.3)
}

func TestZoomShowsThePartInView(t *testing.T) {
	s := tank(t, `, "bodies": [{"shape": "round", "x": 0.3, "y": 0.6, "size": 0.2, "fixed": true, "color": "#ff0000"}]`)
	look := spec.Look{Width: 120, Transparent: true}
	look.Camera = &spec.Camera{Zoom: 2, X: new(0.3), Y: new(0.6)}
	p := render(t, s, look)
	// The surface, 0.15 m above the point looked at, is twice as far above the middle.
	ball, under, over := p.at(0.6, 0.45), p.at(1.1, 0.18), p.at(1.1, 0.11)
	if ball[0] < 200 || ball[2] > 60 || under[3] < 255 || over[3] > 0 {
		t.Errorf("the ball is %v, under the surface %v and over it %v", ball, under, over)
	}
}

func TestParticlesShowOverTheCells(t *testing.T) {
	p := render(t, tank(t, ""), spec.Look{Width: 800, View: "particles", Overlay: []string{"cells"}})
	if dot, between := p.at(0.6075, 0.6075), p.at(0.615, 0.615); dot[2] < between[2]+60 {
		t.Errorf("a particle is %v, and its cell %v", dot, between)
	}
}
