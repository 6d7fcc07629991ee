package paint

import "eddy/sim/internal/lanes"

// Color is red, green and blue, from 0 to 1.
type Color [3]float32

// Hex returns the display colour that 0xrrggbb names.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16&255) / 255, float32(rgb>>8&255) / 255, float32(rgb&255) / 255}
}

// Eddy takes a display value to be the square root of light. That is near the sRGB curve, costs one
// instruction, and brings a colour that went through Linear and Display back exactly.

// Linear returns the light of a display colour, in which colours mix.
func (c Color) Linear() Color { return Color{c[0] * c[0], c[1] * c[1], c[2] * c[2]} }

// Display returns the display value of an amount of light.
func Display(light lanes.Vec) lanes.Vec { return lanes.Positive(light).Sqrt() }
