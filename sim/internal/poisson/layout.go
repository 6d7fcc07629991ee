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
	unzip(l.columns(p, 0, j), l.columns(p, 1, j), from, l.pairs)
}

// getRow copies row j out in natural order.
func (l *layout) getRow(p plane, j int, to lanes.Row) {
	zip(to, l.columns(p, 0, j), l.columns(p, 1, j), l.pairs)
}

// load fills a plane from a field whose padding is zero.
func (l *layout) load(p plane, f *grid.Field) {
	for j := range l.h {
		l.putRow(p, j, f.Row(j))
	}
}

const none = lanes.None

var (
	evensLow, evensHigh = lanes.Pattern(0, 2, none, none), lanes.Pattern(none, none, 0, 2)
	toEvens, toOdds     = lanes.Pattern(0, none, 1, none), lanes.Pattern(none, 0, none, 1)
)

//go:noinline
func unzip(even, odd, in lanes.Row, pairs int) {
	low, high := evensLow, evensHigh
	for i := 0; i < pairs; i += lanes.Width {
		from := in.Shift(2 * i)
		even.Put(i, lanes.Merge(lanes.Pick(from.At(0), low), lanes.Pick(from.At(4), high)))
		odd.Put(i, lanes.Merge(lanes.Pick(from.At(1), low), lanes.Pick(from.At(5), high)))
	}
}

//go:noinline
func zip(out, even, odd lanes.Row, pairs int) {
	first, second := toEvens, toOdds
	for i := 0; i < pairs; i += lanes.Width {
		out.Put(2*i, lanes.Merge(lanes.Pick(even.At(i), first), lanes.Pick(odd.At(i), second)))
		out.Put(2*i+4, lanes.Merge(lanes.Pick(even.At(i+2), first), lanes.Pick(odd.At(i+2), second)))
	}
}
