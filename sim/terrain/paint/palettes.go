package terrainpaint

import (
	"math"

	"eddy/sim/paint"
)

// palette is the colours of land and liquid.
type palette struct {
	// land runs by height, and down its rows by slope. Its alpha is 0 for crags, ½ for smooth ground and 1 for leaves.
	land []key
	// liquid runs by depth, and down its rows by sediment. Its alpha is opacity. Lava runs by heat.
	liquid []key
	molten bool
	// legend is the colour map of the natural view's legend.
	legend *paint.Map
	// contour and spring are the colours of those marks.
	contour, spring paint.Color
}

// Columns of a palette's land: the waterline, the foot of land that has no sea, the last trees and the first snow.
const (
	shoreColumn  = 0.1
	meadowColumn = 0.14
	treeColumn   = 0.62
	snowColumn   = 0.73
)

var temperate = palette{
	contour: paint.Color{0.24, 0.15, 0.06}, spring: paint.Color{0.1, 0.55, 0.9},
	land: []key{
		{0, [...]uint32{0x78cdbf96, 0x78c6b890, 0x70bdb08a, 0x60a9a07f, 0x40958e76, 0x407c7868}},
		{0.09, [...]uint32{0x88ccbe98, 0x88c8ba94, 0x88c6b288, 0x70c4b288, 0x409a907c, 0x40807a6c}},
		{0.108, [...]uint32{0x8ce4d4ae, 0x8ce0cea6, 0x8cd8c69e, 0x70d0bf96, 0x409c9480, 0x40807a6e}},
		{0.12, [...]uint32{0x9896a862, 0xa07a9c4c, 0xd85c8644, 0xe846763e, 0x408e8874, 0x30787468}},
		{0.22, [...]uint32{0x988aa25a, 0xa06c9446, 0xd8548040, 0xe83c6c3c, 0x308a8572, 0x20747066}},
		{0.45, [...]uint32{0x9894a658, 0xa0869e50, 0xd85a7c44, 0xe8426840, 0x208c8676, 0x10747068}},
		{0.6, [...]uint32{0x68aca86c, 0x60a0a266, 0x5890985e, 0x4884885c, 0x10928c80, 0x1078746e}},
		{0.71, [...]uint32{0x50a6a08a, 0x48a29c88, 0x409e9888, 0x30989286, 0x108e8a84, 0x10747272}},
		{0.74, [...]uint32{0x68dce2ec, 0x68dce2ec, 0x68dce2ec, 0x60d8dee8, 0x108e8c8a, 0x10727072}},
		{1, [...]uint32{0x68e0e6f0, 0x68e0e6f0, 0x68e0e6f0, 0x68e0e6f0, 0x58dce2ec, 0x107c7a80}},
	},
	liquid: []key{
		{0, [...]uint32{0x2050a4c4, 0x2058acc0, 0x205cb0bc, 0x2058acb4, 0x2058a8b0, 0x2078a090}},
		{0.12, [...]uint32{0xc044a8d8, 0xb054b4c8, 0xb058b8c8, 0xc050b0bc, 0xc054acb8, 0xc08ca488}},
		{0.34, [...]uint32{0xd82cacc8, 0xe044b8c4, 0xe04cb8c0, 0xf050b0b0, 0xf054aca8, 0xffac8850}},
		{0.58, [...]uint32{0xf01488b4, 0xf834a4b4, 0xf83ca8b0, 0xff6cb4a4, 0xff7cb098, 0xffa87c48}},
		{0.8, [...]uint32{0xff0c548c, 0xff2484a0, 0xff2c8ca0, 0xff5ca49c, 0xff70a490, 0xff947850}},
		{1, [...]uint32{0xff082c5c, 0xff1c5c7c, 0xff24647c, 0xff448480, 0xff588878, 0xff806848}},
	},
}

