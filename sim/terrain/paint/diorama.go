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
	// eye is the camera while the flat picture is painted for it, and otherwise nil.
	eye *paint.Camera

	flat    paint.Canvas
	heights paint.Raster
	depths  paint.DepthMap
	faces   []paint.Face
	rock    rock
	sides   sides
	rows    paint.Rows
	xs, ys  lanes.Row
}

// plinth is the least thickness of the block under its lowest ground, as a share of its shorter side.
const plinth = 0.022

// Survey gives a scene its surface, and returns the heights for the camera to frame. They change in coarse
// steps, so that the picture holds still while the ground is dug.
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
		sinkRow(d.top.Row(0), outside.Row(0), low, ground.H*ground.Stride)
	}
	_, high := d.top.Range()
	d.low, d.high = float64(low), float64(high)
	scene.Top, scene.Columns = d.top, p.config.Lattice == spec.Hex

	layer := 2 * plinth * spec.ShorterSide(p.config) / exaggeration
	above := func(z float32, step float64) float64 { return base + (math.Floor((float64(z)-base)/step)+1)*step }
	top := above(summit, 2*layer)
	return paint.Block{
		Bottom: base - (math.Floor((base-d.low)/layer)+1.5)*layer, Rim: above(highestBorder(ground), layer),
		Top: top, Pivot: base + (top-base)/4,
	}
}

// sinkRow lays the cells that are off the map at one level.
//
//go:noinline
func sinkRow(top, outside lanes.Row, level float32, n int) {
	floor, half := lanes.Splat(level), lanes.Splat(0.5)
	for i := 0; i < n; i += lanes.Width {
		top.Put(i, floor.IfElse(outside.At(i).Greater(half), top.At(i)))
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
	d, camera, colors := &p.diorama, &scene.Camera, paletteNamed(look.Palette)
	view := camera.Texture(d.low, d.high, 0.86)
	canvas.Lend(&d.flat, view)
	// In a diorama it is the backdrop that a transparent picture leaves out, and not the land.
	transparent := look.Transparent
	d.eye, look.Transparent = camera, false
	p.Paint(&d.flat, look, time)
	d.eye, look.Transparent = nil, transparent
	canvas.Adopt(&d.flat)
	p.clock.Mark("paint")

	scene.Depths, scene.Columns, d.faces = &d.depths, scene.Columns && p.land.frame.tiled, d.faces[:0]
	if scene.Columns {
		d.faces = d.depths.MarchHexagons(camera, d.top, view, block.Bottom, d.faces)
	} else {
		cell := camera.Scale * p.config.CellSize
		samples := view.Coarsened(min(max(2*float64(d.top.W), view.Across/3), view.Across*0.75))
		d.heights.Resample(d.top, paint.Bounded, samples, float32(camera.Z), float32(camera.Rise()))
		d.depths.March(camera, &d.heights, min(max(0.6*cell, 1.5), 3), block.Bottom)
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
	d.rows.Lend(canvas.W, &d.xs, &d.ys)
	texels, table := camera.Texels(d.flat.Viewport), d.flat.Table()
	d.rock.begin(camera, d.flat.Viewport)
	for y := range canvas.H {
		span, depths := d.depths.Span(y), d.depths.Row(y)
		if n := span.Right - span.Left; n > 0 {
			out, here := canvas.Row(y).Shift(span.Left), depths.Shift(span.Left)
			texels.Locate(d.xs, d.ys, here, span.Left, n)
			table.BilinearBytes(out, d.xs, d.ys, n)
			if rocky && y > 0 {
				d.rock.roughen(out, d.xs, d.ys, here, d.depths.Row(y-1).Shift(span.Left), y, n)
			}
		}
		backdrop.Fill(canvas, camera, y, depths)
	}
}

// drawFaces paints the upright sides of hexagons in their own colour, lit by the sun.
func (p *Painter) drawFaces(canvas *paint.Canvas) {
	for n := range p.diorama.faces {
		f := &p.diorama.faces[n]
		f.Draw(canvas, paint.Lit(p.cells.Row(f.J).At(f.I), lanes.Splat(0.8*sideLight(f.NormalX, f.NormalY))))
	}
}

// reflectSky adds to the water's sheen what the eye adds to a view from above: the sky, of which water
// mirrors more the lower it is seen from, and so the backs of waves more than their fronts.
func (d *diorama) reflectSky(w *waters, cellSize float64) {
	if d.eye == nil {
		return
	}
	x, y, z := d.eye.Eye()
	top, perCell := d.top, d.eye.Exaggeration/cellSize
	top.Extend()
	for j := range top.H {
		eye := [3]float32{float32(x/cellSize) - top.RowX(j), float32(y/cellSize) - top.RowY(j), float32((z - d.eye.Z) * perCell)}
		fresnelRow(w.sheen.Row(j), top.Row(j), w.tone.Row(j), &eye, float32(perCell), float32(d.eye.CosPitch), top.Stride, top.W)
	}
}

// fresnelRow follows Schlick's (1 − cos θ)ⁿ, with a lower power than nature's 5, since the eye is never very low.
// The eye is in cells from the row's first.
//
//go:noinline
func fresnelRow(sheen, top, tone lanes.Row, eye *[3]float32, perCell, strength float32, stride, n int) {
	one, steepen, gain := lanes.Splat(1), lanes.Splat(1.2*perCell), lanes.Splat(3.4*strength)
	toX, toY, toZ := lanes.Count(-eye[0]).Neg(), lanes.Splat(eye[1]), lanes.Splat(eye[2])
	for i := 0; i < n; i += lanes.Width {
		dx, dy := top.At(i+1).Sub(top.At(i-1)).Mul(steepen), top.At(i+stride).Sub(top.At(i-stride)).Mul(steepen)
		lengths := toX.Mul(toX).Add(toY.Mul(toY)).Add(toZ.Mul(toZ)).Mul(dx.Mul(dx).Add(dy.Mul(dy)).Add(one)).Sqrt()
		grazing := lanes.Within(one.Sub(toZ.Sub(toX.Mul(dx)).Sub(toY.Mul(dy)).Div(lengths)), lanes.Splat(0.75))
		// At the shore the slope is the bank's.
		open := lanes.Within(tone.At(i).Mul(lanes.Splat(3)), one)
		sheen.Put(i, sheen.At(i).Add(grazing.Mul(grazing).Mul(grazing).Mul(gain).Mul(open)))
		toX = toX.Sub(lanes.Splat(lanes.Width))
	}
}
