// Package tank is water seen from the side: FLIP particles on a staggered (MAC) grid, under a free surface.
// Velocities are in m/s. Other lengths are in cells unless a comment says otherwise.
package tank

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/poisson"
	"eddy/sim/internal/random"
	"eddy/sim/internal/stage"
	"eddy/sim/spec"
	"eddy/sim/tank/internal/transfer"
)

// Name is the model's.
const Name = "tank"

// WaterDensity is in kg/m³.
const WaterDensity = 1000

// Tilt finds the angle by which gravity is turned toward +x.
func Tilt(p *spec.Params) *float64 { return &p.Numbers[0] }

// Model is the state of the water and the bodies in it.
type Model struct {
	config *spec.Config
	clock  *stage.Clock
	shape  grid.Shape

	particles particles
	axes      [2]axis
	// pressure is p / (ρ·cellSize): its difference across a face is an acceleration.
	pressure *grid.Field
	// density is the particles' mass around each cell, as a share of full water's.
	density *grid.Field
	// fastest is the speed that limits the next substep.
	fastest float64
	// added and removed are the mass that has come and gone, and evaporated what is owed to the air.
	added, removed, evaporated float64
	// started is false until the first step, and tinted until colour is poured.
	started, tinted bool
	// unmixed is the time since colours last mixed, and channel the one whose turn it is.
	unmixed float64
	channel int
	random  random.Source
	solids
	edges edges
	rest  rest

	// All that follows is rebuilt in each substep.
	substep
	liquid  *grid.Field
	solver  *poisson.Solver
	system  poisson.System
	viscous viscousSolver
	// between is called between the pressure's iterations. Kept here, it is not allocated anew.
	between func()
	// bulk says for each particle how far it is part of the water, from 0 for a drop in flight to 1.
	bulk    []float32
	stencil transfer.Stencil
	sums    transfer.Sums
	batch   [4][transfer.Batch + lanes.Width]float32
	// spare and work are fields that no stage leaves a result in.
	spare *grid.Field
	work  [4]*grid.Field

	survey survey
}

// axis holds what lies on the faces across one axis: first those of u, then those of v.
type axis struct {
	// before is how far back in a field the cell before a face lies.
	before   int
	velocity *grid.Field
	// open is the share of each face that water may cross, and solidVelocity that of what covers the rest.
	open, solidVelocity *grid.Field
	// weight is the particles' mass around the face, and gradient the ghost fluid's factor on the pressure gradient.
	weight, gradient *grid.Field
	// scattered is the velocity as the particles gave it. Once that is projected, it is the FLIP update.
	scattered *grid.Field
	// travel is how far the substep carries a particle.
	travel *grid.Field
}

// substep is what the stages of one substep share.
type substep struct {
	dt float64
	// keep is the share of motion that friction leaves, and push the time for which forces then act in effect.
	keep, push float64
	gravity    [2]float64
	// courant is how many cells the fastest water crosses.
	courant float64
	// substeps is how many the step has.
	substeps int
}

// New returns a dry tank.
func New(config *spec.Config, clock *stage.Clock) *Model {
	shape := grid.Shape{W: config.Width, H: config.Height}
	m := &Model{
		config: config, clock: clock, shape: shape, random: random.Source(config.Seed),
		particles: newParticles(shape.W * shape.H), solver: poisson.New(shape),
		pressure: shape.Cells(), density: shape.Cells(), liquid: shape.Cells(), spare: shape.Cells(),
	}
	for k, faces := range [...]*grid.Field{shape.FacesX(), shape.FacesY()} {
		m.axes[k] = axis{
			before: [...]int{1, shape.Stride()}[k], velocity: faces, open: faces.Like(), solidVelocity: faces.Like(),
			weight: faces.Like(), gradient: faces.Like(), scattered: faces.Like(), travel: faces.Like(),
		}
	}
	for k := range m.work {
		m.work[k] = shape.Cells()
	}
	m.bulk, m.sums, m.between = make([]float32, len(m.particles.columns[mass])), transfer.NewSums(m.spare), m.showIteration
	m.solids, m.survey = newSolids(shape), newSurvey(shape)
	m.EdgesChanged()
	return m
}

// Begin fills the tank to the scene's depth.
func (m *Model) Begin() {
	level := float64(m.shape.H) - m.config.Depth/m.config.CellSize
	m.layWater(func(_, j int) float32 { return float32(min(max(float64(j+1)-level, 0), 1)) })
}

