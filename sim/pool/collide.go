package pool

import (
	"math"

	"eddy/sim/internal/grid"
)

// passes is how often each substep goes over the contacts.
const passes = 4

func (m *Model) collide() {
	for range passes {
		for i, a := range m.bodies {
			for _, b := range m.bodies[:i] {
				m.collidePair(a, b)
			}
		}
		for _, b := range m.bodies {
			m.collideWalls(b)
			m.collideSides(b)
			b.orient()
			m.keepInside(b)
		}
	}
}

// corner returns the place of a box's corner n.
func (b *body) corner(n int) (x, y float64) {
	x, y = b.global(b.half[0]*float64(n&1*2-1), b.half[1]*float64(n&2-1))
	return b.place[atX] + x, b.place[atY] + y
}

// middleAt returns the height of a box's middle plane over a point.
func (b *body) middleAt(x, y float64) float64 {
	x, y = b.local(x-b.place[atX], y-b.place[atY])
	return b.place[atZ] + x*b.place[leanX] + y*b.place[leanY]
}

// nearest returns the point of a box's footprint that is nearest to another.
func (b *body) nearest(x, y float64) (float64, float64) {
	x, y = b.local(x-b.place[atX], y-b.place[atY])
	x, y = b.global(limit(x, b.half[0]), limit(y, b.half[1]))
	return b.place[atX] + x, b.place[atY] + y
}

// collideSides meets the floor and the four sides, open ones too.
func (m *Model) collideSides(b *body) {
	width, height := m.config.Extent()
	planes := [...]struct {
		normal [3]float64
		offset float64
	}{{[3]float64{1}, 0}, {[3]float64{-1}, width}, {[3]float64{0, 1}, 0}, {[3]float64{0, -1}, height}, {[3]float64{0, 0, 1}, 0}}
	for _, p := range planes {
		clearance := p.offset + p.normal[0]*b.place[atX] + p.normal[1]*b.place[atY] + p.normal[2]*b.place[atZ]
		c := contact{a: b, normal: p.normal}
		if b.round {
			c.x, c.y, c.depth = b.place[atX]-p.normal[0]*b.half[0], b.place[atY]-p.normal[1]*b.half[0], b.half[0]-clearance
			c.resolve(c.depth)
			continue
		}
		for n := 0; n < 4 && clearance < b.half[0]+b.half[1]+b.half[2]; n++ {
			c.x, c.y = b.corner(n)
			c.depth = -p.offset - p.normal[0]*c.x - p.normal[1]*c.y - p.normal[2]*(b.middleAt(c.x, c.y)-b.half[2])
			c.resolve(c.depth)
		}
	}
}

// keepInside moves a body off the sides and the floor, whatever holds it.
func (m *Model) keepInside(b *body) {
	width, height := m.config.Extent()
	b.place[atX] = width/2 + limit(b.place[atX]-width/2, max(width/2-b.reach(1, 0), 0))
	b.place[atY] = height/2 + limit(b.place[atY]-height/2, max(height/2-b.reach(0, 1), 0))
	lowest := b.half[2]
	if !b.round {
		lowest += math.Abs(b.place[leanX])*b.half[0] + math.Abs(b.place[leanY])*b.half[1]
	}
	b.place[atZ] = min(max(b.place[atZ], lowest), 1e12)
}

// findRoom slides a body that has been put somewhere off the sides and, unless it is fixed, the walls.
func (m *Model) findRoom(b *body) {
	b.orient()
	m.keepInside(b)
	for n := 0; n < 8 && !b.fixed; n++ {
		if c := m.deepestWall(b); c.depth > 0 {
			b.place[atX] += c.normal[0] * c.depth
			b.place[atY] += c.normal[1] * c.depth
			m.keepInside(b)
		}
	}
}

// collideWalls meets the painted walls, which are higher than any body.
func (m *Model) collideWalls(b *body) {
	if b.mobility[atX] > 0 {
		c := m.deepestWall(b)
		c.resolve(m.config.CellSize)
	}
}

// deepestWall returns the contact with the wall cell that reaches furthest into a body.
func (m *Model) deepestWall(b *body) contact {
	deepest, dx := contact{a: b}, m.config.CellSize
	if !m.walled() {
		return deepest
	}
	box := m.shapeOf(b, &b.place).box.Grow(0, m.water)
	for j := box.Top; j < box.Bottom; j++ {
		water := m.water.Row(j)
		for i := skip(water, box.Left, box.Right, 1); i < box.Right; i = skip(water, i+1, box.Right, 1) {
			x, y := (float64(i)+0.5)*dx, (float64(j)+0.5)*dx
			distance, outX, outY := b.outline(x-b.place[atX], y-b.place[atY])
			if depth := dx/2 - distance; depth > deepest.depth {
				deepest.x, deepest.y, deepest.depth, deepest.normal = x, y, depth, [3]float64{-outX, -outY}
			}
		}
	}
	if deepest.depth > 0 {
		deepest.followWall(m.walls, dx)
	}
	return deepest
}

