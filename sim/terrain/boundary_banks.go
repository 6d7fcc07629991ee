package terrain

import "eddy/sim/spec"

// Where a terrain file has no data along the border, the map's own edge lies further in. An inflow moves in to
// that edge, and the inflow and the walls on its side close it, as they would close the border.

// closedFace leads from a cell on the map to one that is off it.
type closedFace struct {
	axis *axis
	face int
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
				m.closeFace(a, cell)
			}
			if m.inside.Data[ahead] > 0 {
				m.closeFace(a, ahead)
			}
		}
		shift += f.inner - f.cell
	}
	return 0
}

func (m *Model) closeFace(a *axis, face int) {
	if m.closed == nil {
		m.closed = make([][]closedFace, m.H)
	}
	j := (face - m.depth.Index(0, 0)) / m.stride
	m.closed[j] = append(m.closed[j], closedFace{a, face})
}

// stopClosedFaces takes back what the closed faces in the band from top on have just gained.
func (m *Model) stopClosedFaces(top int) {
	for j := max(top, 0); j < min(top+m.bandRows, len(m.closed)); j++ {
		for _, f := range m.closed[j] {
			f.axis.flow.Data[f.face], f.axis.speed.Data[f.face] = 0, 0
		}
	}
}
