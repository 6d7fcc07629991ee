package terrain

import (
	"math"

	"eddy/sim/internal/lanes"
)

// What lay beyond each open gate at the start, as places in its part of [Model.seas].
const (
	// seaDepth is 0 where land lies beyond.
	seaDepth = iota
	seaBed
	seaFlow
	// seaOwes is the depth of water, on the gate's cell, that has gone out to the sea and not come back.
	seaOwes
	seaFloats
)

// inflowFlux lets the discharge in. Onto a dry or shallow bed it comes at critical depth.
func (m *Model) inflowFlux(g *boundaryFace) {
	g.flow = -g.part.value * g.cover
	g.speed = -lesser(g.part.value/float64(m.depth.Data[g.cell]), g.part.critical)
}

// levelFlux drives the gate as any other face, by a surface that is held half a cell away. Water leaves no
// faster than its waves, unless it already arrives so; over a level below the bed, it falls freely.
// It comes in as from a still reservoir: its speed costs it u²/2g of the head, and at most a third.
func (m *Model) levelFlux(g *boundaryFace) {
	depth, s := float64(m.depth.Data[g.cell]), &m.now
	head := greater(float64(float32(g.part.value)-m.bed.Data[g.cell]), 0)
	push, viscousFactor := 2*float64(s.gain)*(depth-head), s.viscousFactor(greater(depth, head))
	if m.pipes {
		g.flow = (g.flow*float64(s.keep) + push) * viscousFactor
		return
	}
	gravity, arriving := m.config.Params.G, greater(g.innerSpeed(), 0)
	if g.speed > 0 {
		g.speed += (arriving - g.speed) * lesser(arriving*float64(s.k), 1)
	}
	g.speed = (g.speed*float64(s.keep) + push) / (1 + greater(-g.speed, 0)*float64(s.k)) * viscousFactor
	if g.speed >= 0 {
		g.speed = lesser(g.speed, greater(math.Sqrt(gravity*depth), arriving))
		g.flow = g.speed * depth
	} else {
		g.speed = greater(g.speed, -math.Sqrt(gravity*head*2/3))
		g.flow = g.speed * greater(head-g.speed*g.speed/(2*gravity), 0)
	}
}

// viscousFactor is what viscosity leaves of the motion at a depth.
func (s *substep) viscousFactor(depth float64) float64 {
	return depth * depth / (depth*depth + float64(s.viscous) + tiny*tiny)
}

func (g *boundaryFace) innerSpeed() float64 {
	return g.outward * float64(g.axis.speed.Data[g.innerFace])
}

// noteSeas takes the water at each gate for a sea that goes on beyond it, unless it is a sheet that
// follows the slope of its bed.
func (m *Model) noteSeas() {
	for n := range m.boundary {
		g, sea := &m.boundary[n], m.seas[n*seaFloats:]
		g.read()
		sea[seaDepth], sea[seaBed], sea[seaFlow] = m.depth.Data[g.cell], m.bed.Data[g.cell], float32(g.flow)
		if deepening := m.depth.Data[g.cell] - m.depth.Data[g.inner]; 2*math.Abs(float64(deepening)) < m.fall(g) {
			sea[seaDepth] = 0
		}
	}
}

// fall is how far the bed drops over the last cell before a gate.
func (m *Model) fall(g *boundaryFace) float64 {
	return float64(m.bed.Data[g.inner] - m.bed.Data[g.cell])
}

// openFlux lets water out, by the depth that the sweep has left. The flow and the depth that it leaves
// depend on each other, so it takes a step of Newton's method from the last flow. A sea may give back what
// it has taken, and no more: else the trough behind a wave could not leave, and each wave would lower the level.
func (m *Model) openFlux(g *boundaryFace, sea []float32, k float64) {
	swept, backmost := float64(m.depth.Data[g.cell]), 0.0
	still := float64(sea[seaDepth]) + float64(sea[seaBed]-m.bed.Data[g.cell])
	atSea := sea[seaDepth] > m.dry && still > 0
	if atSea && sea[seaOwes] > m.dry {
		backmost = -float64(sea[seaOwes]) / (2 * k)
	}
	last := lesser(greater(g.flow, backmost), swept/k)
	depth := greater(swept-k*last, 0)
	wave := math.Sqrt(m.config.Params.G * depth)
	if m.pipes {
		wave = math.Sqrt(m.config.Params.G * m.config.Params.Terrain.PipeDepth)
	}
	speed := 0.0
	if arriving := g.innerSpeed(); !m.pipes && arriving > wave {
		speed = arriving
	} else if atSea {
		speed = m.speedToSea(depth, wave, still, float64(sea[seaFlow]))
	} else {
		speed = m.speedToLand(g, depth, wave)
	}
	if speed *= m.now.viscousFactor(depth); m.now.keep == 0 {
		speed, last = 0, 0
	}
	g.flow = greater(last+(speed*depth-last)/(1+k*(wave+math.Abs(speed))), backmost)
	if g.speed = speed; g.flow == backmost {
		g.speed = 0
	}
}

// speedToSea is the speed with which no wave comes back from a sea that has a depth and a flow.
func (m *Model) speedToSea(depth, wave, still, flow float64) float64 {
	if m.pipes {
		return (flow + wave*(depth-still)) / greater(depth, float64(m.dry))
	}
	return flow/still + greater(lesser(2*(wave-math.Sqrt(m.config.Params.G*still)), wave), -wave)
}

// speedToLand is that of a river that goes on down the same slope, by Manning's law. With no slope or
// no roughness to set such a speed, the water falls over the edge at the speed of its waves.
func (m *Model) speedToLand(g *boundaryFace, depth, wave float64) float64 {
	roughness, slope := m.roughness(), m.fall(g)/m.config.CellSize
	if roughness == 0 || slope <= 0 || depth == 0 {
		return wave
	}
	root := inverseCubeRoot(lanes.Splat(float32(greater(depth, tiny))))
	normal := lesser(depth*float64(root.GetElem(0))*math.Sqrt(slope)/roughness, wave)
	if m.pipes {
		return normal
	}
	return greater(normal, g.innerSpeed())
}
