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
	Selection

	header  [keyCount]float64
	given   [keyCount]bool
	centred [keyCount]bool
	// key names the header's key that waits for its value.
	key string
	// keysInLine counts the keys on the line being read.
	keysInLine int
	// skipping passes over the rest of a line. Commas tells that they separate values, as in a spreadsheet.
	skipping, commas bool
	// word holds the first length bytes of the word being read.
	word         [64]byte
	length, line int

	reader *Reader
	row    []float32
	cut    cutCheck
	// atEnd is true for a word that nothing follows.
	atEnd bool
	err   error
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
		g.skipping, g.keysInLine = false, 0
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
		g.takeWord(word)
	}
	g.length = 0
}

// checkedRows is how many of the last rows tell whether the last number is cut short.
const checkedRows = 32

func (g *ASCIIGrid) isMark(x float64) bool { return isNoData(x, g.reader.raster.NoData) }

func (g *ASCIIGrid) takeWord(word []byte) {
	x, isNumber := parseDecimal(word)
	if g.reader == nil {
		g.headerWord(lowered(word), x, isNumber)
		if g.reader == nil {
			return
		}
	}
	switch {
	case g.reader.next == g.Rows:
		g.unexpected("the end, after ncols × nrows = " + count(g.Columns*g.Rows) + " values")
	case g.atEnd && (g.reader.next < g.Rows-1 || len(g.row) < g.Columns-1):
		g.err = cutAfter(g.reader.next, g.Rows)
	case g.atEnd && (!isNumber || !g.isMark(x) && g.cut.isCut(word, x)):
		g.err = cutInside(word)
	case !isNumber:
		g.unexpected("a number, with spaces between numbers and no thousands separators")
	default:
		if g.Rows-g.reader.next <= checkedRows {
			g.cut.add(word, x, g.isMark(x))
		}
		g.row = append(g.row, float32(x))
		if len(g.row) == g.Columns {
			g.reader.Add(g.row)
			g.row = g.row[:0]
		}
	}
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
		g.key = ""
		g.keysInLine++
	case keyOf(word) >= 0:
		g.key = word
	case isNumber && g.keysInLine == 1:
		g.unexpected("one number after a key, with no thousands separators")
	case g.keysInLine > 0 && !isNumber:
		// A remark or a unit follows the value.
		g.skipping = true
	case g.given[keyColumns] || g.given[keyRows]:
		g.skipping = !isNumber && (word[0]-'a' < 26 || word[0] == '#')
		if isNumber {
			g.begin()
		} else if !g.skipping {
			g.unexpected("a key of the header, or a number with spaces between numbers")
		}
	default:
		// This line is a title.
		g.skipping = true
	}
}

// begin ends the header at the first value.
func (g *ASCIIGrid) begin() {
	h := &g.header
	if g.given[keyCellSize] {
		h[keyDX], h[keyDY] = h[keyCellSize], h[keyCellSize]
	}
	columns, rows := h[keyColumns], h[keyRows]
	g.err = CheckSize(columns, rows)
	if !g.given[keyColumns] || !g.given[keyRows] || !(h[keyDX] > 0 && h[keyDY] > 0) {
		g.err = errHeader
	} else if g.err == nil && g.Size > 0 && 2*columns*rows > float64(g.Size) {
		g.err = refuse("the file is cut off: it is too short for the " + spec.Number(columns*rows) + " values of its header")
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
	g.Frame = Frame{X: h[keyX], Y: h[keyY] + float64(rows*h[keyDY]), DX: h[keyDX], DY: -h[keyDY], Unit: g.Frame.Unit}
	raster := Raster{Width: g.Columns, Height: g.Rows, Kind: Heights, Scale: g.Scale, Frame: g.Frame, Selection: g.Selection}
	if g.given[keyNoData] {
		raster.NoData = &h[keyNoData]
	}
	g.reader, g.err = NewReader(raster)
}

var errHeader = refuse("an ASCII grid starts with ncols, nrows, xllcorner, yllcorner and a cellsize above 0, then has its values")

// end takes the last word, and refuses a file that lacks values.
func (g *ASCIIGrid) end() error {
	if g.err == nil {
		g.atEnd = true
		g.endWord()
	}
	switch {
	case g.err != nil:
		return g.err
	case g.reader == nil:
		return refuse("the file is cut off, or is no ASCII grid: it has no values after a header of ncols, nrows and cellsize")
	case g.reader.next < g.Rows:
		return cutAfter(g.reader.next, g.Rows)
	}
	return nil
}

// Tile returns the heights for [Join], once the whole file is written.
func (g *ASCIIGrid) Tile() (*Tile, error) {
	if err := g.end(); err != nil {
		return nil, err
	}
	return g.reader.Tile()
}

// Finish returns the heights of a file that stands alone, once it is all written.
func (g *ASCIIGrid) Finish() (*spec.Elevation, error) {
	if err := g.end(); err != nil {
		return nil, err
	}
	return g.reader.Finish(&g.Frame)
}
