package terrain

import "eddy/sim/internal/lanes"

// The momentum balance is that of Stelling and Duinmeijer (2003). The water that flows into the space
// around a face from each of its four sides, w, mixes its speed into the face's:
//
//	u' = keep · (u + Σ w·(u_side − u) / max(h/k, Σ w) + gain · drop),  q = u' · the upstream depth
//
// Two things depart from the paper. The max keeps the mix between the speeds that are mixed. And h, the
// mean depth, counts for at most twice the depth over the higher bed: else a trickle that falls into a deep
// pool would have to carry the pool's inertia, and could do so only by running away.
//
// It takes three kernels, since one would not fit in the registers. They count down, which frees one more.

// advect sets the speeds of a band to the old ones, which are in the spare fields, mixed with what flows toward them.
func (m *Model) advect(b band) {
	x, y, perK := &m.axes[0], &m.axes[1], m.now.perK
	weigh(b.of(x.speed), b.of(y.speed), b.of(m.bed), b.of(m.depth), b.n, m.stride, perK)
	mix(b.of(x.speed), b.of(x.spare), b.of(x.flow), b.of(y.flow), b.n, 1, m.stride, 2*m.dry*perK)
	mix(b.of(y.speed), b.of(y.spare), b.of(y.flow), b.of(x.flow), b.n, m.stride, 1, 2*m.dry*perK)
}

// overSill returns the depth over the higher of two beds.
func overSill(behind, ahead, fall, zero lanes.Vec) lanes.Vec {
	return lanes.AtLeast(behind.Add(lanes.AtMost(fall, zero)), ahead.Sub(lanes.AtLeast(fall, zero)))
}

// weigh sets the inertia, 2·h/k, of each cell's left and top faces.
//
//go:noinline
func weigh(inertiaX, inertiaY, bed, depth lanes.Row, n, stride int, perK float32) {
	scale, four, zero := lanes.Splat(perK), lanes.Splat(4), lanes.Splat(0)
	for i := n - lanes.Width; i >= 0; i -= lanes.Width {
		z, h, left, up := bed.At(i), depth.At(i), depth.At(i-1), depth.At(i-stride)
		sillX, sillY := overSill(left, h, bed.At(i-1).Sub(z), zero), overSill(up, h, bed.At(i-stride).Sub(z), zero)
		inertiaX.Put(i, lanes.AtMost(left.Add(h), sillX.Mul(four)).Mul(scale))
		inertiaY.Put(i, lanes.AtMost(up.Add(h), sillY.Mul(four)).Mul(scale))
	}
}

// mix replaces each face's inertia by its mixed speed, or by 0 where no water stands over the higher bed.
// Its flows are doubled, as the inertia is. What comes from ahead or from the right is negative.
//
//go:noinline
func mix(result, speed, flow, cross lanes.Row, n, along, across int, leastInertia float32) {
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

// accelerate completes the speeds and flows of a band that has been advected. It returns their pace.
func (m *Model) accelerate(b band) float32 {
	x, y, s := &m.axes[0], &m.axes[1], &m.now
	speedX, speedY, flowX, flowY := b.of(x.speed), b.of(y.speed), b.of(x.flow), b.of(y.flow)
	return lanes.Largest(drive(speedX, speedY, flowX, flowY, b.of(m.bed), b.of(m.depth), b.n, m.stride, s.gain, s.keep, m.dry, m.twoG()))
}

// released returns a speed and its upstream depth. No water leaves a dry cell, and a speed that is
// under the last digit of dry becomes 0 before it can fade into denormals.
func released(u, behind, ahead, dry, zero lanes.Vec) (speed, depth lanes.Vec) {
	depth = behind.IfElse(u.Greater(zero), ahead)
	return u.Add(dry).Sub(dry).Masked(depth.Greater(dry)), depth
}

// drive adds gravity and friction to the mixed speeds, and sets the flows. It returns the greatest [waveSpeed] in each lane.
//
//go:noinline
func drive(speedX, speedY, flowX, flowY, bed, depth lanes.Row, n, stride int, gain, keep, dry, twoG float32) lanes.Vec {
	gains, keeps, film, gravity := lanes.Splat(gain), lanes.Splat(keep), lanes.Splat(dry), lanes.Splat(twoG)
	zero, maxWaveSpeed := lanes.Splat(0), lanes.Splat(0)
	for i := n - lanes.Width; i >= 0; i -= lanes.Width {
		z, h, left, up := bed.At(i), depth.At(i), depth.At(i-1), depth.At(i-stride)
		dropX, dropY := bed.At(i-1).Sub(z).Add(left.Sub(h)), bed.At(i-stride).Sub(z).Add(up.Sub(h))
		u, behindU := released(speedX.At(i).Add(dropX.Mul(gains)).Mul(keeps), left, h, film, zero)
		v, behindV := released(speedY.At(i).Add(dropY.Mul(gains)).Mul(keeps), up, h, film, zero)
		speedX.Put(i, u)
		speedY.Put(i, v)
		flowX.Put(i, u.Mul(behindU))
		flowY.Put(i, v.Mul(behindV))
		maxWaveSpeed = lanes.AtLeast(maxWaveSpeed, waveSpeed(u, v, h, gravity))
	}
	return maxWaveSpeed
}
