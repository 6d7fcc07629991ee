// Package diagram draws what a textbook would: the grid's cells, their numbers, the flow on each face, backtraces,
// the forces on bodies, and a section from the side. It reads a model's own fields, and computes nothing of the flow.
package diagram

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// Model is what every diagram reads. Some need more, and draw nothing of a model that lacks it.
type Model interface {
	Field(name string) *grid.Field
	Stats() spec.Stats
}

// Diagram draws the diagrams of one simulation. It keeps their scales, so that they hold still from picture to picture.
type Diagram struct {
	model  Model
	config *spec.Config
	// unit is the width of a thin line, in pixels.
	unit float32

	large, small font
	cellColors   []float32
	faces        faceScale
	// wind is the speed by which the forces of a flow are scaled, in m/s.
	wind float64
}

// New returns the diagrams of a model. It keeps the pointer to the scene.
func New(model Model, config *spec.Config) *Diagram {
	return &Diagram{model: model, config: config}
}

// Mark draws the look's marks over a picture, flat or tilted. [Diagram.FlattenCells] comes before it.
func (d *Diagram) Mark(canvas *paint.Canvas, look *spec.Look, time float64) {
	d.measure(canvas)
	if look.Has("traces") {
		d.drawTraces(canvas)
	}
	if look.Has("faces") {
		d.drawFaces(canvas, look.Has("values"), time)
	}
	if look.Has("values") {
		d.drawValues(canvas, look.Has("traces"))
	}
	if look.Has("forces") {
		d.drawForces(canvas)
	}
}

func (d *Diagram) measure(canvas *paint.Canvas) {
	d.unit = max(float32(math.Sqrt(float64(canvas.W*canvas.H)))/420, 1)
}

// cellPixels returns the width of a cell in the picture.
func (d *Diagram) cellPixels(canvas *paint.Canvas) float32 {
	return float32(canvas.Scale() * d.config.CellSize)
}

// lattice returns where the cells' centres lie, as a field with no data.
func (d *Diagram) lattice() grid.Field {
	f := grid.Field{W: d.config.Width, H: d.config.Height, X: 0.5, Y: 0.5, Pitch: 1}
	if d.config.Lattice == spec.Hex {
		f.Y, f.Pitch, f.OddShift = spec.HexPitch/2, spec.HexPitch, 0.5
	}
	return f
}

// each visits every stride-th sample of a field that is in view, with its place in metres.
func (d *Diagram) each(canvas *paint.Canvas, f *grid.Field, stride int, visit func(i, j int, x, y float32)) {
	box, size := canvas.Cells(d.config.Width, d.config.Height).Grow(1, f), float32(d.config.CellSize)
	for j := box.Top/stride*stride + stride/2; j < box.Bottom; j += stride {
		for i := box.Left/stride*stride + stride/2; i < box.Right; i += stride {
			visit(i, j, (f.RowX(j)+float32(i))*size, f.RowY(j)*size)
		}
	}
}

// strideFor returns how many cells lie between marks that need so many pixels each.
func (d *Diagram) strideFor(canvas *paint.Canvas, pixels float32) int {
	return 1 + int(min(pixels/d.cellPixels(canvas), spec.MaxSide))
}

var (
	dark  = paint.Color{0.08, 0.1, 0.14}
	light = paint.Color{1, 1, 1}
	// grey can be read on a light page and on a dark one, where the picture is transparent.
	grey = paint.Color{0.48, 0.51, 0.56}
)

// inkAt returns a colour that can be read over a place in the picture.
func inkAt(canvas *paint.Canvas, x, y float32) paint.Color {
	if !(x >= 0 && y >= 0 && x < float32(canvas.W) && y < float32(canvas.H)) {
		return grey
	}
	pixel := canvas.Bytes()[4*(int(y)*canvas.W+int(x)):]
	switch {
	case pixel[3] < 110:
		return grey
	case 3*int(pixel[0])+6*int(pixel[1])+int(pixel[2]) > 1350:
		return dark
	}
	return light
}

// drawArrow draws an arrow with a solid head between two places in pixels, edged so that it shows on any colour.
func drawArrow(canvas *paint.Canvas, x, y, tipX, tipY, radius float32, color, edge paint.Color) {
	length := float32(math.Hypot(float64(tipX-x), float64(tipY-y)))
	radius = min(radius, length/11+0.3)
	head := min(7*radius, 0.7*length) / (length + 1e-6)
	backX, backY := (x-tipX)*head, (y-tipY)*head
	halo, core := paint.Pen{Color: edge, Radius: 1.5*radius + 0.4, Alpha: 0.4}, paint.Pen{Color: color, Radius: radius, Alpha: 1}
	for _, pen := range [...]paint.Pen{halo, core} {
		canvas.Line(x, y, tipX+0.8*backX, tipY+0.8*backY, pen)
		pen.Radius -= 0.45 * radius
		// The head is a fan of lines from the tip.
		for k := float32(-3); k <= 3; k++ {
			if pen.Alpha == 1 || k*k == 9 {
				canvas.Line(tipX, tipY, tipX+backX+0.13*k*backY, tipY+backY-0.13*k*backX, pen)
			}
		}
	}
}

// arrow is drawArrow between two points in metres, unless something hides one of them.
func arrow(canvas *paint.Canvas, x, y, tipX, tipY, radius float32, color, edge paint.Color) {
	x, y, tailSeen := canvas.Project(x, y)
	tipX, tipY, tipSeen := canvas.Project(tipX, tipY)
	if tailSeen && tipSeen {
		drawArrow(canvas, x, y, tipX, tipY, radius, color, edge)
	}
}

func dot(canvas *paint.Canvas, x, y, radius float32, color paint.Color) {
	canvas.Line(x, y, x, y, paint.Pen{Color: color, Radius: radius, Alpha: 1})
}
