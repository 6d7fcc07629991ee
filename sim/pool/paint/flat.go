package poolpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// flat is what a picture from above needs. Light under water is soft, so a large picture is shaded with
// fewer pixels and enlarged. The joints of the tiles, the walls and all that is dry are drawn at its own size.
type flat struct {
	shaded paint.Canvas
	// reaches is under [paint.Nothing] where a body hides the floor. It is valid only near the bodies.
	reaches                      paint.Raster
	enlarger                     paint.Enlarger
	slopeX, slopeY, level, floor paint.Stretch
}

const (
	// A picture of over sharpPixels is shaded with softPixels.
	sharpPixels, softPixels = 540_000, 380_000
	// oblique is how far up the picture a thing moves per unit of height, so that a block shows its near sides.
	oblique = 0.34
)

// paintWater paints the natural view, but for what stands out of the water.
func (p *Painter) paintWater(canvas *paint.Canvas, transparent bool) {
	f, l, view := &p.flat, &p.line, canvas.Viewport
	if pixels := float64(view.W) * float64(view.H); pixels > sharpPixels {
		view = view.Coarsened(view.Across * math.Sqrt(softPixels/pixels))
	}
	pixel := float32(canvas.Across / view.Across)
	p.shine(view, flatRays)
	p.clock.Mark("caustics")
	p.lay(pixel, transparent)
	f.shaded.Show(view)
	f.reaches.Show(view)
	f.slopeX.Show(p.slopeX, paint.Smooth, view)
	f.slopeY.Show(p.slopeY, paint.Smooth, view)
	f.level.Show(p.level, paint.Smooth, view)
	floor, _ := p.model.Floor()
	if floor != nil {
		f.floor.Show(floor, paint.Smooth, view)
	}
	l.left, l.n = 0, view.W
	lanes.Ramp(l.path, 1, 0, l.n)
	for l.y = 0; l.y < view.H; l.y++ {
		l.slopeX, l.slopeY = f.slopeX.Row(l.y), f.slopeY.Row(l.y)
		p.findFloor(view)
		if floor != nil {
			p.shoal(f.floor.Row(l.y))
		}
		p.lightFloor()
		if transparent {
			p.palette.clearStillWater(l)
		}
		p.drawSubmerged(view, pixel)
		p.reflectSky(view)
		l.finish(&f.shaded, transparent)
	}
	p.clock.Mark("shade")
	p.enlarge(canvas)
}

