package poolpaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// tilted is what a picture from the side needs. The pool's near sides are cut away, so that it shows the water in section.
type tilted struct {
	// top is the height of the water, or of the walls that stand in it, in metres.
	top                     *grid.Field
	heights, slopeX, slopeY paint.Raster
	floor                   paint.Raster
	depths                  paint.DepthMap
	// cover is a flat picture that is draped over the surface: the walls, or a chart.
	cover paint.Canvas
	// covered holds all of the picture in which that is not clear.
	covered bounds
	// nearRows is the row in each column below which it shows a cut side.
	nearRows lanes.Row
	// cutFloors is the floor's height on that side, and sideLights the light on it.
	cutFloors, sideLights lanes.Row
	// sharpness is 1, or less where the side is seen so nearly edge on that a level line crosses many rows of the column.
	sharpness lanes.Row
	// wallDepths is the depth of the last painted wall that each column has shown, and wallColor its light.
	wallDepths lanes.Row
	wallColor  paint.Color
	rows       paint.Rows
	optics     optics
}

// slab is the thickness of the floor and the sides, as a share of the shorter side.
const slab = 0.035

// Survey gives a scene the water's surface, and returns the heights for the camera to frame.
func (p *Painter) Survey(scene *paint.Scene, exaggeration float64) paint.Block {
	p.findTop(p.model.Walls())
	scene.Top = p.tilted.top
	depth, side := p.config.Depth, spec.ShorterSide(p.config)
	rim := depth + p.model.Freeboard()
	return paint.Block{Bottom: -0.6 * slab * side / exaggeration, Rim: rim, Top: rim, Pivot: depth}
}

// findTop fills the top with the water's surface and the walls, if there are any.
func (p *Painter) findTop(walls *grid.Field) {
	p.readSurface()
	t, n := &p.tilted, p.level.H*p.level.Stride
	if t.top == nil {
		t.top = p.level.Like()
	}
	paint.Rescale(t.top.Row(0), p.level.Row(0), float32(-p.config.Depth), 1, n)
	if walls != nil {
		raiseWalls(t.top.Row(0), walls.Row(0), float32(p.config.Depth+p.model.Freeboard()), n)
	}
}

//go:noinline
func raiseWalls(top, walls lanes.Row, rim float32, n int) {
	// A steeper side would show the cells.
	const foot = 0.25
	for i := 0; i < n; i += lanes.Width {
		share := lanes.Within(walls.At(i).Sub(lanes.Splat(foot)).Mul(lanes.Splat(1/(1-foot))), lanes.Splat(1))
		top.Put(i, lanes.Lerp(top.At(i), lanes.Splat(rim), share))
	}
}

// PaintTilted fills the canvas with the pool as the scene's camera sees it.
func (p *Painter) PaintTilted(canvas *paint.Canvas, scene *paint.Scene, block paint.Block, look *spec.Look, time float64) {
	t, camera, natural := &p.tilted, &scene.Camera, look.View != "height" && !look.Has("cells")
	view, covered := camera.Texture(0, 1.5*block.Top, 0.86), !natural || p.shownWalls(look) != nil
	p.palette = paletteOf(look.Palette)
	if covered {
		p.paintCover(canvas, view, look, natural)
	}
	if look.Walls == "none" {
		p.findTop(nil)
	}
	p.begin(look, camera.Scale, camera.Exaggeration, canvas.W)
	p.layTiles(1.3/float32(math.Sqrt(camera.SinPitch)), false)
	p.placeTilted(camera, block, look)
	samples := view.Coarsened(min(max(float64(t.top.W), view.Across/3.5), view.Across))
	t.heights.Resample(t.top, paint.Bounded, samples, float32(camera.Z), float32(camera.Rise()))
	step := 4.0
	if p.sunlight.walls != nil {
		step = 2
	}
	t.depths.March(camera, &t.heights, step, block.Bottom)
	t.depths.OutlineSurface()
	scene.Depths = &t.depths
	p.describeCut(camera)
	p.clock.Mark("march")

	if natural {
		p.findCaustics(view, tiltedRays)
		p.clock.Mark("caustics")
		t.slopeX.Resample(p.slopeX, paint.Smooth, samples, 0, 1)
		t.slopeY.Resample(p.slopeY, paint.Smooth, samples, 0, 1)
		p.aimTables(camera, samples)
	}
	p.aimOptics(camera)
	if natural && covered {
		p.encloseWalls(camera, block)
	}
	t.wallColor = p.wallColor(look).Linear()
	backdrop := paint.Studio
	backdrop.Clear, backdrop.Floor = look.Transparent, block.Bottom
	for l := &p.line; l.y < canvas.H; l.y++ {
		span := t.depths.Span(l.y)
		l.left, l.n = span.Left, span.Right-span.Left
		if l.n > 0 && covered {
			p.sampleCover(natural)
		}
		if l.n > 0 {
			p.paintLine(canvas, natural)
		}
		if l.n > 0 && covered {
			p.drapeCover(canvas, natural)
		}
		backdrop.Fill(canvas, camera, l.y, t.depths.Row(l.y))
	}
	p.clock.Mark("shade")
	p.drawTiltedSolids(canvas, false, false)
	t.depths.Smooth(canvas)
	p.drawTiltedSolids(canvas, true, !natural)
	p.markSources(canvas, time, func(x, y float64) (px, py float64) {
		px, py, _ = camera.Project(x, y, p.config.Depth)
		return px, py
	})
	p.clock.Mark("paint solids")
}

