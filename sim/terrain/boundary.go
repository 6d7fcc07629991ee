package terrain

import "math"

// boundaryFace is a face on the border that is no wall. Sweeps take every such face for a wall, and the gates
// then pass their water. Here flows and speeds are positive outward, and flows are per metre of border.
type boundaryFace struct {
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

// read sets the gate's flow and speed from its face.
func (g *boundaryFace) read() {
	g.flow = g.outward * float64(g.axis.flow.Data[g.face]) / g.narrowing
	g.speed = g.outward * float64(g.axis.speed.Data[g.face])
}

// boundaryWaveSpeed returns the fastest signal that the gates may bring in, for the momentum scheme.
func (m *Model) boundaryWaveSpeed() float64 {
	discharge, depth := 0.0, 0.0
	for n := range m.boundary {
		switch g := &m.boundary[n]; g.part.kind {
		case inflow:
			discharge = greater(discharge, g.part.peak)
		case held:
			depth = greater(depth, g.part.peak-float64(m.bed.Data[g.cell]))
		}
	}
	gravity := m.config.Params.G
	return math.Sqrt2 * max(2*math.Pow(gravity*discharge, 1.0/3), math.Sqrt(gravity*depth))
}

// boundaryFlux sets the flows that follow from the time, or from the surface before the sweep.
func (m *Model) boundaryFlux(time float64) {
	for _, parts := range &m.parts {
		for n := range parts {
			parts[n].follow(time, m.now.seconds, m.config.Params.G)
		}
	}
	for n := range m.boundary {
		g := &m.boundary[n]
		g.read()
		if m.pipes {
			// Else the sweep would drive this flow on, into the padding.
			g.axis.flow.Data[g.face] = 0
		}
		g.deepest = m.maxDepth.Data[g.cell]
		switch g.part.kind {
		case inflow:
			m.inflowFlux(g)
		case held:
			m.levelFlux(g)
		}
	}
}

// applyBoundaryFlux moves water through the gates, and leaves their flows on their faces.
func (m *Model) applyBoundaryFlux() {
	for n := range m.boundary {
		g := &m.boundary[n]
		k, old := float64(m.now.k)*g.narrowing, float64(m.depth.Data[g.cell])
		sea := m.seas[n*seaFloats:]
		if g.part.kind == open {
			m.openFlux(g, sea, k)
		}
		if g.flow*k > old {
			g.flow = old / k
		}
		h := float32(greater(old-g.flow*k, 0))
		if loss := old - float64(h); g.part.kind == open {
			m.outflow, sea[seaOwes] = m.outflow+loss*m.area, sea[seaOwes]+float32(loss)
		} else {
			m.recordExchange(-loss)
		}
		m.depth.Data[g.cell] = h
		g.axis.flow.Data[g.face] = float32(g.outward * g.flow * g.narrowing)
		g.axis.speed.Data[g.face] = float32(g.outward * lesser(greater(g.speed, -topSpeed), topSpeed))
	}
	// The sweep saw these cells before their water had left.
	for n := range m.boundary {
		g := &m.boundary[n]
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
