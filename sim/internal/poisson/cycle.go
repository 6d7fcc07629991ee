package poisson

import "eddy/sim/internal/lanes"

const (
	// sweeps is how often each colour is relaxed before the coarse correction, and again after it.
	sweeps = 2
	// localShift is the shift from which a cell hardly feels distant ones, so that no coarser level is needed.
	localShift = 4
)

// cycle is one multigrid V-cycle from zero: it sets x on the given level to an estimate of the solution
// for b. The way up mirrors the way down, as a preconditioner of conjugate gradients must.
func (s *Solver) cycle(system *System, depth int, shift float32) {
	l, g := &system.levels[depth], &s.grids[depth]
	l.relaxFromZero(g.x, g.b, shift)
	for half := 1; half < 2*sweeps; half++ {
		l.relax(g.x, g.x, g.b, half&1, shift)
	}
	if shift < localShift {
		s.correct(system, depth, shift)
		l.relax(g.x, g.x, g.b, black, shift)
	}
	for half := 2*sweeps - 2; half >= 0; half-- {
		l.relax(g.x, g.x, g.b, half&1, shift)
	}
}

// correct adds what coarser levels make of the residual. Only red cells take part: the black ones
// have just been relaxed, so have no residual, and are about to be relaxed again.
func (s *Solver) correct(system *System, depth int, shift float32) {
	l, g := &system.levels[depth], &s.grids[depth]
	l.apply(g.product, g.x, red, shift)
	if depth+1 == system.depth {
		if len(system.graphs) > 0 {
			system.correctByGraphs(l, g, shift)
		}
		return
	}
	coarse := &s.grids[depth+1]
	row := s.clearedRow(coarse.pairs)
	for j := range coarse.h {
		restrict(row, l.columns(g.b, 0, 2*j), l.columns(g.product, 0, 2*j), l.pairs+1, l.pairs)
		coarse.putRow(coarse.b, j, row)
	}
	s.cycle(system, depth+1, 4*shift)
	for j := range coarse.h {
		coarse.getRow(coarse.x, j, row)
		prolong(l.columns(g.x, 0, 2*j), l.columns(l.diagonal, 0, 2*j), row, l.pairs+1, l.pairs)
	}
}

// restrict sums the residual, b − product, of each block's two red cells, which are apart by below.
//
//go:noinline
func restrict(out, b, product lanes.Row, below, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, b.At(i).Sub(product.At(i)).Add(b.At(i+below).Sub(product.At(i+below))))
	}
}

// prolong adds each block's correction to those of its two red cells that are unknowns.
//
//go:noinline
func prolong(x, diagonal, correction lanes.Row, below, n int) {
	zero := lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		change := correction.At(i)
		x.Put(i, x.At(i).Add(change.Masked(diagonal.At(i).Greater(zero))))
		x.Put(i+below, x.At(i+below).Add(change.Masked(diagonal.At(i+below).Greater(zero))))
	}
}
