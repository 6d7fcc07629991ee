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
	fieldRows   [5]paint.Stretch
	// rows holds two pixel rows of the surface's field.
	rows []float32
	runs []run

	chart   paint.Chart
	walls   paint.Walls
	relief  paint.Relief
	outline shape.Outline
}

// New returns a painter for a model.
func New(model *tank.Model, config *spec.Config, clock *stage.Clock) *Painter {
	return &Painter{model: model, config: config, clock: clock}
}

// Paint fills the canvas.
func (p *Painter) Paint(canvas *paint.Canvas, look *spec.Look, time float64) {
	if p.surface.fine == nil {
		cells := grid.Shape{W: p.config.Width, H: p.config.Height}
		p.surface, p.light, p.runs = newSurface(cells), newLight(cells), make([]run, 0, cells.W/2+2)
	}
	colours := paletteOf(look.Palette)
	p.backdrop.prepare(canvas, colours, look.Transparent)
	canvas.Ink = colours.ink
	switch look.View {
	case "natural":
		p.surface.update(p.model)
		p.light.update(p.model, &p.surface, colours, time)
		p.clock.Mark("paint cells")
		for k, f := range [...]*grid.Field{p.light.colour[0], p.light.colour[1], p.light.colour[2], p.light.bend[0], p.light.bend[1]} {
			p.fieldRows[k].Show(f, paint.Smooth, canvas.Viewport)
		}
		p.paintWater(canvas, colours, true)
		p.clock.Mark("paint")
		p.paintBubbles(canvas, colours)
	case "particles":
		for y := range canvas.H {
			copy(canvas.Pixels(y), p.backdrop.row(y))
		}
		p.paintParticles(canvas)
	default:
		p.surface.update(p.model)
		f := p.model.Field(look.View)
		p.chart.Use(canvas, p.legend(look.View, f))
		canvas.Charted = f
		p.fieldRows[0].Show(f, paint.Bounded, canvas.Viewport)
		p.paintWater(canvas, colours, false)
	}
	p.clock.Mark("paint specks")
	p.paintSolids(canvas, look, colours)
	p.clock.Mark("paint solids")
}

// legend scales pressure by what the tank would hold at its floor, so that it stays put while the water splashes.
func (p *Painter) legend(view string, f *grid.Field) paint.Legend {
	switch view {
	case "pressure":
		width, height := p.config.Extent()
		still := tank.WaterDensity * p.config.Params.G * min(2*p.model.Stats().Mass/width, height)
		peak := float64(f.Peak())
		return paint.Legend{Label: "Pressure", Unit: "Pa", Max: paint.Nice(min(max(still/2, peak), max(1.5*still, peak/8))), Map: paint.Viridis}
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
func (p *Painter) paintWater(canvas *paint.Canvas, colours *palette, natural bool) {
	view, fine, stride := canvas.Viewport, p.surface.fine, lanes.RoundUp(canvas.W)+2*lanes.Width
	p.outlineRows.Show(fine, paint.Smooth, view)
	p.rows = paint.Grow(p.rows, 2*stride)
	field, above := lanes.RowAt(p.rows, lanes.Width), lanes.RowAt(p.rows, stride+lanes.Width)
	pixelsPerCell := view.Across / float64(p.config.Width)
	width := min(pixelsPerCell*0.42, min(view.Across, view.Down)/120)
	edge := rim{perWidth: float32(1 / max(width, 1.2)), colour: colours.foam}
	if natural {
		edge.strength = 0.95
	}
	band, wet, previous := -1, false, -2
	for y := range canvas.H {
		if row := view.CellRow(y, fine.H); row != band {
			band = row
			p.runs, wet = p.surface.findRuns(p.runs, view, row)
		}
		behind, pixels := p.backdrop.row(y), canvas.Pixels(y)
		if !wet {
			copy(pixels, behind)
			continue
		}
		field, above = above, field
		if previous != y-1 {
			p.copyOutlineRow(above, y-1, canvas.W)
		}
		p.copyOutlineRow(field, y, canvas.W)
		previous = y
		var fields [5]lanes.Row
		for k := 0; k < len(fields) && natural; k++ {
			fields[k] = p.fieldRows[k].Row(y)
		}
		if !natural {
			p.chart.PaintRow(canvas, y, p.fieldRows[0].Row(y))
		}
		for _, r := range p.runs {
			if r.kind == dry {
				copy(pixels[r.from:r.to], behind[r.from:])
			} else if natural {
				shadeWater(canvas.Row(y), &fields, canvas.Dither(y), &p.backdrop.tiles, y, r.from, r.to)
			}
			if r.kind == shore {
				edge.shadeShore(canvas.Row(y), lanes.RowAt(behind, 0), field, above, r.from, r.to)
			}
		}
	}
}

func (p *Painter) copyOutlineRow(out lanes.Row, y, width int) {
	row := p.outlineRows.Row(y)
	lanes.Mix(out, row, row, 1, 0, width)
	out.Set(-1, out.Get(0))
	out.Set(width, out.Get(width-1))
}
