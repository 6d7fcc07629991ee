package pool

import "eddy/sim/internal/lanes"

// launch puts a new body in the water with its centre at z or, if that is nil, afloat or aground.
// The water makes room at once, so a body that is in balance starts no waves.
func (m *Model) launch(b *body, z *float64) {
	const refinements = 8
	h, dx := &b.hull, m.config.CellSize
	wet, half := min(b.density, 0.98), b.support(up)
	b.Position.Z = m.config.Depth
	m.findRoom(b)
	x, y := float32(b.Position.X/dx), float32(b.Position.Y/dx)
	centre := m.config.Depth + float64(m.height.Nearest(x, y)+m.virtual.Nearest(x, y)) + half*(1-2*wet)
	if z != nil {
		centre = *z
	}
	// A fixed body may be set into the floor.
	ground := m.liftOffFloor
	if b.fixed && z != nil {
		ground = m.keepInside
	}
	// Newton's method finds the draft, and with it how far the level will rise.
	raised, area := 0.0, m.markRising(b)
	for range refinements {
		b.Position.Z = centre - m.contacts.Slop
		ground(b)
		aground := b.Position.Z > centre-m.contacts.Slop
		centre = max(centre, b.Position.Z)
		b.Position.Z = centre - raised
		m.layHull(b, 0)
		displaced, waterline := h.moments(h.virtual)[0], h.waterline()
		lifted := (displaced - raised*area) / max(area-waterline, area/10)
		if z == nil && !(aground && displaced < wet*h.volume) {
			lifted = wet*h.volume/area - raised
			centre += lifted + lanes.Limit((displaced-wet*h.volume)/(waterline+1e-300), half/2)
		}
		raised += lifted
	}
	raised = m.displace(b) / area
	for _, other := range m.bodies {
		if other == b || other.afloat() {
			other.Position.Z += raised
		}
	}
	if z != nil {
		b.Position.Z = *z
	}
	ground(b)
}

func (b *body) afloat() bool {
	return !b.fixed && !b.lifted && b.density < 1 && b.lift() > 0.9*b.density*b.hull.volume
}

// markRising sets m.weight to the share of each cell in which the level can rise, and returns their sum.
// It cannot under a body that reaches through the surface and would not rise with it.
func (m *Model) markRising(launched *body) float64 {
	copy(m.weight.Data, m.water.Data)
	for _, b := range m.bodies {
		h := &b.hull
		for j := h.box.Top; j < h.box.Bottom && b != launched && !b.afloat(); j++ {
			weight, cover, virtual, full := h.beneath(m.weight, j), h.row(h.cover, j), h.row(h.virtual, j), h.row(h.full, j)
			for i := 0; i < h.stride(); i += lanes.Width {
				weight.Put(i, lanes.Positive(weight.At(i).Sub(piercing(cover.At(i), virtual.At(i), full.At(i)))))
			}
		}
	}
	return max(m.weight.Sum(), 1)
}

// displace moves the water out of a hull and spreads it over the basin by m.weight. It returns how much that was.
func (m *Model) displace(b *body) float64 {
	h, dx := &b.hull, m.config.CellSize
	clear(m.spare.Data)
	for j := h.box.Top; j < h.box.Bottom; j++ {
		taken, height := h.beneath(m.spare, j), h.beneath(m.height, j)
		lanes.Mix(taken, taken, h.row(h.virtual, j), 1, -1, h.stride())
		lanes.Mix(height, height, taken, 1, 1, h.stride())
	}
	m.takeBack(m.height, m.spare, m.height.Box())
	m.addVirtualHeight(h, h.virtual)
	m.addLid(h)
	b.load = h.liftLoad(dx)
	return b.lift()
}

// waterline returns the area, in cells, over which the hull pierces the surface.
func (h *hull) waterline() float64 {
	virtual, full := h.all(h.virtual), h.all(h.full)
	var sum lanes.Vec
	for i := 0; i < h.cells(); i += lanes.Width {
		sum = sum.Add(piercing(h.all(h.cover).At(i), virtual.At(i), full.At(i)))
	}
	return lanes.Sum(sum)
}
