package terrain

import "eddy/sim/internal/lanes"

// shareHexagons sets the shares in a row of hexagons.
//
//go:noinline
func (m *Model) shareHexagons(b band) {
	share, depth := b.of(m.share), b.of(m.depth)
	x, y, z := b.of(m.axes[0].flow), b.of(m.axes[1].flow), b.of(m.axes[2].flow)
	nextY, nextZ := y.Shift(m.axes[1].ahead(b)), z.Shift(m.axes[2].ahead(b))
	k, least, zero := lanes.Splat(m.now.k), lanes.Splat(tiny), lanes.Splat(0)
	for i, n := 0, b.n; i < n; i += lanes.Width {
		out := leaving(x.At(i), x.At(i+1), zero).Add(leaving(y.At(i), nextY.At(i), zero)).Add(leaving(z.At(i), nextZ.At(i), zero))
		share.Put(i, shareOf(depth.At(i), out.Mul(k), least))
	}
}

// moveHexagons scales the flows on the left of and below a row of hexagons by their shares, and moves its water.
//
//go:noinline
func (m *Model) moveHexagons(b band) {
	share, depth, deepest := b.of(m.share), b.of(m.depth), b.of(m.maxDepth)
	x, y, z := b.of(m.axes[0].flow), b.of(m.axes[1].flow), b.of(m.axes[2].flow)
	aheadY, aheadZ := m.axes[1].ahead(b), m.axes[2].ahead(b)
	k, least, zero := lanes.Splat(m.now.k), lanes.Splat(tiny), lanes.Splat(0)
	for i, n := 0, b.n; i < n; i += lanes.Width {
		own := share.At(i)
		left, right := upwind(x.At(i), share.At(i-1), own, zero), upwind(x.At(i+1), own, share.At(i+1), zero)
		lowerRight := upwind(y.At(i+aheadY), own, share.At(i+aheadY), zero)
		lowerLeft := upwind(z.At(i+aheadZ), own, share.At(i+aheadZ), zero)
		x.Put(i, left)
		y.Put(i+aheadY, lowerRight)
		z.Put(i+aheadZ, lowerLeft)
		addDepth(depth, deepest, i, left.Sub(right).Add(y.At(i).Sub(lowerRight)).Add(z.At(i).Sub(lowerLeft)).Mul(k), least)
	}
}
