package diagram

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// FlattenCells fills each cell of a flat picture with the colour at its centre, and draws the lines between cells.
func (d *Diagram) FlattenCells(canvas *paint.Canvas) {
	d.measure(canvas)
	cells, pixels := d.lattice(), d.cellPixels(canvas)
	if pixels < 2 {
		return
	}
	box := canvas.Cells(cells.W, cells.H).Grow(1, &cells)
	d.sampleCentres(canvas, &cells, box)

	// A square is the hexagon whose slanted sides lie flat.
	k := cellKernel{columns: box.Right - box.Left, pixels: pixels, slantY: 1, lineAlpha: min(max(pixels/12-0.25, 0), 0.75)}
	if d.config.Lattice == spec.Hex {
		k.slantX, k.slantY = 0.5, spec.HexPitch
	}
	k.lineReach = min(0.5*d.unit, pixels/16) + 0.5
	for py := range canvas.H {
		x, y := canvas.ToMetres(0.5, float64(py)+0.5)
		column, row := float32(x/d.config.CellSize), float32(y/d.config.CellSize)
		above := int(math.Floor(float64((row - cells.Y) / cells.Pitch)))
		for n := range k.rows {
			j := min(max(above+n, box.Top), box.Bottom-1)
			k.rows[n].colors = lanes.RowAt(d.cellColors, (j-box.Top)*k.columns)
			k.rows[n].x, k.rows[n].y = column-cells.RowX(j)-float32(box.Left), row-cells.RowY(j)
		}
		k.paintRow(canvas.Row(py), canvas.W)
	}
}

func (d *Diagram) sampleCentres(canvas *paint.Canvas, cells *grid.Field, box grid.Box) {
	columns, size := box.Right-box.Left, d.config.CellSize
	d.cellColors = paint.Grow(d.cellColors, columns*(box.Bottom-box.Top)+lanes.Width)
	step, last := lanes.Splat(d.cellPixels(canvas)), lanes.Splat(float32(canvas.W-1))
	for j := box.Top; j < box.Bottom; j++ {
		x, y := canvas.ToPixels(float64(cells.RowX(j)+float32(box.Left))*size, float64(cells.RowY(j))*size)
		out, row := lanes.RowAt(d.cellColors, (j-box.Top)*columns), canvas.Row(int(min(max(y, 0), float64(canvas.H-1))))
		for i := 0; i < columns; i += lanes.Width {
			place := lanes.Count(float32(i)).Mul(step).Add(lanes.Splat(float32(x - 0.5)))
			out.Put(i, lanes.Gather(row, lanes.Nearest(lanes.Within(place, last))))
		}
	}
}

// cellKernel paints a row of pixels from the two rows of cells that it may lie in.
type cellKernel struct {
	rows [2]struct {
		colors lanes.Row
		// x and y are the first pixel's place, in cells from the centre of the row's first cell.
		x, y float32
	}
	columns int
	// pixels is a cell's width, and (slantX, slantY) the normal of its upper and lower sides.
	pixels, slantX, slantY float32
	lineReach, lineAlpha   float32
}

// paintRow gives each pixel the colour of the nearest cell, where the distance from a centre is
// max(|x|, slantX·|x| + slantY|y|), and so is ½ on the cell's outline.
//
//go:noinline
func (k *cellKernel) paintRow(out lanes.Row, n int) {
	last, one := lanes.Splat(float32(k.columns-1)), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		color, least := one, lanes.Splat(math.MaxFloat32)
		for r := range k.rows {
			row := &k.rows[r]
			x := lanes.Count(float32(i)).Div(lanes.Splat(k.pixels)).Add(lanes.Splat(row.x))
			column := lanes.Nearest(lanes.Within(x, last))
			x = x.Sub(column.ConvertToFloat32()).Abs()
			distance := lanes.AtLeast(x, x.Mul(lanes.Splat(k.slantX)).Add(lanes.Splat(row.y*k.slantY).Abs()))
			color, least = lanes.Gather(row.colors, column).IfElse(distance.Less(least), color), lanes.AtMost(distance, least)
		}
		fromOutline := least.Sub(lanes.Splat(0.5)).Abs().Mul(lanes.Splat(k.pixels))
		line := lanes.Within(lanes.Splat(k.lineReach).Sub(fromOutline), one).Mul(lanes.Splat(k.lineAlpha))
		// Grey would not show on a colour of its own lightness.
		bright := paint.Channel(color, 8).Mul(paint.Channel(color, 24)).Greater(lanes.Splat(0.33))
		out.Put(i, paint.Over(color, &dark, line.Mul(lanes.Splat(0.45))).IfElse(bright, paint.Over(color, &grey, line)))
	}
}
