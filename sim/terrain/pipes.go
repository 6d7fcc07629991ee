package terrain

import "eddy/sim/internal/lanes"

// acceleratePipes proposes the flows of the virtual pipes: each gathers speed down the slope of the surface.
//
//	q' = q·keep + gain·drop
//
// The drop is the bed's fall plus the depth's, which keeps its digits at any altitude.
func (m *Model) acceleratePipes(b band) {
	bed, depth, s := b.of(m.bed), b.of(m.depth), &m.now
	x, y := &m.axes[0], &m.axes[1]
	pipePair(b.of(x.flow), b.of(y.flow), bed, depth, b.n, y.behind(b), s.keep, s.gain, m.dry)
	if m.hex {
		z := &m.axes[2]
		pipe(b.of(z.flow), bed, depth, b.n, z.behind(b), s.keep, s.gain, m.dry)
	}
}

// zeroIfDonorDry takes a flow with its sign turned, and returns the flow, or 0 if it would leave an empty cell.
// A flow that is under the last digit of fine becomes 0 too, before it can fade into denormals.
func zeroIfDonorDry(turned, behind, ahead, vast, fine lanes.Vec) lanes.Vec {
	return lanes.AtMost(fine.Sub(lanes.AtMost(turned, ahead.Mul(vast)).Add(fine)), behind.Mul(vast))
}

// pipePair drives the pipes of the first two axes, which share their loads.
//
//go:noinline
func pipePair(flowX, flowY, bed, depth lanes.Row, n, above int, keep, gain, dry float32) {
	keeps, gains, vast, fine := lanes.Splat(-keep), lanes.Splat(-gain), lanes.Splat(1/tiny), lanes.Splat(dry)
	for i := 0; i < n; i += lanes.Width {
		z, h, left, up := bed.At(i), depth.At(i), depth.At(i-1), depth.At(i-above)
		dropX, dropY := bed.At(i-1).Sub(z).Add(left.Sub(h)), bed.At(i-above).Sub(z).Add(up.Sub(h))
		x, y := flowX.At(i).Mul(keeps).Add(dropX.Mul(gains)), flowY.At(i).Mul(keeps).Add(dropY.Mul(gains))
		flowX.Put(i, zeroIfDonorDry(x, left, h, vast, fine))
		flowY.Put(i, zeroIfDonorDry(y, up, h, vast, fine))
	}
}

//go:noinline
func pipe(flow, bed, depth lanes.Row, n, behind int, keep, gain, dry float32) {
	keeps, gains, vast, fine := lanes.Splat(-keep), lanes.Splat(-gain), lanes.Splat(1/tiny), lanes.Splat(dry)
	for i := 0; i < n; i += lanes.Width {
		here, there := depth.At(i), depth.At(i-behind)
		drop := bed.At(i - behind).Sub(bed.At(i)).Add(there.Sub(here))
		flow.Put(i, zeroIfDonorDry(flow.At(i).Mul(keeps).Add(drop.Mul(gains)), there, here, vast, fine))
	}
}
