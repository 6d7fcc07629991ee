package shape

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

const (
	// Watertight is the least thickness, in cells, at which a solid lets nothing through at any angle.
	Watertight = 1.5
	// Far is the distance, in cells, beyond which [CutCells] does not tell distances apart.
	Far = grid.WallRamp
	// shareSteps rounds open shares, so that sums of them are exact. Coarser steps would roughen a smooth wall.
	shareSteps = 4096
)

// CutCells is what solids leave open of a staggered grid (Batty, Bertails and Bridson 2007).
// To bring a box of it up to date, two cells wider than any change of the walls, call SetWalls,
// then Add for each body, then Cut.
type CutCells struct {
	// Distance is the signed distance from each corner to the solids, in cells. It is 0 or less in a solid.
	Distance *grid.Field
	// Open is the share of each face that is not solid: first for the faces of u, then for those of v.
	// It is 0 in the padding. On the border it is whatever the solids leave.
	Open [2]*grid.Field

	walls *grid.Field
	rows  [2]lanes.Row
}

// NewCutCells returns a grid that is all open, for a field of painted walls.
func NewCutCells(walls *grid.Field) *CutCells {
	cells := grid.Shape{W: walls.W, H: walls.H}
	c := &CutCells{Distance: cells.Corners(), Open: [2]*grid.Field{cells.FacesX(), cells.FacesY()}, walls: walls}
	spare := grid.Shape{W: walls.W, H: 2}.Cells()
	c.rows = [2]lanes.Row{spare.Row(0), spare.Row(1)}
	c.Distance.Fill(Far)
	c.Open[0].Fill(1)
	c.Open[1].Fill(1)
	return c
}

// cornersOf returns the corners of a box of cells.
func cornersOf(cells grid.Box) grid.Box {
	return grid.Box{Left: cells.Left, Top: cells.Top, Right: cells.Right + 1, Bottom: cells.Bottom + 1}
}

// SetWalls sets the distance at the corners of a box of cells to that from the painted walls.
func (c *CutCells) SetWalls(cells grid.Box) {
	box := cornersOf(cells)
	for j := box.Top; j < box.Bottom; j++ {
		wallDistance(c.Distance.Row(j), c.wallRow(0, j-1, cells), c.wallRow(1, j, cells), box.Left, box.Right)
	}
}

// wallRow returns row j of the walls, with a ghost at each end. Only the part beside a box of cells is filled in.
func (c *CutCells) wallRow(spare, j int, cells grid.Box) lanes.Row {
	w, out, inner := c.walls, c.rows[spare], min(max(j, 0), c.walls.H-1)
	from, to := max(cells.Left-1, 0), min(cells.Right+1, w.W)
	lanes.Mix(out.Shift(from), w.Row(inner).Shift(from), w.Row(inner).Shift(from), 1, 0, to-from)
	for i := from; i < to && j != inner; i++ {
		out.Set(i, c.wallBeyond(i, inner, 0, j-inner))
	}
	out.Set(-1, c.wallBeyond(0, inner, -1, 0))
	out.Set(w.W, c.wallBeyond(w.W-1, inner, 1, 0))
	return out
}

// wallBeyond carries the ramp of a wall straight on, one cell out from the border. A ramp is cut off at 0 and 1, so
// this takes the steepest slope among the cell and its two neighbours along the border.
func (c *CutCells) wallBeyond(i, j, outX, outY int) float32 {
	w, slope := c.walls, float32(0)
	own := w.At(i, j)
	for side := -1; side <= 1 && own > 0 && own < 1; side++ {
		x, y := min(max(i+side*outY, 0), w.W-1), min(max(j+side*outX, 0), w.H-1)
		if rise := w.At(x, y) - w.At(x-outX, y-outY); rise*rise > slope*slope && rise*rise < 1.1*grid.WallSlope*grid.WallSlope {
			slope = rise
		}
	}
	return min(max(own+slope, 0), 1)
}

