package tank

import (
	"math"

	"eddy/sim/internal/shape"
	"eddy/sim/spec"
)

// paddle is a left or right wall that moves to and fro, as a piston wavemaker does.
type paddle struct {
	*body
	// phase is kept, and not found from the time, so that the period can change without a jolt.
	phase float64
}

// paddleDepth is the thickness of the box that stands for a paddle, in tank widths. Most of it lies outside.
const paddleDepth = 1

// paddleOf returns the part of a side that moves, or nil.
func (m *Model) paddleOf(side spec.Side) *spec.Edge {
	for k := range m.config.Edges[side] {
		if e := &m.config.Edges[side][k]; e.Type == "wall" && e.Period > 0 {
			return e
		}
	}
	return nil
}

func (m *Model) findPaddles() {
	width, height := m.config.Extent()
	for side := spec.Left; side <= spec.Right; side++ {
		if m.paddleOf(side) == nil {
			m.edges.paddles[side] = nil
		} else if m.edges.paddles[side] == nil {
			b := newBody(shape.Box(paddleDepth*width/2, height), m.paddlePose(side, 0), m.config.CellSize)
			b.fixed = true
			m.edges.paddles[side] = &paddle{body: b}
		}
	}
	m.listMovers()
}

// paddlePose puts a paddle's face so many metres in from its side. At 0 it stands a cell in, so that it can be seen.
func (m *Model) paddlePose(side spec.Side, stroke float64) pose {
	width, height := m.config.Extent()
	x := min(stroke, width/4) + m.config.CellSize - paddleDepth*width/2
	if side == spec.Right {
		x = width - x
	}
	return pose{x: x, y: height / 2}
}

func (m *Model) aimPaddles(dt float64) {
	for side, p := range m.edges.paddles {
		if p != nil {
			e := m.paddleOf(spec.Side(side))
			p.phase = math.Mod(p.phase+2*math.Pi*dt/e.Period, 2*math.Pi)
			p.aim = m.paddlePose(spec.Side(side), e.Amplitude*(1-math.Cos(p.phase)))
		}
	}
}
