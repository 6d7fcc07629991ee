package diagram

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// faceScale says how long the arrows on faces were in the last picture. Each is centred on its face.
type faceScale struct {
	// full is the value of an arrow that reaches reach metres each way.
	full, reach float64
	time        float64
}

// follow keeps the scale while it fits. It shrinks only as time passes, so that stages can be compared, and
// so that an arrow stays under the pointer that drags it.
func (s *faceScale) follow(peak, time float64) {
	if peak > s.full*1.0001 || s.full == 0 || time != s.time && peak < s.full/4 && peak > 0 {
		s.full = paint.Nice(0.9999 * peak)
	}
	s.time = time
}

// eachAxis visits the fields that lie on faces, with the way that those faces look.
func (d *Diagram) eachAxis(visit func(name string, f *grid.Field, normal spec.Point)) {
	fields := d.config.Kind().Fields
	for i := range fields {
		if normal := d.config.NormalOf(&fields[i]); normal != (spec.Point{}) {
			visit(fields[i].Name, d.model.Field(fields[i].Name), normal)
		}
	}
}

func (d *Diagram) scaleFaces(time float64) {
	peak := float32(0)
	d.eachAxis(func(_ string, f *grid.Field, _ spec.Point) { peak = max(peak, f.Peak()) })
	d.faces.follow(float64(peak), time)
}

var amber = paint.Hex(0xffb020)

// faceInk returns the colours of a face's arrow and of its edge, which stand out from the view.
func faceInk(canvas *paint.Canvas) (color, edge paint.Color) {
	if canvas.Ink[0] < 0.5 {
		return dark, light
	}
	return amber, dark
}

// drawFaces draws one arrow on each face. Where cells are too small for that, it draws those of every few.
func (d *Diagram) drawFaces(canvas *paint.Canvas, numbered bool, time float64) {
	d.scaleFaces(time)
	stride := d.strideFor(canvas, 12)
	spacing := d.cellPixels(canvas) * float32(stride)
	d.faces.reach = 0.42 * d.config.CellSize * float64(stride)
	if numbered || d.config.Lattice == spec.Hex {
		d.faces.reach *= 0.65
	}
	radius, digit := min(max(spacing/45, 0.6), 1.9*d.unit), min(spacing/11.5, 9*d.unit)
	numbered = numbered && digit >= leastDigit && d.config.Lattice != spec.Hex
	if numbered {
		d.small.resize(digit)
	}
	color, edge := faceInk(canvas)
	d.eachAxis(func(_ string, f *grid.Field, normal spec.Point) {
		d.each(canvas, f, stride, func(i, j int, x, y float32) {
			value := float64(f.At(i, j))
			half := value / d.faces.full * d.faces.reach
			dx, dy := float32(half*normal.X), float32(half*normal.Y)
			px, py, seen := canvas.Project(x, y)
			if math.Abs(half)*canvas.Scale() < float64(radius) {
				if seen {
					canvas.Line(px, py, px, py, paint.Pen{Color: color, Radius: 1.3 * radius, Alpha: 0.55})
				}
				return
			}
			arrow(canvas, x-dx, y-dy, x+dx, y+dy, radius, color, edge)
			if numbered && seen {
				d.numberFace(canvas, value, px, py, normal, color, edge)
			}
		})
	})
}

// numberFace writes the size of a face's value, on a plate that hides the grid line. The arrow beside it gives the sign.
func (d *Diagram) numberFace(canvas *paint.Canvas, value float64, x, y float32, normal spec.Point, color, plate paint.Color) {
	d.small.setNumber(math.Abs(value), d.faces.full)
	height, half := float32(d.small.height), d.small.width()/2
	x, y = x+float32(normal.Y)*(half+1.2*height), y-float32(normal.X)*1.6*height
	x, y = min(max(x, half+height/2), float32(canvas.W)-half-height/2), min(max(y, height), float32(canvas.H)-height)
	canvas.Line(x-half+height/3, y, x+half-height/3, y, paint.Pen{Color: plate, Radius: 0.85 * height, Alpha: 0.85})
	d.small.write(canvas, x, y, color)
}

// Face is one sample of a field that lies on faces.
type Face struct {
	Field string
	// Index counts the samples row by row.
	Index int
}

// FaceAt returns the face whose arrow, as last drawn, is nearest to a point in metres. It reports whether that is within reach.
func (d *Diagram) FaceAt(x, y float64) (face Face, found bool) {
	size := d.config.CellSize
	nearest := 0.3 * size
	d.eachAxis(func(name string, f *grid.Field, normal spec.Point) {
		box := grid.Brush{X: x, Y: y, ToX: x, ToY: y, Radius: size}.In(size).Box(f)
		for j := box.Top; j < box.Bottom && d.faces.full > 0; j++ {
			for i := box.Left; i < box.Right; i++ {
				faceX, faceY := d.placeOf(f, i, j)
				half := float64(f.At(i, j)) / d.faces.full * d.faces.reach
				shaft := grid.Brush{X: faceX, Y: faceY, ToX: faceX + half*normal.X, ToY: faceY + half*normal.Y}
				if distance := shaft.Distance(x, y); distance < nearest {
					face, found, nearest = Face{name, j*f.W + i}, true, distance
				}
			}
		}
	})
	return face, found
}

// Pulled returns the value that puts the tip of a face's arrow nearest to a point in metres, within the arrows' scale.
// It is rounded to a twentieth of that, so that the numbers are ones to reckon with.
func (d *Diagram) Pulled(face Face, x, y float64) (value float32) {
	d.eachAxis(func(name string, f *grid.Field, normal spec.Point) {
		if name == face.Field && d.faces.reach > 0 {
			faceX, faceY := d.placeOf(f, face.Index%f.W, face.Index/f.W)
			share := ((x-faceX)*normal.X + (y-faceY)*normal.Y) / d.faces.reach
			value = float32(math.Round(20*min(max(share, -1), 1)) / 20 * d.faces.full)
		}
	})
	return value
}

func (d *Diagram) placeOf(f *grid.Field, i, j int) (x, y float64) {
	return float64(f.RowX(j)+float32(i)) * d.config.CellSize, float64(f.RowY(j)) * d.config.CellSize
}
