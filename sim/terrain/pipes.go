package terrain

import (
	"math"

	"eddy/sim/internal/lanes"
)

// acceleratePipes sets the flows of the virtual pipes: each gathers speed down the slope of the surface.
//
//	q' = q·keep + gain·drop
//
// The drop is the bed's fall plus the depth's, which keeps its digits at any altitude. No flow leaves an empty cell.
func (m *Model) acceleratePipes(b band) {
	bed, depth, s := b.of(m.bed), b.of(m.depth), &m.now
	x, y := &m.axes[0], &m.axes[1]
	acceleratePipePair(b.of(x.flow), b.of(y.flow), bed, depth, b.n, y.behind(b), s.keep, s.gain, m.dry)
	if m.hex {
		z := &m.axes[2]
		acceleratePipe(b.of(z.flow), bed, depth, b.n, z.behind(b), s.keep, s.gain, m.dry)
	}
}

// limitNegated takes a value with its sign turned, and returns the value within [−least, most].
// One that is under the last digit of fine becomes 0, before it can fade into denormals.
func limitNegated(negated, least, most, fine lanes.Vec) lanes.Vec {
	return lanes.AtMost(fine.Sub(lanes.AtMost(negated, least).Add(fine)), most)
}

// acceleratePipePair drives the pipes of the first two axes, which share their loads.
//
//go:noinline
func acceleratePipePair(flowX, flowY, bed, depth lanes.Row, n, above int, keep, gain, dry float32) {
	keeps, gains, vast, fine := lanes.Splat(-keep), lanes.Splat(-gain), lanes.Splat(1/tiny), lanes.Splat(dry)
	for i := 0; i < n; i += lanes.Width {
		z, h, left, up := bed.At(i), depth.At(i), depth.At(i-1), depth.At(i-above)
		dropX, dropY := bed.At(i-1).Sub(z).Add(left.Sub(h)), bed.At(i-above).Sub(z).Add(up.Sub(h))
		x, y := flowX.At(i).Mul(keeps).Add(dropX.Mul(gains)), flowY.At(i).Mul(keeps).Add(dropY.Mul(gains))
		flowX.Put(i, limitNegated(x, h.Mul(vast), left.Mul(vast), fine))
		flowY.Put(i, limitNegated(y, h.Mul(vast), up.Mul(vast), fine))
	}
}

//go:noinline
func acceleratePipe(flow, bed, depth lanes.Row, n, behind int, keep, gain, dry float32) {
	keeps, gains, vast, fine := lanes.Splat(-keep), lanes.Splat(-gain), lanes.Splat(1/tiny), lanes.Splat(dry)
	for i := 0; i < n; i += lanes.Width {
		here, there := depth.At(i), depth.At(i-behind)
		drop := bed.At(i - behind).Sub(bed.At(i)).Add(there.Sub(here))
		flow.Put(i, limitNegated(flow.At(i).Mul(keeps).Add(drop.Mul(gains)), here.Mul(vast), there.Mul(vast), fine))
	}
}

// limitToWeirFlow lets no more water climb through a face than critical flow over its sill, √g·(2H/3)^1.5.
// Pipes have no advection that could choke a flow, so without this a levee would hold nothing back.
func (m *Model) limitToWeirFlow(a *axis, b band) {
	coefficient := math.Sqrt(m.config.Params.G * 8 / 27)
	if m.hex {
		// A straight crest zigzags through faces that are 4/π times as long, on average over its directions.
		coefficient *= math.Pi / 4
	}
	weirFlow(b.of(a.flow), b.of(m.bed), b.of(m.depth), b.n, a.behind(b), float32(coefficient))
}

//go:noinline
func weirFlow(flow, bed, depth lanes.Row, n, behind int, coefficient float32) {
	perHead, zero := lanes.Splat(coefficient), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		q, fall := flow.At(i), bed.At(i-behind).Sub(bed.At(i))
		overBehind, overAhead := overSill(depth.At(i-behind), depth.At(i), fall, zero)
		head := lanes.AtLeast(overBehind.IfElse(q.Greater(zero), overAhead), zero)
		most := head.Sqrt().Mul(head).Mul(perHead)
		flow.Put(i, lanes.AtMost(lanes.AtMost(q.Neg(), most).Neg(), most).IfElse(q.Mul(fall).Less(zero), q))
	}
}
