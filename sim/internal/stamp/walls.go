package stamp

import (
	"math"

	"eddy/sim/internal/grid"
)

const (
	// mostSamples bounds the work of a stamp: a large one is sampled less finely.
	mostSamples = 1 << 23
	// reach is how many cells away an outline still matters to a cell.
	reach = 2
	// rampSteps rounds the ramp. The samples hold no finer detail, and few values keep a shared scene short.
	rampSteps = 64
)

// Walls adds to a field of walls the part of the picture that is at least half opaque. It gives that the ramp of a
// painted wall, by a distance transform, and thickens strokes that would fall between cells.
func (p *Placed) Walls(walls []float32) {
	box := p.box(reach)
	if box.Empty() {
		return
	}
	w, h := box.Right-box.Left, box.Bottom-box.Top
	depth := p.depths(box)
	deepest := greatestNearby(greatestNearby(depth, w, h), h, w)
	for k, d := range depth {
		// A stroke is made a cell wide, and a broad shape is left as it is.
		if deepest[k] > -1 {
			d += min(max((0.75-deepest[k])*2/3, 0), 0.5)
		}
		cover := min(max(grid.WallLevel+grid.WallSlope*d, 0), 1)
		at := (box.Top+k/w)*p.W + box.Left + k%w
		walls[at] = max(walls[at], float32(int32(cover*rampSteps))/rampSteps)
	}
}

// depths returns the signed distance, in cells and positive inside, from the centre of each cell of a box to the outline.
func (p *Placed) depths(box grid.Box) []float32 {
	w, h := box.Right-box.Left, box.Bottom-box.Top
	// An odd number of samples to a cell puts one on its centre.
	n := 7
	for n > 1 && n*n*w*h > mostSamples {
		n -= 2
	}
	columns, rows := p.samples(box, n)
	alongRows, opaque := make([]int8, len(rows)*w), make([]bool, len(columns))
	for y, row := range rows {
		p.threshold(opaque, columns, row)
		distancesAlong(alongRows[y*w:][:w], opaque, n)
	}
	depth := make([]float32, w*h)
	for k := range depth {
		centre := k/w*n + n/2
		sign := min(max(int(alongRows[centre*w+k%w]), -1), 1)
		least := reach * n * reach * n
		for y := max(centre-reach*n, 0); y < min(centre+reach*n+1, len(rows)); y++ {
			across := max(sign*int(alongRows[y*w+k%w]), 0)
			least = min(least, across*across+(y-centre)*(y-centre))
		}
		// The outline runs half a sample short of the nearest sample beyond it.
		depth[k] = float32(float64(sign) * (math.Sqrt(float64(least)) - 0.5) / float64(n))
	}
	return depth
}

// threshold finds which samples of a row are at least half opaque, by bilinear interpolation.
func (p *Placed) threshold(opaque []bool, columns []tap, row tap) {
	upper, lower := p.image.Pix[row.at[0]+3:], p.image.Pix[row.at[1]+3:]
	for x := range columns {
		c := &columns[x]
		above := float32(upper[c.at[0]])*c.weight[0] + float32(upper[c.at[1]])*c.weight[1]
		below := float32(lower[c.at[0]])*c.weight[0] + float32(lower[c.at[1]])*c.weight[1]
		opaque[x] = above*row.weight[0]+below*row.weight[1] >= 127.5
	}
}

// distancesAlong gives, for the middle one of each n samples, how many samples away along the row the nearest unlike
// one lies. It is negative for a clear sample.
func distancesAlong(out []int8, opaque []bool, n int) {
	for i := range out {
		centre, away := i*n+n/2, 1
		own := opaque[centre]
		for away < reach*n && opaque[max(centre-away, 0)] == own && opaque[min(centre+away, len(opaque)-1)] == own {
			away++
		}
		if !own {
			away = -away
		}
		out[i] = int8(away)
	}
}

// greatestNearby takes the greatest value within reach along each of h rows of w, and returns the result transposed.
func greatestNearby(values []float32, w, h int) []float32 {
	out := make([]float32, len(values))
	for k, greatest := range values {
		i, j := k%w, k/w
		for _, other := range values[j*w:][max(i-reach, 0):min(i+reach+1, w)] {
			if other > greatest {
				greatest = other
			}
		}
		out[i*h+j] = greatest
	}
	return out
}
