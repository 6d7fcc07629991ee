package pool

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/rigid"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

// patch is one float for each cell of a hull's box, in rows without gaps, so that one loop covers it.
// It has room for a row before and after.
type patch []float32

// hull is a body as the grid sees it: in each cell, a column that covers a share of the cell's area.
// Its outline fades over two cells, so that it moves smoothly. The outermost cells of its box are empty.
type hull struct {
	box grid.Box
	// margin is the number of floats before the first cell of each patch.
	margin, maxRows int
	// under is the column's lower end above the still level, and full is cover times its length.
	cover, under, full patch
	// armX, armY and armZ lead from the body's centre to the middle of the column's wet part, in cells.
	armX, armY, armZ patch
	// virtual is the room that the column takes from the water: from 0 when dry to full when sunk.
	virtual patch
	// volume is the sum of full, and middle its centre from the body's, in metres.
	volume float64
	middle rigid.Vec
	// crowded is true if its box overlaps another's.
	crowded bool
}

// BodySpan returns the most columns and rows of the pool that an upright body touches, however it turns.
func BodySpan(c *spec.Config, b *spec.Body) (columns, rows int) {
	if b.Shape == "round" {
		return span(c, b.Size[0], shallowSpread, 8)
	}
	return span(c, math.Hypot(b.Size[0], b.Size[1]), shallowSpread, 8)
}

func span(c *spec.Config, length, spread, spare float64) (columns, rows int) {
	cells := spread*length/c.CellSize + spare
	return int(min(cells, float64(c.Width))), int(min(cells, float64(c.Height)))
}

// maxFreeSpan is the most cells that a box may need for lying down, where that is over twice what it needs upright.
const maxFreeSpan = 1 << 17

// allocate makes room for a body at any orientation or, if that is too much, for an upright one.
func (h *hull) allocate(c *spec.Config, b *spec.Body) (upright bool) {
	columns, rows := span(c, b.Size[0], dispersiveSpread, 8)
	if level := math.Hypot(b.Size[0], b.Size[1]); b.Shape != "round" {
		columns, rows = span(c, level, dispersiveSpread, 8)
		freeColumns, freeRows := span(c, math.Hypot(level, b.Size[2]), dispersiveSpread, 10)
		upright = freeColumns*freeRows > max(2*columns*rows, maxFreeSpan)
		if !upright {
			columns, rows = freeColumns, freeRows
		}
	}
	h.margin, h.maxRows = lanes.RoundUp(columns+2)+lanes.Width, rows+2
	for _, p := range [...]*patch{&h.cover, &h.under, &h.full, &h.armX, &h.armY, &h.armZ, &h.virtual} {
		*p = make(patch, h.margin*(h.maxRows+2))
	}
	return upright
}

func (h *hull) stride() int { return lanes.RoundUp(h.box.Right - h.box.Left) }
func (h *hull) cells() int  { return h.stride() * (h.box.Bottom - h.box.Top) }

// all returns a patch from its first cell, and row from the start of the pool's row j.
func (h *hull) all(p patch) lanes.Row        { return lanes.RowAt(p, h.margin) }
func (h *hull) row(p patch, j int) lanes.Row { return h.all(p).Shift((j - h.box.Top) * h.stride()) }

// beneath returns the part of a field's row j that lies in the box.
func (h *hull) beneath(f *grid.Field, j int) lanes.Row { return f.Row(j).Shift(h.box.Left) }

// clearMargins clears the rows before and after a patch, which a larger box may have used.
func (h *hull) clearMargins(p patch) {
	clear(p[:h.margin])
	clear(p[h.margin+h.cells():][:h.margin])
}

// list saves what outlasts a substep. The box is moved to count from 0.
func (h *hull) list(l *state.List, f *grid.Field) {
	left, top := h.box.Left+1, h.box.Top+1
	columns, rows := h.box.Right-h.box.Left, h.box.Bottom-h.box.Top
	l.Int("left", &left, f.W+1)
	l.Int("top", &top, f.H+1)
	l.Int("columns", &columns, min(h.margin-lanes.Width, f.W+2-left))
	l.Int("rows", &rows, min(h.maxRows, f.H+2-top))
	h.box = grid.Box{Left: left - 1, Top: top - 1, Right: min(left-1+columns, f.W+1), Bottom: min(top-1+rows, f.H+1)}
	l.Floats("virtual", h.virtual[h.margin:][:h.cells()])
	l.Floats("cover", h.cover[h.margin:][:h.cells()])
	l.Floats("full", h.full[h.margin:][:h.cells()])
	l.Number("middleX", &h.middle.X)
	l.Number("middleY", &h.middle.Y)
	l.Number("volume", &h.volume)
	if h.volume < 1e-30 {
		l.Refuse("volume")
	}
}

