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

// collideSides meets the floor and the four sides, open ones too.
func (m *Model) collideSides(b *body) {
	width, height := m.config.Extent()
	planes := [...]struct {
		normal [3]float64
		offset float64
	}{{[3]float64{1}, 0}, {[3]float64{-1}, width}, {[3]float64{0, 1}, 0}, {[3]float64{0, -1}, height}, {[3]float64{0, 0, 1}, 0}}
	for _, p := range planes {
		clearance := p.offset + p.normal[0]*b.place[atX] + p.normal[1]*b.place[atY] + p.normal[2]*b.place[atZ]
		c := contact{a: b, normal: p.normal, ease: width + height}
		if b.round {
			c.x, c.y, c.depth = b.place[atX]-p.normal[0]*b.half[0], b.place[atY]-p.normal[1]*b.half[0], b.half[0]-clearance
			c.resolve()
			continue
		}
		for n := 0; n < 4 && clearance < b.half[0]+b.half[1]+b.half[2]; n++ {
			c.x, c.y = b.corner(n)
			c.depth = -p.offset - p.normal[0]*c.x - p.normal[1]*c.y - p.normal[2]*(b.middleAt(c.x, c.y)-b.half[2])
			c.resolve()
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
	if b.inverseMass[atX] > 0 {
		c := m.deepestWall(b)
		c.dt, c.ease = m.timeStep.dt, 4*m.ease()
		c.resolve()
	}
}

// deepestWall returns the contact with the wall cell that reaches furthest into a body.
func (m *Model) deepestWall(b *body) contact {
	deepest, dx := contact{a: b}, m.config.CellSize
	if !m.walled() {
		return deepest
	}
	box := m.shapeOf(b, &b.place).box.Grow(0, m.water)
	// away leads from the wall cells inside the body to its centre. It starts off centre to break a tie.
	awayX, awayY := 1e-3*dx, 1e-4*dx
	for j := box.Top; j < box.Bottom; j++ {
		water := m.water.Row(j)
		for i := grid.Skip(water, 1, box.Left, box.Right); i < box.Right; i = grid.Skip(water, 1, i+1, box.Right) {
			if m.sealed.Row(j).Get(i) != 0 {
				continue
			}
			x, y := (float64(i)+0.5)*dx, (float64(j)+0.5)*dx
			distance, outX, outY := b.outline(x-b.place[atX], y-b.place[atY])
			if distance < 0 {
				awayX, awayY = awayX+b.place[atX]-x, awayY+b.place[atY]-y
			}
			if depth := dx/2 - distance; depth > deepest.depth {
				deepest.x, deepest.y, deepest.depth, deepest.normal = x, y, depth, [3]float64{-outX, -outY}
			}
		}
	}
	// A wall that runs right through a body has no near side.
	if size := length(awayX, awayY); deepest.depth > dx/2+0.6*min(b.half[0], b.half[1]) && awayX*deepest.normal[0]+awayY*deepest.normal[1] < 0.7*size {
		deepest.x, deepest.y, deepest.normal = b.place[atX], b.place[atY], [3]float64{awayX / size, awayY / size}
	} else if deepest.depth > 0 {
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

// ease returns how far an old overlap shrinks at each contact: a small part of what a wave covers in a substep.
func (m *Model) ease() float64 { return 0.02 * m.waveSpeed() * m.timeStep.dt }
