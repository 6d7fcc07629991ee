package terrain

import "eddy/sim/internal/lanes"

// applySources adds the rain to a band, takes away what evaporates, and resets the cells that are off the map:
// to the sea's level if there is a sea, and else to dry.
func (m *Model) applySources(top int) {
	b := m.bandAt(top)
	depth, bed, inside := b.of(m.depth), b.of(m.bed), b.of(m.inside)
	if top == -moveLag {
		m.recordExchange(float64(m.now.rain) * m.insideCells)
	}
	if m.now.rain > 0 || m.now.evaporate > 0 {
		lost := rainAndEvaporate(depth, b.of(m.depthResidual), b.of(m.maxDepth), inside, b.n, m.now.rain, m.now.evaporate)
		m.recordExchange(-lost)
	}
	if m.Outside() == nil {
		return
	}
	if m.config.Sea == nil {
		m.recordExchange(holdOutside(depth, bed, inside, b.n, -wallHeight))
	} else {
		m.recordSeaExchange(holdOutside(depth, bed, inside, b.n, float32(*m.config.Sea)))
	}
}

// rainAndEvaporate sets h' = h·(1 − evaporate) + rain, and returns the depths that evaporated.
// A substep's rain may be less than the last digit of a lake's depth, so what is rounded off is kept for the next.
//
//go:noinline
func rainAndEvaporate(depth, residual, deepest, inside lanes.Row, n int, fallen, share float32) float64 {
	rain, evaporate, lost := lanes.Splat(fallen), lanes.Splat(share), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		old, record := depth.At(i), deepest.At(i)
		loss := old.Mul(evaporate)
		change := residual.At(i).Add(rain.Mul(inside.At(i))).Sub(loss)
		h := lanes.Positive(old.Add(change))
		residual.Put(i, change.Sub(h.Sub(old)))
		depth.Put(i, h)
		deepest.Put(i, lanes.AtLeast(record, h))
		lost = lost.Add(loss)
	}
	return lanes.Sum(lost)
}

// holdOutside brings the surface to a level in the cells that are off the map, and returns the depths that they gained.
//
//go:noinline
func holdOutside(depth, bed, inside lanes.Row, n int, level float32) float64 {
	gained, surface, zero := lanes.Splat(0), lanes.Splat(level), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		old := depth.At(i)
		h := old.IfElse(inside.At(i).Greater(zero), lanes.Positive(surface.Sub(bed.At(i))))
		depth.Put(i, h)
		gained = gained.Add(h.Sub(old))
	}
	return lanes.Sum(gained)
}

// volume returns the water on the map, in m³. A sea that stands in cells off the map is left out.
func (m *Model) volume() float64 {
	if m.config.Sea == nil || m.Outside() == nil {
		return m.depth.Sum() * m.area
	}
	total := 0.0
	for j := range m.H {
		total += lanes.Sum(lanes.Dot(m.depth.Row(j), m.inside.Row(j), m.W))
	}
	return total * m.area
}

// markInside rebuilds inside, and the boundary, from outside.
func (m *Model) markInside() {
	m.inside.Fill(1)
	all := m.rows(0, m.H)
	inside, outside := all.of(m.inside), all.of(m.outside)
	for i, half := 0, lanes.Splat(0.5); i < all.n; i += lanes.Width {
		inside.Put(i, inside.At(i).Masked(outside.At(i).Less(half)))
	}
	m.insideCells, m.erodibilitySeeded = m.inside.Sum(), false
	m.buildBoundary()
}

// fill raises the surface to a level.
//
//go:noinline
func fill(depth, bed, inside lanes.Row, n int, level float32) {
	for i, surface := 0, lanes.Splat(level); i < n; i += lanes.Width {
		depth.Put(i, lanes.AtLeast(depth.At(i), lanes.Positive(surface.Sub(bed.At(i))).Mul(inside.At(i))))
	}
}
