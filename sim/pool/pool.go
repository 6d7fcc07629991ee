// Package pool simulates waves on a pool, and the bodies that float and sink in it.
//
// The surface obeys ∂²h/∂t² = −g · A(head). In shallow water A is −∇·(depth ∇), the wave equation; for waves
// that disperse, see [dispersion]. A body takes room from each column of water that it stands in. That room
// is a virtual height: added to the water's own it gives the pressure head, whose slopes drive the waves
// and the body alike.
package pool

import (
	"math"
	"strconv"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/model"
	"eddy/sim/internal/random"
	"eddy/sim/internal/rigid"
	"eddy/sim/internal/stage"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

// Dispersive is the value of the parameter waves under which long waves outrun short ones.
const Dispersive = "dispersive"

// Waves finds the parameter waves.
func Waves(p *spec.Params) *string { return &p.Choices[0] }

// Period finds the parameter period.
func Period(p *spec.Params) *float64 { return &p.Numbers[0] }

// Model is the water, its walls, its floor and its bodies.
type Model struct {
	config *spec.Config
	clock  *stage.Clock

	// height is the water in each cell less the still depth, and rise its change over the last substep.
	// Both are 0 in walls and in the padding.
	height, rise *grid.Field
	// virtual is the virtual height of all bodies, and lid the part of it with no water above.
	virtual, lid *grid.Field
	walls, floor *grid.Field
	// sealed is the surface in each cell that a body has sealed, else 0, and sealedWater the water in them. See [restingState].
	sealed      *grid.Field
	sealedWater float64
	// spare and weight are scratch.
	spare, weight *grid.Field

	geometry
	timeStep timeStep
	edges    edges
	// dispersive follows the parameter at the start of each step. dispersion is nil until it is first true.
	dispersive bool
	dispersion *dispersion

	bodies   []*body
	solver   solver
	contacts rigid.Solver
	flow     flowPotential
	// substepsLeft counts the present one.
	substepsLeft int

	// rough is true while the waves may be high enough to reach the floor.
	rough bool
	// untilCorrection counts down the substeps to the next [Model.correctDrift].
	untilCorrection int
	random          random.Source
	// sourcePhase is that of the sources with no period of their own, in turns.
	sourcePhase float64
	rainOwed    float64
	// budget is the volume that the pool would hold but for rounding, and corrected how much has been put back.
	budget, corrected, inflow, outflow float64
}

// New returns a still pool with no walls or bodies.
func New(config *spec.Config, clock *stage.Clock) *Model {
	m := &Model{config: config, clock: clock, random: random.Source(config.Seed)}
	for _, f := range [...]**grid.Field{
		&m.height, &m.rise, &m.virtual, &m.lid, &m.walls, &m.floor, &m.sealed, &m.spare, &m.weight,
		&m.water, &m.degree, &m.column, &m.faceX, &m.faceY,
	} {
		*f = grid.Shape{W: config.Width, H: config.Height}.Cells()
	}
	m.contacts.Slop = min(config.CellSize, config.Depth) / 500
	m.edges.find(config, m.height)
	m.deriveGeometry(m.walls.Box())
	m.budget = m.volume()
	m.chooseWaves(*Waves(&config.Params) == Dispersive)
	return m
}

// Begin finishes the walls and the floor. A pool starts still.
func (m *Model) Begin() { m.finishEdits() }

// Stages are the parts of one substep.
var Stages = stage.List[*Model]{
	{
		Name: "waves", Label: "Waves", View: "height", Run: (*Model).moveWater,
		Help: "Each column speeds toward the height of those around it, then rises or falls.",
	},
	{
		Name: "virtual-height", Label: "Virtual height", View: "height", Run: (*Model).findVirtualHeight,
		Help: "Finds the extra head that keeps the water out of each body, where that body is going.",
	},
	{
		Name: "bodies", Label: "Bodies", View: "natural", Run: (*Model).loadBodies,
		Help: "The same head lifts, turns and pushes each body.",
	},
}

// Step advances by dt, or by less if that is too much work.
func (m *Model) Step(float64) (seconds float64, substeps int) {
	seconds, substeps = m.prepareStep()
	m.rain(seconds)
	m.sourcePhase = math.Mod(m.sourcePhase + seconds / *Period(&m.config.Params), 1)
	m.aimBodies(seconds)
	m.clock.Mark("prepare")
	for m.substepsLeft = substeps; m.substepsLeft > 0; m.substepsLeft-- {
		Stages.Run(m, m.clock)
	}
	m.breakWaves()
	m.dissipate(seconds)
	m.clock.Mark("dissipation")
	return seconds, substeps
}

// prepareStep follows the edits and the parameters.
func (m *Model) prepareStep() (seconds float64, substeps int) {
	m.finishEdits()
	m.chooseWaves(*Waves(&m.config.Params) == Dispersive)
	seconds, substeps = m.substeps()
	m.setTimeStep(seconds / float64(substeps))
	return seconds, substeps
}

// substeps returns the time that the coming step covers, and the fewest parts that keep it stable.
func (m *Model) substeps() (seconds float64, substeps int) {
	c, p := m.config, &m.config.Params
	// A substep is stable while stiffness · rate + 2 · diffusion number < ½.
	crossings, diffusion := m.waveSpeed()*math.Sqrt(m.stiffness())/c.CellSize, p.Viscosity/(c.CellSize*c.CellSize)
	perSecond := max((diffusion+math.Sqrt(diffusion*diffusion+maxRate*crossings*crossings))/maxRate, diffusion/maxDiffusionNumber)
	cost := c.Width*c.Height/2 + m.bodyCost()
	if m.dispersive {
		perSecond, cost = max(perSecond, m.dispersion.accurateRate(m)), cost+m.dispersion.cost()
	}
	if len(m.bodies) > 0 {
		// In one substep a body may fall only a small part of the depth.
		perSecond = max(perSecond, 4*math.Sqrt(p.G/c.Depth))
	}
	most, needed := float64(spec.MaxSubsteps(cost)), math.Ceil(p.Dt*perSecond)
	if needed <= most {
		return p.Dt, max(int(needed), 1)
	}
	return most / perSecond, int(most)
}

// waveSpeed is that of the longest waves in the deepest water.
func (m *Model) waveSpeed() float64 { return math.Sqrt(m.config.Params.G * m.config.Depth) }

// Apply uses a tool.
func (m *Model) Apply(stroke *model.Stroke) {
	brush := stroke.Brush.In(m.config.CellSize)
	switch stroke.Tool {
	case "drop":
		m.drop(brush, stroke.Amount)
	case "source":
		m.drop(brush, m.sourceAmount(stroke))
	case "raise", "dig":
		m.shapeFloor(brush, stroke)
	default:
		m.beginEdit(brush.Widen(grid.WallRamp).Box(m.walls))
		grid.PaintWall(m.walls, brush, stroke.Tool == "erase")
	}
}

// Stats sums up the water. Its MaxSpeed is the fastest rise or fall of the surface.
func (m *Model) Stats() spec.Stats {
	m.finishEdits()
	speed := float64(m.rise.Peak()) / max(m.timeStep.dt, 1e-30)
	return spec.Stats{Mass: m.volume(), Inflow: m.inflow, Outflow: m.outflow, MaxSpeed: speed}
}

// State lists all that the next step depends on.
func (m *Model) State(l *state.List) {
	m.finishEdits()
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
	l.Floats("edgeFluxes", m.edges.flux)
	l.Number("dt", &m.timeStep.dt)
	l.Number("rate", &m.timeStep.rate)
	l.Int("untilBalance", &m.untilCorrection, correctionInterval)
	l.Word("random", (*uint64)(&m.random))
	l.Number("rainOwed", &m.rainOwed)
	l.Number("sourcePhase", &m.sourcePhase)
	l.Number("due", &m.budget)
	l.Number("inflow", &m.inflow)
	l.Number("outflow", &m.outflow)
	m.listFloor(l)
	m.listDispersion(l)
	for i, b := range m.bodies {
		l.Group("body"+strconv.Itoa(i), func() { m.listBody(l, b) })
	}
	if !l.Restoring {
		return
	}
	if m.timeStep.dt < 0 || m.timeStep.rate < 0 || m.timeStep.rate*m.stiffness() > 1.01*maxRate {
		l.Refuse("rate")
	}
	m.deriveGeometry(m.walls.Box())
}
