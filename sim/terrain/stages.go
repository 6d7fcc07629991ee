package terrain

import (
	"slices"

	"eddy/sim/internal/stage"
)

// Stages are those of a substep.
var Stages = slices.Concat(sweepStages, laterStages)

// sweepStages are those that [Model.sweep] fuses, with the same result.
var sweepStages = stage.List[*Model]{
	{
		Name: "accelerate", Label: "Accelerate", View: "speed", Run: (*Model).accelerateAll,
		Help: "The flow through each face gathers speed toward the lower surface.",
	},
	{
		Name: "drag", Label: "Drag", View: "speed", Run: func(m *Model) { m.inBands((*Model).drag) },
		Help: "The bed's roughness and the viscosity slow each flow.",
		Skip: func(m *Model) bool { return !m.now.hasDrag() },
	},
	{
		Name: "scale", Label: "Scale the outflow", View: "speed", Run: (*Model).scaleOutflow,
		Help: "A cell that would give more than it holds has all its outflows scaled down.",
	},
	{
		Name: "move", Label: "Move the water", View: "depth", Run: func(m *Model) { m.inBands((*Model).move) },
		Help: "Each cell gains what flows in, and loses what flows out.",
	},
	{
		Name: "sources", Label: "Rain and losses", View: "depth", Run: func(m *Model) { m.inBands((*Model).applySources) },
		Help: "Rain falls, and water evaporates or leaves the map.",
		Skip: func(m *Model) bool { return m.now.rain == 0 && m.now.evaporate == 0 && m.Outside() == nil },
	},
}

var laterStages = stage.List[*Model]{
	{
		Name: "edges", Label: "Edges", View: "depth", Run: (*Model).applyBoundaryFlux,
		Help: "Water comes in and goes out over the border.",
		Skip: func(m *Model) bool { return len(m.boundary) == 0 },
	},
	{
		Name: "sediment", Label: "Carry the sediment", View: "natural", Run: (*Model).advectSediment,
		Help: "Sediment goes with the water that has just moved.",
		Skip: func(m *Model) bool { return !m.hasSediment },
	},
	{
		Name: "erosion", Label: "Erode", View: "natural", Run: func(m *Model) { m.erode(m.now.eroding) },
		Help: "Fast water lifts the ground, slow water drops it, and steep banks slump.",
		Skip: func(m *Model) bool { return m.now.eroding == 0 },
	},
}

// inBands runs one stage of a sweep over the whole map.
func (m *Model) inBands(run func(m *Model, top int)) {
	for top := -moveLag; top <= m.H+gravityLag; top += m.bandRows {
		run(m, top)
	}
	m.currents.fresh = false
}

func (m *Model) accelerateAll() {
	m.beginSweep()
	m.inBands((*Model).accelerate)
}

// scaleOutflow leaves the flows as moving the water does. One kernel does both, so it runs that on a copy of the depths.
func (m *Model) scaleOutflow() {
	m.inBands((*Model).trackMaxWaveSpeed)
	depth, maxDepth := m.depth, m.maxDepth
	m.depth, m.maxDepth = m.axes[0].spare, m.axes[1].spare
	copy(m.depth.Data, depth.Data)
	m.inBands((*Model).moveWater)
	m.depth, m.maxDepth, m.now.scaled = depth, maxDepth, true
	m.share.Fill(1)
}
