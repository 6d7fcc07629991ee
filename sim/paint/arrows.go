package paint

import "math"

// arrowCount is about how many arrows cover the picture.
const arrowCount = 600

// eachArrow calls visit at the points of an even lattice that lie in view and in fluid.
// The lattice belongs to the domain, so that it pans with it, and halves each time the zoom doubles.
func (o *Overlays) eachArrow(visit func(x, y, vx, vy, spacing float32)) {
	split := 1 << int(max(math.Log2(o.view.Zoom())+0.5, 0))
	spacing := float32(math.Sqrt(float64(o.width) * float64(o.height) / arrowCount))
	columns, rows := split*min(max(int(o.width/spacing), 1), arrowCount), split*min(max(int(o.height/spacing), 1), arrowCount)
	shown := o.view.Cells(columns, rows)
	for j := shown.Top; j < shown.Bottom; j++ {
		for i := shown.Left; i < shown.Right; i++ {
			x, y := (float32(i)+0.5)*o.width/float32(columns), (float32(j)+0.5)*o.height/float32(rows)
			if vx, vy, fluid := o.flow.Velocity(x, y); fluid {
				visit(x, y, vx, vy, spacing/float32(split))
			}
		}
	}
}

func (o *Overlays) fastest() (speed float32) {
	o.eachArrow(func(_, _, vx, vy, _ float32) { speed = max(speed, length(vx, vy)) })
	return speed
}

// drawArrows makes each arrow's length grow as the square root of its speed, so that slow flow still shows.
func (o *Overlays) drawArrows(canvas *Canvas) {
	o.eachArrow(func(x, y, vx, vy, spacing float32) {
		speed := length(vx, vy)
		if !(speed > 0.002*o.maxSpeed && speed*float32(1e9) > spacing) {
			return
		}
		share := float32(math.Sqrt(float64(speed / o.maxSpeed)))
		half := 0.45 * spacing * share / speed
		canvas.arrow(x-vx*half, y-vy*half, x+vx*half, y+vy*half, Pen{canvas.Ink, o.stroke * 0.55, 0.35 + 0.5*share})
	})
}

// arrow draws a thin arrow between two points in metres, unless something hides one of them.
func (c *Canvas) arrow(x, y, tipX, tipY float32, pen Pen) {
	x, y, tailSeen := c.Project(x, y)
	tipX, tipY, tipSeen := c.Project(tipX, tipY)
	if !tailSeen || !tipSeen {
		return
	}
	// The head of a long arrow stops growing.
	head := min(0.5, 30*pen.Radius/(length(tipX-x, tipY-y)+1e-6))
	dx, dy := (tipX-x)*head, (tipY-y)*head
	c.Line(x, y, tipX, tipY, pen)
	c.Line(tipX, tipY, tipX-0.6*dx+0.35*dy, tipY-0.6*dy-0.35*dx, pen)
	c.Line(tipX, tipY, tipX-0.6*dx-0.35*dy, tipY-0.6*dy+0.35*dx, pen)
}
