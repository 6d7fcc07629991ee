package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// quad is the number of floats in a cell of [quads].
const quad = lanes.Width

// margin is the number of spare cells around quads: the reach of a cubic from the first ring of ghosts.
const margin = 3

// quads is a grid with four values in each cell, side by side, so that one load fetches them all.
type quads struct {
	w, h int
	data []float32
}

func newQuads(w, h int) quads {
	q := quads{w: w, h: h}
	q.data = make([]float32, q.index(0, h+margin))
	return q
}

func (q *quads) stride() int { return quad * (q.w + 2*margin) }

func (q *quads) index(i, j int) int { return (j+margin)*q.stride() + (i+margin)*quad }

// cell returns the row that starts at cell (i, j).
func (q *quads) cell(i, j int) lanes.Row { return lanes.RowAt(q.data, q.index(i, j)) }

// field returns a view in which each value is a sample.
func (q *quads) field() *grid.Field {
	f := &grid.Field{W: quad * q.w, H: q.h, Stride: q.stride()}
	f.Data = q.data[q.index(0, 0)-f.Index(0, 0):]
	return f
}

// extend copies the outermost cells into two rings of ghosts.
func (q *quads) extend() {
	for j := range q.h {
		first, last := q.cell(0, j), q.cell(q.w-1, j)
		first.Put(-quad, first.At(0))
		first.Put(-2*quad, first.At(0))
		last.Put(quad, last.At(0))
		last.Put(2*quad, last.At(0))
	}
	for ring := 1; ring <= 2; ring++ {
		copy(q.data[q.index(-margin, -ring):], q.data[q.index(-margin, 0):][:q.stride()])
		copy(q.data[q.index(-margin, q.h-1+ring):], q.data[q.index(-margin, q.h-1):][:q.stride()])
	}
}

// setGhosts replaces the two ghosts beyond a cell of the border.
func (q *quads) setGhosts(i, j int, side *side, value lanes.Vec) {
	q.cell(i+side.outX, j+side.outY).Put(0, value)
	q.cell(i+2*side.outX, j+2*side.outY).Put(0, value)
}

// setCornerGhosts replaces the four ghosts in a corner, if the cell is the first or the last of its side.
// A long trace from that cell can end there, and must not find its own fluid.
func (q *quads) setCornerGhosts(i, j int, side *side, value lanes.Vec) {
	place, last, along := [...]int{j, i}[side.axis], [...]int{q.h, q.w}[side.axis]-1, 1
	if place == 0 {
		along = -1
	}
	for ring := 1; ring <= 2 && (place == 0 || place == last); ring++ {
		q.setGhosts(i+ring*along*side.axis, j+ring*along*(1-side.axis), side, value)
	}
}

// Channel returns the first value of each of four cells of a row that has four values per cell.
func Channel(cells lanes.Row, i int) lanes.Vec {
	at := cells.Shift(quad * i)
	return at.At(0).SetElem(1, at.Get(quad)).SetElem(2, at.Get(2*quad)).SetElem(3, at.Get(3*quad))
}
