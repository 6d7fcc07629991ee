package grid

import "eddy/sim/internal/lanes"

// Regions divides the cells that hold 1, in a field of 0s and 1s, into connected sets.
type Regions struct {
	// Runs lists those cells row by row, and Count is the number of regions.
	Runs  []Run
	Count int
	// firstRun holds the index of each row's first run, and then the number of runs.
	firstRun []int
}

// Run is the cells of a row from one column up to another. They lie in one region, counted from 0.
type Run struct{ Row, From, To, Region int }

// Rows returns the runs of the rows from top up to bottom.
func (g *Regions) Rows(top, bottom int) []Run { return g.Runs[g.firstRun[top]:g.firstRun[bottom]] }

// Label finds the regions, by joining each run to those that it touches in the row above.
func (g *Regions) Label(f *Field) { g.LabelLinked(f, [2]*Field{f, f}, 0) }

// LabelLinked is [Regions.Label] for cells that are joined only through faces whose value is above least.
// links holds the left face of each cell, and its top face.
func (g *Regions) LabelLinked(f *Field, links [2]*Field, least float32) {
	g.Runs, g.firstRun = g.Runs[:0], g.firstRun[:0]
	above := 0
	for j := range f.H {
		first, row := len(g.Runs), f.Row(j)
		g.firstRun = append(g.firstRun, first)
		for from := Skip(row, 0, 0, f.W); from < f.W; {
			to, id := nextShut(links[0].Row(j), least, from+1, f.W), len(g.Runs)
			g.Runs = append(g.Runs, Run{j, from, to, id})
			for above < first && g.Runs[above].To <= from {
				above++
			}
			for k := above; k < first && g.Runs[k].From < to; k++ {
				if anyAbove(links[1].Line(j)[max(from, g.Runs[k].From):min(to, g.Runs[k].To)], least) {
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

// root follows the links that Label keeps in the runs, and halves the way for the next time.
func (g *Regions) root(k int) int {
	for g.Runs[k].Region != k {
		g.Runs[k].Region = g.Runs[g.Runs[k].Region].Region
		k = g.Runs[k].Region
	}
	return k
}

// number replaces each link, which leads to an earlier run, by the number of the region.
func (g *Regions) number() {
	g.Count = 0
	for k := range g.Runs {
		if r := &g.Runs[k]; r.Region == k {
			r.Region = g.Count
			g.Count++
		} else {
			r.Region = g.Runs[r.Region].Region
		}
	}
}

// Skip returns the first column from i on that does not hold the value, or n.
//
//go:noinline
func Skip(row lanes.Row, value float32, i, n int) int {
	same := lanes.Splat(value)
	for i < n && !lanes.Any(row.At(i).NotEqual(same)) {
		i += lanes.Width
	}
	for i < n && row.Get(i) == value {
		i++
	}
	return min(i, n)
}

// SumRun adds exactly n floats.
func SumRun(row lanes.Row, n int) float64 { return lanes.Sum(sumRow(row, n)) }

func anyAbove(links []float32, least float32) bool {
	for _, link := range links {
		if link > least {
			return true
		}
	}
	return false
}

// nextShut returns the first column from i on that holds no more than least, or n.
//
//go:noinline
func nextShut(links lanes.Row, least float32, i, n int) int {
	for i < n && !lanes.Any(links.At(i).LessEqual(lanes.Splat(least))) {
		i += lanes.Width
	}
	for i < n && links.Get(i) > least {
		i++
	}
	return min(i, n)
}
