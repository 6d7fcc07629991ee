// Package poolpaint paints the pool: a tiled floor in the sun, seen through the water, and the bodies in it.
//
// It works a row at a time in linear light. Lengths are in pixels of the picture, from the domain's corner and
// from the floor, unless a comment says otherwise. A flat picture and a tilted one find their rays in
// different ways, and share the floor, the sunlight and the bodies.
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

	// level is the surface above the still water, in metres, and slopeX and slopeY are its downhill slopes as the optics use them.
	level, slopeX, slopeY *grid.Field
	// scale is the pixels per metre, and rise those per metre of height.
	scale, rise float32
	// apparentDepth is how deep the pool looks from above, in metres.
	apparentDepth float32
	palette       *palette
	sunlight      sunlight
	tiles         tiles
	solids        []solid
	line          line

	flat   flat
	tilted tilted
	chart  heightChart
	walls  paint.Walls
}

// New returns a painter for a model.
func New(model *pool.Model, config *spec.Config, clock *stage.Clock) *Painter {
	return &Painter{model: model, config: config, clock: clock, apparentDepth: float32(depthShare * spec.ShorterSide(config))}
}

// Paint fills the canvas with a flat picture.
func (p *Painter) Paint(canvas *paint.Canvas, look *spec.Look, time float64) {
	p.begin(look, canvas.Scale(), 1, canvas.W)
	p.placeFlat(canvas.Viewport)
	p.clock.Mark("slopes")
	if look.View == "height" {
		p.paintHeight(canvas, look.Transparent)
	} else {
		p.paintWater(canvas, look.Transparent)
	}
	p.clock.Mark("paint")
	p.drawWalls(canvas, look)
	p.drawFlatSolids(canvas, look.View == "height")
	p.markSources(canvas, time, canvas.ToPixels)
	p.clock.Mark("paint solids")
}

// begin reads the surface for a picture of the given scale and width.
func (p *Painter) begin(look *spec.Look, scale, exaggeration float64, width int) {
	p.palette, p.scale, p.rise = paletteOf(look.Palette), float32(scale), float32(scale*exaggeration)
	p.line.resize(width)
	p.sunlight.walls = p.shownWalls(look)
	p.readSurface()
	// A diagram of the cells shows each in its own colour, and so bends no light.
	p.findSlopes(!look.Has("cells"))
}

func (p *Painter) readSurface() {
	head := p.model.Head()
	if p.level == nil {
		p.level, p.slopeX, p.slopeY, p.sunlight.shade = head.Like(), head.Like(), head.Like(), head.Like()
	}
	copy(p.level.Data, head.Data)
}

// shownWalls returns the painted walls, or nil if there are none or the look hides them.
func (p *Painter) shownWalls(look *spec.Look) *grid.Field {
	if look.Walls == "none" {
		return nil
	}
	return p.model.Walls()
}

func (p *Painter) wallColor(look *spec.Look) paint.Color {
	if color, ok := spec.ParseColor(look.Walls); ok {
		return color
	}
	if look.View == "height" {
		return paint.Hex(0x39424e)
	}
	return p.palette.wall
}

func (p *Painter) drawWalls(canvas *paint.Canvas, look *spec.Look) {
	if walls := p.shownWalls(look); walls != nil {
		p.walls.Draw(canvas, walls, p.wallColor(look))
	}
}

// depthShare is how deep every pool looks from above, as a share of its shorter side.
const depthShare = 1.0 / 8

// closed reports whether a side is a wall, going by its middle.
func (p *Painter) closed(side spec.Side) bool {
	edge := p.config.EdgeAt(side, p.config.SideLength(side)/2)
	return edge == nil || edge.Type != "open"
}

// mix returns a · x + b · y.
func mix(a float32, x lanes.Vec, b float32, y lanes.Vec) lanes.Vec {
	return x.Mul(lanes.Splat(a)).Add(y.Mul(lanes.Splat(b)))
}
