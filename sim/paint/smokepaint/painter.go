// Package smokepaint paints the smoke model.
package smokepaint

import (
	"eddy/sim/internal/stage"
	"eddy/sim/paint"
	"eddy/sim/smoke"
	"eddy/sim/spec"
)

// Painter paints one model.
type Painter struct {
	model *smoke.Model
	chart paint.Chart
}

// New returns a painter for a model.
func New(model *smoke.Model, _ *spec.Config, _ *stage.Clock) *Painter { return &Painter{model: model} }

// Paint fills the canvas.
func (p *Painter) Paint(canvas *paint.Canvas, _ *spec.Look, _ float64) {
	p.chart.Paint(canvas, p.model.Field(""), paint.Legend{Label: "Amount", Max: 1, Map: paint.Viridis})
}
