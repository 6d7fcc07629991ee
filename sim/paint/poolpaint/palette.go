package poolpaint

import "eddy/sim/paint"

// palette is a floor, its water and its sky.
type palette struct {
	name string
	// Tiles vary between the two colours of field, and those of the border between the two of trim.
	field, trim [2]uint32
	// grout is the joints' light beside the tiles'.
	grout float32
	// clarity is the light that passes down to the floor and up again, and haze what the water adds.
	clarity, haze paint.Color
	// sun and shade are the light on the floor from the sun and from the sky. sky is what the surface mirrors.
	sun, shade, sky paint.Color
	// wall is a display colour.
	wall paint.Color
}

var palettes = [...]palette{
	{
		name: "tiles", field: [2]uint32{0xd2ecf4, 0xf2fbfb}, trim: [2]uint32{0x3c6cc0, 0x6aa4e0}, grout: 0.62,
		clarity: paint.Color{0.15, 0.6, 0.72}, haze: paint.Color{0, 0.025, 0.06},
		sun: paint.Color{0.62, 0.56, 0.48}, shade: paint.Color{0.12, 0.3, 0.44}, sky: paint.Color{0.7, 0.88, 1},
		wall: paint.Color{0.93, 0.89, 0.8},
	},
	{
		name: "pond", field: [2]uint32{0x6c8c88, 0x9cb4a0}, trim: [2]uint32{0x4a6668, 0x62807c}, grout: 0.45,
		clarity: paint.Color{0.16, 0.42, 0.44}, haze: paint.Color{0.001, 0.012, 0.02},
		sun: paint.Color{0.75, 0.55, 0.38}, shade: paint.Color{0.1, 0.2, 0.32}, sky: paint.Color{1, 0.72, 0.52},
		wall: paint.Color{0.62, 0.6, 0.55},
	},
}

func paletteNamed(name string) *palette {
	for i := range palettes {
		if palettes[i].name == name {
			return &palettes[i]
		}
	}
	return &palettes[0]
}
