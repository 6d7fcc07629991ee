package poolpaint

import (
	"eddy/sim/paint"
	"eddy/sim/paint/diagram"
)

var tiledSection = diagram.Colors{
	Fluid: diagram.Water.Fluid, Surface: diagram.Water.Surface,
	Ground: [2]paint.Color{paint.Hex(0xd9d4c7), paint.Hex(0x8f8a7e)}, Turf: paint.Hex(0x7d8791),
}

// NewSection returns the painter of the section view.
func (p *Painter) NewSection(d *diagram.Diagram) diagram.Side {
	return d.NewSection(func(string) *diagram.Colors { return &tiledSection })
}
