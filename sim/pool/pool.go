// Package pool simulates waves on a pool of even depth, and the bodies that float and sink in it.
//
// The surface obeys the wave equation with speed √(g·depth). A body takes room from each column of
// water that it stands in. That room is a virtual height: added to the water's own it gives the
// pressure head, whose slopes drive the waves and the body alike.
package pool

import (
	"math"
	"strconv"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/model"
	"eddy/sim/internal/random"
	"eddy/sim/internal/stage"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

// Model is the water, its walls and its bodies.
type Model struct {
	config *spec.Config
	clock  *stage.Clock

	// height is the water in each cell less the still depth, and rise its change over the last substep.
	// Both are 0 in walls and in the padding.
	height, rise *grid.Field
	// virtual is the virtual height of all bodies, and lid the part of it with no water above.
	virtual, lid *grid.Field
	walls        *grid.Field
	// floor is nil until it is shaped.
	floor         *grid.Field
	floorRevision int
	// sealed is the water in each cell that a body has sealed, else 0, and sealedWater its sum. See [restingState].
	sealed      *grid.Field
	sealedWater float64
	// water is 1 in a cell that is no wall and not sealed, and degree counts such a cell's neighbours that are so too.
	water, degree *grid.Field
	waterCells    float64
	// spare and weight are scratch.
	spare, weight *grid.Field

	timeStep timeStep
	basins   basins
	edges    edges
	bodies   []*body
	solver   solver

	// rough is true while the waves may be high enough to reach the floor.
	rough bool
	// untilCorrection counts down the substeps to the next [Model.correctDrift].
	untilCorrection int
	random          random.Source
	rainOwed        float64
	// budget is the volume that the pool would hold but for rounding.
	budget, inflow, outflow float64
}

// New returns a still pool with no walls or bodies.
func New(config *spec.Config, clock *stage.Clock) *Model {
	m := &Model{config: config, clock: clock, random: random.Source(config.Seed)}
	for _, f := range [...]**grid.Field{&m.height, &m.rise, &m.virtual, &m.lid, &m.walls, &m.sealed, &m.water, &m.degree, &m.spare, &m.weight} {
		*f = grid.Shape{W: config.Width, H: config.Height}.Cells()
	}
	m.edges.find(config, m.height)
	m.markWater(m.walls.Box())
	m.budget = m.volume()
	return m
}

// Begin does nothing: a pool starts still.
func (m *Model) Begin() {}

// Step advances by dt, or by less if that is too much work.
func (m *Model) Step(float64) (seconds float64, substeps int) {
	seconds, substeps = m.substeps()
	m.setTimeStep(seconds / float64(substeps))
	m.rain(seconds)
	m.aimBodies(seconds)
	m.clock.Mark("prepare")
	for left := substeps; left > 0; left-- {
		m.correctDrift()
		m.moveBodies(left)
		m.clock.Mark("bodies")
		m.absorb()
		m.viscosity()
		m.advanceWaves()
		m.clock.Mark("waves")
		m.pressBodies()
		m.clock.Mark("pressure")
	}
	if m.edges.any() {
		m.countFlow(m.volume() - m.budget)
	}
	m.breakWaves()
	m.dissipate(seconds)
	m.clock.Mark("dissipation")
	return seconds, substeps
}

// substeps returns the time that the coming step covers, and the fewest parts that keep it stable.
func (m *Model) substeps() (seconds float64, substeps int) {
	c, p := m.config, &m.config.Params
	// A substep is stable while rate + 2 · smoothing < ½.
	crossings, smoothing := m.waveSpeed()/c.CellSize, p.Viscosity/(c.CellSize*c.CellSize)
	perSecond := max((smoothing+math.Sqrt(smoothing*smoothing+maxRate*crossings*crossings))/maxRate, smoothing/maxDiffusionNumber)
	if len(m.bodies) > 0 {
		// In one substep a body may fall only a small part of the depth.
		perSecond = max(perSecond, 4*math.Sqrt(p.G/c.Depth))
	}
	most := float64(spec.MaxSubsteps(c.Width*c.Height/2 + m.bodyCost()))
	if needed := math.Ceil(p.Dt * perSecond); needed <= most {
		return p.Dt, max(int(needed), 1)
	}
	return most / perSecond, int(most)
}

func (m *Model) waveSpeed() float64 { return math.Sqrt(m.config.Params.G * m.config.Depth) }

// Apply uses a tool.
func (m *Model) Apply(stroke *model.Stroke) {
	brush := stroke.Brush.In(m.config.CellSize)
	if stroke.Tool == "drop" {
		m.drop(brush, stroke.Amount)
		return
	}
	m.unseal()
	before := m.volume()
	m.rebuild(grid.PaintWall(m.walls, brush, stroke.Tool == "erase"))
	m.countFlow(m.volume() - before)
}

// Stats sums up the water. Its MaxSpeed is the fastest rise or fall of the surface.
func (m *Model) Stats() spec.Stats {
	speed := float64(m.rise.Peak()) / max(m.timeStep.dt, 1e-30)
	return spec.Stats{Mass: m.volume(), Inflow: m.inflow, Outflow: m.outflow, MaxSpeed: speed}
}

// State lists all that the next step depends on.
func (m *Model) State(l *state.List) {
	l.Field("height", m.height, -state.Huge)
	l.Field("rise", m.rise, -state.Huge)
	l.Field("push", m.virtual, -state.Huge)
	l.Field("lid", m.lid, -state.Huge)
	l.Field("walls", m.walls, 0)
	l.Field("kept", m.sealed, -state.Huge)
	l.Number("keptWater", &m.sealedWater)
	l.Flag("rough", &m.rough)
	l.Floats("edgeSteps", m.edges.step)
	l.Floats("edgeBends", m.edges.bend)
	l.Number("dt", &m.timeStep.dt)
	l.Number("rate", &m.timeStep.rate)
	l.Int("untilBalance", &m.untilCorrection, correctionInterval)
	l.Word("random", (*uint64)(&m.random))
	l.Number("rainOwed", &m.rainOwed)
	l.Number("due", &m.budget)
	l.Number("inflow", &m.inflow)
	l.Number("outflow", &m.outflow)
	for i, b := range m.bodies {
		l.Group("body"+strconv.Itoa(i), func() { m.listBody(l, b) })
	}
	if !l.Restoring {
		return
	}
	if m.timeStep.dt < 0 || m.timeStep.rate < 0 || m.timeStep.rate > 1.01*maxRate {
		l.Refuse("rate")
	}
	m.markWater(m.walls.Box())
}
