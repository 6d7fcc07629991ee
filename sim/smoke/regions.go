package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// regions is connected sets of cells, and what is known of each.
type regions struct {
	grid.Regions
	all []region
}

type region struct {
	cells int
	// vented is true if the region reaches an open edge.
	vented bool
	// sum is scratch.
	sum float64
	massCorrection
}

// count starts what is known of each region, once they are labelled.
func (g *regions) count() {
	g.all = g.all[:0]
	for _, r := range g.Runs {
		if r.Region == len(g.all) {
			g.all = append(g.all, region{})
		}
		g.all[r.Region].cells += r.To - r.From
	}
}

// at returns the region of a cell that is in one.
func (g *regions) at(i, j int) *region {
	runs := g.Rows(j, j+1)
	for len(runs) > 1 {
		if half := len(runs) / 2; i < runs[half].From {
			runs = runs[:half]
		} else {
			runs = runs[half:]
		}
	}
	return &g.all[runs[0].Region]
}

// add sets each region's sum to that of a field with detail samples per cell along each axis.
func (g *regions) add(f *grid.Field, detail int) {
	for k := range g.all {
		g.all[k].sum = 0
	}
	for _, r := range g.Runs {
		for j := r.Row * detail; j < (r.Row+1)*detail; j++ {
			// Short stretches are summed in float32, and their totals in float64.
			const stretch = 512
			for i := r.From * detail; i < r.To*detail; i += stretch {
				g.all[r.Region].sum += grid.SumRun(f.Row(j).Shift(i), min(stretch, r.To*detail-i))
			}
		}
	}
}

// removeMean takes from a field its mean over each region that is not vented.
func (g *regions) removeMean(f *grid.Field) {
	if len(g.all) == 1 && g.all[0].vented {
		return
	}
	g.add(f, 1)
	for _, r := range g.Runs {
		if region := &g.all[r.Region]; !region.vented {
			subtractRun(f.Row(r.Row).Shift(r.From), float32(region.sum/float64(region.cells)), r.To-r.From)
		}
	}
}

//go:noinline
func subtractRun(row lanes.Row, by float32, n int) {
	whole, amount := n&^(lanes.Width-1), lanes.Splat(by)
	for i := 0; i < whole; i += lanes.Width {
		row.Put(i, row.At(i).Sub(amount))
	}
	row.Put(whole, row.At(whole).Sub(amount.Masked(lanes.First(n-whole))))
}
