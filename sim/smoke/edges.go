package smoke

import "eddy/sim/spec"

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

// rimCell is a cell on the border, with what lies beyond one of its faces.
type rimCell struct {
	i, j int32
	// cell, ghost and face are indices in a field: of the cell, the one beyond it and the face between.
	cell, ghost, face int32
	// speed is a wall's along the side, or an inflow's into the domain.
	speed float32
	side  uint8
	kind  edgeKind
	// even marks an inflow that is the same along its whole side.
	even bool
}

// layRim lists the border's cells, side by side, and marks in the fluid field where it is open.
func (m *Model) layRim() {
	w, h := m.shape.W, m.shape.H
	m.rim = make([]rimCell, 0, 2*(w+h))
	for number := range sides {
		s := &sides[number]
		for k := range [...]int{h, w}[s.axis] {
			i, j := max(s.outX, 0)*(w-1)+k*s.axis, max(s.outY, 0)*(h-1)+k*(1-s.axis)
			c := rimCell{i: int32(i), j: int32(j), side: uint8(number)}
			c.cell, c.ghost = int32(m.fluid.Index(i, j)), int32(m.fluid.Index(i+s.outX, j+s.outY))
			c.face = max(c.cell, c.ghost)
			if c.kind, c.speed = m.edgeAt(spec.Side(number), (float64(k)+0.5)*m.config.CellSize); c.kind == open {
				m.fluid.Data[c.ghost] = beyond
			}
			if parts := m.config.Edges[number]; c.kind == inflow && len(parts) == 1 {
				c.even = parts[0].From == 0 && parts[0].To == 0 && parts[0].Profile != "parabolic"
			}
			m.rim = append(m.rim, c)
		}
	}
}

// edgeAt returns what lies at a place on a side, in metres.
func (m *Model) edgeAt(side spec.Side, place float64) (edgeKind, float32) {
	edge := m.config.EdgeAt(side, place)
	switch {
	case edge == nil:
		return noSlip, 0
	case edge.Type == "slip":
		return slip, 0
	case edge.Type == "open":
		return open, 0
	case edge.Type == "wall":
		return noSlip, float32(edge.Speed)
	case edge.Profile == "parabolic":
		from, to := edge.Span(m.config.SideLength(side))
		share := (place - from) / (to - from)
		return inflow, float32(6 * share * (1 - share) * edge.Speed)
	}
	return inflow, float32(edge.Speed)
}

// normal returns the velocity on the face of a cell of the rim.
func (m *Model) normal(c *rimCell) *float32 {
	f, _ := m.faces(sides[c.side].axis)
	return &f.Data[c.face]
}

// leaving returns how fast the fluid leaves through that face.
func (m *Model) leaving(c *rimCell) float32 { return *m.normal(c) * sides[c.side].outward() }

// openInflows marks the pockets that have an outlet, and turns on the inflows that feed them.
// An inflow with nowhere to go stalls, as a fan does against a closed door.
func (m *Model) openInflows() {
	for _, kind := range [...]edgeKind{open, inflow} {
		for k := range m.rim {
			c := &m.rim[k]
			if c.kind != kind || m.fluid.Data[c.cell] == 0 {
				continue
			}
			if pocket := m.pockets.at(int(c.i), int(c.j)); kind == open {
				pocket.vented = true
			} else if pocket.vented {
				*m.normal(c) = 0 - c.speed*sides[c.side].outward()
			}
		}
	}
}

// inflowWind returns the mean velocity that the inflows give to their sides.
func (m *Model) inflowWind() (wind [2]float64) {
	for k := range m.rim {
		if c := &m.rim[k]; c.kind == inflow {
			axis := sides[c.side].axis
			wind[axis] += float64(*m.normal(c)) / float64([...]int{m.shape.H, m.shape.W}[axis])
		}
	}
	return wind
}
