package pool

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// These heights are shares of the depth.
const (
	// breaking is where a wave breaks in a pool with bodies.
	breaking = 0.6
	// deepest is the lowest trough in any pool.
	deepest = 0.95
	// gentle waves are too low to add up to such a trough, so they are not watched.
	gentle = 0.2
)

// breakWaves cuts off the highest crests and troughs in a pool with bodies. A body that is dragged as fast
// as the waves go would otherwise pile them up without end, since they are linear. Without bodies
// it only keeps the troughs off the floor.
func (m *Model) breakWaves() {
	if len(m.bodies) == 0 && !m.rough {
		return
	}
	depth := float32(m.config.Depth)
	low, high := m.Head().Range()
	peak := max(-low, high)
	m.rough = peak > gentle*depth
	if len(m.bodies) > 0 && peak > breaking*depth {
		level := float32(m.level())
		m.relax(level-breaking*depth, level+breaking*depth, 0, 1)
		return
	}
	// The water for a trough comes from the whole basin, that trough included.
	for n := 0; n < 8 && low < -(1+deepest)/2*depth; n++ {
		m.relax(-deepest*depth, high, 0, 1)
		low, _ = m.Head().Range()
	}
}

// dissipate draws the open surface toward the mean level of its basin, and calms it as much.
func (m *Model) dissipate(seconds float64) {
	if loss := m.config.Params.Dissipation; loss > 0 {
		keep := float32(spec.Keep(loss, seconds))
		m.relax(0, 0, keep, keep)
	}
}

// relax scales the part of the open surface that lies outside a range of heights, and scales the rise.
// Each basin gets back, evenly, the water that this took.
func (m *Model) relax(low, high, keep, keepRise float32) {
	head := m.Head()
	for j := range head.H {
		relaxRow(m.height.Row(j), head.Row(j), m.weight.Row(j), m.lid.Row(j), m.water.Row(j), head.W, low, high, keep)
		lanes.Mix(m.rise.Row(j), m.rise.Row(j), m.rise.Row(j), keepRise, 0, head.W)
	}
	m.takeBack(m.height, head, head.Box())
}

// relaxRow leaves its change to the height in head, and the cells that have no lid in weight.
//
//go:noinline
func relaxRow(height, head, weight, lid, water lanes.Row, n int, low, high, keep float32) {
	least, most, change, small, zero := lanes.Splat(low), lanes.Splat(high), lanes.Splat(keep-1), lanes.Splat(tiny), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		open, excess := water.At(i).Masked(lid.At(i).Equal(zero)), head.At(i).Sub(lanes.Clamp(head.At(i), least, most))
		added := excess.Mul(change).Add(small).Sub(small).Mul(open)
		height.Put(i, height.At(i).Add(added))
		head.Put(i, added)
		weight.Put(i, open)
	}
}
