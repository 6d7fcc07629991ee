package terrain

import "eddy/sim/internal/lanes"

// The momentum balance is that of Stelling and Duinmeijer (2003). The water that flows into the control volume
// around a face from each of its four sides, w, mixes its speed into the face's:
//
//	u' = keep · (u + Σ w·(u_side − u) / max(h/k, Σ w) + gain · drop),  q = u' · the upstream depth over the sill
//
// The sill is the higher of the two beds. Three things depart from the paper:
//
//   - The max keeps the mix between the speeds that are mixed.
//   - In h, the mean depth, neither cell counts for more than the depth over the sill: water below a step does not
//     move with the face. So the flow over a weir is critical, and a trickle need not carry a deep pool's inertia.
//   - In q, the sill is lowered by as much as the bed goes on rising beyond it. A crest keeps its whole height, but
//     a beach is no flight of steps, which would damp the waves that run up it.

// accelerateMomentum sets the speeds and flows of a band from those before the substep.
func (m *Model) accelerateMomentum(b band) {
	x, y, bed, depth := &m.axes[0], &m.axes[1], b.of(m.bed), b.of(m.depth)
	oldX, oldY := b.of(x.oldFlow), b.of(y.oldFlow)
	momentumBalance(b.of(x.speed), b.of(x.flow), b.of(x.spare), oldX, oldY, bed, depth, b.n, 1, m.stride, &m.now, m.dry)
	momentumBalance(b.of(y.speed), b.of(y.flow), b.of(y.spare), oldY, oldX, bed, depth, b.n, m.stride, 1, &m.now, m.dry)
}

// overSill returns the depths over the sill behind and ahead of a face, given how far the bed falls across it.
func overSill(behind, ahead, fall, zero lanes.Vec) (overBehind, overAhead lanes.Vec) {
	return behind.Add(lanes.AtMost(fall, zero)), ahead.Sub(lanes.AtLeast(fall, zero))
}

// limitNegated takes a value with its sign turned, and returns the value within [−least, most].
// One that is under the last digit of fine becomes 0, before it can fade into denormals.
func limitNegated(negated, least, most, fine lanes.Vec) lanes.Vec {
	return lanes.AtMost(fine.Sub(lanes.AtMost(negated, least).Add(fine)), most)
}

// momentumBalance solves the balance on the faces of one axis. Each w and h is doubled, as a sum of two
// samples, and what comes from ahead or from the right is negative. No water leaves a dry cell.
//
//go:noinline
func momentumBalance(newSpeed, newFlow, speed, flow, cross, bed, depth lanes.Row, n, along, across int, s *substep, dry float32) {
	perK, gain, keep := lanes.Splat(s.perK), lanes.Splat(s.gain), lanes.Splat(-s.keep)
	film, limit, zero := lanes.Splat(dry), lanes.Splat(s.speedLimit()), lanes.Splat(0)
	for i := n - lanes.Width; i >= 0; i -= lanes.Width {
		before, after, q, u := i-along, i+along, flow.At(i), speed.At(i)
		fromBehind, fromAhead := lanes.AtLeast(flow.At(before).Add(q), zero), lanes.AtMost(flow.At(after).Add(q), zero)
		lengthwise := fromBehind.Mul(speed.At(before)).Sub(fromAhead.Mul(speed.At(after)))
		arriving := fromBehind.Sub(fromAhead)
		fromLeft := lanes.AtLeast(cross.At(i).Add(cross.At(before)), zero)
		fromRight := lanes.AtMost(cross.At(i+across).Add(cross.At(before+across)), zero)
		crosswise := fromLeft.Mul(speed.At(i - across)).Sub(fromRight.Mul(speed.At(i + across)))
		arriving = arriving.Add(fromLeft.Sub(fromRight))
		advection := lengthwise.Add(crosswise).Sub(u.Mul(arriving))

		behind, ahead, bedBehind, bedAhead := depth.At(before), depth.At(i), bed.At(before), bed.At(i)
		overBehind, overAhead := overSill(behind, ahead, bedBehind.Sub(bedAhead), zero)
		sill := lanes.AtLeast(overBehind, overAhead)
		inertia := lanes.AtMost(behind, sill).Add(lanes.AtMost(ahead, sill)).Mul(perK)
		u = u.Add(overBehind.Sub(overAhead).Mul(gain)).Add(advection.Div(lanes.AtLeast(inertia, arriving)))
		u = limitNegated(u.Mul(keep), limit, limit, film)

		forward := lanes.AtMost(behind, overBehind.Add(lanes.AtLeast(bed.At(after).Sub(bedAhead), zero)))
		backward := lanes.AtMost(ahead, overAhead.Add(lanes.AtLeast(bed.At(before-along).Sub(bedBehind), zero)))
		donor := forward.IfElse(u.Greater(zero), backward)
		u = u.Masked(lanes.AtMost(donor, sill).Greater(film))
		newSpeed.Put(i, u)
		newFlow.Put(i, u.Mul(donor))
	}
}
