package pool

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/internal/rigid"
)

// pair is two bodies that may meet within a substep.
type pair struct {
	model *Model
	a, b  *body
	// gap is the most that they may close, and maxPush how far an overlap may shrink.
	gap, maxPush float64
}

func (m *Model) meetBody(a, b *body) {
	gap := m.lookAhead(a) + m.lookAhead(b)
	if a.Position.Sub(b.Position).Length() > a.radius()+b.radius()+gap {
		return
	}
	if b.round {
		a, b = b, a
	}
	p := pair{m, a, b, gap, m.partingStep() + 2*(a.glide+b.glide)}
	if a.round {
		p.meetBall()
	} else {
		p.meetBoxes()
	}
}

func (p *pair) touch(point, normal rigid.Vec, depth float64) {
	if depth > -p.gap {
		p.model.touch(p.a, p.b, point, normal, depth, p.maxPush)
	}
}

// meetBall meets a, which is a ball, with the nearest point of a box, or with another ball.
func (p *pair) meetBall() {
	ball, other := p.a, p.b
	offset, radii := ball.Position.Sub(other.Position), ball.half[0]+other.half[0]
	apart := offset
	if !other.round {
		local := other.axes.Local(offset)
		inside := rigid.Vec{
			X: lanes.Limit(local.X, other.half[0]), Y: lanes.Limit(local.Y, other.half[1]), Z: lanes.Limit(local.Z, other.half[2]),
		}
		apart, radii = other.axes.Apply(local.Sub(inside)), ball.half[0]
	}
	normal, depth := apart.Unit(), radii-apart.Length()
	if depth > (1-1e-6)*radii {
		// The centre is inside the other body, and leaves by the nearest side.
		outline := other.silhouette()
		_, normal = outline.distance(offset.X, offset.Y)
	}
	p.touch(ball.Position.Sub(normal.Scale(ball.half[0])), normal, depth)
}

// overlapAlong returns how far two boxes overlap along an axis, and the way along it in which a leaves b.
func (p *pair) overlapAlong(axis rigid.Vec) (depth float64, normal rigid.Vec) {
	apart := p.a.Position.Sub(p.b.Position).Dot(axis)
	return p.a.support(axis) + p.b.support(axis) - math.Abs(apart), axis.Scale(math.Copysign(1, apart))
}

// meetBoxes finds the axis of least overlap, by the separating axis theorem: a face's normal, or one across two edges.
func (p *pair) meetBoxes() {
	// A later axis must be better by this much, or the choice would flicker between two that are alike.
	bias := 2 * p.model.contacts.Slop
	least, best := math.MaxFloat64, 0
	var normal rigid.Vec
	for n := range 15 {
		var axis rigid.Vec
		switch {
		case n < 3:
			axis = p.b.axes[n]
		case n < 6:
			axis = p.a.axes[n-3]
		default:
			axis = p.a.axes[n/3-2].Cross(p.b.axes[n%3])
		}
		if axis.Length() < 0.01 {
			continue
		}
		depth, way := p.overlapAlong(axis.Unit())
		if depth < -p.gap {
			return
		}
		if n >= 6 {
			depth += 0.05*math.Abs(depth) + 2*bias
		}
		if depth < least-bias {
			least, best, normal = depth, n, way
		}
	}
	switch {
	case best < 3:
		p.meetFace(best, normal)
	case best < 6:
		p.a, p.b = p.b, p.a
		p.meetFace(best-3, normal.Scale(-1))
	default:
		p.meetEdges(best/3-2, best%3, normal)
	}
}

// polygon has room for a rectangle that four lines have cut.
type polygon struct {
	corners [8]rigid.Vec
	n       int
}

// clip keeps the part where normal · x is at most an offset, by Sutherland and Hodgman's method.
func (p *polygon) clip(normal rigid.Vec, offset float64) {
	old := *p
	p.n = 0
	add := func(corner rigid.Vec) {
		if p.n < len(p.corners) {
			p.corners[p.n] = corner
			p.n++
		}
	}
	for k, from := range old.corners[:old.n] {
		to := old.corners[(k+1)%old.n]
		start, end := normal.Dot(from)-offset, normal.Dot(to)-offset
		if start <= 0 {
			add(from)
		}
		if start <= 0 != (end <= 0) {
			add(from.Add(to.Sub(from).Scale(start / (start - end))))
		}
	}
}

// faceToward returns the face of a box that looks most nearly in a direction.
func (b *body) faceToward(direction rigid.Vec) polygon {
	k := 0
	for n, axis := range b.axes {
		if math.Abs(axis.Dot(direction)) > math.Abs(b.axes[k].Dot(direction)) {
			k = n
		}
	}
	middle := b.Position.Add(b.axes[k].Scale(math.Copysign(b.half[k], b.axes[k].Dot(direction))))
	u, v := b.axes[(k+1)%3].Scale(b.half[(k+1)%3]), b.axes[(k+2)%3].Scale(b.half[(k+2)%3])
	return polygon{[8]rigid.Vec{middle.Add(u).Add(v), middle.Sub(u).Add(v), middle.Sub(u).Sub(v), middle.Add(u).Sub(v)}, 4}
}

// meetFace meets a with the face of b along its axis k, at the corners of the part that they share.
func (p *pair) meetFace(k int, normal rigid.Vec) {
	b, face := p.b, p.a.faceToward(normal.Scale(-1))
	for _, n := range [...]int{(k + 1) % 3, (k + 2) % 3} {
		centre := b.axes[n].Dot(b.Position)
		face.clip(b.axes[n], centre+b.half[n])
		face.clip(b.axes[n].Scale(-1), b.half[n]-centre)
	}
	for _, corner := range face.corners[:face.n] {
		p.touch(corner, normal, b.half[k]-corner.Sub(b.Position).Dot(normal))
	}
}

// edgeToward returns the middle of the edge along axis k that lies furthest in a direction.
func (b *body) edgeToward(k int, direction rigid.Vec) rigid.Vec {
	middle := b.Position
	for n, axis := range b.axes {
		if n != k {
			middle = middle.Add(axis.Scale(math.Copysign(b.half[n], axis.Dot(direction))))
		}
	}
	return middle
}

// meetEdges meets an edge of a along its axis i with one of b along its axis j, where they cross.
func (p *pair) meetEdges(i, j int, normal rigid.Vec) {
	onA, onB := p.a.edgeToward(i, normal.Scale(-1)), p.b.edgeToward(j, normal)
	across := normal.Cross(p.b.axes[j])
	along := lanes.Limit(onB.Sub(onA).Dot(across)/p.a.axes[i].Dot(across), p.a.half[i])
	p.touch(onA.Add(p.a.axes[i].Scale(along)), normal, onB.Sub(onA).Dot(normal))
}
