package pool

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Walls returns the painted walls, or nil if there are none.
func (m *Model) Walls() *grid.Field {
	if !m.walled() {
		return nil
	}
	return m.walls
}

func (m *Model) walled() bool { return m.waterCells < float64(m.water.W*m.water.H) }

// rebuild follows a change to the walls in a box. New walls take the place of their water, and cells
// that open are filled to the level around them.
func (m *Model) rebuild(box grid.Box) {
	if box = box.Grow(1, m.walls); box.Empty() {
		return
	}
	head, cells := 0.0, 1e-9
	for j := box.Top; j < box.Bottom; j++ {
		head += grid.SumRun(m.height.Row(j).Shift(box.Left), box.Right-box.Left) + grid.SumRun(m.virtual.Row(j).Shift(box.Left), box.Right-box.Left)
		cells += grid.SumRun(m.water.Row(j).Shift(box.Left), box.Right-box.Left)
	}
	level, zero := lanes.Splat(float32(head/cells)), lanes.Splat(0)
	for j := box.Top; j < box.Bottom; j++ {
		for i := box.Left; i < box.Right; i += lanes.Width {
			open, height := m.opens(i, j), m.height.Row(j)
			height.Put(i, height.At(i).IfElse(m.water.Row(j).At(i).Greater(zero), level))
			for _, f := range [...]*grid.Field{m.height, m.rise, m.virtual, m.lid} {
				f.Row(j).Put(i, f.Row(j).At(i).Masked(open))
			}
		}
	}
	m.markWater(box)
	m.untilCorrection = 0
}

// opens tells which of four cells are in the pool, no wall and not sealed.
func (m *Model) opens(i, j int) lanes.Mask {
	return m.walls.Row(j).At(i).Less(lanes.Splat(grid.WallLevel)).And(m.sealed.Row(j).At(i).Equal(lanes.Splat(0))).And(lanes.First(m.walls.W - i))
}

// markWater derives water and degree from the walls, in a box that holds all that changed and a cell more.
func (m *Model) markWater(box grid.Box) {
	for j := box.Top; j < box.Bottom; j++ {
		for i, water := box.Left, m.water.Row(j); i < box.Right; i += lanes.Width {
			open := lanes.Splat(1).Masked(m.opens(i, j))
			m.waterCells += lanes.Sum(open.Sub(water.At(i)))
			water.Put(i, open)
		}
	}
	for j := box.Top; j < box.Bottom; j++ {
		for i, water := box.Left, m.water.Row(j); i < box.Right; i += lanes.Width {
			m.degree.Row(j).Put(i, water.At(i).Mul(neighbourSum(water, i, m.water.Stride)))
		}
	}
	m.basins.fresh = false
}