var desert = palette{
	contour: paint.Color{0.28, 0.12, 0.06}, spring: paint.Color{0.05, 0.55, 0.6},
	land: []key{
		{0, [...]uint32{0x74dcc090, 0x74d8ba8a, 0x6ad0b082, 0x60c8a278, 0x38b48a68, 0x389c7458}},
		{0.12, [...]uint32{0x74ecd0a0, 0x74e6c694, 0x60dcb682, 0x4cd0a070, 0x24b8805c, 0x249c6448}},
		{0.3, [...]uint32{0x6ae0b47c, 0x60daa870, 0x42d09860, 0x2ec48050, 0x10b06640, 0x10904c34}},
		{0.42, [...]uint32{0x6ae4c090, 0x60e0b684, 0x42dcae7c, 0x2ed8a474, 0x10cc9468, 0x10b07854}},
		{0.54, [...]uint32{0x6ad49c68, 0x60ce9060, 0x42c68054, 0x2eb86c44, 0x10a85838, 0x10884430}},
		{0.75, [...]uint32{0x60d8b080, 0x56d4a676, 0x42d09c6c, 0x2ec88c60, 0x10b87450, 0x10985c44}},
		{1, [...]uint32{0x60ecd8b4, 0x56e8d0aa, 0x42e4c8a0, 0x2edcbc94, 0x10cca884, 0x10b08c70}},
	},
	liquid: []key{
		{0, [...]uint32{0x3048b8a8, 0x4068ac94, 0x4070a88c, 0x50909870, 0x50a08c60, 0x60a46c40}},
		{0.14, [...]uint32{0xb034b0a8, 0xc058a490, 0xc060a088, 0xd088906c, 0xd098845c, 0xe09c6438}},
		{0.5, [...]uint32{0xf0149098, 0xf83c9088, 0xf8489080, 0xff748468, 0xff887c58, 0xff905830}},
		{1, [...]uint32{0xff06445c, 0xff205c60, 0xff2c6060, 0xff546854, 0xff686448, 0xff784828}},
	},
}

var volcanic = palette{
	molten: true, contour: paint.Color{0.62, 0.58, 0.6}, spring: paint.Color{1, 0.45, 0.05},
	land: []key{
		{0, [...]uint32{0x30161822, 0x30161822, 0x30161822, 0x30161822, 0x20161822, 0x20161820}},
		{0.13, [...]uint32{0x20262834, 0x20262834, 0x10282a36, 0x10282a36, 0x002c2c38, 0x002a2a34}},
		{0.45, [...]uint32{0x203c3c48, 0x203e3c48, 0x1042404a, 0x1046424c, 0x004c464e, 0x00484048}},
		{1, [...]uint32{0x205e5860, 0x2060585e, 0x1062585c, 0x1064565a, 0x00665456, 0x005e4a4c}},
	},
	liquid: []key{
		{0, same(0xff140e12)}, {0.18, same(0xff2a1214)}, {0.34, same(0xff7c1408)}, {0.52, same(0xffdc3406)},
		{0.7, same(0xffff7c10)}, {0.86, same(0xffffc43c)}, {1, same(0xfffff4b8)},
	},
}

// plaster is the land under a view that shows a quantity.
var plaster = []key{{0, same(0x80a4a6aa)}, {1, same(0x80c4c6ca)}}

// depths is the colour map of the views of depth: ColorBrewer's YlGnBu, by Cynthia Brewer, with a bluer pale end.
var depths = &paint.Map{Light: true, Stops: []uint32{0xa4dcd0, 0x7fcdbb, 0x41b6c4, 0x1d91c0, 0x225ea8, 0x253494, 0x081d58}}

func same(color uint32) [len(keyRows)]uint32 {
	return [...]uint32{color, color, color, color, color, color}
}

// The legends are made once, since simulations on several goroutines share them.
func init() {
	for _, p := range [...]*palette{&temperate, &desert, &volcanic} {
		p.legend = &paint.Map{Stops: make([]uint32, 17)}
		for i := range p.legend.Stops {
			depth := float64(i) / 16
			p.legend.Stops[i] = blend(p.liquid, float32(math.Sqrt(depth/(depth+halfTone))), 0) & 0xffffff
		}
	}
}

func paletteOf(name string) *palette {
	switch name {
	case "desert":
		return &desert
	case "lava":
		return &volcanic
	}
	return &temperate
}
