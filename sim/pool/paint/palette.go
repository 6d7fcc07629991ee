package poolpaint

import (
	"slices"

	"eddy/sim/paint"
)

// palette is a floor, its water and its sky.
type palette struct {
	name string
	// field and trim are the colours of the tiles, and of the band along the border, as 0xrrggbb.
	field, trim uint32
	// variety is how much tiles differ in their light, and grout is the joints' light beside theirs.
	variety, grout float32
	// clarity is the light that passes down to the floor and up again, and haze what the water adds.
	clarity, haze paint.Color
	// sun and shade are the light on the floor from the sun and from the sky.
	sun, shade paint.Color
	// The surface mirrors a sky whose light is sky on the sun's side, and glow close to the sun.
	sky, glow paint.Color
	// horizon and zenith are the sky as a tilted picture mirrors it.
	horizon, zenith paint.Color
	// band is how far the horizon's light reaches above what still water mirrors, and body the light of water in section.
	band float32
	body paint.Color
	// wall is a display colour.
	wall paint.Color
}

var palettes = [...]palette{
	{
		name: "tiles", field: 0xe0f3f8, trim: 0x5388d0, variety: 0.17, grout: 0.58,
		clarity: paint.Color{0.115, 0.63, 0.74}, haze: paint.Color{0, 0.025, 0.06},
		sun: paint.Color{0.76, 0.56, 0.48}, shade: paint.Color{0.1, 0.28, 0.44},
		sky: paint.Color{0.07, 0.19, 0.24}, glow: paint.Color{0.36, 0.4, 0.34}, wall: paint.Color{0.93, 0.89, 0.8},
		horizon: paint.Color{0.95, 1.4, 1.25}, zenith: paint.Color{0.04, 0.3, 0.75}, band: 0.07, body: paint.Color{0.04, 0.8, 1.15},
	},
	{
		name: "pond", field: 0x6b8e90, trim: 0x6b8e90, variety: 0.3, grout: 0.5,
		clarity: paint.Color{0.08, 0.3, 0.4}, haze: paint.Color{0, 0.004, 0.014},
		sun: paint.Color{0.5, 0.42, 0.34}, shade: paint.Color{0.03, 0.07, 0.16},
		sky: paint.Color{0.05, 0.2, 0.4}, glow: paint.Color{1.9, 0.66, 0}, wall: paint.Color{0.62, 0.6, 0.55},
		horizon: paint.Color{2.8, 1.15, 0.3}, zenith: paint.Color{0.06, 0.2, 0.5}, band: 0.06, body: paint.Color{0.02, 0.2, 0.28},
	},
	{
		name: "lagoon", field: 0xfaf0d0, trim: 0xfaf0d0, grout: 1,
		clarity: paint.Color{0.056, 0.66, 0.95}, haze: paint.Color{0, 0.015, 0.05},
		sun: paint.Color{0.88, 0.62, 0.54}, shade: paint.Color{0.04, 0.2, 0.36},
		sky: paint.Color{0.07, 0.16, 0.22}, glow: paint.Color{0.36, 0.34, 0.28}, wall: paint.Color{0.8, 0.74, 0.66},
		horizon: paint.Color{1.05, 1.35, 1.2}, zenith: paint.Color{0.03, 0.3, 0.7}, band: 0.1, body: paint.Color{0.03, 0.85, 1},
	},
}

// crests is [paint.Diverging] with its colours drawn toward the middle, so that one fixed scale shows
// both faint waves and high ones.
var crests = paint.Map{Light: true, Stops: []uint32{
	0x053061, 0x073365, 0x08366a, 0x0a3a6f, 0x0c3e75, 0x0f437b, 0x124983, 0x154f8c, 0x195797, 0x1e60a3, 0x246aae,
	0x2d75b4, 0x3884bb, 0x4b98c6, 0x7ab6d6, 0xb6d7e8, 0xf7f7f7, 0xf9c4a9, 0xeb9072, 0xd96752, 0xca4842, 0xbe3137,
	0xb51e2e, 0xa9152a, 0x9d1128, 0x920e26, 0x890b24, 0x810823, 0x7b0622, 0x750421, 0x700320, 0x6b0120, 0x67001f,
}}

func paletteOf(name string) *palette {
	return &palettes[max(slices.IndexFunc(palettes[:], func(p palette) bool { return p.name == name }), 0)]
}
