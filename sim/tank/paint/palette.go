package tankpaint

import (
	"slices"

	"eddy/sim/paint"
)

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
	{
		name: "aquarium", top: hex(0x0f1d36), bottom: hex(0x060b17), glow: hex(0x142c46), joints: 0.26,
		shallow: hex(0x3cd6ee), deep: hex(0x052a78), foam: hex(0xf2fdff), wall: hex(0x8493ab), ink: hex(0xffffff),
	},
	{
		name: "tiles", top: hex(0xe2e9ec), bottom: hex(0xc6d2da), glow: hex(0x1a140d), joints: -0.11,
		shallow: hex(0x2fc0e6), deep: hex(0x0650a8), foam: hex(0xffffff), wall: hex(0x55657a), ink: hex(0x16202c),
	},
	{
		name: "seaside", top: hex(0x1f7be0), bottom: hex(0xd8f4ff), glow: hex(0x4c4a20),
		shallow: hex(0x16cdc4), deep: hex(0x033478), foam: hex(0xffffff), wall: hex(0xf0d39a), ink: hex(0x10243a),
	},
	{
		name: "honey", top: hex(0x2a1a14), bottom: hex(0x120a08), glow: hex(0x30200f), joints: 0.22,
		shallow: hex(0xffbe24), deep: hex(0x922e00), foam: hex(0xfff0b8), wall: hex(0xd9d2c6), ink: hex(0xffffff),
	},
}

func paletteOf(name string) *palette {
	return &palettes[max(slices.IndexFunc(palettes[:], func(p palette) bool { return p.name == name }), 0)]
}