// paintCover paints the flat picture that is draped over the surface: the walls, and unless the water is natural, its chart.
func (p *Painter) paintCover(canvas *paint.Canvas, view paint.Viewport, look *spec.Look, natural bool) {
	cover := &p.tilted.cover
	canvas.Lend(cover, view)
	switch {
	case natural:
		cover.Clear()
	case look.View == "height":
		p.paintHeight(cover, false)
	default:
		p.begin(look, view.Scale(), 1, view.W)
		p.solids = p.solids[:0]
		p.paintWater(cover, false)
	}
	p.drawWalls(cover, look)
	canvas.Adopt(cover)
}

// mostMirrored is how many bodies, from the nearest on, have a reflection. It bounds the work for a heap of large ones.
const mostMirrored = 16

// paintLine paints the line's stretch of water.
func (p *Painter) paintLine(canvas *paint.Canvas, natural bool) {
	l, t := &p.line, &p.tilted
	depths := t.depths.Row(l.y).Shift(l.left)
	p.aimRays(depths, 0, l.left, l.n)
	if !natural {
		p.shadeCut()
		p.cutSlab()
		l.finish(canvas, false)
		return
	}
	t.optics.texels.Locate(l.xs, l.ys, depths, l.left, l.n)
	t.optics.slopeX.Bilinear(l.slopeX, l.xs, l.ys, l.n)
	t.optics.slopeY.Bilinear(l.slopeY, l.xs, l.ys, l.n)
	p.markCut(t.nearRows.Shift(l.left))
	p.refract()
	p.mirrorSky()
	p.reachFloor()
	p.findSides()
	p.lightFloor()
	if p.sunlight.walls != nil {
		p.meetWalls(depths, t.wallColor)
	}
	for i := range p.solids {
		s := &p.solids[i]
		if span := p.within(&s.bent, s.wobble); s.wet && span.Right > 0 {
			p.submerge(s, span, 1.3)
		}
		if span := p.within(&s.mirrored, 2*s.wobble); s.dry && s.index >= 0 && span.Right > 0 && i >= len(p.solids)-mostMirrored {
			p.mirror(s, span)
		}
	}
	p.addReflection()
	p.cutSlab()
	l.finish(canvas, false)
}

// within returns the part of the line that lies near a bounds, counted from the line's first pixel.
func (p *Painter) within(h *bounds, margin float32) paint.Span {
	l := &p.line
	span := h.span(l.y, 1, margin, l.left+l.n)
	return paint.Span{Left: max(span.Left-l.left, 0), Right: max(span.Right-l.left, 0)}
}

// encloseWalls finds the part of the picture that painted walls may show in.
func (p *Painter) encloseWalls(camera *paint.Camera, block paint.Block) {
	cells, size := p.walls.Cells(p.sunlight.walls), p.config.CellSize
	xs, ys := [...]int{cells.Left, cells.Right}, [...]int{cells.Top, cells.Bottom}
	p.tilted.covered.fit(func(n int) (px, py float64) {
		px, py, _ = camera.Project(float64(xs[n&1])*size, float64(ys[n>>1&1])*size, [...]float64{block.Bottom, 1.5 * block.Rim}[n>>2])
		return px, py
	})
}

// sampleCover finds the cover's pixels for the line. Over natural water it is clear but for the walls.
func (p *Painter) sampleCover(natural bool) {
	l, t := &p.line, &p.tilted
	span := paint.Span{Right: l.n}
	if natural {
		span = p.within(&t.covered, 1)
		lanes.Fill(l.cover, 0, l.n)
	}
	left, n := l.left+span.Left, span.Right-span.Left
	if n <= 0 {
		return
	}
	texels, table := t.optics.camera.Texels(t.cover.Viewport), t.cover.Table()
	texels.Locate(l.xs, l.ys, t.depths.Row(l.y).Shift(left), left, n)
	table.BilinearBytes(l.cover.Shift(span.Left), l.xs, l.ys, n)
}

