//go:build js && wasm

package main

import (
	"io"

	"eddy/sim/dem"
	"eddy/sim/spec"
)

// reading is a job of reading files, one after the other, and joining them.
type reading struct {
	selection dem.Selection
	tiles     []*dem.Tile
	// cells counts those of all files so far.
	cells float64
	// file is the one being read.
	file interface{ Tile() (*dem.Tile, error) }
}

func (r *reading) beginTiles(a args) (_ any, err error) {
	// All tiles together hold a few times what their join can.
	r.selection.MaxCells = min(4*spec.MaxCells/a.whole("count"), spec.MaxCells)
	r.selection.Crop, err = spec.DecodePlace(a.options)
	if err != nil {
		return nil, &spec.Error{Key: "crop", Problem: "expected {left, bottom, width, height}, with a width and height above 0"}
	}
	return nil, nil
}

func (r *reading) beginSamples(a args) (any, error) {
	raster := dem.Raster{
		Width: a.whole("width"), Height: a.whole("height"), Channels: a.whole("channels"),
		Kind: a.text("kind"), Scale: a.number("scale"), Offset: a.number("offset"), Selection: r.selection,
		Frame: dem.Frame{
			X: a.number("x"), Y: a.number("y"), DX: a.number("dx"), DY: a.number("dy"), Unit: a.text("unit"),
			XPerRow: a.number("xPerRow"), YPerColumn: a.number("yPerColumn"),
		},
	}
	if noData, given := a.options["noData"].(float64); given {
		raster.NoData = &noData
	}
	reader, err := dem.NewReader(raster)
	if err != nil {
		return nil, err
	}
	r.file = reader
	from, to := reader.Seek()
	r.cells += float64(raster.Width) * float64(to-from)
	if r.cells > spec.MaxFileCells {
		return nil, &spec.Error{Key: "terrain", Problem: "the files together have over 150 million cells; open fewer of them"}
	}
	return []any{float64(from), float64(to)}, nil
}

func (r *reading) addSamples(a args) (any, error) {
	r.file.(*dem.Reader).Add(a.floats)
	return nil, nil
}

func (r *reading) beginText(a args) (any, error) {
	scale, frame := a.number("scale"), dem.Frame{Unit: a.text("unit")}
	r.file = &dem.ASCIIGrid{Scale: scale, Size: a.whole("size"), Frame: frame, Selection: r.selection}
	if a.flag("xyz") {
		r.file = &dem.XYZGrid{Scale: scale, Frame: frame, Selection: r.selection}
	}
	return nil, nil
}

func (r *reading) addText(a args) (any, error) {
	_, err := r.file.(io.Writer).Write(a.bytes)
	return nil, err
}

func (r *reading) endTile(a args) (any, error) {
	tile, err := r.file.Tile()
	if err == nil {
		tile.Name = a.text("name")
		r.tiles, r.file = append(r.tiles, tile), nil
	}
	return nil, err
}

func (r *reading) joinTiles(args) (any, error) {
	elevation, unit, err := dem.Join(r.tiles, r.selection.Crop)
	if err != nil {
		return nil, err
	}
	columns, rows := dem.WholeSize(r.tiles)
	return []any{elevation.Encode(), unit, columns, rows}, nil
}

func classify(a args) (any, error) {
	return dem.Classify(dem.Swatch{
		Pixels: a.floats, Channels: a.whole("channels"), Tolerance: a.number("tolerance"),
		CellSize: a.number("cellSize"), InJapan: a.flag("inJapan"),
	})
}
