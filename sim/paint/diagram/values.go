package diagram

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/paint"
)

// leastDigit is the height in pixels under which a number cannot be read.
const leastDigit = 7

// drawValues writes in each cell the quantity that the view shows, or else the amount of fluid.
// Raised numbers leave the cells' centres to other marks.
func (d *Diagram) drawValues(canvas *paint.Canvas, raised bool) {
	height := min(d.cellPixels(canvas)/6.4, 13*d.unit)
	if height < leastDigit {
		return
	}
	d.large.resize(height)
	f, largest := canvas.Charted, max(math.Abs(canvas.Legend.Min), math.Abs(canvas.Legend.Max))
	if f == nil {
		f = d.model.Field(d.config.Kind().MainField)
		largest = float64(f.Peak())
	}
	cells := d.lattice()
	d.each(canvas, &cells, 1, func(i, j int, x, y float32) {
		if px, py, seen := canvas.Project(x, y); seen {
			if raised {
				py -= d.cellPixels(canvas) / 4
			}
			d.large.setNumber(meanOfCell(f, i, j, max(f.W/cells.W, 1)), largest)
			d.large.write(canvas, px, py, inkAt(canvas, px, py))
		}
	})
}

// meanOfCell averages a field that has detail × detail samples in each cell.
func meanOfCell(f *grid.Field, i, j, detail int) (mean float64) {
	for k := range detail * detail {
		mean += float64(f.At(i*detail+k%detail, j*detail+k/detail))
	}
	return mean / float64(detail*detail)
}
