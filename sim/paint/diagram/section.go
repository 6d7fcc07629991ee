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

// Side paints a model from the side. It is an interface so that a model with no section does not link one.
type Side interface {
	// Paint fills the canvas, and returns the camera that maps between it and the domain.
	Paint(canvas *paint.Canvas, look *spec.Look, time float64) paint.Camera
	// BodyAt returns the body that the last picture shows at a point of its plane, or -1.
	BodyAt(x, y, z float64) int
}

// Sectioner is the painter of a model that offers the section view.
type Sectioner interface{ NewSection(*Diagram) Side }

// NewSection returns the section of a model that has one surface over each point, in the colours that suit each palette.
func (d *Diagram) NewSection(colors func(palette string) *Colors) Side {
	return &section{Diagram: d, colors: colors}
}

// section paints what a line cuts through.
type section struct {
	*Diagram
	colors   func(palette string) *Colors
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

func (s *section) Paint(canvas *paint.Canvas, look *spec.Look, time float64) paint.Camera {
	s.measure(canvas)
	s.aim(look, canvas.W, canvas.H)
	stepped := look.Has("cells")
	s.sample(canvas.W, stepped)
	s.fit(look.Range, time)
	for _, heights := range [...][]float32{s.ground, s.surface} {
		s.toRows(heights)
	}
	s.paintBackground(canvas, look.Transparent)
	s.paintLayers(canvas, s.colors(look.Palette), stepped)
	s.drawScales(canvas)
	if stepped || look.Has("values") || look.Has("faces") {
		s.markCells(canvas, look, time)
	}
	if look.Has("forces") {
		s.drawForces(canvas)
	}
	// The camera spans the whole picture, scales and all.
	x, y := s.pointAt(0)
	foot := s.high + (s.low-s.high)*float64(canvas.H)/float64(s.bottom)
	return paint.SideView(canvas.Viewport, spec.Point{X: x, Y: y}, s.to, foot, s.high)
}

// aim sets the line, and lays out the picture.
func (s *section) aim(look *spec.Look, w, h int) {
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
func (s *section) pointAt(px float32) (x, y float64) {
	along := float64((px - s.left) / (s.right - s.left))
	return s.from.X + (s.to.X-s.from.X)*along, s.from.Y + (s.to.Y-s.from.Y)*along
}

// cellAt returns the cell that holds a point in metres, and its centre.
func (s *section) cellAt(x, y float64) (i, j int, centreX, centreY float64) {
	cells, size := s.lattice(), s.config.CellSize
	j = int(min(max(y/size/float64(cells.Pitch), 0), float64(cells.H-1)))
	i = int(min(max(x/size-float64(cells.RowX(j))+0.5, 0), float64(cells.W-1)))
	centreX, centreY = s.placeOf(&cells, i, j)
	return i, j, centreX, centreY
}

func (s *section) sample(width int, stepped bool) {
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
func (s *section) fit(fixed *spec.Point, time float64) {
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

func (s *section) length() float64 { return math.Hypot(s.to.X-s.from.X, s.to.Y-s.from.Y) }

// rowOf returns where a height in metres is in the picture.
func (s *section) rowOf(z float64) float32 {
	return s.bottom + (s.top-s.bottom)*float32(min(max((z-s.low)/(s.high-s.low), -100), 100))
}

func (s *section) toRows(heights []float32) {
	for px, z := range heights {
		heights[px] = s.rowOf(float64(z))
	}
}

// columnOf returns where the point of the line that is nearest to (x, y) is in the picture.
func (s *section) columnOf(x, y float64) float32 {
	dx, dy := s.to.X-s.from.X, s.to.Y-s.from.Y
	return s.left + (s.right-s.left)*float32(((x-s.from.X)*dx+(y-s.from.Y)*dy)/(dx*dx+dy*dy))
}

func (s *section) BodyAt(x, y, z float64) int {
	model, ok := s.model.(columnarBodies)
	for i := len(s.config.Bodies) - 1; ok && i >= 0; i-- {
		low, high, over := model.BodyColumn(i, float32(x), float32(y))
		if over && z >= float64(low) && z <= float64(high) {
			return i
		}
	}
	return -1
}
