package paint

import "eddy/sim/internal/lanes"

// Pen is how a line is drawn.
type Pen struct {
	Color Color
	// Radius is half the line's width, in pixels.
	Radius, Alpha float32
}

// Line draws a smooth line with round ends over the picture, between two places in pixels.
func (c *Canvas) Line(x, y, toX, toY float32, pen Pen) {
	reach := pen.Radius + 0.5
	left, right := span(x, toX, reach, c.W)
	// Each row of a wide line visits only the stretch that is near it.
	wide, perRow := right-left > 4*lanes.Width && (toY-y)*(toY-y) > 1, (toX-x)/(toY-y)
	top, bottom := span(y, toY, reach, c.H)
	one, pathX, pathY := lanes.Splat(1), lanes.Splat(toX-x), lanes.Splat(toY-y)
	perLength := one.Div(pathX.Mul(pathX).Add(pathY.Mul(pathY)).Add(lanes.Splat(1e-6)))
	for j := top; j < bottom; j++ {
		row, dy := c.Row(j), lanes.Splat(float32(j)+0.5-y)
		first, end := left, right
		if wide {
			down := float32(j) + 0.5 - y
			first, end = span(x+(down-reach)*perRow, x+(down+reach)*perRow, reach, right)
		}
		for i := max(first, left); i < end; i += lanes.Width {
			dx := lanes.Count(float32(i) + 0.5 - x)
			along := lanes.Within(dx.Mul(pathX).Add(dy.Mul(pathY)).Mul(perLength), one)
			offX, offY := dx.Sub(pathX.Mul(along)), dy.Sub(pathY.Mul(along))
			cover := lanes.Within(lanes.Splat(reach).Sub(offX.Mul(offX).Add(offY.Mul(offY)).Sqrt()), one)
			row.Put(i, Over(row.At(i), &pen.Color, cover.Mul(lanes.Splat(pen.Alpha)).Masked(lanes.First(right-i))))
		}
	}
}

// Stroke draws a short line between two points in metres, unless something hides one of them.
func (c *Canvas) Stroke(x, y, toX, toY float32, pen Pen) {
	x, y, fromSeen := c.Project(x, y)
	toX, toY, toSeen := c.Project(toX, toY)
	if fromSeen && toSeen {
		c.Line(x, y, toX, toY, pen)
	}
}

// span returns the pixels whose centres lie within reach of the stretch from a to b. NaN gives none.
func span(a, b, reach float32, n int) (first, end int) {
	if b < a {
		a, b = b, a
	}
	a, b = a-reach+0.5, b+reach+0.5
	if !(a < float32(n) && b > 0) {
		return 0, 0
	}
	end = n
	if b < float32(n) {
		end = int(int32(b))
	}
	if a > 0 {
		first = int(int32(a))
	}
	return first, end
}

// Marker draws a coloured dot in a white ring, which shows on any picture, about a place in pixels.
func (c *Canvas) Marker(x, y, radius float32, color Color) {
	c.Line(x, y, x, y, Pen{Radius: 1.3 * radius, Alpha: 0.25})
	c.Line(x, y, x, y, Pen{Color: Color{1, 1, 1}, Radius: radius, Alpha: 0.95})
	c.Line(x, y, x, y, Pen{Color: color, Radius: 0.62 * radius, Alpha: 1})
}
