// Package tankpaint paints the tank model.
//
// The water is lit and coloured on the grid's cells. Only its outline, and what is seen through it, are found per pixel.
package tankpaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/shape"
	"eddy/sim/internal/stage"
	"eddy/sim/paint"
	"eddy/sim/spec"
	"eddy/sim/tank"
)

// halvedFrom is the size of a cell, in pixels, from which the water's colours change too slowly for single pixels to show.
const halvedFrom = 6

// Painter paints one model.
type Painter struct {
	model  *tank.Model
	config *spec.Config
	clock  *stage.Clock

	backdrop backdrop
	surface  surface
	light    light
	// outlineRows stretches the surface's field, and fieldRows the water's colours and bends, or a quantity.
	outlineRows paint.Stretch
	fieldRows   [6]paint.Stretch
	// halving is 1 if the water's colours are found for each 2 × 2 pixels, and 0 if for each.
	halving int
	// rows holds two pixel rows of the surface's field.
	rows []float32
	runs []run

	chart   paint.Chart
	walls   paint.Walls
	relief  paint.Relief
	outline shape.Outline
	veil    veil
}

// New returns a painter for a model.
func New(model *tank.Model, config *spec.Config, clock *stage.Clock) *Painter {
	return &Painter{model: model, config: config, clock: clock}
}

// Paint fills the canvas.
func (p *Painter) Paint(canvas *paint.Canvas, look *spec.Look, _ float64) {
	if p.surface.fine == nil {
		cells := grid.Shape{W: p.config.Width, H: p.config.Height}
		p.surface, p.light, p.runs = newSurface(cells), newLight(cells), make([]run, 0, cells.W/2+2)
	}
	colors := paletteOf(look.Palette)
	p.backdrop.prepare(canvas, colors, look.Transparent)
	canvas.Ink = colors.ink
	shutter := float32(min(0.15*p.config.Params.Dt/p.config.CellSize, 1e6))
	flat := look.Has("cells")
	switch {
	case flat && (look.View == "natural" || look.View == "particles"):
		p.paintFilled(canvas, colors, look)
	case look.View == "natural":
		p.surface.update(p.model, shutter)
		p.light.update(p.model, &p.surface, colors)
		p.clock.Mark("paint cells")
		l, view := &p.light, canvas.Viewport
		p.halving = 0
		if view.Across >= halvedFrom*float64(p.config.Width) {
			p.halving, view = 1, view.Resized((view.W+1)/2, (view.H+1)/2)
		}
		for k, f := range [...]*grid.Field{l.color[0], l.color[1], l.color[2], l.bend[0], l.bend[1], l.ripple} {
			p.fieldRows[k].Show(f, paint.Smooth, view)
		}
		p.paintWater(canvas, colors, true)
		p.clock.Mark("paint")
		p.paintBubbles(canvas, colors)
	case look.View == "particles":
		for y := range canvas.H {
			copy(canvas.Pixels(y), p.backdrop.row(y))
		}
	default:
		p.surface.update(p.model, shutter)
		f := p.model.Field(look.View)
		p.chart.Use(canvas, p.legend(look.View, f))
		canvas.Charted = f
		p.fieldRows[0].Show(f, paint.Bounded, canvas.Viewport)
		p.paintWater(canvas, colors, false)
	}
	if look.View == "particles" {
		canvas.FlattenNow()
		p.paintParticles(canvas)
	}
	p.clock.Mark("paint specks")
	p.paintSolids(canvas, look, colors, look.View == "natural" && !flat)
	p.clock.Mark("paint solids")
}

// paintFilled shades the picture by the share of each cell that is filled, for a diagram of the cells.
// Under particles the shade is faint.
func (p *Painter) paintFilled(canvas *paint.Canvas, colors *palette, look *spec.Look) {
	p.fieldRows[0].Show(p.model.Field("water"), paint.Bounded, canvas.Viewport)
	var water paint.Color
	for k := range water {
		water[k] = (colors.shallow[k] + colors.deep[k]) / 2
	}
	strength, behind := lanes.Splat(1), lanes.Splat(0)
	if look.View == "particles" {
		strength = lanes.Splat(0.25)
	}
	if !look.Transparent {
		behind = paint.Pack(lanes.Splat(colors.top[0]), lanes.Splat(colors.top[1]), lanes.Splat(colors.top[2]), lanes.Splat(1))
	}
	for y := range canvas.H {
		out, filled := canvas.Row(y), p.fieldRows[0].Row(y)
		for x := 0; x < canvas.W; x += lanes.Width {
			out.Put(x, paint.Over(behind, &water, filled.At(x).Mul(strength)))
		}
	}
}

