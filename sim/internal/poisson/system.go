package poisson

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Matrix is a symmetric five-point matrix, as fields of one shape.
type Matrix struct {
	// Diagonal is the sum of a cell's links to unknowns, plus its ties to values that are held at zero.
	// It is 0 for a cell that is no unknown, and in the padding.
	Diagonal *grid.Field
	// Links holds the link from each cell to the one on its left, and to the one above it: the weights of its faces.
	// Those that lead to no unknown are ignored. If they are nil, all are 1.
	Links [2]*grid.Field
	// Terms are added to the matrix. Only conjugate gradients sees them, not its preconditioner nor Gauss–Seidel.
	Terms []Term
	// GridsOnly makes building quicker and a solve among long thin walls slower. It suits a matrix that is solved once.
	GridsOnly bool
	// Connected says that links lead from each unknown to every other, so that no block can join two chambers.
	Connected bool
}

// Term is the matrix w·wᵀ of a sparse vector w, such as a free body adds for each way that it can move.
type Term struct {
	// Cells are indices into the fields' data, each of an unknown.
	Cells   []int32
	Weights []float32
}

// System is a matrix with the coarser copies of it that multigrid needs.
//
// Each coarse cell joins 2 × 2 finer ones. Once that would join cells on two sides of a wall, the
// hierarchy goes on as graphs, which keep them apart.
type System struct {
	levels []level
	// depth is how many of the levels are in use.
	depth int
	// graphs, if there are any, begin with a copy of the last level in use.
	graphs []graph
	// entries holds the vectors of all terms, and termEnds where each one ends.
	entries  []entry
	termEnds []int
}

// entry is a value at a place in a plane.
type entry struct {
	at     int32
	weight float32
}

// Build copies a matrix into a system. It allocates only while the system grows.
func (s *Solver) Build(system *System, m Matrix) {
	if system.levels == nil {
		system.levels = make([]level, len(s.grids))
		for i := range system.levels {
			l := &system.levels[i]
			l.layout = s.grids[i].layout
			l.diagonal, l.east, l.south = l.plane(), l.plane(), l.plane()
		}
	}
	fine := &system.levels[0]
	fine.loadMatrix(&m)
	system.loadTerms(&m)
	system.graphs = system.graphs[:0]
	for system.depth = 1; system.depth < len(system.levels); system.depth++ {
		coarse := &system.levels[system.depth]
		if m.needsGraphs(system.depth, s.coarsen(coarse, fine)) {
			system.buildGraphs(fine)
			return
		}
		coarse.listWeighted()
		fine = coarse
	}
}

// needsGraphs reports whether graphs must take over at a depth, where some blocks would join cells that have no link.
// A graph of a fine level is scalar work, and can cost more than the iterations that it saves.
func (m *Matrix) needsGraphs(depth int, split float64) bool {
	// Only a wall of cells that meet at their corners splits a block of the finest level.
	if m.GridsOnly || depth == 1 {
		return false
	}
	// The corner of a body splits a block or two, and smoothing makes up for that. A wall splits a line of them.
	if m.Connected && depth <= 3 {
		return split > 2
	}
	return split > 0
}

func (l *level) loadMatrix(m *Matrix) {
	l.load(l.diagonal, m.Diagonal)
	given := m.Links[0] != nil
	for j := 0; given && j < l.h; j++ {
		l.putRow(l.east, j, m.Links[0].Row(j).Shift(1))
		l.putRow(l.south, j, m.Links[1].Row(j+1))
	}
	for c := red; c <= black; c++ {
		own, around := l.colour(l.diagonal, c), l.stencil(l.diagonal, c)
		linkUnknowns(l.colour(l.east, c), own, around.west.Shift(1), given, l.count)
		linkUnknowns(l.colour(l.south, c), own, around.south, given, l.count)
		l.weighted[c] = l.weighted[c][:0]
	}
	if given {
		l.listWeighted()
	}
}

