package pool

import (
	"math"
	"slices"

	"eddy/sim/internal/lanes"
	"eddy/sim/internal/rigid"
)

// keepInside moves a body off the sides and the level 0, whatever holds it.
func (m *Model) keepInside(b *body) {
	width, height := m.config.Extent()
	at := &b.Position
	at.X = width/2 + lanes.Limit(at.X-width/2, max(width/2-b.support(rigid.Vec{X: 1}), 0))
	at.Y = height/2 + lanes.Limit(at.Y-height/2, max(height/2-b.support(rigid.Vec{Y: 1}), 0))
	at.Z = max(lanes.Limit(at.Z, 1e12), b.support(up))
}

// liftOffFloor raises a body until it is clear of the floor.
func (m *Model) liftOffFloor(b *body) {
	m.keepInside(b)
	deepest := 0.0
	m.eachPointOnFloor(b, 0, func(_ rigid.Vec, sunk float64) { deepest = max(deepest, sunk) })
	b.Position.Z += deepest
}

// findRoom slides a body that has been put somewhere off the sides and, unless it is fixed, the walls and the floor.
func (m *Model) findRoom(b *body) {
	m.keepInside(b)
	if !b.fixed {
		m.slideOut(b, nil)
		m.liftOffFloor(b)
	}
}

// slideOut moves a body out of the walls, and of any of the others that are fixed. It returns the overlap that is left.
func (m *Model) slideOut(b *body, others []*body) float64 {
	const rounds = 8
	for round := 0; ; round++ {
		normal, depth := m.deepestOverlap(b, others)
		if depth <= m.contacts.Slop || round == rounds {
			return depth
		}
		b.Position = b.Position.Add(normal.Scale(depth))
		m.keepInside(b)
	}
}

func (m *Model) deepestOverlap(b *body, others []*body) (normal rigid.Vec, depth float64) {
	for _, c := range m.wallContacts(b, 0) {
		if c.depth > depth {
			normal, depth = c.normal, c.depth
		}
	}
	for _, other := range others {
		if other == b || !other.fixed {
			continue
		}
		if way, overlap := b.levelOverlap(other); overlap > depth {
			normal, depth = way, overlap
		}
	}
	return normal, depth
}

// levelOverlap returns the shortest level move that parts a body from another, by the separating axes of their silhouettes.
// It is 0 or less if they are apart, or if the body is high or low enough to pass.
func (b *body) levelOverlap(other *body) (normal rigid.Vec, depth float64) {
	apart := b.Position.Sub(other.shown())
	if math.Abs(apart.Z) > other.support(up)+0.8*b.support(up) {
		return normal, 0
	}
	own, its := b.silhouette().normals, other.silhouette().normals
	depth = math.MaxFloat64
	for _, axis := range [...]rigid.Vec{{X: 1}, {X: apart.X, Y: apart.Y}, own[0], own[1], own[2], its[0], its[1], its[2]} {
		axis = axis.Unit().Scale(math.Copysign(1, axis.Dot(apart)))
		if overlap := b.support(axis) + other.support(axis) - apart.Dot(axis); overlap < depth && axis.Dot(axis) > 0.5 {
			normal, depth = axis, overlap
		}
	}
	return normal, depth
}

// maxDragCells bounds the cells that one move of a hand looks at.
const maxDragCells = 1 << 22

// drag takes a body from a place toward its own, in strides too short to cross a wall. It slides along walls and fixed
// bodies, and stops where it gets no nearer.
func (m *Model) drag(b *body, from rigid.Vec) {
	m.keepInside(b)
	goal, dx, outline := b.Position, m.config.CellSize, b.silhouette()
	centre, _ := outline.distance(0, 0)
	stride, box := max(-0.3*centre, dx/4), m.cellsNear(b, dx)
	b.Position.X, b.Position.Y = from.X, from.Y
	overlap := m.slideOut(b, m.bodies)
	for range 1 + maxDragCells/((box.Right-box.Left)*(box.Bottom-box.Top)+256) {
		was, way := b.Position, goal.Sub(b.Position)
		b.Position = goal.Sub(way.Sub(way.Limit(stride)))
		left := m.slideOut(b, m.bodies)
		if left > max(overlap, dx/4) {
			// The gap is too narrow.
			b.Position = was
		}
		if way.Length() <= stride || goal.Sub(b.Position).Length() > way.Length()-stride/50 {
			break
		}
	}
	m.liftOffFloor(b)
}

// obstructed reports whether the pool has anything that a hand cannot push aside.
func (m *Model) obstructed() bool {
	return m.walled() || slices.ContainsFunc(m.bodies, func(b *body) bool { return b.fixed })
}
