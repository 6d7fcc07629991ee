package ground

import (
	"math"

	"eddy/sim/internal/grid"
)

// resample fills a field from a map of the same world. It bends the map by up to about so many of
// its cells, which takes the straight lines out of its rivers.
func (w *world) resample(f, from *grid.Field, bend float64) {
	columns, rows := float64(from.W), float64(from.H)
	features := 0.2 * columns / (bend * w.width)
	for j := range f.H {
		line, v := f.Line(j), (float64(j)+0.5)/float64(f.H)
		for i := range line {
			u := (float64(i) + float64(f.RowX(j))) / float64(f.W)
			x := float64(u*columns) + w.fractal(u, v, features, bend, 4, 1)
			y := float64(v*rows) + w.fractal(u, v, features, bend, 5, 1)
			line[i] = cubic(from, x-0.5, y-0.5)
		}
	}
}

// cubic interpolates a field at a place counted in samples.
func cubic(f *grid.Field, x, y float64) float32 {
	column, row := math.Floor(x), math.Floor(y)
	i, last := int(column), f.W-1
	a, b, c, d := min(max(i-1, 0), last), min(max(i, 0), last), min(max(i+1, 0), last), min(max(i+2, 0), last)
	var across [4]float32
	for k := range across {
		line := f.Line(min(max(int(row)+k-1, 0), f.H-1))
		across[k] = catmullRom(line[a], line[b], line[c], line[d], float32(x-column))
	}
	return catmullRom(across[0], across[1], across[2], across[3], float32(y-row))
}

// catmullRom goes from b at t = 0 to c at t = 1.
func catmullRom(a, b, c, d, t float32) float32 {
	cube := d - a + float32(3*(b-c))
	square := a - b + c - b - cube
	return b + float32(0.5*t*(c-a+float32(t*(square+float32(t*cube)))))
}
