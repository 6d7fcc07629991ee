package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Much of a scene is often clear air. The dye is advected only where a backtrace can reach some smoke.

// span is the columns from one up to another.
type span struct{ from, to int }

func (d *dye) findOccupied() {
	for j := range d.occupied {
		row, w := d.density.Row(j), d.density.W
		d.occupied[j] = span{w, 0}
		if from := grid.Skip(row, 0, 0, w); from < w {
			d.occupied[j] = span{from, endOfSmoke(row, w)}
		}
	}
}

// endOfSmoke returns a column from which a row that has some smoke has no more.
//
//go:noinline
func endOfSmoke(density lanes.Row, n int) int {
	for !lanes.Any(density.At(n - lanes.Width).Greater(lanes.Splat(0))) {
		n -= lanes.Width
	}
	return n
}

// reach is how many of the dye's cells away the samples of a row can lie.
type reach struct {
	across, down int
	// longest holds the longest trace along each axis in three rows of the velocity: the dye's traces lie between those.
	longest [2][3]float32
}

// advance goes on to row j of the velocity, from the top down.
func (r *reach) advance(back *backtrace, j, detail int) {
	var cells [2]int
	for axis, f := range [...]*grid.Field{back.x, back.y} {
		rows := &r.longest[axis]
		if j == 0 {
			rows[2] = longestIn(f, 0)
		}
		rows[0], rows[1], rows[2] = rows[1], rows[2], longestIn(f, j+1)
		longest := lanes.Greater(lanes.Greater(rows[0], rows[1]), rows[2])
		cells[axis] = int(lanes.Lesser(longest, float32(max(f.W, f.H)))*float32(detail)) + 3
	}
	r.across, r.down = cells[0], cells[1]
}

func longestIn(back *grid.Field, j int) float32 {
	return lanes.Largest(greatest(back.Row(j), back.Row(j), back.W))
}

// reachable returns the whole vectors of row j that may draw on smoke.
func (d *dye) reachable(j, across, down int) (from, to int) {
	const mostRows = 64
	if down > mostRows {
		return 0, d.density.W
	}
	from = d.density.W
	for _, other := range d.occupied[max(j-down, 0):min(j+down+1, len(d.occupied))] {
		from, to = min(from, other.from), max(to, other.to)
	}
	if from >= to {
		return 0, 0
	}
	return max(from-across, 0) &^ (lanes.Width - 1), min(lanes.RoundUp(to+across), d.density.W)
}

// clearOutside leaves no smoke in the next row j but between two columns. The density there is 0 already.
func (d *dye) clearOutside(j, from, to int) {
	cells, slack := d.spare.data[d.spare.index(0, j):][:quad*d.density.W], d.slack.Line(j)
	clear(cells[:quad*from])
	clear(cells[quad*to:])
	clear(slack[:from])
	clear(slack[to:])
}
