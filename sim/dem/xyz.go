package dem

import (
	"bytes"
	"maps"
	"math"
	"slices"
	"strings"

	"eddy/sim/spec"
)

// XYZGrid parses gridded XYZ text, one cell's centre and height on each line, that is written to it in pieces of any size.
// The lines may come in any order, and cells that are left out have no data.
type XYZGrid struct {
	// Scale, if not 0, turns the values into metres.
	Scale float64
	// Frame is the file's, once it is read. A Unit that is set beforehand is kept.
	Frame Frame
	// Columns and Rows are the file's size, once it is read.
	Columns, Rows int
	Selection

	// fields is how many values a line has, and order tells which are x, y and z.
	fields int
	order  [3]int
	// headed is true once a heading has named the columns. After it, a line with digits is data.
	headed bool
	xs, ys coordinates
	points []point
	cut    cutCheck

	line  []byte
	words [][]byte
	lines int
	// afterReturn is true just after a carriage return, with which a line feed makes one break.
	afterReturn bool
	err         error
}

// point holds the numbers that xs and ys gave to its coordinates.
type point struct {
	x, y int32
	z    float32
}

// Write takes the next bytes of the file.
func (g *XYZGrid) Write(text []byte) (int, error) {
	const longestLine = 4096
	for _, c := range text {
		switch {
		case g.err != nil:
			return len(text), g.err
		case c == '\n' && g.afterReturn:
		case c == '\n' || c == '\r':
			g.endLine(true)
		case len(g.line) == longestLine:
			g.unexpected("a short line")
		default:
			g.line = append(g.line, c)
		}
		g.afterReturn = c == '\r'
	}
	return len(text), g.err
}

func (g *XYZGrid) unexpected(wanted string) {
	g.err = spec.Expected("terrain: line "+count(g.lines+1), wanted, lowered(g.line))
}

// split cuts the line at semicolons, or else tabs or commas, or else spaces. Commas between spaces are decimal.
func (g *XYZGrid) split() {
	line := bytes.Trim(bytes.TrimPrefix(g.line, []byte("\ufeff")), " \x1a")
	separator := []byte{' '}
	switch {
	case bytes.IndexByte(line, ';') >= 0:
		separator[0] = ';'
	case bytes.IndexByte(line, '\t') >= 0:
		separator[0] = '\t'
	case hasSeparatingComma(line):
		separator[0] = ','
	}
	g.words = g.words[:0]
	for word := range bytes.SplitSeq(line, separator) {
		word = bytes.Trim(word, ` "`)
		if len(word) > 0 {
			g.words = append(g.words, word)
		}
	}
}

func hasSeparatingComma(line []byte) bool {
	comma := bytes.IndexByte(line, ',')
	if comma <= 0 || comma == len(line)-1 {
		return comma >= 0
	}
	betweenDigits := line[comma-1]-'0' <= 9 && line[comma+1]-'0' <= 9
	return !betweenDigits || bytes.IndexByte(bytes.TrimSpace(line), ' ') < 0
}

func (g *XYZGrid) endLine(terminated bool) {
	g.split()
	if len(g.words) > 0 && !isRemark(g.words[0]) {
		g.takeWords(terminated)
	}
	g.line = g.line[:0]
	g.lines++
}

// isRemark reports whether a line that starts with a word is a comment. A spreadsheet's errors, such as #REF!, start as one does.
func isRemark(word []byte) bool {
	isError := bytes.ContainsAny(word[len(word)-1:], "!?") || string(word) == "#N/A"
	return word[0] == '`' || word[0] == '#' && !isError
}

func (g *XYZGrid) takeWords(terminated bool) {
	if g.fields == 0 {
		g.fields, g.order = 3, [3]int{0, 1, 2}
	}
	var values [3]float64
	isPoint := len(g.words) == g.fields
	for n := 0; n < 3 && isPoint; n++ {
		values[n], isPoint = parseDecimal(g.words[g.order[n]])
	}
	x, y, z := values[0], values[1], values[2]
	isMark := isNoData(z, nil)
	switch {
	case !isPoint && len(g.points) == 0 && g.takeHeading():
	case !isPoint && !terminated && len(g.points) > 0:
		g.err = refuse("the file is cut off inside its last line")
	case !isPoint || !(math.Abs(x) <= 1e9 && math.Abs(y) <= 1e9):
		g.unexpected("x, y and a height, with no thousands separators; more columns need a heading that names x, y and z")
	case !terminated && !isMark && g.cut.isCut(g.words[g.order[2]], z):
		g.err = cutInside(g.words[g.order[2]])
	case len(g.xs.numbers) > spec.MaxFileSide || len(g.ys.numbers) > spec.MaxFileSide:
		g.err = errScattered
	default:
		g.cut.add(g.words[g.order[2]], z, isMark)
		g.points = append(g.points, point{g.xs.number(x), g.ys.number(y), float32(z)})
	}
}

