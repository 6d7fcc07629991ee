package terrainpaint

import (
	"eddy/sim/paint"
	"eddy/sim/paint/diagram"
)

var (
	desertSection = diagram.Colors{
		Fluid: [2]paint.Color{paint.Hex(0x74d6c0), paint.Hex(0x14806f)}, Surface: paint.Hex(0x12947f),
		Ground: [2]paint.Color{paint.Hex(0xe6bd86), paint.Hex(0xa85c3a)}, Turf: paint.Hex(0xa9713f),
	}
	lavaSection = diagram.Colors{
		Fluid: [2]paint.Color{paint.Hex(0xffb22e), paint.Hex(0xd6330f)}, Surface: paint.Hex(0xb3240b),
		Ground: [2]paint.Color{paint.Hex(0x6a6366), paint.Hex(0x2e2a2d)}, Turf: paint.Hex(0x2e2a2d),
	}
)

// NewSection returns the painter of the section view.
func (p *Painter) NewSection(d *diagram.Diagram) diagram.Side {
	return d.NewSection(func(palette string) *diagram.Colors {
		switch palette {
		case "desert":
			return &desertSection
		case "lava":
			return &lavaSection
		}
		return &diagram.Water
	})
}
