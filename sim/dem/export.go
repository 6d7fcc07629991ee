package dem

import (
	"cmp"
	"math"
	"strconv"

	"eddy/sim/spec"
)

// exportedMark stands for no data in an exported grid.
const exportedMark = -9999

func marked(value float32) float32 {
	if value != value {
		return exportedMark
	}
	return value
}

// MarkGaps sets values to NaN where a mask, such as the field outside, is 0.5 or more.
func MarkGaps(values, mask []float32) {
	for k := range min(len(values), len(mask)) {
		if mask[k] >= 0.5 {
			values[k] = noData
		}
	}
}

// WriteASCII returns a field as an ESRI ASCII grid at a place on the map. Each value reads back exactly, and NaN as no data.
func WriteASCII(width, height int, values []float32, place *spec.Place) []byte {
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
	line("NODATA_value ", exportedMark)
	for k, value := range values {
		text = append(strconv.AppendFloat(text, float64(marked(value)), 'f', -1, 32), ' ')
		if k%width == width-1 {
			text[len(text)-1] = '\n'
		}
	}
	return text
}

// Levels replaces a field by the nearest of 65,536 grey levels: value = offset + scale · level.
// If any value is NaN, level 0 is kept for those, and gaps is true.
func Levels(values []float32) (offset, scale float64, gaps bool) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, value := range values {
		if value != value {
			gaps = true
		} else {
			low, high = min(low, float64(value)), max(high, float64(value))
		}
	}
	darkest := 0.0
	if gaps {
		darkest = 1
	}
	if low > high {
		low, high = 0, 0
	}
	scale = (high - low) / (math.MaxUint16 - darkest)
	for k, value := range values {
		values[k] = 0
		if value == value {
			values[k] = float32(darkest + math.Round((float64(value)-low)/cmp.Or(scale, 1)))
		}
	}
	return low - darkest*scale, scale, gaps
}
