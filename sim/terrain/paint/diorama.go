package terrainpaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// diorama shows the terrain as a block, by draping the flat picture over its surface.
type diorama struct {
	// top is the height of the land, or of the water on it, and low and high are its range.
	top       *grid.Field
	low, high float64
	sky       reflection

	flat    paint.Canvas
	heights paint.Raster
	depths  paint.DepthMap
	faces   []paint.Face
	rock    rock
	sides   sides
	rows    paint.Rows
	// xs and ys are places in the flat picture. Between and second are for a pixel's second sample.
	xs, ys, between, second lanes.Row
}

// plinth is the least thickness of the block under its lowest ground, as a share of its shorter side.
const plinth = 0.022

// Survey gives a scene its surface, and returns the heights for the camera to frame. They change in soft
// steps, so that the picture mostly holds still while the ground is dug, and never jumps.
func (p *Painter) Survey(scene *paint.Scene, exaggeration float64) paint.Block {
	d, ground, water := &p.diorama, p.model.Field("terrain"), p.model.Field("depth")
	p.allocate()
	p.relief.refresh(ground, p.config, &p.spare)
	if d.top == nil {
		d.top = ground.Like()
	}
	base := float64(p.relief.base)
	lanes.Mix(d.top.Row(0), ground.Row(0), water.Row(0), 1, 1, ground.H*ground.Stride)
	low, summit := ground.Range()
	if outside := p.model.Outside(); outside != nil {
		off := p.spare[0]
		copy(off.Data, outside.Data)
		off.Extend()
		sinkRow(d.top.Row(0), off.Row(0), low, ground.Stride, ground.H*ground.Stride)
	}
	_, high := d.top.Range()
	d.low, d.high = float64(low), float64(high)
	scene.Top, scene.Columns = d.top, p.config.Lattice == spec.Hex

	layer := 2 * plinth * spec.ShorterSide(p.config) / exaggeration
	above := func(z float32, step float64) float64 { return base + (softFloor((float64(z)-base)/step)+1)*step }
	top := above(summit, 2*layer)
	return paint.Block{
		Bottom: base - (softFloor((base-d.low)/layer)+1.5)*layer, Rim: above(highestBorder(ground), layer),
		Top: top, Pivot: base + (top-base)/4,
	}
}

// softFloor rounds down, but climbs to the next whole number over the last quarter of the way.
func softFloor(x float64) float64 {
	whole := math.Floor(x)
	return whole + max(4*(x-whole)-3, 0)
}

// sinkRow lays the cells that are off the map at one level. The nearest stay, so that the drop
// has their colour and not the land's.
//
//go:noinline
func sinkRow(top, outside lanes.Row, level float32, stride, n int) {
	floor, all := lanes.Splat(level), lanes.Splat(4.5)
	for i := 0; i < n; i += lanes.Width {
		around := outside.At(i - 1).Add(outside.At(i + 1)).Add(outside.At(i - stride)).Add(outside.At(i + stride))
		top.Put(i, floor.IfElse(around.Add(outside.At(i)).Greater(all), top.At(i)))
	}
}

func highestBorder(f *grid.Field) float32 {
	highest := f.At(0, 0)
	for i := range f.W {
		highest = max(highest, f.At(i, 0), f.At(i, f.H-1))
	}
	for j := range f.H {
		highest = max(highest, f.At(0, j), f.At(f.W-1, j))
	}
	return highest
}