// legend scales pressure by what the tank would hold at its floor, so that it stays put while the water splashes.
func (p *Painter) legend(view string, f *grid.Field) paint.Legend {
	switch view {
	case "pressure":
		width, height := p.config.Extent()
		still := tank.WaterDensity * p.config.Params.G * min(2*p.model.Stats().Mass/width, height)
		peak := float64(f.Peak())
		end := paint.Nice(min(max(still/2, peak), max(1.5*still, peak/8)))
		return paint.Legend{Label: "Pressure", Unit: "Pa", Max: end, Map: paint.Viridis}
	case "speed":
		return paint.Legend{Label: "Speed", Unit: "m/s", Max: p.speedScale(), Map: paint.Inferno}
	case "density":
		return paint.Legend{Label: "Particle density", Min: 0.5, Max: 1.5, Map: paint.Diverging}
	default:
		end := paint.Nice(max(float64(f.Peak())/2, 1e-3))
		return paint.Legend{Label: "Divergence", Unit: "1/s", Min: -end, Max: end, Map: paint.Diverging}
	}
}

// speedScale does not go under a tenth of a fall through the tank, so that still water is not shown as a storm.
func (p *Painter) speedScale() float64 {
	_, height := p.config.Extent()
	return paint.Nice(max(0.7*p.model.Stats().MaxSpeed, math.Sqrt(2*p.config.Params.G*height)/10))
}

// paintWater paints the water, or a quantity within its outline, over the backdrop.
func (p *Painter) paintWater(canvas *paint.Canvas, colors *palette, natural bool) {
	view, fine, stride := canvas.Viewport, p.surface.fine, lanes.RoundUp(canvas.W)+2*lanes.Width
	p.outlineRows.Show(fine, paint.Smooth, view)
	p.rows = paint.Grow(p.rows, 2*stride)
	field, above := lanes.RowAt(p.rows, lanes.Width), lanes.RowAt(p.rows, stride+lanes.Width)
	pixelsPerCell := view.Across / float64(p.config.Width)
	width := min(pixelsPerCell*0.42, min(view.Across, view.Down)/120)
	edge := rim{perWidth: float32(1 / max(width, 1.2)), color: colors.foam}
	if natural {
		edge.strength = 0.95
	}
	band, wet := -1, false
	var fields [len(p.fieldRows)]lanes.Row
	for y := range canvas.H {
		row, begins := view.CellRow(y, fine.H), false
		if row != band {
			band, begins = row, true
			p.runs, wet = p.surface.findRuns(p.runs, view, row)
		}
		behind, pixels := p.backdrop.row(y), canvas.Pixels(y)
		if !wet {
			copy(pixels, behind)
			continue
		}
		field, above = above, field
		if begins {
			p.sampleShores(above, y-1, canvas.W)
		}
		p.sampleShores(field, y, canvas.W)
		if !natural {
			p.chart.PaintRow(canvas, y, p.fieldRows[0].Row(y))
		}
		for _, r := range p.runs {
			if r.kind == dry {
				copy(pixels[r.from:r.to], behind[r.from:])
			} else if natural {
				for k := 0; k < len(fields) && (begins || y&p.halving == 0); k++ {
					fields[k] = p.fieldRows[k].Span(y>>p.halving, r.from>>p.halving, (r.to+p.halving)>>p.halving)
				}
				shadeWater(canvas.Row(y), &fields, canvas.Dither(y), &p.backdrop.tiles, p.halving, y, r.from, r.to)
			}
			if r.kind == shore {
				edge.shadeShore(canvas.Row(y), lanes.RowAt(behind, 0), field, above, r.from, r.to)
			}
		}
	}
}

// sampleShores writes the surface's field along a row of pixels, where the outline may be and a vector to each side.
func (p *Painter) sampleShores(out lanes.Row, y, width int) {
	for _, r := range p.runs {
		if r.kind == shore {
			from, to := max(r.from-lanes.Width, 0), min(r.to+lanes.Width, width)
			row := p.outlineRows.Span(y, from, to).Shift(from)
			lanes.Mix(out.Shift(from), row, row, 1, 0, to-from)
		}
	}
	out.Set(-1, out.Get(0))
	out.Set(width, out.Get(width-1))
}