// layHulls puts every hull where its body is, and takes the old ones' virtual height off the water.
// The head is taken from lag substeps ago.
func (m *Model) layHulls(lag float32) {
	var old [spec.MaxBodies]grid.Box
	for n, b := range m.bodies {
		old[n] = b.hull.box
		m.layHull(b, lag)
	}
	m.shareCells()
	for _, box := range old[:len(m.bodies)] {
		m.clearBox(box)
	}
}

// layHull also guesses the virtual height, as the part of each column that lies under the head.
func (m *Model) layHull(b *body, lag float32) {
	// Sealed cells stay where they are, so the rest of the hull must too.
	at, axes := b.Position, b.axes
	if b.resting.volume > 0 {
		at.X, at.Y, axes = b.resting.position.X, b.resting.position.Y, b.resting.orientation.Axes()
	}
	h, s, dx := &b.hull, m.solidOf(b, at, &axes), m.config.CellSize
	h.box = s.box
	// Until the columns are found, virtual holds the head above the centre in cells, and cover the water.
	centre, perCell, lagged := lanes.Splat(float32(at.Z-m.config.Depth)), lanes.Splat(float32(1/dx)), lanes.Splat(lag)
	for j, n := h.box.Top, h.stride(); j < h.box.Bottom; j++ {
		water, height, rise, virtual := h.beneath(m.water, j), h.beneath(m.height, j), h.beneath(m.rise, j), h.beneath(m.virtual, j)
		armX, armY, cover, head := h.row(h.armX, j), h.row(h.armY, j), h.row(h.cover, j), h.row(h.virtual, j)
		for i := 0; i < n; i += lanes.Width {
			armX.Put(i, lanes.Count(float32(float64(h.box.Left+i)+0.5-s.x)))
			armY.Put(i, lanes.Splat(float32(float64(j)+0.5-s.y)))
			cover.Put(i, water.At(i))
			head.Put(i, height.At(i).Sub(rise.At(i).Mul(lagged)).Add(virtual.At(i)).Sub(centre).Mul(perCell))
		}
	}
	if b.round {
		s.ballColumns(h)
	} else {
		s.boxColumns(h, &m.solver)
	}
	h.toMetres(float32(dx), float32(at.Z-m.config.Depth))
	h.clearMargins(h.virtual)
	m.measureHull(b, s.solidity*s.half[0]*s.half[1]*s.half[2]*dx)
}

// measureHull finds a hull's volume and middle. A body that is buried in walls keeps the least volume, and so some mass.
func (m *Model) measureHull(b *body, least float64) {
	h, sums := &b.hull, b.hull.moments(b.hull.full)
	h.volume = max(sums[0]+b.resting.volume, least)
	h.middle = rigid.Vec{X: sums[1], Y: sums[2]}.Scale(m.config.CellSize / h.volume)
}

// toMetres takes columns and a head that are in cells above the body's centre, and finds the virtual height.
//
//go:noinline
func (h *hull) toMetres(cellSize, centre float32) {
	cover, under, full, virtual := h.all(h.cover), h.all(h.under), h.all(h.full), h.all(h.virtual)
	dx, offset := lanes.Splat(cellSize), lanes.Splat(centre)
	for i, n := 0, h.cells(); i < n; i += lanes.Width {
		most := full.At(i).Mul(dx)
		virtual.Put(i, lanes.Within(virtual.At(i).Sub(under.At(i)).Mul(cover.At(i)).Mul(dx), most))
		under.Put(i, under.At(i).Mul(dx).Add(offset))
		full.Put(i, most)
	}
}

// moments returns the sums of p, p · armX and p · armY.
//
//go:noinline
func (h *hull) moments(p patch) [3]float64 {
	values, armX, armY := h.all(p), h.all(h.armX), h.all(h.armY)
	var sum, sumX, sumY lanes.Vec
	for i, n := 0, h.cells(); i < n; i += lanes.Width {
		value := values.At(i)
		sum, sumX, sumY = sum.Add(value), sumX.Add(value.Mul(armX.At(i))), sumY.Add(value.Mul(armY.At(i)))
	}
	return [3]float64{lanes.Sum(sum), lanes.Sum(sumX), lanes.Sum(sumY)}
}

// markBodies sets to 1 the cells of f that a body covers any part of.
func (m *Model) markBodies(f *grid.Field) {
	dx := m.config.CellSize
	for _, b := range m.bodies {
		at, outline := b.shown(), b.silhouette()
		box := m.solidOf(b, at, &b.axes).box.Grow(0, f)
		// The hull fades out a cell beyond the outline, and that of a small body further.
		reach := dx + max(dx-min(b.half[0], b.half[1], b.half[2]/max(levelLength(b.axes[2]), 1e-9)), 0)
		if b.round {
			reach = max(1.2*dx, (minBallRadius+1)*dx-b.half[0])
		}
		for j := box.Top; j < box.Bottom; j++ {
			for i := box.Left; i < box.Right; i++ {
				if distance, _ := outline.distance((float64(i)+0.5)*dx-at.X, (float64(j)+0.5)*dx-at.Y); distance < reach {
					f.Set(i, j, 1)
				}
			}
		}
	}
}
