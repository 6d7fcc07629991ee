package pool

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// shareCells gives a cell in which bodies overlap at the surface to the first of them. The same water would otherwise be
// displaced twice, and their virtual heights, which are solved in turn, would chase each other.
func (m *Model) shareCells() {
	crowded := false
	for n, a := range m.bodies {
		a.hull.crowded = false
		for _, b := range m.bodies[:n] {
			if p, q := a.hull.box, b.hull.box; p.Left < q.Right && q.Left < p.Right && p.Top < q.Bottom && q.Top < p.Bottom {
				a.hull.crowded, b.hull.crowded, crowded = true, true, true
			}
		}
	}
	if !crowded {
		return
	}
	level := float32(m.meanHead())
	// Fixed bodies never part, so they share also where a wave could bare or cover them.
	clear(m.spare.Data)
	for _, b := range m.bodies {
		if b.hull.crowded && b.fixed {
			b.hull.takeCover(m.spare, level, float32(m.config.Depth/4))
		}
	}
	clear(m.spare.Data)
	for _, b := range m.bodies {
		if b.hull.crowded {
			b.hull.takeCover(m.spare, level, 0)
			m.measureHull(b, b.hull.volume/8)
		}
	}
}

// piercing returns the cover of the columns that reach through the surface.
func piercing(cover, virtual, full lanes.Vec) lanes.Vec {
	return cover.Masked(virtual.Greater(lanes.Splat(0)).And(virtual.Less(full)))
}

// takeCover thins the hull's columns to the room that others have left within a band about a level, and adds its own
// cover to theirs. The margin leaves a seam of free surface between two hulls.
func (h *hull) takeCover(taken *grid.Field, level, band float32) {
	one, margin, least, surface := lanes.Splat(1), lanes.Splat(1.5), lanes.Splat(1e-10), lanes.Splat(level+band)
	for j := h.box.Top; j < h.box.Bottom; j++ {
		sum, cover, under := h.beneath(taken, j), h.row(h.cover, j), h.row(h.under, j)
		virtual, full := h.row(h.virtual, j), h.row(h.full, j)
		for i, n := 0, h.stride(); i < n; i += lanes.Width {
			wet, most := surface.Sub(under.At(i)).Mul(cover.At(i)), full.At(i).Add(cover.At(i).Mul(lanes.Splat(2*band)))
			own, room := piercing(cover.At(i), wet, most), one.Sub(sum.At(i).Mul(margin))
			share := lanes.Within(room.Div(lanes.AtLeast(own, least)), one).IfElse(own.Greater(least), one)
			sum.Put(i, sum.At(i).Add(own.Mul(share)))
			cover.Put(i, cover.At(i).Mul(share))
			virtual.Put(i, virtual.At(i).Mul(share))
			full.Put(i, full.At(i).Mul(share))
		}
	}
}
