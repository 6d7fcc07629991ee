// Package smokepaint paints the smoke model.
//
// Smoke is tinted, lit and tone mapped on its own grid, and only then stretched to the canvas,
// so a larger picture costs little more per pixel than the stretching.
package smokepaint

import (
	"eddy/sim/internal/grid"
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

	chart  paint.Chart
	walls  paint.Walls
	relief paint.Relief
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
	outline, scale := p.model.Outline(i), canvas.Across/float64(p.config.Width)
	bevel := outline.Girth
	if !outline.Round() {
		bevel = min(bevel, float64(min(p.config.Width, p.config.Height))/16)
	}
	bevel = min(max(bevel, 1.5/scale), 400/scale)
	// The rim hides the corners of the cells that the body fills.
	rim := outline.Thickening + 0.3
	cells, cell := outline.Box(bevel+rim, 1, p.config.Width, p.config.Height), p.config.CellSize
	box := canvas.Box(float64(cells.Left)*cell, float64(cells.Top)*cell, float64(cells.Right)*cell, float64(cells.Bottom)*cell)
	p.relief.Begin(canvas, float32(bevel*scale))
	for y := box.Top; y < box.Bottom && !box.Empty(); y++ {
		for p.relief.Needs(y) {
			row, heights := p.relief.Next()
			heights, n := heights.Shift(box.Left-1), box.Right-box.Left+2
			left, top := canvas.ToMetres(float64(box.Left)-0.5, float64(row)+0.5)
			outline.Distances(heights, left/cell, top/cell, 1/scale, bevel+rim, n)
			paint.Heights(heights, float32(rim), float32(bevel), n)
		}
		p.relief.Draw(canvas, y, box.Left, box.Right, color)
	}
}
