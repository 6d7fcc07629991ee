package pool

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// geometry is what the waves see of the walls, the floor and the sealed cells.
type geometry struct {
	// water is 1 in a cell that is no wall and not sealed, and degree counts such a cell's neighbours that are so too.
	water, degree *grid.Field
	waterCells    float64
	// column is the still water's depth in each cell, as a share of the pool's. faceX and faceY are the same on
	// its left and top face, and 0 where a face is closed.
	column, faceX, faceY *grid.Field
	// shaped is true once the floor has left 0 anywhere.
	shaped        bool
	floorRevision int
	basins        basins
	// edited holds the cells whose walls or floor have changed since all this was derived.
	edited grid.Box
}

// Walls returns the painted walls, or nil if there are none.
func (m *Model) Walls() *grid.Field {
	if !m.walled() {
		return nil
	}
	return m.walls
}

func (m *Model) walled() bool { return m.waterCells < float64(m.water.W*m.water.H) }

// smallEdit is the most cells that are rebuilt by themselves when the next stroke lies elsewhere.
const smallEdit = 4096

// beginEdit comes before a change to the walls or the floor in a box. Strokes are gathered, so that
// a path or a crowd of dabs costs one rebuild of what it touches.
func (m *Model) beginEdit(box grid.Box) {
	area := func(b grid.Box) int { return (b.Right - b.Left) * (b.Bottom - b.Top) }
	if old := m.edited; area(old) <= smallEdit && area(old.Union(box)) > 2*(area(old)+area(box)) {
		m.finishEdits()
	}
	if m.edited.Empty() {
		m.unseal()
	}
	m.edited = m.edited.Union(box)
}

// finishEdits brings the water up to date with the walls and the floor, and counts what that adds or takes.
func (m *Model) finishEdits() {
	if m.edited.Empty() {
		return
	}
	box := m.edited.Grow(1, m.walls)
	before := m.volumeIn(box)
	m.rebuild(m.edited)
	m.edited = grid.Box{}
	m.countFlow(m.volumeIn(box) - before)
}

// sumIn adds the samples in a box.
func sumIn(f *grid.Field, box grid.Box) (sum float64) {
	for j := box.Top; j < box.Bottom; j++ {
		sum += grid.SumRun(f.Row(j).Shift(box.Left), box.Right-box.Left)
	}
	return sum
}

// rebuild follows a change in a box. New walls take the place of their water, and cells that open
// are filled to the level around them.
func (m *Model) rebuild(box grid.Box) {
	box = box.Grow(1, m.walls)
	if box.Empty() {
		return
	}
	head := (sumIn(m.height, box) + sumIn(m.virtual, box)) / (sumIn(m.water, box) + 1e-9)
	level, zero := lanes.Splat(float32(head)), lanes.Splat(0)
	for j := box.Top; j < box.Bottom; j++ {
		for i := box.Left; i < box.Right; i += lanes.Width {
			open, height := m.opens(i, j), m.height.Row(j)
			height.Put(i, height.At(i).IfElse(m.water.Row(j).At(i).Greater(zero), level))
			for _, f := range [...]*grid.Field{m.height, m.rise, m.virtual, m.lid} {
				f.Row(j).Put(i, f.Row(j).At(i).Masked(open))
			}
		}
	}
	m.deriveGeometry(box)
	m.untilCorrection = 0
}

// opens tells which of four cells are in the pool, no wall and not sealed.
func (m *Model) opens(i, j int) lanes.Mask {
	free := m.walls.Row(j).At(i).Less(lanes.Splat(grid.WallLevel)).And(m.sealed.Row(j).At(i).Equal(lanes.Splat(0)))
	return free.And(lanes.First(m.walls.W - i))
}

// deriveGeometry finds the water, the columns and the faces in a box that holds all that changed and a cell more.
func (m *Model) deriveGeometry(box grid.Box) {
	one, perDepth, least := lanes.Splat(1), lanes.Splat(float32(1/m.config.Depth)), lanes.Splat(minColumn)
	for j := box.Top; j < box.Bottom; j++ {
		water, column, floor := m.water.Row(j), m.column.Row(j), m.floor.Row(j)
		for i := box.Left; i < box.Right; i += lanes.Width {
			open := one.Masked(m.opens(i, j))
			m.waterCells += lanes.Sum(open.Sub(water.At(i)))
			water.Put(i, open)
			column.Put(i, lanes.AtLeast(one.Sub(floor.At(i).Mul(perDepth)), least).Mul(open))
		}
	}
	stride := m.water.Stride
	for j := box.Top; j < box.Bottom; j++ {
		water, column, degree, faceX, faceY := m.water.Row(j), m.column.Row(j), m.degree.Row(j), m.faceX.Row(j), m.faceY.Row(j)
		for i := box.Left; i < box.Right; i += lanes.Width {
			degree.Put(i, water.At(i).Mul(neighbourSum(water, i, stride)))
			faceX.Put(i, harmonicMean(column.At(i-1), column.At(i)))
			faceY.Put(i, harmonicMean(column.At(i-stride), column.At(i)))
		}
	}
	m.basins.fresh = false
	if m.dispersion != nil {
		m.dispersion.fresh = false
	}
}

// harmonicMean is the depth of a face between two columns: they carry its flow one after the other.
func harmonicMean(a, b lanes.Vec) lanes.Vec {
	product := a.Mul(b)
	return product.Add(product).Div(lanes.AtLeast(a.Add(b), lanes.Splat(1e-20)))
}

// Freeboard returns how far the pool's sides and walls stand above the still water, in metres.
func (m *Model) Freeboard() float64 {
	return min(0.3*m.config.Depth, 0.04*spec.ShorterSide(m.config))
}
