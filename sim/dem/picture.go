package dem

import (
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
	// GSI is a tile of Japan's survey, whose height is 65536 R + 256 G + B centimetres, as a signed 24-bit number.
	GSI = "gsi"
)

// signBit is that of a 24-bit number. Alone, it is a GSI tile's mark for no data.
const signBit = 1 << 23

// colorCode gives a pixel's height as (red·R + green·G + blue·B − zero) · scale. The sum is exact in float32.
type colorCode struct{ red, green, blue, zero, scale float32 }

func codeOf(kind string) colorCode {
	switch kind {
	case Terrarium:
		return colorCode{256, 1, 1.0 / 256, 32768, 1}
	case Mapbox:
		return colorCode{65536, 256, 1, 100000, 0.1}
	case GSI:
		return colorCode{65536, 256, 1, 0, 0.01}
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

// extendSign reads each sample as a signed 24-bit number.
//
//go:noinline
func extendSign(row lanes.Row, n int) {
	sign, whole := lanes.Splat(signBit), lanes.Splat(2*signBit)
	for i := 0; i < n; i += lanes.Width {
		value := row.At(i)
		row.Put(i, value.Sub(whole.Masked(value.Greater(sign))))
	}
}