// PaintTilted fills the canvas with the diorama of a scene that has just been surveyed.
func (p *Painter) PaintTilted(canvas *paint.Canvas, scene *paint.Scene, block paint.Block, look *spec.Look, time float64) {
	d, camera, colors := &p.diorama, &scene.Camera, paletteOf(look.Palette)
	view := camera.Texture(d.low, d.high, 0.86)
	canvas.Lend(&d.flat, view)
	// In a diorama it is the backdrop that a transparent picture leaves out, and not the land.
	transparent := look.Transparent
	d.sky.eye, look.Transparent = camera, false
	p.Paint(&d.flat, look, time)
	d.sky.eye, look.Transparent = nil, transparent
	canvas.Adopt(&d.flat)
	p.clock.Mark("paint")

	scene.Depths, scene.Columns, d.faces = &d.depths, scene.Columns && p.land.frame.tiled, d.faces[:0]
	if scene.Columns {
		d.faces = d.depths.MarchHexagons(camera, d.top, view, block.Bottom, d.faces)
	} else {
		cell := camera.Scale * p.config.CellSize
		samples := view.Coarsened(min(max(2*float64(d.top.W), view.Across/3), view.Across*0.75))
		d.heights.Resample(d.top, paint.Bounded, samples, float32(camera.Z), float32(camera.Rise()))
		d.depths.March(camera, &d.heights, min(max(0.75*cell, 1.6), 3), block.Bottom)
	}
	p.clock.Mark("march")

	backdrop, natural := paint.Studio, look.View == "natural"
	if colors.molten && natural {
		backdrop = night
	}
	backdrop.Clear, backdrop.Floor = transparent, block.Bottom
	d.drape(canvas, camera, &backdrop, natural && !p.land.frame.tiled && look.Map == nil)
	p.clock.Mark("drape")
	p.drawFaces(canvas)
	p.drawSides(canvas, scene, block, look)
	d.depths.Smooth(canvas)
	p.clock.Mark("sides")
}

// night is the backdrop against which lava glows.
var night = paint.Backdrop{Lit: paint.Hex(0x4a3340), Dim: paint.Hex(0x0e0c14)}

// drape gives each pixel the colour of its place in the flat picture, or the backdrop's.
func (d *diorama) drape(canvas *paint.Canvas, camera *paint.Camera, backdrop *paint.Backdrop, rocky bool) {
	d.rows.Lend(canvas.W, &d.xs, &d.ys, &d.between, &d.second)
	texels, table := camera.Texels(d.flat.Viewport), d.flat.Table()
	d.rock.begin(camera, d.flat.Viewport)
	// From low down a pixel spans several texels, and one sample of them would shimmer.
	grazing := camera.SinPitch < 0.46
	for y := range canvas.H {
		span, depths := d.depths.Span(y), d.depths.Row(y)
		if n := span.Right - span.Left; n > 0 {
			out, here := canvas.Row(y).Shift(span.Left), depths.Shift(span.Left)
			texels.Locate(d.xs, d.ys, here, span.Left, n)
			table.BilinearBytes(out, d.xs, d.ys, n)
			above := d.depths.Row(max(y-1, 0)).Shift(span.Left)
			if grazing {
				halfway(d.between, here, above, n)
				texels.Locate(d.xs, d.ys, d.between, span.Left, n)
				table.BilinearBytes(d.second, d.xs, d.ys, n)
				average(out, d.second, n)
			}
			if rocky {
				d.rock.roughen(out, d.xs, d.ys, here, above, y, n)
			}
		}
		backdrop.Fill(canvas, camera, y, depths)
	}
}

// halfway finds the depth half a row further up, unless that is over a crest.
//
//go:noinline
func halfway(out, depths, above lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		step := above.At(i).Sub(depths.At(i))
		out.Put(i, depths.At(i).Add(step.Mul(lanes.Splat(0.5)).Masked(step.Abs().Less(lanes.Splat(16)))))
	}
}

// average sets each of n opaque pixels to its mean with another.
//
//go:noinline
func average(pixels, others lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		a, b := lanes.Bits(pixels.At(i)), lanes.Bits(others.At(i))
		pixels.Put(i, lanes.FromBits(a.And(b).Add(a.Xor(b).ShiftAllRight(1).And(lanes.SplatInt(0x7f7f7f7f)))))
	}
}

// drawFaces paints the upright sides of hexagons in their own colour, lit by the sun.
func (p *Painter) drawFaces(canvas *paint.Canvas) {
	for n := range p.diorama.faces {
		f := &p.diorama.faces[n]
		f.Draw(canvas, paint.Lit(p.cells.Row(f.J).At(f.I), lanes.Splat(0.8*sideLight(f.NormalX, f.NormalY))))
	}
}
