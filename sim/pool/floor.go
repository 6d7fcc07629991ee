package pool

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/model"
	"eddy/sim/internal/rigid"
	"eddy/sim/internal/state"
)

// minColumn is the share of the depth that stays over the highest floor.
const minColumn = 0.02

// Floor returns the floor's height above 0 in metres, or nil while it is flat at 0. The count changes whenever the floor does.
func (m *Model) Floor() (floor *grid.Field, revision int) {
	if !m.shaped {
		return nil, m.floorRevision
	}
	return m.floor, m.floorRevision
}

func (m *Model) maxFloor() float32 { return float32((1 - minColumn) * m.config.Depth) }

// shapeFloor raises or digs. The surface stays where it is, so the floor takes the place of water as a wall does.
func (m *Model) shapeFloor(brush grid.Brush, stroke *model.Stroke) {
	m.beginEdit(brush.Box(m.floor))
	amount, low, high := float32(stroke.Amount), float32(0), m.maxFloor()
	if stroke.Tool == "dig" {
		amount = -amount
	}
	if level := min(max(float32(stroke.Level), low), high); stroke.Leveled && amount > 0 {
		high = level
	} else if stroke.Leveled {
		low = level
	}
	for s := brush.Sweep(m.floor); s.Next(); {
		old := s.At(m.floor)
		moved := old.Add(s.Weight.Mul(lanes.Splat(amount)))
		s.Put(m.floor, lanes.Clamp(moved, lanes.Min(old, lanes.Splat(low)), lanes.Max(old, lanes.Splat(high))))
	}
	m.shaped = m.shaped || amount > 0
	m.floorRevision++
}

// limitFloor follows a change to all of the floor.
func (m *Model) limitFloor() {
	for i, floor := 0, whole(m.floor); i < len(m.floor.Data); i += lanes.Width {
		floor.Put(i, lanes.Within(floor.At(i), lanes.Splat(m.maxFloor())))
	}
	m.shaped = m.floor.Peak() > 0
	m.floorRevision++
}

// listFloor leaves a flat floor out of the state.
func (m *Model) listFloor(l *state.List) {
	shaped := m.shaped
	l.Flag("shaped", &shaped)
	if l.Restoring {
		clear(m.floor.Data)
	}
	if shaped {
		l.Field("floor", m.floor, 0)
	}
	if l.Restoring {
		m.limitFloor()
		m.shaped = shaped
	}
}

// floorAt returns the floor's height under a point.
func (m *Model) floorAt(x, y float64) float64 {
	return float64(m.floor.Sample(float32(x/m.config.CellSize), float32(y/m.config.CellSize)))
}

// floorNormal returns the unit normal of the floor under a point.
func (m *Model) floorNormal(x, y float64) rigid.Vec {
	half := m.config.CellSize / 2
	fallX, fallY := m.floorAt(x-half, y)-m.floorAt(x+half, y), m.floorAt(x, y-half)-m.floorAt(x, y+half)
	return rigid.Vec{X: fallX, Y: fallY, Z: 2 * half}.Unit()
}

// highestFloor returns the top of the floor in a box.
func (m *Model) highestFloor(box grid.Box) float64 {
	var top lanes.Vec
	for j := box.Top; j < box.Bottom; j++ {
		for i, floor := box.Left, m.floor.Row(j); i < box.Right; i += lanes.Width {
			top = lanes.AtLeast(top, floor.At(i))
		}
	}
	return float64(lanes.Largest(top))
}
