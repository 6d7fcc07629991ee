package tankpaint

import "eddy/sim/paint"

// palette is the colours of a picture, as display values.
type palette struct {
	name string
	// The backdrop runs from top to bottom, with a glow toward the upper left.
	top, bottom, glow paint.Color
	// joints is how much lighter the lines between its tiles are, as a share. With 0 it has no tiles.
	joints float32
	// shallow and deep are plain water's colours.
	shallow, deep, foam paint.Color
	wall, ink           paint.Color
}

var hex = paint.Hex

var palettes = [...]palette{
	{"aquarium", hex(0x10203a), hex(0x070d1a), hex(0x16304a), 0.2, hex(0x3fd4e8), hex(0x06327a), hex(0xf2fdff), hex(0x7c8aa0), hex(0xffffff)},
	{"tiles", hex(0xe9eef0), hex(0xcdd8de), hex(0x14110b), -0.1, hex(0x62d6e4), hex(0x0a5ca8), hex(0xffffff), hex(0x55657a), hex(0x16202c)},
	{"seaside", hex(0x3f8fdc), hex(0xffe6c4), hex(0x665a38), 0, hex(0x2fd8c6), hex(0x05407e), hex(0xffffff), hex(0xe2c48c), hex(0x10243a)},
	{"honey", hex(0x2a1a14), hex(0x120a08), hex(0x30200f), 0.22, hex(0xffc531), hex(0x9c3d03), hex(0xfff0b8), hex(0xd9d2c6), hex(0xffffff)},
}

func paletteOf(name string) *palette {
	for i := range palettes {
		if palettes[i].name == name {
			return &palettes[i]
		}
	}
	return &palettes[0]
}
