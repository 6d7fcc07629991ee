package pool

import "math"

// frictionCoefficient is the friction between solids.
const frictionCoefficient = 0.3

// contact is a point where body a overlaps body b, or the pool if b is nil.
type contact struct {
	a, b *body
	// x and y are the point's place, in metres.
	x, y float64
	// normal is the unit direction in which a leaves b, and depth how far it has to go.
	normal [3]float64
	depth  float64
	// dt is the substep, and ease how far bodies that are not closing in may part in it.
	dt, ease float64
}

// jacobian returns how each of a body's motions moves the contact's point along a direction.
func (c *contact) jacobian(b *body, along *[3]float64) motion {
	x, y := c.x-b.place[atX], c.y-b.place[atY]
	armX, armY := b.local(x, y)
	return motion{along[0], along[1], along[2], x*along[1] - y*along[0], armX * along[2], armY * along[2]}
}

// respond returns the speed at which the bodies part along a direction, and how much a unit impulse adds to it.
func (c *contact) respond(along *[3]float64) (speed, inverseMass float64) {
	sign := 1.0
	for _, b := range [...]*body{c.a, c.b} {
		if b != nil {
			for k, jacobian := range c.jacobian(b, along) {
				speed += sign * jacobian * b.speed[k]
				inverseMass += jacobian * jacobian * b.inverseMass[k]
			}
		}
		sign = -sign
	}
	return speed, inverseMass
}

// applyImpulse gives the bodies opposite impulses, and opposite shifts weighted in the same way.
func (c *contact) applyImpulse(along *[3]float64, impulse, shift float64) {
	for _, b := range [...]*body{c.a, c.b} {
		if b != nil {
			for k, jacobian := range c.jacobian(b, along) {
				b.speed[k] += impulse * jacobian * b.inverseMass[k]
				b.place[k] += shift * jacobian * b.inverseMass[k]
			}
		}
		impulse, shift = -impulse, -shift
	}
}

// bounce is the share of its speed with which a body rebounds sideways. Nothing bounces upward.
const bounce = 0.3

// resolve stops the bodies from closing in, and takes back what they closed in this substep. An older overlap
// eases out slowly and gives no speed, so bodies that are jammed or start inside one another stay calm.
func (c *contact) resolve() {
	if !(c.depth > 0) {
		return
	}
	speed, inverseMass := c.respond(&c.normal)
	if !(inverseMass > 1e-100) {
		return
	}
	impulse := max(-speed, 0) * (1 + bounce*(1-math.Abs(c.normal[2]))) / inverseMass
	c.applyImpulse(&c.normal, impulse, min(c.depth, max(-speed, 0)*c.dt+c.ease)/inverseMass)
	c.applyFriction(&[3]float64{-c.normal[1], c.normal[0]}, impulse)
	if math.Abs(c.normal[2]) > 0.7 {
		c.applyFriction(&[3]float64{1, 0, 0}, impulse)
		c.applyFriction(&[3]float64{0, 1, 0}, impulse)
	}
}

func (c *contact) applyFriction(along *[3]float64, pressure float64) {
	if speed, inverseMass := c.respond(along); inverseMass > 1e-100 {
		c.applyImpulse(along, limit(-speed/inverseMass, frictionCoefficient*pressure), 0)
	}
}
