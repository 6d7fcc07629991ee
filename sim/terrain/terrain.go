// Package terrain is the outline of the terrain model: it holds one field and has no physics yet.
package terrain

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/stage"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

// Model is the state of the fluid.
type Model struct {
	config *spec.Config
	field  *grid.Field
}

// New returns a blank model.
func New(config *spec.Config, _ *stage.Clock) *Model {
	return &Model{config, grid.Shape{W: config.Width, H: config.Height}.Cells()}
}

// Begin sets the starting state.
func (m *Model) Begin() {}

// Step advances by dt.
func (m *Model) Step(float64) (float64, int) { return m.config.Params.Dt, 1 }

// Apply uses a tool.
func (m *Model) Apply(stroke *spec.Stroke) {
	for s := stroke.Brush.In(m.config.CellSize).Sweep(m.field); s.Next(); {
		s.Put(m.field, s.At(m.field).Add(s.Weight))
	}
}

// Field returns the named field.
func (m *Model) Field(string) *grid.Field { return m.field }

// Write replaces a field.
func (m *Model) Write(_ string, values []float32) { m.field.Load(values) }

// Stats sums up the model.
func (m *Model) Stats() spec.Stats { return spec.Stats{Mass: m.field.Sum()} }

// State lists the model's state.
func (m *Model) State(l *state.List) { l.Field("field", m.field, -state.Huge) }
