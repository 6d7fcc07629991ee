package pool

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/rigid"
)

// findVirtualHeight predicts the bodies, and solves for the virtual height under each.
// All guesses act first, so that each body's solve allows for its neighbours. Those that have neighbours are solved twice.
func (m *Model) findVirtualHeight() {
	if len(m.bodies) == 0 {
		return
	}
	m.predictBodies()
	m.layHulls(m.lag())
	m.clock.Mark("hulls")
	for _, b := range m.bodies {
		m.press(&b.hull, b.hull.virtual)
	}
	for _, b := range m.bodies {
		if b.hull.crowded {
			m.press(&b.hull, m.solve(b))
		}
	}
	for _, b := range m.bodies {
		m.press(&b.hull, m.solve(b))
		m.addLid(&b.hull)
	}
}

// lag is how many substeps the surface is ahead of the virtual height. Shallow waves have already moved, and
// take the virtual height at once. A dispersive pool feels a push everywhere, so it takes that with its next step.
func (m *Model) lag() float32 {
	if m.dispersive {
		return 0
	}
	return 1
}

// loadBodies gives each body the load of the head that drives the water.
func (m *Model) loadBodies() {
	for _, b := range m.bodies {
		next := m.loadOn(b)
		m.applyLoad(b, &next)
	}
	for _, b := range m.bodies {
		m.settle(b)
	}
}

// press adds a virtual height to the pool's, and moves shallow water as that would have over the substep.
func (m *Model) press(h *hull, virtual patch) {
	gain := float32(m.timeStep.rate * m.timeStep.keep)
	for j := h.box.Top; j < h.box.Bottom && !m.dispersive; j++ {
		faceX, faceY := h.beneath(m.faceX, j), h.beneath(m.faceY, j)
		pressRow(h.beneath(m.height, j), h.beneath(m.rise, j), faceX, faceY, h.row(virtual, j), m.faceY.Stride, h.stride(), gain)
	}
	m.addVirtualHeight(h, virtual)
}

// pressRow adds gain · L(virtual) to both the height and the rise.
//
//go:noinline
func pressRow(height, rise, faceX, faceY, virtual lanes.Row, stride, n int, gain float32) {
	gained := lanes.Splat(gain)
	for i := 0; i < n; i += lanes.Width {
		here := virtual.At(i)
		across := inflow(here, virtual.At(i-1), virtual.At(i+1), faceX.At(i), faceX.At(i+1))
		change := across.Add(inflow(here, virtual.At(i-n), virtual.At(i+n), faceY.At(i), faceY.At(i+stride))).Mul(gained)
		height.Put(i, height.At(i).Add(change))
		rise.Put(i, rise.At(i).Add(change))
	}
}

func (m *Model) addVirtualHeight(h *hull, virtual patch) {
	for j := h.box.Top; j < h.box.Bottom; j++ {
		sum, water, values := h.beneath(m.virtual, j), h.beneath(m.water, j), h.row(virtual, j)
		for i, n := 0, h.stride(); i < n; i += lanes.Width {
			sum.Put(i, sum.At(i).Add(values.At(i).Mul(water.At(i))))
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
// and pushed down the slope of the head. That is the head that drives the water, from before it rose:
// with the later one, a deep body and its own waves would feed each other.
func (m *Model) loadOn(b *body) load {
	h, stride, dx, lag := &b.hull, m.height.Stride, m.config.CellSize, lanes.Splat(m.lag())
	for j := h.box.Top; j < h.box.Bottom; j++ {
		head, height, rise, virtual := h.beneath(m.spare, j), h.beneath(m.height, j), h.beneath(m.rise, j), h.beneath(m.virtual, j)
		for i, n := 0, h.stride(); i < n; i += lanes.Width {
			head.Put(i, height.At(i).Sub(rise.At(i).Mul(lag)).Add(virtual.At(i)))
		}
	}
	var sumX, sumY, roll, pitch, yaw lanes.Vec
	for j := h.box.Top + 1; j < h.box.Bottom-1; j++ {
		head, water := h.beneath(m.spare, j), h.beneath(m.water, j)
		virtual, armX, armY, armZ := h.row(h.virtual, j), h.row(h.armX, j), h.row(h.armY, j), h.row(h.armZ, j)
		for i, n := 0, h.stride(); i < n; i += lanes.Width {
			x, y := fall(head, water, i, 1).Mul(virtual.At(i)), fall(head, water, i, stride).Mul(virtual.At(i))
			if b.resting.volume > 0 {
				// The head beside its sealed cells presses on the whole depth.
				sealed := h.beneath(m.sealed, j)
				thrust := head.At(i).Mul(h.beneath(m.column, j).At(i)).Mul(lanes.Splat(float32(2 * m.config.Depth)))
				x, y = x.Add(facing(sealed, i, 1).Mul(thrust)), y.Add(facing(sealed, i, stride).Mul(thrust))
			}
			sumX, sumY = sumX.Add(x), sumY.Add(y)
			roll, pitch = roll.Sub(armZ.At(i).Mul(y)), pitch.Add(armZ.At(i).Mul(x))
			yaw = yaw.Add(armX.At(i).Mul(y).Sub(armY.At(i).Mul(x)))
		}
	}
	next := h.liftLoad(dx)
	next.force.Z += b.resting.lift
	// Past a slope of 1, low waves say nothing of the force.
	drift := rigid.Vec{X: lanes.Sum(sumX), Y: lanes.Sum(sumY)}.Scale(1 / (2 * dx)).Limit(next.force.Z)
	next.force = next.force.Add(drift)
	torque := rigid.Vec{X: lanes.Sum(roll), Y: lanes.Sum(pitch), Z: lanes.Sum(yaw)}.Scale(0.5)
	next.driftTorque = torque.Limit(next.force.Z * b.radius())
	return next
}

// liftLoad returns the upward part of the load.
func (h *hull) liftLoad(cellSize float64) load {
	sums := h.moments(h.virtual)
	return load{force: up.Scale(sums[0]), liftTorque: rigid.Vec{X: sums[2], Y: -sums[1]}.Scale(cellSize)}
}

// fall returns how much the head drops from the cell before to the cell after. A wall mirrors it.
func fall(head, water lanes.Row, i, step int) lanes.Vec {
	return head.At(i - step).Sub(head.At(i + step)).Add(water.At(i + step).Sub(water.At(i - step)).Mul(head.At(i)))
}
