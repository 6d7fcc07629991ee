package smokepaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

func (p *Painter) paintSmoke(canvas *paint.Canvas, look *palette, transparent bool) {
	p.allocate(transparent)
	p.tint(look, transparent)
	p.light(look, transparent)
	p.clock.Mark("paint light")
	if look.paper {
		canvas.Ink = paint.Color{0.1, 0.1, 0.14}
	}
	// The sharper filter would show the cells of coarse smoke, and its overshoot would fringe a transparent one.
	filter := paint.Smooth
	if look.exact || canvas.Across < float64(3*p.planes[0].W) && !transparent {
		filter = paint.Sharp
	}
	planes := p.planes[:alpha]
	if transparent {
		planes = p.planes[:alpha+1]
	}
	p.layers.Paint(canvas, planes, filter)
}

// allocate makes room at the first picture of smoke, since some simulations never paint one.
func (p *Painter) allocate(transparent bool) {
	fine := grid.Shape{W: p.config.Width * p.config.Detail, H: p.config.Height * p.config.Detail}
	for c, plane := range p.planes {
		if plane == nil && (c != alpha || transparent) {
			p.planes[c] = fine.Cells()
		}
	}
	if p.patched == nil {
		p.patched = make([]float32, lanes.Width*(fine.W+2*lanes.Width))
		p.bloom.init(fine)
	}
}

// tint fills the planes with the smoke's thickness, and its light times that.
// Over an unknown page, smoke keeps just the hue that it was given.
func (p *Painter) tint(look *palette, transparent bool) {
	thick, shore := p.planes[thickness], p.shore
	for j := range thick.H {
		red, green, blue := p.planes[0].Row(j), p.planes[1].Row(j), p.planes[2].Row(j)
		split(red, green, blue, thick.Row(j), p.floodDye(j, &shore), thick.W)
		if look.tint != nil {
			for c := range look.tint {
				look.tint[c].fill(p.planes[c].Row(j), thick.Row(j), thick.W)
			}
		} else if !transparent {
			look.enliven(red, green, blue, thick.Row(j), thick.W)
		}
	}
}

// light turns the colour planes into display values: on the palette's background, or premultiplied by an alpha.
func (p *Painter) light(look *palette, transparent bool) {
	thick, shade := p.planes[thickness], lanes.RowAt(p.patched, 0)
	thick.Extend()
	if !look.paper {
		p.bloom.begin(p.planes[:alpha], thick, shade, look, transparent)
	}
	// Slopes are measured against the size of the picture, so that finer smoke is lit alike.
	n, relief := thick.W, look.relief*float32(math.Sqrt(float64(thick.W*thick.H)))/110
	for j := range thick.H {
		shadeRow(shade, thick.Row(j), thick.Stride, relief, n)
		r, g, b, halo := p.planes[0].Row(j), p.planes[1].Row(j), p.planes[2].Row(j), &p.bloom.stretch
		if transparent {
			look.clearLight(r, g, b, p.planes[alpha].Row(j), thick.Row(j), shade, n)
			if !look.paper {
				addVeil(r, g, b, p.planes[alpha].Row(j), halo[0].Row(j), halo[1].Row(j), halo[2].Row(j), n)
			}
			continue
		}
		if !look.paper {
			look.glow(r, g, b, thick.Row(j), shade, halo[0].Row(j), halo[1].Row(j), halo[2].Row(j), n)
			continue
		}
		for c, channel := range [...]lanes.Row{r, g, b} {
			stain(channel, thick.Row(j), shade, look.background[c], n)
		}
	}
}
