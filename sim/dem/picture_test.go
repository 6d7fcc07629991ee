package dem

import (
	"math"
	"testing"
)

var encodings = map[string]func(metres float64) [3]float32{
	Grey: func(metres float64) [3]float32 {
		level := float32(int(metres) / 20)
		return [3]float32{level, level + 2, level + 1}
	},
	Terrarium: func(metres float64) [3]float32 { return digits(int(256 * (metres + 32768))) },
	Mapbox:    func(metres float64) [3]float32 { return digits(int(10 * (metres + 10000))) },
	GSI:       func(metres float64) [3]float32 { return digits(int(100*metres) & (1<<24 - 1)) },
}

func digits(n int) [3]float32 {
	return [3]float32{float32(n >> 16), float32(n >> 8 & 255), float32(n & 255)}
}

func picture(n, channels int, color func(k float64) [3]float32) (pixels []float32) {
	for k := range n {
		c := color(float64(k))
		pixels = append(pixels, []float32{c[0], c[1], c[2], 255}[:channels]...)
	}
	return pixels
}

func TestPixelsGiveTheirHeights(t *testing.T) {
	const width = 7
	metres := func(k float64) float64 { return -400 + 812.5*k }
	for _, kind := range []string{Terrarium, Mapbox} {
		for channels := 3; channels <= 4; channels++ {
			pixels := picture(width, channels, func(k float64) [3]float32 { return encodings[kind](metres(k)) })
			// The first pixel is transparent or, with no alpha, black.
			clear(pixels[3*(channels-3) : channels])
			r, _ := NewReader(Raster{Width: width, Height: 1, Channels: channels, Kind: kind})
			r.Add(pixels)
			e, err := r.Finish(&Frame{})
			if err != nil {
				t.Fatal(err)
			}
			for k, got := range e.Data {
				if (k == 0) != (got != got) || math.Abs(float64(got)-metres(float64(k))) > 1e-3 {
					t.Errorf("%s in %d channels: pixel %d is %v", kind, channels, k, got)
				}
			}
		}
	}
}

func TestTheLargestIntegerIsAHeightOnlyInSmallUnits(t *testing.T) {
	for scale, isHeight := range map[float64]bool{1: false, 0.3048: false, 0.1: true} {
		r, _ := NewReader(Raster{Width: 2, Height: 1, Kind: Heights, Scale: scale})
		r.Add([]float32{32767, 100})
		if e, err := r.Finish(&Frame{}); err != nil || (e.Data[0] == e.Data[0]) != isHeight {
			t.Errorf("at a scale of %v: got %v, %v", scale, e, err)
		}
	}
}

func TestPicturesAreToldApart(t *testing.T) {
	for kind, encode := range encodings {
		for _, steepness := range []float64{0.001, 0.02, 0.4} {
			pixels := picture(5000, 4, func(k float64) [3]float32 { return encode(2000 + 1500*math.Sin(steepness*k)) })
			if got, err := Classify(Swatch{Pixels: pixels, Channels: 4, Tolerance: 3}); got != kind {
				t.Errorf("%s of steepness %v was taken for %q: %v", kind, steepness, got, err)
			}
		}
	}
}

func TestGSITilesAreToldFromTerrainRGB(t *testing.T) {
	for name, c := range map[string]struct {
		kind               string
		low, high, cell    float64
		inJapan, partlySea bool
	}{
		"foothills in Japan":   {GSI, 1050, 1300, 8, true, false},
		"a plain in Japan":     {GSI, 300, 400, 8, true, false},
		"a renamed coast":      {GSI, -3, 600, 0, false, true},
		"a renamed plain":      {GSI, 2, 60, 0, false, false},
		"renamed mountains":    {GSI, 1000, 1800, 0, false, false},
		"Terrain-RGB in Japan": {Mapbox, 1000, 1800, 8, true, false},
		"Terrain-RGB of Nepal": {Mapbox, 200, 8500, 300, false, false},
		"renamed Terrain-RGB":  {Mapbox, 1000, 1800, 0, false, false},
		"Terrarium with a sea": {Terrarium, 1, 600, 0, false, true},
	} {
		pixels := picture(5000, 3, func(k float64) [3]float32 {
			if c.partlySea && k < 3000 {
				return digits(signBit)
			}
			return encodings[c.kind](c.low + (c.high-c.low)*(1+math.Sin(k/70))/2)
		})
		if got, err := Classify(Swatch{pixels, 3, 3, c.cell, c.inJapan}); got != c.kind {
			t.Errorf("%s was taken for %q: %v", name, got, err)
		}
	}
}

func TestPhotographsAreRefused(t *testing.T) {
	// The last two lie wholly within the heights of a tile.
	for name, tint := range map[string][4]float64{
		"sunset": {10, 240, 120, 40}, "sand": {100, 50, 45, 30}, "sea": {0, 0, 120, 130},
	} {
		pixels := picture(5000, 3, func(k float64) [3]float32 {
			light := 0.5 + 0.5*math.Sin(k/200)
			return digits(int(tint[0]+tint[1]*light)<<16 | int(60+tint[2]*light)<<8 | int(30+tint[3]*light))
		})
		if kind, err := Classify(Swatch{Pixels: pixels, Channels: 3, Tolerance: 3}); err == nil {
			t.Errorf("%s was taken for %s", name, kind)
		}
	}
}
