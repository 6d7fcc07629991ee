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
//
// It takes three kernels, which run faster than one: each fits the registers. They count down, which frees one more.

// advect sets the speeds of a band to the old ones, which are in the spare fields, mixed with what flows toward them.
func (m *Model) advect(b band) {
	x, y, perK := &m.axes[0], &m.axes[1], m.now.perK
	deepest := faceInertia(b.of(x.speed), b.of(y.speed), b.of(m.bed), b.of(m.depth), b.n, m.stride, perK)
	m.now.deepest = lanes.Greater(float64(lanes.Largest(deepest)), m.now.deepest)
	advectSpeed(b.of(x.speed), b.of(x.spare), b.of(x.flow), b.of(y.flow), b.n, 1, m.stride, 2*m.dry*perK)
	advectSpeed(b.of(y.speed), b.of(y.spare), b.of(y.flow), b.of(x.flow), b.n, m.stride, 1, 2*m.dry*perK)
}

// accelerateMomentum completes the speeds and flows of a band that has been advected.
func (m *Model) accelerateMomentum(b band) {
	bed, depth, limit := b.of(m.bed), b.of(m.depth), m.now.speedLimit()
	for n := range m.axes {
		a := &m.axes[n]
		speed, flow := b.of(a.speed), b.of(a.flow)
		fastest := lanes.Largest(applyGravity(speed, flow, bed, depth, b.n, a.back[0], m.now.gain, m.now.keep, m.dry))
		if fastest > limit {
			limitSpeeds(speed, flow, b.n, limit)
		}
		m.now.fastest = lanes.Greater(float64(fastest), m.now.fastest)
	}
}

// overSill returns the depths over the sill behind and ahead of a face, given how far the bed falls across it.
func overSill(behind, ahead, fall, zero lanes.Vec) (overBehind, overAhead lanes.Vec) {
	return behind.Add(lanes.AtMost(fall, zero)), ahead.Sub(lanes.AtLeast(fall, zero))
}

// faceInertia sets the inertia, 2·h/k, of each cell's left and top faces. It returns the greatest depths.
//
//go:noinline
func faceInertia(inertiaX, inertiaY, bed, depth lanes.Row, n, stride int, perK float32) (deepest lanes.Vec) {
	scale, zero := lanes.Splat(perK), lanes.Splat(0)
	for i := n - lanes.Width; i >= 0; i -= lanes.Width {
		z, h, left, up := bed.At(i), depth.At(i), depth.At(i-1), depth.At(i-stride)
		sillX := lanes.AtLeast(overSill(left, h, bed.At(i-1).Sub(z), zero))
		sillY := lanes.AtLeast(overSill(up, h, bed.At(i-stride).Sub(z), zero))
		inertiaX.Put(i, lanes.AtMost(left, sillX).Add(lanes.AtMost(h, sillX)).Mul(scale))
		inertiaY.Put(i, lanes.AtMost(up, sillY).Add(lanes.AtMost(h, sillY)).Mul(scale))
		deepest = lanes.AtLeast(deepest, h)
	}
	return deepest
}

// advectSpeed replaces each face's inertia by its mixed speed, or by 0 where no water stands over the sill.
// Its flows are doubled, as the inertia is. What comes from ahead or from the right is negative.
//
//go:noinline
func advectSpeed(result, speed, flow, cross lanes.Row, n, along, across int, leastInertia float32) {
	least, zero := lanes.Splat(leastInertia), lanes.Splat(0)
	for i := n - lanes.Width; i >= 0; i -= lanes.Width {
		before, after, q := i-along, i+along, flow.At(i)
		fromBehind, fromAhead := lanes.AtLeast(flow.At(before).Add(q), zero), lanes.AtMost(flow.At(after).Add(q), zero)
		fromLeft := lanes.AtLeast(cross.At(i).Add(cross.At(before)), zero)
		fromRight := lanes.AtMost(cross.At(i+across).Add(cross.At(before+across)), zero)
		lengthwise := fromBehind.Mul(speed.At(before)).Sub(fromAhead.Mul(speed.At(after)))
		crosswise := fromLeft.Mul(speed.At(i - across)).Sub(fromRight.Mul(speed.At(i + across)))
		u, inertia, arriving := speed.At(i), result.At(i), fromBehind.Sub(fromAhead).Add(fromLeft.Sub(fromRight))
		pull := lengthwise.Add(crosswise).Sub(u.Mul(arriving))
		result.Put(i, u.Add(pull.Div(lanes.AtLeast(inertia, arriving))).Masked(inertia.Greater(least)))
	}
}

// applyGravity completes the mixed speeds of one axis, and sets its flows. No water leaves a dry cell.
// It returns the greatest speeds.
//
//go:noinline
func applyGravity(speed, flow, bed, depth lanes.Row, n, along int, gain, keep, dry float32) (fastest lanes.Vec) {
	gains, keeps, film, zero := lanes.Splat(gain), lanes.Splat(keep), lanes.Splat(dry), lanes.Splat(0)
	for i := n - lanes.Width; i >= 0; i -= lanes.Width {
		before := i - along
		behind, ahead, bedBehind, bedAhead := depth.At(before), depth.At(i), bed.At(before), bed.At(i)
		fall := bedBehind.Sub(bedAhead)
		overAheadBed, overBehindBed := behind.Add(fall), ahead.Sub(fall)
		u := speed.At(i).Add(fall.Add(behind.Sub(ahead)).Mul(gains)).Mul(keeps)
		forward := lanes.AtMost(behind, overAheadBed.Add(lanes.AtLeast(bed.At(i+along).Sub(bedAhead), zero)))
		backward := lanes.AtMost(ahead, overBehindBed.Add(lanes.AtLeast(bed.At(before-along).Sub(bedBehind), zero)))
		donor := forward.IfElse(u.Greater(zero), backward)
		// A speed that is under the last digit of film becomes 0, before it can fade into denormals.
		u = u.Add(film).Sub(film).Masked(donor.Greater(film))
		speed.Put(i, u)
		flow.Put(i, u.Mul(donor))
		fastest = lanes.AtLeast(fastest, u.Abs())
	}
	return fastest
}

// limitSpeeds slows each face that is faster than a limit.
//
//go:noinline
func limitSpeeds(speed, flow lanes.Row, n int, limit float32) {
	for i, most := 0, lanes.Splat(limit); i < n; i += lanes.Width {
		kept := most.Div(lanes.AtLeast(speed.At(i).Abs(), most))
		speed.Put(i, speed.At(i).Mul(kept))
		flow.Put(i, flow.At(i).Mul(kept))
	}
}
