package dem

import (
	"math"
	"slices"

	"eddy/sim/spec"
)

// The units of a map.
const (
	Metres     = "metres"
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
}

// apply gives heights their place and their cells' true size, and turns them north up.
// The file had the given number of columns and rows.
func (f *Frame) apply(e *spec.Elevation, columns, rows, relief float64) error {
	if f.DX == 0 || f.DY == 0 {
		return nil
	}
	across, up := f.DX*columns, f.DY*rows
	p := &spec.Place{Left: f.X + math.Min(across, 0), Bottom: f.Y + math.Min(up, 0), Width: math.Abs(across), Height: math.Abs(up)}
	if f.Unit == "" {
		f.Unit = guessUnit(p, math.Abs(f.DX), relief)
	}
	if f.Unit == Degrees && !onGlobe(p) {
		return refuse("its coordinates lie off the globe, so they cannot be degrees")
	}
	east, north := metresPerUnit(f.Unit, p.Bottom+p.Height/2)
	e.Place, e.Span = p, 0
	e.CellX, e.CellY = p.Width*east/float64(e.Width), p.Height*north/float64(e.Height)

	// Reversing all cells turns the grid half round; reversing each row mirrors it.
	if f.DY > 0 {
		slices.Reverse(e.Data)
	}
	for j := 0; j < e.Height && (f.DY > 0) != (f.DX < 0); j++ {
		slices.Reverse(e.Data[j*e.Width:][:e.Width])
	}
	return nil
}

func onGlobe(p *spec.Place) bool {
	return p.Left >= -181 && p.Left+p.Width <= 361 && p.Bottom >= -91 && p.Bottom+p.Height <= 91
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
