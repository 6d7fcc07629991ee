package smokepaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// shoreCell is a solid cell beside fluid. A solid is drawn smoother than its cells, so part of such a
// cell shows, and must look like the fluid next to it.
type shoreCell struct {
	i, j int
	// wet is 1 for each of the neighbours that is fluid.
	wet [len(neighbours)]float32
}

var neighbours = [...]struct{ x, y int }{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// findShore lists the shore from the top down. It leaves out walls one cell thick, through which smoke would seem to seep.
func (p *Painter) findShore() {
	p.shore = p.shore[:0]
	fluid := p.model.Fluid()
	for j := range fluid.H {
		row := fluid.Row(j)
		next := func(i int) int { return nextShore(row, fluid.Stride, i, fluid.W) }
		for first := next(0); first < fluid.W; first = next(first + lanes.Width) {
			for i := first; i < min(first+lanes.Width, fluid.W); i++ {
				c := shoreCell{i: i, j: j}
				for k, to := range &neighbours {
					if row.Get(i+to.x+to.y*fluid.Stride) == 1 {
						c.wet[k] = 1
					}
				}
				if row.Get(i) == 0 && (c.wet[0] != c.wet[1] || c.wet[2] != c.wet[3]) {
					p.shore = append(p.shore, c)
				}
			}
		}
	}
}

// nextShore returns the first vector from i on that may hold a cell of the shore.
//
//go:noinline
func nextShore(fluid lanes.Row, stride, i, n int) int {
	zero := lanes.Splat(0)
	for ; i < n; i += lanes.Width {
		around := fluid.At(i - 1).Add(fluid.At(i + 1)).Add(fluid.At(i - stride)).Add(fluid.At(i + stride))
		if lanes.Any(fluid.At(i).Equal(zero).And(around.Greater(zero))) {
			break
		}
	}
	return i
}

// floodField gives each cell of the shore the mean of its fluid neighbours.
func (p *Painter) floodField(f *grid.Field) {
	for n := range p.shore {
		c := &p.shore[n]
		var sum, count float32
		for k, to := range &neighbours {
			if c.wet[k] == 1 {
				sum, count = sum+f.At(c.i+to.x, c.j+to.y), count+1
			}
		}
		f.Set(c.i, c.j, sum/count)
	}
}

// floodDye returns row j of the dye, with the nearest smoke carried into the shore. rest is the part of the
// shore that lies in no earlier row, and is kept so.
func (p *Painter) floodDye(j int, rest *[]shoreCell) lanes.Row {
	dye, detail, inRow := p.model.Dye(j), p.config.Detail, 0
	for len(*rest) > 0 && (*rest)[0].j < j/detail {
		*rest = (*rest)[1:]
	}
	for inRow < len(*rest) && (*rest)[inRow].j == j/detail {
		inRow++
	}
	shore := (*rest)[:inRow]
	if len(shore) == 0 {
		return dye
	}
	patched, top := lanes.RowAt(p.patched, 0), j/detail*detail
	lanes.Mix(patched, dye, dye, 1, 0, lanes.Width*p.config.Width*detail)
	above, below := p.model.Dye(top-1), p.model.Dye(top+detail)
	up, down := float32(j-top+1), float32(top+detail-j)
	for n := range shore {
		c, left := &shore[n], shore[n].i*detail
		for i := left; i < left+detail; i++ {
			west, east, north, south := c.wet[0]/float32(i-left+1), c.wet[1]/float32(left+detail-i), c.wet[2]/up, c.wet[3]/down
			sum := dye.At(lanes.Width * (left - 1)).Mul(lanes.Splat(west))
			sum = sum.Add(dye.At(lanes.Width * (left + detail)).Mul(lanes.Splat(east)))
			sum = sum.Add(above.At(lanes.Width * i).Mul(lanes.Splat(north))).Add(below.At(lanes.Width * i).Mul(lanes.Splat(south)))
			patched.Put(lanes.Width*i, sum.Div(lanes.Splat(west+east+north+south)))
		}
	}
	return patched
}
