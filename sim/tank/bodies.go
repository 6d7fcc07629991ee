package tank

import (
	"cmp"
	"math"
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/rigid"
	"eddy/sim/internal/shape"
	"eddy/sim/spec"
)

const (
	// lightest is the least density that the solver uses, as a share of water's.
	lightest = 0.005
	// fastestDrag bounds a held body's speed, in units of √(9.81 m/s² · the tank's longer side).
	fastestDrag = 1.5
)

// body is a rigid body. Its place and motion are in metres, about its centre of mass.
type body struct {
	rigid.Body
	angle float64
	// A held body makes for aim, where its origin is wanted, and is stopped by what it meets. A fixed one is not.
	held, fixed bool
	aim         pose
	// support is the acceleration that contacts gave it in the last substep.
	support motion
	// force is the water's, as the acceleration that it would give a cell of water.
	force motion

	// All that follows is rebuilt from the above and the scene.

	shape    shape.Shape
	moments  shape.Moments
	radius   float64
	cellSize float64
	// mass is in cells of water, and inertia in those times cells².
	mass, inertia float64
	// samples are points on its outline, in its own axes. The first corners of them are its corners.
	samples []shape.Point
	corners int
	turn    shape.Rotation
	outline shape.Outline
	// sweep is the farthest that any of its points has moved in this substep.
	sweep float32
	// before is its motion before the forces of this substep.
	before motion
	// surface lists the cells whose faces it partly covers, and cells the box that holds them.
	surface []surfaceCell
	cells   grid.Box
}

// pose is where a body's origin is, in metres, and its angle.
type pose struct{ x, y, angle float64 }

// motion is a velocity along x and y, and a spin times the cell size, so that all three are in m/s.
type motion [3]float64

func newBody(outline shape.Shape, at pose, cellSize float64) *body {
	b := &body{cellSize: cellSize, aim: at}
	b.setShape(outline)
	b.put(at)
	return b
}

func (b *body) setShape(outline shape.Shape) {
	b.shape, b.moments = outline, outline.Moments()
	b.radius = outline.Radius() + math.Hypot(b.moments.Centroid.X, b.moments.Centroid.Y)
	b.sampleOutline()
	b.surface = make([]surfaceCell, 0, int(min(3*b.moments.Perimeter/b.cellSize, 4096))+32)
}

// setDensity gives a body too thin for the grid the mass of what it displaces there, so that it floats as it should.
func (b *body) setDensity(density float64) {
	area, perimeter := b.moments.Area/(b.cellSize*b.cellSize), b.moments.Perimeter/b.cellSize
	displaced := max(area, shape.Watertight*(perimeter/2-shape.Watertight), shape.Watertight*shape.Watertight)
	gyration := max(b.moments.Inertia/(b.moments.Area+1e-300)/(b.cellSize*b.cellSize), 0.25)
	b.mass = max(cmp.Or(density, spec.DefaultDensity)/WaterDensity, lightest) * displaced
	b.inertia = b.mass * gyration
	b.InverseMass, b.InverseInertia = rigid.Vec{}, rigid.Mat{}
	if !b.fixed {
		b.InverseMass = rigid.Vec{X: 1 / b.mass, Y: 1 / b.mass}
	}
	if b.free() {
		b.InverseInertia[2].Z = 1 / (b.inertia * b.cellSize * b.cellSize)
	}
}

// free reports whether the water moves the body.
func (b *body) free() bool { return !b.fixed && !b.held }

func (b *body) put(at pose) {
	b.angle, b.Orientation = at.angle, rigid.Rotation(rigid.Vec{Z: at.angle})
	b.turn = shape.Rotate(b.angle)
	x, y := b.turn.ToWorld(b.moments.Centroid.X, b.moments.Centroid.Y)
	b.Position = rigid.Vec{X: at.x + x, Y: at.y + y}
}

func (b *body) pose() pose {
	x, y := b.turn.ToWorld(b.moments.Centroid.X, b.moments.Centroid.Y)
	return pose{b.Position.X - x, b.Position.Y - y, b.angle}
}

func (b *body) motion() motion { return motion{b.Velocity.X, b.Velocity.Y, b.Spin.Z * b.cellSize} }

func (b *body) setMotion(v motion) {
	b.Velocity, b.Spin = rigid.Vec{X: v[0], Y: v[1]}, rigid.Vec{Z: v[2] / b.cellSize}
}

// speed bounds that of the body's fastest point.
func (b *body) speed() float64 { return b.Velocity.Length() + math.Abs(b.Spin.Z)*b.radius }

// signedDistance returns that from a point to the outline, negative inside, and the outward normal. All is in metres.
func (b *body) signedDistance(x, y float64) (distance, normalX, normalY float64) {
	x, y = b.turn.ToLocal(x-b.Position.X, y-b.Position.Y)
	distance, normalX, normalY = b.shape.Distance(x+b.moments.Centroid.X, y+b.moments.Centroid.Y)
	normalX, normalY = b.turn.ToWorld(normalX, normalY)
	return distance, normalX, normalY
}

// distance is [body.signedDistance] in cells.
func (b *body) distance(x, y float32) (distance, normalX, normalY float32) {
	d, nx, ny := b.signedDistance(float64(x)*b.cellSize, float64(y)*b.cellSize)
	return float32(d / b.cellSize), float32(nx), float32(ny)
}

// near reports whether a point lies within a margin of the body's bounding box.
func (b *body) near(x, y, margin float32) bool {
	least, most := &b.outline.Least, &b.outline.Most
	return float64(x+margin) > least.X && float64(x-margin) < most.X && float64(y+margin) > least.Y && float64(y-margin) < most.Y
}

func (b *body) velocityAt(x, y float32) (vx, vy float32) {
	v := b.VelocityAt(rigid.Vec{X: float64(x)*b.cellSize - b.Position.X, Y: float64(y)*b.cellSize - b.Position.Y})
	return float32(v.X), float32(v.Y)
}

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
	m.bodiesChanged = true
	m.updateSolids()
	x, y := m.particles.columns[placeX], m.particles.columns[placeY]
	m.removeWhere(func(i int) bool {
		if !b.near(x[i], y[i], 0) || !m.inSolid(x[i], y[i]) {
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
	for _, key := range [...][3]*float64{{&aim.x, &now.X, &before.X}, {&aim.y, &now.Y, &before.Y}, {&aim.angle, &now.Angle, &before.Angle}} {
		if *key[1] != *key[2] {
			*key[0] = *key[1]
		}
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
	return Figure{Shape: &b.shape, X: at.x, Y: at.y, Turn: b.turn, Thickness: 2 * b.moments.Area / (b.moments.Perimeter + 1e-300)}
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
		}
		fastest = max(fastest, b.speed())
	}
	m.updateSolids()
	return fastest
}
