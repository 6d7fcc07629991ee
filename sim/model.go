package sim

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/stage"
	"eddy/sim/internal/state"
	"eddy/sim/paint"
	"eddy/sim/pool"
	poolpaint "eddy/sim/pool/paint"
	"eddy/sim/smoke"
	smokepaint "eddy/sim/smoke/paint"
	"eddy/sim/spec"
	"eddy/sim/terrain"
	terrainpaint "eddy/sim/terrain/paint"
)

// model is the physics of one kind of fluid. It reads its parameters from the scene on every call,
// since they may change between any two. Every argument has been checked, so no method fails.
// Step, Apply, Field and Stats do not allocate.
type model interface {
	// Begin sets the fluid's starting state, once the walls or the ground are in place.
	Begin()
	// Step advances from the time now by dt, or by less if that is too much work. Dt is above 0.
	Step(now float64) (seconds float64, substeps int)
	// Apply uses a tool. The simulation handles springs and the body tool itself.
	Apply(*spec.Stroke)
	// Field returns the named field, up to date. It is valid until the next call.
	Field(name string) *grid.Field
	// Write replaces a field from a dense array. It leaves the totals of inflow and outflow alone.
	Write(name string, values []float32)
	// Stats returns all but Time and Substeps.
	Stats() spec.Stats
	// State lists all that the next step depends on. Every cache can be rebuilt from it.
	State(*state.List)
}

// bodyModel is a model that has bodies. It starts with none, and keeps them in the order they came.
type bodyModel interface {
	AddBody(spec.Body)
	RemoveBody(i int)
	MoveBody(i int, move spec.Move)
	Body(i int) spec.BodyState
	// BodyAt returns the body that covers a point, in metres, or -1.
	BodyAt(x, y float64) int
}

// painter fills a canvas from a model, which it never changes. It does not allocate unless the
// canvas or the look changes.
type painter interface {
	Paint(canvas *paint.Canvas, look *spec.Look, time float64)
}

func build(config *spec.Config, clock *stage.Clock) (model, painter) {
	switch config.Model {
	case spec.Smoke:
		m := smoke.New(config, clock)
		return m, smokepaint.New(m, config, clock)
	case spec.Terrain:
		m := terrain.New(config, clock)
		return m, terrainpaint.New(m, config, clock)
	default:
		m := pool.New(config, clock)
		return m, poolpaint.New(m, config, clock)
	}
}
