package terrainpaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// runBlock is how many floats [nextRun] looks at together. A span starts at a multiple of it.
const runBlock = 2 * lanes.Width

// leastGap, in pixels, keeps spans few: starting one costs about as much as painting so many.
const leastGap = 64

// span is the pixels of a row from one up to another.
type span struct{ from, to int }

// spans finds the pixels that draw on marked cells, so that the work follows what is wet or has changed.
type spans struct {
	frame     frame
	marks     *grid.Field
	threshold float32
	// list is for the pixels between the centres of this row of cells and the one above.
	row  int
	list []span
	// highest holds the greatest mark in each column of the four rows that those pixels draw on.
	highest []float32
}

// begin starts on a field, whose cells count as marked where they are above a threshold.
func (s *spans) begin(f frame, marks *grid.Field, threshold float32) {
	s.frame, s.marks, s.threshold, s.row = f, marks, threshold, math.MinInt
	s.highest = paint.Grow(s.highest, marks.W+runBlock)
	if most := marks.W/runBlock + 1; cap(s.list) < most {
		s.list = make([]span, 0, most)
	}
}

// of returns the spans of a row of pixels, from the left.
func (s *spans) of(y int) []span {
	f, marks := &s.frame, s.marks
	j := int((float64(y)+0.5-f.Top)*float64(marks.H)/f.Down + 0.5)
	if j == s.row {
		return s.list
	}
	s.row, s.list = j, s.list[:0]
	row := func(j int) lanes.Row { return marks.Row(min(max(j, 0), marks.H-1)) }
	highest := lanes.RowAt(s.highest, 0)
	greatestOfFour(highest, row(j-2), row(j-1), row(j), row(j+1), marks.W)
	perCell := f.Across / float64(marks.W)
	// A cell reaches two cells from its centre, and odd rows of hexagons lie half a cell to the right.
	pixel := func(cell float64) int { return int(min(max(f.Left+cell*perCell, 0), float64(f.W))) }
	from, to := nextRun(highest, s.threshold, 0, marks.W)
	for ; from < marks.W; from, to = nextRun(highest, s.threshold, to, marks.W) {
		s.add(pixel(float64(from)-1.5)&^(runBlock-1), min((pixel(float64(to)+2)+runBlock)&^(runBlock-1), f.W))
	}
	return s.list
}

func (s *spans) add(from, to int) {
	last := len(s.list) - 1
	if last >= 0 && from <= s.list[last].to+leastGap {
		s.list[last].to = to
	} else if from < to {
		s.list = append(s.list, span{from, to})
	}
}

//go:noinline
func greatestOfFour(out, a, b, c, d lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, lanes.Max(lanes.Max(a.At(i), b.At(i)), lanes.Max(c.At(i), d.At(i))))
	}
}

// nextRun returns the first stretch of a row from x on that is above a threshold somewhere.
// It looks at whole blocks, so the stretch may start and end with values that are not.
//
//go:noinline
func nextRun(row lanes.Row, threshold float32, x, n int) (from, to int) {
	limit := lanes.Splat(threshold)
	for x < n && !lanes.Any(row.At(x).Greater(limit).Or(row.At(x+lanes.Width).Greater(limit))) {
		x += runBlock
	}
	from = x
	for x < n && lanes.Any(row.At(x).Greater(limit).Or(row.At(x+lanes.Width).Greater(limit))) {
		x += runBlock
	}
	return min(from, n), min(x, n)
}
