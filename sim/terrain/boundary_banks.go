package terrain

import "eddy/sim/spec"

// Where a terrain file has no data along the border, the map's own edge lies further in. An inflow moves in to
// that edge, and the inflow and the walls on its side close it, as they would close the border.

// closedFace leads from a cell on the map to one that is off it.
type closedFace struct {
	axis       *axis
	cell, face int
	// outward is 1 if the axis leads off the map here, and else −1.
	outward float32
}

// closeMapEdge walks in from the nth cell of a side, and closes the faces between the map and the cells on its way.
// It returns how many floats on the first cell of the map lies, or 0 if there is none.
func (m *Model) closeMapEdge(side spec.Side, n int) (shift int) {
	f := m.boundaryFaceAt(side, n)
	for range m.W + m.H - m.cellsAlong(side) - 1 {
		cell := f.cell + shift
		if m.inside.Data[cell] > 0 {
			return shift
		}
		row := m.rowOf(cell)
		for k := range m.axes {
			a := &m.axes[k]
			behind, ahead := cell-a.behind(row), cell+a.ahead(row)
			if m.inside.Data[behind] > 0 {
				m.closed = append(m.closed, closedFace{a, behind, cell, 1})
			}
			if m.inside.Data[ahead] > 0 {
				m.closed = append(m.closed, closedFace{a, ahead, ahead, -1})
			}
		}
		shift += f.inner - f.cell
	}
	return 0
}

// undoClosedFlows takes back what the sweep has moved through the closed faces.
func (m *Model) undoClosedFlows() {
	gain := 0.0
	for _, f := range m.closed {
		old := m.depth.Data[f.cell]
		m.depth.Data[f.cell] = max(old+f.outward*f.axis.flow.Data[f.face]*m.now.k, 0)
		f.axis.flow.Data[f.face], f.axis.speed.Data[f.face] = 0, 0
		gain += float64(m.depth.Data[f.cell] - old)
	}
	if m.config.Sea != nil {
		m.recordSeaExchange(gain)
	} else {
		m.outflow -= gain * m.area
	}
}
