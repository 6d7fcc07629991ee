package terrain

import "eddy/sim/internal/lanes"

const (
	// tiny is the size under which an amount becomes 0. Its square is still no denormal.
	tiny = 1e-18
	// scaledRun is how many cells are scaled once one needs it: those that do tend to lie together.
	scaledRun = 64
)

// leaving returns the flow out of a cell through the two faces of an axis, given the one that
// leads into it and the one that leads on.
func leaving(in, on, zero lanes.Vec) lanes.Vec {
	return lanes.AtLeast(on, zero).Sub(lanes.AtMost(in, zero))
}

// upwind returns a flow times the value in the cell that it comes from.
func upwind(flow, behind, ahead, zero lanes.Vec) lanes.Vec {
	return flow.Mul(behind.IfElse(flow.Greater(zero), ahead))
}

// shareOf returns the part of an outflow that a depth can give: min(1, h/out), and 0 with no water.
func shareOf(h, out, least lanes.Vec) lanes.Vec {
	return h.Div(lanes.AtLeast(out, lanes.AtLeast(h, least)))
}

// addDepth adds to four depths, rounding what is left of an emptied cell to 0, and notes the greatest so far.
func addDepth(depth, deepest lanes.Row, i int, gain, least lanes.Vec) {
	h := depth.At(i).Add(gain)
	h = h.Masked(h.Greater(least))
	depth.Put(i, h)
	deepest.Put(i, lanes.AtLeast(deepest.At(i), h))
}

// moveWater scales down the outflows of each cell that cannot give them all, and adds k · (in − out) to the
// depths of the band from top on. The scaling runs a row ahead, so the first band starts a row above the map.
func (m *Model) moveWater(top int) {
	b, k := m.bandAt(top+1), m.now.k
	if m.hex {
		if !m.now.scaled {
			m.shareHexagons(b)
		}
		m.moveHexagons(m.rows(top, min(top+1, m.H)))
		return
	}
	b.from -= m.stride
	depth, deepest, x, y := b.of(m.depth), b.of(m.maxDepth), b.of(m.axes[0].flow), b.of(m.axes[1].flow)
	// No cell can give more than it holds while the speeds that leave it add up to under a cell per substep.
	if m.now.scaled || !m.pipes && m.maxWaveSpeed*float64(k) < 0.99 {
		moveAll(depth, deepest, x, y, b.n, m.stride, k)
		return
	}
	for i := 0; i < b.n; {
		i = moveUntilShort(depth, deepest, x, y, i, b.n, m.stride, k)
		if i < b.n {
			end := min(i+scaledRun, b.n)
			moveScaled(depth, deepest, x, y, i, end, m.stride, k)
			i = end
		}
	}
}

//go:noinline
func moveAll(depth, deepest, flowX, flowY lanes.Row, n, stride int, k float32) {
	ks, least := lanes.Splat(k), lanes.Splat(tiny)
	for i := 0; i < n; i += lanes.Width {
		addDepth(depth, deepest, i, flowX.At(i).Sub(flowX.At(i+1)).Add(flowY.At(i).Sub(flowY.At(i+stride))).Mul(ks), least)
	}
}

// moveUntilShort moves the water from i on, until a cell in the row below cannot give its outflow.
// It returns where it stopped.
//
//go:noinline
func moveUntilShort(depth, deepest, flowX, flowY lanes.Row, i, n, stride int, k float32) int {
	ks, least, zero := lanes.Splat(k), lanes.Splat(tiny), lanes.Splat(0)
	for ; i < n; i += lanes.Width {
		below := i + stride
		bottom := flowY.At(below)
		out := leaving(flowX.At(below), flowX.At(below+1), zero).Add(leaving(bottom, flowY.At(below+stride), zero))
		if lanes.Any(out.Mul(ks).Greater(depth.At(below))) {
			break
		}
		addDepth(depth, deepest, i, flowX.At(i).Sub(flowX.At(i+1)).Add(flowY.At(i).Sub(bottom)).Mul(ks), least)
	}
	return i
}

// moveScaled moves the water from i to n, and scales the outflows of the row below. A face is scaled by
// the cell that its flow leaves, so a left face is what goes back from this cell plus what the one before sent.
//
//go:noinline
func moveScaled(depth, deepest, flowX, flowY lanes.Row, i, n, stride int, k float32) {
	ks, least, zero := lanes.Splat(k), lanes.Splat(tiny), lanes.Splat(0)
	rotate, notFirst := lanes.Pattern(3, 0, 1, 2), lanes.Count(0).Greater(zero)
	// spill is what the cell before these four sends into the first of them.
	spill := lanes.AtLeast(flowX.At(i+stride), zero).Masked(lanes.First(1))
	for ; i < n; i += lanes.Width {
		below := i + stride
		top, bottom := flowY.At(below), flowY.At(below+stride)
		toLeft, toRight := lanes.AtMost(flowX.At(below), zero), lanes.AtLeast(flowX.At(below+1), zero)
		up, down := lanes.AtMost(top, zero), lanes.AtLeast(bottom, zero)
		share := shareOf(depth.At(below), toRight.Sub(toLeft).Add(down.Sub(up)).Mul(ks), least)

		sent := lanes.Pick(toRight.Mul(share), rotate)
		fromLeft := sent.Masked(notFirst)
		flowX.Put(below, toLeft.Mul(share).Add(fromLeft.Add(spill)))
		spill, top = sent.Sub(fromLeft), top.Sub(up).Add(up.Mul(share))
		flowY.Put(below, top)
		flowY.Put(below+stride, bottom.Sub(down).Add(down.Mul(share)))
		addDepth(depth, deepest, i, flowX.At(i).Sub(flowX.At(i+1)).Add(flowY.At(i).Sub(top)).Mul(ks), least)
	}
	flowX.Set(n+stride, lanes.AtMost(flowX.At(n+stride), zero).Add(spill).GetElem(0))
}
