package dem

import "math"

// Swatch is a few rows from all over a colour picture.
type Swatch struct {
	Pixels []float32
	// Channels is 3 or 4.
	Channels int
	// Tolerance is how far the channels of a grey pixel may differ.
	Tolerance float64
	// CellSize is a pixel's width in metres if the picture's name tells which web tile it is, and InJapan is then where it lies.
	CellSize float64
	InJapan  bool
}

// Classify tells what kind of heights a colour picture holds.
func Classify(s Swatch) (string, error) {
	mapbox, gsi := s.readAs(Mapbox), s.readAs(GSI)
	isMapbox := mapbox.plausible()
	isGSI := gsi.plausible() && gsi.count > 0
	switch {
	case s.isGrey():
		return Grey, nil
	case isGSI && (gsi.marks > 0 && gsi.unearthly == 0 || s.exaggerates(mapbox) && isMapbox):
		return GSI, nil
	case s.readAs(Terrarium).plausible():
		return Terrarium, nil
	case isMapbox:
		return Mapbox, nil
	case isGSI:
		return GSI, nil
	}
	return "", refuse("this is a colour picture, such as a photograph or a shaded map, and its colours are not heights; " +
		"use a grey height map, a Terrarium or Terrain-RGB tile, or the elevation file itself")
}

// exaggerates reports whether the ground of a Terrain-RGB tile is too wild to be true. A GSI tile has the same digits,
// and read as Terrain-RGB it is ten times as steep and starts 10 km under the sea.
func (s Swatch) exaggerates(r reading) bool {
	switch {
	case s.InJapan:
		return r.low < -200 || r.high > 3800 || r.rise/float64(r.count) > s.CellSize
	case s.CellSize > 0:
		return false
	}
	return r.low < -9000 || r.high-r.low > 7000
}

func (s Swatch) isGrey() bool {
	seen, tinted := 0, 0
	for p := s.Pixels; len(p) >= s.Channels; p = p[s.Channels:] {
		if s.shows(p) {
			seen++
			if math.Abs(float64(p[0]-p[1])) > s.Tolerance || math.Abs(float64(p[0]-p[2])) > s.Tolerance {
				tinted++
			}
		}
	}
	return tinted <= seen/100
}

// shows reports whether a pixel is neither transparent nor black.
func (s Swatch) shows(p []float32) bool { return p[0]+p[1]+p[2] > 0 && (s.Channels < 4 || p[3] > 0) }

// reading sums up the ground that a swatch gives as one kind of tile.
type reading struct {
	// count is of pairs of neighbours, and rise is the sum of their differences in height.
	count           int
	low, high, rise float64
	// unearthly counts the heights that such a tile cannot have, and marks counts a GSI tile's pixels with no data.
	unearthly, marks int
	// carries counts the pairs in which a digit moves by 1, and jumps sums how far the next digit then moves.
	carries int
	jumps   float64
}

// plausible reports whether the heights are found on Earth, and the channels act as digits. In a photograph they move together.
func (r reading) plausible() bool {
	return r.unearthly <= r.count/200 && r.jumps >= 32*float64(r.carries)
}

func (s Swatch) readAs(kind string) reading {
	code, digit, lowest, highest := codeOf(kind), 1, -11500.0, 9000.0
	switch kind {
	case Terrarium:
		digit = 0
	case GSI:
		lowest, highest = -200, 3800
	}
	numberOf := func(p []float32) float32 { return code.red*p[0] + code.green*p[1] + code.blue*p[2] }
	heightOf := func(p []float32) float64 {
		if kind == GSI && numberOf(p) > signBit {
			return float64((numberOf(p) - 2*signBit) * code.scale)
		}
		return float64((numberOf(p) - code.zero) * code.scale)
	}
	r := reading{low: math.Inf(1), high: math.Inf(-1)}
	for p := s.Pixels; len(p) >= 2*s.Channels; p = p[s.Channels:] {
		next := p[s.Channels:]
		if !s.shows(p) || !s.shows(next) {
			continue
		}
		if kind == GSI && (numberOf(p) == signBit || numberOf(next) == signBit) {
			r.marks++
			continue
		}
		height := heightOf(p)
		r.count++
		r.low, r.high, r.rise = min(r.low, height), max(r.high, height), r.rise+math.Abs(heightOf(next)-height)
		if height < lowest || height > highest {
			r.unearthly++
		}
		// Terrain-RGB over land needs no more proof: no photograph has a red of just 1 or 2 all over.
		if step := next[digit] - p[digit]; step*step == 1 && (kind != Mapbox || p[0] == 0) {
			r.carries, r.jumps = r.carries+1, r.jumps+math.Abs(float64(p[digit+1]-next[digit+1]))
		}
	}
	return r
}
