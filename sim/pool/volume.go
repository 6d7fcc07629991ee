package pool

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

func (m *Model) cellArea() float64 { return m.config.CellSize * m.config.CellSize }

func (m *Model) volume() float64 {
	columns := m.waterCells
	if m.shaped {
		columns = m.column.Sum()
	}
	return (columns*m.config.Depth + m.height.Sum() + m.sealedWater) * m.cellArea()
}

// volumeIn leaves out sealed cells.
func (m *Model) volumeIn(box grid.Box) float64 {
	return (sumIn(m.column, box)*m.config.Depth + sumIn(m.height, box)) * m.cellArea()
}

func (m *Model) meanHead() float64 { return (m.height.Sum() + m.virtual.Sum()) / max(m.waterCells, 1) }

// countFlow notes a volume that has come in, or gone out if it is negative.
func (m *Model) countFlow(gain float64) {
	m.budget += gain
	m.inflow += max(gain, 0)
	m.outflow += max(-gain, 0)
}

const (
	// correctionInterval is in substeps.
	correctionInterval = 256
	// maxDrift is the share of the volume that rounding may cost before it is put back.
	maxDrift = 2e-6
)

// correctDrift keeps the rise of each basin equal to what flows in. Rounding parts the two slowly, and a wall
// drawn through moving water at once. It also makes good the volume that rounding has cost.
func (m *Model) correctDrift() {
	m.untilCorrection--
	if m.untilCorrection >= 0 {
		return
	}
	m.untilCorrection = correctionInterval
	if missing := m.budget - m.volume(); math.Abs(missing) > maxDrift*math.Abs(m.budget) && m.waterCells > 0 {
		m.corrected += missing
		lanes.Mix(whole(m.height), whole(m.height), whole(m.water), 1, float32(missing/(m.waterCells*m.cellArea())), len(m.height.Data))
	}
	if m.dispersive {
		m.dispersion.factor(m)
		m.dispersion.sea.removeMeanRise(m)
		return
	}
	copy(m.spare.Data, m.rise.Data)
	for k, cell := range m.edges.cells {
		m.edges.flux[k] *= min(m.degree.Data[cell.at], 1)
		m.spare.Data[cell.at] += m.edges.flux[k]
	}
	m.basins.takeBack(m.water, m.rise, m.spare, m.water, m.rise.Box())
}
