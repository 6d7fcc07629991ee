package grid

import "eddy/sim/internal/lanes"

// LabelLinked is [Regions.Label] for cells that are joined only through faces whose value is above 0.
// links holds the left face of each cell, and its top face.
func (g *Regions) LabelLinked(f *Field, links [2]*Field) {
	g.Runs, g.firstRun = g.Runs[:0], g.firstRun[:0]
	above := 0
	for j := range f.H {
		first, row := len(g.Runs), f.Row(j)
		g.firstRun = append(g.firstRun, first)
		for from := Skip(row, 0, 0, f.W); from < f.W; {
			to, id := nextZero(links[0].Row(j), from+1, f.W), len(g.Runs)
			g.Runs = append(g.Runs, Run{j, from, to, id})
			for above < first && g.Runs[above].To <= from {
				above++
			}
			for k := above; k < first && g.Runs[k].From < to; k++ {
				if end := min(to, g.Runs[k].To); Skip(links[1].Row(j), 0, max(from, g.Runs[k].From), end) < end {
					a, b := g.root(k), g.root(id)
					g.Runs[max(a, b)].Region = min(a, b)
				}
			}
			from = Skip(row, 0, to, f.W)
		}
		above = first
	}
	g.firstRun = append(g.firstRun, len(g.Runs))
	g.number()
}

// nextZero returns the first column from i on that holds 0, or n.
//
//go:noinline
func nextZero(row lanes.Row, i, n int) int {
	for i < n && !lanes.Any(row.At(i).Equal(lanes.Splat(0))) {
		i += lanes.Width
	}
	for i < n && row.Get(i) != 0 {
		i++
	}
	return min(i, n)
}
