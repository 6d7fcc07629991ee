package terrainpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// key is a column of a swatch: its place from 0 to 1, and its colours as 0xaarrggbb from the top down.
type key struct {
	at     float32
	colors [len(keyRows)]uint32
}

// keyRows places the colours of a key. On land they are plain, meadow, forest, steep forest, rock and cliff.
var keyRows = [...]float32{0, 0.2, 0.25, 0.48, 0.57, 1}

const swatchColumns, swatchRows = 256, 64

// swatch is a two-dimensional colour map, as a table of pixels.
type swatch struct {
	from  *key
	table []float32
}

// use fills the table from keys, unless it holds them already. It reports whether it changed.
func (s *swatch) use(keys []key) bool {
	if s.from == &keys[0] {
		return false
	}
	s.from, s.table = &keys[0], paint.Grow(s.table, swatchColumns*swatchRows)
	bytes := lanes.Bytes(s.table)
	for y := range swatchRows {
		for x := range swatchColumns {
			color := blend(keys, float32(x)/(swatchColumns-1), float32(y)/(swatchRows-1))
			pixel := bytes[4*(y*swatchColumns+x):]
			pixel[0], pixel[1], pixel[2], pixel[3] = byte(color>>16), byte(color>>8), byte(color), byte(color>>24)
		}
	}
	return true
}

// blend returns the colour at a place among keys.
func blend(keys []key, column, row float32) uint32 {
	i, j := 1, 1
	for keys[i].at < column {
		i++
	}
	for keyRows[j] < row {
		j++
	}
	left, right := &keys[i-1], &keys[i]
	across, down := (column-left.at)/(right.at-left.at), (row-keyRows[j-1])/(keyRows[j]-keyRows[j-1])
	return mix(mix(left.colors[j-1], right.colors[j-1], across), mix(left.colors[j], right.colors[j], across), down)
}

func mix(from, to uint32, t float32) (color uint32) {
	for shift := 0; shift < 32; shift += 8 {
		a, b := float32(from>>shift&255), float32(to>>shift&255)
		color |= uint32(a+(b-a)*t+0.5) << shift
	}
	return color
}

func (s *swatch) pixels() lanes.Row { return lanes.RowAt(s.table, 0) }

// swatchIndex returns the pixel of a swatch at a column and a row, each limited to [0, 1].
func swatchIndex(column, row lanes.Vec) lanes.Ints {
	one := lanes.Splat(1)
	x := lanes.Nearest(lanes.Within(column, one).Mul(lanes.Splat(swatchColumns - 1)))
	return lanes.Nearest(lanes.Within(row, one).Mul(lanes.Splat(swatchRows - 1))).Mul(lanes.SplatInt(swatchColumns)).Add(x)
}
