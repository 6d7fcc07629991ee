package poolpaint

import (
	"cmp"
	"math"

	"eddy/sim/paint"
	"eddy/sim/spec"
)

// material is a body's colours, in linear light.
type material struct {
	// colors are a beach ball's stripes. Other bodies have only the first.
	colors [3]paint.Color
	// pattern is the strength of the wood's grain or the ball's white stripes, and seed varies it.
	pattern, seed float32
}

func materialOf(b *spec.Body) material {
	density := cmp.Or(b.Density, spec.DefaultDensity)
	m := material{pattern: 1, seed: float32(math.Mod(b.Size[0]*613+density*0.0137, 1))}
	color, given := spec.ParseColor(b.Color)
	switch {
	case density > 1000:
		if m.pattern = 0; !given {
			color = [3]float32{0.56, 0.57, 0.6}
		}
	case given && b.Shape == "box":
		m.pattern = 0.35
	case !given && b.Shape == "box":
		// From balsa to walnut.
		dark := float32(density / 1000)
		color = [3]float32{1 - 0.3*dark, 0.88 - 0.46*dark, 0.66 - 0.46*dark}
	case !given:
		m.colors = [3]paint.Color{paint.Hex(0xf03e3e).Linear(), paint.Hex(0xffc928).Linear(), paint.Hex(0x2668e8).Linear()}
		return m
	}
	light := paint.Color(color).Linear()
	m.colors = [3]paint.Color{light, light, light}
	return m
}
