package pool

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/rigid"
)

const (
	// shallowSpread and dispersiveSpread are [Model.hullSpread] for each kind of waves.
	shallowSpread, dispersiveSpread = 1.0025, 1.01
	// minBallRadius is the radius, in cells, over which a smaller ball is spread.
	minBallRadius = 2.5
	// minCover is the share of a cell under which a column is left out.
	minCover = 1e-3
)

// hullSpread is how much wider than a body its hull is. The body's volume is spread over that, which leaves a trace of free
// surface in each cell. That bounds the solver's iterations, and gives the slack that a predicted surface needs.
func (m *Model) hullSpread() float64 {
	if m.dispersive {
		return dispersiveSpread
	}
	return shallowSpread
}

// solid is a body measured in cells, blurred by a cell to each side, and widened if it is too small for that.
type solid struct {
	x, y float64
	// half and slabs are along the body's axes.
	half  [3]float64
	slabs [3]slab
	// solidity is the share of the widened shape that is body.
	solidity float64
	box      grid.Box
}

// slab is the room between two faces of a box. Its normal (x, y, z) never points down. The blur is level, so across a face
// it reaches only as far as the normal is level: fade to each side, and so reach from the centre.
type slab struct{ x, y, z, fade, reach float32 }

func (m *Model) solidOf(b *body, at rigid.Vec, axes *rigid.Mat) solid {
	dx, spread := m.config.CellSize, m.hullSpread()
	s := solid{x: at.X / dx, y: at.Y / dx, solidity: 1}
	reachX, reachY := 0.0, 0.0
	if b.round {
		radius := max(spread*b.half[0]/dx, minBallRadius)
		s.half, reachX, reachY = [3]float64{radius, radius, b.half[0] / dx}, radius+1, radius+1
	}
	for k := 0; k < len(axes) && !b.round; k++ {
		normal := axes[k].Scale(math.Copysign(1, axes[k].Z))
		fade := max(levelLength(normal), 1e-4)
		s.half[k] = max(b.half[k]/dx*(1+(spread-1)*fade*fade), fade)
		reach := s.half[k] + fade
		s.slabs[k] = slab{float32(normal.X), float32(normal.Y), float32(max(normal.Z, 1e-12)), float32(fade), float32(reach)}
		reachX, reachY = reachX+reach*math.Abs(normal.X), reachY+reach*math.Abs(normal.Y)
	}
	for k, half := range s.half {
		s.solidity *= b.half[k] / dx / half
	}
	s.solidity = max(s.solidity, 1e-6)
	cut := func(position float64, n int) int {
		return n/2 + int(math.Floor(lanes.Limit(position+0.5-float64(n/2), float64(n))))
	}
	w, h := m.height.W, m.height.H
	s.box = grid.Box{
		Left: min(max(cut(s.x-reachX, w), 0), w) - 1, Right: min(max(cut(s.x+reachX, w), 0), w) + 1,
		Top: min(max(cut(s.y-reachY, h), 0), h) - 1, Bottom: min(max(cut(s.y+reachY, h), 0), h) + 1,
	}
	return s
}

// ballColumns sets a hull's columns, in cells above the centre. The cover fades over the rim. The length's square is
// the cover summed from outside, so that each slice of the ball has its true area.
//
//go:noinline
func (s *solid) ballColumns(h *hull) {
	armX, armY, cover, under, full := h.all(h.armX), h.all(h.armY), h.all(h.cover), h.all(h.under), h.all(h.full)
	perArea, rim := lanes.Splat(float32(1/(s.half[0]*s.half[0]))), lanes.Splat(float32(4/s.half[0]))
	one, half := lanes.Splat(1), lanes.Splat(0.5)
	radius, solidity := lanes.Splat(float32(s.half[2])), lanes.Splat(float32(s.solidity))
	for i, n := 0, h.cells(); i < n; i += lanes.Width {
		inside := one.Sub(armX.At(i).Mul(armX.At(i)).Add(armY.At(i).Mul(armY.At(i))).Mul(perArea))
		t := lanes.Within(inside.Div(rim).Add(half), one)
		share := lanes.Flush(lanes.Smoothstep(t), lanes.Splat(minCover)).Mul(solidity).Mul(cover.At(i))
		tall := lanes.AtLeast(inside, t.Mul(t).Mul(t).Mul(one.Sub(t.Mul(half))).Mul(rim)).Sqrt().Mul(radius)
		cover.Put(i, share)
		under.Put(i, tall.Neg())
		full.Put(i, share.Mul(tall.Add(tall)))
	}
}

// boxColumns sets the columns of a box at any orientation, in cells above its centre.
//
// The blurred box is the product of three slabs. The volume in a stretch of a column is taken as its length times
// each slab's mean over it, which is exact wherever only one slab fades. Under a sloping side the volume is not linear in the
// head, so the column is its tangent at the present head: as wide as the box is there, and as long as that makes it.
func (s *solid) boxColumns(h *hull, scratch *solver) {
	low, high, level := h.all(scratch.rhs), h.all(scratch.diagonal), h.all(scratch.weight)
	whole, wet, width := h.all(h.full), h.all(h.under), h.all(scratch.residual)
	s.findEnds(h, low, high)
	// The tangent is taken clear of the fade of the top and the bottom.
	flattest := &s.slabs[0]
	for k := range s.slabs {
		if s.slabs[k].z > flattest.z {
			flattest = &s.slabs[k]
		}
	}
	h.startColumns(low, high, level, width, 2*flattest.fade/flattest.z)
	for k := range s.slabs {
		s.slabs[k].multiplyByMean(h, whole, low, high)
		s.slabs[k].multiplyByMean(h, wet, low, level)
		s.slabs[k].multiplyByMean(h, width, level, level)
	}
	h.finishColumns(low, high, level, width, float32(s.solidity))
}

