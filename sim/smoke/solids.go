package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/shape"
)

// solids is the walls and bodies, and what follows from them.
//
// The flow sees their true outlines, through cut cells. The smoke sees whole cells: it lives in those whose centres
// are in the fluid.
type solids struct {
	wall   *grid.Field
	bodies []body
	// version counts their changes.
	version int

	// These three are always up to date. owner is one more than the index of the nearest body within [bodyReach] of a
	// cell's centre, or 0, and bodyDistance its signed distance. fluid is 1 where the centre is in no solid.
	owner, bodyDistance, fluid *grid.Field

	// stale holds the cells in which cuts is out of date. cutsValid covers the fields from here down to thin.
	stale     grid.Box
	cutsValid bool
	cuts      *shape.CutCells
	// open is the open share of each face whose velocity is free: that of cuts, less the edges that are not open.
	open [2]*grid.Field
	// active is 1 in each cell that has such a face, and so a pressure.
	active     *grid.Field
	cutCells   []cutCell
	ghostCells []ghostCell
	// thin keeps traces from crossing solids too thin to hold ghosts for both of their sides.
	thin clearance

	// enforced is true while the closed faces have their solids' velocity, and the rest is up to date.
	enforced bool
	// pockets are the connected parts of the fluid, and passages those that stay so if the narrowest gaps are shut.
	pockets, passages regions
	// A barrier is a cell that smoke cannot be traced through: a wall, or a body at rest. A moving body
	// is none, since the smoke that it pushes ahead was where it is now. chambers lie between barriers.
	barriers clearance
	chambers regions

	// These are true while what they name suits the solids and the edges.
	viscousValid, potentialValid bool
}

func (s *solids) init(cells grid.Shape) {
	s.wall, s.owner, s.bodyDistance, s.fluid = cells.Cells(), cells.Cells(), cells.Cells(), cells.Cells()
	s.cuts, s.open = shape.NewCutCells(s.wall), [2]*grid.Field{cells.FacesX(), cells.FacesY()}
	s.active, s.thin.distance, s.barriers.distance = cells.Cells(), cells.Cells(), cells.Cells()
	s.bodyDistance.Fill(bodyReach)
	s.fluid.Fill(1)
}

// invalidateSolids notes that a solid, its motion or an edge has changed.
func (m *Model) invalidateSolids() {
	m.cutsValid, m.enforced, m.viscousValid, m.potentialValid = false, false, false, false
	m.invalidate()
}

// solidsChanged brings the cells in a box up to date with the walls and bodies. Smoke that they cover is lost.
// The cuts wait until they are needed, so that many strokes cost little more than one.
func (m *Model) solidsChanged(box grid.Box) {
	m.invalidateSolids()
	m.version++
	if box.Empty() {
		return
	}
	// A wall by the border shapes the ghosts beside it, and through them corners further on.
	m.stale = m.stale.Union(box.Grow(2, m.wall))
	for j := box.Top; j < box.Bottom; j++ {
		fluidRow(m.fluid.Row(j), m.wall.Row(j), m.bodyDistance.Row(j), box.Left, box.Right)
	}
	m.dye.removed += m.sweepDye(box, false)
}

//go:noinline
func fluidRow(fluid, wall, bodyDistance lanes.Row, from, to int) {
	for i := from; i < to; i += lanes.Width {
		free := wall.At(i).Less(lanes.Splat(grid.WallLevel)).And(bodyDistance.At(i).Greater(lanes.Splat(0)))
		fluid.Put(i, lanes.Splat(1).Masked(free).IfElse(lanes.First(to-i), fluid.At(i)))
	}
}

// nearestBody returns the body that is nearer to the cell at an index than any wall is, or nil.
func (s *solids) nearestBody(at int) *body {
	owner, wall := int(s.owner.Data[at]), s.wall.Data[at]
	if owner == 0 || wall >= grid.WallLevel || wall > 0 && grid.WallLevel-wall < s.bodyDistance.Data[at]*grid.WallSlope {
		return nil
	}
	return &s.bodies[owner-1]
}

