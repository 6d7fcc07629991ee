package terrain

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// topSpeed, in m/s, keeps every product of the momentum scheme inside float32.
const topSpeed = 1e7

// adoptScheme readies the speeds and the pace for the present parameters.
func (m *Model) adoptScheme() {
	params, wasPiped := &m.config.Params, m.piped
	m.piped = params.Terrain.Flow == spec.Pipes
	if wasPiped && !m.piped {
		// In the pipes a thin film crosses a cell per step. Real water is no faster than a dam break's front.
		limit := float32(2 * math.Sqrt(params.G*float64(m.depth.Peak())))
		m.deriveSpeeds(&m.axes[0], limit)
		m.deriveSpeeds(&m.axes[1], limit)
	}
	if wasPiped != m.piped || m.paceG != params.G {
		m.surveyAll()
	}
}

// deriveSpeeds sets each speed of an axis to its flow over the upstream depth, up to a limit.
func (m *Model) deriveSpeeds(a *axis, limit float32) {
	all := m.rows(0, m.H+1)
	derive(all.of(a.speed), all.of(a.flow), all.of(m.depth), all.n, a.back[0], m.dry, min(limit, topSpeed))
}

//go:noinline
func derive(speed, flow, depth lanes.Row, n, behind int, dry, limit float32) {
	depthBehind, film, most := depth.Shift(-behind), lanes.Splat(dry), lanes.Splat(limit)
	for i := 0; i < n; i += lanes.Width {
		q, here, there := flow.At(i), depth.At(i), depthBehind.At(i)
		// What comes in over the border has no upstream cell.
		h := upstream(q, there, here)
		h = h.IfElse(h.Greater(film), lanes.AtLeast(here, there))
		speed.Put(i, lanes.Clamp(q.Div(h), most.Neg(), most).Masked(h.Greater(film)))
	}
}

// accelerate proposes new speeds, in the axes' spare fields.
func (m *Model) accelerate(b band) {
	for n := range m.axes {
		a := &m.axes[n]
		m.steer(a, &m.axes[1-n], b)
		m.seal(a, a.spare, b)
	}
}

// steer is the momentum balance of Stelling and Duinmeijer (2003). The water that flows into the space
// around a face from each of its four sides, w, mixes its speed into the face's:
//
//	u' = keep · (u + Σ w·(u_side − u) / max(h/k, Σ w)) + gain · drop
//
// Two things depart from the paper. The max keeps the mix between the speeds that are mixed. And h, the
// mean depth, counts for at most twice the depth over the higher bed: else a trickle that falls into a deep
// pool would have to carry the pool's inertia, and could do so only by running away.
//
//go:noinline
func (m *Model) steer(a, other *axis, b band) {
	next, speed, flow, cross := b.of(a.spare), b.of(a.speed), b.of(a.flow), b.of(other.flow)
	bed, depth := b.of(m.bed), b.of(m.depth)
	along, across := a.back[0], other.back[0]
	perK, keep, gain := lanes.Splat(1/max(m.now.k, 1e-18)), lanes.Splat(m.now.keep), lanes.Splat(m.now.gain)
	dry, four, zero := lanes.Splat(m.dry), lanes.Splat(4), lanes.Splat(0)
	for i, n := 0, b.n; i < n; i += lanes.Width {
		before, beside := i-along, i+across
		// Flows and depths are sums of two here, not means. What comes from ahead or the right is negative.
		u, q := speed.At(i), flow.At(i)
		fromBehind, fromAhead := lanes.AtLeast(flow.At(before).Add(q), zero), lanes.AtMost(flow.At(i+along).Add(q), zero)
		pull := fromBehind.Mul(speed.At(before).Sub(u)).Sub(fromAhead.Mul(speed.At(i + along).Sub(u)))
		fromLeft := lanes.AtLeast(cross.At(i).Add(cross.At(before)), zero)
		fromRight := lanes.AtMost(cross.At(beside).Add(cross.At(beside-along)), zero)
		pull = pull.Add(fromLeft.Mul(speed.At(i - across).Sub(u)).Sub(fromRight.Mul(speed.At(beside).Sub(u))))
		arriving := fromBehind.Sub(fromAhead).Add(fromLeft.Sub(fromRight))

		here, there, fall := depth.At(i), depth.At(before), bed.At(before).Sub(bed.At(i))
		sill := lanes.AtLeast(there.Add(lanes.AtMost(fall, zero)), here.Sub(lanes.AtLeast(fall, zero)))
		inertia := lanes.AtMost(here.Add(there), sill.Mul(four)).Mul(perK)
		u = u.Add(pull.Div(lanes.AtLeast(inertia, arriving)))
		next.Put(i, u.Mul(keep).Add(fall.Add(there.Sub(here)).Mul(gain)).Masked(sill.Greater(dry)))
	}
}

// carry slows the proposed speeds by the bed, and turns them into flows.
func (m *Model) carry(b band) {
	for n := range m.axes {
		a := &m.axes[n]
		proposed, speed, depth, behind := b.of(a.spare), b.of(a.speed), b.of(m.depth), a.back[0]
		if m.now.rough > 0 {
			other := &m.axes[1-n]
			rub(speed, proposed, b.of(other.spare), depth, b.n, behind, other.back[0], m.now.rough, m.dry)
			proposed = speed
		} else if m.now.sticky > 0 {
			copy(a.speed.Data[b.from:][:b.n], a.spare.Data[b.from:])
			proposed = speed
		}
		if m.now.sticky > 0 {
			stick(speed, depth, b.n, behind, m.now.sticky)
		}
		flux(b.of(a.flow), speed, proposed, depth, b.n, behind, m.dry, min(1/m.now.k, topSpeed))
	}
}

// flux sets q = u · the upstream depth, with u at most a cell per substep, and 0 out of a dry cell.
//
//go:noinline
func flux(flow, speed, proposed, depth lanes.Row, n, behind int, dry, limit float32) {
	depthBehind, film, most, least := depth.Shift(-behind), lanes.Splat(dry), lanes.Splat(limit), lanes.Splat(tiny)
	back, zero := most.Neg(), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		u := proposed.At(i)
		h := depthBehind.At(i).IfElse(u.Greater(zero), depth.At(i))
		moves := h.Greater(film).And(u.Abs().Greater(least))
		u = lanes.Max(lanes.AtMost(u, most), back).Masked(moves)
		speed.Put(i, u)
		flow.Put(i, u.Mul(h))
	}
}

// survey raises the pace to that of a band.
func (m *Model) survey(b band) {
	if m.piped {
		return
	}
	x, y := &m.axes[0], &m.axes[1]
	if pace := float64(fastest(b.of(x.speed), b.of(y.speed), b.of(m.depth), b.n, float32(2*m.paceG))); pace > m.pace {
		m.pace = pace
	}
}

func (m *Model) surveyAll() {
	m.pace, m.paceG = 0, m.config.Params.G
	m.survey(m.rows(0, m.H))
}

// fastest returns the greatest |u| + |v| + √(2·g·h). The scheme is stable while that crosses under a cell per substep.
//
//go:noinline
func fastest(u, v, depth lanes.Row, n int, twoG float32) float32 {
	pace, scale := lanes.Splat(0), lanes.Splat(twoG)
	for i := 0; i < n; i += lanes.Width {
		pace = lanes.AtLeast(pace, u.At(i).Abs().Add(v.At(i).Abs()).Add(depth.At(i).Mul(scale).Sqrt()))
	}
	return lanes.Largest(pace)
}
