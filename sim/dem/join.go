package dem

import (
	"cmp"
	"math"
	"slices"

	"eddy/sim/internal/heightmap"
	"eddy/sim/spec"
)

// Tile is the heights of one file, in the order in which it stores them. It has none if a crop misses the file.
type Tile struct {
	// Name is what a refusal calls the file.
	Name string

	width, height int
	data          []float32
	low, high     float32
	// frame lays data on the map. A file that is not placed has a map of its own, whose unit is its cell.
	frame  Frame
	placed bool
	grey   bool
	// These are the bounds and the steps of the file before it was cropped and averaged.
	fileBounds     box
	fileDX, fileDY float64
}

func (t *Tile) refuse(problem string) error {
	return refuse(cmp.Or(t.Name, "one file") + " " + problem)
}

func (t *Tile) bounds() box { return t.frame.bounds(float64(t.width), float64(t.height)) }

// Join lays tiles on one grid, north up, and gives it its place and its cells' true size. Crop is the one that they
// were read with. It also returns the map's unit, which it guesses if the tiles do not say.
func Join(tiles []*Tile, crop *spec.Place) (e *spec.Elevation, unit string, err error) {
	for _, t := range tiles {
		if len(tiles) > 1 && !t.placed {
			return nil, "", t.refuse("does not say where it lies, so it cannot be joined to others; open one file at a time")
		}
		unit = cmp.Or(unit, t.frame.Unit)
	}
	tiles = slices.DeleteFunc(slices.Clone(tiles), func(t *Tile) bool { return t.data == nil })
	if len(tiles) == 0 {
		return nil, "", refuse("the box to crop lies outside the file")
	}
	first := tiles[0]
	low, high, whole := first.low, first.high, first.fileBounds
	for _, t := range tiles {
		low, high, whole = min(low, t.low), max(high, t.high), whole.union(t.fileBounds)
	}
	if low > high {
		return nil, "", errNoData
	}
	relief := float64(high - low)
	if first.grey {
		relief = greyRelief
	}
	if unit == "" && first.placed {
		unit = guessUnit(whole.place(), first.fileDX, relief)
	}

	if len(tiles) == 1 && !first.frame.rotated() {
		e = first.northUp()
	} else {
		e, err = mosaic(tiles, crop, unit, float32(relief))
		if err != nil {
			return nil, "", err
		}
	}
	if first.grey {
		e.Relief = greyRelief
	}
	if !first.placed {
		e.Place, e.Span = nil, heightmap.TwoDigits(heightmap.HillyCell(relief, e.Width*e.Height)*float64(e.Width))
		return e, "", nil
	}
	return e, unit, measureCells(e, unit)
}

// WholeSize returns how many of the first file's cells span all the files, before any crop or averaging.
func WholeSize(tiles []*Tile) (columns, rows float64) {
	first, whole := tiles[0], tiles[0].fileBounds
	for _, t := range tiles {
		whole = whole.union(t.fileBounds)
	}
	return math.Round((whole.right - whole.left) / first.fileDX), math.Round((whole.top - whole.bottom) / first.fileDY)
}

// northUp mirrors the tile's data as its frame asks.
func (t *Tile) northUp() *spec.Elevation {
	// Reversing all cells turns the grid half round; reversing each row mirrors it.
	if t.frame.DY > 0 {
		slices.Reverse(t.data)
	}
	if (t.frame.DY > 0) != (t.frame.DX < 0) {
		for row := range slices.Chunk(t.data, t.width) {
			slices.Reverse(row)
		}
	}
	across, up := t.frame.DX*float64(t.width), t.frame.DY*float64(t.height)
	place := spec.Place{
		Left: t.frame.X + min(across, 0), Bottom: t.frame.Y + min(up, 0), Width: math.Abs(across), Height: math.Abs(up),
	}
	return &spec.Elevation{Width: t.width, Height: t.height, Data: t.data, Place: &place}
}

