package terrain

import (
	"math"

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
}

// The kinds of part, which are the first letters of the edges' types.
const (
	wall   = 'w'
	inflow = 'i'
	open   = 'o'
	held   = 'l'
)

// buildBoundary lays a gate on each face of the border that is no wall.
func (m *Model) buildBoundary() {
	for side, edges := range m.config.Edges {
		parts := make([]part, len(edges))
		for n := range edges {
			edge := &edges[n]
			parts[n] = part{edge: edge, kind: edge.Type[0], peak: edge.Level + math.Abs(edge.Amplitude)}
			for _, point := range edge.Discharge {
				parts[n].peak = max(parts[n].peak, point.Y)
			}
		}
		m.parts[side] = parts
		m.buildSide(spec.Side(side))
	}
	m.seas = make([]float32, seaFloats*len(m.boundary))
}

func (m *Model) buildSide(side spec.Side) {
	recordExchange, length := m.W, m.config.SideLength(side)
	if side == spec.Left || side == spec.Right {
		recordExchange = m.H
	}
	for n := 0; n < recordExchange && len(m.parts[side]) > 0; n++ {
		if part, cover := m.partOver(side, length*float64(n)/float64(recordExchange), length/float64(recordExchange)); part != nil {
			g := m.boundaryFaceAt(side, n)
			g.part, g.cover = part, cover
			if m.hex {
				g.narrowing = length / float64(recordExchange) / (m.opening * m.area)
			}
			m.boundary = append(m.boundary, g)
		}
	}
}

// partOver returns the part over a cell's stretch of a side, or nil for a wall. An inflow counts for as
// much as it covers, so that it delivers its discharge times its length wherever its ends lie.
func (m *Model) partOver(side spec.Side, start, width float64) (found *part, cover float64) {
	for n := range m.parts[side] {
		p := &m.parts[side][n]
		from, to := p.edge.Span(m.config.SideLength(side))
		overlap := (min(to, start+width) - max(from, start)) / width
		if middle := start + width/2; from <= middle && middle < to || p.kind == inflow && overlap > 1e-9 && found == nil {
			found, cover = p, overlap
		}
	}
	if found == nil || found.kind == wall {
		return nil, 0
	}
	return found, cover
}

func (m *Model) boundaryFaceAt(side spec.Side, n int) boundaryFace {
	g := boundaryFace{axis: &m.axes[0], outward: -1, narrowing: 1}
	inward := 1
	switch side {
	case spec.Left:
		g.cell = m.depth.Index(0, n)
	case spec.Right:
		g.cell, inward = m.depth.Index(m.W-1, n), -1
	case spec.Top:
		g.cell, inward, g.axis = m.depth.Index(n, 0), m.stride, &m.axes[1]
	default:
		g.cell, inward, g.axis = m.depth.Index(n, m.H-1), -m.stride, &m.axes[1]
		if m.hex && m.H%2 == 0 {
			g.axis = &m.axes[2]
		}
	}
	g.inner, g.face, g.innerFace = g.cell+inward, g.cell, g.cell+inward
	if g.beyond = g.cell - g.axis.back[0]; inward < 0 {
		g.outward, g.face, g.innerFace, g.beyond = 1, g.cell-inward, g.cell, g.cell-inward
	}
	return g
}

// follow sets the part's value for a substep.
func (p *part) follow(time, seconds, gravity float64) {
	switch p.kind {
	case inflow:
		p.value = p.edge.DischargeAt(time + seconds/2)
		p.critical = math.Pow(gravity*p.value, 1.0/3)
	case held:
		if p.value = p.edge.Level; p.edge.Amplitude != 0 {
			p.value += p.edge.Amplitude * math.Sin(2*math.Pi*math.Mod(time/p.edge.Period, 1))
		}
	}
}
