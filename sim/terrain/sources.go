package terrain

import "eddy/sim/internal/lanes"

// applySources adds the rain to a band, and takes away what evaporates or has run off the map.
func (m *Model) applySources(top int) {
	b := m.bandAt(top)
	if m.now.rain > 0 || m.now.evaporate > 0 {
		m.recordExchange(-m.rainAndEvaporate(b))
	}
	if m.insideCells < float64(m.W*m.H) {
		m.recordExchange(-keepInside(b.of(m.depth), b.of(m.inside), b.n))
	}
}

// rainAndEvaporate sets h' = h·(1 − evaporate) + rain, and returns the depths that evaporated.
// A substep's rain may be less than the last digit of a lake's depth, so what is rounded off is kept for the next.
//
//go:noinline
func (m *Model) rainAndEvaporate(b band) float64 {
	depth, rest, deepest, inside := b.of(m.depth), b.of(m.depthResidual), b.of(m.maxDepth), b.of(m.inside)
	rain, evaporate, lost := lanes.Splat(m.now.rain), lanes.Splat(m.now.evaporate), lanes.Splat(0)
	for i, n := 0, b.n; i < n; i += lanes.Width {
		old := depth.At(i)
		loss := old.Mul(evaporate)
		change := rest.At(i).Add(rain.Mul(inside.At(i))).Sub(loss)
		h := lanes.Positive(old.Add(change))
		rest.Put(i, change.Sub(h.Sub(old)))
		depth.Put(i, h)
		deepest.Put(i, lanes.AtLeast(deepest.At(i), h))
		lost = lost.Add(loss)
	}
	return lanes.Sum(lost)
}

// keepInside empties the cells that are off the map, and returns what they held.
//
//go:noinline
func keepInside(amount, inside lanes.Row, n int) float64 {
	lost := lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		old := amount.At(i)
		kept := old.Mul(inside.At(i))
		amount.Put(i, kept)
		lost = lost.Add(old.Sub(kept))
	}
	return lanes.Sum(lost)
}

// markInside rebuilds inside from outside.
func (m *Model) markInside() {
	m.inside.Fill(1)
	all := m.rows(0, m.H)
	inside, outside := all.of(m.inside), all.of(m.outside)
	for i, half := 0, lanes.Splat(0.5); i < all.n; i += lanes.Width {
		inside.Put(i, inside.At(i).Masked(outside.At(i).Less(half)))
	}
	m.insideCells, m.erodibilitySeeded = m.inside.Sum(), false
}

// fill sets the depths that bring the surface to a level.
//
//go:noinline
func fill(depth, bed, inside lanes.Row, n int, level float32) {
	for i, surface := 0, lanes.Splat(level); i < n; i += lanes.Width {
		depth.Put(i, lanes.Positive(surface.Sub(bed.At(i))).Mul(inside.At(i)))
	}
}
