package pool

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/rigid"
)

// planingLift is the lift of a moving hull, as a share of its buoyancy, at a Froude number of 1 or more.
const planingLift = 0.9

// plane keeps a light body that is dragged or driven on top of the water and level. Low waves give no lift beyond
// buoyancy, so without this it would dive into its own bow wave.
func (m *Model) plane(b *body) {
	if !b.held && b.cruise == 0 || b.density >= 1 || b.InverseMass.Z == 0 {
		return
	}
	speed, length, dt := levelLength(b.Velocity), 2*b.radius(), m.timeStep.dt
	b.Velocity.Z += dt * planingLift * min(speed*speed/length, m.config.Params.G) * b.lift() * b.InverseMass.Z
	if b.round {
		return
	}
	deck := b.axes[0]
	for _, axis := range b.axes {
		if math.Abs(axis.Z) > math.Abs(deck.Z) {
			deck = axis
		}
	}
	share := min(8*dt*speed/length, 1)
	b.Rotate(deck.Cross(up).Scale(math.Copysign(share, deck.Z)))
	b.Spin.X, b.Spin.Y = b.Spin.X*(1-share), b.Spin.Y*(1-share)
	b.orient()
}

// drive runs a body's motor, while it is afloat: it goes along its x axis at its speed, and steers clear of what it
// would run into. In a hand, it turns its bow the way that it is drawn.
func (m *Model) drive(b *body) {
	if b.cruise == 0 || b.fixed || b.lift() == 0 {
		return
	}
	heading, length := rigid.Vec{X: math.Cos(b.angle), Y: math.Sin(b.angle)}, 2*b.radius()
	// It answers within a third of the time in which it goes its own length.
	share := min(3*m.timeStep.dt*max(b.cruise, levelLength(b.Velocity))/length, 1)
	if b.held {
		if way := (rigid.Vec{X: b.Velocity.X, Y: b.Velocity.Y}); way.Length() > 0 {
			off := math.Atan2(heading.Cross(way).Z, heading.Dot(way))
			b.turnTo(b.angle + off*min(3*m.timeStep.dt*way.Length()/length, 1))
		}
		return
	}
	speed := min(b.cruise, m.waveSpeed())
	b.Velocity.X += (speed*heading.X - b.Velocity.X) * min(4*share, 1)
	b.Velocity.Y += (speed*heading.Y - b.Velocity.Y) * min(4*share, 1)
	width, height := m.config.Extent()
	radius := min(2*length, min(width, height)/4)
	b.Spin.Z += (m.rudder(b, heading, radius+length)*speed/radius - b.Spin.Z) * min(4*share, 1)
}

// rudder returns 0 while the way ahead is clear, and else a turn toward the side with more room: 1 or −1, or more when close.
func (m *Model) rudder(b *body, heading rigid.Vec, sight float64) float64 {
	side := up.Cross(heading)
	room := func(ahead, aside, far float64) float64 {
		return m.openWater(b, heading.Scale(ahead).Add(side.Scale(aside)).Unit(), far)
	}
	ahead := min(room(1, 0, sight), room(1, 0.5, sight), room(1, -0.5, sight))
	if ahead >= sight {
		return 0
	}
	helm := sight / max(ahead, sight/3)
	// A turn that has begun goes on, or a corner would trap the boat.
	if math.Abs(b.Spin.Z)*sight > 0.3*b.cruise {
		return math.Copysign(helm, b.Spin.Z)
	}
	return math.Copysign(helm, room(0.3, 1, 3*sight)-room(0.3, -1, 3*sight))
}

// openWater returns how far a body could float in a direction, up to a limit. It gives the sides a wide berth.
func (m *Model) openWater(b *body, direction rigid.Vec, far float64) float64 {
	dx, keel := m.config.CellSize, b.Position.Z-b.support(up)
	w, h := float64(m.walls.W), float64(m.walls.H)
	berth := min(w, h) / 8
	leaves := func(at, way, size float64) bool {
		return !(at >= 0 && at < size) || at < berth && way < 0 || at > size-berth && way > 0
	}
	for distance := 0.0; distance < far; distance += dx {
		at := b.Position.Add(direction.Scale(distance)).Scale(1 / dx)
		if leaves(at.X, direction.X, w) || leaves(at.Y, direction.Y, h) {
			return distance
		}
		if i, j := int(at.X), int(at.Y); m.walls.At(i, j) >= grid.WallLevel || float64(m.floor.At(i, j)) > keel {
			return distance
		}
	}
	return far
}
