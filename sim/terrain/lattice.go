package terrain

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// bandFloats is the size of the bands of a square lattice: small enough that every stage of a substep
// finds a band's fields in the cache, large enough that calls cost little.
const bandFloats = 4096

// axis is the faces that look one way. Face (i, j) leads into cell (i, j).
type axis struct {
	// flow is in m²/s. speed, in m/s, is the momentum scheme's.
	flow, speed *grid.Field
	// spare holds the last speed while that is advected, and is scratch otherwise.
	spare *grid.Field
	// back is how many floats before a face the cell that it leads from lies, in even and in odd rows.
	back [2]int
	// x and y are the way that the faces look.
	x, y float32
}

// lattice is how cells and faces lie: squares with two axes, or hexagons in offset rows with three.
type lattice struct {
	grid.Shape
	hex  bool
	axes []axis
	// area is a cell's, in m², and opening is a face's length over that, per metre.
	area, opening float64
	stride        int
	// bandRows is 1 on hexagons, whose neighbours differ from row to row.
	bandRows int
}

func newLattice(config *spec.Config) lattice {
	size := config.CellSize
	l := lattice{Shape: grid.Shape{W: config.Width, H: config.Height}, hex: config.Lattice == spec.Hex}
	l.stride = l.Stride()
	if !l.hex {
		l.area, l.opening, l.bandRows = size*size, 1/size, max(bandFloats/l.stride, 1)
		l.addAxis(l.FacesX(), 1, 1, 1, 0)
		l.addAxis(l.FacesY(), l.stride, l.stride, 0, 1)
		return l
	}
	l.area, l.opening, l.bandRows = size*size*spec.HexPitch, 2/(3*size), 1
	l.addAxis(l.place(l.FacesX(), 0, 0.5), 1, 1, 1, 0)
	l.addAxis(l.place(l.FacesY(), 0.25, 0), l.stride+1, l.stride, 0.5, spec.HexPitch)
	l.addAxis(l.place(l.FacesY(), 0.75, 0), l.stride, l.stride-1, -0.5, spec.HexPitch)
	return l
}

func (l *lattice) addAxis(flow *grid.Field, evenBack, oddBack int, x, y float32) {
	a := axis{flow: flow, speed: flow.Like(), spare: flow.Like(), back: [2]int{evenBack, oddBack}, x: x, y: y}
	l.axes = append(l.axes, a)
}

// place lays a field's samples on hexagons, the first of them x cells across and y rows down.
func (l *lattice) place(f *grid.Field, x, y float32) *grid.Field {
	f.X, f.Y, f.Pitch, f.OddShift = x, y*spec.HexPitch, spec.HexPitch, 0.5
	return f
}

func (l *lattice) cells() *grid.Field {
	if l.hex {
		return l.place(l.Cells(), 0.5, 0.5)
	}
	return l.Cells()
}

// band is the rows from top to bottom, padding and all, as one run of n floats that starts at from.
type band struct{ top, bottom, from, n int }

// rows returns those of the rows from top to bottom that there are. Row H counts: it has the last faces.
func (l *lattice) rows(top, bottom int) band {
	top, bottom = min(max(top, 0), l.H+1), min(max(bottom, 0), l.H+1)
	return band{top, bottom, (top + grid.Ghost) * l.stride, (bottom - top) * l.stride}
}

func (l *lattice) bandAt(top int) band { return l.rows(top, top+l.bandRows) }

// rowOf returns the row that holds a place in the padded fields.
func (l *lattice) rowOf(index int) band { return l.bandAt(index/l.stride - grid.Ghost) }

func (l *lattice) first() band { return l.bandAt(0) }

func (l *lattice) after(b band) band { return l.bandAt(b.bottom) }

// of returns the band's part of a field.
func (b band) of(f *grid.Field) lanes.Row { return lanes.RowAt(f.Data, b.from) }

// behind is how far back the cell lies that a face in the band leads from.
func (a *axis) behind(b band) int { return a.back[b.top&1] }

// ahead is how far on the face lies by which the axis leaves a cell in the band.
func (a *axis) ahead(b band) int { return a.back[^b.top&1] }
