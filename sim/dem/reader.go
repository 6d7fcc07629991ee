// Package dem reads elevation files as the terrain key of a scene document, and writes fields back as maps.
//
// It parses ESRI ASCII grids and gridded XYZ itself. Other formats come to it decoded, as rows of samples.
package dem

import (
	"cmp"
	"math"
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/heightmap"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// Raster describes a file's samples.
type Raster struct {
	Width, Height int
	// Channels is the number of samples per cell: 1, or in a picture up to 4. The last of 2 or 4 is alpha.
	Channels int
	// Kind is [Heights], [Grey], [Terrarium], [Mapbox] or [GSI].
	Kind string
	// NoData, unless nil, is the sample that marks a cell with no data.
	NoData *float64
	// A height in metres is sample · Scale + Offset. A Scale of 0 means 1.
	Scale, Offset float64
	// Frame lays the cells on the map.
	Frame Frame
	Selection
}

// Selection says how much of a file to keep. The zero Selection keeps all that a scene document can hold.
type Selection struct {
	// Crop is a box on the map. For a file with no place it is in cells, from the lower left corner.
	Crop *spec.Place
	// MaxCells is the size past which the cells are averaged down.
	MaxCells int
}

var noData = float32(math.NaN())

func rowOf(values []float32) lanes.Row { return lanes.RowAt(values, 0) }

// Grey levels say nothing of height, so they start as hills of this many metres.
const greyRelief = 500

// Files often mark missing heights with one of these and do not say so.
var usualMarks = [...]float32{-9999, -99999, -999999, -32768, -32767, 32767, 65535}

// isNoData reports whether a value is the file's own mark, which may be nil, or a usual one.
func isNoData(x float64, mark *float64) bool {
	return !(math.Abs(x) <= heightmap.Tallest) || mark != nil && x == *mark || slices.Contains(usualMarks[:], float32(x))
}

// Reader turns a file's samples into heights, averaging a large file down as its rows come.
type Reader struct {
	raster Raster
	code   colorCode
	marks  []float32
	row    []float32
	// window is the cells to keep, and next is the row that comes next.
	window window
	next   int
	grid   *heightmap.Resampler
}

// NewReader starts on a file. It refuses one that is too large before it takes any memory.
func NewReader(raster Raster) (*Reader, error) {
	if err := CheckSize(float64(raster.Width), float64(raster.Height)); err != nil {
		return nil, err
	}
	r := &Reader{raster: raster, code: codeOf(raster.Kind), marks: marksOf(&raster)}
	if r.code.green != 0 && raster.Channels < 3 {
		return nil, refuse("a picture with no colour cannot be a Terrarium, Terrain-RGB or GSI tile")
	}
	r.window = window{width: raster.Width, height: raster.Height}
	if raster.Crop != nil {
		frame, _ := r.frame()
		r.window = frame.window(raster.Width, raster.Height, boxOf(raster.Crop), frame.rotated())
	}
	if r.window.width > 0 {
		width, height := reduced(r.window.width, r.window.height, cmp.Or(raster.MaxCells, spec.MaxCells))
		r.grid = heightmap.NewResampler(grid.Shape{W: r.window.width, H: r.window.height}, grid.Shape{W: width, H: height})
		r.row = make([]float32, lanes.RoundUp(r.window.width))
	}
	return r, nil
}

// marksOf returns the samples that mean no data.
func marksOf(raster *Raster) (marks []float32) {
	switch raster.Kind {
	case Heights:
		marks = slices.Clone(usualMarks[:])
		// In small units, such as decimetres, the last two are real heights.
		if raster.Scale != 0 && raster.Scale < 0.3 {
			marks = marks[:len(marks)-2]
		}
	case Terrarium, Mapbox:
		// No place on Earth is as deep as black.
		marks = []float32{0}
	case GSI:
		marks = []float32{signBit}
	}
	if raster.NoData != nil {
		marks = append(marks, float32(*raster.NoData))
	}
	return marks
}

// frame returns the file's frame or, if it has no place, one that counts cells from its lower left corner.
func (r *Reader) frame() (frame Frame, placed bool) {
	if area := math.Abs(r.raster.Frame.determinant()); area > 0 && area < math.Inf(1) {
		return r.raster.Frame, true
	}
	return Frame{Y: float64(r.raster.Height), DX: 1, DY: -1}, false
}

// Seek skips the rows before a crop. It returns the rows that are then wanted.
func (r *Reader) Seek() (from, to int) {
	r.next = r.window.top
	return r.next, r.next + r.window.height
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
	channels := max(r.raster.Channels, 1)
	for line := r.raster.Width * channels; len(samples) >= line; samples = samples[line:] {
		if r.next >= r.window.top && r.next < r.window.top+r.window.height {
			r.addRow(samples[r.window.left*channels:], channels)
		}
		r.next++
	}
}

func (r *Reader) addRow(samples []float32, channels int) {
	row, width := rowOf(r.row), r.window.width
	if channels == 1 {
		copy(r.row, samples[:width])
	} else {
		r.code.decode(row, rowOf(samples), width, channels)
	}
	for _, mark := range r.marks {
		blank(row, width, mark)
	}
	if r.raster.Kind == GSI {
		extendSign(row, width)
	}
	heightmap.Rescale(row, width, r.code.zero, r.code.scale*float32(cmp.Or(r.raster.Scale, 1)), float32(r.raster.Offset))
	r.grid.Add(r.row)
}

// Tile returns the heights, for [Join].
func (r *Reader) Tile() (*Tile, error) {
	if r.next < r.window.top+r.window.height {
		return nil, cutAfter(r.next, r.raster.Height)
	}
	frame, placed := r.frame()
	t := &Tile{frame: frame, placed: placed, grey: r.raster.Kind == Grey}
	t.fileBounds = frame.bounds(float64(r.raster.Width), float64(r.raster.Height))
	t.fileDX, t.fileDY = frame.steps()
	if r.grid != nil {
		heights := r.grid.Finish()
		t.low, t.high = heights.Range()
		t.width, t.height, t.data = heights.W, heights.H, heights.Dense(nil)
		t.frame = frame.of(r.window, t.width, t.height)
	}
	return t, nil
}

// Finish returns the heights of a file that stands alone, north up. It fills in the frame's unit if it had to guess it.
func (r *Reader) Finish(frame *Frame) (e *spec.Elevation, err error) {
	r.raster.Frame = *frame
	tile, err := r.Tile()
	if err != nil {
		return nil, err
	}
	e, frame.Unit, err = Join([]*Tile{tile}, r.raster.Crop)
	return e, err
}

func cutAfter(rows, of int) error {
	return refuse("the file is cut off: it ends after " + count(rows) + " of its " + count(of) + " rows")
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

func refuse(problem string) error { return &spec.Error{Key: "terrain", Problem: problem} }

func count(n int) string { return spec.Number(float64(n)) }
