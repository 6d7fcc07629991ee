// Package terrain simulates shallow water over ground that can be dug, raised and eroded.
//
// Depths lie in cells and flows on the faces between them. A scheme, momentum or pipes, accelerates the
// flows; both then scale them so that no cell gives more than it holds, and move the water.
package terrain

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/stage"
	"eddy/sim/spec"
	"eddy/sim/terrain/ground"
)

// Model is the ground and the water on it.
type Model struct {
	config *spec.Config
	clock  *stage.Clock
	lattice

	bed, depth, maxDepth, sediment *grid.Field
	// bedResidual and depthResidual hold the changes that are still too small for float32 to add.
	bedResidual, depthResidual *grid.Field
	// outside marks cells that are off the map, and inside is 1 in the others and 0 in the padding.
	outside, inside *grid.Field
	// filled marks the holes in a terrain file whose ground is interpolated. The water takes no notice of it.
	filled *grid.Field
	// insideCells counts the cells on the map.
	insideCells float64
	// share is the part of its proposed outflow that drag leaves each cell, or that a hexagon can give.
	share *grid.Field
	// concentration is the sediment per metre of water, and drop that of the surface from a cell along its flow.
	concentration, drop *grid.Field
	// erodibility is how readily each cell erodes, about 1. It is filled when first needed, and the flag says so.
	erodibility       *grid.Field
	erodibilitySeeded bool

	parts    [4][]part
	boundary []boundaryFace
	// closed lists the closed faces of each row, or is nil.
	closed [][]closedFace
	// farFields holds a [farField] for each cell along the left, right, top and bottom sides.
	farFields []float32

	// dry is the depth under which water stands still, in metres.
	dry float32
	// pipes is true while the flows are the pipes', and the axes' speeds mean nothing.
	pipes bool
	// maxWaveSpeed is the speed of the fastest signal in the momentum scheme, in m/s, with the g and dt that follow.
	maxWaveSpeed, waveSpeedG, waveSpeedDt float64
	// restLevel is [Model.RestLevel] as the first step found it.
	restLevel float64
	// started is false until the first step. Until then, what is written is the starting state.
	started bool
	// rained is true once a step has had rain.
	rained bool
	// hasSediment is true while there may be sediment in the water.
	hasSediment     bool
	inflow, outflow float64
	// lostToSea is the part of outflow that has gone to a sea and not come back, in m³.
	lostToSea float64

	now      substep
	currents currents
}

// New returns dry ground.
func New(config *spec.Config, clock *stage.Clock) *Model {
	m := &Model{config: config, clock: clock, lattice: newLattice(config), restLevel: -spec.MaxHeight}
	for _, f := range []**grid.Field{
		&m.bed, &m.depth, &m.maxDepth, &m.sediment, &m.bedResidual, &m.depthResidual, &m.outside, &m.inside, &m.filled,
		&m.share, &m.concentration, &m.drop, &m.erodibility, &m.currents.x, &m.currents.y,
	} {
		*f = m.cells()
	}
	m.dry = float32(1e-4 * min(config.CellSize, 1))
	ground.Fill(m.bed, config.Ground, config.Seed)
	m.buildWalls()
	m.farFields = make([]float32, 2*(m.W+m.H)*len(farField{}))
	m.markInside()
	return m
}

// Begin lets in the scene's sea, and fills the water up to its level.
func (m *Model) Begin() {
	if m.config.Sea != nil {
		m.floodFromSea()
	}
	if level := m.config.Level; level != nil {
		for b := m.first(); b.n > 0; b = m.after(b) {
			fill(b.of(m.depth), b.of(m.bed), b.of(m.inside), b.n, float32(*level))
		}
	}
	m.depthWritten()
}

// Stats sums up the water.
func (m *Model) Stats() spec.Stats {
	m.Currents()
	return spec.Stats{Mass: m.volume(), Inflow: m.inflow, Outflow: m.outflow, MaxSpeed: m.currents.fastest}
}

// recordExchange books a gain of water, given as a sum of depths. A loss is negative.
func (m *Model) recordExchange(gain float64) {
	if gain > 0 {
		m.inflow += gain * m.area
	} else {
		m.outflow -= gain * m.area
	}
}