// findFloor follows each pixel's ray to the floor, and finds how much light the sides leave it.
//
//go:noinline
func (p *Painter) findFloor(view paint.Viewport) {
	l, t, one := &p.line, &p.tiles, lanes.Splat(1)
	column, step, row, bent := p.tileRamp(view)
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

// tileRamp returns, in tiles, the place of the line's first pixels, the step to the next, and how far a slope of 1 moves it.
func (p *Painter) tileRamp(view paint.Viewport) (column, step, row, bent lanes.Vec) {
	t := &p.tiles
	perX, perY := t.columns/float32(view.Across), t.rows/float32(view.Down)
	column, step = lanes.Count(float32(0.5-view.Left)).Mul(lanes.Splat(perX)), lanes.Splat(lanes.Width*perX)
	return column, step, lanes.Splat(float32(float64(p.line.y)+0.5-view.Top) * perY), lanes.Splat(-viewBend * p.seeming() * p.scale * t.perY)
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
	var level lanes.Row
	for i := range p.solids {
		s := &p.solids[i]
		span := s.outline.span(l.y, pixel, s.wobble, l.n)
		if span.Right == 0 || !s.wet {
			continue
		}
		if !begun {
			level, begun = p.flat.level.Row(l.y), true
			l.reach = p.flat.reaches.Row(l.y)
			lanes.Ramp(l.reach, paint.Nothing, 0, l.n)
		}
		p.lookDown(view, level, span, viewBend*min(p.seeming()/float32(p.config.Depth), 1))
		p.submerge(s, span, pixel)
	}
}

// drawFlatSolids draws the dry parts of the bodies, and with seeThrough the wet parts as well.
func (p *Painter) drawFlatSolids(canvas *paint.Canvas, seeThrough bool) {
	l := &p.line
	l.resize(canvas.W)
	l.left, l.n = 0, canvas.W
	p.flat.level.Show(p.level, paint.Smooth, canvas.Viewport)
	var level lanes.Row
	for l.y = 0; l.y < canvas.H; l.y++ {
		begun := false
		for i := range p.solids {
			s := &p.solids[i]
			span := s.outline.span(l.y, 1, 1, l.n)
			if span.Right == 0 || !s.dry && !seeThrough {
				continue
			}
			if !begun {
				level, begun = p.flat.level.Row(l.y), true
				lanes.Ramp(l.reach, 0, 0, l.n)
			}
			p.lookDown(canvas.Viewport, level, span, 0)
			p.drawDry(canvas, s, span, seeThrough)
		}
	}
}

// enlarge stretches the shaded picture over the canvas, and draws the joints on it.
func (p *Painter) enlarge(canvas *paint.Canvas) {
	f, l := &p.flat, &p.line
	f.enlarger.Begin(&f.shaded, canvas.W, canvas.H)
	darkness, sharpness := p.tiles.joints(p.palette, 1.3*p.tiles.perY)
	// Display values are the square root of light.
	darkness = 1 - float32(math.Sqrt(float64(1-darkness)))
	f.slopeX.Show(p.slopeX, paint.Smooth, canvas.Viewport)
	f.slopeY.Show(p.slopeY, paint.Smooth, canvas.Viewport)
	lanes.Ramp(l.tone, 1, 0, canvas.W)
	for l.y = 0; l.y < canvas.H; l.y++ {
		if darkness > 0 {
			p.findJoints(canvas.Viewport, f.slopeX.Row(l.y), f.slopeY.Row(l.y), darkness, sharpness)
			p.hideJoints(canvas)
		}
		f.enlarger.Row(canvas.Row(l.y), l.y, l.tone, p.tiles.bare)
	}
}

//go:noinline
func (p *Painter) findJoints(view paint.Viewport, slopeX, slopeY lanes.Row, darkness, sharpness float32) {
	column, step, row, bent := p.tileRamp(view)
	tone, dark, sharp, one := p.line.tone, lanes.Splat(darkness), lanes.Splat(sharpness), lanes.Splat(1)
	for i, n := 0, view.W; i < n; i += lanes.Width {
		tone.Put(i, one.Sub(jointShare(column.Add(slopeX.At(i).Mul(bent)), row.Add(slopeY.At(i).Mul(bent)), sharp).Mul(dark)))
		column = column.Add(step)
	}
}

// hideJoints takes the line's joints off the bodies that lie over them.
func (p *Painter) hideJoints(canvas *paint.Canvas) {
	l, reaches := &p.line, &p.flat.reaches
	y, pixel := l.y*reaches.H/canvas.H, float32(canvas.Across/reaches.Across)
	for n := range p.solids {
		s := &p.solids[n]
		if !s.wet || s.outline.span(y, pixel, s.wobble, reaches.W).Right == 0 {
			continue
		}
		span, row, last := s.outline.span(l.y, 1, s.wobble, canvas.W), reaches.Row(y), lanes.Splat(float32(reaches.W-1))
		for i := span.Left; i < span.Right; i += lanes.Width {
			reach := lanes.Gather(row, lanes.Nearest(lanes.Within(lanes.Count(float32(i)).Mul(lanes.Splat(1/pixel)), last)))
			l.tone.Put(i, lanes.Splat(1).IfElse(reach.Less(lanes.Splat(paint.Nothing)), l.tone.At(i)))
		}
	}
}
