package spec

import "math"

// hues are the corners of the colour wheel. Neighbours mix to a clean colour.
var hues = [...][3]float32{{0.1, 0.7, 1}, {0.35, 0.35, 1}, {0.9, 0.2, 0.9}, {1, 0.25, 0.3}, {1, 0.65, 0.1}, {0.2, 0.95, 0.55}}

// Hue returns a colour of the wheel that strokes with no colour go round, as sRGB from 0 to 1.
func Hue(turns float64) (color [3]float32) {
	place := (turns - math.Floor(turns)) * float64(len(hues))
	k := min(int(place), len(hues)-1)
	for channel, from := range hues[k] {
		color[channel] = from + float32((hues[(k+1)%len(hues)][channel]-from)*float32(place-float64(k)))
	}
	return color
}