func (s *solids) isBarrier(at int) bool {
	return s.wall.Data[at] >= grid.WallLevel || s.fluid.Data[at] == 0 && !s.bodies[int(s.owner.Data[at])-1].moving
}

// updateCuts brings the geometry up to date. It changes no fluid, so a reader may call it.
func (m *Model) updateCuts() {
	if m.cutsValid {
		return
	}
	if !m.stale.Empty() {
		m.cuts.SetWalls(m.stale)
		for k := range m.bodies {
			m.cuts.Add(&m.bodies[k].outline, m.stale)
		}
		m.cuts.Cut(m.stale)
	}
	for axis, open := range m.open {
		copy(open.Data, m.cuts.Open[axis].Data)
	}
	for k := range m.boundaryCells {
		if c := &m.boundaryCells[k]; c.kind != open {
			m.open[sides[c.side].axis].Data[c.face] = 0
		}
	}
	for j := range m.shape.H {
		activeRow(m.active.Row(j), m.open[0].Row(j), m.open[1].Row(j), m.shape.Stride(), m.shape.W)
		m.active.Row(j).Put(m.shape.W, lanes.Splat(0))
	}
	m.listCutCells()
	m.stale, m.cutsValid = grid.Box{}, true
}

//go:noinline
func activeRow(active, openX, openY lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		active.Put(i, lanes.Splat(1).Masked(sumFaces(openX, openY, i, stride).Greater(lanes.Splat(0))))
	}
}

// sumFaces adds the values on the four faces of cells.
func sumFaces(x, y lanes.Row, i, stride int) lanes.Vec {
	return x.At(i).Add(x.At(i + 1)).Add(y.At(i).Add(y.At(i + stride)))
}

// enforceSolids gives each closed face the velocity of its solid or inflow, and readies the pressure and the smoke.
func (m *Model) enforceSolids() {
	if m.enforced {
		return
	}
	m.updateCuts()
	m.findVented(&m.pockets, 0)
	m.buildPressureMatrix()
	for axis, open := range m.open {
		faces, _ := m.faces(axis)
		selectOpen(faces.Row(0), faces.Row(0), m.solidVelocity(axis).Row(0), open.Row(0), m.span())
	}
	m.enforceEdges()

	passable := m.barriers.distance
	copy(passable.Data, m.fluid.Data)
	for k := range m.bodies {
		b := &m.bodies[k]
		for j := b.box.Top; j < b.box.Bottom && b.moving; j++ {
			for at := passable.Index(b.box.Left, j); at < passable.Index(b.box.Right, j); at++ {
				if !m.isBarrier(at) {
					passable.Data[at] = 1
				}
			}
		}
	}
	m.chambers.Label(passable)
	m.chambers.count()
	m.barriers.measure(m.chambers.Runs)
	m.enforced, m.viscousValid, m.dye.diffusion.number = true, false, 0
	m.invalidate()
}

// selectOpen takes one value on the open faces, and another on the rest.
//
//go:noinline
func selectOpen(out, onOpen, onClosed, open lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, onOpen.At(i).IfElse(open.At(i).Greater(lanes.Splat(0)), onClosed.At(i)))
	}
}

// solidVelocity fills scratch with one component of the velocity of the solid nearest to each face.
func (m *Model) solidVelocity(axis int) *grid.Field {
	out := m.scratch
	_, before := m.faces(axis)
	clear(out.Data)
	for k := range m.bodies {
		b := &m.bodies[k]
		for j := b.box.Top; j < b.box.Bottom && b.isDriven(); j++ {
			for i := b.box.Left; i < b.box.Right; i++ {
				at := out.Index(i, j)
				if m.nearestBody(at) != b {
					continue
				}
				for face := range 2 {
					x, y := float64(i)+0.5, float64(j)+0.5
					*[...]*float64{&x, &y}[axis] += float64(face) - 0.5
					out.Data[at+face*before] = b.velocityAt(x, y, b.spin, m.config.CellSize)[axis]
				}
			}
		}
	}
	return out
}

// SolidsVersion returns a number that changes whenever a wall or a body does.
func (m *Model) SolidsVersion() int { return m.version }
