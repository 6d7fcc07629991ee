package diagram

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// drawScales labels a section's heights on its left, and the distance along its line below it.
func (s *section) drawScales(canvas *paint.Canvas) {
	font, digit := &s.small, float32(s.small.height)
	axis, rule := paint.Pen{Color: canvas.Ink, Radius: 0.5 * s.unit, Alpha: 1}, paint.Pen{Color: grey, Radius: 0.5, Alpha: 0.2}
	label := func(metres, step float64) {
		// The step's decimals tell any two marks apart, however high they lie. Adding 0 turns −0 into 0.
		font.text = append(appendDecimals(font.text[:0], metres+0, min(max(1-int(math.Log10(step)), 0), 12)), " m"...)
	}
	eachMark(s.low, s.high, (s.bottom-s.top)/(3.2*digit), func(z, step float64) {
		if y := s.rowOf(z); y > 0.8*digit {
			canvas.Line(s.left-digit/2, y, s.left, y, axis)
			canvas.Line(s.left, y, s.right, y, rule)
			label(z, step)
			font.write(canvas, s.left-digit-font.width()/2, y, canvas.Ink)
		}
	})
	eachMark(0, s.length(), (s.right-s.left)/(8*digit), func(along, step float64) {
		x := s.left + (s.right-s.left)*float32(along/s.length())
		canvas.Line(x, s.bottom, x, s.bottom+digit/2, axis)
		label(along, step)
		font.write(canvas, min(x, s.right-font.width()/2-2), s.bottom+1.6*digit, canvas.Ink)
	})
	canvas.Line(s.left, s.top, s.left, s.bottom, axis)
	canvas.Line(s.left, s.bottom, s.right, s.bottom, axis)
}

// eachMark visits the round numbers from low to high, of which there is room for so many.
func eachMark(low, high float64, room float32, visit func(value, step float64)) {
	step := paint.Nice((high - low) / float64(max(room, 1)))
	for k := 0.0; k <= float64(room); k++ {
		if value := (math.Ceil(low/step) + k) * step; value <= high+1e-9*step {
			visit(value, step)
		}
	}
}

// markCells draws, as the look asks, the lines between the cells that the section crosses, their depths, and the flow
// between them.
func (s *section) markCells(canvas *paint.Canvas, look *spec.Look, time float64) {
	spacing := (s.right - s.left) * float32(s.config.CellSize/s.length())
	if spacing < 6 {
		return
	}
	digit := min(spacing/5, 13*s.unit)
	numbered, arrowed := look.Has("values") && digit >= leastDigit, look.Has("faces") && spacing >= 12
	if numbered {
		s.large.resize(digit)
	}
	if arrowed {
		s.scaleFaces(time)
	}
	start := int(s.left)
	for px := start + 1; px <= canvas.W; px++ {
		i, j, x, y := s.cellAt(s.pointAt(float32(px) - 0.5))
		nextI, nextJ, nextX, nextY := s.cellAt(s.pointAt(float32(px) + 0.5))
		if i == nextI && j == nextJ && px < canvas.W {
			continue
		}
		if look.Has("cells") {
			canvas.Line(float32(px), s.top, float32(px), s.bottom, paint.Pen{Color: grey, Radius: 0.5 * s.unit, Alpha: 0.5})
		}
		if middle := (start + px) / 2; numbered && float32(px-start) > 4*digit {
			s.large.setNumber(float64(s.model.Field(s.config.Kind().MainField).At(i, j)), s.high-s.low)
			s.large.write(canvas, float32(middle), max(s.surface[middle]-1.3*digit, digit), canvas.Ink)
		}
		if arrowed && px < canvas.W {
			s.drawFlow(canvas, px, spacing, s.flowBetween(x, y, nextX, nextY))
		}
		start = px
	}
}

// flowBetween returns what the face between two cells' centres holds, toward the second.
func (s *section) flowBetween(x, y, toX, toY float64) (flow float64) {
	size := s.config.CellSize
	s.eachAxis(func(_ string, f *grid.Field, normal spec.Point) {
		if along := ((toX-x)*normal.X + (toY-y)*normal.Y) / size; math.Abs(along) > 0.9 {
			flow = along * float64(f.Nearest(float32((x+toX)/2/size), float32((y+toY)/2/size)))
		}
	})
	return flow
}

// drawFlow draws a face's arrow halfway up the water that stands over its sill.
func (s *section) drawFlow(canvas *paint.Canvas, px int, spacing float32, flow float64) {
	x, half := float32(px), 0.45*spacing*float32(flow/s.faces.full)
	y := (min(s.ground[px-1], s.ground[px]) + min(s.surface[px-1], s.surface[px])) / 2
	if radius := min(max(spacing/30, 0.7), 1.9*s.unit); max(half, -half) > radius {
		drawArrow(canvas, x-half, y, x+half, y, radius, dark, light)
	}
}

// drawForces draws the fluid's force on each body that the section cuts. A force equal to the weight of the
// body's volume of water is a third of the plot's height.
func (s *section) drawForces(canvas *paint.Canvas) {
	model, ok := s.model.(columnarBodies)
	for i := 0; ok && i < len(s.config.Bodies); i++ {
		body := model.Body(i)
		px, py := s.columnOf(body.Centre.X, body.Centre.Y), s.rowOf(body.Centre.Z)
		x, y := s.pointAt(px)
		if _, _, cut := model.BodyColumn(i, float32(x), float32(y)); cut {
			along := (body.Force.X*(s.to.X-s.from.X) + body.Force.Y*(s.to.Y-s.from.Y)) / s.length()
			perNewton := float64(s.bottom-s.top) / 3 / s.forceScale(i)
			s.drawForce(canvas, px, py, float32(along*perNewton), float32(-body.Force.Z*perNewton))
		}
	}
}
