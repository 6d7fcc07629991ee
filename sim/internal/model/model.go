// Package model is the contract between a simulation and the models: what each must do, and how it is found.
package model

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/stage"
	"eddy/sim/internal/state"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// Model is the physics of one kind of fluid. It reads its parameters from the scene on every call,
// since they may change between any two. Every argument has been checked, so no method fails.
// Step, Apply, Field and Stats do not allocate.
type Model interface {
	// Begin sets the fluid's starting state, once the walls or the ground are in place.
	Begin()
	// Step advances from the time now by dt, or by less if that is too much work. Dt is above 0.
	Step(now float64) (seconds float64, substeps int)
	// Apply uses a tool. The simulation handles sources and tools that add a body itself.
	Apply(*Stroke)
	// Field returns the named field, up to date. It is valid until the next call.
	Field(name string) *grid.Field
	// Write replaces a field from a dense array. It leaves the totals of inflow and outflow alone.
	Write(name string, values []float32)
	// Stats returns all but Time and Substeps.
	Stats() spec.Stats
	// State lists all that the next step depends on. Every cache can be rebuilt from it.
	State(*state.List)
}

// Bodies is a model that has bodies. It starts with none, and keeps them in the order they came.
type Bodies interface {
	AddBody(spec.Body)
	RemoveBody(i int)
	MoveBody(i int, move spec.Move)
	Body(i int) spec.BodyState
	// BodyAt returns the body that covers a point, in metres, or -1.
	BodyAt(x, y float64) int
}

// Painter fills a canvas from a model, which it never changes. It does not allocate unless the
// canvas or the look changes.
type Painter interface {
	Paint(canvas *paint.Canvas, look *spec.Look, time float64)
}

// EdgeFollower is a model that keeps something derived from the scene's edges.
type EdgeFollower interface {
	// EdgesChanged rebuilds that, and keeps the fluid.
	EdgesChanged()
}

// BodyFollower is a model whose bodies can be changed while it runs.
type BodyFollower interface {
	// BodyChanged gives body i the keys that differ between before and the scene's present body. The others, such
	// as the place that it has drifted to, stay. It does not hold the body.
	BodyChanged(i int, before spec.Body)
}

// Constructor makes a model and its painter. Both keep the pointers.
type Constructor func(*spec.Config, *stage.Clock) (Model, Painter)

var constructors = map[string]Constructor{}

// Register makes a model known. Its descriptor calls this once, from init.
func Register(kind *spec.Kind, construct Constructor) {
	spec.Register(kind)
	constructors[kind.Name] = construct
}

// New makes the model and the painter of a scene that has been checked.
func New(config *spec.Config, clock *stage.Clock) (Model, Painter) {
	return constructors[config.Model](config, clock)
}
