package terrain

import "eddy/sim/internal/lanes"

// acceleratePipes proposes the flows of the virtual pipes: each gathers speed down the slope of the surface.
func (m *Model) acceleratePipes(b band) {
	for n := range m.axes {
		a := &m.axes[n]
		flow, depth, behind := b.of(a.flow), b.of(m.depth), a.behind(b)
		pipe(flow, b.of(m.bed), depth, b.n, behind, m.now.keep, m.now.gain)
		m.seal(a, a.flow, b)
		if m.now.rough > 0 {
			rubPipe(flow, depth, b.n, behind, m.now.rough, m.dry)
		}
		if m.now.sticky > 0 {
			stick(flow, depth, b.n, behind, m.now.sticky)
		}
	}
}

// pipe sets q = q·keep + gain·(the drop of the surface across the face).
// The drop is taken as that of the bed plus that of the depth, which keeps its digits at any altitude.
//
//go:noinline
func pipe(flow, bed, depth lanes.Row, n, behind int, keep, gain float32) {
	bedBehind, depthBehind := bed.Shift(-behind), depth.Shift(-behind)
	keeps, gains, least := lanes.Splat(keep), lanes.Splat(gain), lanes.Splat(tiny)
	for i := 0; i < n; i += lanes.Width {
		drop := bedBehind.At(i).Sub(bed.At(i)).Add(depthBehind.At(i).Sub(depth.At(i)))
		flow.Put(i, lanes.Flush(flow.At(i).Mul(keeps).Add(drop.Mul(gains)), least))
	}
}
