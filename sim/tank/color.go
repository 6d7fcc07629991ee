package tank

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/tank/internal/transfer"
)

// PlainWater is the colour, in sRGB, of water that was poured with none.
var PlainWater = [3]float32{0.16, 0.62, 0.86}

// mixingRate is how fast, per second, the particles of a cell take on its mean colour.
const mixingRate = 2.5

// mixColors moves each particle's tint toward the mean around it. That keeps the total of each colour.
func (m *Model) mixColors(seconds float64) {
	const everySeconds = 0.1
	m.unmixed += seconds
	if !m.tinted || m.unmixed < everySeconds/3 {
		return
	}
	// One channel takes its turn at a time, which spreads the work over the steps.
	p, mean, weight, q := &m.particles, m.work[0], m.work[1], tintRed+m.channel
	share := float32(1 - math.Exp(-3*mixingRate*min(m.unmixed, everySeconds)))
	m.unmixed, m.channel = 0, (m.channel+1)%3
	m.scatterToCells(q, mean, weight)
	divide(m.all(mean).Shift(-lanes.Width), m.all(weight).Shift(-lanes.Width), m.flat()+lanes.Width)
	for first := 0; first < p.count; first += transfer.Batch {
		m.stencil.Locate(mean, p.row(placeX, first), p.row(placeY, first), p.batch(first))
		m.stencil.Interpolate(m.scratch(0), mean)
		lanes.Mix(p.row(q, first), p.row(q, first), m.scratch(0), 1-share, share, p.batch(first))
	}
	p.clearTail()
	clear(mean.Data)
	clear(weight.Data)
}

//go:noinline
func divide(total, weight lanes.Row, n int) {
	tiny := lanes.Splat(1e-9)
	for i := 0; i < n; i += lanes.Width {
		total.Put(i, lanes.Flush(total.At(i).Div(weight.At(i).Add(tiny)), tiny))
	}
}

// dye moves the tint of the particles under a brush toward that of fresh water, by the brush's weight times strength.
func (m *Model) dye(b grid.Brush, fresh *particle, strength float32) {
	m.batchesUnder(b, func(first, n int, weights lanes.Row) {
		for q := tintRed; q <= tintBlue; q++ {
			blend(m.particles.row(q, first), weights, fresh[q], strength, n)
		}
	})
	m.particles.clearTail()
}

//go:noinline
func blend(values, weights lanes.Row, toward, strength float32, n int) {
	target, scale, one := lanes.Splat(toward), lanes.Splat(strength), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		values.Put(i, lanes.Lerp(values.At(i), target, lanes.Within(weights.At(i).Mul(scale), one)))
	}
}
