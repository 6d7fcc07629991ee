package pool

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Field returns the named field. It is valid until the next call.
func (m *Model) Field(name string) *grid.Field {
	m.finishEdits()
	switch name {
	case "floor":
		return m.floor
	case "flowX", "flowY":
		return m.faceFlow(name)
	case "wall":
		return m.walls
	case "solid":
		return m.solid()
	}
	for j := range m.spare.H {
		m.surfaceRow(j)
	}
	return m.spare
}

// surfaceRow gives the top of the water: over a sunk body, and under a floating one. A wall reads as still water.
//
//go:noinline
func (m *Model) surfaceRow(j int) {
	out, height, virtual, lid := m.spare.Row(j), m.height.Row(j), m.virtual.Row(j), m.lid.Row(j)
	sealed, floor, still, zero := m.sealed.Row(j), m.floor.Row(j), lanes.Splat(float32(m.config.Depth)), lanes.Splat(0)
	for i, n := 0, m.spare.W; i < n; i += lanes.Width {
		open := virtual.At(i).Sub(lid.At(i)).Add(height.At(i)).Add(still)
		out.Put(i, lanes.AtLeast(open.IfElse(sealed.At(i).Equal(zero), sealed.At(i)), floor.At(i)))
	}
}

func (m *Model) solid() *grid.Field {
	for j := range m.spare.H {
		for i := 0; i < m.spare.W; i += lanes.Width {
			m.spare.Row(j).Put(i, lanes.Splat(1).Sub(m.water.Row(j).At(i)))
		}
	}
	m.markBodies(m.spare)
	return m.spare
}

// Write replaces a field.
func (m *Model) Write(name string, values []float32) {
	m.finishEdits()
	before := m.volume()
	switch name {
	case "flowX", "flowY":
		m.writeFlow(name, values)
	case "height":
		m.spare.Load(values)
		m.writeHeight()
	case "floor":
		m.unseal()
		m.floor.Load(values)
		m.limitFloor()
		m.rebuild(m.floor.Box())
	default:
		m.spare.Load(values)
		m.writeWalls(name == "solid")
	}
	m.budget += m.volume() - before
}

// writeWalls takes the walls from m.spare, except under the bodies if they are part of it.
func (m *Model) writeWalls(withBodies bool) {
	m.unseal()
	clear(m.weight.Data)
	if withBodies {
		m.markBodies(m.weight)
	}
	for j := range m.walls.H {
		for i, walls := 0, m.walls.Row(j); i < m.walls.W; i += lanes.Width {
			given := m.weight.Row(j).At(i).Equal(lanes.Splat(0)).And(lanes.First(m.walls.W - i))
			walls.Put(i, m.spare.Row(j).At(i).IfElse(given, walls.At(i)))
		}
	}
	m.rebuild(m.walls.Box())
}

// writeHeight sets the open surface from m.spare, and leaves all water at rest.
func (m *Model) writeHeight() {
	still, zero := lanes.Splat(float32(m.config.Depth)), lanes.Splat(0)
	for j := range m.height.H {
		for i, height := 0, m.height.Row(j); i < m.height.W; i += lanes.Width {
			open := m.water.Row(j).At(i).Greater(zero).And(m.lid.Row(j).At(i).Equal(zero))
			height.Put(i, m.spare.Row(j).At(i).Sub(still).Sub(m.virtual.Row(j).At(i)).IfElse(open, height.At(i)))
		}
	}
	m.stop()
	m.rough = true
}

// Falls sets x and y to how far a head drops across two cells, toward +x and +y. Both are 0 in walls.
func (m *Model) Falls(head, x, y *grid.Field) {
	for j := range x.H {
		fallRow(x.Row(j), y.Row(j), head.Row(j), m.water.Row(j), x.Stride, x.W)
	}
}

//go:noinline
func fallRow(x, y, head, water lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		x.Put(i, fall(head, water, i, 1).Mul(water.At(i)))
		y.Put(i, fall(head, water, i, stride).Mul(water.At(i)))
	}
}

// Column returns the floor and the surface at a place in metres, and whether a wall stands there.
func (m *Model) Column(x, y float32) (ground, surface float32, wall bool) {
	perCell := float32(1 / m.config.CellSize)
	x, y = x*perCell, y*perCell
	ground, water := m.floor.Sample(x, y), m.water.Sample(x, y)
	// Walls and sealed cells hold no head, so they are left out of the mean.
	head := (m.height.Sample(x, y) + m.virtual.Sample(x, y)) / max(water, 1e-6)
	return ground, max(float32(m.config.Depth)+head, ground), m.walls.Sample(x, y) >= grid.WallLevel
}
