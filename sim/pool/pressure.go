package pool

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// pressBodies finds the virtual height under each body, and applies it to the water and the body.
// All guesses act first, so that each body's solve allows for its neighbours.
func (m *Model) pressBodies() {
	for _, b := range m.bodies {
		m.press(&b.hull, b.hull.virtual)
	}
	for _, b := range m.bodies {
		m.press(&b.hull, m.solve(b))
		m.addLid(&b.hull)
	}
	for _, b := range m.bodies {
		load := m.loadOn(b)
		m.bear(b, &load)
	}
	for _, b := range m.bodies {
		m.settle(b)
	}
}

// press adds a virtual height to the push, and moves the water as it would have over the substep.
func (m *Model) press(h *hull, virtual patch) {
	gain := float32(m.timeStep.rate * m.timeStep.keep)
	for j := h.box.Top; j < h.box.Bottom; j++ {
		pressRow(h.beneath(m.height, j), h.beneath(m.rise, j), h.beneath(m.degree, j), h.row(virtual, j), h.stride(), gain)
	}
	m.addVirtualHeight(h, virtual)
}

// pressRow adds gain · L(virtual) to both the height and the rise.
//
//go:noinline
func pressRow(height, rise, degree, virtual lanes.Row, n int, gain float32) {
	gained, zero := lanes.Splat(gain), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		neighbours := degree.At(i)
		change := neighbourSum(virtual, i, n).Sub(neighbours.Mul(virtual.At(i))).Mul(gained).Masked(neighbours.Greater(zero))
		height.Put(i, height.At(i).Add(change))
		rise.Put(i, rise.At(i).Add(change))
	}
}

func (m *Model) addVirtualHeight(h *hull, virtual patch) {
	for j := h.box.Top; j < h.box.Bottom; j++ {
		push, water, values := h.beneath(m.virtual, j), h.beneath(m.water, j), h.row(virtual, j)
		for i, n := 0, h.stride(); i < n; i += lanes.Width {
			push.Put(i, push.At(i).Add(values.At(i).Mul(water.At(i))))
		}
	}
}

// addLid adds the columns that the water does not close over.
func (m *Model) addLid(h *hull) {
	for j := h.box.Top; j < h.box.Bottom; j++ {
		lid, water, virtual, full := h.beneath(m.lid, j), h.beneath(m.water, j), h.row(h.virtual, j), h.row(h.full, j)
		for i, n := 0, h.stride(); i < n; i += lanes.Width {
			lid.Put(i, lid.At(i).Add(virtual.At(i).Mul(water.At(i)).Masked(virtual.At(i).Less(full.At(i)))))
		}
	}
}

func (m *Model) clearBox(box grid.Box) {
	for j := box.Top; j < box.Bottom; j++ {
		from, to := m.virtual.Index(box.Left, j), m.virtual.Index(box.Right, j)
		clear(m.virtual.Data[from:to])
		clear(m.lid.Data[from:to])
	}
}

// loadOn sums the pressure on a body. As for Archimedes, each part that it displaces is borne up,
// and pushed down the slope of the head. That is the head that drove the water, from before it rose:
// with the later one, a deep body and its own waves would feed each other.
func (m *Model) loadOn(b *body) motion {
	h, stride := &b.hull, m.height.Stride
	for j := h.box.Top; j < h.box.Bottom; j++ {
		head, height, rise, push := h.beneath(m.spare, j), h.beneath(m.height, j), h.beneath(m.rise, j), h.beneath(m.virtual, j)
		for i, n := 0, h.stride(); i < n; i += lanes.Width {
			head.Put(i, height.At(i).Sub(rise.At(i)).Add(push.At(i)))
		}
	}
	cos, sin := lanes.Splat(float32(b.cos)), lanes.Splat(float32(b.sin))
	var sumX, sumY, torque lanes.Vec
	for j := h.box.Top + 1; j < h.box.Bottom-1; j++ {
		head, water := h.beneath(m.spare, j), h.beneath(m.water, j)
		virtual, armX, armY := h.row(h.virtual, j), h.row(h.armX, j), h.row(h.armY, j)
		for i, n := 0, h.stride(); i < n; i += lanes.Width {
			x, y := fall(head, water, i, 1).Mul(virtual.At(i)), fall(head, water, i, stride).Mul(virtual.At(i))
			if b.resting.volume > 0 {
				// The head beside its sealed cells presses on the whole depth.
				kept, thrust := h.beneath(m.sealed, j), head.At(i).Mul(lanes.Splat(float32(2*m.config.Depth)))
				x, y = x.Add(facing(kept, i, 1).Mul(thrust)), y.Add(facing(kept, i, stride).Mul(thrust))
			}
			sumX, sumY = sumX.Add(x), sumY.Add(y)
			torque = torque.Add(armX.At(i).Mul(y.Mul(cos).Sub(x.Mul(sin))).Sub(armY.At(i).Mul(x.Mul(cos).Add(y.Mul(sin)))))
		}
	}
	up, dx := h.moments(h.virtual), m.config.CellSize
	up[0] += b.resting.lift
	// Past a slope of 1, shallow water says nothing of the force.
	sideways := func(sum lanes.Vec, arm float64) float64 { return limit(lanes.Sum(sum)/(2*dx), up[0]*arm) }
	return motion{sideways(sumX, 1), sideways(sumY, 1), up[0], sideways(torque, (b.half[0]+b.half[1])/dx) * dx, up[1] * dx, up[2] * dx}
}

// fall returns how much the head drops from the cell before to the cell after. A wall mirrors it.
func fall(head, water lanes.Row, i, step int) lanes.Vec {
	return head.At(i - step).Sub(head.At(i + step)).Add(water.At(i + step).Sub(water.At(i - step)).Mul(head.At(i)))
}
