// Package layout lays heights on a scene of the terrain model, and chooses the settings that suit them.
// It links none of the file parsers.
package layout

import (
	"cmp"
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/heightmap"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// realTimeCells is how many cells a file is averaged down to.
const realTimeCells = 356 * 200

// minSide is the least width and height that a file is laid on, in cells.
const minSide = 8

// Lay puts a document's terrain on a scene. It sets the size, the ground, the edges, the place and
// parameters that suit the scale, and keeps the width, height, cellSize, level and sea that the document gives.
func Lay(c *spec.Config, document map[string]any) error {
	e, err := spec.DecodeElevation(document["terrain"])
	if err != nil {
		return err
	}
	if err := chooseSize(c, e, document); err != nil {
		return err
	}
	ground := layOut(c, e)
	low, high := ground.Range()
	if low > high {
		return &spec.Error{Key: "terrain", Problem: "every cell is marked as having no data"}
	}
	if e.Relief > 0 {
		stretch(ground, float32(e.Relief))
		low, high = ground.Range()
	}
	relief := float64(high - low)
	if c.CellSize == 0 {
		c.CellSize = heightmap.HillyCell(relief, c.Width*c.Height)
	}
	c.CellSize = math.Min(math.Max(c.CellSize, 1e-6), 1e6)

	// What a built-in scene placed on its own ground has no meaning on this one.
	c.Asset, c.Labels, c.Sliders, c.Framing, c.Tilted = "", nil, nil, spec.Framing{}, nil
	c.Scene, c.Caption, c.Ground, c.Actions, c.Gauges, c.Loop, c.Start = "", "", spec.Ground{}, nil, nil, 0, nil
	chooseSea(c, document, e.Flood, ground, relief)
	outside, filled := fillGaps(ground)
	if outside != nil {
		c.Start = append(c.Start, spec.FieldValues{Name: "outside", Values: outside.Dense(nil)})
	}
	if filled != nil {
		c.Start = append(c.Start, spec.FieldValues{Name: "filled", Values: filled.Dense(nil)})
	}
	c.Start = append(c.Start, spec.FieldValues{Name: "terrain", Values: ground.Dense(nil)})
	across, down := c.Extent()
	c.Place = cmp.Or(c.Place, e.Place, &spec.Place{Width: across, Height: down})
	openEdges(c)
	scaleParams(c, float64(low), relief, e.Flood)
	return nil
}

// chooseSea keeps the document's own level and sea. Its level is also the sea's, so that the edges and the gaps hold it.
func chooseSea(c *spec.Config, document map[string]any, flood bool, ground *grid.Field, relief float64) {
	_, hasLevel := document["level"]
	_, hasSea := document["sea"]
	if !hasLevel {
		c.Level = nil
	}
	switch {
	case hasSea:
	case c.Level != nil:
		c.Sea = new(*c.Level)
	case flood && !hasLevel:
		c.Sea = seaLevel(ground, relief)
	default:
		c.Sea = nil
	}
}

// chooseSize sets the scene's size so that its cells are square and the land keeps its shape.
// It leaves CellSize 0 if nothing says how large the land is.
func chooseSize(c *spec.Config, e *spec.Elevation, document map[string]any) error {
	cellX := cmp.Or(e.CellX, e.CellY, e.Span/float64(e.Width))
	unit := cmp.Or(cellX, 1)
	across, down := unit*float64(e.Width), cmp.Or(e.CellY, unit)*float64(e.Height)
	if c.Lattice == spec.Hex {
		down /= spec.HexPitch
	}
	aspect := across / down
	// Cells that are all but square are taken as they are, and so are not blurred.
	own := float64(e.Width) / float64(e.Height)
	if math.Abs(aspect/own-1) < 0.005 {
		aspect = own
	}

	width, hasWidth := document["width"].(float64)
	height, hasHeight := document["height"].(float64)
	cellSize, hasCellSize := document["cellSize"].(float64)
	switch {
	case hasWidth:
	case hasHeight:
		width = height * aspect
	case hasCellSize && e.CellX > 0:
		width = across / cellSize
	default:
		width = realTimeWidth(e, aspect)
	}
	width = math.Max(math.Round(width), minSide)
	if !hasHeight {
		height = math.Max(math.Round(width/aspect), minSide)
	}
	if !hasWidth && !hasHeight && !hasCellSize {
		// A mere line of cells is given breadth, not length without end.
		height = math.Min(height, math.Floor(realTimeCells/minSide))
	}
	if width*height > spec.MaxCells {
		return spec.Expected("width · height", "at most "+spec.Number(spec.MaxCells)+" cells", width*height)
	}
	c.Width, c.Height = int(width), int(height)
	if !hasCellSize {
		c.CellSize = cellX * float64(e.Width) / width
	}
	return nil
}

// realTimeWidth returns the file's own width if that runs in real time. Otherwise it returns one that
// does, and for which the height is so near to whole that the land is not stretched.
func realTimeWidth(e *spec.Elevation, aspect float64) float64 {
	own := math.Max(float64(e.Width), minSide*math.Max(aspect, 1))
	most := math.Min(math.Sqrt(realTimeCells*aspect), realTimeCells/minSide)
	if own <= most+0.5 {
		return math.Ceil(own - 0.01)
	}
	best, leastError := most, 1.0
	for width := math.Floor(most); width > 0.93*most && leastError > 0.03; width-- {
		if off := math.Abs(width/aspect - math.Round(width/aspect)); off < leastError {
			best, leastError = width, off
		}
	}
	return best
}

// layOut resamples heights to the scene's cells.
func layOut(c *spec.Config, e *spec.Elevation) *grid.Field {
	ground := heightmap.Resample(e.Data, grid.Shape{W: e.Width, H: e.Height}, grid.Shape{W: c.Width, H: c.Height})
	for j := 1; j < c.Height && c.Lattice == spec.Hex; j += 2 {
		// Odd rows lie half a cell to the right.
		row := ground.Row(j)
		row.Set(c.Width, row.Get(c.Width-1))
		lanes.Mix(row, row, row.Shift(1), 0.5, 0.5, c.Width)
	}
	return ground
}

// stretch makes a field run from 0 to top. A level one becomes 0.
func stretch(f *grid.Field, top float32) {
	low, high := f.Range()
	scale := float32(0)
	if high-low > 1e-20 {
		scale = top / (high - low)
	}
	for j := range f.H {
		heightmap.Rescale(f.Row(j), f.W, low, scale, 0)
	}
}
