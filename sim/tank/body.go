package tank

import (
	"cmp"
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/rigid"
	"eddy/sim/internal/shape"
	"eddy/sim/spec"
)

// lightest is the least density that the solver uses, as a share of water's.
const lightest = 0.005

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
	// watchedFrom is where it was when the watch for [rest] began, and turned how far its rim went round in the last, in cells.
	watchedFrom pose
	turned      float64

	// All that follows is rebuilt from the above and the scene.

	shape    shape.Shape
	moments  shape.Moments
	radius   float64
	cellSize float64
	// growth is how far the grid thickens a body that would otherwise leak.
	growth float64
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
	b.growth = max(shape.Watertight-b.thickness()/b.cellSize, 0) / 2
	b.sampleOutline()
	b.surface = make([]surfaceCell, 0, int(min(3*b.moments.Perimeter/b.cellSize, 4096))+32)
}

// thickness is the mean of a long shape's, in metres, and half that of a square or a disc.
func (b *body) thickness() float64 { return 2 * b.moments.Area / (b.moments.Perimeter + 1e-300) }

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

// distance is [body.signedDistance] in cells, from the outline that the water meets.
func (b *body) distance(x, y float32) (distance, normalX, normalY float32) {
	d, nx, ny := b.signedDistance(float64(x)*b.cellSize, float64(y)*b.cellSize)
	return float32(d/b.cellSize - b.growth), float32(nx), float32(ny)
}

// near reports whether a point lies within a margin of the body's bounding box.
func (b *body) near(x, y, margin float32) bool {
	least, most := &b.outline.Least, &b.outline.Most
	return float64(x+margin) > least.X && float64(x-margin) < most.X && float64(y+margin) > least.Y && float64(y-margin) < most.Y
}

func (b *body) covers(x, y float32) bool {
	if !b.near(x, y, 0) {
		return false
	}
	distance, _, _ := b.distance(x, y)
	return distance < 0
}

func (b *body) velocityAt(x, y float32) (vx, vy float32) {
	v := b.VelocityAt(rigid.Vec{X: float64(x)*b.cellSize - b.Position.X, Y: float64(y)*b.cellSize - b.Position.Y})
	return float32(v.X), float32(v.Y)
}
