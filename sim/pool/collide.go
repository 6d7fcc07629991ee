package pool

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/rigid"
)

const (
	frictionCoefficient = 0.3
	// restitution is the share of its speed with which a body rebounds sideways. Nothing bounces upward.
	restitution = 0.3
	// contactsPerBody is more than a body in a pile has.
	contactsPerBody = 48
)

// findContacts gives the contact solver all that touches, or may within this substep.
func (m *Model) findContacts() {
	m.contacts.Reset()
	m.contacts.BounceSpeed = m.waveSpeed() / 20
	for i, b := range m.bodies {
		if b.InverseMass.Z > 0 {
			m.meetSides(b)
			m.meetFloor(b)
			m.meetWalls(b)
		}
		for _, other := range m.bodies[:i] {
			m.meetBody(b, other)
		}
	}
}

// lookAhead returns the gap that a body may close in one substep.
func (m *Model) lookAhead(b *body) float64 {
	return (b.Velocity.Length()+b.Spin.Length()*b.radius())*m.timeStep.dt + 4*m.contacts.Slop
}

// partingStep returns how far an old overlap shrinks in one substep: a small part of what a wave covers.
// Bodies that start inside one another then slide apart, and make no splash.
func (m *Model) partingStep() float64 { return 0.1*m.waveSpeed()*m.timeStep.dt + 1e-300 }

// touch adds a contact of a with b, or with the pool if b is nil.
func (m *Model) touch(a, b *body, point, normal rigid.Vec, depth, maxPush float64) {
	c := rigid.Contact{A: &a.Body, Point: point, Normal: normal, Depth: depth, Friction: frictionCoefficient, MaxPush: maxPush}
	if math.Abs(normal.Z) < 0.3 {
		c.Restitution, c.Wedge = restitution, true
		// A deep overlap is parted along the level, or its push would squeeze a body out upward.
		if depth > 10*m.contacts.Slop {
			c.Normal = rigid.Vec{X: normal.X, Y: normal.Y}.Unit()
		}
	}
	if b != nil {
		c.B = &b.Body
	}
	m.contacts.Add(c)
}

// meetSides meets the level 0 and the four sides, open ones too.
func (m *Model) meetSides(b *body) {
	width, height := m.config.Extent()
	ahead, offsets := m.lookAhead(b), [...]float64{0, 0, -width, 0, -height}
	for k, normal := range [...]rigid.Vec{{Z: 1}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		depth := offsets[k] - normal.Dot(b.Position) + b.support(normal)
		if depth < -ahead {
			continue
		}
		if b.round {
			m.touch(b, nil, b.Position.Sub(normal.Scale(b.half[0])), normal, depth, 0)
			continue
		}
		for n := range 8 {
			corner := b.corner(n)
			if depth := offsets[k] - normal.Dot(corner); depth > -ahead {
				m.touch(b, nil, corner, normal, depth, 0)
			}
		}
	}
}

// manifold thins out the contacts of a body with the cells of a grid: it keeps the deepest in each of eight directions.
type manifold [8]struct {
	point, normal rigid.Vec
	depth, score  float64
	found         bool
}

// offer considers a contact at an offset from the body's centre. Of two as deep, the further one holds the body better.
func (all *manifold) offer(offset, point, normal rigid.Vec, depth float64) {
	octant := 0
	for _, half := range [...]bool{offset.X > 0, offset.Y > 0, math.Abs(offset.X) > math.Abs(offset.Y)} {
		octant *= 2
		if half {
			octant++
		}
	}
	if c, score := &all[octant], depth+0.002*levelLength(offset); !c.found || score > c.score {
		c.point, c.normal, c.depth, c.score, c.found = point, normal, depth, score, true
	}
}

func (m *Model) touchAll(b *body, all *manifold, maxPush float64) {
	for k := range all {
		if c := &all[k]; c.found {
			m.touch(b, nil, c.point, c.normal, c.depth, maxPush)
		}
	}
}

// cellsNear returns the cells within a distance of a body's bounding box.
func (m *Model) cellsNear(b *body, distance float64) grid.Box {
	x, y := b.support(rigid.Vec{X: 1}), b.support(rigid.Vec{Y: 1})
	bounds := grid.Brush{X: b.Position.X - x, Y: b.Position.Y - y, ToX: b.Position.X + x, ToY: b.Position.Y + y, Radius: distance}
	return bounds.In(m.config.CellSize).Box(m.water)
}

