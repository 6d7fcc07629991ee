package poisson

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// The colours of a chessboard. No cell has a neighbour of its own colour.
const (
	red = iota
	black
)

// plane holds one float per cell: all red cells, then all black ones.
type plane []float32

// layout places the cells of a grid in a plane. Rows are an odd number of cells apart, so colours
// alternate straight through the ends of rows, and a sweep of one colour is one flat vector loop.
type layout struct {
	w, h int
	// pairs is half of a row's padded length, which is 2·pairs + 1.
	pairs int
	// count is the length of a sweep, and size that of one colour with its ghost rows.
	count, size int
}

func layoutOf(w, h int) layout {
	l := layout{w: w, h: h, pairs: lanes.RoundUp((w + 1) / 2)}
	l.count = lanes.RoundUp((h*l.stride() + 1) / 2)
	l.size = lanes.RoundUp(l.count+2*l.stride()) + lanes.Width
	return l
}

func (l *layout) stride() int { return 2*l.pairs + 1 }

func (l *layout) plane() plane { return make(plane, 2*l.size) }

// index returns the place of cell number k = j·stride + i.
func (l *layout) index(k int) int { return k&1*l.size + k>>1 + l.stride() }

// colour returns all cells of one colour.
func (l *layout) colour(p plane, c int) lanes.Row { return lanes.RowAt(p, l.index(c)) }

// columns returns every second cell of row j, from column i on.
func (l *layout) columns(p plane, i, j int) lanes.Row { return lanes.RowAt(p, l.index(j*l.stride()+i)) }

// around returns the western and northern neighbours of one colour's cells. The eastern ones are
// 1 further on than the western, and the southern ones a stride further on than the northern.
func (l *layout) around(p plane, c int) (west, north lanes.Row) {
	return l.columns(p, c-1, 0), l.columns(p, c, -1)
}

// putRow replaces row j from samples in their natural order.
func (l *layout) putRow(p plane, j int, from lanes.Row) {
	lanes.Unzip(l.columns(p, 0, j), l.columns(p, 1, j), from, l.pairs)
}

// getRow copies row j out in natural order.
func (l *layout) getRow(p plane, j int, to lanes.Row) {
	lanes.Zip(to, l.columns(p, 0, j), l.columns(p, 1, j), l.pairs)
}

// load fills a plane from a field whose padding is zero.
func (l *layout) load(p plane, f *grid.Field) {
	for j := range l.h {
		l.putRow(p, j, f.Row(j))
	}
}
