package pool

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"eddy/sim/internal/rigid"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

// The ways in which a body moves. It leans by shearing, so it never capsizes: leanX and leanY are the
// slopes of its deck along its own axes.
const (
	atX = iota
	atY
	atZ
	turn
	leanX
	leanY
	freedoms
)

// motion has one number for each way to move.
type motion [freedoms]float64

const waterDensity = 1000

// body is a box or a ball. Its masses and loads are volumes of water, in metres times cells.
type body struct {
	round, fixed bool
	// half is half of its size along each of its axes, in metres.
	half [3]float64
	// density is relative to the water's.
	density float64

	place, speed motion
	cos, sin     float64
	// load is the water's force and torques over the last substep, divided by g.
	load motion
	// inverseMass is 1 / inertia, and 0 for a way in which it cannot be moved.
	inverseMass motion

	// A held body goes to aim: in height too if it is lifted.
	held, lifted bool
	aim          motion
	// drawn is the speed at which it went there in the last step.
	drawn motion
	// glide is how far the hand moves it in this substep.
	glide float64

	hull    hull
	resting restingState
}

// Pose is a body as a painter needs it, in metres.
type Pose struct {
	X, Y, Z float64
	// Cos and Sin are those of its angle, and LeanX and LeanY the slopes along its own axes.
	Cos, Sin, LeanX, LeanY float64
	// Axes are the body's own x, y and z axes, each as a unit vector {x, y, z}.
	Axes [3][3]float64
}

// Pose returns where body i is.
func (m *Model) Pose(i int) Pose {
	b := m.bodies[i]
	at := b.shown()
	pose := Pose{X: at[atX], Y: at[atY], Z: at[atZ], Cos: b.cos, Sin: b.sin, LeanX: at[leanX], LeanY: at[leanY]}
	for k, axis := range orientationOf(at[turn], at[leanX], at[leanY]).Axes() {
		pose.Axes[k] = [3]float64{axis.X, axis.Y, axis.Z}
	}
	return pose
}

// shown returns the body's place, with a hand's move already made.
func (b *body) shown() motion {
	at := b.place
	copy(at[:b.steered()], b.aim[:])
	return at
}

// steered counts the coordinates that a hand sets.
func (b *body) steered() int {
	switch {
	case b.lifted:
		return 3
	case b.held:
		return 2
	}
	return 0
}

// AddBody adds a body. With no height given it floats at its draft. The water makes room without a splash.
func (m *Model) AddBody(given spec.Body) {
	b := &body{round: given.Shape == "round", fixed: given.Fixed, density: cmp.Or(given.Density, spec.DefaultDensity) / waterDensity}
	for axis, side := range given.Sides() {
		b.half[axis] = side / 2
	}
	b.place = motion{atX: given.X, atY: given.Y, turn: given.Angle}
	if given.Tilt != nil {
		b.place[leanX], b.place[leanY] = math.Sin(given.Tilt.X), math.Sin(given.Tilt.Y)
	}
	b.hull.allocate(BodySpan(m.config, &given))
	m.solver.reserve(len(b.hull.cover))
	m.bodies = append(m.bodies, b)
	m.launch(b, given.Z)
	b.resting = restingState{anchor: b.place, wait: 1}
}

// RemoveBody takes body i out. The water falls into the hole that it leaves.
func (m *Model) RemoveBody(i int) {
	m.unseal()
	m.layHulls()
	m.rough = true
	m.bodies = slices.Delete(m.bodies, i, i+1)
	for _, b := range m.bodies {
		m.addVirtualHeight(&b.hull, b.hull.virtual)
		m.addLid(&b.hull)
	}
}

// MoveBody holds, moves or lets go of body i.
func (m *Model) MoveBody(i int, move spec.Move) {
	b := m.bodies[i]
	if move.Density != nil {
		b.density = *move.Density / waterDensity
	}
	b.place[turn] = *cmp.Or(move.Angle, &b.place[turn])
	was, speed := b.place, b.speed
	b.place = b.shown()
	for axis, to := range [...]*float64{move.X, move.Y, move.Z} {
		if to != nil {
			b.place[axis] = *to
		}
	}
	m.findRoom(b)
	b.held = *cmp.Or(move.Held, &b.held)
	b.lifted = b.held && (b.lifted || move.Z != nil)
	if b.aim, b.speed = b.place, speed; b.held {
		b.place = was
	} else if cmp.Or(move.X, move.Y, move.Z) != nil {
		b.speed = motion{}
	}
}

// Body returns where body i is, and the water's force on it.
func (m *Model) Body(i int) spec.BodyState {
	b, c := m.bodies[i], m.config
	at, newtons := b.shown(), waterDensity*c.Params.G*c.CellSize*c.CellSize
	return spec.BodyState{
		Centre:   spec.Vector{X: at[atX], Y: at[atY], Z: at[atZ]},
		Velocity: spec.Vector{X: b.speed[atX], Y: b.speed[atY], Z: b.speed[atZ]},
		Force:    spec.Vector{X: b.load[atX] * newtons, Y: b.load[atY] * newtons, Z: b.load[atZ] * newtons},
		Torque:   b.load[turn] * newtons,
		Angle:    at[turn],
		Tilt:     spec.Point{X: math.Asin(at[leanX]), Y: math.Asin(at[leanY])},
		Held:     b.held,
	}
}

// BodyAt returns the highest body that covers a point, or -1.
func (m *Model) BodyAt(x, y float64) int {
	found := -1
	for i, b := range m.bodies {
		at := b.shown()
		distance, _, _ := b.outline(x-at[atX], y-at[atY])
		if distance <= 0 && (found < 0 || at[atZ] > m.bodies[found].shown()[atZ]) {
			found = i
		}
	}
	return found
}

func (m *Model) listBody(l *state.List, b *body) {
	names := [...]string{"place", "speed", "load", "aim", "drawn", "anchor"}
	for n, numbers := range [...]*motion{&b.place, &b.speed, &b.load, &b.aim, &b.drawn, &b.resting.anchor} {
		for k := range numbers {
			l.Number(names[n]+strconv.Itoa(k), &numbers[k])
		}
	}
	l.Flag("held", &b.held)
	l.Flag("lifted", &b.lifted)
	l.Int("wait", &b.resting.wait, settling)
	l.Number("sealedVolume", &b.resting.volume)
	l.Number("sealedLift", &b.resting.lift)
	b.hull.list(l, m.height)
	if l.Restoring {
		b.orient()
	}
}

// orientationOf turns a body by an angle about the vertical, with its x and y axes rising by the given sines.
func orientationOf(angle, leanX, leanY float64) rigid.Quat {
	axis := rigid.Vec{X: leanY, Y: -leanX}
	swing := rigid.Rotation(axis.Unit().Scale(math.Asin(min(axis.Length(), 1))))
	return rigid.Rotation(rigid.Vec{Z: angle}).Mul(swing)
}
