package poolpaint

import (
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// Survey gives a scene the water's surface, and returns the heights for the camera to frame.
func (p *Painter) Survey(scene *paint.Scene, _ float64) paint.Block {
	head, depth := p.model.Head(), p.config.Depth
	if p.top == nil {
		p.top = head.Like()
	}
	paint.Rescale(p.top.Row(0), head.Row(0), float32(-depth), 1, head.H*head.Stride)
	scene.Top = p.top
	return paint.Block{Rim: 1.25 * depth, Top: 1.25 * depth, Pivot: depth}
}

// PaintTilted drapes the flat picture over the surface.
func (p *Painter) PaintTilted(canvas *paint.Canvas, scene *paint.Scene, block paint.Block, look *spec.Look, time float64) {
	t, camera := &p.tilted, &scene.Camera
	canvas.Lend(&t.flat, camera.Texture(0, block.Top, 0.9))
	p.Paint(&t.flat, look, time)
	canvas.Adopt(&t.flat)
	scene.Depths = &t.depths
	t.heights.Resample(p.top, paint.Bounded, t.flat.Coarsened(float64(p.top.W)), float32(camera.Z), float32(camera.Rise()))
	t.depths.March(camera, &t.heights, 3, 0)
	t.rows.Lend(canvas.W, &p.line.slopeX, &p.line.slopeY)
	texels, table := camera.Texels(t.flat.Viewport), t.flat.Table()
	for y := range canvas.H {
		texels.Locate(p.line.slopeX, p.line.slopeY, t.depths.Row(y), 0, canvas.W)
		table.BilinearBytes(canvas.Row(y), p.line.slopeX, p.line.slopeY, canvas.W)
		paint.Studio.Fill(canvas, camera, y, t.depths.Row(y))
	}
	t.depths.Smooth(canvas)
}

type tilted struct {
	flat    paint.Canvas
	heights paint.Raster
	depths  paint.DepthMap
	rows    paint.Rows
}
