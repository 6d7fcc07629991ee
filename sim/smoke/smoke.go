// Package smoke is incompressible flow on a staggered (MAC) grid, which carries coloured dye.
// Velocities are in m/s. Other lengths are in cells unless a comment says otherwise.
//
// step.go lists the stages of a step.
package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/poisson"
	"eddy/sim/internal/stage"
	"eddy/sim/internal/viscosity"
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
	// diffusionNumber is viscosity × lastDt / cellSize².
	diffusionNumber float64
	// warm is false when the impulse is no guide to the next one, as after an impulsive start.
	warm bool
	// impulsive is true until the step that follows such a start.
	impulsive bool
	// ideal is true while the velocity is by definition the potential flow round the solids.
	ideal bool
	// wind is the velocity outside the open edges: that of the inflows, or the mean of a flow that was written.
	wind [2]float64
	// divergence is what the last projection left, relative to the flow.
	divergence float64
	// now is the time, which picks the colour of a stroke that has none.
	now float64
	dye dye
	// lastBack is the backtrace that the last substep began with, if its dt is not 0.
	lastBack backtrace

	solids
	boundaryCells []boundaryCell
	// heated is true if a wall holds a density above 0.
	heated bool

	// All that follows is rebuilt from the above.
	substep  substep
	centres  cellVelocity
	back     backtrace
	sampler  sampler
	solver   *poisson.Solver
	pressure poisson.System
	viscous  [2]*viscosity.Laplacian
	// buoyancy is each cell's acceleration by its smoke, as a share of the greatest that there can be.
	buoyancy *grid.Field
	// unforced is u and v just after advection, kept only in a thick fluid.
	unforced [2]*grid.Field
	// scratch holds nothing from one stage to the next. A stage that needs its padding clears it.
	scratch *grid.Field
	// view holds the last field that was derived for a reader. No stage uses it.
	view *grid.Field
	// carried is the last two rows of advected velocity.
	carried quads
	// pause shows the projection so far, and beforePause keeps u, v and the impulse meanwhile.
	pause       func()
	beforePause [3][]float32
}

// New returns a box of still, clear air.
func New(config *spec.Config, clock *stage.Clock) *Model {
	cells := grid.Shape{W: config.Width, H: config.Height}
	m := &Model{config: config, clock: clock, shape: cells, solver: poisson.New(cells)}
	m.u, m.v, m.impulse = cells.FacesX(), cells.FacesY(), cells.Cells()
	m.buoyancy, m.scratch, m.view = cells.Cells(), cells.Cells(), cells.Cells()
	m.centres.u, m.centres.v, m.back.x, m.back.y = cells.Cells(), cells.Cells(), cells.Cells(), cells.Cells()
	m.solids.init(cells)
	m.dye.init(cells, config.Detail)
	m.sampler.init(cells.W * config.Detail)
	m.carried, m.pause = newQuads(cells.W, 2), m.showIteration
	m.listBoundaryCells()
	return m
}

// Begin starts the flow that the edges drive, so that a tunnel blows from its first frame.
func (m *Model) Begin() {
	m.enforceSolids()
	m.wind = m.inflowWind()
	m.ideal = m.isPotential()
	if m.ideal {
		return
	}
	m.solvePressure(poisson.Options{Iterations: 30}, 1e-4)
	clear(m.impulse.Data)
	m.impulsive = true
}

// length is the domain's longer side, in metres.
func (m *Model) length() float64 { return float64(max(m.shape.W, m.shape.H)) * m.config.CellSize }

// span is how many floats, from the start of row 0, hold all samples of any field. A kernel that
// masks by the open faces or the active cells can treat them as one long row.
func (m *Model) span() int { return (m.shape.H + 1) * m.shape.Stride() }

// faces returns u for axis 0 or v for axis 1, and how far back in a field the cell before a face lies.
func (m *Model) faces(axis int) (f *grid.Field, before int) {
	if axis == 0 {
		return m.u, 1
	}
	return m.v, m.shape.Stride()
}

// Stats sums up the model.
func (m *Model) Stats() spec.Stats {
	m.updatePotentialFlow()
	area := m.config.CellSize * m.config.CellSize / float64(m.dye.detail*m.dye.detail)
	return spec.Stats{
		Mass: m.dye.density.Sum() * area, Inflow: m.dye.added * area, Outflow: m.dye.removed * area,
		MaxSpeed: float64(m.cellVelocity().maxSpeed), Divergence: m.divergence,
	}
}
