package terrain

import (
	"math"

	"eddy/sim/spec"
)

// gate is a face on the border that is no wall. Sweeps take every such face for a wall, and the gates
// then pass their water. Here flows and speeds are positive outward, and flows are per metre of border.
type gate struct {
	part *part
	axis *axis
	// cell is behind the gate and inner the next one in; face is the gate's, and innerFace lies between those two.
	cell, inner, face, innerFace int
	// beyond is the place in the padding that the gate leads to.
	beyond int
	// outward is 1 if the axis leads out here, and else −1.
	outward float64
	// narrowing is the length of border that the gate stands for over that of its face: not 1 on hexagons.
	narrowing float64
	// cover is the share of the gate that its part covers.
	cover float64
	// flow and speed are those of this substep, and deepest is the cell's maxDepth before it.
	flow, speed float64
	deepest     float32
}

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

func (m *Model) openGates() {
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
		m.openSide(spec.Side(side))
	}
	m.seas = make([]float32, seaFloats*len(m.gates))
}

func (m *Model) openSide(side spec.Side) {
	count, length := m.W, m.config.SideLength(side)
	if side == spec.Left || side == spec.Right {
		count = m.H
	}
	for n := 0; n < count && len(m.parts[side]) > 0; n++ {
		if part, cover := m.partOver(side, length*float64(n)/float64(count), length/float64(count)); part != nil {
			g := m.gateAt(side, n)
			g.part, g.cover = part, cover
			if m.hex {
				g.narrowing = length / float64(count) / (m.opening * m.area)
			}
			m.gates = append(m.gates, g)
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

func (m *Model) gateAt(side spec.Side, n int) gate {
	g := gate{axis: &m.axes[0], outward: -1, narrowing: 1}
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

// read sets the gate's flow and speed from its face.
func (g *gate) read() {
	g.flow = g.outward * float64(g.axis.flow.Data[g.face]) / g.narrowing
	g.speed = g.outward * float64(g.axis.speed.Data[g.face])
}

// gatePace returns the fastest signal that the gates may bring in, for the momentum scheme.
func (m *Model) gatePace() float64 {
	discharge, depth := 0.0, 0.0
	for n := range m.gates {
		switch g := &m.gates[n]; g.part.kind {
		case inflow:
			discharge = greater(discharge, g.part.peak)
		case held:
			depth = greater(depth, g.part.peak-float64(m.bed.Data[g.cell]))
		}
	}
	gravity := m.config.Params.G
	return math.Sqrt2 * max(2*math.Pow(gravity*discharge, 1.0/3), math.Sqrt(gravity*depth))
}

// aimGates sets the flows that follow from the time, or from the surface before the sweep.
func (m *Model) aimGates(time float64) {
	for _, parts := range &m.parts {
		for n := range parts {
			parts[n].follow(time, m.now.seconds, m.config.Params.G)
		}
	}
	for n := range m.gates {
		g := &m.gates[n]
		g.read()
		if m.piped {
			// Else the sweep would drive this flow on, into the padding.
			g.axis.flow.Data[g.face] = 0
		}
		g.deepest = m.maxDepth.Data[g.cell]
		switch g.part.kind {
		case inflow:
			m.aimInflow(g)
		case held:
			m.aimLevel(g)
		}
	}
}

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

// passGates moves water through the gates, and leaves their flows on their faces.
func (m *Model) passGates() {
	for n := range m.gates {
		g := &m.gates[n]
		k, old := float64(m.now.k)*g.narrowing, float64(m.depth.Data[g.cell])
		sea := m.seas[n*seaFloats:]
		if g.part.kind == open {
			m.aimOpen(g, sea, k)
		}
		if g.flow*k > old {
			g.flow = old / k
		}
		h := float32(greater(old-g.flow*k, 0))
		if loss := old - float64(h); g.part.kind == open {
			m.outflow, sea[seaOwes] = m.outflow+loss*m.area, sea[seaOwes]+float32(loss)
		} else {
			m.count(-loss)
		}
		m.depth.Data[g.cell] = h
		g.axis.flow.Data[g.face] = float32(g.outward * g.flow * g.narrowing)
		g.axis.speed.Data[g.face] = float32(g.outward * lesser(greater(g.speed, -topSpeed), topSpeed))
	}
	// The sweep saw these cells before their water had left.
	for n := range m.gates {
		g := &m.gates[n]
		m.maxDepth.Data[g.cell] = float32(greater(float64(g.deepest), float64(m.depth.Data[g.cell])))
	}
}

// greater is max, and b for NaN. The built-in one is a slow call in WebAssembly.
func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

// lesser is min, and b for NaN.
func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}
