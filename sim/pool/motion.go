package pool

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/internal/rigid"
)

const (
	// addedMass is the water that moves with a body, as a share of what it displaces.
	addedMass = 0.6
	// minDensity, relative to the water's, keeps the lightest bodies calm.
	minDensity = 0.001
	// skinDrag slows a wet body by this share per √(size / g), and formDrag is half its drag coefficient.
	skinDrag, formDrag = 0.05, 0.5
)

// aimBodies gives each held body the velocity with which it strikes others and leaves the hand.
// That is the slower of two steps' moves, so that being put somewhere is not being thrown.
func (m *Model) aimBodies(seconds float64) {
	for _, b := range m.bodies {
		before := b.handVelocity
		b.handVelocity = rigid.Vec{}
		if b.held {
			way := b.aim.Sub(b.Position)
			x, y := lanes.Limit(way.X/seconds, m.waveSpeed()), lanes.Limit(way.Y/seconds, m.waveSpeed())
			b.handVelocity.X, b.handVelocity.Y = x, y
			b.Velocity.X, b.Velocity.Y = lanes.Limit(x, math.Abs(before.X)), lanes.Limit(y, math.Abs(before.Y))
		}
	}
}

func (m *Model) slowBodies(share float64) {
	for _, b := range m.bodies {
		b.Velocity, b.Spin = b.Velocity.Scale(share), b.Spin.Scale(share)
	}
}

// predictBodies advances the bodies as if the water's load stayed as it was.
// The virtual height then corrects the water and the bodies together.
func (m *Model) predictBodies() {
	for _, b := range m.bodies {
		m.updateMass(b)
		m.accelerate(b)
		m.plane(b)
		m.drive(b)
		b.glide = b.shown().Sub(b.Position).Length() / float64(m.substepsLeft)
	}
	m.findContacts()
	m.contacts.Solve(m.timeStep.dt)
	for _, b := range m.bodies {
		glided := b.aim.Add(b.Position.Sub(b.aim).Scale(1 - 1/float64(m.substepsLeft)))
		b.Advance(m.timeStep.dt)
		b.Position = b.steered(glided, b.Position)
		b.orient()
		m.keepInside(b)
		m.checkResting(b)
	}
}

func (b *body) mass() float64 { return max(b.density, minDensity) * b.hull.volume }

func (b *body) lift() float64 { return max(b.load.force.Z, 0) }

// heaveMass returns the mass of a body with the water that it carries along.
func (b *body) heaveMass() float64 { return b.mass() + addedMass*b.lift() }

// gyration returns the squares of a body's radii of gyration about its axes. None is much under a cell, which
// is as finely as the water can push it.
func (m *Model) gyration(b *body) rigid.Vec {
	var squares [3]float64
	for k, half := range b.half {
		half = max(half, m.config.CellSize)
		squares[k] = half * half / 3
		if b.round {
			squares[k] = half * half / 5
		}
	}
	return rigid.Vec{X: squares[1] + squares[2], Y: squares[0] + squares[2], Z: squares[0] + squares[1]}
}

// updateMass derives a body's inverse mass and inertia.
func (m *Model) updateMass(b *body) {
	// Sideways, the waves themselves stand for the water that is carried along, so a body that floats drifts as the water does.
	heave, surge := 1/b.heaveMass(), 1/max(b.mass(), b.lift())
	switch {
	case b.fixed || b.lifted:
		heave, surge = 0, 0
	case b.held:
		surge = 0
	}
	b.InverseMass = rigid.Vec{X: surge, Y: surge, Z: heave}
	if b.upright {
		heave = 0
	}
	// Pitch and roll move water as heave does, and yaw as surge does.
	roots, gyration := rigid.Vec{X: math.Sqrt(heave), Y: math.Sqrt(heave), Z: math.Sqrt(surge)}, m.gyration(b)
	scaled := rigid.Mat{b.axes[0].Mul(roots), b.axes[1].Mul(roots), b.axes[2].Mul(roots)}
	b.InverseInertia = scaled.Tensor(rigid.Vec{X: 1 / gyration.X, Y: 1 / gyration.Y, Z: 1 / gyration.Z})
}

