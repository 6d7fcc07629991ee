package pool

import (
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// basins are the parts that walls divide the pool into. Each keeps its own volume.
type basins struct {
	// runs are the stretches of water, row by row. Those of row j start at firstRun[j].
	runs     []run
	firstRun []int
	// fresh is false if walls have changed since the runs were found.
	fresh bool
}

// run is the cells from and up to to in one row. The first run of a basin stands for all of it.
type run struct {
	from, to, basin int32
	// open is true if the basin reaches an open edge.
	open bool
	// added and weight are the basin's sums in [Model.takeBack].
	added, weight float64
}

func (b *basins) row(j int) []run { return b.runs[b.firstRun[j]:b.firstRun[j+1]] }

func (b *basins) root(k int32) int32 {
	for b.runs[k].basin != k {
		b.runs[k].basin = b.runs[b.runs[k].basin].basin
		k = b.runs[k].basin
	}
	return k
}

// findBasins joins the runs that touch into basins.
func (m *Model) findBasins() {
	b := &m.basins
	if b.fresh {
		return
	}
	b.runs, b.firstRun, b.fresh = b.runs[:0], append(b.firstRun[:0], 0), true
	for j := range m.water.H {
		m.findRuns(j)
		b.firstRun = append(b.firstRun, len(b.runs))
		if j > 0 {
			b.join(j)
		}
	}
	for k := range b.runs {
		r := &b.runs[k]
		r.basin = b.root(int32(k))
		b.runs[r.basin].open = b.runs[r.basin].open || r.open
	}
}

func (m *Model) findRuns(j int) {
	b, open, row, width := &m.basins, &m.edges.open, m.water.Row(j), m.water.W
	for from := skip(row, 0, width, 0); from < width; {
		to := skip(row, from, width, 1)
		reaches := from == 0 && open[spec.Left][j] || to == width && open[spec.Right][j] ||
			j == 0 && slices.Contains(open[spec.Top][from:to], true) ||
			j == m.water.H-1 && slices.Contains(open[spec.Bottom][from:to], true)
		b.runs = append(b.runs, run{from: int32(from), to: int32(to), basin: int32(len(b.runs)), open: reaches})
		from = skip(row, to, width, 0)
	}
}

// skip returns the first cell from i on that does not hold value, which is 0 or 1, or else n.
func skip(row lanes.Row, i, n int, value float32) int {
	for i+8 <= n && lanes.Sum(row.At(i).Add(row.At(i+4))) == float64(8*value) {
		i += 8
	}
	for i < n && row.Get(i) == value {
		i++
	}
	return i
}

// join links the runs of row j with those above them.
func (b *basins) join(j int) {
	for upper, lower := b.firstRun[j-1], b.firstRun[j]; upper < b.firstRun[j] && lower < b.firstRun[j+1]; {
		above, below := &b.runs[upper], &b.runs[lower]
		if above.from < below.to && below.from < above.to {
			one, other := b.root(int32(upper)), b.root(int32(lower))
			b.runs[max(one, other)].basin = min(one, other)
		}
		if above.to < below.to {
			upper++
		} else {
			lower++
		}
	}
}

// eachRun visits the parts of the runs that lie in a box.
func (m *Model) eachRun(box grid.Box, visit func(basin *run, i, j, n int)) {
	m.findBasins()
	for j := box.Top; j < box.Bottom; j++ {
		for _, r := range m.basins.row(j) {
			if from, to := max(int(r.from), box.Left), min(int(r.to), box.Right); from < to {
				visit(&m.basins.runs[r.basin], from, j, to-from)
			}
		}
	}
}

// takeBack takes from f, within a box and in proportion to m.weight, what added has given each basin.
func (m *Model) takeBack(f, added *grid.Field, box grid.Box) {
	m.sumBasins(added, m.weight, box)
	m.eachRun(box, func(basin *run, i, j, n int) {
		if basin.weight > 1e-12 {
			addToRun(f.Row(j).Shift(i), m.weight.Row(j).Shift(i), n, float32(-basin.added/basin.weight))
		}
	})
}

func (m *Model) sumBasins(added, weight *grid.Field, box grid.Box) {
	m.eachRun(box, func(basin *run, _, _, _ int) { basin.added, basin.weight = 0, 0 })
	m.eachRun(box, func(basin *run, i, j, n int) {
		basin.added += sumRun(added.Row(j).Shift(i), n)
		basin.weight += sumRun(weight.Row(j).Shift(i), n)
	})
}

//go:noinline
func sumRun(row lanes.Row, n int) float64 {
	whole := n &^ (lanes.Width - 1)
	sum := row.At(whole).Masked(lanes.First(n - whole))
	for i := 0; i < whole; i += lanes.Width {
		sum = sum.Add(row.At(i))
	}
	return lanes.Sum(sum)
}

// addToRun adds gain · weight to exactly n cells.
func addToRun(row, weight lanes.Row, n int, gain float32) {
	whole := n &^ (lanes.Width - 1)
	lanes.Mix(row, row, weight, 1, gain, whole)
	row.Put(whole, row.At(whole).Add(weight.At(whole).Mul(lanes.Splat(gain)).Masked(lanes.First(n-whole))))
}
