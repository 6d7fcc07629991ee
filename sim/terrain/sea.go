package terrain

import "eddy/sim/internal/grid"

// floodFromSea fills the dry cells that the sea can reach from the border, or from a cell that is off the map.
func (m *Model) floodFromSea(level float32) {
	var shore []int32
	reach := func(cell int) {
		if m.depth.Data[cell] == 0 && m.bed.Data[cell] < level {
			m.depth.Data[cell], shore = level-m.bed.Data[cell], append(shore, int32(cell))
		}
	}
	for j := range m.H {
		for i, inside := range m.inside.Line(j) {
			if inside == 0 || i == 0 || j == 0 || i == m.W-1 || j == m.H-1 {
				reach(m.depth.Index(i, j))
			}
		}
	}
	for len(shore) > 0 {
		cell := int(shore[len(shore)-1])
		shore = shore[:len(shore)-1]
		row := band{top: cell/m.stride - grid.Ghost}
		for n := range m.axes {
			reach(cell - m.axes[n].behind(row))
			reach(cell + m.axes[n].ahead(row))
		}
	}
}

// recordSeaExchange books a gain of water from a sea, given as a sum of depths. The trough behind a wave
// draws back what the crest took out, and that is less outflow. Only what the sea gives beyond it is inflow.
func (m *Model) recordSeaExchange(gain float64) {
	returned := lesser(gain*m.area, m.lostToSea)
	m.lostToSea -= returned
	m.outflow -= returned
	m.inflow += gain*m.area - returned
}
