package diagram

import (
	"math"

	"eddy/sim/paint"
	"eddy/sim/spec"
)

type bodies interface{ Body(i int) spec.BodyState }

var crimson = paint.Hex(0xff3b5c)

// drawForces draws an arrow from each body's centre for the fluid's force on it.
func (d *Diagram) drawForces(canvas *paint.Canvas) {
	model, ok := d.model.(bodies)
	for i := 0; ok && i < len(d.config.Bodies); i++ {
		body := model.Body(i)
		size := d.forceScale(i)
		if d.config.Kind().ThreeD {
			// Seen from above, only the small sideways part of the force shows.
			size /= 8
		}
		x, y, _ := canvas.Project(float32(body.Centre.X), float32(body.Centre.Y))
		reach := 2 * d.config.Bodies[i].Reach()
		tipX, tipY, _ := canvas.Project(float32(body.Centre.X+body.Force.X/size*reach), float32(body.Centre.Y+body.Force.Y/size*reach))
		d.drawForce(canvas, x, y, tipX-x, tipY-y)
	}
}

// forceScale returns the force whose arrow is as long as body i. It does not follow the force, so a
// stronger wind or a steeper wing gives a longer arrow.
func (d *Diagram) forceScale(i int) float64 {
	const water, gravity = 1000, 9.81
	body, kind := &d.config.Bodies[i], d.config.Kind()
	length := 2 * body.Reach()
	if kind.Floats {
		sides := body.Sides()
		if kind.ThreeD {
			return water * gravity * sides[0] * sides[1] * sides[2]
		}
		return water * gravity * length * length / 2
	}
	if d.wind == 0 {
		d.wind = d.startingWind()
	}
	// This is the force at a coefficient of 2.5.
	return max(1.25*d.wind*d.wind*length, 1e-30)
}

// startingWind is the speed of the fastest edge, or with none that of the fastest fluid.
func (d *Diagram) startingWind() (speed float64) {
	for _, side := range d.config.Edges {
		for i := range side {
			speed = max(speed, math.Abs(side[i].Speed))
		}
	}
	if speed == 0 {
		return d.model.Stats().MaxSpeed
	}
	return speed
}

// drawForce draws an arrow from a place in pixels. One that would leave the picture is cut short.
func (d *Diagram) drawForce(canvas *paint.Canvas, x, y, dx, dy float32) {
	length := float32(math.Hypot(float64(dx), float64(dy)))
	if keep := min(0.46*float32(min(canvas.W, canvas.H))/length, 1); length > 2*d.unit {
		drawArrow(canvas, x, y, x+dx*keep, y+dy*keep, 1.8*d.unit, crimson, light)
	}
	dot(canvas, x, y, 3.8*d.unit, light)
	dot(canvas, x, y, 2.8*d.unit, crimson)
}
