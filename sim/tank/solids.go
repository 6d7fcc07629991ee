package tank

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/rigid"
	"eddy/sim/internal/shape"
)

// reach is the longest step of a particle, and so how far from solids their distance must be known.
const reach = 8

// solids is the painted walls and the bodies, and what they leave of the grid.
type solids struct {
	walls  *grid.Field
	bodies []*body
	// burying is true if walls have been drawn since the last step.
	burying bool

	// All that follows is rebuilt from the above.

	// movers is the bodies and the paddles. Moved is those that particles must be taken out of in this substep.
	movers, moved []*body
	// corners counts theirs.
	corners int
	// cut is what the walls and the tank's edges leave open, and wallClearance the clearance from them alone.
	cut           *shape.CutCells
	wallClearance *grid.Field
	// wallFaces is the data of cut's open shares, and openFaces that of the axes'.
	wallFaces, openFaces [2][]float32
	// distance is that from each corner to the nearest solid, negative inside.
	distance *grid.Field
	// clearance is how far a particle in each cell can surely move without meeting a solid or an open edge.
	clearance *grid.Field
	// openVolume is the share of each cell that is not solid, and kernelShare that of the density's kernel around it.
	openVolume, kernelShare *grid.Field
	// gap is what the kernel's share lacks of [narrow], in cells that have no wide neighbour.
	gap *grid.Field
	// obstructed is false if the tank's sides are all that a particle can meet.
	obstructed, walled bool
	// wallsChanged and bodiesChanged mark what is out of date, and leaving that some particle has left the tank.
	wallsChanged, bodiesChanged, leaving bool
	coupling
	contacts rigid.Solver
}

func newSolids(cells grid.Shape) solids {
	s := solids{
		walls: cells.Cells(), wallClearance: cells.Cells(), distance: cells.Corners(), clearance: cells.Cells(),
		openVolume: cells.Cells(), kernelShare: cells.Cells(), gap: cells.Cells(), coupling: newCoupling(cells),
	}
	s.cut = shape.NewCutCells(s.walls)
	s.wallFaces = [2][]float32{s.cut.Open[0].Data, s.cut.Open[1].Data}
	return s
}

// updateSolids brings the open shares and distances up to date.
func (m *Model) updateSolids() {
	if m.wallsChanged {
		m.cut.SetWalls(m.walls.Box())
		m.cut.Cut(m.walls.Box())
		m.closeEdges()
		m.findWallClearance()
	} else if !m.bodiesChanged {
		return
	}
	m.wallsChanged, m.bodiesChanged, m.survey.fresh = false, false, false
	copy(m.distance.Data, m.cut.Distance.Data)
	copy(m.clearance.Data, m.wallClearance.Data)
	for k := range m.axes {
		copy(m.axes[k].open.Data, m.wallFaces[k])
		clear(m.axes[k].solidVelocity.Data)
		m.openFaces[k] = m.axes[k].open.Data
	}
	m.corners = 0
	for _, b := range m.movers {
		m.rasterize(b)
		m.corners += b.corners
	}
	m.setInflowVelocities()
	m.obstructed = m.walled || len(m.movers) > 0

	u, v := &m.axes[0], &m.axes[1]
	for j := range m.shape.H {
		findOpenVolume(m.openVolume.Row(j), m.distance.Row(j), u.open.Row(j), v.open.Row(j), v.before, m.shape.W)
		m.openVolume.Row(j).Put(m.shape.W, lanes.Splat(0))
	}
	findKernelShare(m.all(m.kernelShare), m.all(m.gap), m.all(m.openVolume), v.before, m.flat())
}

// findOpenVolume is 1 for a cell with no corner inside a solid, and 0 for one with no open face.
//
//go:noinline
func findOpenVolume(out, distance, openU, openV lanes.Row, stride, n int) {
	zero, one := lanes.Splat(0), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		a, b, c, d := distance.At(i), distance.At(i+1), distance.At(i+stride), distance.At(i+stride+1)
		cut := lanes.Min(lanes.Min(a, b), lanes.Min(c, d)).Less(zero)
		share := lanes.Clamp(a.Add(b).Add(c).Add(d).Mul(lanes.Splat(0.25)).Add(lanes.Splat(0.5)), lanes.Splat(0.01), one)
		open := openU.At(i).Add(openU.At(i + 1)).Add(openV.At(i)).Add(openV.At(i + stride))
		out.Put(i, share.IfElse(cut, one).Masked(open.Greater(zero)))
	}
}