// drapeCover lays the cover on the line's pixels of the surface. Walls also stand on the cut sides, in their shade.
func (p *Painter) drapeCover(canvas *paint.Canvas, natural bool) {
	l, t := &p.line, &p.tilted
	out, nearRows, row := canvas.Row(l.y).Shift(l.left), t.nearRows.Shift(l.left), lanes.Splat(float32(l.y)+0.5)
	opaque := lanes.SplatInt(-1 << 24)
	for i := 0; i < l.n; i += lanes.Width {
		alpha := paint.Channel(l.cover.At(i), 24)
		onTop := row.Less(nearRows.At(i))
		if !natural {
			alpha = alpha.Masked(onTop)
		}
		if !lanes.Any(alpha.Greater(lanes.Splat(0))) {
			continue
		}
		cover := lanes.FromBits(lanes.Bits(l.cover.At(i)).Or(opaque))
		if lanes.Any(row.GreaterEqual(nearRows.At(i))) {
			cover = cover.IfElse(onTop, paint.Blend(cover, lanes.FromBits(opaque), lanes.Splat(0.2)))
		}
		out.Put(i, paint.Blend(out.At(i), cover, alpha))
	}
}

// placeTilted lists the pool's far sides, and then the bodies from back to front.
func (p *Painter) placeTilted(camera *paint.Camera, block paint.Block, look *spec.Look) {
	p.placeBodies()
	p.placeSides(camera, block, look)
	depth := p.config.Depth
	for i := range p.solids {
		s := &p.solids[i]
		if s.index >= 0 {
			_, _, s.order = camera.Project(float64(s.centre[0]/p.scale), float64(s.centre[1]/p.scale), 0)
			s.order = -s.order
		}
		for n, h := range [...]*bounds{&s.outline, &s.bent, &s.mirrored} {
			p.enclose(h, s, func(x, y, z float64) (px, py float64) {
				px, py, _ = camera.Project(x, y, [...]float64{z, z, 2*depth - z}[n])
				return px, py
			})
		}
		// Refraction lifts what is under water by less than its depth.
		s.bent.sweepUp(float32(camera.Rise() * max(1.2*depth-s.lowest, 0)))
	}
	p.sortSolids()
}

// drawTiltedSolids draws what stands out of the water: the bodies, or else the sides.
func (p *Painter) drawTiltedSolids(canvas *paint.Canvas, bodies, seeThrough bool) {
	l := &p.line
	for l.y = 0; l.y < canvas.H; l.y++ {
		depths, begun := p.tilted.depths.Row(l.y), paint.Span{}
		for i := range p.solids {
			s := &p.solids[i]
			if s.index >= 0 != bodies || !s.dry && !seeThrough {
				continue
			}
			span := s.outline.span(l.y, 1, 1, canvas.W)
			if !bodies {
				// A far side lies behind all of the water.
				span = trimToBackdrop(span, depths)
			}
			if span.Left >= span.Right {
				continue
			}
			begun = l.startReach(begun, span, depths)
			p.aimRays(depths.Shift(span.Left), span.Left, span.Left, span.Right-span.Left)
			p.drawDry(canvas, s, span, seeThrough)
		}
	}
}

// trimToBackdrop takes from both ends of a span the vectors in which every pixel shows the block.
func trimToBackdrop(span paint.Span, depths lanes.Row) paint.Span {
	nothing := lanes.Splat(paint.Nothing)
	span.Right = lanes.RoundUp(span.Right)
	for span.Left < span.Right && !lanes.Any(depths.At(span.Left).GreaterEqual(nothing)) {
		span.Left += lanes.Width
	}
	for span.Left < span.Right && !lanes.Any(depths.At(span.Right-lanes.Width).GreaterEqual(nothing)) {
		span.Right -= lanes.Width
	}
	return span
}

// startReach ends each ray where it meets the water, which is its origin, and lets the others go on.
// It widens the span in which that has been done to hold another, and returns it.
//
//go:noinline
func (l *line) startReach(done, wanted paint.Span, depths lanes.Row) paint.Span {
	if done.Right == 0 {
		done = paint.Span{Left: wanted.Left, Right: wanted.Left}
	}
	for _, part := range [...]paint.Span{{Left: wanted.Left, Right: done.Left}, {Left: done.Right, Right: wanted.Right}} {
		for i := part.Left; i < part.Right; i += lanes.Width {
			l.reach.Put(i, depths.At(i).Masked(depths.At(i).GreaterEqual(lanes.Splat(paint.Nothing))))
		}
	}
	return paint.Span{Left: min(done.Left, wanted.Left), Right: max(done.Right, lanes.RoundUp(wanted.Right))}
}
