package pool

import "eddy/sim/internal/lanes"

// launch puts a new body in the water with its centre at z or, if that is nil, afloat or aground.
// The water makes room at once, so a body that is in balance starts no waves.
func (m *Model) launch(b *body, z *float64) {
	const refinements = 8
	h, dx := &b.hull, m.config.CellSize
	wet := min(b.density, 0.98)
	m.findRoom(b)
	x, y := float32(b.place[atX]/dx), float32(b.place[atY]/dx)
	centre := m.config.Depth + float64(m.height.Nearest(x, y)+m.virtual.Nearest(x, y)) + b.half[2]*(1-2*wet)
	if z != nil {
		centre = *z
	}
	// Newton's method finds the draft, and with it how far the level will rise.
	raised, area := 0.0, m.markRising(b)
	for range refinements {
		b.place[atZ] = centre
		m.keepInside(b)
		aground := b.place[atZ] > centre || centre <= b.half[2]
		centre = b.place[atZ]
		b.place[atZ] -= raised
		m.layHull(b)
		displaced, waterline := h.moments(h.virtual)[0], h.waterline()
		lifted := (displaced - raised*area) / max(area-waterline, area/10)
		if z == nil && !(aground && displaced < wet*h.volume) {
			lifted = wet*h.volume/area - raised
			centre += lifted + limit((displaced-wet*h.volume)/(waterline+1e-300), b.half[2]/2)
		}
		raised += lifted
	}
	raised = m.displace(b) / area
	for _, other := range m.bodies {
		if other == b || other.afloat() {
			other.place[atZ] += raised
		}
	}
	if z != nil {
		b.place[atZ] = *z
	}
	m.keepInside(b)
}

func (b *body) afloat() bool {
	return !b.fixed && !b.lifted && b.density < 1 && b.load[atZ] > 0.9*b.density*b.hull.volume
}

// markRising sets m.weight to the share of each cell in which the level can rise, and returns their sum.
// It cannot under a body that reaches through the surface and would not rise with it.
func (m *Model) markRising(launched *body) float64 {
	copy(m.weight.Data, m.water.Data)
	for _, b := range m.bodies {
		h := &b.hull
		for j := h.box.Top; j < h.box.Bottom && b != launched && !b.afloat(); j++ {
			weight, virtual, zero := h.beneath(m.weight, j), h.row(h.virtual, j), lanes.Splat(0)
			for i := 0; i < h.stride(); i += lanes.Width {
				pierces := virtual.At(i).Greater(zero).And(virtual.At(i).Less(h.row(h.full, j).At(i)))
				weight.Put(i, lanes.Positive(weight.At(i).Sub(h.row(h.cover, j).At(i).Masked(pierces))))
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
	up := h.moments(h.virtual)
	b.load = motion{atZ: up[0], leanX: up[1] * dx, leanY: up[2] * dx}
	return up[0]
}

// waterline returns the area, in cells, over which the hull pierces the surface.
func (h *hull) waterline() float64 {
	virtual, full := h.all(h.virtual), h.all(h.full)
	var sum, zero lanes.Vec
	for i := 0; i < h.cells(); i += lanes.Width {
		sum = sum.Add(h.all(h.cover).At(i).Masked(virtual.At(i).Greater(zero).And(virtual.At(i).Less(full.At(i)))))
	}
	return lanes.Sum(sum)
}