// findEnds sets where each column enters and leaves the blurred box. Both are 0 if it misses.
//
//go:noinline
func (s *solid) findEnds(h *hull, low, high lanes.Row) {
	armX, armY := h.all(h.armX), h.all(h.armY)
	for k, n := 0, h.cells(); k < len(s.slabs); k++ {
		p := &s.slabs[k]
		x, y, reach, perRise := lanes.Splat(p.x), lanes.Splat(p.y), lanes.Splat(p.reach), lanes.Splat(1/p.z)
		for i := 0; i < n; i += lanes.Width {
			along := armX.At(i).Mul(x).Add(armY.At(i).Mul(y))
			from, to := reach.Add(along).Mul(perRise).Neg(), reach.Sub(along).Mul(perRise)
			if k > 0 {
				from, to = lanes.Max(from, low.At(i)), lanes.Min(to, high.At(i))
			}
			low.Put(i, from)
			high.Put(i, to)
		}
	}
}

// startColumns keeps the head within each column and clear of its ends, as level. It starts the three means at 1 in water.
//
//go:noinline
func (h *hull) startColumns(low, high, level, width lanes.Row, clearance float32) {
	water, head, whole, wet, armZ := h.all(h.cover), h.all(h.virtual), h.all(h.full), h.all(h.under), h.all(h.armZ)
	gap, half := lanes.Splat(clearance), lanes.Splat(0.5)
	for i, n := 0, h.cells(); i < n; i += lanes.Width {
		hit := low.At(i).Less(high.At(i))
		from, to, start := low.At(i).Masked(hit), high.At(i).Masked(hit), water.At(i).Masked(hit)
		inset := lanes.AtMost(to.Sub(from).Mul(half), gap)
		at := lanes.Clamp(head.At(i), from.Add(inset), to.Sub(inset))
		low.Put(i, from)
		high.Put(i, to)
		level.Put(i, at)
		armZ.Put(i, from.Add(at).Mul(half))
		whole.Put(i, start)
		wet.Put(i, start)
		width.Put(i, start)
	}
}

// multiplyByMean multiplies out by the slab's mean between two heights of each column.
//
//go:noinline
func (p *slab) multiplyByMean(h *hull, out, from, to lanes.Row) {
	// In these units a face fades over 1. The shortest stretch is long enough to divide by.
	const shortest = 0.02
	per := 1 / (2 * p.fade)
	armX, armY, x, y, z := h.all(h.armX), h.all(h.armY), lanes.Splat(p.x*per), lanes.Splat(p.y*per), lanes.Splat(p.z*per/2)
	core, one := lanes.Splat(p.reach*per-1), lanes.Splat(1)
	for i, n := 0, h.cells(); i < n; i += lanes.Width {
		middle := armX.At(i).Mul(x).Add(armY.At(i).Mul(y)).Add(from.At(i).Add(to.At(i)).Mul(z)).Abs()
		half := lanes.AtLeast(to.At(i).Sub(from.At(i)).Mul(z), lanes.Splat(shortest))
		beyond := middle.Sub(core)
		missing := outside(beyond.Add(half)).Sub(outside(beyond.Sub(half))).Add(outside(half.Sub(middle).Sub(core)))
		out.Put(i, out.At(i).Mul(lanes.Positive(one.Sub(missing.Div(half.Add(half))))))
	}
}

// outside is the integral of smoothstep: how much of the way up to t, from the start of a face's fade, is not body.
func outside(t lanes.Vec) lanes.Vec {
	e := lanes.Within(t, lanes.Splat(1))
	return e.Mul(e).Mul(e).Mul(lanes.Splat(1).Sub(e.Mul(lanes.Splat(0.5)))).Add(lanes.Positive(t).Sub(e))
}

// finishColumns turns the means, which stand in full, under and width, into columns.
//
//go:noinline
func (h *hull) finishColumns(low, high, level, width lanes.Row, solidity float32) {
	cover, under, full, solid := h.all(h.cover), h.all(h.under), h.all(h.full), lanes.Splat(solidity)
	for i, n := 0, h.cells(); i < n; i += lanes.Width {
		mean, at := lanes.Flush(full.At(i), lanes.Splat(minCover)), level.At(i)
		share := lanes.AtLeast(width.At(i), lanes.Splat(minCover))
		under.Put(i, at.Sub(under.At(i).Mul(at.Sub(low.At(i))).Div(share)))
		cover.Put(i, share.Mul(solid).Masked(mean.Greater(lanes.Splat(0))))
		full.Put(i, mean.Mul(high.At(i).Sub(low.At(i))).Mul(solid))
	}
}
