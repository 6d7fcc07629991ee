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

// reachOfRow returns how many of the dye's cells away, across and down, the samples in row j of the velocity can lie.
func (m *Model) reachOfRow(j int) (across, down int) {
	// The dye's traces lie between those of three rows.
	stride, most := m.shape.Stride(), float32(max(m.shape.W, m.shape.H))
	reach := func(back *grid.Field) int {
		longest := lanes.Largest(longestTrace(back.Row(j), stride, m.shape.W))
		return int(min(longest, most)*float32(m.dye.detail)) + 3
	}
	return reach(m.back.x), reach(m.back.y)
}

//go:noinline
func longestTrace(back lanes.Row, stride, n int) (longest lanes.Vec) {
	for i := 0; i < n; i += lanes.Width {
		around := lanes.AtLeast(longer(back.At(i-stride), back.At(i+stride)), back.At(i).Abs())
		longest = lanes.AtLeast(longest, around)
	}
	return longest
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
