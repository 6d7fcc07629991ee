package dem

import (
	"math"

	"eddy/sim/spec"
)

// The units of a map.
const (
	Metres     = "metres"
	Kilometres = "kilometres"
	Feet       = "feet"
	SurveyFeet = "us-feet"
	Degrees    = "degrees"
	// Mercator is the web's map, whose metres are true only at the equator.
	Mercator = "mercator"
)

// Those of the WGS 84 ellipsoid.
const equatorRadius, eccentricitySquared = 6378137, 0.00669437999014

// Frame lays a file's cells on a map. The zero Frame is that of a file which does not say where it lies.
type Frame struct {
	// X and Y are the outer corner of the file's first cell.
	X, Y float64
	// DX leads from one column to the next, and DY from one row to the next: it is negative if north is up.
	DX, DY float64
	// Unit is the map's, or "" if the file does not say.
	Unit string
	// XPerRow and YPerColumn are 0 unless the grid is rotated on the map.
	XPerRow, YPerColumn float64
}

func (f *Frame) rotated() bool { return f.XPerRow != 0 || f.YPerColumn != 0 }

// determinant is a cell's signed area.
func (f *Frame) determinant() float64 { return f.DX*f.DY - f.XPerRow*f.YPerColumn }

// steps returns the size of the north-up cells that keep the grid's detail.
func (f *Frame) steps() (across, down float64) {
	if f.rotated() {
		side := math.Sqrt(math.Abs(f.determinant()))
		return side, side
	}
	return math.Abs(f.DX), math.Abs(f.DY)
}

func (f *Frame) toMap(column, row float64) (x, y float64) {
	return f.X + column*f.DX + row*f.XPerRow, f.Y + column*f.YPerColumn + row*f.DY
}

func (f *Frame) toCells(x, y float64) (column, row float64) {
	x, y = x-f.X, y-f.Y
	return (x*f.DY - y*f.XPerRow) / f.determinant(), (y*f.DX - x*f.YPerColumn) / f.determinant()
}

func (f *Frame) bounds(columns, rows float64) box { return box{0, 0, columns, rows}.mapped(f.toMap) }

// window is a rectangle of a grid's cells.
type window struct{ left, top, width, height int }

// window returns the cells whose centres lie in a box, or all that it touches.
func (f *Frame) window(columns, rows int, b box, touched bool) window {
	if f.Unit == Degrees {
		whole := f.bounds(float64(columns), float64(rows))
		shift := wholeTurns((b.left+b.right)/2, (whole.left+whole.right)/2)
		b.left, b.right = b.left+shift, b.right+shift
	}
	cells := b.mapped(f.toCells).intersection(box{0, 0, float64(columns), float64(rows)})
	down, up := math.Round, math.Round
	if touched {
		down, up = math.Floor, math.Ceil
	}
	left, top, right, bottom := down(cells.left), down(cells.bottom), up(cells.right), up(cells.top)
	if !(left < right && top < bottom) {
		return window{}
	}
	return window{int(left), int(top), int(right - left), int(bottom - top)}
}

// of returns the frame of a window that is resampled to a size.
func (f *Frame) of(w window, width, height int) Frame {
	x, y := f.toMap(float64(w.left), float64(w.top))
	across, down := float64(w.width)/float64(width), float64(w.height)/float64(height)
	return Frame{x, y, f.DX * across, f.DY * down, f.Unit, f.XPerRow * down, f.YPerColumn * across}
}

// wholeTurns returns the multiple of 360° that brings a longitude nearest to another.
func wholeTurns(longitude, other float64) float64 { return 360 * math.Round((other-longitude)/360) }

// measureCells gives heights that have a place their cells' true size.
func measureCells(e *spec.Elevation, unit string) error {
	p := e.Place
	if unit == Degrees && !onGlobe(p) {
		return refuse("its coordinates lie off the globe, so they cannot be degrees")
	}
	east, north := metresPerUnit(unit, p.Bottom+p.Height/2)
	e.CellX, e.CellY = p.Width*east/float64(e.Width), p.Height*north/float64(e.Height)
	return nil
}

// onGlobe allows a turn either way, since grids across the date line run past ±180°.
func onGlobe(p *spec.Place) bool {
	return p.Left >= -361 && p.Left+p.Width <= 361 && p.Bottom >= -91 && p.Bottom+p.Height <= 91
}

// guessUnit tells degrees from metres. Small numbers may also be a flume or a sandbox, but such a grid
// is wider than it is tall, and nearly always starts at 0, 0.
func guessUnit(p *spec.Place, cell, relief float64) string {
	placed, towering := p.Left != 0 || p.Bottom != 0, relief > math.Max(p.Width, p.Height)
	switch {
	case !onGlobe(p):
	case cell < 0.009 && placed, towering && (cell < 0.1 || cell < 1 && placed), towering && math.Round(p.Width) == 360:
		return Degrees
	}
	return Metres
}

// metresPerUnit returns the ground that one unit of the map covers, eastward and northward, at a given y.
func metresPerUnit(unit string, y float64) (east, north float64) {
	switch unit {
	case Kilometres:
		return 1000, 1000
	case Feet:
		return 0.3048, 0.3048
	case SurveyFeet:
		return 1200.0 / 3937, 1200.0 / 3937
	case Degrees:
		cos := math.Cos(y * math.Pi / 180)
		flattened := 1 - float64(eccentricitySquared*(1-float64(cos*cos)))
		degree := equatorRadius * math.Pi / 180 / math.Sqrt(flattened)
		return degree * cos, degree * (1 - eccentricitySquared) / flattened
	case Mercator:
		// The cosine of the latitude is 1/cosh(y/R).
		stretch := math.Exp(y / equatorRadius)
		cos := 2 / (stretch + 1/stretch)
		return cos, cos
	}
	return 1, 1
}
