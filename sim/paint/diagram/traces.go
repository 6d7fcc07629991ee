package diagram

import "eddy/sim/paint"

// backtracer is a model that advects by tracing each cell's centre back along the flow.
type backtracer interface {
	// Departure returns where the fluid that arrives at a cell's centre starts, in cells.
	Departure(i, j int) (x, y float32)
}

var teal = paint.Hex(0x14b8a6)

// drawTraces draws a dot where each cell's backtrace starts, and an arrow from there to the cell's centre.
func (d *Diagram) drawTraces(canvas *paint.Canvas) {
	model, ok := d.model.(backtracer)
	if !ok {
		return
	}
	cells, stride, size := d.lattice(), d.strideFor(canvas, 18), float32(d.config.CellSize)
	radius := min(max(d.cellPixels(canvas)*float32(stride)/60, 0.6), 1.5*d.unit)
	d.each(canvas, &cells, stride, func(i, j int, x, y float32) {
		fromX, fromY := model.Departure(i, j)
		arrow(canvas, fromX*size, fromY*size, x, y, radius, teal, dark)
		px, py, _ := canvas.Project(fromX*size, fromY*size)
		dot(canvas, px, py, 2.6*radius, teal)
	})
}