// followWall takes the normal from the wall's outline if that faces the body, so that a corner slides along it.
func (c *contact) followWall(walls *grid.Field, dx float64) {
	i, j := float32(c.x/dx), float32(c.y/dx)
	x, y := float64(walls.Sample(i-1, j)-walls.Sample(i+1, j)), float64(walls.Sample(i, j-1)-walls.Sample(i, j+1))
	if size := length(x, y); x*c.normal[0]+y*c.normal[1] > 0.5*size {
		c.normal = [3]float64{x / size, y / size}
	}
}

func (m *Model) collidePair(a, b *body) {
	apart := length(a.place[atX]-b.place[atX], a.place[atY]-b.place[atY])
	if apart > a.half[0]+a.half[1]+b.half[0]+b.half[1] {
		return
	}
	reach := m.config.CellSize / 2
	if a.held || b.held {
		reach *= 8
	}
	switch {
	case a.round:
		collideBall(a, b, reach)
	case b.round:
		collideBall(b, a, reach)
	default:
		collideBoxes(a, b, reach)
	}
}

// collideBall meets a ball with the nearest point of a box, or with another ball.
func collideBall(ball, other *body, reach float64) {
	x, y, z, radii := other.place[atX], other.place[atY], other.place[atZ], ball.half[0]+other.half[0]
	if !other.round {
		x, y = other.nearest(ball.place[atX], ball.place[atY])
		z = other.middleAt(x, y)
		z, radii = z+limit(ball.place[atZ]-z, other.half[2]), ball.half[0]
	}
	x, y, z = ball.place[atX]-x, ball.place[atY]-y, ball.place[atZ]-z
	distance := length(length(x, y), z)
	c := contact{a: ball, b: other, depth: radii - distance, normal: [3]float64{x / distance, y / distance, z / distance}}
	if distance < 1e-6*radii {
		_, x, y = other.outline(ball.place[atX]-other.place[atX], ball.place[atY]-other.place[atY])
		c.normal = [3]float64{x, y}
	}
	c.x, c.y = ball.place[atX]-c.normal[0]*ball.half[0], ball.place[atY]-c.normal[1]*ball.half[0]
	c.resolve(reach)
}

// collideBoxes parts two boxes the shortest way: across a side of either, or one on top of the other.
func collideBoxes(a, b *body, reach float64) {
	side := contact{depth: math.MaxFloat64}
	for n := range 4 {
		if n == 2 {
			a, b = b, a
		}
		x, y := b.global(float64(1-n&1), float64(n&1))
		apart := (a.place[atX]-b.place[atX])*x + (a.place[atY]-b.place[atY])*y
		if depth := a.reach(x, y) + b.half[n&1] - math.Abs(apart); depth < side.depth {
			sign := math.Copysign(1, apart)
			side = contact{a: a, b: b, depth: depth, normal: [3]float64{sign * x, sign * y}}
		}
	}
	if side.depth <= 0 {
		return
	}
	x, y := a.nearest(b.nearest(a.place[atX], a.place[atY]))
	above := a.middleAt(x, y) - b.middleAt(x, y)
	switch {
	case a.half[2]+b.half[2]-math.Abs(above) > side.depth:
		side.resolveCorners(reach)
	case above > 0:
		stack(a, b, reach)
	default:
		stack(b, a, reach)
	}
}

// resolveCorners resolves a contact across a side of b at each corner of a that has passed that side.
func (c *contact) resolveCorners(reach float64) {
	a, b, most := c.a, c.b, c.depth
	for n := range 4 {
		x, y := a.corner(n)
		c.depth = min(b.reach(c.normal[0], c.normal[1])-(x-b.place[atX])*c.normal[0]-(y-b.place[atY])*c.normal[1], most)
		c.x, c.y = b.nearest(x, y)
		c.resolve(reach)
	}
}

// stack rests one box on another, at the corners of the part that they share.
func stack(upper, lower *body, reach float64) {
	x, y := lower.global(lower.place[leanX], lower.place[leanY])
	size := length(length(x, y), 1)
	c := contact{a: upper, b: lower, normal: [3]float64{-x / size, -y / size, 1 / size}}
	for n := range 4 {
		c.x, c.y = upper.nearest(lower.nearest(upper.corner(n)))
		c.depth = upper.half[2] + lower.half[2] - upper.middleAt(c.x, c.y) + lower.middleAt(c.x, c.y)
		c.resolve(reach)
	}
}
