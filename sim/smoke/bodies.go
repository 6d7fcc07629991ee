package smoke

import (
	"math"
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// pose is a body's place in metres and its angle, or their rates of change.
type pose struct{ x, y, angle float64 }

// body is a solid that stays where it is put.
type body struct {
	shape spec.Body
	// at is where it is, and was where it stood at the end of the last step.
	at, was pose
	rate    pose
	// moving is true from a move until the end of the next step.
	moving, held bool

	outline Outline
	// box holds all of its cells.
	box grid.Box
}

// AddBody adds a body at rest.
func (m *Model) AddBody(shape spec.Body) {
	at := pose{shape.X, shape.Y, shape.Angle}
	m.bodies = append(m.bodies, body{shape: shape, at: at, was: at})
	m.placeBody(&m.bodies[len(m.bodies)-1])
	m.sudden = true
}

// RemoveBody removes body i.
func (m *Model) RemoveBody(i int) {
	m.bodies = slices.Delete(m.bodies, i, i+1)
	m.placeSolids(m.wall.Box())
}

// MoveBody puts body i somewhere else. The next step pushes the fluid as if it had gone there during that step.
func (m *Model) MoveBody(i int, move spec.Move) {
	b := &m.bodies[i]
	if move.Held != nil {
		b.held = *move.Held
	}
	for k, to := range [...]*float64{move.X, move.Y, move.Angle} {
		if to != nil {
			*[...]*float64{&b.at.x, &b.at.y, &b.at.angle}[k] = *to
		}
	}
	// A leap across the domain is no motion that the fluid could follow.
	if math.Hypot(b.at.x-b.was.x, b.at.y-b.was.y) > m.length()/4 {
		b.was, m.sudden = b.at, true
	}
	b.moving = b.at != b.was
	m.placeBody(b)
}

func (m *Model) placeBody(b *body) {
	old := b.box
	b.outline.place(&b.shape, b.at, m.config.CellSize)
	b.box = b.outline.Box(1, 1, m.shape.W, m.shape.H)
	m.placeSolids(old.Union(b.box))
}

// fill makes body k the owner of those of its cells that lie in a box.
func (m *Model) fill(k int, within grid.Box) {
	b := &m.bodies[k]
	left, right := max(b.box.Left, within.Left), min(b.box.Right, within.Right)
	for j := max(b.box.Top, within.Top); j < min(b.box.Bottom, within.Bottom) && left < right; j++ {
		m.mark(m.owner.Row(j), b, left, right, 0.5, float64(j)+0.5, float32(b.outline.Thickening), float32(k+1))
	}
}

// mark sets the cells from left to right of a row, if the point at (their column + x, y) is within a distance of a body.
func (m *Model) mark(row lanes.Row, b *body, left, right int, x, y float64, within, value float32) {
	distances := m.dye.rows.Row(rowSum)
	// Measured from the body's own box, a cell on the outline rounds the same way whatever part is redrawn.
	origin := min(left, b.box.Left)
	b.outline.Distances(distances, float64(origin)+x, y, 1, 1, right-origin)
	for i := left; i < right; i += lanes.Width {
		inside := distances.At(i - origin).Less(lanes.Splat(within)).And(lanes.First(right - i))
		row.Put(i, lanes.Splat(value).IfElse(inside, row.At(i)))
	}
}

// startBodies works out how fast each body has to go to be where it was put.
func (m *Model) startBodies(dt float64) {
	for k := range m.bodies {
		b := &m.bodies[k]
		turn := b.at.angle - b.was.angle
		turn -= 2 * math.Pi * math.Floor(turn/(2*math.Pi)+0.5)
		span := max(dt, m.length()/fastest)
		b.rate = pose{(b.at.x - b.was.x) / span, (b.at.y - b.was.y) / span, turn / span}
	}
}

// stopBodies leaves each body at rest until it is moved again.
func (m *Model) stopBodies() {
	for k := range m.bodies {
		if b := &m.bodies[k]; b.moving {
			b.was, b.moving, m.prepared = b.at, false, false
			m.dye.removed += m.sweepDye(b.box, false)
		}
	}
}

// arm returns the way from a body's centre to that of a cell, in metres.
func (b *body) arm(i, j int, cellSize float64) (x, y float64) {
	return (float64(i)+0.5)*cellSize - b.at.x, (float64(j)+0.5)*cellSize - b.at.y
}

func (b *body) velocityAt(i, j int, cellSize float64) (velocity [2]float32) {
	x, y := b.arm(i, j, cellSize)
	for axis, speed := range [...]float64{b.rate.x - b.rate.angle*y, b.rate.y + b.rate.angle*x} {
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
		if m.bodies[k].outline.Distances(distance, x/size, y/size, 1, 1, 1); distance.Get(0) < 0.5 {
			return k
		}
	}
	return -1
}

// Outline returns the outline of body i.
func (m *Model) Outline(i int) *Outline { return &m.bodies[i].outline }
