package terrain

import "eddy/sim/internal/lanes"

// moveCompensated is [Model.moveWater] with compensated summation. Where depths change by the same few last digits in
// every substep, rounding would add up to a drift of the volume. What is rounded off is kept for the next.
func (m *Model) moveCompensated(top int) {
	b := m.bandAt(top)
	// Erosion fills drop afresh, so here it can hold the old depths and then what the move owes.
	owed := m.drop
	copy(owed.Data[b.from:], m.depth.Data[b.from:][:b.n])
	m.moveWater(top)
	lanes.Mix(b.of(owed), b.of(owed), b.of(m.depth), 1, -1, b.n)
	for n := range m.axes {
		a := &m.axes[n]
		addInflow(b.of(owed), b.of(a.flow), b.n, a.ahead(b), m.now.k)
	}
	compensatedAdd(b.of(m.depth), b.of(m.depthResidual), b.of(m.maxDepth), b.of(owed), b.n)
}

// addInflow adds k · (in − out) along one axis.
//
//go:noinline
func addInflow(sum, flow lanes.Row, n, ahead int, k float32) {
	for i, ks := 0, lanes.Splat(k); i < n; i += lanes.Width {
		sum.Put(i, sum.At(i).Add(flow.At(i).Sub(flow.At(i+ahead)).Mul(ks)))
	}
}

// compensatedAdd adds to each depth what it is owed, and keeps in residual what it cannot yet hold.
//
//go:noinline
func compensatedAdd(depth, residual, deepest, owed lanes.Row, n int) {
	for i, least := 0, lanes.Splat(tiny); i < n; i += lanes.Width {
		old, change := depth.At(i), lanes.Flush(residual.At(i).Add(owed.At(i)), least)
		addDepth(depth, deepest, i, change, least)
		residual.Put(i, change.Sub(depth.At(i).Sub(old)))
	}
}
