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
	// shareSteps rounds open shares, so that sums of them are exact and no face is open by a mere sliver.
	shareSteps = 256
)

// CutCells is what solids leave open of a staggered grid (Batty, Bertails and Bridson 2007).
// To bring a box of it up to date, call SetWalls, then Add for each body, then Cut.
type CutCells struct {
	// Distance is the signed distance from each corner to the solids, in cells. It is 0 or less in a solid.
	Distance *grid.Field
	// Open is the share of each face that is not solid: first for the faces of u, then for those of v.
	// It is 0 in the padding. On the border it is whatever the solids leave.
	Open [2]*grid.Field

	walls *grid.Field
	row   lanes.Row
}

// NewCutCells returns a grid that is all open, for a field of painted walls.
func NewCutCells(walls *grid.Field) *CutCells {
	cells := grid.Shape{W: walls.W, H: walls.H}
	c := &CutCells{Distance: cells.Corners(), Open: [2]*grid.Field{cells.FacesX(), cells.FacesY()}, walls: walls}
	c.row = lanes.RowAt(make([]float32, cells.Stride()), 0)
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
	w, box := c.walls, cornersOf(cells)
	for j := box.Top; j < box.Bottom; j++ {
		above, below := w.Row(max(j-1, 0)), w.Row(min(j, w.H-1))
		for _, row := range [...]lanes.Row{above, below} {
			row.Set(-1, row.Get(0))
			row.Set(w.W, row.Get(w.W-1))
		}
		wallDistance(c.Distance.Row(j), above, below, box.Left, box.Right)
		for _, row := range [...]lanes.Row{above, below} {
			row.Set(-1, 0)
			row.Set(w.W, 0)
		}
	}
}

// wallDistance reads the ramp of the walls at corners. Walls that were written as whole cells have a step
// for a ramp, and their outline runs along the cells' faces: there the distance is exactly 0.
//
//go:noinline
func wallDistance(out, above, below lanes.Row, from, to int) {
	level, step := lanes.Splat(grid.WallLevel), lanes.Splat(1.5*grid.WallSlope)
	for i := from; i < to; i += lanes.Width {
		a, b, c, d := above.At(i-1), above.At(i), below.At(i-1), below.At(i)
		low := lanes.AtMost(lanes.AtMost(a, b), lanes.AtMost(c, d))
		high := lanes.AtLeast(lanes.AtLeast(a, b), lanes.AtLeast(c, d))
		// Painting rounds the ramp down, by half of a step on average.
		mean := a.Add(d).Add(b.Add(c)).Mul(lanes.Splat(0.25)).Add(lanes.Splat(1.0 / 128))
		distance := level.Sub(mean).Mul(lanes.Splat(1 / grid.WallSlope))
		// The mean blunts the ridge of a thin wall. If both cells of a diagonal are wall, so is the corner between them.
		ridge := lanes.AtLeast(lanes.AtMost(a, d), lanes.AtMost(b, c)).GreaterEqual(level)
		distance = lanes.Min(distance, lanes.Splat(-1e-3)).IfElse(ridge, distance)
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
		o.Distances(c.row, float64(own.Left), float64(j), Far, right-own.Left)
		unite(c.Distance.Row(j).Shift(left), c.row.Shift(left-own.Left), right-left)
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
		box := cornersOf(cells).Grow(1, open)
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
		whole := a.Abs().Add(b.Abs())
		share := lanes.Positive(a).Add(lanes.Positive(b)).Div(whole).Mul(steps).Add(lanes.Splat(0.5)).Floor().Div(steps)
		between := one.Masked(lanes.AtLeast(walls.At(i-before), walls.At(i)).Less(lanes.Splat(grid.WallLevel)))
		open.Put(i, share.IfElse(whole.Greater(zero), between).IfElse(lanes.First(to-i), open.At(i)))
	}
}
