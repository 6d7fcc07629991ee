package terrain

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// floodFromSea fills the dry cells that the sea can reach from the border, or from a cell that is off the map.
func (m *Model) floodFromSea() {
	level := float32(*m.config.Sea)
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
		row := m.rowOf(cell)
		for n := range m.axes {
			reach(cell - m.axes[n].behind(row))
			reach(cell + m.axes[n].ahead(row))
		}
	}
}

// RestLevel returns the height of the still water at the start: the scene's level or sea, or else the mean of the
// surface where it was wet. With no water it is lower than any ground.
func (m *Model) RestLevel() float64 {
	switch {
	case m.config.Level != nil:
		return *m.config.Level
	case m.config.Sea != nil:
		return *m.config.Sea
	case m.started:
		return m.restLevel
	}
	sum, cells := 0.0, 0.0
	for j := range m.H {
		surfaces, wet := sumWetSurface(m.bed.Row(j), m.depth.Row(j), m.W, m.dry)
		sum, cells = sum+lanes.Sum(surfaces), cells+lanes.Sum(wet)
	}
	if cells == 0 {
		return -spec.MaxHeight
	}
	return sum / cells
}

//go:noinline
func sumWetSurface(bed, depth lanes.Row, n int, dry float32) (sum, cells lanes.Vec) {
	for i, film := 0, lanes.Splat(dry); i < n; i += lanes.Width {
		wet := depth.At(i).Greater(film)
		sum, cells = sum.Add(bed.At(i).Add(depth.At(i)).Masked(wet)), cells.Add(lanes.Splat(1).Masked(wet))
	}
	return sum, cells
}

// recordSeaExchange books a gain of water from a sea, given as a sum of depths. The trough behind a wave
// draws back what the crest took out, and that is less outflow. Only what the sea gives beyond it is inflow.
func (m *Model) recordSeaExchange(gain float64) {
	returned := lanes.Lesser(gain*m.area, m.lostToSea)
	m.lostToSea -= returned
	m.outflow -= returned
	m.inflow += gain*m.area - returned
}
