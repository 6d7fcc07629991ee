// Package smoke is incompressible flow on a staggered (MAC) grid, which carries coloured dye.
// Velocities are in m/s. Other lengths are in cells unless a comment says otherwise.
package smoke

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/poisson"
	"eddy/sim/internal/stage"
	"eddy/sim/spec"
)

// Model is the state of the fluid.
type Model struct {
	config *spec.Config
	clock  *stage.Clock
	shape  grid.Shape

	u, v *grid.Field
	// impulse is the last substep's pressure × lastDt / cellSize: its difference across a face is a velocity.
	impulse *grid.Field
	lastDt  float64
	// spread is viscosity × lastDt / cellSize².
	spread float64
	// settled is false when the impulse is no guide to the next one, as after a sudden start.
	settled bool
	// sudden is true until the step that follows such a change.
	sudden bool
	// wind is the velocity outside the open edges: that of the inflows, or the mean of a flow that was written.
	wind [2]float64
	// divergence is what the last projection left, relative to the flow.
	divergence float64
	// now is the time, which picks the colour of a stroke that has none.
	now float64
	dye dye

	solids
	rim []rimCell

	// All that follows is rebuilt from the above.
	flow     survey
	back     backtrace
	sampler  sampler
	solver   *poisson.Solver
	pressure poisson.System
	viscous  [2]poisson.System
	// viscousBuilt is true while viscous suits the solids.
	viscousBuilt bool
	// unforced is u and v just after advection, kept only in a thick fluid.
	unforced [2]*grid.Field
	// scratch and spare are fields of cells that no stage keeps. A stage that needs their padding clears it.
	scratch, spare *grid.Field
	// carried is the last two rows of advected velocity.
	carried quads
}

// New returns a box of still, clear air.
func New(config *spec.Config, clock *stage.Clock) *Model {
	shape := grid.Shape{W: config.Width, H: config.Height}
	m := &Model{config: config, clock: clock, shape: shape, solver: poisson.New(shape)}
	m.u, m.v, m.impulse = shape.FacesX(), shape.FacesY(), shape.Cells()
	m.scratch, m.spare = shape.Cells(), shape.Cells()
	m.wall, m.owner, m.fluid, m.room = shape.Cells(), shape.Cells(), shape.Cells(), shape.Cells()
	m.flow.u, m.flow.v, m.back.x, m.back.y = shape.Cells(), shape.Cells(), shape.Cells(), shape.Cells()
	m.dye.init(shape, config.Detail)
	m.sampler.init(shape.W * config.Detail)
	m.carried = newQuads(shape.W, 2)
	m.layRim()
	m.placeSolids(m.wall.Box())
	return m
}

// Begin starts the flow that the edges drive, so that a tunnel blows from its first frame.
func (m *Model) Begin() {
	m.prepareSolids()
	m.wind = m.inflowWind()
	m.project(poisson.Options{Iterations: 30}, 1e-4)
	clear(m.impulse.Data)
	m.sudden = true
}

// Step advances by dt. The method is stable at any dt, so it splits a step only for accuracy, and
// always covers all of it.
func (m *Model) Step(now float64) (seconds float64, substeps int) {
	dt := m.config.Params.Dt
	m.startBodies(dt)
	m.prepareSolids()
	m.clock.Mark("solids")
	substeps = m.substepsFor(dt)
	for range substeps {
		m.advance(dt / float64(substeps))
	}
	m.stopBodies()
	m.now = now + dt
	return dt, substeps
}

// advance is one substep. Half of the forces act before the flow is carried along and half after,
// with the last pressure among them. The projection then has only a small change to find, and takes
// little energy with it.
func (m *Model) advance(dt float64) {
	m.trace(dt)
	m.clock.Mark("trace")
	early := m.carryPressure(dt)
	m.findLift()
	m.accelerate(dt, early)
	m.clock.Mark("forces")
	m.advectVelocity()
	m.clock.Mark("advect velocity")
	m.noteUnforced()
	m.accelerate(dt, 1-early)
	m.confineVorticity(dt)
	m.applyFriction(dt)
	m.clock.Mark("forces")
	m.diffuse()
	m.clock.Mark("viscosity")
	m.projectAsAsked()
	m.clock.Mark("pressure")
	m.trace(dt)
	m.clock.Mark("trace")
	m.advectDye(dt)
	m.clock.Mark("advect dye")
}

// substepsFor lets the fastest fluid cross at most a third of the domain in a substep, within a bound on work.
func (m *Model) substepsFor(dt float64) int {
	const most, costPerCell = 4, 10
	crossings := float64(m.survey().peak) * dt / m.length()
	bound := min(most, spec.MaxSubsteps(costPerCell*m.dye.density.W*m.dye.density.H))
	return int(min(max(math.Ceil(3*crossings), 1), float64(bound)))
}

// length is the domain's longer side, in metres.
func (m *Model) length() float64 { return float64(max(m.shape.W, m.shape.H)) * m.config.CellSize }

// flat is how many floats, from the start of row 0, hold all samples of any field. A kernel that
// masks by the fluid field can treat them as one long row.
func (m *Model) flat() int { return (m.shape.H + 1) * m.shape.Stride() }

// faces returns u for axis 0 or v for axis 1, and how far back in a field the cell before a face lies.
func (m *Model) faces(axis int) (f *grid.Field, before int) {
	if axis == 0 {
		return m.u, 1
	}
	return m.v, m.shape.Stride()
}

// Stats sums up the model.
func (m *Model) Stats() spec.Stats {
	area := m.config.CellSize * m.config.CellSize / float64(m.dye.detail*m.dye.detail)
	return spec.Stats{
		Mass: m.dye.density.Sum() * area, Inflow: m.dye.added * area, Outflow: m.dye.removed * area,
		MaxSpeed: float64(m.survey().peak), Divergence: m.divergence,
	}
}
