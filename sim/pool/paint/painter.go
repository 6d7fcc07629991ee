// Package poolpaint paints the pool: a tiled floor in the sun, seen through the water, and the bodies in it.
//
// It works a row at a time in linear light. Lengths are in pixels unless a comment says otherwise.
package poolpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/stage"
	"eddy/sim/paint"
	"eddy/sim/pool"
	"eddy/sim/spec"
)

// Painter paints one pool.
type Painter struct {
	model  *pool.Model
	config *spec.Config
	clock  *stage.Clock

	// slopeX and slopeY are the surface's downhill slopes, as the optics use them.
	slopeX, slopeY            *grid.Field
	stretchX, stretchY, level paint.Stretch
	sunlight                  sunlight
	floor                     floor
	figures                   []figure
	line                      line
	chart                     paint.Chart
	walls                     paint.Walls
	top                       *grid.Field
	tilted                    tilted
}

// line is the row being painted.
type line struct {
	y, width int
	// slopeX and slopeY are the surface's, and level is its height above the still water, in metres.
	slopeX, slopeY, level lanes.Row
	// tile is the pixel of the tile in sight, joint the share of grout, and open the light that the sides leave.
	tile, joint, open lanes.Row
	// sun is the sunlight on the floor, and light what reaches the eye.
	sun   lanes.Row
	light [3]lanes.Row
	// dry is the share of a pixel that is above the water, and alpha the share that a transparent picture keeps.
	dry, alpha lanes.Row
	floats     []float32
}

func (l *line) resize(width int) {
	rows, stride := [...]*lanes.Row{&l.dry, &l.alpha, &l.sun, &l.tile, &l.joint, &l.open, &l.light[0], &l.light[1], &l.light[2]}, lanes.RoundUp(width)
	l.width, l.floats = width, paint.Grow(l.floats, len(rows)*stride)
	for n, row := range rows {
		*row = lanes.RowAt(l.floats, n*stride)
	}
}

// uncover marks the line as all wet and all clear.
func (l *line) uncover() { clear(l.floats[:2*lanes.RoundUp(l.width)]) }

// New returns a painter for a model.
func New(model *pool.Model, config *spec.Config, clock *stage.Clock) *Painter {
	return &Painter{model: model, config: config, clock: clock}
}

// apparentDepth is how deep every pool looks, as a share of its shorter side.
const apparentDepth = 1.0 / 8

// Paint fills the canvas.
func (p *Painter) Paint(canvas *paint.Canvas, look *spec.Look, _ float64) {
	palette := paletteNamed(look.Palette)
	p.line.resize(canvas.W)
	head := p.model.Head()
	p.findSlopes(head)
	p.stretchX.Begin(p.slopeX, paint.Smooth, canvas.W, canvas.H)
	p.stretchY.Begin(p.slopeY, paint.Smooth, canvas.W, canvas.H)
	p.placeFigures(canvas)
	p.clock.Mark("slopes")
	wall := palette.wall
	if look.View == "height" {
		p.paintHeight(canvas, head, look.Transparent)
		wall = paint.Hex(0x39424e)
	} else {
		p.paintNatural(canvas, head, palette, look.Transparent)
	}
	if walls := p.model.Walls(); walls != nil {
		p.walls.Draw(canvas, walls, wall)
	}
}

func (p *Painter) paintNatural(canvas *paint.Canvas, head *grid.Field, palette *palette, transparent bool) {
	p.shine(canvas)
	p.clock.Mark("caustics")
	p.floor.lay(canvas, palette, transparent)
	p.level.Begin(head, paint.Smooth, canvas.W, canvas.H)
	l, depth := &p.line, depthOf(canvas)
	for l.y = 0; l.y < canvas.H; l.y++ {
		l.slopeX, l.slopeY = p.stretchX.Row(l.y), p.stretchY.Row(l.y)
		p.sunlight.lookUp(l, viewBend*depth)
		p.floor.paint(l, viewBend*depth)
		p.paintFigures(palette)
		reflectSky(l, palette, canvas.H)
		finish(canvas, l, transparent)
	}
}

func (p *Painter) paintHeight(canvas *paint.Canvas, head *grid.Field, transparent bool) {
	end := paint.Nice(p.config.Depth / 12)
	p.chart.Use(canvas, paint.Legend{Label: "Height above still water", Unit: "m", Min: -end, Max: end, Map: &crests})
	p.level.Begin(head, paint.Sharp, canvas.W, canvas.H)
	l := &p.line
	for l.y = 0; l.y < canvas.H; l.y++ {
		l.level = p.level.Row(l.y)
		p.chart.PaintRow(canvas, l.y, l.level)
		if transparent || p.crossesFigure() {
			l.slopeX, l.slopeY = p.stretchX.Row(l.y), p.stretchY.Row(l.y)
			unpack(l, canvas.Row(l.y), float32(8/end))
			p.paintFigures(&palettes[0])
			finish(canvas, l, transparent)
		}
	}
}

// depthOf returns the apparent depth in pixels.
func depthOf(canvas *paint.Canvas) float32 { return apparentDepth * float32(min(canvas.W, canvas.H)) }

// unpack starts a line from charted pixels. Still water is clear.
//
//go:noinline
func unpack(l *line, pixels lanes.Row, opacity float32) {
	for x := 0; x < l.width; x += lanes.Width {
		r, g, b := paint.Channel(pixels.At(x), 0), paint.Channel(pixels.At(x), 8), paint.Channel(pixels.At(x), 16)
		l.light[0].Put(x, r.Mul(r))
		l.light[1].Put(x, g.Mul(g))
		l.light[2].Put(x, b.Mul(b))
		l.sun.Put(x, lanes.Splat(1))
		l.alpha.Put(x, l.level.At(x).Abs().Mul(lanes.Splat(opacity)))
	}
}

// finish turns a line's light into pixels.
//
//go:noinline
func finish(canvas *paint.Canvas, l *line, transparent bool) {
	out, dither, red, green, blue, alpha := canvas.Row(l.y), canvas.Dither(l.y), l.light[0], l.light[1], l.light[2], l.alpha
	least := lanes.Splat(1)
	if transparent {
		least = lanes.Splat(0)
	}
	for x, n := 0, l.width; x < n; x += lanes.Width {
		grain := dither.At(x)
		r, g, b := paint.Display(red.At(x)).Add(grain), paint.Display(green.At(x)).Add(grain), paint.Display(blue.At(x)).Add(grain)
		out.Put(x, paint.Pack(r, g, b, lanes.AtLeast(alpha.At(x), least)))
	}
}
