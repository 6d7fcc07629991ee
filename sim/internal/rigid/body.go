// Package rigid moves rigid bodies and resolves their contacts. It knows no shapes: its callers find the contacts.
//
// One step of a model is:
//
//	add forces to each body's Velocity and Spin
//	solver.Reset(), then solver.Add(contact) for all that touches or may touch within the step
//	solver.Solve(dt)
//	body.Advance(dt) for each body
package rigid

import "eddy/sim/internal/state"

// Body is the state of a rigid body. All vectors are in the world's axes.
type Body struct {
	// Position is that of the centre of mass.
	Position    Vec
	Orientation Quat
	// Spin is the angular velocity.
	Velocity, Spin Vec
	// InverseMass is given for each axis. With 0, no contact moves the body along that axis, though it may have a velocity.
	InverseMass Vec
	// InverseInertia is the inverse of the inertia tensor. A body in the plane sets only InverseInertia[2].Z.
	InverseInertia Mat

	// shift and turn part the body from those that it overlaps. They give it no velocity.
	shift, turn Vec
}

// VelocityAt returns the velocity of the body's point that lies at an offset from its centre.
func (b *Body) VelocityAt(offset Vec) Vec { return b.Velocity.Add(b.Spin.Cross(offset)) }

// Advance moves the body by its velocity over dt, and out of the overlaps that the solver found.
func (b *Body) Advance(dt float64) {
	b.Position = b.Position.Add(b.Velocity.Scale(dt)).Add(b.shift)
	b.Rotate(b.Spin.Scale(dt).Add(b.turn))
	b.shift, b.turn = Vec{}, Vec{}
}

// Rotate turns the body about its centre: about the direction of turn, by its length in radians.
func (b *Body) Rotate(turn Vec) {
	if turn != (Vec{}) {
		b.Orientation = Rotation(turn).Mul(b.Orientation).Unit()
	}
}

// List lists the body's place and motion. Its masses are the caller's to derive.
func (b *Body) List(l *state.List) {
	b.Position.List(l, "position")
	b.Velocity.List(l, "velocity")
	b.Spin.List(l, "spin")
	b.Orientation.List(l, "orientation")
}

// List lists a vector under the name followed by X, Y and Z.
func (a *Vec) List(l *state.List, name string) {
	l.Number(name+"X", &a.X)
	l.Number(name+"Y", &a.Y)
	l.Number(name+"Z", &a.Z)
}

// List lists a rotation, and refuses one that is not of unit length.
func (q *Quat) List(l *state.List, name string) {
	l.Number(name+"W", &q.W)
	q.V.List(l, name)
	if size := q.W*q.W + q.V.Dot(q.V); l.Restoring && (size < 0.999 || size > 1.001) {
		l.Refuse(name)
	}
}