// axisNames are the usual headings of x, y and z.
var axisNames = [3][]string{
	{"x", "e", "east", "easting", "lon", "long", "lng", "longitude", "rechtswert"},
	{"y", "n", "north", "northing", "lat", "latitude", "hochwert"},
	{"z", "h", "height", "elev", "elevation", "alt", "altitude", "hoehe", "value"},
}

// takeHeading reports whether the line is a title or a heading, and takes the columns' order from a heading.
func (g *XYZGrid) takeHeading() bool {
	if g.headed && bytes.ContainsAny(g.line, "0123456789") {
		return false
	}
	order, numbers := [3]int{-1, -1, -1}, 0
	for column, word := range g.words {
		name := lowered(word)
		if strings.Trim(name, "+-.,0123456789") == "" && name != "-" {
			numbers++
		}
		if end := strings.IndexAny(name, " _(["); end > 0 {
			name = name[:end]
		}
		for axis, names := range axisNames {
			if slices.Contains(names, name) {
				order[axis] = column
			}
		}
	}
	if len(g.words) == 3 && order[2] < 0 && order[0]+order[1] == 1 {
		order[2] = 2
	}
	if !slices.Contains(order[:], -1) {
		g.fields, g.order, g.headed = len(g.words), order, true
	}
	return numbers < 2
}

var errScattered = refuse("its points do not lie on a grid: make one from them first, as with gdal_grid")

// Tile returns the heights, once the whole file is written.
func (g *XYZGrid) Tile() (*Tile, error) {
	if g.err == nil {
		g.endLine(false)
	}
	if g.err != nil {
		return nil, g.err
	}
	across, evenAcross := g.xs.lattice()
	up, evenUp := g.ys.lattice()
	// A grid may leave out the sea, but not nearly all of its cells.
	const mostCellsPerPoint = 50
	if !evenAcross || !evenUp || across.count*up.count > mostCellsPerPoint*float64(len(g.points)) {
		return nil, errScattered
	}
	if err := CheckSize(across.count, up.count); err != nil {
		return nil, err
	}
	g.Columns, g.Rows = int(across.count), int(up.count)
	g.Frame = Frame{X: across.first - across.step/2, Y: up.first - up.step/2, DX: across.step, DY: up.step, Unit: g.Frame.Unit}
	cells := slices.Repeat([]float32{noData}, g.Columns*g.Rows)
	for _, p := range g.points {
		cell := &cells[up.index[p.y]*g.Columns+across.index[p.x]]
		if *cell == *cell && *cell != p.z {
			return nil, refuse("two of its lines give different heights for one place")
		}
		*cell = p.z
	}
	reader, err := NewReader(Raster{
		Width: g.Columns, Height: g.Rows, Kind: Heights, Scale: g.Scale, Frame: g.Frame, Selection: g.Selection,
	})
	if err != nil {
		return nil, err
	}
	reader.Add(cells)
	return reader.Tile()
}

// coordinates numbers the distinct coordinates along one axis, as they come.
type coordinates struct{ numbers map[float64]int32 }

func (c *coordinates) number(x float64) int32 {
	n, seen := c.numbers[x]
	if !seen {
		if c.numbers == nil {
			c.numbers = map[float64]int32{}
		}
		n = int32(len(c.numbers))
		c.numbers[x] = n
	}
	return n
}

// lattice is evenly spaced coordinates. Index gives the position among them of each numbered coordinate.
type lattice struct {
	first, step, count float64
	index              []int
}

// lattice reports false if the coordinates are not evenly spaced, but for rounding and for some that are left out.
func (c *coordinates) lattice() (lattice, bool) {
	sorted := slices.Sorted(maps.Keys(c.numbers))
	if len(sorted) < 2 {
		return lattice{}, false
	}
	least := math.Inf(1)
	for n := 1; n < len(sorted); n++ {
		least = min(least, sorted[n]-sorted[n-1])
	}
	l := lattice{first: sorted[0], count: 1, index: make([]int, len(sorted))}
	for n := 1; n < len(sorted); n++ {
		// The mean step so far is truer than the least, which rounding shortens.
		l.count += math.Round((sorted[n] - sorted[n-1]) / max(least, l.step))
		l.step = (sorted[n] - l.first) / (l.count - 1)
		if !(l.count <= spec.MaxFileSide) {
			return l, false
		}
		l.index[c.numbers[sorted[n]]] = int(l.count) - 1
	}
	stray := func(x float64) bool { return !(math.Abs((x-l.first)/l.step-float64(l.index[c.numbers[x]])) < 0.2) }
	return l, !slices.ContainsFunc(sorted, stray)
}
