// Package poisson solves the five-point equations of pressure and of viscosity among solid cells:
//
//	(diagonal + shift)·x − Σ link·(x of each of the four neighbours) = b
package poisson

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Method is a way to solve.
type Method int

const (
	// Multigrid is conjugate gradients with a V-cycle as the preconditioner.
	Multigrid Method = iota
	// ConjugateGradients has only the diagonal as the preconditioner.
	ConjugateGradients
	// GaussSeidel is red–black sweeps with over-relaxation.
	GaussSeidel
)

// Options say how to solve, and when to stop. Sizes are roots of sums of squares over all cells.
type Options struct {
	Method Method
	// Shift is added to the diagonal.
	Shift float32
	// Residual is the size of residual that is small enough, and Reduction a share of the first one that is.
	Residual, Reduction float64
	// Change, if not 0, keeps multigrid going while an iteration changes the gradient of x by more.
	// A small residual can hide a large error if that is smooth.
	Change float64
	// Iterations caps the work.
	Iterations int
	// OverRelaxation is that of [GaussSeidel].
	OverRelaxation float32
	// Between, if not nil, is called between one iteration and the next. It may call [Solver.Solution].
	Between func()
}

// Result tells how a solve ended.
type Result struct {
	Iterations int
	// First and Residual are the sizes of b, and of what is left of it.
	First, Residual float64
}

// leastReduction is as far as float32 can be trusted to shrink a residual. To go further, solve again for what is left.
const leastReduction = 1e-4

// Solver is the working memory for all systems on one grid.
type Solver struct {
	grids               []workspace
	solution, direction plane
	row                 []float32
}

// workspace is the vectors of one level. On the finest, b is the residual of conjugate gradients.
type workspace struct {
	layout
	x, b, product plane
}

// New returns a solver for every kind of field that a shape has.
func New(shape grid.Shape) *Solver {
	s := &Solver{}
	for w, h := shape.W+1, shape.H+1; ; w, h = (w+1)/2, (h+1)/2 {
		l := layoutOf(w, h)
		s.grids = append(s.grids, workspace{l, l.plane(), l.plane(), l.plane()})
		if w == 1 && h == 1 {
			break
		}
	}
	finest := &s.grids[0]
	s.solution, s.direction, s.row = finest.plane(), finest.plane(), make([]float32, finest.stride()+lanes.Width)
	return s
}

func (s *Solver) clearedRow(pairs int) lanes.Row {
	clear(s.row[:2*pairs+1])
	return lanes.RowAt(s.row, 0)
}

// Solve replaces b in f by x, starting from zero. All of f must be 0 where there is no unknown.
// A group of unknowns with no tie and no shift has a solution only if its b sums to 0.
func (s *Solver) Solve(system *System, f *grid.Field, o Options) Result {
	g := &s.grids[0]
	g.load(g.b, f)
	clear(s.solution)
	first := math.Sqrt(dot(g.b, g.b))
	o.Residual = max(o.Residual, first*max(o.Reduction, leastReduction))
	result := Result{First: first, Residual: first}
	if first > 0 && o.Method == GaussSeidel {
		s.solveSOR(system, &o, &result)
	} else if first > 0 {
		s.solvePCG(system, &o, &result)
	}
	s.Solution(f)
	return result
}

// Solution writes x to f. From within [Options].Between, that is x so far.
func (s *Solver) Solution(f *grid.Field) {
	g := &s.grids[0]
	for j := range g.h {
		g.getRow(s.solution, j, f.Row(j))
	}
}

