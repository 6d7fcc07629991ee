package pool

import "math"

// grip is the friction between solids.
const grip = 0.3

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

// lever returns how each of a body's motions moves the contact's point along a direction.
func (c *contact) lever(b *body, along *[3]float64) motion {
	x, y := c.x-b.place[atX], c.y-b.place[atY]
	armX, armY := b.local(x, y)
	return motion{along[0], along[1], along[2], x*along[1] - y*along[0], armX * along[2], armY * along[2]}
}

// respond returns the speed at which the bodies part along a direction, and how much a unit impulse adds to it.
func (c *contact) respond(along *[3]float64) (speed, mobility float64) {
	sign := 1.0
	for _, b := range [...]*body{c.a, c.b} {
		if b != nil {
			for k, lever := range c.lever(b, along) {
				speed += sign * lever * b.speed[k]
				mobility += lever * lever * b.mobility[k]
			}
		}
		sign = -sign
	}
	return speed, mobility
}

// strike gives the bodies opposite impulses, and opposite shifts weighted in the same way.
func (c *contact) strike(along *[3]float64, impulse, shift float64) {
	for _, b := range [...]*body{c.a, c.b} {
		if b != nil {
			for k, lever := range c.lever(b, along) {
				b.speed[k] += impulse * lever * b.mobility[k]
				b.place[k] += shift * lever * b.mobility[k]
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
	speed, mobility := c.respond(&c.normal)
	if !(mobility > 1e-100) {
		return
	}
	impulse := max(-speed, 0) * (1 + bounce*(1-math.Abs(c.normal[2]))) / mobility
	c.strike(&c.normal, impulse, min(c.depth, max(-speed, 0)*c.dt+c.ease)/mobility)
	c.rub(&[3]float64{-c.normal[1], c.normal[0]}, impulse)
	if math.Abs(c.normal[2]) > 0.7 {
		c.rub(&[3]float64{1, 0, 0}, impulse)
		c.rub(&[3]float64{0, 1, 0}, impulse)
	}
}

func (c *contact) rub(along *[3]float64, pressure float64) {
	if speed, mobility := c.respond(along); mobility > 1e-100 {
		c.strike(along, limit(-speed/mobility, grip*pressure), 0)
	}
}
