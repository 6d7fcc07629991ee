package dem

import (
	"math"

	"eddy/sim/spec"
)

// The keys of a header, as indices into its values.
const (
	keyColumns = iota
	keyRows
	keyX
	keyY
	keyDX
	keyDY
	keyNoData
	keyCellSize
	keyCount
)

// ASCIIGrid parses an ESRI ASCII grid that is written to it in pieces of any size.
type ASCIIGrid struct {
	// Scale, if not 0, turns the values into metres.
	Scale float64
	// Size, if not 0, is the file's length in bytes. A header that promises more is then refused at once.
	Size int
	// Frame is the file's, once its header is read. A Unit that is set beforehand is kept.
	Frame Frame
	// Columns and Rows are the file's size, once its header is read.
	Columns, Rows int

	header  [keyCount]float64
	given   [keyCount]bool
	centred [keyCount]bool
	// key names the header's key that waits for its value.
	key string
	// skipping passes over the rest of a line. Commas tells that they separate values, as in a spreadsheet.
	skipping, commas bool
	// word holds the first length bytes of the word being read.
	word         [64]byte
	length, line int

	reader *Reader
	row    []float32
	err    error
}

// Write takes the next bytes of the file.
func (g *ASCIIGrid) Write(text []byte) (int, error) {
	for i := 0; i < len(text) && g.err == nil; i++ {
		c := text[i]
		if c > ',' && c < ':' && g.length < len(g.word) {
			g.word[g.length] = c
			g.length++
		} else {
			g.punctuate(c)
		}
	}
	return len(text), g.err
}

// punctuate takes a byte that is not a digit, a point or a minus sign.
func (g *ASCIIGrid) punctuate(c byte) {
	inHeader := g.reader == nil
	if c == ',' && inHeader && g.key == "" && keyOf(lowered(g.word[:g.length])) >= 0 {
		g.commas = true
	}
	switch {
	// Bytes past ASCII are a byte-order mark, or part of a title.
	case c <= ' ', c == ';', c == '"', c == ',' && g.commas, inHeader && (c == ':' || c == '=' || c > '~'):
		g.endWord()
	case g.length < len(g.word):
		g.word[g.length] = c
		g.length++
	case !g.skipping:
		g.unexpected("a number")
	}
	if c == '\n' || c == '\r' {
		g.skipping = false
	}
	if c == '\n' {
		g.line++
	}
}

func (g *ASCIIGrid) endWord() {
	word := g.word[:g.length]
	// A comma before a space is a list's.
	for len(word) > 0 && word[len(word)-1] == ',' {
		word = word[:len(word)-1]
	}
	if len(word) > 0 && !g.skipping {
		if x, isNumber := parseDecimal(word); g.reader == nil {
			g.headerWord(lowered(word), x, isNumber)
		} else if isNumber {
			g.value(x)
		} else {
			g.unexpected("a number, with spaces between numbers and no thousands separators")
		}
	}
	g.length = 0
}

func (g *ASCIIGrid) unexpected(wanted string) {
	g.err = spec.Expected("terrain: line "+count(g.line+1), wanted, lowered(g.word[:g.length]))
}

func keyOf(word string) int {
	switch word {
	case "ncols":
		return keyColumns
	case "nrows":
		return keyRows
	case "xllcorner", "xllcenter", "xllcentre":
		return keyX
	case "yllcorner", "yllcenter", "yllcentre":
		return keyY
	case "dx", "xcellsize", "xdim":
		return keyDX
	case "dy", "ycellsize", "ydim":
		return keyDY
	case "nodata_value", "nodata":
		return keyNoData
	case "cellsize":
		return keyCellSize
	}
	return -1
}

func (g *ASCIIGrid) headerWord(word string, x float64, isNumber bool) {
	switch key := keyOf(g.key); {
	case key >= 0 && (!isNumber || key != keyNoData && !(math.Abs(x) <= 1e9)):
		g.unexpected("a number up to a billion after " + g.key)
	case key >= 0:
		g.header[key], g.given[key], g.centred[key] = x, true, len(g.key) > 4 && g.key[4] == 'e'
		g.key, g.skipping = "", true
	case keyOf(word) >= 0:
		g.key = word
	case g.given[keyColumns] || g.given[keyRows]:
		if isNumber {
			g.begin(x)
		} else if g.skipping = word[0]-'a' < 26 || word[0] == '#'; !g.skipping {
			g.unexpected("a key of the header, or a number with spaces between numbers")
		}
	default:
		// This line is a title.
		g.skipping = true
	}
}

// begin ends the header at the first value.
func (g *ASCIIGrid) begin(first float64) {
	h := &g.header
	if g.given[keyCellSize] {
		h[keyDX], h[keyDY] = h[keyCellSize], h[keyCellSize]
	}
	columns, rows := h[keyColumns], h[keyRows]
	if !g.given[keyColumns] || !g.given[keyRows] || !(h[keyDX] > 0 && h[keyDY] > 0) {
		g.err = errHeader
	} else if g.err = CheckSize(columns, rows); g.err == nil && g.Size > 0 && 2*columns*rows > float64(g.Size) {
		g.err = refuse("the file is cut off: it is too short for the " + spec.Number(columns*rows) + " values that its header promises")
	}
	if g.err != nil {
		return
	}
	for key := keyX; key <= keyY; key++ {
		if g.centred[key] {
			h[key] -= h[key-keyX+keyDX] / 2
		}
	}
	g.Columns, g.Rows = int(columns), int(rows)
	g.Frame = Frame{h[keyX], h[keyY] + float64(rows*h[keyDY]), h[keyDX], -h[keyDY], g.Frame.Unit}
	raster := Raster{Width: g.Columns, Height: g.Rows, Kind: Heights, Scale: g.Scale}
	if g.given[keyNoData] {
		raster.NoData = &h[keyNoData]
	}
	g.reader, g.err = NewReader(raster)
	g.value(first)
}

var errHeader = refuse("an ASCII grid starts with the lines ncols, nrows, xllcorner, yllcorner and a cellsize above 0, then has its values")

func (g *ASCIIGrid) value(x float64) {
	if g.reader.grid.rows == g.Rows {
		g.unexpected("the end, after ncols × nrows = " + count(g.Columns*g.Rows) + " values")
	}
	if g.row = append(g.row, float32(x)); len(g.row) == g.Columns {
		g.reader.Add(g.row)
		g.row = g.row[:0]
	}
}

// Finish returns the heights, once the whole file is written.
func (g *ASCIIGrid) Finish() (*spec.Elevation, error) {
	if _, err := g.Write([]byte{' '}); err != nil {
		return nil, err
	}
	if g.reader == nil {
		return nil, refuse("the file is cut off, or is no ASCII grid: it has no values after a header of ncols, nrows and cellsize")
	}
	return g.reader.Finish(&g.Frame)
}
