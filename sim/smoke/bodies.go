package smoke

import (
	"math"
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/shape"
	"eddy/sim/spec"
)

// bodyReach is how far from a body, in cells, a cell can feel its friction.
const bodyReach = 2

// pose is a body's place in metres and its angle, or their rates of change.
type pose struct{ x, y, angle float64 }

// body is a solid that stays where it is put.
type body struct {
	shape shape.Shape
	// spin is how fast the surface of a round body turns, in rad/s, and radius that body's in metres.
	spin, radius float64
	// at is where it is, and was where it stood at the end of the last step.
	at, was pose
	rate    pose
	// moving is true from a move until the end of the next step.
	moving, held bool

	outline shape.Outline
	// box holds all cells within its reach.
	box grid.Box
}

func (b *body) define(from *spec.Body) {
	b.shape, b.spin, b.radius = shape.Of(from), 0, 0
	if b.shape.IsRound() {
		b.spin, b.radius = from.Spin, b.shape.Radius()
	}
}

// AddBody adds a body at rest.
func (m *Model) AddBody(from spec.Body) {
	at := pose{from.X, from.Y, from.Angle}
	m.bodies = append(m.bodies, body{at: at, was: at})
	k := len(m.bodies) - 1
	b := &m.bodies[k]
	b.define(&from)
	m.placeOutline(b)
	m.claimCells(k, b.box)
	m.solidsChanged(b.box)
	m.impulsive = true
}

// RemoveBody removes body i.
func (m *Model) RemoveBody(i int) {
	// Those after it are renumbered.
	var box grid.Box
	for k := i; k < len(m.bodies); k++ {
		box = box.Union(m.bodies[k].box)
	}
	m.bodies = slices.Delete(m.bodies, i, i+1)
	m.bodiesChanged(box)
}

// MoveBody puts body i somewhere else. The next step pushes the fluid as if it had gone there during that step.
func (m *Model) MoveBody(i int, move spec.Move) {
	b := &m.bodies[i]
	if move.Held != nil {
		b.held = *move.Held
	}
	before := b.at
	for k, to := range [...]*float64{move.X, move.Y, move.Angle} {
		if to != nil {
			*[...]*float64{&b.at.x, &b.at.y, &b.at.angle}[k] = *to
		}
	}
	if b.at == before {
		return
	}
	// A leap across the domain is no motion that the fluid could follow.
	if math.Hypot(b.at.x-b.was.x, b.at.y-b.was.y) > m.length()/4 {
		b.was, m.impulsive = b.at, true
	}
	m.placeBody(b)
}

// BodyChanged gives body i the scene's present keys. A new place or angle pushes no fluid, as a drag would.
func (m *Model) BodyChanged(i int, before spec.Body) {
	b, now := &m.bodies[i], &m.config.Bodies[i]
	b.define(now)
	b.at = pose{now.X, now.Y, now.Angle}
	if b.at != (pose{before.X, before.Y, before.Angle}) || now.Size != before.Size {
		b.was, m.impulsive = b.at, true
	}
	m.placeBody(b)
}

func (m *Model) placeBody(b *body) {
	old := b.box
	m.placeOutline(b)
	m.bodiesChanged(old.Union(b.box))
}

func (m *Model) placeOutline(b *body) {
	perMetre := 1 / m.config.CellSize
	b.outline.Place(&b.shape, b.at.x*perMetre, b.at.y*perMetre, shape.Rotate(b.at.angle), perMetre, shape.Watertight)
	b.box, b.moving = b.outline.Bounds(bodyReach, m.shape.W, m.shape.H), b.at != b.was
}

// bodiesChanged finds the nearest body anew in a box.
func (m *Model) bodiesChanged(box grid.Box) {
	for j := box.Top; j < box.Bottom; j++ {
		clear(m.owner.Line(j)[box.Left:box.Right])
		distances := m.bodyDistance.Line(j)
		for i := box.Left; i < box.Right; i++ {
			distances[i] = bodyReach
		}
	}
	for k := range m.bodies {
		m.claimCells(k, box)
	}
	m.solidsChanged(box)
}

