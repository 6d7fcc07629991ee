package terrain

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// farField is what lies beyond a cell of the border, should its edge be open.
type farField [4]float32

const (
	// seaDepth, seaBed and seaFlow are those at the start. The depth is 0 where land lies beyond.
	seaDepth = iota
	seaBed
	seaFlow
	// seaSupply is the flow, never outward, that the sea has added in order to keep its level.
	seaSupply
)

// A sea's supply builds up and dies away over so many times that a wave takes to cross the domain. It must build
// slowly, or the edge would reflect a trough.
const supplyRise, supplyFall = 4, 0.25

// setFarFields takes the water in each cell of the border for a sea that goes on beyond it, unless it is a sheet
// that follows the slope of its bed.
func (m *Model) setFarFields() {
	for side := range spec.Side(len(m.parts)) {
		for n := range m.cellsAlong(side) {
			f := m.boundaryFaceAt(side, n)
			f.read()
			*f.far = farField{seaDepth: m.depth.Data[f.cell], seaBed: m.bed.Data[f.cell], seaFlow: float32(f.flow)}
			deepening := m.depth.Data[f.cell] - m.depth.Data[f.inner]
			if 2*math.Abs(float64(deepening)) < m.fall(&f) {
				f.far[seaDepth] = 0
			}
		}
	}
}

// fall is how far the bed drops over the last cell before a face.
func (m *Model) fall(f *boundaryFace) float64 {
	return float64(m.bed.Data[f.inner] - m.bed.Data[f.cell])
}

// seaDepthBeyond returns the depth of the still sea over a face's cell. It is not above 0 if there is none.
func (m *Model) seaDepthBeyond(f *boundaryFace) float64 {
	if f.far[seaDepth] <= m.dry {
		return 0
	}
	return float64(f.far[seaDepth]) + float64(f.far[seaBed]-m.bed.Data[f.cell])
}

// openFlux sets the flow by the depth that the sweep has left. The flow and the depth that it leaves depend
// on each other, so it takes a step of Newton's method from the last flow.
func (m *Model) openFlux(f *boundaryFace, k float64) {
	swept, still := float64(m.depth.Data[f.cell]), m.seaDepthBeyond(f)
	last, leastFlow := lanes.Lesser(f.flow, swept/k), math.Inf(-1)
	if still <= 0 {
		last, leastFlow = lanes.Greater(last, 0), 0
	}
	depth := lanes.Greater(swept-k*last, 0)
	if still > 0 && f.outward*float64(f.axis.flow.Data[f.innerFace]) <= 0 {
		// A sea that runs into shallower water is a dam break, whose depth at the dam is 4/9 of the sea's (Ritter).
		depth = lanes.Greater(depth, still*4/9)
	}
	wave, speed := m.celerity(depth), 0.0
	switch {
	case !m.pipes && f.innerSpeed() > wave:
		speed = f.innerSpeed()
	case still > 0:
		speed = m.speedToSea(f, depth, wave, still)
	default:
		speed = m.speedToLand(f, depth, wave)
	}
	speed *= m.now.viscousFactor(depth)
	if m.now.keep == 0 {
		speed, last = 0, 0
	}
	f.flow, f.speed = last+(speed*depth-last)/(1+k*(wave+math.Abs(speed))), speed
	if f.flow <= leastFlow {
		f.flow, f.speed = leastFlow, 0
	}
}

// celerity is the speed of waves in still water of a depth.
func (m *Model) celerity(depth float64) float64 {
	if m.pipes {
		depth = m.config.Params.Terrain.PipeDepth
	}
	return math.Sqrt(m.config.Params.G * depth)
}

// speedToSea is the radiation condition: the speed with which no wave comes back from the sea. By itself that
// would let a lasting draw lower the level, so the sea's supply grows for as long as the level is low.
func (m *Model) speedToSea(f *boundaryFace, depth, wave, still float64) float64 {
	stillWave, rise, crossings := m.celerity(still), depth-still, float64(supplyRise)
	if rise > 0 {
		crossings = supplyFall
	}
	relaxed := lanes.Lesser(m.now.seconds*stillWave/(crossings*f.part.across), 1)
	supply := lanes.Lesser(lanes.Greater(float64(f.far[seaSupply])+relaxed*stillWave*rise, -still*stillWave), 0)
	f.far[seaSupply] = float32(supply)
	flow := float64(f.far[seaFlow]) + supply
	if m.pipes {
		return (flow + wave*rise) / lanes.Greater(depth, float64(m.dry))
	}
	return flow/still + lanes.Greater(lanes.Lesser(2*(wave-stillWave), wave), -wave)
}

// speedToLand is that of a river that goes on down the same slope, by Manning's law. With no slope or
// no roughness to set such a speed, the water falls over the edge at the speed of its waves.
func (m *Model) speedToLand(f *boundaryFace, depth, wave float64) float64 {
	roughness, slope := m.roughness(), m.fall(f)/m.config.CellSize
	if roughness == 0 || slope <= 0 || depth == 0 {
		return wave
	}
	root := inverseCubeRoot(lanes.Splat(float32(lanes.Greater(depth, tiny))))
	normal := lanes.Lesser(depth*float64(root.GetElem(0))*math.Sqrt(slope)/roughness, wave)
	if m.pipes {
		return normal
	}
	return lanes.Greater(normal, f.innerSpeed())
}
