package terrain

import (
	"math"

	"eddy/sim/internal/lanes"
)

// inflowFlux lets the discharge in. Onto a dry or shallow bed it comes at critical depth.
func (m *Model) inflowFlux(f *boundaryFace) {
	f.flow = -f.part.value * f.cover
	f.speed = -lanes.Lesser(f.part.value/float64(m.depth.Data[f.cell]), f.part.critical)
}

// levelFlux drives the face as any other, by a surface that is held half a cell away. Water leaves no
// faster than its waves, unless it already arrives so; over a level below the bed, it falls freely.
// It comes in as from a still reservoir: its speed costs it u²/2g of the head, and at most a third.
func (m *Model) levelFlux(f *boundaryFace) {
	depth, s := float64(m.depth.Data[f.cell]), &m.now
	head := lanes.Greater(float64(float32(f.part.value)-m.bed.Data[f.cell]), 0)
	push, viscousFactor := 2*float64(s.gain)*(depth-head), s.viscousFactor(lanes.Greater(depth, head))
	if m.pipes {
		f.flow = (f.flow*float64(s.keep) + push) * viscousFactor
		return
	}
	gravity, arriving := m.config.Params.G, lanes.Greater(f.innerSpeed(), 0)
	if f.speed > 0 {
		f.speed += (arriving - f.speed) * lanes.Lesser(arriving*float64(s.k), 1)
	}
	f.speed = (f.speed*float64(s.keep) + push) / (1 + lanes.Greater(-f.speed, 0)*float64(s.k)) * viscousFactor
	if f.speed >= 0 {
		f.speed = lanes.Lesser(f.speed, lanes.Greater(math.Sqrt(gravity*depth), arriving))
		f.flow = f.speed * depth
	} else {
		f.speed = lanes.Greater(f.speed, -math.Sqrt(gravity*head*2/3))
		f.flow = f.speed * lanes.Greater(head-f.speed*f.speed/(2*gravity), 0)
	}
}

// viscousFactor is what viscosity leaves of the motion at a depth.
func (s *substep) viscousFactor(depth float64) float64 {
	return depth * depth / (depth*depth + float64(s.viscous) + tiny*tiny)
}
