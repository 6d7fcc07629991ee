package terrain

import (
	"math"
	"slices"

	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// part is an edge, and its value in this substep: the discharge of an inflow, or the surface of a level.
type part struct {
	edge  *spec.Edge
	kind  byte
	value float64
	// peak is the most that value ever is.
	peak float64
	// critical is the speed of an inflow at critical depth.
	critical float64
	// across is the size of the domain at right angles to the edge, in metres.
	across float64
}

// The kinds of part, which are the first letters of the edges' types.
const (
	wall   = 'w'
	inflow = 'i'
	open   = 'o'
	held   = 'l'
)

// EdgesChanged follows the scene's edges. Faces that stay open keep their flows.
func (m *Model) EdgesChanged() {
	m.buildBoundary()
	for n := range m.axes {
		m.seal(&m.axes[n], m.axes[n].flow)
		m.seal(&m.axes[n], m.axes[n].speed)
	}
	m.currents.fresh = false
}

// buildBoundary lists the faces of the border that are no wall.
func (m *Model) buildBoundary() {
	width, height := m.config.Extent()
	faces := 0
	for side, edges := range m.config.Edges {
		parts := make([]part, len(edges))
		for n := range edges {
			edge := &edges[n]
			parts[n] = part{edge: edge, kind: edge.Type[0], peak: edge.Level + math.Abs(edge.Amplitude)}
			parts[n].across = width + height - m.config.SideLength(spec.Side(side))
			for _, point := range edge.Discharge {
				parts[n].peak = max(parts[n].peak, point.Y)
			}
		}
		m.parts[side] = parts
		faces += min(len(parts), 1) * m.cellsAlong(spec.Side(side))
	}
	m.boundary, m.closed = slices.Grow(m.boundary[:0], faces), nil
	for side := range m.parts {
		m.buildSide(spec.Side(side))
	}
}

func (m *Model) cellsAlong(side spec.Side) int {
	if side == spec.Left || side == spec.Right {
		return m.H
	}
	return m.W
}

func (m *Model) buildSide(side spec.Side) {
	parts, cells, length := m.parts[side], float64(m.cellsAlong(side)), m.config.SideLength(side)
	hasInflow := slices.ContainsFunc(parts, func(p part) bool { return p.kind == inflow })
	for n := 0; n < int(cells) && len(parts) > 0; n++ {
		part, cover := partOver(parts, length, length*float64(n)/cells, length/cells)
		if part == nil {
			continue
		}
		f := m.boundaryFaceAt(side, n)
		f.part, f.cover = part, cover
		if hasInflow && (part.kind == inflow || part.kind == wall) {
			shift := m.closeMapEdge(side, n)
			f.cell, f.inner, f.face, f.innerFace = f.cell+shift, f.inner+shift, f.face+shift, f.innerFace+shift
		}
		if part.kind != wall {
			m.boundary = append(m.boundary, f)
		}
	}
}

// partOver returns the part over a cell's stretch of a side, or nil. An inflow counts for as
// much as it covers, so that it delivers its discharge times its length wherever its ends lie.
func partOver(parts []part, length, start, width float64) (found *part, cover float64) {
	middle := start + width/2
	for n := range parts {
		p := &parts[n]
		from, to := p.edge.Span(length)
		overlap := (lanes.Lesser(to, start+width) - lanes.Greater(from, start)) / width
		if from <= middle && middle < to || p.kind == inflow && overlap > 1e-9 && (found == nil || found.kind != inflow) {
			found, cover = p, overlap
		}
	}
	return found, cover
}

// boundaryFaceAt returns the face of the nth cell along a side, with no part.
func (m *Model) boundaryFaceAt(side spec.Side, n int) boundaryFace {
	f := boundaryFace{axis: &m.axes[0], outward: -1, narrowing: 1}
	inward, place := 1, n
	switch side {
	case spec.Left:
		f.cell = m.depth.Index(0, n)
	case spec.Right:
		f.cell, inward, place = m.depth.Index(m.W-1, n), -1, m.H+n
	case spec.Top:
		f.cell, inward, place, f.axis = m.depth.Index(n, 0), m.stride, 2*m.H+n, &m.axes[1]
	default:
		f.cell, inward, place, f.axis = m.depth.Index(n, m.H-1), -m.stride, 2*m.H+m.W+n, &m.axes[1]
		if m.hex && m.H%2 == 0 {
			f.axis = &m.axes[2]
		}
	}
	f.far = (*farField)(m.farFields[place*len(f.far):])
	f.inner, f.face, f.innerFace, f.beyond = f.cell+inward, f.cell, f.cell+inward, f.cell-f.axis.back[0]
	if inward < 0 {
		f.outward, f.face, f.innerFace, f.beyond = 1, f.cell-inward, f.cell, f.cell-inward
	}
	if m.hex {
		f.narrowing = m.config.SideLength(side) / float64(m.cellsAlong(side)) / (m.opening * m.area)
	}
	return f
}

// follow sets the part's value for a substep.
func (p *part) follow(time, seconds, gravity float64) {
	switch p.kind {
	case inflow:
		p.value = p.edge.DischargeAt(time + seconds/2)
		p.critical = math.Pow(gravity*p.value, 1.0/3)
	case held:
		p.value = p.edge.Level
		if p.edge.Amplitude != 0 {
			p.value += p.edge.Amplitude * math.Sin(2*math.Pi*math.Mod(time/p.edge.Period, 1))
		}
	}
}
