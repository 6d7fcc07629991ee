package pool

import "math"

func (m *Model) collidePair(a, b *body) {
	apart := length(a.place[atX]-b.place[atX], a.place[atY]-b.place[atY])
	if apart > a.half[0]+a.half[1]+b.half[0]+b.half[1] {
		return
	}
	if b.round {
		a, b = b, a
	}
	c := contact{a: a, b: b, dt: m.timeStep.dt, ease: m.ease() + a.glide + b.glide}
	if a.round {
		c.meetBall()
	} else {
		c.meetBoxes()
	}
}

// meetBall meets a, which is a ball, with the nearest point of a box, or with another ball.
func (c *contact) meetBall() {
	ball, other := c.a, c.b
	x, y, z, radii := other.place[atX], other.place[atY], other.place[atZ], ball.half[0]+other.half[0]
	if !other.round {
		x, y = other.nearest(ball.place[atX], ball.place[atY])
		z = other.middleAt(x, y)
		z, radii = z+limit(ball.place[atZ]-z, other.half[2]), ball.half[0]
	}
	x, y, z = ball.place[atX]-x, ball.place[atY]-y, ball.place[atZ]-z
	distance := length(length(x, y), z)
	c.depth, c.normal = radii-distance, [3]float64{x / distance, y / distance, z / distance}
	if distance < 1e-6*radii {
		_, x, y = other.outline(ball.place[atX]-other.place[atX], ball.place[atY]-other.place[atY])
		c.normal = [3]float64{x, y}
	}
	c.x, c.y = ball.place[atX]-c.normal[0]*ball.half[0], ball.place[atY]-c.normal[1]*ball.half[0]
	c.resolve()
}

// meetBoxes parts two boxes the shortest way: across a side of either, or one on top of the other.
func (c *contact) meetBoxes() {
	a, b := c.a, c.b
	c.depth = math.MaxFloat64
	for n := range 4 {
		if n == 2 {
			a, b = b, a
		}
		x, y := b.global(float64(1-n&1), float64(n&1))
		apart := (a.place[atX]-b.place[atX])*x + (a.place[atY]-b.place[atY])*y
		if depth := a.reach(x, y) + b.half[n&1] - math.Abs(apart); depth < c.depth {
			sign := math.Copysign(1, apart)
			c.a, c.b, c.depth, c.normal = a, b, depth, [3]float64{sign * x, sign * y}
		}
	}
	if c.depth <= 0 {
		return
	}
	x, y := a.nearest(b.nearest(a.place[atX], a.place[atY]))
	above := a.middleAt(x, y) - b.middleAt(x, y)
	switch {
	case a.half[2]+b.half[2]-math.Abs(above) > c.depth:
		c.resolveCorners()
	case above > 0:
		c.stack(a, b)
	default:
		c.stack(b, a)
	}
}

// resolveCorners resolves a contact across a side of b at each corner of a that has passed that side.
func (c *contact) resolveCorners() {
	a, b, most := c.a, c.b, c.depth
	for n := range 4 {
		x, y := a.corner(n)
		c.depth = min(b.reach(c.normal[0], c.normal[1])-(x-b.place[atX])*c.normal[0]-(y-b.place[atY])*c.normal[1], most)
		c.x, c.y = b.nearest(x, y)
		c.resolve()
	}
}

// stack rests one box on another, at the corners of the part that they share.
func (c *contact) stack(upper, lower *body) {
	x, y := lower.global(lower.place[leanX], lower.place[leanY])
	size := length(length(x, y), 1)
	c.a, c.b, c.normal = upper, lower, [3]float64{-x / size, -y / size, 1 / size}
	for n := range 4 {
		c.x, c.y = upper.nearest(lower.nearest(upper.corner(n)))
		c.depth = upper.half[2] + lower.half[2] - upper.middleAt(c.x, c.y) + lower.middleAt(c.x, c.y)
		c.resolve()
	}
}
