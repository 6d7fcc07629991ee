package pool

import (
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// basins are the parts that walls divide the pool into. Each keeps its own volume.
type basins struct {
	grid.Regions
	all []basin
	// fresh is false if walls have changed since they were found.
	fresh bool
}

type basin struct {
	// open is true if it reaches an open edge.
	open bool
	// added and weight are its sums in [Model.takeBack].
	added, weight float64
}

func (m *Model) findBasins() {
	b, open := &m.basins, &m.edges.open
	if b.fresh {
		return
	}
	b.Label(m.water)
	b.all, b.fresh = append(b.all[:0], make([]basin, b.Count)...), true
	for _, r := range b.Runs {
		if r.From == 0 && open[spec.Left][r.Row] || r.To == m.water.W && open[spec.Right][r.Row] ||
			r.Row == 0 && slices.Contains(open[spec.Top][r.From:r.To], true) ||
			r.Row == m.water.H-1 && slices.Contains(open[spec.Bottom][r.From:r.To], true) {
			b.all[r.Region].open = true
		}
	}
}

// eachRun visits the stretches of water in a box: n cells from (i, j).
func (m *Model) eachRun(box grid.Box, visit func(basin *basin, i, j, n int)) {
	m.findBasins()
	for _, r := range m.basins.Rows(box.Top, box.Bottom) {
		if from, to := max(r.From, box.Left), min(r.To, box.Right); from < to {
			visit(&m.basins.all[r.Region], from, r.Row, to-from)
		}
	}
}

// takeBack takes from f, within a box and in proportion to m.weight, what added has given each basin.
func (m *Model) takeBack(f, added *grid.Field, box grid.Box) {
	m.sumBasins(added, m.weight, box)
	m.eachRun(box, func(basin *basin, i, j, n int) {
		if basin.weight > 1e-12 {
			addToRun(f.Row(j).Shift(i), m.weight.Row(j).Shift(i), n, float32(-basin.added/basin.weight))
		}
	})
}

func (m *Model) sumBasins(added, weight *grid.Field, box grid.Box) {
	m.eachRun(box, func(basin *basin, _, _, _ int) { basin.added, basin.weight = 0, 0 })
	m.eachRun(box, func(basin *basin, i, j, n int) {
		basin.added += grid.SumRun(added.Row(j).Shift(i), n)
		basin.weight += grid.SumRun(weight.Row(j).Shift(i), n)
	})
}

// addToRun adds gain · weight to exactly n cells.
func addToRun(row, weight lanes.Row, n int, gain float32) {
	whole := n &^ (lanes.Width - 1)
	lanes.Mix(row, row, weight, 1, gain, whole)
	row.Put(whole, row.At(whole).Add(weight.At(whole).Mul(lanes.Splat(gain)).Masked(lanes.First(n-whole))))
}
