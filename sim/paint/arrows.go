package paint

import "math"

// arrowCount is about how many arrows cover the domain.
const arrowCount = 600

// eachArrow calls visit at the points of an even lattice that lie in fluid.
func (o *Overlays) eachArrow(visit func(x, y, vx, vy, spacing float32)) {
	spacing := float32(math.Sqrt(float64(o.width) * float64(o.height) / arrowCount))
	columns, rows := min(max(int(o.width/spacing), 1), arrowCount), min(max(int(o.height/spacing), 1), arrowCount)
	for j := range rows {
		for i := range columns {
			x, y := (float32(i)+0.5)*o.width/float32(columns), (float32(j)+0.5)*o.height/float32(rows)
			if vx, vy, fluid := o.flow.Velocity(x, y); fluid {
				visit(x, y, vx, vy, spacing)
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
		if !(speed > 0.002*o.pace && speed*float32(1e9) > spacing) {
			return
		}
		share := float32(math.Sqrt(float64(speed / o.pace)))
		half := 0.45 * spacing * o.scale * share / speed
		dx, dy := vx*half, vy*half
		tipX, tipY := x*o.scale+dx, y*o.scale+dy
		pen := Pen{canvas.Ink, o.stroke * 0.55, 0.35 + 0.5*share}
		canvas.Line(tipX-2*dx, tipY-2*dy, tipX, tipY, pen)
		canvas.Line(tipX, tipY, tipX-0.6*dx+0.35*dy, tipY-0.6*dy-0.35*dx, pen)
		canvas.Line(tipX, tipY, tipX-0.6*dx-0.35*dy, tipY-0.6*dy+0.35*dx, pen)
	})
}
