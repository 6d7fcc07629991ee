package smoke

import (
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

type edgeKind uint8

const (
	noSlip edgeKind = iota
	slip
	inflow
	open
)

// side is one side of the domain.
type side struct {
	// outX and outY point out of the domain, along the given axis.
	outX, outY, axis int
}

var sides = [...]side{spec.Left: {-1, 0, 0}, spec.Right: {1, 0, 0}, spec.Top: {0, -1, 1}, spec.Bottom: {0, 1, 1}}

// outward is the sign of a velocity that leaves by this side.
func (s *side) outward() float32 { return float32(s.outX + s.outY) }

// cellOf returns the nth cell along this side of a box.
func (s *side) cellOf(box grid.Box, n int) (i, j int) {
	i, j = box.Left+n*s.axis, box.Top+n*(1-s.axis)
	return i + max(s.outX, 0)*(box.Right-box.Left-1), j + max(s.outY, 0)*(box.Bottom-box.Top-1)
}

// boundaryCell is a cell on the border, with what lies beyond one of its faces.
type boundaryCell struct {
	i, j int32
	// cell, ghost and face are indices in a field: of the cell, the one beyond it and the face between.
	cell, ghost, face int32
	// speed is a wall's along the side, or an inflow's into the domain.
	speed float32
	// density is that of the smoke at a wall, if the wall holds it.
	density float32
	held    bool
	side    uint8
	kind    edgeKind
	// even marks an inflow that is the same along its whole side.
	even bool
}

// listBoundaryCells lists the border's cells, side by side.
func (m *Model) listBoundaryCells() {
	w, h := m.shape.W, m.shape.H
	m.boundaryCells, m.heated = slices.Grow(m.boundaryCells[:0], 2*(w+h)), false
	for number := range sides {
		s := &sides[number]
		for k := range [...]int{h, w}[s.axis] {
			i, j := s.cellOf(m.wall.Box(), k)
			c := boundaryCell{i: int32(i), j: int32(j), side: uint8(number)}
			c.cell, c.ghost = int32(m.u.Index(i, j)), int32(m.u.Index(i+s.outX, j+s.outY))
			c.face = max(c.cell, c.ghost)
			m.readEdge(&c, (float64(k)+0.5)*m.config.CellSize)
			m.boundaryCells, m.heated = append(m.boundaryCells, c), m.heated || c.density > 0
		}
	}
}

// readEdge gives a cell what lies at its place on its side, in metres.
func (m *Model) readEdge(c *boundaryCell, place float64) {
	side := spec.Side(c.side)
	edge := m.config.EdgeAt(side, place)
	if edge == nil {
		return
	}
	c.speed = float32(edge.Speed)
	switch edge.Type {
	case "slip":
		c.kind = slip
	case "open":
		c.kind = open
	case "inflow":
		c.kind, c.even = inflow, len(m.config.Edges[side]) == 1 && edge.From == 0 && edge.To == 0
		if edge.Profile == "parabolic" {
			from, to := edge.Span(m.config.SideLength(side))
			share := (place - from) / (to - from)
			c.speed, c.even = float32(6*share*(1-share)*edge.Speed), false
		}
	}
	if edge.Smoke != nil && c.kind < inflow {
		c.density, c.held = float32(*edge.Smoke), true
	}
}

// EdgesChanged follows the scene's edges. A change of wind reaches all of the fluid in the next projection.
func (m *Model) EdgesChanged() {
	before := m.inflowWind()
	m.listBoundaryCells()
	m.invalidateSolids()
	m.enforceSolids()
	if now := m.inflowWind(); now != before {
		m.wind, m.impulsive = now, true
	}
}

// normal returns the velocity on the face of a boundary cell.
func (m *Model) normal(c *boundaryCell) *float32 {
	f, _ := m.faces(sides[c.side].axis)
	return &f.Data[c.face]
}

// leaving returns how fast the fluid leaves through that face.
func (m *Model) leaving(c *boundaryCell) float32 { return *m.normal(c) * sides[c.side].outward() }

// findVented labels the cells that are joined by faces more than a share open, and marks the regions with such an outlet.
func (m *Model) findVented(g *regions, least float32) {
	g.LabelLinked(m.active, m.open, least)
	g.count()
	for k := range m.boundaryCells {
		if c := &m.boundaryCells[k]; m.open[sides[c.side].axis].Data[c.face] > least {
			g.at(int(c.i), int(c.j)).vented = true
		}
	}
}

// enforceEdges shuts the walls, and turns on the inflows that have a way out. One that has none stalls, as a fan does
// against a closed door. A mere chink is none: the whole wind would pass it at thousands of times its speed.
func (m *Model) enforceEdges() {
	const chink = 0.3
	labelled := false
	for k := range m.boundaryCells {
		c, s := &m.boundaryCells[k], &sides[m.boundaryCells[k].side]
		if m.open[s.axis].Data[c.face] > 0 {
			continue
		}
		*m.normal(c) = 0
		if c.kind != inflow || m.cuts.Open[s.axis].Data[c.face] == 0 || m.active.Data[c.cell] == 0 {
			continue
		}
		if !labelled {
			m.findVented(&m.passages, chink)
			labelled = true
		}
		if m.hasWayOut(c) {
			*m.normal(c) = 0 - c.speed*s.outward()
		}
	}
}

// hasWayOut also lets a sliver of a cell, where a solid meets the edge, go by the neighbours that it is open to.
func (m *Model) hasWayOut(c *boundaryCell) bool {
	i, j := int(c.i), int(c.j)
	own := m.passages.at(i, j)
	for k, share := range m.faceValues(m.open[0], m.open[1], int(c.cell)) {
		x, y := i+neighbours[k].x, j+neighbours[k].y
		if own.cells == 1 && share > 0 && m.active.At(x, y) == 1 && m.passages.at(x, y).vented {
			return true
		}
	}
	return own.vented
}

// inflowWind returns the mean velocity that the inflows give to their sides.
func (m *Model) inflowWind() (wind [2]float64) {
	for k := range m.boundaryCells {
		if c := &m.boundaryCells[k]; c.kind == inflow {
			axis := sides[c.side].axis
			wind[axis] += float64(*m.normal(c)) / float64([...]int{m.shape.H, m.shape.W}[axis])
		}
	}
	return wind
}