// linkUnknowns clears each link unless both of its cells are unknowns. If none were given, the rest become 1.
//
//go:noinline
func linkUnknowns(links, a, b lanes.Row, given bool, n int) {
	zero, one, keep := lanes.Splat(0), lanes.Splat(1), lanes.First(0)
	if given {
		keep = lanes.First(lanes.Width)
	}
	for i := 0; i < n; i += lanes.Width {
		links.Put(i, links.At(i).IfElse(keep, one).Masked(a.At(i).Mul(b.At(i)).Greater(zero)))
	}
}

func (s *System) loadTerms(m *Matrix) {
	s.entries, s.termEnds = s.entries[:0], s.termEnds[:0]
	l, origin, stride := &s.levels[0], m.Diagonal.Index(0, 0), m.Diagonal.Stride
	for _, term := range m.Terms {
		for k, cell := range term.Cells {
			at := int(cell) - origin
			s.entries = append(s.entries, entry{int32(l.index(at/stride*l.stride() + at%stride)), term.Weights[k]})
		}
		s.termEnds = append(s.termEnds, len(s.entries))
	}
}

// multiply writes the whole matrix times x to out.
func (s *System) multiply(out, x plane, shift float32) {
	s.levels[0].apply(out, x, red, shift)
	s.levels[0].apply(out, x, black, shift)
	start := 0
	for _, end := range s.termEnds {
		var product float32
		for _, e := range s.entries[start:end] {
			product += float32(e.weight * x[e.at])
		}
		for _, e := range s.entries[start:end] {
			out[e.at] += float32(e.weight * product)
		}
		start = end
	}
}

// present is 1 where x is above 0, and 0 elsewhere.
func present(x lanes.Vec) lanes.Vec { return lanes.Splat(1).Masked(x.Greater(lanes.Splat(0))) }

// coarsen sums the equations of each block, and halves them since its cells are twice as far apart.
// It returns how many blocks fall into parts that have no link between them.
func (s *Solver) coarsen(coarse, fine *level) (split float64) {
	row := s.clearedRow(coarse.pairs)
	for j := range coarse.h {
		top, bottom := 2*j, 2*j+1
		lanes.Mix(row, fine.columns(fine.east, 1, top), fine.columns(fine.east, 1, bottom), 0.5, 0.5, fine.pairs)
		coarse.putRow(coarse.east, j, row)
		lanes.Mix(row, fine.columns(fine.south, 0, bottom), fine.columns(fine.south, 1, bottom), 0.5, 0.5, fine.pairs)
		coarse.putRow(coarse.south, j, row)
		inRow := joinBlocks(row,
			fine.columns(fine.diagonal, 0, top), fine.columns(fine.diagonal, 1, top),
			fine.columns(fine.diagonal, 0, bottom), fine.columns(fine.diagonal, 1, bottom),
			fine.columns(fine.east, 0, top), fine.columns(fine.east, 0, bottom),
			fine.columns(fine.south, 0, top), fine.columns(fine.south, 1, top), fine.pairs)
		coarse.putRow(coarse.diagonal, j, row)
		split += lanes.Sum(inRow)
	}
	return split
}

// roundingShare is the share of a sum under which a difference from it is taken to be 0.
const roundingShare = 1e-5

// joinBlocks writes ½·Σ diagonals − Σ inner links. It counts the blocks that have more than one part: cells less links.
//
//go:noinline
func joinBlocks(out, a, b, c, d, ab, cd, ac, bd lanes.Row, n int) (split lanes.Vec) {
	for i := 0; i < n; i += lanes.Width {
		inner := ab.At(i).Add(cd.At(i)).Add(ac.At(i)).Add(bd.At(i))
		half := a.At(i).Add(b.At(i)).Add(c.At(i)).Add(d.At(i)).Mul(lanes.Splat(0.5))
		// Of a block that is a whole sealed pocket, only rounding would be left.
		out.Put(i, half.Sub(inner).Masked(half.Sub(inner).Greater(half.Mul(lanes.Splat(roundingShare)))))
		cells := present(a.At(i)).Add(present(b.At(i))).Add(present(c.At(i))).Add(present(d.At(i)))
		links := present(ab.At(i)).Add(present(cd.At(i))).Add(present(ac.At(i))).Add(present(bd.At(i)))
		split = split.Add(present(cells.Sub(links).Sub(lanes.Splat(1))))
	}
	return split
}
