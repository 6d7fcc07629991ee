package terrain

import "eddy/sim/internal/lanes"

// tiny is the size under which a depth, speed or flow becomes 0. Its square is still no denormal.
const tiny = 1e-18

// leaving returns the flow out of a cell through the two faces of an axis, given the one that
// leads into it and the one that leads on.
func leaving(in, on, zero lanes.Vec) lanes.Vec {
	return lanes.AtLeast(on, zero).Sub(lanes.AtMost(in, zero))
}

// carried returns a flow times the value in the cell that it comes from.
func carried(flow, behind, ahead, zero lanes.Vec) lanes.Vec {
	return flow.Mul(behind.IfElse(flow.Greater(zero), ahead))
}

// shareOutflow sets share = min(1, depth / (k · outflow)), and 0 in a cell with no water.
func (m *Model) shareOutflow(b band) {
	if m.hex {
		m.shareHexagons(b)
	} else {
		m.shareSquares(b)
	}
}

//go:noinline
func (m *Model) shareSquares(b band) {
	share, depth, left, top := b.of(m.share), b.of(m.depth), b.of(m.axes[0].flow), b.of(m.axes[1].flow)
	right, bottom := left.Shift(1), top.Shift(m.stride)
	k, least, zero := lanes.Splat(m.now.k), lanes.Splat(tiny), lanes.Splat(0)
	for i, n := 0, b.n; i < n; i += lanes.Width {
		out, h := leaving(left.At(i), right.At(i), zero).Add(leaving(top.At(i), bottom.At(i), zero)), depth.At(i)
		share.Put(i, h.Div(lanes.AtLeast(out.Mul(k), lanes.AtLeast(h, least))))
	}
}

// moveWater scales each flow by the share of the cell that it leaves, and adds k · (in − out) to the depths.
// The faces on a band's top have been scaled with the band above.
func (m *Model) moveWater(b band) {
	if b.bottom > m.H {
		b = m.rows(b.top, m.H)
	}
	if m.hex {
		m.moveHexagons(b)
	} else {
		m.moveSquares(b)
	}
}

//go:noinline
func (m *Model) moveSquares(b band) {
	share, depth, deepest := b.of(m.share), b.of(m.depth), b.of(m.maxDepth)
	flowX, flowY := b.of(m.axes[0].flow), b.of(m.axes[1].flow)
	shareBelow, flowBelow := share.Shift(m.stride), flowY.Shift(m.stride)
	k, least, zero := lanes.Splat(m.now.k), lanes.Splat(tiny), lanes.Splat(0)
	for i, n := 0, b.n; i < n; i += lanes.Width {
		shares, flows := share.Shift(i), flowX.Shift(i)
		own := shares.At(0)
		left, right := carried(flows.At(0), shares.At(-1), own, zero), carried(flows.At(1), own, shares.At(1), zero)
		bottom := carried(flowBelow.At(i), own, shareBelow.At(i), zero)
		flows.Put(0, left)
		flowBelow.Put(i, bottom)
		h := depth.At(i).Add(left.Sub(right).Add(flowY.At(i).Sub(bottom)).Mul(k))
		h = h.Masked(h.Greater(least))
		depth.Put(i, h)
		deepest.Put(i, lanes.AtLeast(deepest.At(i), h))
	}
}
