package poolpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// flat is what a picture from above needs. Light under water is soft, so a large picture is shaded with
// fewer pixels and enlarged. The walls and all that is dry are drawn at its own size.
type flat struct {
	shaded                       paint.Canvas
	enlarger                     paint.Enlarger
	slopeX, slopeY, level, floor paint.Stretch
	// sharpLevel is for the picture's own size.
	sharpLevel paint.Stretch
}

const (
	// A picture of over sharpPixels is shaded with softPixels.
	sharpPixels, softPixels = 540_000, 400_000
	// oblique is how far up the picture a thing moves per unit of height, so that a block shows its near sides.
	oblique = 0.34
)

// paintWater paints the natural view, but for what stands out of the water.
func (p *Painter) paintWater(canvas *paint.Canvas, transparent bool) {
	f, l, shaded := &p.flat, &p.line, canvas
	if pixels := float64(canvas.W) * float64(canvas.H); pixels > sharpPixels && min(canvas.W, canvas.H) > 4 {
		shaded = &f.shaded
		shaded.Show(canvas.Coarsened(canvas.Across * math.Sqrt(softPixels/pixels)))
	}
	view := shaded.Viewport
	pixel := float32(canvas.Across / view.Across)
	p.findCaustics(view, flatRays)
	p.clock.Mark("caustics")
	p.layTiles(pixel, transparent)
	f.slopeX.Show(p.slopeX, paint.Smooth, view)
	f.slopeY.Show(p.slopeY, paint.Smooth, view)
	f.level.Show(p.level, paint.Smooth, view)
	floor, _ := p.model.Floor()
	if floor != nil {
		f.floor.Show(floor, paint.Smooth, view)
	}
	l.left, l.n = 0, view.W
	lanes.Fill(l.path, 1, l.n)
	for l.y = 0; l.y < view.H; l.y++ {
		l.slopeX, l.slopeY = f.slopeX.Row(l.y), f.slopeY.Row(l.y)
		p.findFloor(view)
		if floor != nil {
			p.shoal(f.floor.Row(l.y))
		}
		p.sunlight.table.Bilinear(l.sun, l.xs, l.ys, l.n)
		p.lightFloor()
		if transparent {
			p.palette.clearStillWater(l)
		}
		p.drawSubmerged(view, pixel)
		p.reflectSky(view)
		l.finish(shaded, transparent)
	}
	p.clock.Mark("shade")
	if shaded != canvas {
		f.enlarger.Enlarge(canvas, shaded)
	}
}

// findFloor follows each pixel's ray to the floor, and finds how much light the sides leave it.
//
//go:noinline
func (p *Painter) findFloor(view paint.Viewport) {
	l, t, one := &p.line, &p.tiles, lanes.Splat(1)
	perX, perY := t.columns/float32(view.Across), t.rows/float32(view.Down)
	column, step := lanes.Count(float32(0.5-view.Left)).Mul(lanes.Splat(perX)), lanes.Splat(lanes.Width*perX)
	row, bent := lanes.Splat(float32(float64(l.y)+0.5-view.Top)*perY), lanes.Splat(-viewBend*p.apparentDepth*p.scale*t.perY)
	right, bottom := lanes.Splat(t.columns-0.001), lanes.Splat(t.rows-0.001)
	slopeX, slopeY, tileA, tileB, border, tone := l.slopeX, l.slopeY, l.tileA, l.tileB, l.border, l.tone
	for i, n := 0, l.n; i < n; i += lanes.Width {
		x, y := lanes.Within(column.Add(slopeX.At(i).Mul(bent)), right), lanes.Within(row.Add(slopeY.At(i).Mul(bent)), bottom)
		toSide, toEnd := lanes.AtMost(x, right.Sub(x)), lanes.AtMost(y, bottom.Sub(y))
		tileA.Put(i, x)
		tileB.Put(i, y)
		border.Put(i, lanes.AtMost(toSide, toEnd))
		toSide, toEnd = toSide.Add(one), toEnd.Add(one)
		tone.Put(i, lanes.Splat(1.08).Sub(toSide.Add(toEnd).Div(toSide.Mul(toEnd)).Mul(lanes.Splat(0.36))))
		column = column.Add(step)
	}
	p.sunlight.locate(l.xs, l.ys, tileA, tileB, 1/(t.perX*p.scale), 1/(t.perY*p.scale), l.n)
}

