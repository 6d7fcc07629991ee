package smoke

import (
	"math"

	"eddy/sim/internal/stage"
	"eddy/sim/spec"
)

// Stages are those of a substep: Stam's stable fluids, as an incremental pressure correction. Half of the forces act
// before the flow is carried along and half after, with the last pressure among them. The projection then has only
// a small change to find, and takes little energy with it.
var Stages = stage.List[*Model]{
	{
		Name: "advect", Label: "Advect", View: "speed", Run: (*Model).advect, Skip: (*Model).isPotential,
		Help: "The flow carries itself along: each cell takes the velocity from where its fluid was a step ago.",
	},
	{
		Name: "forces", Label: "Forces", View: "speed", Run: (*Model).addForces, Skip: (*Model).isPotential,
		Help: "Smoke rises, swirl spins up the eddies, and friction slows the flow.",
	},
	{
		Name: "viscosity", Label: "Viscosity", View: "vorticity", Run: (*Model).applyViscosity, Skip: (*Model).isPotential,
		Help: "Neighbours share their momentum, and solids hold back the fluid beside them.",
	},
	{
		Name: "pressure", Label: "Pressure", View: "divergence", Run: (*Model).project,
		Help: "Pressure builds up where the fluid would bunch up, until as much leaves each cell as enters it.",
	},
	{
		Name: "smoke", Label: "Carry the smoke", View: "smoke", Run: (*Model).advectDye,
		Help: "The finished flow carries the smoke, which then spreads and fades.",
	},
}

// substep is what the stages of one substep share.
type substep struct {
	// dt is its length, and 0 between steps.
	dt float64
	// early is the share of the forces that acted before advection.
	early float32
}

// Step advances by dt. The method is stable at any dt, so it splits a step only for accuracy, and
// always covers all of it.
func (m *Model) Step(now float64) (seconds float64, substeps int) {
	dt := m.config.Params.Dt
	m.leavePotentialFlow()
	m.startBodies(dt)
	m.enforceSolids()
	substeps = m.substepsFor(dt)
	m.clock.Mark("solids")
	m.substep.dt = dt / float64(substeps)
	for range substeps {
		Stages.Run(m, m.clock)
	}
	m.stopBodies()
	m.now, m.substep.dt = now+dt, 0
	return dt, substeps
}

// substepsFor lets the fastest fluid cross at most a third of the domain in a substep, within a bound on work.
func (m *Model) substepsFor(dt float64) int {
	const most, costPerCell = 4, 10
	crossings := float64(m.cellVelocity().maxSpeed) * dt / m.length()
	bound := min(most, spec.MaxSubsteps(costPerCell*m.dye.density.W*m.dye.density.H))
	return int(min(max(math.Ceil(3*crossings), 1), float64(bound)))
}

// advect is semi-Lagrangian self-advection, after the early share of the last pressure and of buoyancy.
func (m *Model) advect() {
	dt := m.substep.dt
	m.trace(dt)
	m.substep.early = m.warmStartPressure(dt)
	m.centreTraceInTime(dt)
	m.findBuoyancy()
	m.accelerate(dt, m.substep.early)
	m.advectVelocity()
}

// addForces applies vorticity confinement, the rest of the last pressure and of buoyancy, and linear friction.
func (m *Model) addForces() {
	dt := m.substep.dt
	m.keepUnforced()
	m.confineVorticity(dt)
	m.accelerate(dt, 1-m.substep.early)
	m.applyFriction(dt)
	m.invalidate()
}
