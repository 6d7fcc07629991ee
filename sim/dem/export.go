package dem

import (
	"math"
	"strconv"

	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// WriteASCII returns a field as an ESRI ASCII grid at a place on the map. Each value reads back exactly.
// Cells where outside is set are written as no data; it may be nil.
func WriteASCII(width, height int, values, outside []float32, place *spec.Place) []byte {
	text := make([]byte, 0, 200+10*len(values))
	line := func(key string, x float64) {
		text = append(strconv.AppendFloat(append(text, key...), x, 'f', -1, 64), '\n')
	}
	line("ncols ", float64(width))
	line("nrows ", float64(height))
	line("xllcorner ", place.Left)
	line("yllcorner ", place.Bottom)
	// Not every program reads dx and dy, so cellsize stands for both if it moves no cell by a tenth.
	if dx, dy := place.Width/float64(width), place.Height/float64(height); math.Abs(dx-dy)*float64(height) < dx/10 {
		line("cellsize ", dx)
	} else {
		line("dx ", dx)
		line("dy ", dy)
	}
	line("NODATA_value ", -9999)
	for k, value := range values {
		if k < len(outside) && outside[k] >= 0.5 {
			value = -9999
		}
		text = append(strconv.AppendFloat(text, float64(value), 'f', -1, 32), ' ')
		if k%width == width-1 {
			text[len(text)-1] = '\n'
		}
	}
	return text
}

// Levels replaces a field by the nearest of 65,536 grey levels, and returns the values of black and white.
func Levels(width, height int, values []float32) (black, white float32) {
	f := grid.Shape{W: width, H: height}.Cells()
	f.Load(values)
	black, white = f.Range()
	stretch(f, math.MaxUint16)
	for j := range height {
		// Floats of this size have no fraction, so adding it rounds.
		const whole = 1 << 23
		rescale(f.Row(j), width, -whole, 1, -whole)
	}
	f.Dense(values)
	return black, white
}

// stretch makes a field run from 0 to top. A level one becomes 0.
func stretch(f *grid.Field, top float32) {
	low, high := f.Range()
	scale := float32(0)
	if high-low > 1e-20 {
		scale = top / (high - low)
	}
	for j := range f.H {
		rescale(f.Row(j), f.W, low, scale, 0)
	}
}
