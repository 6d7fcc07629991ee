package terrain

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// topSpeed, in m/s, keeps every product of the momentum scheme inside float32.
const topSpeed = 1e7

// waveSpeed returns |u| + |v| + √(2·g·h). The momentum scheme is stable while that crosses under a cell per substep.
func waveSpeed(u, v, depth, twoG lanes.Vec) lanes.Vec {
	return u.Abs().Add(v.Abs()).Add(depth.Mul(twoG).Sqrt())
}

func (m *Model) twoG() float32 { return float32(2 * m.waveSpeedG) }

// maxWaveSpeedIn returns the greatest [waveSpeed] in a band.
func (m *Model) maxWaveSpeedIn(b band) float32 {
	return lanes.Largest(fastest(b.of(m.axes[0].speed), b.of(m.axes[1].speed), b.of(m.depth), b.n, m.twoG()))
}

// updateMaxWaveSpeed raises the pace to that of a band.
func (m *Model) updateMaxWaveSpeed(b band) {
	if !m.pipes {
		m.maxWaveSpeed = greater(float64(m.maxWaveSpeedIn(b)), m.maxWaveSpeed)
	}
}

func (m *Model) resetMaxWaveSpeed() {
	m.maxWaveSpeed, m.waveSpeedG = 0, m.config.Params.G
	m.updateMaxWaveSpeed(m.rows(0, m.H))
}

//go:noinline
func fastest(u, v, depth lanes.Row, n int, twoG float32) lanes.Vec {
	maxWaveSpeed, gravity := lanes.Splat(0), lanes.Splat(twoG)
	for i := 0; i < n; i += lanes.Width {
		maxWaveSpeed = lanes.AtLeast(maxWaveSpeed, waveSpeed(u.At(i), v.At(i), depth.At(i), gravity))
	}
	return maxWaveSpeed
}

// limitSpeeds limits the speeds of a band. A substep's length is chosen before gravity has acted in it, so
// water at rest on a steep slope may be given more speed than the substep can carry.
func (m *Model) limitSpeeds(b band, limit float32) {
	for n := range m.axes {
		a := &m.axes[n]
		clampSpeeds(b.of(a.speed), b.of(a.flow), b.of(m.depth), b.n, a.behind(b), limit)
	}
}

//go:noinline
func clampSpeeds(speed, flow, depth lanes.Row, n, behind int, limit float32) {
	most, zero := lanes.Splat(limit), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		u := lanes.Clamp(speed.At(i), most.Neg(), most)
		speed.Put(i, u)
		flow.Put(i, upwind(u, depth.At(i-behind), depth.At(i), zero))
	}
}

// adoptScheme readies the speeds and the pace for the present parameters.
func (m *Model) adoptScheme() {
	params, wasPiped := &m.config.Params, m.pipes
	m.pipes = params.Terrain.Flow == spec.Pipes
	if wasPiped && !m.pipes {
		// In the pipes a thin film crosses a cell per step. Real water is no faster than a dam break's front.
		limit := float32(2 * math.Sqrt(params.G*float64(m.depth.Peak())))
		m.deriveSpeeds(&m.axes[0], limit)
		m.deriveSpeeds(&m.axes[1], limit)
	}
	if wasPiped != m.pipes || m.waveSpeedG != params.G {
		m.resetMaxWaveSpeed()
	}
}

// deriveSpeeds sets each speed of an axis to its flow over the upstream depth, up to a limit.
func (m *Model) deriveSpeeds(a *axis, limit float32) {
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
