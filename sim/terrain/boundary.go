package terrain

import (
	"math"

	"eddy/sim/internal/lanes"
)

// boundaryFace is a face on the border that is no wall. A sweep takes every such face for a wall, and its water
// passes afterwards. Here flows and speeds are positive outward, and flows are per metre of border.
type boundaryFace struct {
	part *part
	axis *axis
	far  *farField
	// cell is behind the face and inner the next one in; face is its own index, and innerFace lies between those cells.
	cell, inner, face, innerFace int
	// beyond is the place in the padding that the face leads to.
	beyond int
	// outward is 1 if the axis leads out here, and else −1.
	outward float64
	// narrowing is the length of border that the face stands for over its own: not 1 on hexagons.
	narrowing float64
	// cover is the share of the face that its part covers.
	cover float64
	// flow and speed are those of this substep, and deepest is the cell's maxDepth before it.
	flow, speed float64
	deepest     float32
}

// read sets the flow and speed from the fields.
func (f *boundaryFace) read() {
	f.flow = f.outward * float64(f.axis.flow.Data[f.face]) / f.narrowing
	f.speed = f.outward * float64(f.axis.speed.Data[f.face])
}

func (f *boundaryFace) innerSpeed() float64 {
	return f.outward * float64(f.axis.speed.Data[f.innerFace])
}

// boundaryWaveSpeed returns the fastest signal that the edges may bring in, for the momentum scheme.
func (m *Model) boundaryWaveSpeed() float64 {
	discharge, depth := 0.0, 0.0
	for n := range m.boundary {
		f := &m.boundary[n]
		switch f.part.kind {
		case inflow:
			discharge = lanes.Greater(discharge, f.part.peak)
		case held:
			depth = lanes.Greater(depth, f.part.peak-float64(m.bed.Data[f.cell]))
		case open:
			depth = lanes.Greater(depth, m.seaDepthBeyond(f))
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
		f := &m.boundary[n]
		f.read()
		if m.pipes {
			// Else the sweep would drive this flow on, into the padding.
			f.axis.flow.Data[f.face] = 0
		}
		f.deepest = m.maxDepth.Data[f.cell]
		switch f.part.kind {
		case inflow:
			m.inflowFlux(f)
		case held:
			m.levelFlux(f)
		}
	}
}

// applyBoundaryFlux moves water through the edges, and leaves their flows on their faces.
func (m *Model) applyBoundaryFlux() {
	lostToOpen := 0.0
	for n := range m.boundary {
		f := &m.boundary[n]
		k, old := float64(m.now.k)*f.narrowing, float64(m.depth.Data[f.cell])
		if f.part.kind == open {
			m.openFlux(f, k)
		}
		if f.flow*k > old {
			f.flow = old / k
		}
		h := float32(lanes.Greater(old-f.flow*k, 0))
		if f.part.kind == open && f.far[seaDepth] > m.dry {
			lostToOpen += old - float64(h)
		} else {
			m.recordExchange(float64(h) - old)
		}
		m.depth.Data[f.cell] = h
		f.axis.flow.Data[f.face] = float32(f.outward * f.flow * f.narrowing)
		f.axis.speed.Data[f.face] = float32(f.outward * lanes.Lesser(lanes.Greater(f.speed, -topSpeed), topSpeed))
	}
	m.recordSeaExchange(-lostToOpen)
	m.currents.fresh = false
	// The sweep saw these cells before their water had left.
	for n := range m.boundary {
		f := &m.boundary[n]
		m.maxDepth.Data[f.cell] = float32(lanes.Greater(float64(f.deepest), float64(m.depth.Data[f.cell])))
	}
}
