// Package dem turns elevation files into ground for the terrain model, and writes fields back as maps.
//
// It parses ESRI ASCII grids itself. Other formats come to it decoded, as rows of samples.
package dem

import (
	"cmp"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// Raster describes a file's samples.
type Raster struct {
	Width, Height int
	// Channels is the number of samples per cell: 1, or in a picture up to 4. The last of 2 or 4 is alpha.
	Channels int
	// Kind is [Heights], [Grey], [Terrarium] or [Mapbox].
	Kind string
	// NoData, unless nil, is the sample that marks a cell with no data.
	NoData *float64
	// A height in metres is sample · Scale + Offset. A Scale of 0 means 1.
	Scale, Offset float64
}

// Grey levels say nothing of height, so they start as hills of this many metres.
const greyRelief = 500

// Files often mark missing heights with one of these and do not say so.
var usualMarks = [...]float32{-9999, -99999, -999999, -32768, -32767, 32767, 65535}

// Reader turns a file's samples into heights, averaging a large file down as its rows come.
type Reader struct {
	raster Raster
	code   colorCode
	marks  []float32
	row    []float32
	grid   *resampler
}

// NewReader starts on a file. It refuses one that is too large before it takes any memory.
func NewReader(raster Raster) (*Reader, error) {
	from := grid.Shape{W: raster.Width, H: raster.Height}
	if err := CheckSize(float64(from.W), float64(from.H)); err != nil {
		return nil, err
	}
	r := &Reader{raster: raster, code: codeOf(raster.Kind), row: make([]float32, lanes.RoundUp(from.W))}
	if r.code.green != 0 && raster.Channels < 3 {
		return nil, refuse("a picture with no colour cannot be a Terrarium or Terrain-RGB tile")
	}
	if raster.Kind == Heights {
		r.marks = usualMarks[:]
		// In small units, such as decimetres, the last two are real heights.
		if raster.Scale != 0 && raster.Scale < 0.3 {
			r.marks = r.marks[: len(usualMarks)-2 : len(usualMarks)-2]
		}
	} else if raster.Kind != Grey {
		// No place on Earth is as deep as black.
		r.marks = []float32{0}
	}
	if raster.NoData != nil {
		r.marks = append(r.marks, float32(*raster.NoData))
	}
	to := from
	for step := 2; to.W*to.H > spec.MaxCells; step++ {
		to = grid.Shape{W: (from.W + step - 1) / step, H: (from.H + step - 1) / step}
	}
	r.grid = newResampler(from, to)
	return r, nil
}

// CheckSize refuses a file of more cells than can be read, or of none.
func CheckSize(width, height float64) error {
	size := "it has " + spec.Number(width) + " × " + spec.Number(height) + " cells"
	switch side := (spec.Bounds{Least: 1, Most: spec.MaxFileSide, Whole: true}); {
	case width*height > spec.MaxFileCells:
		return refuse(size + ", and the limit is 150 million; crop it or lower its resolution")
	case !side.Holds(width) || !side.Holds(height):
		return refuse(size + ", and each side must be " + side.String())
	}
	return nil
}

// Add takes the next rows, with each cell's samples side by side.
func (r *Reader) Add(samples []float32) {
	width, channels := r.raster.Width, max(r.raster.Channels, 1)
	row, scale := rowOf(r.row), r.code.scale*float32(cmp.Or(r.raster.Scale, 1))
	for ; len(samples) >= width*channels && r.grid.rows < r.raster.Height; samples = samples[width*channels:] {
		if channels == 1 {
			copy(r.row, samples[:width])
		} else {
			r.code.decode(row, rowOf(samples), width, channels)
		}
		for _, mark := range r.marks {
			blank(row, width, mark)
		}
		rescale(row, width, r.code.zero, scale, float32(r.raster.Offset))
		r.grid.add(r.row)
	}
}

// Finish returns the heights, north up. It fills in the frame's unit if it had to guess it.
func (r *Reader) Finish(frame *Frame) (*spec.Elevation, error) {
	if r.grid.rows < r.raster.Height {
		return nil, refuse("the file is cut off: it ends after " + count(r.grid.rows) + " of its " + count(r.raster.Height) + " rows")
	}
	heights := r.grid.finish()
	low, high := heights.Range()
	if low > high {
		return nil, errNoData
	}
	e := &spec.Elevation{Width: heights.W, Height: heights.H, Data: heights.Dense(r.grid.weight.Data)}
	relief := float64(high - low)
	if r.raster.Kind == Grey {
		e.Relief, relief = greyRelief, greyRelief
	}
	e.Span = round(hillyCell(relief, e.Width*e.Height) * float64(e.Width))
	return e, frame.apply(e, float64(r.raster.Width), float64(r.raster.Height), relief)
}

// blank turns each sample that equals mark into no data.
//
//go:noinline
func blank(row lanes.Row, n int, mark float32) {
	marked, none := lanes.Splat(mark), lanes.Splat(noData)
	for i := 0; i < n; i += lanes.Width {
		value := row.At(i)
		row.Put(i, none.IfElse(value.Equal(marked), value))
	}
}

var errNoData = refuse("every cell is marked as having no data")

//go:noinline
func refuse(problem string) error { return &spec.Error{Key: "terrain", Problem: problem} }

//go:noinline
func count(n int) string { return spec.Number(float64(n)) }
