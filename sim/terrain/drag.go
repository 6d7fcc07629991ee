package terrain

import "eddy/sim/internal/lanes"

// roughness returns Manning's n. Water erodes by dragging on the ground, so ground that erodes is never
// smooth: with no roughness of its own it has that of a river bed.
func (m *Model) roughness() float64 {
	params := &m.config.Params.Terrain
	if params.Roughness == 0 && params.Erosion > 0 {
		return 0.035
	}
	return params.Roughness
}

// upstream returns the value behind a face where the flow is forward, and the one ahead elsewhere.
func upstream(flow, behind, ahead lanes.Vec) lanes.Vec {
	return behind.IfElse(flow.Greater(lanes.Splat(0)), ahead)
}

// stick is viscosity: it multiplies the motion by H² / (H² + sticky), with H the upstream depth.
//
//go:noinline
func stick(motion, depth lanes.Row, n, behind int, sticky float32) {
	depthBehind, hold, least := depth.Shift(-behind), lanes.Splat(sticky), lanes.Splat(tiny)
	for i := 0; i < n; i += lanes.Width {
		u := motion.At(i)
		h := lanes.AtMost(upstream(u, depthBehind.At(i), depth.At(i)), lanes.Splat(1e18))
		h = lanes.Flush(h, least)
		motion.Put(i, u.Mul(h.Mul(h).Div(h.Mul(h).Add(hold))))
	}
}

// guessInverseCubeRoot returns x^(−1/3) to 3.5%, by dividing the exponent's bits by 3.
func guessInverseCubeRoot(x lanes.Vec) lanes.Vec {
	return lanes.FromBits(lanes.SplatInt(0x54a2_0000).Sub(lanes.Bits(x).ShiftAllRight(16).Mul(lanes.SplatInt(21845))))
}

// refineInverseCubeRoot is a step of Newton's method, r·(4 − x·r³)/3. Two leave an error of 1e-5.
func refineInverseCubeRoot(r, thirdOfX, fourThirds lanes.Vec) lanes.Vec {
	return r.Mul(fourThirds.Sub(thirdOfX.Mul(r).Mul(r.Mul(r))))
}

// rub is Manning's friction, implicit in the speed as well, so that a sheet on a steep slope takes its
// steady speed however long the substep. With U the size of the proposed velocity, it solves
//
//	u·(1 + rough·|u|/h^(4/3)) = proposed,  so  u = proposed / (½ + √(¼ + rough·U/h^(4/3)))
//
//go:noinline
func rub(speed, proposed, cross, depth lanes.Row, n, along, across int, rough, dry float32) {
	roughs, film := lanes.Splat(rough), lanes.Splat(dry)
	third, fourThirds, half, quarter := lanes.Splat(1.0/3), lanes.Splat(4.0/3), lanes.Splat(0.5), lanes.Splat(0.25)
	for i := 0; i < n; i += lanes.Width {
		u, before := proposed.At(i), i-along
		v := cross.At(i).Add(cross.At(before)).Add(cross.At(i + across).Add(cross.At(before + across))).Mul(quarter)
		h := lanes.AtLeast(upstream(u, depth.At(before), depth.At(i)), film)
		r := refineInverseCubeRoot(guessInverseCubeRoot(h), h.Mul(third), fourThirds)
		r = refineInverseCubeRoot(r, h.Mul(third), fourThirds)
		r = r.Mul(r)
		drag := u.Mul(u).Add(v.Mul(v)).Sqrt().Mul(roughs).Mul(r.Mul(r))
		speed.Put(i, u.Div(half.Add(quarter.Add(drag).Sqrt())))
	}
}

// rubPipe is [rub] for a pipe. Its drag is rough·|q|/h^(10/3), so that steady flow obeys Manning's law.
//
//go:noinline
func rubPipe(flow, depth lanes.Row, n, behind int, rough, dry float32) {
	depthBehind, roughs, film := depth.Shift(-behind), lanes.Splat(rough), lanes.Splat(dry)
	third, fourThirds, half, quarter := lanes.Splat(1.0/3), lanes.Splat(4.0/3), lanes.Splat(0.5), lanes.Splat(0.25)
	for i := 0; i < n; i += lanes.Width {
		q := flow.At(i)
		h := lanes.AtLeast(upstream(q, depthBehind.At(i), depth.At(i)), film)
		r := refineInverseCubeRoot(guessInverseCubeRoot(h), h.Mul(third), fourThirds)
		r = refineInverseCubeRoot(r, h.Mul(third), fourThirds)
		fifth := r.Mul(r).Mul(r.Mul(r)).Mul(r)
		drag := q.Abs().Mul(fifth).Mul(roughs).Mul(fifth)
		flow.Put(i, q.Div(half.Add(quarter.Add(drag).Sqrt())))
	}
}
