package rigid

import (
	"math"

	"eddy/sim/internal/lanes"
)

const (
	// maxIterations bounds each solve. Most end sooner, once no contact changes by more than tolerance of the first change.
	maxIterations, tolerance = 24, 1e-4
	// baumgarte is the share of an overlap that one step takes back.
	baumgarte = 0.5
	// compliance softens the parting of overlaps. Bodies that have too little room then settle where the overlaps balance.
	compliance = 0.25
)

// Contact is a point where body A touches body B, or the fixed world if B is nil.
type Contact struct {
	A, B *Body
	// Normal is the unit direction in which A leaves B.
	Point, Normal Vec
	// Depth is their overlap. A gap is negative: the bodies may close it within the step, and no more.
	Depth float64
	// Friction is Coulomb's coefficient, and Restitution the share of their closing speed with which they rebound.
	Friction, Restitution float64
	// MaxPush is how far an overlap may shrink in one step. With 0 there is no limit.
	MaxPush float64
	// Wedge suits bodies that may have too little room. Their overlap is parted without turning them, and grips as if
	// that push were a force, so a jammed row neither buckles nor slips.
	Wedge bool
}

// Solver resolves contacts by sequential impulses (Catto), and parts overlaps by split impulses, which give no velocity.
// Each solve starts from no impulse, so it has no state to save and cannot hand back energy from an earlier step.
type Solver struct {
	// Slop is the overlap that is left alone, and BounceSpeed the closing speed under which nothing rebounds.
	Slop, BounceSpeed float64
	// Iterations raises the bound on each solve, as a tall stack needs.
	Iterations int

	constraints []constraint
	world       Body
}

// constraint is a contact along its normal and its two tangents.
type constraint struct {
	Contact
	normal   jacobian
	tangents [2]jacobian
	// parting is the normal as split impulses use it.
	parting jacobian
	// closing is the speed at which the bodies met, push the split impulse so far, and grip what a wedge adds to friction.
	closing, push, grip float64
}

// jacobian is how the motion of two bodies moves a contact along one direction, and the impulse given so far along it.
type jacobian struct {
	direction, armA, armB Vec
	// turnA and turnB are the spins that a unit impulse gives.
	turnA, turnB Vec
	// mass is the effective mass, or 0 if neither body can move this way.
	mass, impulse float64
}

// Reserve makes room for n contacts, so that adding that many does not allocate.
func (s *Solver) Reserve(n int) {
	if cap(s.constraints) < n {
		s.constraints = make([]constraint, 0, n)
	}
}

// Reset forgets all contacts.
func (s *Solver) Reset() { s.constraints = s.constraints[:0] }

// Len returns the number of contacts.
func (s *Solver) Len() int { return len(s.constraints) }

// Add adds a contact, unless it can move neither body. The bodies' masses must be set by now.
func (s *Solver) Add(contact Contact) {
	if contact.B == nil {
		contact.B = &s.world
	}
	c := constraint{Contact: contact}
	c.normal = c.along(c.Normal)
	if c.normal.mass == 0 || math.IsNaN(c.Depth) {
		return
	}
	// The first tangent is level, so a body in the plane has no use for the second.
	tangent := Vec{-c.Normal.Y, c.Normal.X, 0}.Unit()
	if math.Abs(c.Normal.Z) > 0.99 {
		tangent = Vec{c.Normal.Z, 0, -c.Normal.X}.Unit()
	}
	c.tangents = [2]jacobian{c.along(tangent), c.along(c.Normal.Cross(tangent))}
	c.parting = c.normal
	if inverse := c.Normal.Mul(c.A.InverseMass.Add(c.B.InverseMass)).Dot(c.Normal); c.Wedge && inverse > 1e-100 {
		c.parting = jacobian{direction: c.Normal, mass: 1 / inverse}
	}
	s.constraints = append(s.constraints, c)
}

func (c *constraint) along(direction Vec) jacobian {
	a, b := c.A, c.B
	j := jacobian{direction: direction}
	j.armA, j.armB = c.Point.Sub(a.Position).Cross(direction), c.Point.Sub(b.Position).Cross(direction)
	j.turnA, j.turnB = a.InverseInertia.Apply(j.armA), b.InverseInertia.Apply(j.armB)
	inverse := direction.Mul(a.InverseMass.Add(b.InverseMass)).Dot(direction) + j.armA.Dot(j.turnA) + j.armB.Dot(j.turnB)
	if inverse > 1e-100 && inverse < 1e100 {
		j.mass = 1 / inverse
	}
	return j
}

// speed returns how fast the bodies part along a direction.
func (c *constraint) speed(j *jacobian) float64 {
	return j.direction.Dot(c.A.Velocity.Sub(c.B.Velocity)) + j.armA.Dot(c.A.Spin) - j.armB.Dot(c.B.Spin)
}