// wallDistance reads the ramp of the walls at corners. Walls that were written as whole cells have a step
// for a ramp, and their outline runs along the cells' faces: there the distance is exactly 0.
//
//go:noinline
func wallDistance(out, above, below lanes.Row, from, to int) {
	level, step := lanes.Splat(grid.WallLevel), lanes.Splat(1.5*grid.WallSlope)
	squaredSlope := lanes.Splat(grid.WallSlope * grid.WallSlope)
	for i := from; i < to; i += lanes.Width {
		a, b, c, d := above.At(i-1), above.At(i), below.At(i-1), below.At(i)
		low := lanes.AtMost(lanes.AtMost(a, b), lanes.AtMost(c, d))
		high := lanes.AtLeast(lanes.AtLeast(a, b), lanes.AtLeast(c, d))
		// The mean of all four would blunt the ridge of a thin wall and the foot of any ramp. So this takes one
		// diagonal: inside a wall the higher, and outside the one that runs more nearly along it.
		falling, rising := a.Add(d), b.Add(c)
		higher, flatter := lanes.AtLeast(falling, rising), falling.IfElse(a.Sub(d).Abs().Less(b.Sub(c).Abs()), rising)
		flatter = higher.IfElse(higher.GreaterEqual(lanes.Splat(1)).Or(a.Sub(d).Abs().Equal(b.Sub(c).Abs())), flatter)
		// Where the foot cuts off both diagonals, the two highest cells and the ramp's known slope still give its plane.
		second := lanes.AtMost(lanes.AtLeast(a, d), lanes.AtLeast(b, c))
		fall := lanes.Positive(squaredSlope.Sub(high.Sub(second).Mul(high.Sub(second)))).Sqrt()
		atFoot := low.Equal(lanes.Splat(0)).And(high.Less(level))
		flatter = lanes.Within(high.Add(second).Sub(fall), flatter).IfElse(atFoot, flatter)
		mean := flatter.Mul(lanes.Splat(0.5)).Add(lanes.Splat(1e-4))
		distance := level.Sub(mean).Mul(lanes.Splat(1 / grid.WallSlope))
		stepped := high.GreaterEqual(level).And(low.Less(level)).And(high.Sub(low).GreaterEqual(step))
		out.Put(i, lanes.Splat(0).IfElse(stepped, distance).IfElse(lanes.First(to-i), out.At(i)))
	}
}

// Add joins an outline, placed in cells, to the solids at the corners of a box of cells.
func (c *CutCells) Add(o *Outline, cells grid.Box) {
	own, box := o.Bounds(Far, c.Distance.W, c.Distance.H), cornersOf(cells)
	left, right := max(own.Left, box.Left), min(own.Right, box.Right)
	for j := max(own.Top, box.Top); j < min(own.Bottom, box.Bottom) && left < right; j++ {
		// Measured from the outline's own box, a corner rounds the same way whatever part is redrawn.
		o.Distances(c.rows[0], float64(own.Left), float64(j), Far, right-own.Left)
		unite(c.Distance.Row(j).Shift(left), c.rows[0].Shift(left-own.Left), right-left)
	}
}

// unite takes the lesser distance. An outline that grazes a corner, to within rounding, covers it.
//
//go:noinline
func unite(distance, other lanes.Row, n int) {
	graze := lanes.Splat(1e-4)
	for i := 0; i < n; i += lanes.Width {
		d := other.At(i)
		d = graze.Neg().IfElse(d.Abs().Less(graze), d)
		distance.Put(i, lanes.Min(d, distance.At(i)).IfElse(lanes.First(n-i), distance.At(i)))
	}
}

// Cut finds the open share of each face that ends at a corner of a box of cells.
func (c *CutCells) Cut(cells grid.Box) {
	stride := c.Distance.Stride
	for axis, open := range c.Open {
		box := cornersOf(cells).Grow(2, open)
		along, before := [...]int{stride, 1}[axis], [...]int{1, stride}[axis]
		for j := box.Top; j < box.Bottom; j++ {
			openShare(open.Row(j), c.Distance.Row(j), c.walls.Row(j), along, before, box.Left, box.Right)
		}
	}
}

// openShare is the part of a face on which the distance, linear between its two corners, is positive.
// With both corners exactly on a wall of whole cells, the face is open if neither of its cells is wall.
//
//go:noinline
func openShare(open, distance, walls lanes.Row, along, before, from, to int) {
	zero, one, steps := lanes.Splat(0), lanes.Splat(1), lanes.Splat(shareSteps)
	for i := from; i < to; i += lanes.Width {
		a, b := distance.At(i), distance.At(i+along)
		// Past the ridge of a thin solid the distance rises again, so there the slope is taken from outside.
		aOutside, first, last := a.Greater(b), distance.At(i-along), distance.At(i+2*along)
		outerSlope, ridged := first.Sub(a).IfElse(aOutside, last.Sub(b)), last.Sub(b).IfElse(aOutside, first.Sub(a)).Greater(zero)
		outerSlope = outerSlope.Masked(ridged.And(outerSlope.Greater(lanes.Splat(0.4))).And(a.Mul(b).Less(zero)))
		whole := lanes.AtLeast(a.Abs().Add(b.Abs()), outerSlope)
		share := lanes.Positive(a).Add(lanes.Positive(b)).Div(whole).Mul(steps).Add(lanes.Splat(0.5)).Floor().Div(steps)
		between := one.Masked(lanes.AtLeast(walls.At(i-before), walls.At(i)).Less(lanes.Splat(grid.WallLevel)))
		open.Put(i, share.IfElse(whole.Greater(zero), between).IfElse(lanes.First(to-i), open.At(i)))
	}
}
