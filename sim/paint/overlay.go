package paint

import (
	"math"

	"eddy/sim/internal/random"
	"eddy/sim/spec"
)

// Flow is a model whose fluid moves across the picture.
type Flow interface {
	// Velocity returns the flow in m/s at a point in metres, and whether there is fluid there.
	Velocity(x, y float32) (vx, vy float32, fluid bool)
}

// Overlays draws arrows, streak lines and tracers. Its specks belong to the picture, not to the
// simulation: they move when a frame is painted, by the time that has passed since the last.
type Overlays struct {
	flow Flow
	// width and height are the domain's, in metres.
	width, height float32
	// view is the part of the domain that the picture shows.
	view Viewport
	// maxSpeed is that of the fastest arrows, and stroke the width of a line in pixels.
	maxSpeed, stroke float32
	time             float64
	random           random.Source
	tracers          []tracer
	streaks          streaks
}

// speck is a point that rides the flow.
type speck struct {
	x, y  float32
	alive bool
}

// Draw draws the overlays that the look names.
func (o *Overlays) Draw(canvas *Canvas, look *spec.Look, flow Flow, config *spec.Config, time float64) {
	o.flow, o.view, o.width, o.height = flow, canvas.Viewport, float32(canvas.Width), float32(canvas.Height)
	o.stroke = max(float32(math.Sqrt(float64(canvas.W*canvas.H)))/500, 1)
	elapsed := float32(time - o.time)
	o.time, o.maxSpeed = time, o.fastest()
	// Specks cannot follow a restart, or a leap of more than the domain's length.
	lost := elapsed < 0 || elapsed*o.maxSpeed > max(o.width, o.height)

	if lost || !look.Has("tracers") {
		o.tracers = o.tracers[:0]
	}
	if lost || !look.Has("streaks") {
		o.streaks.specks = o.streaks.specks[:0]
	}
	if look.Has("tracers") {
		o.drawTracers(canvas, max(elapsed, 0))
	}
	if look.Has("streaks") {
		o.drawStreaks(canvas, config, elapsed)
	}
	if look.Has("arrows") {
		o.drawArrows(canvas)
	}
}

// ride moves a speck with the flow by the midpoint rule, in parts of about a fortieth of the domain.
func (o *Overlays) ride(s *speck, seconds float32) {
	parts := 1 + int(min(seconds*o.maxSpeed*40/max(o.width, o.height), 40))
	dt := seconds / float32(parts)
	for ; parts > 0 && s.alive; parts-- {
		vx, vy, _ := o.flow.Velocity(s.x, s.y)
		vx, vy, s.alive = o.flow.Velocity(s.x+vx*dt/2, s.y+vy*dt/2)
		s.x, s.y = s.x+vx*dt, s.y+vy*dt
		s.alive = s.alive && s.x >= 0 && s.x <= o.width && s.y >= 0 && s.y <= o.height
	}
}

func length(x, y float32) float32 { return float32(math.Sqrt(float64(x*x + y*y))) }
