package pool

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// These heights are shares of the depth at each place.
const (
	// breaking is where a wave breaks in a pool with bodies or a shaped floor.
	breaking = 0.6
	// deepest is the lowest trough in any pool.
	deepest = 0.95
	// gentle waves are too low to add up to such a trough, so they are not watched.
	gentle = 0.2
)

// breakWaves cuts off the highest crests and troughs. Linear waves would otherwise pile up without end ahead of a body
// that is dragged as fast as they go, and outgrow the water over a shoal. With neither, it only keeps troughs off the floor.
func (m *Model) breakWaves() {
	breaks := len(m.bodies) > 0 || m.shaped
	if !breaks && !m.rough {
		return
	}
	depth := float32(m.config.Depth)
	if breaks {
		level := float32(m.meanHead())
		if m.highestWave(level, breaking*depth) > 0 {
			m.relax(level, -breaking*depth, breaking*depth, 0, 1)
			// Cutting a checkerboard's height and not its motion adds to the leapfrog's energy, and could do so without end.
			if peak := m.rise.Peak(); peak > 2*breaking*depth {
				m.calm(1, 2*breaking*depth/peak)
			}
		}
	}
	low, high := m.Head().Range()
	m.rough = max(-low, high) > gentle*depth
	// The water for a trough comes from the whole basin, that trough included.
	for n := 0; n < 8 && low < -(1+deepest)/2*depth; n++ {
		m.relax(0, -deepest*depth, high/minColumn, 0, 1)
		low, _ = m.Head().Range()
	}
}

// highestWave returns the most by which the head strays further from a level than limit · column, or 0.
//
//go:noinline
func (m *Model) highestWave(level, limit float32) float32 {
	height, virtual, water, column := whole(m.height), whole(m.virtual), whole(m.water), whole(m.column)
	mean, most, excess := lanes.Splat(level), lanes.Splat(limit), lanes.Splat(0)
	for i, n := 0, len(m.height.Data); i < n; i += lanes.Width {
		wave := height.At(i).Add(virtual.At(i)).Sub(mean).Abs().Mul(water.At(i))
		excess = lanes.AtLeast(wave.Sub(most.Mul(column.At(i))), excess)
	}
	return lanes.Largest(excess)
}

// dissipate draws the open surface toward the mean level of its basin, and calms it as much.
func (m *Model) dissipate(seconds float64) {
	if loss := m.config.Params.Dissipation; loss > 0 {
		keep := float32(spec.Keep(loss, seconds))
		m.calm(keep, keep)
	}
}

// calm keeps a share of the waves' height, and a share of their motion.
func (m *Model) calm(keepHeight, keep float32) {
	m.relax(0, 0, 0, keepHeight, keep)
	m.edges.scaleFlux(keep)
	if m.dispersive {
		rise := m.dispersion.sea.rise
		lanes.Mix(whole(rise), whole(rise), whole(rise), keep, 0, len(rise.Data))
	}
}

// relax scales the part of the open surface that lies outside a range about a level, and scales the rise.
// The range narrows with the column. Each basin gets back, evenly, the water that this took.
func (m *Model) relax(level, low, high, keep, keepRise float32) {
	head := m.Head()
	for j := range head.H {
		m.relaxRow(j, level, low, high, keep)
		lanes.Mix(m.rise.Row(j), m.rise.Row(j), m.rise.Row(j), keepRise, 0, head.W)
	}
	m.takeBack(m.height, head, head.Box())
}

// relaxRow takes the head from m.spare and leaves its change to the height there, and the cells with no lid in m.weight.
//
//go:noinline
func (m *Model) relaxRow(j int, level, low, high, keep float32) {
	height, head, weight, lid := m.height.Row(j), m.spare.Row(j), m.weight.Row(j), m.lid.Row(j)
	water, column := m.water.Row(j), m.column.Row(j)
	mean, least, most := lanes.Splat(level), lanes.Splat(low), lanes.Splat(high)
	change, small, zero := lanes.Splat(keep-1), lanes.Splat(tiny), lanes.Splat(0)
	for i, n := 0, m.height.W; i < n; i += lanes.Width {
		open, wave := water.At(i).Masked(lid.At(i).Equal(zero)), head.At(i).Sub(mean)
		excess := wave.Sub(lanes.Clamp(wave, least.Mul(column.At(i)), most.Mul(column.At(i))))
		added := excess.Mul(change).Add(small).Sub(small).Mul(open)
		height.Put(i, height.At(i).Add(added))
		head.Put(i, added)
		weight.Put(i, open)
	}
}
