// Package smokepaint paints the smoke model.
//
// Smoke is tinted, lit and tone mapped on its own grid, and only then stretched to the canvas,
// so a larger picture costs little more per pixel than the stretching.
package smokepaint

import (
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

	// planes hold red, green, blue, the alpha of a transparent picture, and the smoke's thickness from 0 to 1.
	planes [5]*grid.Field
	layers paint.Layers
	bloom  bloom
	// patched is a row of dye that has been carried into the solids.
	patched []float32
	shore   []shoreCell

	chart   paint.Chart
	walls   paint.Walls
	relief  paint.Relief
	outline shape.Outline
	// solids is their picture, if there are any.
	solids    paint.Cel
	solidsKey solidsKey
	anySolids bool
}

const alpha, thickness = 3, 4

// New returns a painter for a model.
func New(model *smoke.Model, config *spec.Config, clock *stage.Clock) *Painter {
	return &Painter{model: model, config: config, clock: clock}
}

// Paint fills the canvas.
func (p *Painter) Paint(canvas *paint.Canvas, look *spec.Look, time float64) {
	p.findShore()
	solid := slate
	if look.View != "smoke" || look.Palette == "heat" && !look.Transparent {
		p.paintQuantity(canvas, look.View)
	} else {
		palette := *paletteOf(look.Palette)
		if look.Has("cells") {
			// A diagram gives each cell the colour of its own smoke alone.
			palette.halo, palette.relief, palette.exact = 0, 0, true
		}
		p.paintSmoke(canvas, &palette, look.Transparent)
		solid = palette.solid
	}
	p.clock.Mark("paint")
	p.paintSolids(canvas, look, solid, time)
	p.clock.Mark("paint solids")
}
