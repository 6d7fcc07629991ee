package dem

import (
	"math"

	"eddy/sim/internal/lanes"
)

// The kinds of sample.
const (
	// Heights are metres, or a multiple of them.
	Heights = "heights"
	// Grey levels have no unit.
	Grey = "grey"
	// Terrarium is a tile whose height is 256 R + G + B/256 − 32768.
	Terrarium = "terrarium"
	// Mapbox is a Terrain-RGB tile, whose height is (65536 R + 256 G + B)/10 − 10000.
	Mapbox = "mapbox"
)

// colorCode gives a pixel's height as (red·R + green·G + blue·B − zero) · scale. The sum is exact in float32.
type colorCode struct{ red, green, blue, zero, scale float32 }

func codeOf(kind string) colorCode {
	switch kind {
	case Terrarium:
		return colorCode{256, 1, 1.0 / 256, 32768, 1}
	case Mapbox:
		return colorCode{65536, 256, 1, 100000, 0.1}
	}
	return colorCode{red: 1, scale: 1}
}

// decode sets row to red·R + green·G + blue·B, or to no data where a pixel is transparent.
//
//go:noinline
func (c *colorCode) decode(row, pixels lanes.Row, n, channels int) {
	red, green, blue := lanes.Splat(c.red), lanes.Splat(c.green), lanes.Splat(c.blue)
	// Where a channel is lacking, another is read in its place and has no effect.
	greens, blues, alphas := pixels.Shift(1), pixels.Shift(min(2, channels-1)), pixels.Shift(channels-1)
	unseen, none := lanes.Splat(float32(-(channels % 2))), lanes.Splat(noData)
	stride, last := lanes.SplatInt(int32(channels)), lanes.SplatInt(int32(n-1))
	for i := 0; i < n; i += lanes.Width {
		at := lanes.Nearest(lanes.Count(float32(i))).Min(last).Mul(stride)
		sum := lanes.Gather(pixels, at).Mul(red).Add(lanes.Gather(greens, at).Mul(green)).Add(lanes.Gather(blues, at).Mul(blue))
		row.Put(i, none.IfElse(lanes.Gather(alphas, at).Equal(unseen), sum))
	}
}

// Classify tells what kind of heights a colour picture holds, from a few of its rows. Channels is 3 or 4.
// Tolerance is how far the channels of a grey pixel may differ.
func Classify(pixels []float32, channels int, tolerance float64) (string, error) {
	seen, tinted := 0, 0
	for p := pixels; len(p) >= channels; p = p[channels:] {
		if shows(p, channels) {
			seen++
			if math.Abs(float64(p[0]-p[1])) > tolerance || math.Abs(float64(p[0]-p[2])) > tolerance {
				tinted++
			}
		}
	}
	switch {
	case tinted <= seen/100:
		return Grey, nil
	case plausible(Terrarium, 0, pixels, channels):
		return Terrarium, nil
	case plausible(Mapbox, 1, pixels, channels):
		return Mapbox, nil
	}
	return "", refuse("this is a colour picture, such as a photograph or a shaded map, and its colours are not heights; " +
		"use a grey height map, a Terrarium or Terrain-RGB tile, or the elevation file itself")
}

// shows reports whether a pixel is neither transparent nor black.
func shows(p []float32, channels int) bool { return p[0]+p[1]+p[2] > 0 && (channels < 4 || p[3] > 0) }

// plausible reports whether pixels give ground when read as a tile. Its heights must be found on Earth,
// and its channels must act as digits: where the given one moves by 1, the next jumps. In a photograph
// they move together.
func plausible(kind string, digit int, pixels []float32, channels int) bool {
	code := codeOf(kind)
	var unearthly, steps int
	var jumps float64
	for p := pixels; len(p) >= 2*channels; p = p[channels:] {
		next := p[channels:]
		if !shows(p, channels) || !shows(next, channels) {
			continue
		}
		if height := (code.red*p[0] + code.green*p[1] + code.blue*p[2] - code.zero) * code.scale; height < -11500 || height > 9000 {
			unearthly++
		}
		// Terrain-RGB over land needs no more proof: no photograph has a red of just 1 or 2 all over.
		if step := next[digit] - p[digit]; step*step == 1 && (kind == Terrarium || p[0] == 0) {
			steps, jumps = steps+1, jumps+math.Abs(float64(p[digit+1]-next[digit+1]))
		}
	}
	return unearthly <= len(pixels)/channels/200 && jumps >= 32*float64(steps)
}
