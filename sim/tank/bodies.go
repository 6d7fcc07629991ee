package tank

import (
	"cmp"
	"math"
	"slices"

	"eddy/sim/internal/rigid"
	"eddy/sim/internal/shape"
	"eddy/sim/spec"
)

// fastestDrag bounds a held body's speed, in units of √(9.81 m/s² · the tank's longer side).
const fastestDrag = 1.5

// AddBody adds a body. Before the first step it takes the place of water, and after that it pushes the water aside.
func (m *Model) AddBody(given spec.Body) {
	b := newBody(shape.Of(&given), pose{given.X, given.Y, given.Angle}, m.config.CellSize)
	b.fixed = given.Fixed
	b.setDensity(given.Density)
	m.bodies = append(m.bodies, b)
	m.listMovers()
	m.displace(b)
}

// displace makes room for a body that has appeared.
func (m *Model) displace(b *body) {
	m.wake()
	m.bodiesChanged = true
	m.updateSolids()
	x, y := m.particles.columns[placeX], m.particles.columns[placeY]
	m.removeWhere(func(i int) bool {
		if !b.covers(x[i], y[i]) {
			return false
		}
		if m.started {
			t := tracer{x: x[i], y: y[i]}
			m.expel(&t, b)
			x[i], y[i] = t.x, t.y
			return t.left
		}
		return true
	})
}

// RemoveBody removes body i.
func (m *Model) RemoveBody(i int) {
	m.bodies = slices.Delete(m.bodies, i, i+1)
	m.listMovers()
	m.updateSolids()
}

func (m *Model) listMovers() {
	m.wake()
	m.movers, m.bodiesChanged = append(m.movers[:0], m.bodies...), true
	for _, p := range m.edges.paddles {
		if p != nil {
			m.movers = append(m.movers, p.body)
		}
	}
	m.moved = slices.Grow(m.moved[:0], len(m.movers))
	m.contacts.Reserve(64 * len(m.movers))
}

// MoveBody holds a body and aims it, or puts it somewhere at once. One that is let go keeps its speed, and so is thrown.
func (m *Model) MoveBody(i int, move spec.Move) {
	m.wake()
	b, at := m.bodies[i], m.bodies[i].pose()
	if b.held || b.fixed {
		at = b.aim
	}
	at = pose{*cmp.Or(move.X, &at.x), *cmp.Or(move.Y, &at.y), *cmp.Or(move.Angle, &at.angle)}
	b.held, b.aim = *cmp.Or(move.Held, &b.held), at
	b.setDensity(m.config.Bodies[i].Density)
	if cmp.Or(move.X, move.Y, move.Angle) != nil && (!b.held || !m.started) {
		m.teleport(b, at)
	}
}

func (m *Model) teleport(b *body, at pose) {
	b.put(at)
	b.setMotion(motion{})
	b.aim, b.support = at, motion{}
	m.displace(b)
}

// BodyChanged gives body i the keys that have changed. A fixed body glides to its new place, and pushes the water.
func (m *Model) BodyChanged(i int, before spec.Body) {
	b, now := m.bodies[i], &m.config.Bodies[i]
	at := b.pose()
	aim := at
	if b.fixed {
		aim = b.aim
	}
	if now.X != before.X {
		aim.x = now.X
	}
	if now.Y != before.Y {
		aim.y = now.Y
	}
	if now.Angle != before.Angle {
		aim.angle = now.Angle
	}
	b.fixed, b.aim = now.Fixed, aim
	b.setShape(shape.Of(now))
	b.setDensity(now.Density)
	if aim != at && (!b.fixed || !m.started) {
		m.teleport(b, aim)
		return
	}
	b.put(at)
	m.displace(b)
}

// Body returns where body i is, and the water's force on it per metre of depth.
func (m *Model) Body(i int) spec.BodyState {
	b, cellSize := m.bodies[i], m.config.CellSize
	at, newtons := b.pose(), WaterDensity*cellSize*cellSize
	return spec.BodyState{
		Centre: spec.Vector{X: at.x, Y: at.y}, Velocity: spec.Vector{X: b.Velocity.X, Y: b.Velocity.Y}, Angle: at.angle, Held: b.held,
		Force: spec.Vector{X: b.force[0] * newtons, Y: b.force[1] * newtons}, Torque: b.force[2] * newtons * cellSize,
	}
}

// BodyAt returns the topmost body that covers a point, in metres, or −1.
func (m *Model) BodyAt(x, y float64) int {
	for i, b := range slices.Backward(m.bodies) {
		if distance, _, _ := b.signedDistance(x, y); distance <= m.config.CellSize/2 {
			return i
		}
	}
	return -1
}

// Figure is a body or a paddle as a painter sees it. Lengths are in metres.
type Figure struct {
	Shape *shape.Shape
	X, Y  float64
	Turn  shape.Rotation
	// Thickness is the mean of the shape's, for a long one.
	Thickness float64
}

// Figures returns the number of bodies and paddles. The scene's bodies come first.
func (m *Model) Figures() int { return len(m.movers) }

// Figure returns one of them.
func (m *Model) Figure(i int) Figure {
	b := m.movers[i]
	at := b.pose()
	return Figure{Shape: &b.shape, X: at.x, Y: at.y, Turn: b.turn, Thickness: b.thickness()}
}

// steerBodies gives each body that is not free the velocity that takes it to its aim in this step.
// It returns the speed of the fastest body.
func (m *Model) steerBodies() (fastest float64) {
	dt := m.config.Params.Dt
	width, height := m.config.Extent()
	most := fastestDrag * math.Sqrt(9.81*max(width, height))
	m.aimPaddles(dt)
	for _, b := range m.movers {
		if !b.free() {
			was, at := b.motion(), b.pose()
			x, y := shape.Rotate(b.aim.angle).ToWorld(b.moments.Centroid.X, b.moments.Centroid.Y)
			target := rigid.Vec{X: b.aim.x + x, Y: b.aim.y + y}
			// A hand moves in jerks, which half of the way in each step smooths out.
			rate := 1 / dt
			if b.held {
				rate /= 2
			}
			b.Velocity = target.Sub(b.Position).Scale(rate).Limit(most)
			b.Spin = rigid.Vec{Z: (b.aim.angle - at.angle) * rate}.Limit(most / (b.radius + b.cellSize))
			if b.speed()*dt < 1e-5*b.cellSize {
				b.setMotion(motion{})
			}
			m.bodiesChanged = m.bodiesChanged || b.motion() != was
			if b.fixed && b.speed() > 0 {
				m.wake()
			}
		}
		fastest = max(fastest, b.speed())
	}
	m.updateSolids()
	return fastest
}
