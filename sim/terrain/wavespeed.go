package terrain

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// topSpeed, in m/s, keeps every product of the momentum scheme inside float32.
const topSpeed = 1e7

// singleSubstepWaveSpeed is one at which a step need not split. Slower signals are not told apart from it.
func (m *Model) singleSubstepWaveSpeed() float64 {
	return 0.99 * momentumCourant * m.config.CellSize / lanes.Greater(m.waveSpeedDt, 1e-9)
}

// trackMaxWaveSpeed notes the fastest signal in a band, unless the sweep's greatest speed and depth show that none is faster.
func (m *Model) trackMaxWaveSpeed(top int) {
	bound := 4*m.now.fastest + math.Sqrt(2*m.waveSpeedG*m.now.deepest)
	if 1.001*bound > m.maxWaveSpeed {
		b := m.bandAt(top)
		m.updateMaxWaveSpeed(b.from, b.n)
	}
}

// updateMaxWaveSpeed raises the fastest signal to that of n cells, from one in the padded fields on.
func (m *Model) updateMaxWaveSpeed(from, n int) {
	if m.pipes {
		return
	}
	b := band{from: from, n: n}
	speeds := waveSpeeds(b.of(m.axes[0].speed), b.of(m.axes[1].speed), b.of(m.depth), n, m.stride, float32(2*m.waveSpeedG))
	m.maxWaveSpeed = lanes.Greater(float64(lanes.Largest(speeds)), m.maxWaveSpeed)
}

// updateMaxWaveSpeedIn is [Model.updateMaxWaveSpeed] for the cells in a box.
func (m *Model) updateMaxWaveSpeedIn(box grid.Box) {
	for j := box.Top; j < box.Bottom; j++ {
		m.updateMaxWaveSpeed(m.depth.Index(box.Left, j), box.Right-box.Left)
	}
}

func (m *Model) resetMaxWaveSpeed() {
	m.maxWaveSpeed, m.waveSpeedG, m.waveSpeedDt = 0, m.config.Params.G, m.config.Params.Dt
	all := m.rows(0, m.H)
	m.updateMaxWaveSpeed(all.from, all.n)
}

// waveSpeeds returns the greatest sum, in each lane, of √(2·g·h) and the speeds at which water leaves a cell. The
// momentum scheme is stable while that crosses under a cell per substep. All four faces count alike, so a
// mirrored scene takes the same substeps.
//
//go:noinline
func waveSpeeds(u, v, depth lanes.Row, n, stride int, twoG float32) lanes.Vec {
	fastest, gravity, zero := lanes.Splat(0), lanes.Splat(twoG), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		out := leaving(u.At(i), u.At(i+1), zero).Add(leaving(v.At(i), v.At(i+stride), zero))
		fastest = lanes.AtLeast(fastest, out.Add(depth.At(i).Mul(gravity).Sqrt()))
	}
	return fastest
}

// adoptScheme readies the speeds and the fastest signal for the present parameters.
func (m *Model) adoptScheme() {
	params, wasPipes := &m.config.Params, m.pipes
	m.pipes = params.Terrain.Flow == spec.Pipes
	if wasPipes && !m.pipes {
		// Flow over depth overstates the speed of a film in the pipes. Real water is no faster than a dam break's front.
		m.deriveSpeeds(float32(2 * math.Sqrt(params.G*float64(m.depth.Peak()))))
	}
	if wasPipes != m.pipes || m.waveSpeedG != params.G || m.waveSpeedDt != params.Dt {
		m.resetMaxWaveSpeed()
	}
}

// deriveSpeeds sets each speed to its flow over the upstream depth, up to a limit.
func (m *Model) deriveSpeeds(limit float32) {
	for n := range m.axes {
		m.deriveAxisSpeeds(&m.axes[n], limit)
	}
}

func (m *Model) deriveAxisSpeeds(a *axis, limit float32) {
	all := m.rows(0, m.H+1)
	speedFromFlow(all.of(a.speed), all.of(a.flow), all.of(m.depth), all.n, a.back[0], m.dry, min(limit, topSpeed))
}

//go:noinline
func speedFromFlow(speed, flow, depth lanes.Row, n, behind int, dry, limit float32) {
	film, most := lanes.Splat(dry), lanes.Splat(limit)
	for i := 0; i < n; i += lanes.Width {
		q, here, there := flow.At(i), depth.At(i), depth.At(i-behind)
		// What comes in over the border has no upstream cell.
		h := there.IfElse(q.Greater(lanes.Splat(0)), here)
		h = h.IfElse(h.Greater(film), lanes.AtLeast(here, there))
		speed.Put(i, lanes.Clamp(q.Div(h), most.Neg(), most).Masked(h.Greater(film)))
	}
}
