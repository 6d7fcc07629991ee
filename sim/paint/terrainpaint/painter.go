// Package terrainpaint paints the terrain model.
package terrainpaint

import (
	"eddy/sim/internal/stage"
	"eddy/sim/paint"
	"eddy/sim/spec"
	"eddy/sim/terrain"
)

// Painter paints one model.
type Painter struct {
	model *terrain.Model
	chart paint.Chart
}

// New returns a painter for a model.
func New(model *terrain.Model, _ *spec.Config, _ *stage.Clock) *Painter {
	return &Painter{model: model}
}

// Paint fills the canvas.
func (p *Painter) Paint(canvas *paint.Canvas, _ *spec.Look, _ float64) {
	p.chart.Paint(canvas, p.model.Field(""), paint.Legend{Label: "Amount", Max: 1, Map: paint.Viridis})
}