// shoal gives a shaped floor the water that is over it.
//
//go:noinline
func (p *Painter) shoal(floor lanes.Row) {
	l, one, perDepth := &p.line, lanes.Splat(1), lanes.Splat(float32(1/p.config.Depth))
	for i, n := 0, l.n; i < n; i += lanes.Width {
		l.path.Put(i, lanes.Positive(one.Sub(floor.At(i).Mul(perDepth))))
	}
}

// clearStillWater makes a bare floor as opaque as it differs from still water.
func (p *palette) clearStillWater(l *line) {
	still := paint.Hex(p.field).Linear()[1]*p.clarity[1]*(p.sun[1]+p.shade[1]) + p.haze[1]
	for x := 0; x < l.n; x += lanes.Width {
		l.alpha.Put(x, lanes.AtMost(l.light[1].At(x).Mul(lanes.Splat(1/still)).Sub(lanes.Splat(1)).Abs(), lanes.Splat(0.8)))
	}
}

// lookDown aims the rays of a stretch of the line from the surface down, bent by so much of its slope.
func (p *Painter) lookDown(view paint.Viewport, level lanes.Row, span paint.Span, bend float32) {
	l := &p.line
	x, y := view.ToMetres(float64(span.Left)+0.5, float64(l.y)+0.5)
	lanes.Ramp(l.origin[0].Shift(span.Left), float32(x)*p.scale, p.scale/float32(view.Scale()), span.Right-span.Left)
	row, rise, depth := lanes.Splat(float32(y)*p.scale), lanes.Splat(p.rise), lanes.Splat(p.rise*float32(p.config.Depth))
	for i := span.Left; i < span.Right; i += lanes.Width {
		height := level.At(i).Mul(rise)
		l.origin[1].Put(i, row.Add(height.Mul(lanes.Splat(oblique))))
		l.origin[2].Put(i, height.Add(depth))
		l.direction[0].Put(i, l.slopeX.At(i).Mul(lanes.Splat(-bend)))
		l.direction[1].Put(i, l.slopeY.At(i).Mul(lanes.Splat(-bend)).Sub(lanes.Splat(oblique)))
		l.direction[2].Put(i, lanes.Splat(-1))
	}
}

// drawSubmerged lays the wet parts of the bodies over the line's floor. A pixel of the line is so many of the picture's.
func (p *Painter) drawSubmerged(view paint.Viewport, pixel float32) {
	l, begun := &p.line, false
	for i := range p.solids {
		s := &p.solids[i]
		span := s.outline.span(l.y, pixel, s.wobble, l.n)
		if span.Right == 0 || !s.wet {
			continue
		}
		if !begun {
			begun = true
			lanes.Fill(l.reach, paint.Nothing, l.n)
		}
		bend := viewBend * lanes.Lesser(p.apparentDepth/float32(p.config.Depth), 1)
		p.lookDown(view, p.flat.level.Span(l.y, span.Left, span.Right), span, bend)
		p.submerge(s, span, pixel)
	}
}

// drawFlatSolids draws the dry parts of the bodies, and with seeThrough the wet parts as well.
func (p *Painter) drawFlatSolids(canvas *paint.Canvas, seeThrough bool) {
	l := &p.line
	l.resize(canvas.W)
	l.left, l.n = 0, canvas.W
	lanes.Fill(l.slopeX, 0, l.n)
	lanes.Fill(l.slopeY, 0, l.n)
	p.flat.sharpLevel.Show(p.level, paint.Smooth, canvas.Viewport)
	for l.y = 0; l.y < canvas.H; l.y++ {
		begun := false
		for i := range p.solids {
			s := &p.solids[i]
			span := s.outline.span(l.y, 1, 1, l.n)
			if span.Right == 0 || !s.dry && !seeThrough {
				continue
			}
			if !begun {
				begun = true
				lanes.Fill(l.reach, 0, l.n)
			}
			p.lookDown(canvas.Viewport, p.flat.sharpLevel.Span(l.y, span.Left, span.Right), span, 0)
			p.drawDry(canvas, s, span, seeThrough)
		}
	}
}
