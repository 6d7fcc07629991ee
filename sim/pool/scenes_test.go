package pool_test

import (
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// wavelengthAlong returns twice the mean distance between the places where a row of the surface crosses its level.
func wavelengthAlong(t *testing.T, s *sim.Simulation, y, from, to float64) float64 {
	c, f := s.Config(), simtest.Read(t, s, "height")
	var zeros []float64
	for i, j := int(from/c.CellSize), int(y/c.CellSize); i < int(to/c.CellSize); i++ {
		if a, b := f.At(i, j)-c.Depth, f.At(i+1, j)-c.Depth; a*b < 0 {
			zeros = append(zeros, (float64(i)+a/(a-b))*c.CellSize)
		}
	}
	return 2 * (zeros[len(zeros)-1] - zeros[0]) / float64(len(zeros)-1)
}

func TestDopplerShiftsTheWaves(t *testing.T) {
	s, speed := simtest.Open(t, `{"scene": "doppler"}`), math.Sqrt(g*0.2)
	simtest.Near(t, "ahead, m", wavelengthAlong(t, s, 1.8, 3.8, 4.8), (speed-0.8)*0.36, 0.05)
	simtest.Near(t, "behind, m", wavelengthAlong(t, s, 1.8, 0.8, 3), (speed+0.8)*0.36, 0.05)
}

func TestTheLensFocusesWhereItsLabelPoints(t *testing.T) {
	s := simtest.Open(t, `{"scene": "lens"}`)
	focus, atFocus, before := s.Config().Labels[1].To, 0.0, 0.0
	for range 32 {
		s.Step(1)
		atFocus, before = max(atFocus, heightAt(t, s, focus.X, focus.Y)-0.4), max(before, heightAt(t, s, 0.8, 1.8)-0.4)
	}
	simtest.AtMost(t, "the incoming waves over those at the focus", before/atFocus, 0.5)
}

func TestABoatKeepsItsSpeedAndClearOfTheSides(t *testing.T) {
	for _, speed := range []float64{0.5, 1.9} {
		s := simtest.Open(t, `{"model": "pool", "width": 64, "height": 36, "cellSize": 0.1,
			"depth": 0.4, "params": {"waves": "dispersive"},
			"bodies": [{"shape": "box", "x": 2, "y": 2, "size": [0.46, 0.17, 0.1], "density": 190, "speed": %g}]}`, speed)
		s.Step(60)
		slowest, nearest := speed, 1.0
		for range 1200 {
			s.Step(1)
			b := s.Bodies()[0]
			slowest, nearest = min(slowest, speedOf(b)), min(nearest, b.Centre.X, b.Centre.Y, 6.4-b.Centre.X, 3.6-b.Centre.Y)
		}
		simtest.Near(t, "slowest, m/s", slowest, speed, 0.06)
		simtest.AtMost(t, "half its length over its least distance to a side", 0.23/nearest, 0.9)
		for x, y := 3.0, 1.0; y < 2.2; y += 0.015 {
			hold(t, s, 0, x, y)
			s.Step(1)
		}
		simtest.Near(t, "drawn toward +y, the sine of its heading", math.Sin(s.Bodies()[0].Angle), 1, 0.01)
	}
}

func TestAFastBlockStaysOnTop(t *testing.T) {
	for _, waves := range kindsOfWaves {
		s := simtest.Open(t, `{"model": "pool", "width": 150, "height": 36, "cellSize": 0.04, "depth": 0.4, "params": {"waves": %q},
			"bodies": [{"shape": "box", "x": 0.5, "y": 0.7, "size": [0.52, 0.52, 0.26], "density": 560}]}`, waves)
		awash, tilt := -1.0, 0.0
		for x := 0.5; x < 5.5; x += 2.0 / 60 {
			hold(t, s, 0, x, 0.7)
			s.Step(1)
			awash, tilt = max(awash, heightAt(t, s, x, 0.7)-s.Bodies()[0].Centre.Z-0.13), max(tilt, math.Abs(s.Bodies()[0].Tilt.X))
		}
		simtest.AtMost(t, waves+": water over its deck, m", awash, 0)
		simtest.AtMost(t, "tilt", tilt, 0.35)
	}
}

func TestATravellingSourceIsMarkedAndErasedWhereItIs(t *testing.T) {
	s := simtest.Open(t, `{"model": "pool", "width": 40, "height": 20, "cellSize": 0.1,
		"actions": [{"tool": "source", "path": [[1, 1], [3, 1]], "radius": 0.1, "until": 2}]}`)
	simtest.RunTo(s, 1)
	marked := func() (count int) {
		for _, camera := range []*spec.Camera{nil, {Yaw: 1, Pitch: 0.7}} {
			picture, err := s.Render(spec.Look{Width: 120, Framing: spec.Framing{Camera: camera}})
			simtest.Must(t, err)
			x, y, _ := s.Project(sim.Point{X: 1 + s.Stats().Time, Y: 1, Z: 0.5})
			if pixel := picture.Pix[4*(int(y)*picture.Width+int(x)):]; pixel[0] > 240 && pixel[2] < 90 {
				count++
			}
		}
		return count
	}
	simtest.Apply(t, s, `{"tool": "erase", "x": 0, "y": 0, "radius": 0.2}`)
	simtest.Near(t, "pictures with the mark", float64(marked()), 2, 0)
	simtest.Apply(t, s, `{"tool": "erase", "x": 2, "y": 1, "radius": 0.2}`)
	simtest.Near(t, "the same once it is erased", float64(marked()), 0, 0)
}

// coarse opens a built-in scene with so many cells across, warmed up.
func coarse(t *testing.T, name string, width int) *sim.Simulation {
	return simtest.Open(t, `{"scene": %q, "width": %d, "height": %d, "cellSize": %g}`, name, width, width*9/16, 6.4/float64(width))

}

// headingAt returns the direction in which the waves run about a place, in degrees from +x toward +y.
// With a and b the surface a step apart, a · ∇b − b · ∇a lies along them.
func headingAt(t *testing.T, s *sim.Simulation, x, y float64) float64 {
	c, a := s.Config(), simtest.Read(t, s, "height")
	s.Step(1)
	b := simtest.Read(t, s, "height")
	cross := func(i, j, toI, toJ int) float64 {
		return (a.At(i, j)-c.Depth)*(b.At(toI, toJ)-c.Depth) - (b.At(i, j)-c.Depth)*(a.At(toI, toJ)-c.Depth)
	}
	var along, across float64
	for j := int((y - 0.3) / c.CellSize); j < int((y+0.3)/c.CellSize); j++ {
		for i := int((x - 0.3) / c.CellSize); i < int((x+0.3)/c.CellSize); i++ {
			along, across = along+cross(i, j, i+1, j), across+cross(i, j, i, j+1)
		}
	}
	return degrees(math.Atan2(across, along))
}

// The shelf's edge lies at 37.9° to the waves, so at half the speed Snell's law turns them by 20°.
func TestOverTheShelfWavesHalveAndBend(t *testing.T) {
	s := coarse(t, "refraction", 192)
	onShelf := wavelengthAlong(t, s, 2.2, 4, 5.2) * math.Cos(20*math.Pi/180)
	simtest.Near(t, "wavelength on the shelf over that before", onShelf/wavelengthAlong(t, s, 2.2, 0.6, 2.8), 0.5, 0.06)
	simtest.Near(t, "their heading, degrees", headingAt(t, s, 4.5, 2.2), 20, 0.15)
}

func TestSwellSlowsAndTurnsTowardTheShore(t *testing.T) {
	s := coarse(t, "beach", 80)
	simtest.AtMost(t, "wavelength near the shore over that at sea",
		wavelengthAlong(t, s, 2.8, 3.4, 4.4)/wavelengthAlong(t, s, 0.8, 0.6, 2.8), 0.75)
	simtest.AtMost(t, "heading at sea, degrees", math.Abs(headingAt(t, s, 1.2, 1.2)), 3)
	// The shore's normal is at 50°.
	simtest.Near(t, "heading near the shore, degrees", headingAt(t, s, 4.2, 2.6), 30, 0.6)
}

func TestABreakwaterKeepsTheHarboursBoatsCalm(t *testing.T) {
	heave := func(walled bool) float64 {
		s := coarse(t, "harbour", 64)
		if walled {
			simtest.Apply(t, s, `{"tool": "wall", "x": 2.8, "y": 1.4, "to": [2.85, 2.15]}`)
		}
		s.Step(420)
		fastest := 0.0
		for range 20 {
			s.Step(3)
			for _, boat := range s.Bodies()[:3] {
				fastest = max(fastest, math.Abs(boat.Velocity.Z))
			}
		}
		return fastest
	}
	simtest.AtMost(t, "the boats' heave with the gap closed, over that with it open", heave(true)/heave(false), 0.2)
}
