package dem

import (
	"math"
	"slices"
	"strings"
	"testing"

	"eddy/sim/spec"
)

func plane(x, y float64) float64 { return 100 + 0.3*x - 0.2*y }

// tileOf samples a surface at the centres of a frame's cells.
func tileOf(t *testing.T, width, height int, frame Frame, crop *spec.Place, surface func(x, y float64) float64) *Tile {
	r, err := NewReader(Raster{Width: width, Height: height, Kind: Heights, Frame: frame, Selection: Selection{Crop: crop}})
	if err != nil {
		t.Fatal(err)
	}
	for k := range height {
		row := make([]float32, width)
		for i := range row {
			row[i] = float32(surface(frame.toMap(float64(i)+0.5, float64(k)+0.5)))
		}
		r.Add(row)
	}
	tile, err := r.Tile()
	if err != nil {
		t.Fatal(err)
	}
	return tile
}

// compareWithPlane counts the cells with no data, and those further than a tolerance from the plane at their centres.
func compareWithPlane(e *spec.Elevation, tolerance float64) (gaps, wrong int) {
	p := e.Place
	frame := Frame{X: p.Left, Y: p.Bottom + p.Height, DX: p.Width / float64(e.Width), DY: -p.Height / float64(e.Height)}
	for k, height := range e.Data {
		if height != height {
			gaps++
		} else if math.Abs(float64(height)-plane(frame.toMap(float64(k%e.Width)+0.5, float64(k/e.Width)+0.5))) > tolerance {
			wrong++
		}
	}
	return gaps, wrong
}

func TestNeighboursJoinExactlyAndCropAcrossTheirSeam(t *testing.T) {
	for _, c := range []struct {
		crop *spec.Place
		want spec.Place
		gaps int
	}{
		{nil, spec.Place{Left: 1000, Bottom: 1900, Width: 190, Height: 200}, 90},
		{
			&spec.Place{Left: 1052, Bottom: 1938, Width: 99, Height: 50},
			spec.Place{Left: 1050, Bottom: 1940, Width: 100, Height: 50}, 0,
		},
	} {
		// The second shares a column with the first and is stored south up. The north-east corner has no tile.
		var tiles []*Tile
		for _, frame := range []Frame{
			{X: 1000, Y: 2000, DX: 10, DY: -10}, {X: 1090, Y: 1900, DX: 10, DY: 10}, {X: 1000, Y: 2100, DX: 10, DY: -10},
		} {
			tiles = append(tiles, tileOf(t, 10, 10, frame, c.crop, plane))
		}
		e, _, err := Join(tiles, c.crop)
		if err != nil {
			t.Fatal(err)
		}
		if gaps, wrong := compareWithPlane(e, 1e-4); *e.Place != c.want || e.CellX != 10 || gaps != c.gaps || wrong > 0 {
			t.Errorf("got %+v with %d gaps and %d wrong cells", e.Place, gaps, wrong)
		}
	}
}

func TestARotatedGridIsTurnedNorthUp(t *testing.T) {
	for _, degrees := range []float64{30, 90, 200} {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		frame := Frame{X: 5000, Y: 7000, DX: 2 * cos, YPerColumn: 2 * sin, XPerRow: 2 * sin, DY: -2 * cos}
		e, _, err := Join([]*Tile{tileOf(t, 60, 40, frame, nil, plane)}, nil)
		if err != nil {
			t.Fatal(err)
		}
		// Only the rim, where there is nothing to interpolate with, may be off.
		gaps, wrong := compareWithPlane(e, 1e-3)
		if cells := len(e.Data) - gaps; math.Abs(float64(cells)/2400-1) > 0.02 || wrong > 110 || math.Abs(e.CellX-2) > 0.03 {
			t.Errorf("at %v°: %d cells of %v m, %d of them wrong", degrees, cells, e.CellX, wrong)
		}
	}
}

func TestTilesJoinAcrossTheDateLine(t *testing.T) {
	at := func(west float64) *Tile {
		return tileOf(t, 10, 10, Frame{X: west, Y: 52, DX: 0.1, DY: -0.1, Unit: Degrees}, nil, plane)
	}
	e, _, err := Join([]*Tile{at(179), at(-180)}, nil)
	if err != nil || e.Width != 20 || slices.ContainsFunc(e.Data, func(x float32) bool { return x != x }) {
		t.Errorf("got %+v, %v", e, err)
	}
}

func TestTilesThatDoNotBelongTogetherAreRefused(t *testing.T) {
	here := Frame{X: 1000, Y: 2000, DX: 10, DY: -10}
	for cause, other := range map[string]*Tile{
		"far apart":     tileOf(t, 10, 10, Frame{X: 9000, Y: 9000, DX: 10, DY: -10}, nil, plane),
		"does not say":  tileOf(t, 10, 10, Frame{}, nil, plane),
		"other heights": tileOf(t, 10, 10, here, nil, func(_, _ float64) float64 { return 255 }),
	} {
		_, _, err := Join([]*Tile{tileOf(t, 10, 10, here, nil, plane), other}, nil)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
