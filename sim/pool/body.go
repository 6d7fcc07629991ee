package pool

import (
	"cmp"
	"math"
	"slices"

	"eddy/sim/internal/lanes"
	"eddy/sim/internal/rigid"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

const waterDensity = 1000

var up = rigid.Vec{Z: 1}

// body is a box or a ball. Its masses and loads are volumes of water, in metres times cells.
type body struct {
	rigid.Body
	round, fixed bool
	// upright is true of a box that is too tall for the memory that lying down would take. It turns only about the vertical.
	upright bool
	// half is half of its size along each of its axes, in metres.
	half [3]float64
	// density is relative to the water's, and cruise the speed at which its motor drives it.
	density, cruise float64

	// axes and angle follow the orientation. The angle counts whole turns.
	axes  rigid.Mat
	angle float64
	load  load

	// A held body goes to aim: in height too if it is lifted.
	held, lifted bool
	aim          rigid.Vec
	// handVelocity is that at which it went there in the last step.
	handVelocity rigid.Vec
	// glide is how far the hand moves it in this substep.
	glide float64

	hull    hull
	resting restingState
}

// load is the water's push over the last substep, divided by g.
type load struct {
	// force has the lift as its Z. liftTorque is that of the lift, and driftTorque that of the rest.
	force, liftTorque, driftTorque rigid.Vec
}

// Pose is a body as a painter needs it, in metres.
type Pose struct {
	X, Y, Z float64
	// Axes are the body's own x, y and z axes, each as a unit vector {x, y, z}.
	Axes [3][3]float64
}

// Pose returns where body i is.
func (m *Model) Pose(i int) Pose {
	b := m.bodies[i]
	at := b.shown()
	pose := Pose{X: at.X, Y: at.Y, Z: at.Z}
	for k, axis := range b.axes {
		pose.Axes[k] = [3]float64{axis.X, axis.Y, axis.Z}
	}
	return pose
}

// shown returns the body's place, with a hand's move already made.
func (b *body) shown() rigid.Vec { return b.steered(b.aim, b.Position) }

// steered returns the coordinates that a hand sets from one vector, and the others from another.
func (b *body) steered(hand, free rigid.Vec) rigid.Vec {
	switch {
	case b.lifted:
		return hand
	case b.held:
		return rigid.Vec{X: hand.X, Y: hand.Y, Z: free.Z}
	}
	return free
}

// orientationOf turns a body by an angle about the vertical, with its x and y axes rising by the given sines.
func orientationOf(angle, leanX, leanY float64) rigid.Quat {
	axis := rigid.Vec{X: leanY, Y: -leanX}
	swing := rigid.Rotation(axis.Unit().Scale(math.Asin(min(axis.Length(), 1))))
	return rigid.Rotation(up.Scale(angle)).Mul(swing)
}

// orient derives the axes and the angle.
func (b *body) orient() {
	b.axes = b.Orientation.Axes()
	b.angle = b.rightWayUp().Twist(b.angle)
}

// rightWayUp returns the orientation, rolled over if it is upside down.
// That leaves a box as it is, and gives it an angle and a tilt.
func (b *body) rightWayUp() rigid.Quat {
	if b.axes[2].Z < 0 {
		return b.Orientation.Mul(rigid.Quat{V: rigid.Vec{X: 1}})
	}
	return b.Orientation
}

// turnTo turns a body about the vertical.
func (b *body) turnTo(angle float64) {
	b.Rotate(up.Scale(angle - b.angle))
	b.angle = angle
	b.orient()
}

// setTilt gives a body the tilt of a scene, and keeps its angle.
func (b *body) setTilt(tilt *spec.Point) {
	if tilt == nil || b.upright {
		tilt = &spec.Point{}
	}
	b.Orientation = orientationOf(b.angle, math.Sin(tilt.X), math.Sin(tilt.Y))
	b.orient()
}

// newBody returns a body that is not yet in the water.
func (m *Model) newBody(given *spec.Body) *body {
	b := &body{round: given.Shape == "round", angle: given.Angle}
	b.follow(given)
	for axis, side := range given.Sides() {
		b.half[axis] = side / 2
	}
	b.Position = rigid.Vec{X: given.X, Y: given.Y}
	b.upright = b.hull.allocate(m.config, given)
	b.setTilt(given.Tilt)
	m.solver.reserve(len(b.hull.cover))
	m.contacts.Reserve(contactsPerBody * (len(m.bodies) + 1))
	return b
}

// follow takes the keys that can change without moving a body.
func (b *body) follow(given *spec.Body) {
	b.fixed, b.density, b.cruise = given.Fixed, cmp.Or(given.Density, spec.DefaultDensity)/waterDensity, given.Speed
}

// AddBody adds a body. With no height given it floats at its draft. The water makes room without a splash.
func (m *Model) AddBody(given spec.Body) {
	m.finishEdits()
	b := m.newBody(&given)
	m.bodies = append(m.bodies, b)
	m.launch(b, given.Z)
	b.resting = restingState{position: b.Position, orientation: b.Orientation, wait: 1}
}

// RemoveBody takes body i out. The water falls into the hole that it leaves.
func (m *Model) RemoveBody(i int) {
	m.finishEdits()
	m.unseal()
	m.layHulls(0)
	m.rough = true
	m.bodies = slices.Delete(m.bodies, i, i+1)
	m.addHulls()
}

// addHulls gives the water the virtual height that [Model.layHulls] has guessed.
func (m *Model) addHulls() {
	for _, b := range m.bodies {
		m.addVirtualHeight(&b.hull, b.hull.virtual)
		m.addLid(&b.hull)
	}
}

// MoveBody holds, moves or lets go of body i. One that is already held is dragged, and any other is put in its place.
func (m *Model) MoveBody(i int, move spec.Move) {
	b := m.bodies[i]
	if move.Density != nil {
		b.density = *move.Density / waterDensity
	}
	if move.Angle != nil {
		b.turnTo(*move.Angle)
	}
	was, at := b.Position, b.shown()
	b.Position = rigid.Vec{X: *cmp.Or(move.X, &at.X), Y: *cmp.Or(move.Y, &at.Y), Z: *cmp.Or(move.Z, &at.Z)}
	b.lifted = b.lifted || move.Z != nil && *cmp.Or(move.Held, &b.held)
	if b.held && !b.fixed && *cmp.Or(move.Held, &b.held) && m.obstructed() {
		m.drag(b, at)
	} else {
		m.findRoom(b)
	}
	b.held = *cmp.Or(move.Held, &b.held)
	b.lifted = b.held && b.lifted
	b.aim = b.Position
	if b.held {
		b.Position = was
	} else if cmp.Or(move.X, move.Y, move.Z) != nil {
		b.Velocity, b.Spin = rigid.Vec{}, rigid.Vec{}
	}
}

// BodyChanged gives body i the keys of the scene that differ from before.
func (m *Model) BodyChanged(i int, before spec.Body) {
	b, now := m.bodies[i], &m.config.Bodies[i]
	if now.Shape != before.Shape || now.Sides() != before.Sides() {
		b = m.resize(i, now)
	}
	b.follow(now)
	changed := func(is *float64, was float64) *float64 {
		if is == nil || *is == was {
			return nil
		}
		return is
	}
	if *cmp.Or(now.Tilt, &spec.Point{}) != *cmp.Or(before.Tilt, &spec.Point{}) {
		b.setTilt(now.Tilt)
	}
	m.MoveBody(i, spec.Move{
		X: changed(&now.X, before.X), Y: changed(&now.Y, before.Y), Z: changed(now.Z, *cmp.Or(before.Z, new(-1.0))),
		Angle: changed(&now.Angle, before.Angle),
	})
}

// resize replaces body i by one of another shape or size, in the same place and motion.
func (m *Model) resize(i int, given *spec.Body) *body {
	m.unseal()
	old, b := m.bodies[i], m.newBody(given)
	b.Body, b.angle, b.load, b.resting = old.Body, old.angle, old.load, old.resting
	b.held, b.lifted, b.aim, b.hull.box = old.held, old.lifted, old.aim, old.hull.box
	if b.upright {
		b.setTilt(nil)
	}
	b.orient()
	m.bodies[i] = b
	m.findRoom(b)
	m.layHulls(0)
	m.addHulls()
	return b
}

// Body returns where body i is, and the water's force on it.
func (m *Model) Body(i int) spec.BodyState {
	b, newtons := m.bodies[i], waterDensity*m.config.Params.G*m.cellArea()
	axes := b.rightWayUp().Axes()
	return spec.BodyState{
		Centre:   spec.Vector(b.shown()),
		Velocity: spec.Vector(b.Velocity),
		Force:    spec.Vector(b.load.force.Scale(newtons)),
		Torque:   b.load.driftTorque.Z * newtons,
		Angle:    b.angle,
		Tilt:     spec.Point{X: math.Asin(lanes.Limit(axes[0].Z, 1)), Y: math.Asin(lanes.Limit(axes[1].Z, 1))},
		Held:     b.held,
	}
}

// BodyAt returns the highest body that covers a point, or -1.
func (m *Model) BodyAt(x, y float64) int {
	found := -1
	for i, b := range m.bodies {
		at, outline := b.shown(), b.silhouette()
		distance, _ := outline.distance(x-at.X, y-at.Y)
		if distance <= 0 && (found < 0 || at.Z > m.bodies[found].shown().Z) {
			found = i
		}
	}
	return found
}

func (m *Model) listBody(l *state.List, b *body) {
	if l.Restoring {
		b.restoreLeaning(l)
	}
	listVector(l, "place", &b.Position)
	listVector(l, "speed", &b.Velocity)
	listVector(l, "load", &b.load.force)
	listVector(l, "aim", &b.aim)
	listVector(l, "drawn", &b.handVelocity)
	listVector(l, "anchor", &b.resting.position)
	l.Number("place3", &b.angle)
	b.Orientation.List(l, "orientation")
	b.resting.orientation.List(l, "anchor")
	b.Spin.List(l, "spin")
	b.load.liftTorque.List(l, "liftTorque")
	b.load.driftTorque.List(l, "driftTorque")
	l.Flag("held", &b.held)
	l.Flag("lifted", &b.lifted)
	l.Int("wait", &b.resting.wait, settling)
	l.Number("sealedVolume", &b.resting.volume)
	l.Number("sealedLift", &b.resting.lift)
	b.hull.list(l, m.height)
	b.axes = b.Orientation.Axes()
}

func listVector(l *state.List, name string, v *rigid.Vec) {
	l.Number(name+"0", &v.X)
	l.Number(name+"1", &v.Y)
	l.Number(name+"2", &v.Z)
}

// restoreLeaning reads a state that has no orientation. Its entries 3, 4 and 5 are about the vertical, and
// for the slopes along the body's x and y axes.
func (b *body) restoreLeaning(l *state.List) {
	read := func(name string) (turn, x, y float64) {
		l.Number(name+"3", &turn)
		l.Number(name+"4", &x)
		l.Number(name+"5", &y)
		return turn, x, y
	}
	angle, leanX, leanY := read("place")
	if b.upright {
		leanX, leanY = 0, 0
	}
	b.Orientation, b.resting.orientation = orientationOf(angle, leanX, leanY), orientationOf(read("anchor"))
	heading := orientationOf(angle, 0, 0).Axes()
	turn, x, y := read("speed")
	b.Spin = heading.Apply(rigid.Vec{X: y, Y: -x, Z: turn})
	turn, x, y = read("load")
	b.load.liftTorque, b.load.driftTorque = heading.Apply(rigid.Vec{X: y, Y: -x}), up.Scale(turn)
}