// applyImpulse brings the impulse along a direction to a new total, and returns the size of the change in speed.
func (c *constraint) applyImpulse(j *jacobian, total float64) float64 {
	a, b, change := c.A, c.B, total-j.impulse
	if change == 0 {
		return 0
	}
	j.impulse = total
	impulse := j.direction.Scale(change)
	a.Velocity, a.Spin = a.Velocity.Add(impulse.Mul(a.InverseMass)), a.Spin.Add(j.turnA.Scale(change))
	b.Velocity, b.Spin = b.Velocity.Sub(impulse.Mul(b.InverseMass)), b.Spin.Sub(j.turnB.Scale(change))
	return math.Abs(change) / j.mass
}

// Solve changes the bodies' velocities so that none moves into another over dt, and readies the shifts that
// [Body.Advance] parts overlaps with.
func (s *Solver) Solve(dt float64) {
	for i := range s.constraints {
		c := &s.constraints[i]
		c.closing = -c.speed(&c.normal)
		if c.Wedge {
			c.grip = lanes.Greater(c.limitPush(c.Depth-s.Slop), 0) * c.normal.mass / dt
		}
	}
	s.iterate(func(c *constraint) float64 { return c.stopAt(lanes.Lesser(c.Depth, 0)/dt) + c.rub() })
	s.iterate(func(c *constraint) float64 {
		if c.Restitution == 0 || c.closing <= s.BounceSpeed || c.normal.impulse == 0 {
			return c.stopAt(lanes.Lesser(c.Depth, 0) / dt)
		}
		return c.stopAt(c.Restitution * c.closing)
	})
	s.iterate(func(c *constraint) float64 { return c.part(s.Slop, dt) })
}

// iterate is projected Gauss–Seidel. relax solves one contact, and returns the size of its change.
func (s *Solver) iterate(relax func(*constraint) float64) {
	first := 0.0
	for range max(s.Iterations, maxIterations) {
		largest := 0.0
		for i := range s.constraints {
			largest = lanes.Greater(largest, relax(&s.constraints[i]))
		}
		first = lanes.Greater(first, largest)
		if largest <= tolerance*first {
			return
		}
	}
}

// stopAt makes the bodies part at no less than a speed. A contact never pulls.
func (c *constraint) stopAt(speed float64) float64 {
	n := &c.normal
	return c.applyImpulse(n, lanes.Greater(n.impulse+(speed-c.speed(n))*n.mass, 0))
}

// rub stops the sliding, as far as Coulomb's cone allows.
func (c *constraint) rub() (change float64) {
	most, u, v := c.Friction*(c.normal.impulse+c.grip), &c.tangents[0], &c.tangents[1]
	if most == 0 && u.impulse == 0 && v.impulse == 0 {
		return 0
	}
	// With one mass for both tangents, sliding friction opposes the motion whichever way the tangents lie.
	mass := lanes.Lesser(u.mass, v.mass)
	if mass == 0 {
		mass = lanes.Greater(u.mass, v.mass)
	}
	wanted := func(j *jacobian) float64 {
		if j.mass == 0 {
			return 0
		}
		return j.impulse - c.speed(j)*mass
	}
	total := Vec{X: wanted(u), Y: wanted(v)}.Limit(most)
	return c.applyImpulse(u, total.X) + c.applyImpulse(v, total.Y)
}

// limitPush returns how much of an overlap one step parts. A gap may be closed whole.
func (c *constraint) limitPush(overlap float64) float64 {
	if overlap > 0 && c.MaxPush > 0 {
		return lanes.Lesser(baumgarte*overlap, c.MaxPush)
	}
	return lanes.Lesser(baumgarte*overlap, overlap)
}

// part shifts the bodies out of an overlap.
func (c *constraint) part(slop, dt float64) float64 {
	a, b, n := c.A, c.B, &c.parting
	goal := c.limitPush(c.Depth - slop - lanes.Greater(c.speed(&c.normal), lanes.Lesser(c.Depth, 0)/dt)*dt)
	parted := n.direction.Dot(a.shift.Sub(b.shift)) + n.armA.Dot(a.turn) - n.armB.Dot(b.turn)
	change := lanes.Greater(((goal-parted)*n.mass-compliance*c.push)/(1+compliance), -c.push)
	if change == 0 {
		return 0
	}
	c.push += change
	push := n.direction.Scale(change)
	a.shift, a.turn = a.shift.Add(push.Mul(a.InverseMass)), a.turn.Add(n.turnA.Scale(change))
	b.shift, b.turn = b.shift.Sub(push.Mul(b.InverseMass)), b.turn.Sub(n.turnB.Scale(change))
	return math.Abs(change) / n.mass
}
