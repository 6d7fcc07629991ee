package shape

import (
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

func square(half float64) []Point {
	return []Point{{X: -half, Y: -half}, {X: -half, Y: half}, {X: half, Y: half}, {X: half, Y: -half}}
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Fatalf("%s is %g, not %g", what, got, want)
	}
}

func TestMomentsAreTheTextbooks(t *testing.T) {
	frame, box, triangle := Polygon(square(1), square(2)), Box(1, 2), Polygon([]Point{{}, {X: 3}, {Y: 3}})
	near(t, "a frame's area", frame.Moments().Area, 12, 1e-12)
	near(t, "its inertia", frame.Moments().Inertia, (256-16)/6.0, 1e-12)
	near(t, "a box's inertia", box.Moments().Inertia, 8*(4+16)/12.0, 1e-12)
	near(t, "its radius", box.Radius(), math.Sqrt(5), 1e-12)
	near(t, "a triangle's centroid", triangle.Moments().Centroid.X, 1, 1e-12)
	near(t, "its inertia", triangle.Moments().Inertia, 4.5, 1e-12)
	near(t, "its support", triangle.Support(0.6, -0.8), 1.8, 1e-12)
}

func TestRowsOfDistancesAgreeWithPoints(t *testing.T) {
	r, star := rand.New(rand.NewPCG(1, 1)), make([]Point, 14)
	for k := range star {
		star[k].X, star[k].Y = Rotate(float64(k)*math.Pi/7).ToWorld(float64(2+k%2*5), 0)
	}
	row := make([]float32, 48)
	for _, s := range []Shape{Round(4), Box(6, 2), Polygon(star), Polygon(square(6), square(3), square(1))} {
		for trial := range 200 {
			var o Outline
			turn, y := Rotate(r.Float64()*float64(trial%7)), 40*r.Float64()
			o.Place(&s, 18, 20, turn, 2, 0)
			o.Distances(lanes.RowAt(row, 0), 7.25, y, 3, 37)
			for i, got := range row[:37] {
				localX, localY := turn.ToLocal((7.25+float64(i)-18)/2, (y-20)/2)
				want, normalX, normalY := s.Distance(localX, localY)
				near(t, "the distance", min(max(float64(got), -3), 3), min(max(2*want, -3), 3), 1e-4)
				foot, _, _ := s.Distance(localX-want*normalX, localY-want*normalY)
				near(t, "the distance at the foot of the normal", foot, 0, 1e-6)
			}
		}
	}
}

func TestAThinPlateIsGrownAlikeHoweverItsEdgesAreCut(t *testing.T) {
	var corners []Point
	for k := range 22 {
		corners = append(corners, Point{X: float64(min(k, 21-k) - 5), Y: 0.25 - 0.5*float64(k/11)})
	}
	plate, row := Polygon(corners), make([]float32, 24)
	var o Outline
	o.Place(&plate, 10, 0, Rotate(0), 1, 3)
	for y := -4.0; y <= 4; y += 0.25 {
		o.Distances(lanes.RowAt(row, 0), 7.3, y, 4, 6)
		for _, got := range row[:6] {
			near(t, "the distance", float64(got), math.Abs(y)-1.5, 1e-5)
		}
	}
}

func cutBy(walls *grid.Field, o *Outline) *CutCells {
	c := NewCutCells(walls)
	c.SetWalls(walls.Box())
	if o != nil {
		c.Add(o, walls.Box())
	}
	c.Cut(walls.Box())
	return c
}

func TestOpenSharesAddUpToTheArea(t *testing.T) {
	disc, o := Round(6), &Outline{}
	o.Place(&disc, 11.3, 9.8, Rotate(0), 1, Watertight)
	for _, open := range cutBy(grid.Shape{W: 23, H: 19}.Cells(), o).Open {
		near(t, "the area", float64(open.W*open.H)-open.Sum(), 36*math.Pi, 1.5)
	}
}

func TestWallsOfWholeCellsCloseWholeFaces(t *testing.T) {
	walls, r := grid.Shape{W: 13, H: 9}.Cells(), rand.New(rand.NewPCG(2, 2))
	for k := range 13 * 9 {
		walls.Set(k%13, k/13, float32(r.IntN(3)/2))
	}
	for axis, open := range cutBy(walls, nil).Open {
		for k := range open.W * open.H {
			i, j := k%open.W, k/open.W
			near(t, "a face", float64(open.At(i, j)), float64(1-max(walls.At(i, j), walls.At(i-1+axis, j-axis))), 0)
		}
	}
}

// leaks reports whether open faces lead from the top left cell to the bottom right one.
func leaks(c *CutCells, n int) bool {
	seen := map[[2]int]bool{}
	var visit func(i, j int, open float32)
	visit = func(i, j int, open float32) {
		if open > 0 && min(i, j) >= 0 && max(i, j) < n && !seen[[2]int{i, j}] {
			seen[[2]int{i, j}] = true
			visit(i-1, j, c.Open[0].At(i, j))
			visit(i+1, j, c.Open[0].At(i+1, j))
			visit(i, j-1, c.Open[1].At(i, j))
			visit(i, j+1, c.Open[1].At(i, j+1))
		}
	}
	visit(0, 0, 1)
	return seen[[2]int{n - 1, n - 1}]
}

func TestTheThinnestSolidsAreWatertight(t *testing.T) {
	const n = 16
	r, cells := rand.New(rand.NewPCG(3, 3)), grid.Shape{W: n, H: n}
	for range 300 {
		x, y, turn := 7+2*r.Float64(), 7+2*r.Float64(), Rotate(-r.Float64()*math.Pi/2)
		walls := cells.Cells()
		grid.PaintWall(walls, grid.Brush{X: x - 30*turn.Cos, Y: y - 30*turn.Sin, ToX: x + 30*turn.Cos,
			ToY: y + 30*turn.Sin}.In(1), false)
		if leaks(cutBy(walls, nil), n) {
			t.Fatalf("a wall through (%g, %g) along %v leaks", x, y, turn)
		}
		for _, s := range []Shape{Box(30, 0.01), Polygon([]Point{{X: -30}, {X: 30}, {X: 30, Y: 0.01}, {X: -30, Y: 0.01}})} {
			var o Outline
			o.Place(&s, x, y, turn, 1, Watertight)
			if leaks(cutBy(cells.Cells(), &o), n) {
				t.Fatalf("a plate through (%g, %g) along %v leaks", x, y, turn)
			}
		}
	}
}
