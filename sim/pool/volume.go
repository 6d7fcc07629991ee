package pool

import (
	"math"

	"eddy/sim/internal/lanes"
)

func (m *Model) volume() float64 {
	c := m.config
	return (m.waterCells*c.Depth + m.height.Sum() + m.keptWater) * c.CellSize * c.CellSize
}

// level returns the mean head.
func (m *Model) level() float64 { return m.Head().Sum() / max(m.waterCells, 1) }

func (m *Model) count(gain float64) {
	m.due += gain
	m.inflow += max(gain, 0)
	m.outflow += max(-gain, 0)
}

// balanceEvery is in substeps.
const balanceEvery = 256

// balance stops the level of each closed basin from creeping. Rounding starts that slowly, and a wall
// drawn through moving water at once. It also makes good the volume that rounding has cost.
func (m *Model) balance() {
	if m.untilBalance--; m.untilBalance >= 0 {
		return
	}
	m.untilBalance = balanceEvery
	if c, missing := m.config, m.due-m.volume(); math.Abs(missing) > 2e-6*math.Abs(m.due) && m.waterCells > 0 && !m.edges.any() {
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
