package dem

import (
	"math"
	"slices"
	"testing"

	"eddy/sim/spec"
)

func TestCellsBecomeTrueMetres(t *testing.T) {
	// The lengths of a degree are those of WGS 84, and 8,399,738 m up the web's map is 60° north.
	for _, c := range []struct {
		unit           string
		y, east, north float64
	}{
		{Degrees, 0, 111319.5, 110574.3}, {Degrees, -45, 78846.8, 111131.8}, {Degrees, 60, 55800.0, 111412.3},
		{Mercator, 8399738, 0.5, 0.5}, {Feet, 0, 0.3048, 0.3048}, {SurveyFeet, 0, 0.3048006, 0.3048006},
	} {
		if east, north := metresPerUnit(c.unit, c.y); math.Abs(east/c.east-1) > 1e-6 || math.Abs(north/c.north-1) > 1e-6 {
			t.Errorf("%+v: got %v and %v", c, east, north)
		}
	}
}

func TestDegreesAreToldFromMetres(t *testing.T) {
	for name, c := range map[string]struct {
		left, bottom, cell, relief float64
		want                       string
	}{
		"a mountain":            {-105.55, 40.09, 1.0 / 1200, 1300, Degrees},
		"a polder":              {4.5, 52, 1.0 / 3600, 0, Degrees},
		"a continent":           {-20, -30, 0.25, 5000, Degrees},
		"the globe":             {-180, -90, 1, 15000, Degrees},
		"a tile at 0, 0":        {0, 0, 1.0 / 1200, 900, Degrees},
		"a flume":               {0, 0, 0.005, 0.1, Metres},
		"a surveyed garden":     {12, 30, 0.1, 2, Metres},
		"a made-up cliff":       {0, 0, 0.5, 900, Metres},
		"a fine scan in a zone": {559705, 4380220, 0.005, 40, Metres},
	} {
		p := &spec.Place{Left: c.left, Bottom: c.bottom, Width: 360 * c.cell, Height: 180 * c.cell}
		if got := guessUnit(p, c.cell, c.relief); got != c.want {
			t.Errorf("%s was taken to be in %s", name, got)
		}
	}
}

func TestNorthIsUpHoweverRowsAreStored(t *testing.T) {
	for frame, stored := range map[Frame][]float32{
		{100, 220, 10, -10, Metres, 0, 0}:  {1, 2, 3, 4, 5, 6},
		{100, 200, 10, 10, Metres, 0, 0}:   {4, 5, 6, 1, 2, 3},
		{130, 220, -10, -10, Metres, 0, 0}: {3, 2, 1, 6, 5, 4},
		{130, 200, -10, 10, Metres, 0, 0}:  {6, 5, 4, 3, 2, 1},
	} {
		r, _ := NewReader(Raster{Width: 3, Height: 2, Kind: Heights})
		r.Add(stored)
		e, err := r.Finish(&frame)
		if err != nil || !slices.IsSorted(e.Data) || *e.Place != (spec.Place{Left: 100, Bottom: 200, Width: 30, Height: 20}) {
			t.Errorf("%+v: got %v at %+v, %v", frame, e.Data, e.Place, err)
		}
	}
}