// eachPointOnFloor visits points of a body's surface, about three cells apart, that are less than a gap over a shaped floor.
func (m *Model) eachPointOnFloor(b *body, gap float64, visit func(point rigid.Vec, sunk float64)) {
	if !m.shaped || b.Position.Z-b.support(up)-gap > m.highestFloor(m.cellsNear(b, m.config.CellSize)) {
		return
	}
	var parts [3]int
	for k, half := range b.half {
		parts[k] = 2 * int(min(half/(3*m.config.CellSize)+1, 4))
	}
	share := func(n, axis int) float64 { return float64(2*n)/float64(parts[axis]) - 1 }
	for i := 0; i <= parts[0]; i++ {
		for j := 0; j <= parts[1]; j++ {
			step := parts[2]
			if i%parts[0] == 0 || j%parts[1] == 0 {
				step = 1
			}
			for k := 0; k <= parts[2]; k += step {
				local := rigid.Vec{X: share(i, 0), Y: share(j, 1), Z: share(k, 2)}
				point := b.pointAt(local)
				if b.round {
					point = b.Position.Add(local.Unit().Scale(b.half[0]))
				}
				if sunk := m.floorAt(point.X, point.Y) - point.Z; sunk > -gap {
					visit(point, sunk)
				}
			}
		}
	}
}

// meetFloor meets a shaped floor.
func (m *Model) meetFloor(b *body) {
	var all manifold
	m.eachPointOnFloor(b, m.lookAhead(b)+m.config.CellSize/4, func(point rigid.Vec, sunk float64) {
		offset, normal := point.Sub(b.Position), m.floorNormal(point.X, point.Y)
		depth := sunk * normal.Z
		if b.round {
			// A ball touches the floor's tangent plane where its radius is square to it, which is near the sample.
			depth += min(b.half[0]+offset.Dot(normal), b.half[0]/50)
			point = b.Position.Sub(normal.Scale(b.half[0]))
		}
		all.offer(offset, point, normal, depth)
	})
	m.touchAll(b, &all, 4*m.partingStep())
}

// meetWalls meets the painted walls. Nothing rests on one: it slides off.
func (m *Model) meetWalls(b *body) {
	if !b.held {
		all := m.wallContacts(b, m.lookAhead(b))
		m.touchAll(b, &all, 3*m.partingStep())
	}
}

// wallContacts finds the wall cells that are less than a gap from a body. A hand can lift it over them.
func (m *Model) wallContacts(b *body, gap float64) (all manifold) {
	if !m.walled() || b.lifted && b.Position.Z-b.support(up) > m.config.Depth+m.Freeboard() {
		return all
	}
	dx, outline := m.config.CellSize, b.silhouette()
	box, deepest := m.cellsNear(b, gap+dx), 0.0
	// away leads from the wall cells inside the body to its centre. It starts off centre to break a tie.
	away := rigid.Vec{X: 1e-3 * dx, Y: 1e-4 * dx}
	for j := box.Top; j < box.Bottom; j++ {
		water := m.water.Row(j)
		for i := grid.Skip(water, 1, box.Left, box.Right); i < box.Right; i = grid.Skip(water, 1, i+1, box.Right) {
			offset := rigid.Vec{X: (float64(i)+0.5)*dx - b.Position.X, Y: (float64(j)+0.5)*dx - b.Position.Y}
			distance, outward := outline.distance(offset.X, offset.Y)
			depth := dx/2 - distance
			if depth <= -gap || m.sealed.At(i, j) != 0 {
				continue
			}
			if distance < 0 {
				away = away.Sub(offset)
			}
			deepest = max(deepest, depth)
			offset.Z = b.heightFacing(outward)
			all.offer(offset, b.Position.Add(offset), m.wallNormal(i, j, outward.Scale(-1)), depth)
		}
	}
	// A wall that runs right through a body has no near side.
	if centre, _ := outline.distance(0, 0); deepest > dx/2-0.6*centre {
		all = manifold{}
		all.offer(rigid.Vec{}, b.Position, away.Unit(), deepest)
	}
	return all
}

// heightFacing returns how far above its centre a body reaches furthest in a level direction.
// A side that is nearly upright counts as slightly round, so that the point does not jump from top to bottom.
func (b *body) heightFacing(direction rigid.Vec) (z float64) {
	for k := 0; k < len(b.axes) && !b.round; k++ {
		z += b.half[k] * b.axes[k].Z * lanes.Limit(5*b.axes[k].Dot(direction), 1)
	}
	return z
}

// wallNormal is that of the wall's outline at a cell if that is near the body's own, so that a corner slides along it.
func (m *Model) wallNormal(i, j int, own rigid.Vec) rigid.Vec {
	x, y := float32(i)+0.5, float32(j)+0.5
	fallX, fallY := m.walls.Sample(x-1, y)-m.walls.Sample(x+1, y), m.walls.Sample(x, y-1)-m.walls.Sample(x, y+1)
	normal := rigid.Vec{X: float64(fallX), Y: float64(fallY)}.Unit()
	if normal.Dot(own) > 0.5 {
		return normal
	}
	return own
}
