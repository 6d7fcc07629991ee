package paint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Walls draws painted walls over a picture, with a smooth outline, a lit bevel and a soft shadow.
type Walls struct {
	stretch Stretch
	relief  Relief
	// spans holds, for each row of the field, the columns that are not empty.
	spans []grid.Box
}

// Draw draws the walls of a field in a display colour. It visits only the pixels near a wall.
func (w *Walls) Draw(canvas *Canvas, walls *grid.Field, color Color) {
	if !w.findSpans(walls) {
		return
	}
	w.stretch.Show(walls, Smooth, canvas.Viewport)
	w.relief.Begin(canvas, max(grid.WallRamp*float32(canvas.Across)/float32(walls.W), 1.5))
	for y := range canvas.H {
		left, right := w.near(canvas, walls, y)
		if left >= right {
			continue
		}
		for w.relief.Needs(y) {
			row, out := w.relief.Next()
			from, to := w.reach(canvas, walls, row)
			lanes.Copy(out.Shift(from), w.stretch.Span(min(max(row, 0), canvas.H-1), from, to).Shift(from), to-from)
			out.Set(-1, out.Get(0))
			out.Set(canvas.W, out.Get(canvas.W-1))
		}
		w.relief.Draw(canvas, y, left, right, color)
	}
}

// Cells returns the cells that the walls last drawn, and their shadows, may reach.
func (w *Walls) Cells(walls *grid.Field) (all grid.Box) {
	for _, span := range w.spans {
		all = all.Union(span)
	}
	return all.Grow(3, walls)
}

// near returns the pixels of row y that a wall or its shadow may reach.
func (w *Walls) near(canvas *Canvas, walls *grid.Field, y int) (left, right int) {
	var near grid.Box
	row, cell := canvas.CellRow(y, walls.H), canvas.Width/float64(walls.W)
	for _, span := range w.spans[max(row-2, 0):min(row+3, walls.H)] {
		near = near.Union(span)
	}
	near = near.Grow(2, walls)
	if near.Empty() {
		return canvas.W, 0
	}
	pixels := canvas.Box(float64(near.Left)*cell, 0, float64(near.Right)*cell, canvas.Height)
	return pixels.Left, pixels.Right
}

// reach returns the pixels of row y whose heights are needed to draw it and the rows beside it.
func (w *Walls) reach(canvas *Canvas, walls *grid.Field, y int) (from, to int) {
	from = canvas.W
	for row := y - 1; row <= y+1; row++ {
		left, right := w.near(canvas, walls, row)
		from, to = min(from, left), max(to, right)
	}
	return max(min(from, to)-1, 0) &^ (lanes.Width - 1), min(to+lanes.Width+1, canvas.W)
}

func (w *Walls) findSpans(walls *grid.Field) (found bool) {
	w.spans = w.spans[:0]
	for j := range walls.H {
		left, right := occupied(walls.Row(j), walls.W)
		w.spans = append(w.spans, grid.Box{Left: left, Top: j, Right: right, Bottom: j + 1})
		found = found || left < right
	}
	return found
}

// occupied returns the stretch of a row outside which all is 0.
//
//go:noinline
func occupied(row lanes.Row, n int) (first, end int) {
	var fromStart, fromEnd, zero lanes.Vec
	after, step, length := lanes.Count(1), lanes.Splat(lanes.Width), lanes.Splat(float32(n+1))
	for i := 0; i < n; i += lanes.Width {
		filled := row.At(i).Greater(zero)
		fromStart, fromEnd = lanes.AtLeast(after.Masked(filled), fromStart), lanes.AtLeast(length.Sub(after).Masked(filled), fromEnd)
		after = after.Add(step)
	}
	return n - int(lanes.Largest(fromEnd)), min(int(lanes.Largest(fromStart)), n)
}
