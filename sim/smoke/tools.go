package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/model"
	"eddy/sim/spec"
)

const (
	// dragRate is how quickly a lasting brush brings the fluid at its centre to its own velocity, per second.
	dragRate = 30
	// densest bounds the density that brushes build up.
	densest = 1e12
	// leastLight is in each channel of every colour, so that no channel fades into denormals before the density does.
	leastLight = 1e-6
	// hueSeconds is how long the colour of a stroke that has none takes to go round.
	hueSeconds = 14
)

// Apply uses a tool.
func (m *Model) Apply(stroke *model.Stroke) {
	brush := stroke.Brush.In(m.config.CellSize)
	switch stroke.Tool {
	case "wall", "erase":
		m.solidsChanged(grid.PaintWall(m.wall, brush, stroke.Tool == "erase"))
	case "push":
		m.drag(brush, stroke)
	default:
		m.pour(stroke)
		// A source at rest lets the flow pass.
		if stroke.VX != 0 || stroke.VY != 0 {
			m.drag(brush, stroke)
		}
	}
}

// drag draws the fluid toward the brush's velocity. It never overshoots, however often or fast it is used.
// Potential flow has no motion of its own to stir.
//
// A lasting brush is the force rate·(its velocity − u), against which a pressure builds up. The exact result of both
// does not depend on the step. In it the pressure gives only the share (1 − exp(−x))/x of its impulse, where
// x = rate·seconds. The coming step will give all of it, so the rest is taken back here.
func (m *Model) drag(brush grid.Brush, stroke *model.Stroke) {
	if m.isPotential() {
		return
	}
	m.leavePotentialFlow()
	m.updateCuts()
	rate, ofImpulse := lanes.Splat(float32(min(dragRate*stroke.Seconds, 1e4))), lanes.Splat(0)
	if m.hasPressureGuess() && !m.isThick() {
		ofImpulse = lanes.Splat(float32(min(stroke.Seconds/m.lastDt, 1)))
	}
	for axis, speed := range [...]float64{stroke.VX, stroke.VY} {
		faces, before := m.faces(axis)
		for s := brush.Sweep(faces); s.Next(); {
			old, now := s.At(faces), lanes.Lerp(s.At(faces), lanes.Splat(float32(speed)), s.Weight)
			if stroke.Seconds > 0 {
				x, p := s.Weight.Mul(rate).Add(lanes.Splat(1e-12)), m.impulse.Row(s.J)
				share := oneMinusExp(x)
				inside := s.At(m.active).Mul(m.active.Row(s.J).At(s.I - before))
				withheld := p.At(s.I).Sub(p.At(s.I - before)).Mul(inside).Mul(ofImpulse).Mul(lanes.Splat(1).Sub(share.Div(x)))
				now = lanes.Lerp(old, lanes.Splat(float32(speed)), share).Add(withheld)
			}
			s.Put(faces, now.IfElse(s.At(m.open[axis]).Greater(lanes.Splat(0)), old))
		}
	}
	m.invalidate()
}

// oneMinusExp is 1 − exp(−x), so that two short drags do what one long one does. It squares a series for exp(x/2) − 1.
func oneMinusExp(x lanes.Vec) lanes.Vec {
	grown := x.Mul(lanes.Splat(1.0 / 48)).Add(lanes.Splat(1.0 / 8)).Mul(x).Add(lanes.Splat(0.5)).Mul(x)
	grown = grown.Mul(grown.Add(lanes.Splat(2)))
	return grown.Div(grown.Add(lanes.Splat(1)))
}

// pour adds smoke to the fluid cells under a brush, or with a negative amount takes it away.
func (m *Model) pour(stroke *model.Stroke) {
	d, color := &m.dye, stroke.Color
	if !stroke.Colored {
		color = m.hue()
	}
	unit, amount := unitOf(color), lanes.Splat(float32(stroke.Amount))
	for s := stroke.Brush.In(m.config.CellSize / float64(d.detail)).Sweep(d.density); s.Next(); {
		if !lanes.Any(s.Weight.Greater(lanes.Splat(0))) {
			continue
		}
		old := s.At(d.density)
		fluid := lanes.Gather(m.fluid.Row(s.J/d.detail), lanes.Bits(d.rows.Row(tableOwner).At(s.I)))
		now := lanes.Within(old.Add(s.Weight.Mul(amount).Mul(fluid)), lanes.AtLeast(old, lanes.Splat(densest)))
		gain := d.replace(s.I, s.J, now, unit)
		d.added, d.removed = d.added+max(gain, 0), d.removed-min(gain, 0)
	}
}

// replace sets the density of four cells. What they gain has the given colour. It returns their net gain.
func (d *dye) replace(i, j int, now, unit lanes.Vec) float64 {
	density, cells := d.density.Row(j), d.cells.cell(i, j)
	old := density.At(i)
	gain, keep := lanes.Positive(now.Sub(old)), now.Div(old).IfElse(now.Less(old), lanes.Splat(1))
	for k, lane := range &broadcast {
		mixed := cells.At(quad * k).Mul(lanes.Pick(keep, lane)).Add(unit.Mul(lanes.Pick(gain, lane)))
		cells.Put(quad*k, lanes.Pick(now, lane).IfElse(lanes.First(1), mixed))
	}
	density.Put(i, now)
	d.empty, d.packedValid = false, false
	return lanes.Sum(now.Sub(old))
}

// unitOf returns a cell of density 1 in a display colour.
func unitOf(c [3]float32) lanes.Vec {
	color := lanes.Of(1, c[0], c[1], c[2])
	return lanes.AtLeast(color.Mul(color), lanes.Splat(leastLight))
}

func (m *Model) hue() [3]float32 { return spec.Hue(m.now / hueSeconds) }