// mosaic resamples tiles to a grid of the finest one's cells. Tiles that share its lattice are copied exactly.
func mosaic(tiles []*Tile, crop *spec.Place, unit string, relief float32) (*spec.Elevation, error) {
	bounds, area, dx, dy := tiles[0].bounds(), 0.0, math.Inf(1), math.Inf(1)
	for _, t := range tiles {
		if unit == Degrees {
			shift := wholeTurns(t.frame.X, bounds.left)
			t.frame.X, t.fileBounds.left, t.fileBounds.right = t.frame.X+shift, t.fileBounds.left+shift, t.fileBounds.right+shift
		}
		across, down := t.frame.steps()
		bounds, area, dx, dy = bounds.union(t.bounds()), area+t.bounds().area(), min(dx, across), min(dy, down)
	}
	const mostEmpty = 0.9
	if area < (1-mostEmpty)*bounds.area() {
		return nil, refuse("these tiles lie far apart; open only neighbours together")
	}
	if crop != nil && tiles[0].frame.rotated() {
		bounds = bounds.intersection(boxOf(crop))
	}
	place := bounds.place()
	columns, rows := max(math.Round(place.Width/dx), 1), max(math.Round(place.Height/dy), 1)
	if !(columns <= spec.MaxFileSide && rows <= spec.MaxFileSide && place.Width > 0 && place.Height > 0) {
		return nil, refuse("its cells do not fit one grid of at most a million cells a side")
	}
	width, height := reduced(int(columns), int(rows), spec.MaxCells)
	e := &spec.Elevation{Width: width, Height: height, Data: slices.Repeat([]float32{noData}, width*height), Place: place}
	frame := Frame{X: bounds.left, Y: bounds.top, DX: place.Width / float64(width), DY: -place.Height / float64(height)}
	for _, t := range tiles {
		// Neighbours may share a margin. A layer of something else, such as a mask or a shaded relief, differs all over.
		laid, differing := t.drawOn(e, &frame, relief/20)
		if 2*differing > laid {
			return nil, t.refuse("gives other heights for the same ground as another of the files; open one of them")
		}
	}
	return e, nil
}

// drawOn fills the cells of e that lie on the tile and are still empty. It counts the cells for which it has a height,
// and those among them that held another.
func (t *Tile) drawOn(e *spec.Elevation, frame *Frame, tolerance float32) (laid, differing int) {
	w := frame.window(e.Width, e.Height, t.bounds(), true)
	column0, row0 := t.frame.toCells(frame.toMap(0.5, 0.5))
	column1, row1 := t.frame.toCells(frame.toMap(float64(e.Width)+0.5, 0.5))
	column2, row2 := t.frame.toCells(frame.toMap(0.5, float64(e.Height)+0.5))
	toTile := Frame{
		X: column0, DX: (column1 - column0) / float64(e.Width), XPerRow: (column2 - column0) / float64(e.Height),
		Y: row0, DY: (row2 - row0) / float64(e.Height), YPerColumn: (row1 - row0) / float64(e.Width),
	}
	for j := w.top; j < w.top+w.height; j++ {
		for i := w.left; i < w.left+w.width; i++ {
			height, cell := t.sample(toTile.toMap(float64(i), float64(j))), &e.Data[j*e.Width+i]
			if height != height {
				continue
			}
			laid++
			if *cell != *cell {
				*cell = height
			} else if height-*cell > tolerance || *cell-height > tolerance {
				differing++
			}
		}
	}
	return laid, differing
}

// sample interpolates bilinearly, over the cells that have data, at a point given in cells from the tile's corner.
// It is no data where the cell under the point is.
func (t *Tile) sample(x, y float64) float32 {
	// This much of a cell is the rounding of a file's coordinates.
	const slack = 1e-3
	if !(x > -slack && y > -slack && x < float64(t.width)+slack && y < float64(t.height)+slack) {
		return noData
	}
	i, j := min(int(x), t.width-1), min(int(y), t.height-1)
	nearest := t.data[j*t.width+i]
	offX, offY := x-float64(i)-0.5, y-float64(j)-0.5
	shareX, shareY := math.Abs(offX), math.Abs(offY)
	if nearest != nearest || shareX < slack && shareY < slack {
		return nearest
	}
	nextI, nextJ := i+int(math.Copysign(1, offX)), j+int(math.Copysign(1, offY))
	weight := (1 - shareX) * (1 - shareY)
	sum := weight * float64(nearest)
	add := func(i, j int, share float64) {
		if i >= 0 && j >= 0 && i < t.width && j < t.height && t.data[j*t.width+i] == t.data[j*t.width+i] {
			sum, weight = sum+share*float64(t.data[j*t.width+i]), weight+share
		}
	}
	add(nextI, j, shareX*(1-shareY))
	add(i, nextJ, (1-shareX)*shareY)
	add(nextI, nextJ, shareX*shareY)
	return float32(sum / weight)
}

// reduced divides a size by the least whole number that brings it within a count of cells.
func reduced(width, height, most int) (int, int) {
	for step := 1; ; step++ {
		w, h := (width+step-1)/step, (height+step-1)/step
		if float64(w)*float64(h) <= float64(most) {
			return w, h
		}
	}
}