// claimCells makes body k the owner of the cells in a box that it is nearest to so far.
func (m *Model) claimCells(k int, within grid.Box) {
	b, distances := &m.bodies[k], m.dye.rows.Row(rowSum)
	left, right := max(b.box.Left, within.Left), min(b.box.Right, within.Right)
	for j := max(b.box.Top, within.Top); j < min(b.box.Bottom, within.Bottom) && left < right; j++ {
		// Measured from the body's own box, a cell on the outline rounds the same way whatever part is redrawn.
		b.outline.Distances(distances, float64(b.box.Left)+0.5, float64(j)+0.5, bodyReach, right-b.box.Left)
		owner, nearest := m.owner.Row(j).Shift(left), m.bodyDistance.Row(j).Shift(left)
		claimRow(owner, nearest, distances.Shift(left-b.box.Left), float32(k+1), right-left)
	}
}

//go:noinline
func claimRow(owner, nearest, distances lanes.Row, claimant float32, n int) {
	for i := 0; i < n; i += lanes.Width {
		nearer := distances.At(i).Less(nearest.At(i)).And(lanes.First(n - i))
		owner.Put(i, lanes.Splat(claimant).IfElse(nearer, owner.At(i)))
		nearest.Put(i, distances.At(i).IfElse(nearer, nearest.At(i)))
	}
}

// startBodies works out how fast each body has to go to be where it was put. In potential flow all are at rest.
func (m *Model) startBodies(dt float64) {
	if m.isPotential() {
		m.stopBodies()
	}
	for k := range m.bodies {
		b := &m.bodies[k]
		turn := b.at.angle - b.was.angle
		turn -= 2 * math.Pi * math.Floor(turn/(2*math.Pi)+0.5)
		span := max(dt, m.length()/fastest)
		if rate := (pose{(b.at.x - b.was.x) / span, (b.at.y - b.was.y) / span, turn / span}); rate != b.rate {
			b.rate = rate
			m.invalidateSolids()
		}
	}
}

// stopBodies leaves each body at rest until it is moved again.
func (m *Model) stopBodies() {
	for k := range m.bodies {
		if b := &m.bodies[k]; b.moving {
			b.was, b.moving = b.at, false
			m.invalidateSolids()
			m.dye.removed += m.sweepDye(b.box, false)
		}
	}
}

func (b *body) isDriven() bool { return b.spin != 0 || b.rate != pose{} }

// arm returns the way, in metres, from a body's centre to a point in cells.
func (b *body) arm(x, y, cellSize float64) (float64, float64) {
	return x*cellSize - b.at.x, y*cellSize - b.at.y
}

// velocityAt returns the body's velocity at a point in cells. Spin gives a point outside that of the nearest surface.
func (b *body) velocityAt(x, y, spin, cellSize float64) (velocity [2]float32) {
	x, y = b.arm(x, y, cellSize)
	turning := b.rate.angle
	if spin != 0 {
		turning += spin * min(b.radius/math.Sqrt(x*x+y*y), 1)
	}
	for axis, speed := range [...]float64{b.rate.x - turning*y, b.rate.y + turning*x} {
		if math.Abs(speed) < 2*fastest {
			velocity[axis] = float32(speed)
		}
	}
	return velocity
}

// BodyAt returns the body that covers a point, in metres, or -1.
func (m *Model) BodyAt(x, y float64) int {
	distance, size := m.dye.rows.Row(rowSum), m.config.CellSize
	for k := len(m.bodies) - 1; k >= 0; k-- {
		m.bodies[k].outline.Distances(distance, x/size, y/size, 1, 1)
		if distance.Get(0) < 0.5 {
			return k
		}
	}
	return -1
}

// Shape returns the shape of body i, in metres.
func (m *Model) Shape(i int) *shape.Shape { return &m.bodies[i].shape }
