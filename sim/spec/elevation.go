package spec

// Limits on elevation files.
const (
	// MaxFileCells bounds a file's cells. Past [MaxCells] they are averaged down as they are read.
	MaxFileCells = 150_000_000
	// MaxFileSide bounds a file's width and height, in cells.
	MaxFileSide = 1_000_000
)

// Elevation is a grid of heights, as a document's terrain key holds one.
type Elevation struct {
	Width, Height int
	// Data holds heights in metres, or grey levels, row by row from the north. It is NaN where there is no data.
	Data []float32
	// CellX and CellY are a cell's size in metres, or 0 if the file does not say.
	CellX, CellY float64
	// Span is the grid's width in metres, where CellX is 0. If it is 0 too, a width is chosen that suits the heights.
	Span float64
	// Relief, if not 0, stretches the heights to run from 0 to that many metres.
	Relief float64
	// Place is nil if the file does not say where it lies.
	Place *Place
	// Flood asks for rain that suits the scale, and for a sea if the ground has a coast.
	Flood bool
}

func (e *Elevation) keys(c *Codec) {
	c.Whole("width", &e.Width, 1, MaxFileSide, Required)
	c.Whole("height", &e.Height, 1, MaxFileSide, Required)
	c.Number("cellX", &e.CellX, MoreThanZero, Optional)
	c.Number("cellY", &e.CellY, MoreThanZero, Optional)
	c.Number("span", &e.Span, AnyLength, Optional)
	c.Number("relief", &e.Relief, MoreThanZero, Optional)
	c.Flag("flood", &e.Flood, Optional)
	c.Place(&e.Place)
	// This is the reader's account of the file, for people.
	c.given("source")
	if data, _ := c.given("data"); c.mode == decoding {
		var err error
		e.Data, err = DecodeFloats(c.pathTo("data"), data)
		c.Fail(err)
	} else {
		c.object["data"] = e.Data
	}
}

// DecodeElevation reads a document's terrain key.
func DecodeElevation(value any) (*Elevation, error) {
	e := new(Elevation)
	if err := new(Config).decode("terrain", value, e.keys); err != nil {
		return nil, err
	}
	if cells := float64(e.Width) * float64(e.Height); cells > MaxCells {
		return nil, Expected("terrain.width · height", "at most "+Number(MaxCells)+" cells", cells)
	} else if float64(len(e.Data)) != cells {
		return nil, Expected("terrain.data", Number(cells)+" values (width · height)", e.Data)
	}
	return e, nil
}

// Encode returns the value for a document's terrain key.
func (e *Elevation) Encode() map[string]any { return new(Config).encode(e.keys) }

// DecodePlace reads the place key of an object.
func DecodePlace(object map[string]any) (place *Place, err error) {
	walk := Codec{mode: decoding, object: object}
	walk.Place(&place)
	return place, walk.err
}
