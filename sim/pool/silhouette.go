package pool

import (
	"math"

	"eddy/sim/internal/rigid"
)

// support returns how far a body extends from its centre along a unit direction.
func (b *body) support(direction rigid.Vec) float64 {
	if b.round {
		return b.half[0]
	}
	local := b.axes.Local(direction)
	return math.Abs(local.X)*b.half[0] + math.Abs(local.Y)*b.half[1] + math.Abs(local.Z)*b.half[2]
}

// radius is that of the least ball that holds a body.
func (b *body) radius() float64 {
	if b.round {
		return b.half[0]
	}
	return b.halfSize().Length()
}

func (b *body) halfSize() rigid.Vec { return rigid.Vec{X: b.half[0], Y: b.half[1], Z: b.half[2]} }

// pointAt returns a point of a box, given from −1 to 1 along each of its axes.
func (b *body) pointAt(share rigid.Vec) rigid.Vec {
	return b.Position.Add(b.axes.Apply(share.Mul(b.halfSize())))
}

// corner returns a box's corner n, of eight.
func (b *body) corner(n int) rigid.Vec {
	return b.pointAt(rigid.Vec{X: float64(n&1*2 - 1), Y: float64(n&2 - 1), Z: float64(n>>2*2 - 1)})
}

// silhouette is a body seen from above: a disc, or the hexagon between three pairs of parallel sides.
type silhouette struct {
	radius  float64
	normals [3]rigid.Vec
	reaches [3]float64
}

func (b *body) silhouette() (s silhouette) {
	if b.round {
		return silhouette{radius: b.half[0]}
	}
	for k, axis := range b.axes {
		s.normals[k], s.reaches[k] = up.Cross(axis).Unit(), math.MaxFloat64
		if levelLength(axis) > 1e-6 {
			s.reaches[k] = b.support(s.normals[k])
		}
	}
	return s
}

// distance returns how far a point, measured from the centre, lies outside the nearest side, and that side's normal.
func (s *silhouette) distance(x, y float64) (distance float64, normal rigid.Vec) {
	if s.radius > 0 {
		// The nudge gives the very centre a way out.
		offset := rigid.Vec{X: x + 1e-9*s.radius, Y: y}
		return offset.Length() - s.radius, offset.Unit()
	}
	distance = -math.MaxFloat64
	for k, n := range s.normals {
		along := n.X*x + n.Y*y
		if beyond := math.Abs(along) - s.reaches[k]; beyond > distance {
			distance, normal = beyond, n.Scale(math.Copysign(1, along))
		}
	}
	return distance, normal
}

// BodyColumn returns the lowest and the highest point of body i over a place, if it has any there.
func (m *Model) BodyColumn(i int, x, y float32) (low, high float32, over bool) {
	b := m.bodies[i]
	at := b.shown()
	offset := rigid.Vec{X: float64(x) - at.X, Y: float64(y) - at.Y}
	top := math.Sqrt(max(b.radius()*b.radius()-offset.Dot(offset), 0))
	bottom := -top
	for k := 0; k < len(b.axes) && !b.round; k++ {
		slope, along := math.Copysign(max(math.Abs(b.axes[k].Z), 1e-12), b.axes[k].Z), b.axes[k].Dot(offset)
		reach := b.half[k] / math.Abs(slope)
		bottom, top = max(bottom, -along/slope-reach), min(top, -along/slope+reach)
	}
	return float32(at.Z + bottom), float32(at.Z + top), bottom < top
}

// levelLength is the length of a vector seen from above.
func levelLength(v rigid.Vec) float64 { return math.Sqrt(v.X*v.X + v.Y*v.Y) }
