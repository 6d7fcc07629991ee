package terrain

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/model"
	"eddy/sim/spec"
)

// Apply uses a tool.
func (m *Model) Apply(stroke *model.Stroke) {
	brush := stroke.Brush.In(m.config.CellSize)
	amount := float32(stroke.Amount)
	if stroke.Tool == "drain" || stroke.Tool == "dig" {
		amount = -amount
	}
	// With no level, heaps and holes stop only where numbers do.
	level := float32(math.Copysign(spec.MaxHeight, float64(amount)))
	if stroke.Leveled {
		level = float32(stroke.Level)
	}
	switch stroke.Tool {
	case "raise", "dig":
		m.shape(brush, amount, level)
	case "push":
		m.push(brush, stroke.VX, stroke.VY, 0)
	default:
		m.pour(brush, amount, level)
		if amount > 0 && (stroke.VX != 0 || stroke.VY != 0) {
			m.push(brush, stroke.VX, stroke.VY, amount)
		}
	}
	m.updateMaxWaveSpeedIn(brush.Widen(1).Box(m.depth))
	m.currents.fresh = false
}

// shape raises or lowers the ground. The water on it keeps its depth, and so its volume.
func (m *Model) shape(brush grid.Brush, amount, level float32) {
	for s := brush.Sweep(m.bed); s.Next(); {
		s.Put(m.bed, stopAt(s.At(m.bed), s.Weight, amount, lanes.Splat(level)))
	}
}

// stopAt returns old + weight·amount, which goes no further than a limit, and nowhere if old is past that.
func stopAt(old, weight lanes.Vec, amount float32, limit lanes.Vec) lanes.Vec {
	moved := old.Add(weight.Mul(lanes.Splat(amount)))
	if amount > 0 {
		return lanes.Min(moved, lanes.Max(old, limit))
	}
	return lanes.Max(moved, lanes.Min(old, limit))
}

// pour adds water or takes it away, until the surface is at a level.
func (m *Model) pour(brush grid.Brush, amount, level float32) {
	gain := 0.0
	for s := brush.Sweep(m.depth); s.Next(); {
		old := s.At(m.depth)
		full := lanes.Within(lanes.Splat(level).Sub(s.At(m.bed)), lanes.Splat(spec.MaxHeight))
		h := stopAt(old, s.Weight, amount, full)
		s.Put(m.depth, h)
		s.Put(m.maxDepth, lanes.AtLeast(s.At(m.maxDepth), h))
		gain += lanes.Sum(h.Sub(old))
	}
	m.recordExchange(gain)
}

// pushFroude is the greatest Froude number that a push gives the water.
const pushFroude = 3

// push draws the water toward a velocity: all of it, or if some was just poured, by that part's share.
// A pointer can be far faster than water, so the speed is at most that of [pushFroude], or a
// quarter of a cell per step if that is more.
func (m *Model) push(brush grid.Brush, vx, vy float64, poured float32) {
	params, speed := &m.config.Params, math.Hypot(vx, vy)+tiny
	slowest := lanes.Splat(float32(min(m.config.CellSize/(4*params.Dt), topSpeed)))
	perDepth, dry, one := lanes.Splat(float32(pushFroude*pushFroude*params.G)), lanes.Splat(m.dry), lanes.Splat(1)
	for n := range m.axes {
		a := &m.axes[n]
		cosine := lanes.Splat(float32((vx*float64(a.x) + vy*float64(a.y)) / speed))
		for s := brush.Sweep(a.flow); s.Next(); {
			depths := m.depth.Row(s.J).Shift(s.I)
			h, weight := lanes.AtMost(depths.At(0), depths.At(-a.back[s.J&1])), s.Weight
			if poured > 0 {
				weight = lanes.Within(weight.Mul(lanes.Splat(poured)).Div(lanes.AtLeast(h, dry)), one)
			}
			// The padding is dry, so this leaves the border's faces alone.
			weight = weight.Masked(h.Greater(dry))
			u := lanes.AtMost(lanes.Splat(float32(speed)), lanes.AtLeast(h.Mul(perDepth).Sqrt(), slowest)).Mul(cosine)
			s.Put(a.speed, lanes.Lerp(s.At(a.speed), u, weight))
			s.Put(a.flow, lanes.Lerp(s.At(a.flow), u.Mul(h), weight))
		}
	}
}
