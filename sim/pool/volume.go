package pool

import (
	"math"

	"eddy/sim/internal/lanes"
)

func (m *Model) volume() float64 {
	c := m.config
	return (m.waterCells*c.Depth + m.height.Sum() + m.sealedWater) * c.CellSize * c.CellSize
}

// Level returns how far above the pool's depth its water would come to rest, in metres. Bodies raise it.
func (m *Model) Level() float64 {
	if m.edges.any() {
		return 0
	}
	return (m.height.Sum() + m.virtual.Sum()) / max(m.waterCells, 1)
}

// level returns the mean head.
func (m *Model) level() float64 { return m.Head().Sum() / max(m.waterCells, 1) }

func (m *Model) countFlow(gain float64) {
	m.budget += gain
	m.inflow += max(gain, 0)
	m.outflow += max(-gain, 0)
}

// correctionInterval is in substeps.
const correctionInterval = 256

// correctDrift stops the level of each closed basin from creeping. Rounding starts that slowly, and a wall
// drawn through moving water at once. It also makes good the volume that rounding has cost.
func (m *Model) correctDrift() {
	if m.untilCorrection--; m.untilCorrection >= 0 {
		return
	}
	m.untilCorrection = correctionInterval
	if c, missing := m.config, m.budget-m.volume(); math.Abs(missing) > 2e-6*math.Abs(m.budget) && m.waterCells > 0 && !m.edges.any() {
		level := float32(missing / (m.waterCells * c.CellSize * c.CellSize))
		lanes.Mix(whole(m.height), whole(m.height), whole(m.water), 1, level, len(m.height.Data))
	}
	m.sumBasins(m.rise, m.water, m.rise.Box())
	m.eachRun(m.rise.Box(), func(basin *basin, i, j, n int) {
		if !basin.open {
			addToRun(m.rise.Row(j).Shift(i), m.water.Row(j).Shift(i), n, float32(-basin.added/basin.weight))
		}
	})
}
