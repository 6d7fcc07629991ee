package poisson

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// System is one set of equations, with the coarser copies of it that multigrid needs.
//
// Each coarse cell joins 2 × 2 finer ones. Once that would join cells on two sides of a wall, the
// hierarchy goes on as graphs, which keep them apart.
type System struct {
	levels []level
	// depth is how many of the levels are in use.
	depth int
	// graphs, if there are any, begin with a copy of the last level in use.
	graphs []graph
}

// Build sets the equations of a system. Each sample of diagonal counts a cell's neighbours that are
// unknowns, plus its ties to values held at zero. It is 0 for a cell that is no unknown, and in the padding.
func (s *Solver) Build(system *System, diagonal *grid.Field) {
	if system.levels == nil {
		system.levels = make([]level, len(s.grids))
		for i := range system.levels {
			l := &system.levels[i]
			l.layout = s.grids[i].layout
			if l.diagonal = l.plane(); i > 0 {
				l.east, l.south = l.plane(), l.plane()
			}
		}
	}
	// The finest level has links only while it is coarsened, in borrowed memory.
	finest := system.levels[0]
	finest.load(finest.diagonal, diagonal)
	finest.east, finest.south = s.direction, s.grids[0].product
	finest.linkUnknowns()

	system.graphs = system.graphs[:0]
	fine := &finest
	for system.depth = 1; system.depth < len(system.levels); system.depth++ {
		coarse := &system.levels[system.depth]
		// Only a wall of cells that meet at their corners splits a block of the finest level.
		// A graph of that level would cost more than the iterations that it saves.
		if split := s.coarsen(coarse, fine); split && fine != &finest {
			system.buildGraphs(fine)
			return
		}
		fine = coarse
	}
}

func (l *level) linkUnknowns() {
	for c := red; c <= black; c++ {
		west, north := l.around(l.diagonal, c)
		link(l.colour(l.east, c), l.colour(l.diagonal, c), west.Shift(1), l.count)
		link(l.colour(l.south, c), l.colour(l.diagonal, c), north.Shift(l.stride()), l.count)
	}
}

//go:noinline
func link(out, a, b lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, present(a.At(i).Mul(b.At(i))))
	}
}

// present is 1 where x is above 0, and 0 elsewhere.
func present(x lanes.Vec) lanes.Vec { return lanes.Splat(1).Masked(x.Greater(lanes.Splat(0))) }

// coarsen sums the equations of each block, and halves them since its cells are twice as far apart.
// It reports whether some block falls into parts that have no link between them.
func (s *Solver) coarsen(coarse, fine *level) (split bool) {
	row := s.clearedRow(coarse.pairs)
	for j := range coarse.h {
		top, bottom := 2*j, 2*j+1
		lanes.Mix(row, fine.columns(fine.east, 1, top), fine.columns(fine.east, 1, bottom), 0.5, 0.5, fine.pairs)
		coarse.putRow(coarse.east, j, row)
		lanes.Mix(row, fine.columns(fine.south, 0, bottom), fine.columns(fine.south, 1, bottom), 0.5, 0.5, fine.pairs)
		coarse.putRow(coarse.south, j, row)
		parts := joinBlocks(row,
			fine.columns(fine.diagonal, 0, top), fine.columns(fine.diagonal, 1, top),
			fine.columns(fine.diagonal, 0, bottom), fine.columns(fine.diagonal, 1, bottom),
			fine.columns(fine.east, 0, top), fine.columns(fine.east, 0, bottom),
			fine.columns(fine.south, 0, top), fine.columns(fine.south, 1, top), fine.pairs)
		coarse.putRow(coarse.diagonal, j, row)
		split = split || lanes.Largest(parts) > 1
	}
	return split
}

// joinBlocks writes ½·Σ diagonals − Σ inner links. It returns the most parts, cells less links, in any block.
//
//go:noinline
func joinBlocks(out, a, b, c, d, ab, cd, ac, bd lanes.Row, n int) (parts lanes.Vec) {
	for i := 0; i < n; i += lanes.Width {
		inner := ab.At(i).Add(cd.At(i)).Add(ac.At(i)).Add(bd.At(i))
		out.Put(i, a.At(i).Add(b.At(i)).Add(c.At(i)).Add(d.At(i)).Mul(lanes.Splat(0.5)).Sub(inner))
		cells := present(a.At(i)).Add(present(b.At(i))).Add(present(c.At(i))).Add(present(d.At(i)))
		links := present(ab.At(i)).Add(present(cd.At(i))).Add(present(ac.At(i))).Add(present(bd.At(i)))
		parts = lanes.AtLeast(cells.Sub(links), parts)
	}
	return parts
}
