package pool

import "math"

const (
	// addedMass is the water that moves with a body, as a share of what it displaces.
	addedMass = 0.6
	// minDensity, as a density relative to the water's, keeps the lightest bodies calm.
	minDensity = 0.001
	// skinDrag slows a wet body by this share per √(size / g), and formDrag is half its drag coefficient.
	skinDrag, formDrag = 0.05, 0.5
)

// aimBodies gives each held body the speed with which it strikes others and leaves the hand.
// That is the slower of two steps' moves, so that being put somewhere is not being thrown.
func (m *Model) aimBodies(seconds float64) {
	for _, b := range m.bodies {
		before := b.drawn
		b.drawn = motion{}
		for k := range min(b.steered(), 2) {
			b.drawn[k] = limit((b.aim[k]-b.place[k])/seconds, m.waveSpeed())
			b.speed[k] = limit(b.drawn[k], math.Abs(before[k]))
		}
	}
}

func (m *Model) slowBodies(share float64) {
	for _, b := range m.bodies {
		b.slow(share)
	}
}

func (b *body) slow(share float64) {
	for k := range b.speed {
		b.speed[k] *= share
	}
}

// moveBodies advances the bodies as if the water's load stayed as it was, with left substeps to go.
// [Model.pressBodies] then corrects the water and the bodies together.
func (m *Model) moveBodies(left int) {
	if len(m.bodies) == 0 {
		return
	}
	for _, b := range m.bodies {
		m.weigh(b)
		m.accelerate(b)
		b.glide = 0
		for k := range b.place {
			if k < b.steered() {
				b.glide += math.Abs(b.aim[k]-b.place[k]) / float64(left)
				b.place[k] = b.aim[k] + (b.place[k]-b.aim[k])*float64(left-1)/float64(left)
			} else {
				b.place[k] += b.speed[k] * m.timeStep.dt
			}
		}
		b.orient()
	}
	m.collide()
	for _, b := range m.bodies {
		m.checkResting(b)
	}
	m.layHulls()
}

func (b *body) mass() float64 { return max(b.density, minDensity) * b.hull.volume }

// inertia returns the mass of a body with the water that it carries along.
func (b *body) inertia() float64 {
	return b.mass() + addedMass*max(b.load[atZ], 0)
}

// weigh derives a body's inverseMass.
func (m *Model) weigh(b *body) {
	x, y := max(b.half[0], m.config.CellSize), max(b.half[1], m.config.CellSize)
	// Sideways, the waves themselves stand for the water that is carried along, so a body that floats drifts as the water does.
	per, across := 1/b.inertia(), 1/max(b.mass(), b.load[atZ])
	b.inverseMass = motion{across, across, per, 3 * across / (x*x + y*y), 3 * per / (x*x + b.half[2]*b.half[2]), 3 * per / (y*y + b.half[2]*b.half[2])}
	if b.round {
		b.inverseMass[turn], b.inverseMass[leanX], b.inverseMass[leanY] = 2.5*across/(x*x), 0, 0
	}
	switch {
	case b.fixed || b.lifted:
		b.inverseMass = motion{}
	case b.held:
		b.inverseMass[atX], b.inverseMass[atY], b.inverseMass[turn] = 0, 0, 0
	}
}

// accelerate applies gravity, the water's load, drag and friction.
func (m *Model) accelerate(b *body) {
	p, dt := &m.config.Params, m.timeStep.dt
	load := b.load
	load[atZ] -= b.density * b.hull.volume
	// Waves do not shift a body that has sealed its cells: to seal them again and again would feed the waves.
	if b.resting.volume > 0 {
		load[atX], load[atY], load[turn] = 0, 0, 0
	}
	// A hull that a wall cuts into is balanced about what is left of it.
	load[leanX] -= b.load[atZ] * b.hull.middle[0]
	load[leanY] -= b.load[atZ] * b.hull.middle[1]

	wide, tall := b.half[0]+b.half[1], 2*b.half[2]
	wet, skin := max(b.load[atZ], 0)/b.inertia(), skinDrag*math.Sqrt(p.G/wide)+12*p.Viscosity/(wide*wide)
	across := skin + formDrag*length(b.speed[atX], b.speed[atY])/wide
	upright := 9*skin + formDrag*math.Abs(b.speed[atZ])/tall
	drag := motion{across, across, upright, 2*skin + formDrag*math.Abs(b.speed[turn]), upright, upright}
	// Nothing outruns the waves, so nothing passes through a wall between two substeps.
	fastest := m.waveSpeed()
	most := motion{fastest, fastest, 100 * fastest, 2 * fastest / wide, 2 * fastest / wide, 2 * fastest / wide}
	for k, inverseMass := range b.inverseMass {
		if inverseMass > 0 {
			b.speed[k] = limit(m.timeStep.keep*(b.speed[k]/(1+dt*wet*drag[k])+dt*p.G*load[k]*inverseMass), most[k])
		} else if k >= min(b.steered(), 2) {
			b.speed[k] = 0
		}
	}
	if b.round && b.inverseMass[atZ] > 0 {
		m.rock(b, wet)
	}
}

// rock leans a ball with the surface under it and the way it goes, as a ball with a heavy side does.
func (m *Model) rock(b *body, wet float64) {
	lift, speed := b.load[atZ]+1e-300, m.waveSpeed()+1e-300
	x, y := b.local(-b.load[atX]/lift-b.speed[atX]/speed, -b.load[atY]/lift-b.speed[atY]/speed)
	share := min(m.timeStep.keep*m.timeStep.dt*wet*math.Sqrt(m.config.Params.G/b.half[0]), 1)
	b.place[leanX] += share * (limit(2*x, 0.8) - b.place[leanX])
	b.place[leanY] += share * (limit(2*y, 0.8) - b.place[leanY])
}

// bear takes on the water's new load, and corrects the substep for the change in its upward part.
func (m *Model) bear(b *body, load *motion) {
	before := b.inertia()
	for _, k := range upward {
		change := m.compliance(b, k) * (load[k] - b.load[k])
		b.place[k] += change
		b.speed[k] += change / m.timeStep.dt
	}
	b.load = *load
	// Water that is picked up starts at rest: that is the slap of a landing.
	if b.inverseMass[atZ] > 0 {
		b.speed[atZ] *= min(before/b.inertia(), 1)
		b.orient()
		m.keepInside(b)
	}
}

// upward lists the motions that are solved together with the pressure.
var upward = [3]int{atZ, leanX, leanY}

// compliance returns how far a unit of load moves a body in one substep.
func (m *Model) compliance(b *body, k int) float64 {
	return m.timeStep.keep * m.timeStep.dt * m.timeStep.dt * m.config.Params.G * b.inverseMass[k]
}