// solvePCG is preconditioned conjugate gradients.
func (s *Solver) solvePCG(system *System, o *Options, result *Result) {
	g := &s.grids[0]
	mostAlpha := 1e6
	if o.Method == Multigrid {
		mostAlpha = 16
	}
	for lastRho := 0.0; result.Iterations < o.Iterations; {
		if result.Iterations > 0 && o.Between != nil {
			o.Between()
		}
		if o.Method == Multigrid {
			s.cycle(system, 0, o.Shift)
		} else {
			divide(lanes.RowAt(g.x, 0), lanes.RowAt(g.b, 0), lanes.RowAt(system.levels[0].diagonal, 0), o.Shift, len(g.x))
		}
		rho := dot(g.b, g.x)
		if lastRho == 0 {
			s.direction, g.x = g.x, s.direction
		} else {
			mix(s.direction, g.x, float32(rho/lastRho), 1)
		}
		system.multiply(g.product, s.direction, o.Shift)
		alpha := rho / dot(s.direction, g.product)
		// Breakdown: only rounding is left of the residual, and in a sealed pocket that can lie in the matrix's null space.
		if !(rho > 0 && alpha > 0 && alpha < mostAlpha) {
			return
		}
		result.Residual = math.Sqrt(s.advance(float32(alpha)))
		result.Iterations, lastRho = result.Iterations+1, rho
		if result.Residual <= o.Residual && (o.Change == 0 || alpha*rho <= o.Change*o.Change) {
			return
		}
	}
}

// advance moves the solution by alpha along the search direction, and returns the squared size of the new residual.
func (s *Solver) advance(alpha float32) (squares float64) {
	g := &s.grids[0]
	for i := 0; i < len(g.b); i += sumRun {
		x, direction := lanes.RowAt(s.solution, i), lanes.RowAt(s.direction, i)
		squares += lanes.Sum(advanceRun(x, direction, lanes.RowAt(g.b, i), lanes.RowAt(g.product, i), alpha, min(sumRun, len(g.b)-i)))
	}
	return squares
}

//go:noinline
func advanceRun(x, direction, residual, product lanes.Row, alpha float32, n int) (squares lanes.Vec) {
	step := lanes.Splat(alpha)
	for i := 0; i < n; i += lanes.Width {
		left := residual.At(i).Sub(product.At(i).Mul(step))
		x.Put(i, x.At(i).Add(direction.At(i).Mul(step)))
		residual.Put(i, left)
		squares = squares.Add(left.Mul(left))
	}
	return squares
}

// solveSOR is red–black Gauss–Seidel with over-relaxation. It looks at the residual only now and then.
func (s *Solver) solveSOR(system *System, o *Options, result *Result) {
	const sweepsPerCheck = 4
	l, g := &system.levels[0], &s.grids[0]
	for result.Iterations < o.Iterations {
		if result.Iterations > 0 && o.Between != nil {
			o.Between()
		}
		for c := red; c <= black; c++ {
			l.relax(g.x, s.solution, g.b, c, o.Shift)
			mix(s.solution[c*l.size:][:l.size], g.x[c*l.size:], 1-o.OverRelaxation, o.OverRelaxation)
		}
		result.Iterations++
		if result.Iterations%sweepsPerCheck == 0 || result.Iterations == o.Iterations {
			system.multiply(g.product, s.solution, o.Shift)
			mix(g.product, g.b, -1, 1)
			result.Residual = math.Sqrt(dot(g.product, g.product))
			if result.Residual <= o.Residual {
				return
			}
		}
	}
}

// mix sets x to keep·x + gain·y.
func mix(x, y plane, keep, gain float32) {
	lanes.Mix(lanes.RowAt(x, 0), lanes.RowAt(x, 0), lanes.RowAt(y, 0), keep, gain, len(x))
}

// sumRun is how many values are summed in float32. The totals of such runs are summed in float64.
const sumRun = 4096

func dot(x, y plane) (sum float64) {
	for i := 0; i < len(x); i += sumRun {
		sum += lanes.Sum(dotRun(lanes.RowAt(x, i), lanes.RowAt(y, i), min(sumRun, len(x)-i)))
	}
	return sum
}

//go:noinline
func dotRun(x, y lanes.Row, n int) lanes.Vec {
	var even, odd lanes.Vec
	for i := 0; i < n; i += 2 * lanes.Width {
		even, odd = even.Add(x.At(i).Mul(y.At(i))), odd.Add(x.At(i+lanes.Width).Mul(y.At(i+lanes.Width)))
	}
	return even.Add(odd)
}
