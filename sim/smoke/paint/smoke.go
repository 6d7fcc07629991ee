package smokepaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

func (p *Painter) paintSmoke(canvas *paint.Canvas, look *palette, transparent bool) {
	p.allocate()
	if p.tint(look, transparent); !transparent {
		p.light(look)
	}
	p.clock.Mark("paint light")
	if look.paper {
		canvas.Ink = paint.Color{0.1, 0.1, 0.14}
	}
	// The sharper filter would show the cells of coarse smoke, and its overshoot would fringe a transparent one.
	filter := paint.Smooth
	if canvas.Across < float64(3*p.planes[0].W) && !transparent {
		filter = paint.Sharp
	}
	for c, plane := range p.planes {
		p.stretch[c].Show(plane, filter, canvas.Viewport)
	}
	for y := range canvas.H {
		r, g, b := p.stretch[0].Row(y), p.stretch[1].Row(y), p.stretch[2].Row(y)
		if transparent {
			packClear(canvas.Row(y), r, g, b, p.stretch[thickness].Row(y), canvas.Dither(y), canvas.W)
		} else {
			packOpaque(canvas.Row(y), r, g, b, canvas.Dither(y), canvas.W)
		}
	}
}

// allocate makes room at the first picture of smoke, since some simulations never paint one.
func (p *Painter) allocate() {
	if p.patched != nil {
		return
	}
	fine := grid.Shape{W: p.config.Width * p.config.Detail, H: p.config.Height * p.config.Detail}
	for c := range p.planes {
		p.planes[c] = fine.Cells()
	}
	p.patched = make([]float32, lanes.Width*(fine.W+2*lanes.Width))
	p.bloom.init(fine)
}

// tint fills the planes with the smoke's thickness, and its light times that.
// Over an unknown page, smoke keeps just the colour that it was given.
func (p *Painter) tint(look *palette, transparent bool) {
	thick, shore := p.planes[thickness], p.shore
	for j := range thick.H {
		row, inRow := j/p.config.Detail, 0
		for len(shore) > 0 && shore[0].j < row {
			shore = shore[1:]
		}
		for inRow < len(shore) && shore[inRow].j == row {
			inRow++
		}
		red, green, blue := p.planes[0].Row(j), p.planes[1].Row(j), p.planes[2].Row(j)
		split(red, green, blue, thick.Row(j), p.floodDye(j, shore[:inRow]), thick.W)
		if look.tint != nil {
			for c := range look.tint {
				look.tint[c].fill(p.planes[c].Row(j), thick.Row(j), thick.W)
			}
		} else if !transparent {
			look.enliven(red, green, blue, thick.Row(j), thick.W)
		}
	}
}

// light turns the colour planes into display values on the palette's background.
func (p *Painter) light(look *palette) {
	thick, shade := p.planes[thickness], lanes.RowAt(p.patched, 0)
	thick.Extend()
	for c := 0; !look.paper && c < thickness; c++ {
		p.bloom.begin(c, p.planes[c], thick, shade)
	}
	// Slopes are measured against the size of the picture, so that finer smoke is lit alike.
	relief := look.relief * float32(math.Sqrt(float64(thick.W*thick.H))) / 110
	for j := range thick.H {
		shadeRow(shade, thick.Row(j), thick.Stride, relief, thick.W)
		for c, background := range look.background {
			if look.paper {
				stain(p.planes[c].Row(j), thick.Row(j), shade, background, thick.W)
			} else {
				look.glow(p.planes[c].Row(j), thick.Row(j), shade, p.bloom.stretch[c].Row(j), background, thick.W)
			}
		}
	}
}

//go:noinline
func packOpaque(pixels, red, green, blue, dither lanes.Row, n int) {
	for x := 0; x < n; x += lanes.Width {
		noise := dither.At(x)
		pixels.Put(x, paint.Opaque(paint.Level(red.At(x).Add(noise)), paint.Level(green.At(x).Add(noise)), paint.Level(blue.At(x).Add(noise))))
	}
}

// packClear gives smoke its own colour however thin it is, and leaves the thinness to alpha.
//
//go:noinline
func packClear(pixels, red, green, blue, thick, dither lanes.Row, n int) {
	one, tiny := lanes.Splat(1), lanes.Splat(1e-12)
	for x := 0; x < n; x += lanes.Width {
		t := thick.At(x)
		perThickness := one.Div(t.Add(tiny))
		r, g, b := paint.Display(red.At(x).Mul(perThickness)), paint.Display(green.At(x).Mul(perThickness)), paint.Display(blue.At(x).Mul(perThickness))
		pixels.Put(x, paint.Pack(r, g, b, opacity(t).Add(dither.At(x))))
	}
}
