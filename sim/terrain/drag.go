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

// drag slows what leaves each cell of a band, by the bed's roughness and by viscosity.
func (m *Model) drag(top int) {
	if !m.now.hasDrag() {
		return
	}
	b := m.bandAt(top)
	s, share, depth := &m.now, b.of(m.share), b.of(m.depth)
	if s.manning > 0 {
		m.measureOutflow(b)
		manningFriction(share, depth, b.n, m.dry, s.manning, s.topSpeed, m.pipes)
	}
	if s.viscous > 0 {
		viscousDrag(share, depth, b.n, s.viscous, s.manning > 0)
	}
	for n := range m.axes {
		a := &m.axes[n]
		speed := a.speed
		if m.pipes {
			speed = a.flow
		}
		scaleByDonor(b.of(a.flow), b.of(speed), share, b.n, a.behind(b))
		if m.pipes && s.manning > 0 {
			m.limitToWeirFlow(a, b)
		}
	}
}

// measureOutflow sets share to the size of the flow that leaves each cell.
func (m *Model) measureOutflow(b band) {
	// On squares the y axis stands in for z too, at half weight.
	y, z, weightX, weightY := &m.axes[1], &m.axes[len(m.axes)-1], float32(1), float32(0.5)
	if m.hex {
		weightX, weightY = 2.0/3, 2.0/3
	}
	outflow(b.of(m.share), b.of(m.axes[0].flow), b.of(y.flow), b.of(z.flow), b.n, y.ahead(b), z.ahead(b), weightX, weightY)
}

//go:noinline
func outflow(size, flowX, flowY, flowZ lanes.Row, n, aheadY, aheadZ int, weightX, weightY float32) {
	ofX, ofY, zero := lanes.Splat(weightX), lanes.Splat(weightY), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		x, y := leaving(flowX.At(i), flowX.At(i+1), zero), leaving(flowY.At(i), flowY.At(i+aheadY), zero)
		z := leaving(flowZ.At(i), flowZ.At(i+aheadZ), zero)
		size.Put(i, x.Mul(x).Mul(ofX).Add(y.Mul(y).Add(z.Mul(z)).Mul(ofY)).Sqrt())
	}
}

// inverseCubeRoot returns x^(−1/3) to 0.15%: a guess from a third of the exponent's bits, and a step of Newton's method.
func inverseCubeRoot(x lanes.Vec) lanes.Vec {
	r := lanes.FromBits(lanes.SplatInt(0x54a2_0000).Sub(lanes.Bits(x).ShiftAllRight(16).Mul(lanes.SplatInt(21845))))
	return r.Mul(lanes.Splat(1.3349).Sub(x.Mul(r).Mul(r.Mul(r)).Mul(lanes.Splat(0.33372))))
}

// manningFriction turns the size of each cell's outflow, Q, into the share of it that Manning's friction leaves. It is
// implicit in the speed as well, so that a sheet on a steep slope takes its steady speed however long the substep:
//
//	q·(1 + manning·q/h^(7/3)) = Q,  so  q/Q = 1 / (½ + √(¼ + manning·Q/h^(7/3)))
//
// Pipes are driven by their own depth and not the water's, so they obey Manning's law with the power 10/3.
// No speed is left above topSpeed.
//
//go:noinline
func manningFriction(share, depth lanes.Row, n int, dry, manning, topSpeed float32, pipes bool) {
	film, coefficient, perTop := lanes.Splat(dry), lanes.Splat(manning), lanes.Splat(1/topSpeed)
	half, quarter := lanes.Splat(0.5), lanes.Splat(0.25)
	// The last divisor is h in the pipes, and else 1.
	ofDepth, ofOne := lanes.Splat(0), lanes.Splat(1)
	if pipes {
		ofDepth, ofOne = ofOne, ofDepth
	}
	for i := 0; i < n; i += lanes.Width {
		h := lanes.AtLeast(depth.At(i), film)
		speed := lanes.AtMost(share.At(i).Div(h), lanes.Splat(1/tiny))
		resistance := speed.Mul(coefficient).Mul(inverseCubeRoot(h)).Div(h.Mul(h.Mul(ofDepth).Add(ofOne)))
		share.Put(i, lanes.Splat(1).Div(lanes.AtLeast(half.Add(quarter.Add(resistance).Sqrt()), speed.Mul(perTop))))
	}
}

// viscousDrag leaves the share H² / (H² + viscous). With combined it multiplies the shares that are there.
//
//go:noinline
func viscousDrag(share, depth lanes.Row, n int, viscous float32, combined bool) {
	resistance, one, alone := lanes.Splat(viscous), lanes.Splat(1), lanes.Splat(1)
	if combined {
		alone = lanes.Splat(0)
	}
	for i, fresh := 0, alone.Equal(one); i < n; i += lanes.Width {
		squared := lanes.AtMost(depth.At(i).Mul(depth.At(i)), lanes.Splat(1e36))
		share.Put(i, one.IfElse(fresh, share.At(i)).Mul(squared.Div(squared.Add(resistance))))
	}
}

// scaleByDonor multiplies each face's flow and speed, which may be one field, by the share of the cell that they leave.
//
//go:noinline
func scaleByDonor(flow, speed, share lanes.Row, n, behind int) {
	for i, zero := 0, lanes.Splat(0); i < n; i += lanes.Width {
		q, u := flow.At(i), speed.At(i)
		left := share.At(i-behind).IfElse(q.Greater(zero), share.At(i))
		flow.Put(i, q.Mul(left))
		speed.Put(i, u.Mul(left))
	}
}
