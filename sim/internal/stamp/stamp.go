// Package stamp lays a picture on a grid, as walls or as smoke.
package stamp

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// Placed is a picture on a grid of W × H cells.
type Placed struct {
	image *spec.Image
	W, H  int
	// left and top are its corner, and perCell its pixels to a cell.
	left, top, perCell float64
}

// Place centres a picture on (x, y) and makes it size wide, all in cells.
func Place(image *spec.Image, x, y, size float64, w, h int) Placed {
	perCell := float64(image.Width) / size
	return Placed{image, w, h, x - size/2, y - float64(image.Height)/perCell/2, perCell}
}

// box returns the cells within a margin of the picture.
func (p *Placed) box(margin float64) grid.Box {
	cut := func(place float64, n int) int { return int(min(max(place, 0), float64(n))) }
	right, bottom := p.left+float64(p.image.Width)/p.perCell, p.top+float64(p.image.Height)/p.perCell
	return grid.Box{
		Left: cut(p.left-margin, p.W), Top: cut(p.top-margin, p.H), Right: cut(right+margin+1, p.W), Bottom: cut(bottom+margin+1, p.H),
	}
}

// tap is a place along one axis of the picture, between two pixels. Outside the picture both weights are 0.
type tap struct {
	at     [2]int32
	weight [2]float32
}

// taps places samples along the cells from one to another, each cell holding so many.
func (p *Placed) taps(from, to, perCell int, corner float64, pixels, stride int) []tap {
	taps := make([]tap, (to-from)*perCell)
	for k := range taps {
		place := (float64(from) + (float64(k)+0.5)/float64(perCell) - corner) * p.perCell
		if place >= 0 && place < float64(pixels) {
			place = max(place-0.5, 0)
			first, share := int(place), float32(place-math.Floor(place))
			taps[k] = tap{[2]int32{int32(first * stride), int32(min(first+1, pixels-1) * stride)}, [2]float32{1 - share, share}}
		}
	}
	return taps
}

// samples returns the columns and rows of so many samples to a cell in a box.
func (p *Placed) samples(box grid.Box, perCell int) (columns, rows []tap) {
	w, h := p.image.Width, p.image.Height
	return p.taps(box.Left, box.Right, perCell, p.left, w, 4), p.taps(box.Top, box.Bottom, perCell, p.top, h, 4*w)
}

// Smoke lays the picture over smoke: each cell goes toward density 1 and the picture's colour, as far as alpha says.
// A colour is 65536·red + 256·green + blue.
func (p *Placed) Smoke(density, colors []float32) {
	box := p.box(0)
	if box.Empty() {
		return
	}
	n := int(min(p.perCell+0.99, 4)) + 1
	if n*n*(box.Right-box.Left)*(box.Bottom-box.Top) > mostSamples {
		n = 1
	}
	columns, rows := p.samples(box, n)
	for j := box.Top; j < box.Bottom; j++ {
		for i := box.Left; i < box.Right; i++ {
			sum, at := p.sumColor(columns[(i-box.Left)*n:][:n], rows[(j-box.Top)*n:][:n]), j*p.W+i
			if sum[3] == 0 {
				continue
			}
			alpha := min(sum[3]/float32(255*n*n), 1)
			kept, color := density[at]*(1-alpha), int32(0)
			density[at] = kept + alpha
			for c := range 3 {
				old := float32(int32(colors[at]) >> (16 - 8*c) & 255)
				color = color<<8 | int32(min((old*kept+sum[c]/sum[3]*alpha)/density[at]+0.5, 255))
			}
			colors[at] = float32(color)
		}
	}
}

// sumColor sums red, green and blue, each times alpha, and alpha, over the nearest pixels of some samples.
func (p *Placed) sumColor(columns, rows []tap) (sum [4]float32) {
	for _, row := range rows {
		for _, column := range columns {
			pixel := p.image.Pix[row.nearest()+column.nearest():][:4]
			alpha := float32(pixel[3]) * (row.weight[0] + row.weight[1]) * (column.weight[0] + column.weight[1])
			for c, level := range pixel[:3] {
				sum[c] += alpha * float32(level)
			}
			sum[3] += alpha
		}
	}
	return sum
}

func (t *tap) nearest() int32 { return t.at[int32(t.weight[1]+0.5)] }
