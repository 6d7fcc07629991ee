package tank_test

import (
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
)

const g = 9.81

// open starts a tank with default settings. more holds further keys, each after a comma.
func open(t testing.TB, width, height int, cellSize float64, more string) *sim.Simulation {
	t.Helper()
	return simtest.Open(t, `{"model": "tank", "width": %d, "height": %d, "cellSize": %g %s}`, width, height, cellSize, more)
}

// fillTo lays water up to a depth, in metres, that depends on x.
func fillTo(t testing.TB, s *sim.Simulation, depth func(x float64) float64) {
	t.Helper()
	c := s.Config()
	simtest.Write(t, s, "water", func(i, j int) float64 {
		return min(max(depth((float64(i)+0.5)*c.CellSize)/c.CellSize-float64(c.Height-1-j), 0), 1)
	})
}

// column lays a block of water against the left side.
func column(t testing.TB, s *sim.Simulation, width, height float64) {
	t.Helper()
	fillTo(t, s, func(x float64) float64 {
		if x < width {
			return height
		}
		return 0
	})
}

// wallsAt makes walls of whole cells.
func wallsAt(t testing.TB, s *sim.Simulation, solid func(i, j int) bool) {
	t.Helper()
	simtest.Write(t, s, "solid", func(i, j int) float64 {
		if solid(i, j) {
			return 1
		}
		return 0
	})
}

// swarm sums up the particles that lie in some part of the tank.
type swarm struct {
	count              int
	meanX, meanY, maxX float64
}

func particlesIn(t testing.TB, s *sim.Simulation, inside func(x, y float64) bool) (w swarm) {
	t.Helper()
	xs, ys, err := s.Particles()
	simtest.Must(t, err)
	for i := range xs {
		if x, y := float64(xs[i]), float64(ys[i]); inside == nil || inside(x, y) {
			w = swarm{w.count + 1, w.meanX + x, w.meanY + y, max(w.maxX, x)}
		}
	}
	w.meanX, w.meanY = w.meanX/float64(w.count), w.meanY/float64(w.count)
	return w
}

// levelIn is twice the particles' mean height: the level of water that lies flat on the floor.
func levelIn(t testing.TB, s *sim.Simulation, inside func(x, y float64) bool) float64 {
	t.Helper()
	_, height := s.Config().Extent()
	return 2 * (height - particlesIn(t, s, inside).meanY)
}

// meanOver is the mean of a measure over the next seconds.
func meanOver(s *sim.Simulation, seconds float64, measure func() float64) float64 {
	sum, steps := 0.0, math.Ceil(seconds/s.Params().Dt)
	for range int(steps) {
		s.Step(1)
		sum += measure()
	}
	return sum / steps
}

// fastestOver is the greatest speed of any particle over the next seconds.
func fastestOver(s *sim.Simulation, seconds float64) (fastest float64) {
	meanOver(s, seconds, func() float64 {
		fastest = max(fastest, s.Stats().MaxSpeed)
		return 0
	})
	return fastest
}

// centreOfMass is the water's along x.
func centreOfMass(t testing.TB, s *sim.Simulation) float64 {
	t.Helper()
	water, moment, total := simtest.Read(t, s, "water"), 0.0, 0.0
	for k, share := range water.Data {
		moment, total = moment+float64(share)*(float64(k%water.Width)+0.5), total+float64(share)
	}
	return moment / total * s.Config().CellSize
}
