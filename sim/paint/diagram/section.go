package diagram

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// SectionAspect is the width of a section over its height, unless a look gives both.
const SectionAspect = 2.5

// columnar is a model that has one surface over each point.
type columnar interface {
	// Column returns the heights of the ground and the surface at a point, in metres. They are equal where it is dry.
	Column(x, y float32) (ground, surface float32, wall bool)
}

// columnarBodies is such a model with bodies.
type columnarBodies interface {
	bodies
	// BodyColumn returns from which height to which body i lies over a point, if it does.
	BodyColumn(i int, x, y float32) (low, high float32, over bool)
}

// Section paints a model from the side, along a line. It also maps between that picture and the domain.
type Section struct {
	*Diagram
	from, to spec.Point
	// low and high are the heights at the bottom and the top of the plot, in metres.
	low, high float64
	// fitted is what they were found for. They only widen until that changes.
	fitted struct {
		from, to spec.Point
		time     float64
		valid    bool
	}
	// The plot lies between these, in pixels. The scales are outside it.
	left, right, top, bottom float32
	// These hold a height for each column of pixels: first in metres, and then as a row of the picture.
	ground, surface, wall, upper, lower []float32
}

// Paint fills the canvas.
func (s *Section) Paint(canvas *paint.Canvas, look *spec.Look, colors *Colors, time float64) {
	s.measure(canvas)
	s.aim(look, canvas.W, canvas.H)
	stepped := look.Has("cells")
	s.sample(canvas.W, stepped)
	s.fit(look.Range, time)
	for _, heights := range [...][]float32{s.ground, s.surface} {
		s.toRows(heights)
	}
	s.paintBackground(canvas, look.Transparent)
	s.paintLayers(canvas, colors, stepped)
	s.drawScales(canvas)
	if stepped || look.Has("values") || look.Has("faces") {
		s.markCells(canvas, look, time)
	}
	if look.Has("forces") {
		s.drawForces(canvas)
	}
}

// aim sets the line, and lays out the picture.
func (s *Section) aim(look *spec.Look, w, h int) {
	if look.Section != nil {
		s.from, s.to = look.Section[0], look.Section[1]
	} else {
		cells := s.lattice()
		width, _ := s.config.Extent()
		y := float64(cells.RowY(cells.H/2)) * s.config.CellSize
		s.from, s.to = spec.Point{Y: y}, spec.Point{X: width, Y: y}
	}
	s.small.resize(max(float32(w)/75, leastDigit+1))
	digit := float32(s.small.height)
	s.left, s.top = float32(int(min(6.4*digit, float32(w)/4))), 0
	s.right, s.bottom = float32(w), float32(int(max(float32(h)-2.8*digit, 0.75*float32(h), 1)))
}

// pointAt returns the point of the line at a column of the picture, in metres.
func (s *Section) pointAt(px float32) (x, y float64) {
	along := float64((px - s.left) / (s.right - s.left))
	return s.from.X + (s.to.X-s.from.X)*along, s.from.Y + (s.to.Y-s.from.Y)*along
}

// cellAt returns the cell that holds a point in metres, and its centre.
func (s *Section) cellAt(x, y float64) (i, j int, centreX, centreY float64) {
	cells, size := s.lattice(), s.config.CellSize
	j = int(min(max(y/size/float64(cells.Pitch), 0), float64(cells.H-1)))
	i = int(min(max(x/size-float64(cells.RowX(j))+0.5, 0), float64(cells.W-1)))
	centreX, centreY = s.placeOf(&cells, i, j)
	return i, j, centreX, centreY
}

func (s *Section) sample(width int, stepped bool) {
	for _, heights := range [...]*[]float32{&s.ground, &s.surface, &s.wall, &s.upper, &s.lower} {
		*heights = paint.Grow(*heights, width+2*lanes.Width)
	}
	model := s.model.(columnar)
	for px := range s.ground {
		x, y := s.pointAt(min(max(float32(px)+0.5, s.left), s.right))
		if stepped {
			_, _, x, y = s.cellAt(x, y)
		}
		var wall bool
		s.ground[px], s.surface[px], wall = model.Column(float32(x), float32(y))
		s.wall[px] = 0
		if wall {
			s.wall[px] = 1
		}
	}
}

// fit chooses the heights to show: those of a range, or all that the line has met since it was chosen, with some air above.
func (s *Section) fit(fixed *spec.Point, time float64) {
	if fixed != nil {
		s.low, s.high, s.fitted.valid = fixed.X, fixed.Y, false
		return
	}
	low, high := math.Inf(1), math.Inf(-1)
	for px := range s.ground {
		low, high = min(low, float64(s.ground[px])), max(high, float64(s.surface[px]))
	}
	if model, ok := s.model.(columnarBodies); ok {
		for i := range s.config.Bodies {
			high = max(high, model.Body(i).Centre.Z+s.config.Bodies[i].Sides()[2]/2)
		}
	}
	span := max(high-low, s.length()/200, 1e-4*math.Abs(high))
	if f := &s.fitted; !f.valid || f.from != s.from || f.to != s.to || time < f.time {
		s.low, s.high = low-0.12*span, low+1.35*span
	}
	if low < s.low+0.02*span {
		s.low = low - 0.15*span
	}
	if high > s.high-0.04*span {
		s.high = high + 0.25*span
	}
	s.fitted.from, s.fitted.to, s.fitted.time, s.fitted.valid = s.from, s.to, time, true
}

func (s *Section) length() float64 { return math.Hypot(s.to.X-s.from.X, s.to.Y-s.from.Y) }

// rowOf returns where a height in metres is in the picture.
func (s *Section) rowOf(z float64) float32 {
	return s.bottom + (s.top-s.bottom)*float32(min(max((z-s.low)/(s.high-s.low), -100), 100))
}

func (s *Section) toRows(heights []float32) {
	for px, z := range heights {
		heights[px] = s.rowOf(float64(z))
	}
}

// Project returns the place in the last picture of the point of the line that is nearest to (x, y), at a height.
// With no height, it is on the surface.
func (s *Section) Project(x, y float64, z *float64) (px, py float64) {
	dx, dy := s.to.X-s.from.X, s.to.Y-s.from.Y
	px = float64(s.left) + float64(s.right-s.left)*((x-s.from.X)*dx+(y-s.from.Y)*dy)/(dx*dx+dy*dy)
	if z != nil {
		return px, float64(s.rowOf(*z))
	}
	x, y = s.pointAt(float32(px))
	_, surface, _ := s.model.(columnar).Column(float32(x), float32(y))
	return px, float64(s.rowOf(float64(surface)))
}

// Pick returns the point of the section's plane at a pixel of the last picture, and whether that is in the plot.
func (s *Section) Pick(px, py float64) (point spec.Vector, inside bool) {
	x, y := s.pointAt(float32(px))
	z := s.low + (s.high-s.low)*(float64(s.bottom)-py)/float64(s.bottom-s.top)
	return spec.Vector{X: x, Y: y, Z: z}, px >= float64(s.left) && px <= float64(s.right) && py >= 0 && py <= float64(s.bottom)
}

// BodyAt returns the body that the last picture shows at a point of its plane, or -1.
func (s *Section) BodyAt(p spec.Vector) int {
	model, ok := s.model.(columnarBodies)
	for i := len(s.config.Bodies) - 1; ok && i >= 0; i-- {
		if low, high, over := model.BodyColumn(i, float32(p.X), float32(p.Y)); over && p.Z >= float64(low) && p.Z <= float64(high) {
			return i
		}
	}
	return -1
}