// findKernelShare is the density that full water would have in each open cell, were it not divided by this.
// A face's weight reaches (½, ½) across it and (⅛, ¾, ⅛) along it, and a cell's is the mean of its four faces'.
//
//go:noinline
func findKernelShare(out, gap, volume lanes.Row, stride, n int) {
	zero := lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		own, above, below := volume.At(i), volume.Shift(i-stride), volume.Shift(i+stride)
		sides := volume.At(i - 1).Add(volume.At(i + 1)).Add(above.At(0)).Add(below.At(0))
		corners := above.At(-1).Add(above.At(1)).Add(below.At(-1)).Add(below.At(1))
		share := own.Mul(lanes.Splat(3.0 / 8)).Add(sides.Mul(lanes.Splat(1.0 / 8))).Add(corners.Mul(lanes.Splat(1.0 / 32)))
		out.Put(i, share.Masked(own.Greater(zero)))
		widest := lanes.AtLeast(lanes.AtLeast(volume.At(i-1), volume.At(i+1)), lanes.AtLeast(above.At(0), below.At(0)))
		gap.Put(i, lanes.Positive(lanes.Splat(narrow).Sub(share)).Masked(widest.Less(lanes.Splat(0.7))))
	}
}

// findWallClearance measures from each cell to the nearest that touches a wall or an open edge, in whole cells
// between the two. That is at most the true distance.
func (m *Model) findWallClearance() {
	out, next, stride := m.wallClearance, m.work[0], m.shape.Stride()
	lanes.Fill(lanes.RowAt(out.Data, 0), reach+2, len(out.Data))
	lanes.Fill(lanes.RowAt(next.Data, 0), reach+2, len(next.Data))
	for j := range m.shape.H {
		markTouching(out.Row(j), m.cut.Distance.Row(j), stride, m.shape.W)
	}
	for _, f := range m.edges.faces {
		if f.open {
			out.Data[f.cell] = 0
		}
	}
	least, _ := out.Range()
	m.walled = least == 0
	for pass := 0; pass < (reach+2)/2 && m.walled; pass++ {
		spreadDistance(m.all(next), m.all(out), stride, m.flat())
		spreadDistance(m.all(out), m.all(next), stride, m.flat())
	}
	lanes.Fill(lanes.RowAt(next.Data, 0), 1, len(next.Data))
	lanes.Mix(m.all(out), m.all(out), m.all(next), 1, -1, m.flat())
	clear(next.Data)
}

//go:noinline
func markTouching(out, distance lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		nearest := lanes.Min(lanes.Min(distance.At(i), distance.At(i+1)), lanes.Min(distance.At(i+stride), distance.At(i+stride+1)))
		out.Put(i, lanes.Splat(0).IfElse(nearest.LessEqual(lanes.Splat(0)).And(lanes.First(n-i)), out.At(i)))
	}
}

// spreadDistance lowers each cell to one more than the least of its eight neighbours.
//
//go:noinline
func spreadDistance(out, in lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		above, below := in.Shift(i-stride), in.Shift(i+stride)
		least := lanes.AtMost(lanes.AtMost(in.At(i-1), in.At(i+1)), lanes.AtMost(above.At(0), below.At(0)))
		least = lanes.AtMost(least, lanes.AtMost(lanes.AtMost(above.At(-1), above.At(1)), lanes.AtMost(below.At(-1), below.At(1))))
		out.Put(i, lanes.AtMost(in.At(i), least.Add(lanes.Splat(1))))
	}
}

// inSolid reports whether a point lies in a wall or a body. It reads neither cut cells nor distances, which may be out of date.
func (m *Model) inSolid(x, y float32) bool {
	if m.inWall(x, y) {
		return true
	}
	for _, b := range m.movers {
		if b.covers(x, y) {
			return true
		}
	}
	return false
}

// inWall takes a wall of whole cells as square, and a painted one by its smooth outline.
func (m *Model) inWall(x, y float32) bool {
	own := m.walls.Data[m.cellAt(x, y)]
	return own == 1 || own > 0 && m.walls.Sample(x, y) >= grid.WallLevel
}

// bury takes out the water that new walls have covered. That waits for the next step, so that a stroke costs only its own area.
func (m *Model) bury() {
	x, y := m.particles.columns[placeX], m.particles.columns[placeY]
	m.removeWhere(func(i int) bool { return m.inWall(x[i], y[i]) || m.wallsClose(m.cellAt(x[i], y[i])) })
	m.burying = false
}

func (m *Model) wallsClose(cell int) bool {
	u, v := m.wallFaces[0], m.wallFaces[1]
	return u[cell]+u[cell+1]+v[cell]+v[cell+m.axes[1].before] == 0
}
