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
	solver.Build(system, Matrix{Diagonal: p.diagonal})
	options := Options{Method: method, Shift: p.shift, Reduction: reduction, Iterations: 5000, OverRelaxation: 1.8}
	result := solver.Solve(system, x, options)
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
				t.Logf("%s, %v: %d iterations leave %.2g", name, shape, iterations, left)
				if iterations > c.most || !(left < 1e-3) {
					t.Fail()
				}
			}
		}
	}
}

// Each case makes b from a known x with a plain loop, and asks for that x back.
func TestLinksAndTermsGiveBackAKnownSolution(t *testing.T) {
	shape, r := grid.Shape{W: 37, H: 22}, rand.New(rand.NewPCG(3, 4))
	for _, shareCut := range []float64{0.01, 0.9} {
		m := Matrix{Diagonal: shape.Cells(), Links: [2]*grid.Field{shape.FacesX(), shape.FacesY()}, GridsOnly: shareCut < 0.5}
		x, b := shape.Cells(), shape.Cells()
		for k := range shape.W * shape.H {
			x.Set(k%shape.W, k/shape.W, r.Float32())
		}
		for axis, links := range m.Links {
			for k := range links.W * links.H {
				at, before, link := links.Index(k%links.W, k/links.W), []int{1, links.Stride}[axis], float32(1)
				if r.Float64() < shareCut {
					link = r.Float32()
				}
				links.Data[at] = link
				for _, pair := range [][2]int{{at, at - before}, {at - before, at}} {
					if x.Data[pair[0]] > 0 {
						m.Diagonal.Data[pair[0]] += link
						b.Data[pair[0]] += link * (x.Data[pair[0]] - x.Data[pair[1]])
					}
				}
			}
		}
		first, second := x.Index(3, 4), x.Index(30, 21)
		m.Terms = []Term{{Cells: []int32{int32(first), int32(second)}, Weights: []float32{2, -3}}}
		product := 2*x.Data[first] - 3*x.Data[second]
		b.Data[first] += 2 * product
		b.Data[second] -= 3 * product

		solver, system, pauses := New(shape), &System{}, 0
		solver.Build(system, m)
		result := solver.Solve(system, b, Options{Iterations: 20, Between: func() { pauses++ }})
		if pauses != result.Iterations-1 || result.Iterations == 20 {
			t.Errorf("%d pauses in %d iterations", pauses, result.Iterations)
		}
		for at, want := range x.Data {
			if math.Abs(float64(b.Data[at]-want)) > 5e-3 {
				t.Fatalf("with %g of the links cut, x is %g, not %g", shareCut, b.Data[at], want)
			}
		}
	}
}
