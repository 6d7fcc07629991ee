package smoke

import (
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// regions divides the cells of a field that are above 0 into connected sets.
type regions struct {
	runs []run
	// firstRun holds the index of each row's first run, and then the number of runs.
	firstRun []int
	all      []region
}

// run is the cells of a row from one column up to another, all in one region.
type run struct{ row, from, to, region int }

type region struct {
	cells int
	// vented is true if the region reaches an open edge.
	vented bool
	// sum is scratch.
	sum float64
	budget
}

// label finds the regions, by joining each run to those that it touches in the row above.
func (g *regions) label(f *grid.Field) {
	g.runs, g.firstRun = g.runs[:0], g.firstRun[:0]
	above := 0
	for j := range f.H {
		first, row := len(g.runs), f.Row(j)
		g.firstRun = append(g.firstRun, first)
		for from := skip(row, 0, 0, f.W); from < f.W; {
			to, id := skip(row, 1, from, f.W), len(g.runs)
			g.runs = append(g.runs, run{j, from, to, id})
			for above < first && g.runs[above].to <= from {
				above++
			}
			for k := above; k < first && g.runs[k].from < to; k++ {
				a, b := g.root(k), g.root(id)
				g.runs[max(a, b)].region = min(a, b)
			}
			from = skip(row, 0, to, f.W)
		}
		above = first
	}
	g.firstRun = append(g.firstRun, len(g.runs))
	g.number()
}

// skip returns the first column from i on that does not hold the value, or n.
//
//go:noinline
func skip(row lanes.Row, value float32, i, n int) int {
	same := lanes.Splat(value)
	for i < n && !lanes.Any(row.At(i).NotEqual(same)) {
		i += lanes.Width
	}
	for i < n && row.Get(i) == value {
		i++
	}
	return min(i, n)
}

// root follows the links that label keeps in the runs, and halves the way for the next time.
func (g *regions) root(k int) int {
	for g.runs[k].region != k {
		g.runs[k].region = g.runs[g.runs[k].region].region
		k = g.runs[k].region
	}
	return k
}

// number replaces each link, which leads to an earlier run, by the number of the region.
func (g *regions) number() {
	g.all = g.all[:0]
	for k := range g.runs {
		r := &g.runs[k]
		if r.region == k {
			r.region, g.all = len(g.all), append(g.all, region{})
		} else {
			r.region = g.runs[r.region].region
		}
		g.all[r.region].cells += r.to - r.from
	}
}

// at returns the region of a cell that is in one.
func (g *regions) at(i, j int) *region {
	runs := g.runs[g.firstRun[j]:g.firstRun[j+1]]
	k, _ := slices.BinarySearchFunc(runs, i+1, func(r run, end int) int { return r.to - end })
	return &g.all[runs[k].region]
}

// add sets each region's sum to that of a field with detail samples per cell along each axis.
func (g *regions) add(f *grid.Field, detail int) {
	for k := range g.all {
		g.all[k].sum = 0
	}
	for _, r := range g.runs {
		for j := r.row * detail; j < (r.row+1)*detail; j++ {
			g.all[r.region].sum += sumRun(f.Row(j).Shift(r.from*detail), (r.to-r.from)*detail)
		}
	}
}

// centre takes from a field its mean over each region that is not vented.
func (g *regions) centre(f *grid.Field) {
	if len(g.all) == 1 && g.all[0].vented {
		return
	}
	g.add(f, 1)
	for _, r := range g.runs {
		if region := &g.all[r.region]; !region.vented {
			lowerRun(f.Row(r.row).Shift(r.from), float32(region.sum/float64(region.cells)), r.to-r.from)
		}
	}
}

//go:noinline
func lowerRun(row lanes.Row, by float32, n int) {
	whole, amount := n&^(lanes.Width-1), lanes.Splat(by)
	for i := 0; i < whole; i += lanes.Width {
		row.Put(i, row.At(i).Sub(amount))
	}
	row.Put(whole, row.At(whole).Sub(amount.Masked(lanes.First(n-whole))))
}

// sumRun adds n floats: short stretches in float32, and their totals in float64.
//
//go:noinline
func sumRun(row lanes.Row, n int) float64 {
	const stretch = 256
	whole := n &^ (lanes.Width - 1)
	total := lanes.Sum(row.At(whole).Masked(lanes.First(n - whole)))
	for from := 0; from < whole; from += stretch {
		var sum lanes.Vec
		for i, to := from, min(from+stretch, whole); i < to; i += lanes.Width {
			sum = sum.Add(row.At(i))
		}
		total += lanes.Sum(sum)
	}
	return total
}
