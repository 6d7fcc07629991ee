// Package smokepaint paints the smoke model.
//
// Smoke is tinted, lit and tone mapped on its own grid, and only then stretched to the canvas,
// so a larger picture costs little more per pixel than the stretching.
package smokepaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/shape"
	"eddy/sim/internal/stage"
	"eddy/sim/paint"
	"eddy/sim/smoke"
	"eddy/sim/spec"
)

// Painter paints one model.
type Painter struct {
	model  *smoke.Model
	config *spec.Config
	clock  *stage.Clock

	// planes hold red, green and blue, and then the smoke's thickness from 0 to 1.
	planes  [4]*grid.Field
	stretch [4]paint.Stretch
	bloom   bloom
	// patched is a row of dye that has been carried into the solids.
	patched []float32
	shore   []shoreCell

	chart   paint.Chart
	walls   paint.Walls
	relief  paint.Relief
	outline shape.Outline
}

const thickness = 3

// New returns a painter for a model.
func New(model *smoke.Model, config *spec.Config, clock *stage.Clock) *Painter {
	return &Painter{model: model, config: config, clock: clock}
}

// Paint fills the canvas.
func (p *Painter) Paint(canvas *paint.Canvas, look *spec.Look, _ float64) {
	p.findShore()
	solid := slate
	if look.View == "smoke" {
		palette := paletteOf(look.Palette)
		p.paintSmoke(canvas, palette, look.Transparent)
		solid = palette.solid
	} else {
		p.paintQuantity(canvas, look.View)
	}
	p.clock.Mark("paint")
	p.walls.Draw(canvas, p.model.Field("wall"), solid)
	for i := range p.config.Bodies {
		p.paintBody(canvas, i, solid)
	}
	p.clock.Mark("paint solids")
}

// paintBody draws a round body as a dome, and any other with a bevel.
func (p *Painter) paintBody(canvas *paint.Canvas, i int, color paint.Color) {
	if own, ok := spec.ParseColor(p.config.Bodies[i].Color); ok {
		color = own
	}
	body, form, scale := &p.config.Bodies[i], p.model.Shape(i), canvas.Scale()
	moments, cell := form.Moments(), p.config.CellSize*scale
	bevel := form.Radius() * scale
	if !form.IsRound() {
		bevel = min(math.Abs(moments.Area)/(moments.Perimeter+1e-30)*scale, spec.ShorterSide(p.config)*scale/16)
	}
	bevel = min(max(bevel, 1.5), 400)
	x, y := canvas.ToPixels(body.X, body.Y)
	p.outline.Place(form, x, y, shape.Rotate(body.Angle), scale, cell)
	box := p.outline.Bounds(bevel, canvas.W, canvas.H)
	p.relief.Begin(canvas, float32(bevel))
	for y := box.Top; y < box.Bottom; y++ {
		for p.relief.Needs(y) {
			row, heights := p.relief.Next()
			heights, n := heights.Shift(box.Left-1), box.Right-box.Left+2
			p.outline.Distances(heights, float64(box.Left)-0.5, float64(row)+0.5, 1.05*bevel, n)
			paint.Heights(heights, 0, float32(bevel), n)
		}
		p.relief.Draw(canvas, y, box.Left, box.Right, color)
	}
}
