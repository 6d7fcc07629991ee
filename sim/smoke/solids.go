package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

const (
	// beyond is the fluid field's value in the ghosts past an open edge. It is 1 in fluid and 0 in solids.
	beyond = 0.5
	// bothOpen is less than the sum of two cells with an open face between them, and more than any other.
	bothOpen = 1.25
)

// solids is the walls and bodies, and what follows from them.
type solids struct {
	wall   *grid.Field
	bodies []body
	// owner is one more than the index of the body that fills each cell, or 0.
	owner, fluid *grid.Field

	// prepared is true while all that follows is up to date.
	prepared bool
	// pockets are the connected parts of the fluid.
	pockets regions
	// A barrier is a cell that smoke cannot be traced through: a wall, or a body at rest. A moving body
	// is none, since the smoke that it pushes ahead was where it is now. chambers lie between barriers.
	barriers bool
	chambers regions
	// room is the distance from each cell to the nearest barrier.
	room *grid.Field
}

// isOpen holds for the faces between cells i − before and i that fluid may cross. least is [bothOpen].
func isOpen(fluid lanes.Row, i, before int, least lanes.Vec) lanes.Mask {
	return fluid.At(i - before).Add(fluid.At(i)).Greater(least)
}

func (s *solids) isOpen(at, before int) bool {
	return s.fluid.Data[at-before]+s.fluid.Data[at] > bothOpen
}

func (s *solids) isBarrier(i, j int) bool {
	owner := int(s.owner.At(i, j))
	return s.wall.At(i, j) >= grid.WallLevel || owner > 0 && !s.bodies[owner-1].moving
}

// placeSolids brings the cells in a box up to date with the walls and bodies. Smoke that they cover is lost.
func (m *Model) placeSolids(box grid.Box) {
	if m.prepared = false; box.Empty() {
		return
	}
	for j := box.Top; j < box.Bottom; j++ {
		clear(m.owner.Line(j)[box.Left:box.Right])
	}
	for k := range m.bodies {
		m.fill(k, box)
	}
	for j := box.Top; j < box.Bottom; j++ {
		fluidRow(m.fluid.Row(j), m.wall.Row(j), m.owner.Row(j), box.Left, box.Right)
	}
	m.dye.removed += m.sweepDye(box, false)
}

//go:noinline
func fluidRow(fluid, wall, owner lanes.Row, from, to int) {
	for i := from; i < to; i += lanes.Width {
		free := wall.At(i).Less(lanes.Splat(grid.WallLevel)).And(owner.At(i).Equal(lanes.Splat(0)))
		fluid.Put(i, lanes.Splat(1).Masked(free).IfElse(lanes.First(to-i), fluid.At(i)))
	}
}

// prepareSolids rebuilds what depends on the solids, and gives each closed face the velocity of its solid.
func (m *Model) prepareSolids() {
	if m.prepared {
		return
	}
	m.pockets.label(m.fluid)
	m.buildPressure()
	for axis := range 2 {
		faces, before := m.faces(axis)
		closeFaces(faces.Row(0), m.fluid.Row(0), before, m.flat())
	}
	copy(m.room.Data, m.fluid.Data)
	for k := range m.bodies {
		if m.bodies[k].moving {
			m.driveFaces(k)
		}
	}
	m.openInflows()
	m.chambers.label(m.room)
	all := m.chambers.all
	m.barriers = len(all) != 1 || all[0].cells < m.shape.W*m.shape.H
	m.measureRoom()
	m.prepared, m.viscousBuilt = true, false
	m.stirred()
}

//go:noinline
func closeFaces(faces, fluid lanes.Row, before, n int) {
	least := lanes.Splat(bothOpen)
	for i := 0; i < n; i += lanes.Width {
		faces.Put(i, faces.At(i).Masked(isOpen(fluid, i, before, least)))
	}
}

// driveFaces gives a moving body's velocity to the faces of its cells, and lets smoke be traced through them.
// Faces against a wall or the border stay shut.
func (m *Model) driveFaces(k int) {
	b := &m.bodies[k]
	mine := func(at int) bool { return m.owner.Data[at] == float32(k+1) && m.wall.Data[at] < grid.WallLevel }
	for j := b.box.Top; j < b.box.Bottom; j++ {
		for i := b.box.Left; i < b.box.Right; i++ {
			at := m.owner.Index(i, j)
			if !mine(at) {
				continue
			}
			m.room.Data[at] = 1
			// Each component of a rigid motion is the same on both of a cell's faces.
			for axis, speed := range b.velocityAt(i, j, m.config.CellSize) {
				faces, before := m.faces(axis)
				if m.fluid.Data[at-before] == 1 || mine(at-before) {
					faces.Data[at] = speed
				}
				if m.fluid.Data[at+before] == 1 {
					faces.Data[at+before] = speed
				}
			}
		}
	}
}
