package terrain

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// wallHeight is the ground's in the padding. Kernels run straight through the padding between rows and know
// no border: to them the map is ringed by dry cells that no water can climb to.
const wallHeight = 1e20

// buildWalls raises the padding around the ground.
func (m *Model) buildWalls() {
	for j, start := 0, 0; start < len(m.bed.Data); j++ {
		end := len(m.bed.Data)
		if j < m.H {
			end = m.bed.Index(0, j)
		}
		for i := start; i < end; i++ {
			m.bed.Data[i] = wallHeight
		}
		start = end + m.W
	}
}

// seal zeroes an axis's flows or speeds on the border, except at the boundary faces.
func (m *Model) seal(a *axis, values *grid.Field) {
	copy(a.spare.Data, values.Data)
	wall := lanes.Splat(wallHeight)
	for b := m.first(); b.n > 0; b = m.after(b) {
		flow, bed, behind := b.of(values), b.of(m.bed), a.behind(b)
		for i := 0; i < b.n; i += lanes.Width {
			// A zero keeps its sign, so that a restored state has the same bits.
			between, zero := bed.At(i).Less(wall).And(bed.At(i-behind).Less(wall)), flow.At(i).Equal(lanes.Vec{})
			flow.Put(i, flow.At(i).Masked(between.Or(zero)))
		}
	}
	for n := range m.boundary {
		f := &m.boundary[n]
		if f.axis == a {
			values.Data[f.face] = a.spare.Data[f.face]
		}
	}
}
