package poisson

import (
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim/internal/grid"
)

// problem is the equations among the open cells of a grid, with the last column tied to zero if it is vented.
type problem struct {
	diagonal, b *grid.Field
	shift       float32
}

func around(f *grid.Field, i, j int) [4]float32 {
	return [4]float32{f.At(i-1, j), f.At(i+1, j), f.At(i, j-1), f.At(i, j+1)}
}

// pose makes b from random flows between open cells, so that it sums to 0 in each sealed pocket.
func pose(shape grid.Shape, solid func(i, j int) bool, vented bool, shift float32) problem {
	p, r := problem{shape.Cells(), shape.Cells(), shift}, rand.New(rand.NewPCG(1, 2))
	add := func(f *grid.Field, i, j int, x float32) { f.Set(i, j, f.At(i, j)+x) }
	for k := range shape.W * shape.H {
		i, j := k%shape.W, k/shape.W
		for _, to := range [][2]int{{i + 1, j}, {i, j + 1}} {
			if !solid(i, j) && to[0] < shape.W && to[1] < shape.H && !solid(to[0], to[1]) {
				flow := float32(64+r.IntN(64)) / 64
				add(p.diagonal, i, j, 1)
				add(p.diagonal, to[0], to[1], 1)
				add(p.b, i, j, flow)
				add(p.b, to[0], to[1], -flow)
			}
		}
		if vented && i == shape.W-1 && !solid(i, j) {
			add(p.diagonal, i, j, 2)
		}
	}
	return p
}

// solve returns the iterations taken, and the share of b that a plain loop finds to be left.
func (p problem) solve(method Method, reduction float64) (iterations int, left float64) {
	solver, system, x := New(grid.Shape{W: p.b.W, H: p.b.H}), &System{}, p.b.Like()
	copy(x.Data, p.b.Data)
	solver.Build(system, p.diagonal)
	result := solver.Solve(system, x, Options{Method: method, Shift: p.shift, Reduction: reduction, Iterations: 5000, OverRelaxation: 1.8})
	whole := 0.0
	for k := range x.W * x.H {
		i, j := k%x.W, k/x.W
		residual := float64(p.b.At(i, j)) - (float64(p.diagonal.At(i, j))+float64(p.shift))*float64(x.At(i, j))
		for _, neighbour := range around(x, i, j) {
			residual += float64(neighbour)
		}
		if p.diagonal.At(i, j) == 0 {
			residual = float64(x.At(i, j))
		}
		left, whole = left+residual*residual, whole+math.Pow(float64(p.b.At(i, j)), 2)
	}
	return result.Iterations, math.Sqrt(left / whole)
}

func TestEachMethodSolvesOnOddSizes(t *testing.T) {
	for _, shape := range []grid.Shape{{W: 8, H: 8}, {W: 15, H: 9}, {W: 16, H: 31}, {W: 23, H: 17}, {W: 41, H: 8}} {
		for method := Multigrid; method <= GaussSeidel; method++ {
			for _, shift := range []float32{0, 0.01, 30} {
				p := pose(shape, func(i, j int) bool { return (3*i+j*j)%7 == 0 }, shape.W%2 == 1, shift)
				if _, left := p.solve(method, 1e-4); !(left < 2e-4) {
					t.Errorf("%v, method %d, shift %g: %g is left", shape, method, shift, left)
				}
			}
		}
	}
}

// maze is a perfect maze, with walls one cell thick between rooms that are pitch apart.
func maze(pitch int) func(i, j int) bool {
	return func(i, j int) bool {
		column, row := i/pitch, j/pitch
		opensUp := column == 0 || row > 0 && rand.New(rand.NewPCG(uint64(column), uint64(row))).IntN(2) == 0
		return i%pitch == 0 && (opensUp || j%pitch == 0) || j%pitch == 0 && (!opensUp || row == 0)
	}
}

func TestMultigridIsQuickAmongAnyWalls(t *testing.T) {
	for name, c := range map[string]struct {
		solid func(i, j int) bool
		most  int
	}{
		"no walls":       {func(_, _ int) bool { return false }, 8},
		"a disc":         {func(i, j int) bool { return math.Hypot(float64(i-40), float64(j-40)) < 20 }, 8},
		"sealed pockets": {func(i, j int) bool { return i%13 == 5 || j%11 == 3 }, 10},
		"a serpentine":   {func(i, j int) bool { return i%10 == 5 && (i%20 == 5 && j > 4 || i%20 == 15 && j < 90) }, 32},
		"a wide maze":    {maze(9), 26},
		"a narrow maze":  {maze(3), 35},
		"rubble":         {func(i, j int) bool { return rand.New(rand.NewPCG(uint64(i), uint64(j))).IntN(10) < 3 }, 24},
		"diagonal walls": {func(i, j int) bool { return (i+j)%40 == 0 }, 12},
	} {
		for _, shape := range []grid.Shape{{W: 127, H: 97}, {W: 258, H: 130}} {
			for _, vented := range []bool{false, true} {
				iterations, left := pose(shape, c.solid, vented, 0).solve(Multigrid, 1e-4)
				if t.Logf("%s, %v: %d iterations leave %.2g", name, shape, iterations, left); iterations > c.most || !(left < 1e-3) {
					t.Fail()
				}
			}
		}
	}
}
