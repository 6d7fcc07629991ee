package pool

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// basins are the parts that walls divide the water into. Each keeps its own volume.
type basins struct {
	grid.Regions
	sums []basinSums
	// fresh is false if walls have changed since they were found.
	fresh bool
}

type basinSums struct{ added, weight float64 }

// takeBack takes from f, within a box and in proportion to weight, what added has given each basin of water.
func (b *basins) takeBack(water, f, added, weight *grid.Field, box grid.Box) {
	if !b.fresh {
		b.Label(water)
		b.sums, b.fresh = append(b.sums[:0], make([]basinSums, b.Count)...), true
	}
	b.eachRun(box, func(sums *basinSums, _, _, _ int) { *sums = basinSums{} })
	b.eachRun(box, func(sums *basinSums, i, j, n int) {
		sums.added += grid.SumRun(added.Row(j).Shift(i), n)
		sums.weight += grid.SumRun(weight.Row(j).Shift(i), n)
	})
	b.eachRun(box, func(sums *basinSums, i, j, n int) {
		if sums.weight > 1e-12 {
			addToRun(f.Row(j).Shift(i), weight.Row(j).Shift(i), n, float32(-sums.added/sums.weight))
		}
	})
}

// eachRun visits the stretches of water in a box: n cells from (i, j).
func (b *basins) eachRun(box grid.Box, visit func(sums *basinSums, i, j, n int)) {
	for _, r := range b.Rows(box.Top, box.Bottom) {
		if from, to := max(r.From, box.Left), min(r.To, box.Right); from < to {
			visit(&b.sums[r.Region], from, r.Row, to-from)
		}
	}
}

// takeBack is [basins.takeBack] for the pool's own water, in proportion to m.weight.
func (m *Model) takeBack(f, added *grid.Field, box grid.Box) {
	m.basins.takeBack(m.water, f, added, m.weight, box)
}

// addToRun adds gain · weight to exactly n cells.
func addToRun(row, weight lanes.Row, n int, gain float32) {
	whole := n &^ (lanes.Width - 1)
	lanes.Mix(row, row, weight, 1, gain, whole)
	row.Put(whole, row.At(whole).Add(weight.At(whole).Mul(lanes.Splat(gain)).Masked(lanes.First(n-whole))))
}