// accelerate applies gravity, the water's load, drag and friction.
func (m *Model) accelerate(b *body) {
	p, dt, keep := &m.config.Params, m.timeStep.dt, m.timeStep.keep
	if b.InverseMass.Z == 0 {
		b.Velocity, b.Spin = b.steered(rigid.Vec{X: b.Velocity.X, Y: b.Velocity.Y}, rigid.Vec{}), rigid.Vec{}
		return
	}
	force, torque := b.load.force.Sub(up.Scale(b.density*b.hull.volume)), b.load.liftTorque
	// A hull that a wall cuts into is balanced about what is left of it.
	torque = torque.Sub(b.hull.middle.Cross(up).Scale(b.load.force.Z))
	// Waves do not shift a body that has sealed its cells: to seal them again and again would feed the waves.
	if b.resting.volume > 0 {
		force.X, force.Y = 0, 0
	} else {
		torque = torque.Add(b.load.driftTorque)
	}
	if b.round {
		torque = rigid.Vec{}
	}

	wide, tall := b.breadth(), 2*b.support(up)
	wet, skin := b.lift()/b.heaveMass(), skinDrag*math.Sqrt(p.G/wide)+12*p.Viscosity/(wide*wide)
	left := func(drag float64) float64 { return keep / (1 + dt*wet*drag) }
	surge, heave := left(skin+formDrag*levelLength(b.Velocity)/wide), left(9*skin+formDrag*math.Abs(b.Velocity.Z)/tall)
	yaw := left(2*skin + formDrag*math.Abs(b.Spin.Z))
	if b.held {
		yaw = 0
	}
	velocity := b.Velocity.Mul(rigid.Vec{X: surge, Y: surge, Z: heave}).Add(force.Mul(b.InverseMass).Scale(keep * dt * p.G))
	spin := b.precess(m.gyration(b), dt).Mul(rigid.Vec{X: heave, Y: heave, Z: yaw})
	spin = spin.Add(b.InverseInertia.Apply(torque).Scale(keep * dt * p.G))

	// Nothing outruns the waves, so nothing passes through a wall between two substeps.
	fastest := m.waveSpeed()
	level := rigid.Vec{X: velocity.X, Y: velocity.Y}.Limit(fastest)
	b.Velocity = b.steered(rigid.Vec{X: b.Velocity.X, Y: b.Velocity.Y}, level.Add(up.Scale(lanes.Limit(velocity.Z, 100*fastest))))
	b.Spin = spin.Limit(2 * fastest / max(b.radius(), m.config.CellSize))
	if b.round && b.density < 1 {
		m.rock(b, wet)
	}
}

// breadth is the sum of a body's half length and half width, seen from above.
func (b *body) breadth() (sum float64) {
	if b.round {
		return 2 * b.half[0]
	}
	for k, axis := range b.axes {
		sum += b.half[k] * levelLength(axis)
	}
	return sum
}

// precess returns a body's spin after a step of Euler's equations, rescaled to keep its energy.
func (b *body) precess(inertia rigid.Vec, dt float64) rigid.Vec {
	if b.held || b.upright {
		return b.Spin
	}
	spin := b.axes.Local(b.Spin)
	momentum := spin.Mul(inertia)
	next := spin.Add(momentum.Cross(spin).Mul(rigid.Vec{X: dt / inertia.X, Y: dt / inertia.Y, Z: dt / inertia.Z}))
	return b.axes.Apply(next.Scale(math.Sqrt(momentum.Dot(spin) / (next.Mul(inertia).Dot(next) + 1e-300))))
}

// rock leans a floating ball with the surface under it and the way it goes, as a ball with a heavy side does.
func (m *Model) rock(b *body, wet float64) {
	push := b.load.force.Scale(2 / (b.lift() + 1e-300)).Add(b.Velocity.Scale(2 / (m.waveSpeed() + 1e-300)))
	pole := rigid.Vec{X: push.X, Y: push.Y}.Limit(1).Add(up).Unit()
	share := min(m.timeStep.keep*m.timeStep.dt*wet*math.Sqrt(m.config.Params.G/b.half[0]), 1)
	b.Rotate(b.axes[2].Cross(pole).Scale(share))
}

// applyLoad takes on the water's new load, and corrects the substep for the change in its upward part.
func (m *Model) applyLoad(b *body, next *load) {
	before, dt := b.heaveMass(), m.timeStep.dt
	heave := m.compliance() * b.InverseMass.Z * (next.force.Z - b.load.force.Z)
	turn := b.InverseInertia.Apply(next.liftTorque.Sub(b.load.liftTorque)).Scale(m.compliance())
	b.load = *next
	if b.InverseMass.Z == 0 {
		return
	}
	b.Position.Z += heave
	// Water that is picked up starts at rest: that is the slap of a landing.
	b.Velocity.Z = (b.Velocity.Z + heave/dt) * min(before/b.heaveMass(), 1)
	if !b.round {
		b.Rotate(turn)
		b.Spin = b.Spin.Add(turn.Scale(1 / dt))
		b.orient()
	}
	m.keepInside(b)
}

// compliance returns how far a unit of load moves a unit of mass in one substep.
func (m *Model) compliance() float64 {
	return m.timeStep.keep * m.timeStep.dt * m.timeStep.dt * m.config.Params.G
}
