package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// colors returns the smoke's display colour in each cell, as 65536·red + 256·green + blue. It is 0 where there is none.
func (d *dye) colors() *grid.Field {
	if d.packed == nil {
		d.packed = d.density.Like()
	}
	for j := 0; j < d.density.H && !d.packedValid; j++ {
		packColors(d.packed.Row(j), d.cells.cell(0, j), d.density.W)
	}
	d.packedValid = true
	return d.packed
}

//go:noinline
func packColors(out, cells lanes.Row, n int) {
	one, full := lanes.Splat(1), lanes.Splat(255)
	for i := 0; i < n; i += lanes.Width {
		density, packed := Channel(cells, i), lanes.SplatInt(0)
		for c := 1; c < quad; c++ {
			level := lanes.Within(Channel(cells.Shift(c), i).Div(density), one).Sqrt().Mul(full)
			packed = packed.ShiftAllLeft(8).Or(lanes.Nearest(level))
		}
		out.Put(i, packed.ConvertToFloat32().Masked(density.Greater(lanes.Splat(0))))
	}
}

// writeColors recolours the cells whose colour differs from the one given.
func (d *dye) writeColors(values []float32) {
	present := d.colors()
	for j := range present.H {
		for i, old := range present.Line(j) {
			if value := values[j*present.W+i]; value != old {
				c := int32(value)
				unit := unitOf([3]float32{float32(c>>16) / 255, float32(c>>8&255) / 255, float32(c&255) / 255})
				d.set(i, j, unit.Mul(lanes.Splat(d.density.At(i, j))))
			}
		}
	}
}