// Stages are those of a substep: FLIP (Brackbill and Ruppel 1986; Zhu and Bridson 2005).
var Stages = stage.List[*Model]{
	{
		Name: "transfer", Label: "Particles to grid", View: "speed", Run: (*Model).particlesToGrid,
		Help: "Each face takes the mean velocity of the particles around it. Cells that are half full are water.",
	},
	{
		Name: "forces", Label: "Forces", View: "divergence", Run: (*Model).addForces,
		Help: "Gravity pulls on the water and the bodies, and the last step's pressure pushes back.",
	},
	{
		Name: "viscosity", Label: "Viscosity", View: "speed", Run: (*Model).diffuse,
		Skip: func(m *Model) bool { return m.diffusionNumber() < 1e-9 },
		Help: "Neighbouring faces even out their velocities, and walls hold the water back.",
	},
	{
		Name: "pressure", Label: "Pressure", View: "pressure", Run: (*Model).project,
		Help: "Pressure, 0 at the surface, is corrected until each cell loses as much water as it gains.",
	},
	{
		Name: "volume", Label: "Volume", View: "density", Run: (*Model).correctVolume,
		Help: "A second solve finds the small shifts that spread crowded particles and close gaps.",
	},
	{
		Name: "gather", Label: "Grid to particles", View: "particles", Run: (*Model).gridToParticles,
		Help: "Each particle takes the change in the grid's velocity where it is.",
	},
	{
		Name: "bodies", Label: "Bodies", View: "natural", Run: (*Model).moveBodies,
		Skip: func(m *Model) bool { return len(m.movers) == 0 },
		Help: "Bodies meet the walls and each other, and move.",
	},
	{
		Name: "advect", Label: "Move", View: "particles", Run: (*Model).advect,
		Help: "Particles ride the flow, and drops fly free. Solids stop both.",
	},
}

const (
	// mostCells is the farthest that water travels in a substep: the Courant number.
	mostCells = 4
	// waveStep bounds a substep, in units of √(cellSize / g). The shortest surface wave is unstable from about 1.
	waveStep = 0.7
	// costPerCell is the work of a substep, in cell updates of the pipes.
	costPerCell = 50
)

// Step advances by dt, in as many substeps as the fastest water and the shortest waves (the CFL condition) need.
// Each runs [Stages].
func (m *Model) Step(float64) (seconds float64, substeps int) {
	p, cellSize := &m.config.Params, m.config.CellSize
	m.started = true
	m.wakeIfChanged()
	speed := max(m.fastest, m.edges.fastest, m.steerBodies())
	if m.burying {
		m.bury()
	}
	rate := max(speed/(mostCells*cellSize), math.Sqrt(p.G/cellSize)/waveStep)
	bound := spec.MaxSubsteps(costPerCell*m.shape.W*m.shape.H + m.corners*m.corners)
	substeps = int(min(max(math.Ceil(p.Dt*rate), 1), float64(bound)))
	seconds = min(p.Dt, float64(substeps)/rate)
	m.substep = newSubstep(p, seconds/float64(substeps), m.dampingRate())
	m.courant, m.substeps = min(m.fastest*m.dt/cellSize, mostCells), substeps
	for range substeps {
		Stages.Run(m, m.clock)
	}
	m.evaporate(seconds)
	m.mixColors(seconds)
	m.watch(seconds)
	m.survey.fresh = false
	return seconds, substeps
}

// newSubstep integrates du/dt = force − rate·u exactly: u becomes keep·u + push·force.
func newSubstep(p *spec.Params, dt, damping float64) substep {
	s := substep{dt: dt, keep: spec.Keep(p.Friction, dt) * math.Exp(-damping*dt), push: dt}
	if s.keep < 1-1e-9 {
		s.push = dt * (s.keep - 1) / math.Log(s.keep)
	}
	s.gravity = [2]float64{p.G * math.Sin(*Tilt(p)), p.G * math.Cos(*Tilt(p))}
	return s
}

// all returns a field as one long row of [Model.flat] floats, from the ghost row above it to the one below.
func (m *Model) all(f *grid.Field) lanes.Row { return f.Row(-1) }

func (m *Model) flat() int { return (m.shape.H + 2) * m.shape.Stride() }

// scratch returns room for one value per particle of a batch.
func (m *Model) scratch(k int) lanes.Row { return lanes.RowAt(m.batch[k][:], 0) }

// Stats sums up the model. Its mass is in m² of water.
func (m *Model) Stats() spec.Stats {
	area := m.config.CellSize * m.config.CellSize / PerCell
	p := &m.particles
	fastest := lanes.Largest(greatestSquare(p.row(velocityX, 0), p.row(velocityY, 0), p.count))
	return spec.Stats{
		Mass: p.totalMass() * area, Inflow: m.added * area, Outflow: m.removed * area, MaxSpeed: math.Sqrt(float64(fastest)),
	}
}

//go:noinline
func greatestSquare(x, y lanes.Row, n int) (most lanes.Vec) {
	for i := 0; i < n; i += lanes.Width {
		most = lanes.AtLeast(x.At(i).Mul(x.At(i)).Add(y.At(i).Mul(y.At(i))), most)
	}
	return most
}
