package pool

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/rigid"
)

const (
	// settling is how many substeps a body must have been still for before it seals its cells.
	settling = 64
	// maxGap is the share of the depth that may be left under a body that seals its cells.
	maxGap = 0.25
)

// restingState is how a body stands. While it rests on the floor and reaches through the surface, the cells in its
// outline are sealed: they are walls to the waves, and [Model.sealed] holds the little water that was in them.
type restingState struct {
	// position and orientation are how it came to rest, and wait counts down the substeps until it seals. 0 means done.
	position    rigid.Vec
	orientation rigid.Quat
	wait        int
	// volume and lift are the hull's volume, and the part of it under the level, in the cells that it has sealed.
	volume, lift float64
}

// checkResting opens the sealed cells if a body has left its place.
func (m *Model) checkResting(b *body) {
	r, slack := &b.resting, min(m.config.CellSize/10, m.config.Depth/50)
	back := rigid.Quat{W: r.orientation.W, V: r.orientation.V.Scale(-1)}
	turned := 2 * b.Orientation.Mul(back).V.Length()
	if b.Position.Sub(r.position).Length() <= slack && turned*b.radius() <= slack {
		return
	}
	if r.volume > 0 {
		m.unseal()
	}
	r.position, r.orientation, r.wait = b.Position, b.Orientation, settling
}

// settle seals the cells of a body that has just come to rest, unless the water bears it.
func (m *Model) settle(b *body) {
	r, h, depth := &b.resting, &b.hull, float32(m.config.Depth)
	if r.wait == 0 {
		return
	}
	r.wait--
	if r.wait > 0 || b.InverseMass.Z > 0 && b.density*h.volume < 1.02*b.lift() {
		return
	}
	level, before := float32(m.meanHead()), r.volume
	for j := h.box.Top; j < h.box.Bottom; j++ {
		for i, at := h.box.Left, h.margin+(j-h.box.Top)*h.stride(); i < h.box.Right; i, at = i+1, at+1 {
			k := m.sealed.Index(i, j)
			stands := h.cover[at] > 0.5 && h.under[at] < (maxGap-1)*depth*m.column.Data[k] && h.virtual[at] < h.full[at]
			if !stands || m.sealed.Data[k] != 0 {
				continue
			}
			m.sealed.Data[k] = m.height.Data[k] + depth + tiny
			m.sealedWater += float64(m.height.Data[k] + depth*m.column.Data[k])
			r.volume, r.lift = r.volume+float64(h.full[at]), r.lift+float64(h.cover[at]*(level-h.under[at]))
		}
	}
	if r.volume > before {
		r.position, r.orientation = b.Position, b.Orientation
		m.closeOff(h.box)
	}
}

// unseal gives all sealed cells back their water, under the pool's mean head. Bodies that still stand seal theirs again.
func (m *Model) unseal() {
	sealed := false
	for _, b := range m.bodies {
		r := &b.resting
		sealed = sealed || r.volume > 0
		r.wait, r.volume, r.lift = max(r.wait, 1), 0, 0
	}
	if !sealed {
		return
	}
	m.sealed, m.weight, m.sealedWater = m.weight, m.sealed, 0
	clear(m.sealed.Data)
	m.rebuild(m.sealed.Box())
	for k, surface := range m.weight.Data {
		if surface != 0 {
			height := surface - float32(m.config.Depth)
			virtual := m.height.Data[k] - height
			m.height.Data[k], m.virtual.Data[k], m.lid.Data[k] = height, virtual, virtual
		}
	}
}

// facing returns 1 where the cell after is sealed, and −1 where the cell before is.
func facing(sealed lanes.Row, i, step int) lanes.Vec {
	one, zero := lanes.Splat(1), lanes.Splat(0)
	return one.Masked(sealed.At(i + step).NotEqual(zero)).Sub(one.Masked(sealed.At(i - step).NotEqual(zero)))
}
