package poolpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// tilesAcross is the number of tiles along the shorter side, and mostTiles bounds those along the longer.
const tilesAcross, mostTiles = 20, 400

// jointWidth is a share of a tile, and trimAt the middle of the dark band, in tiles from the pool's outline.
const jointWidth, trimAt = 0.045, 2.5

// tiles is how the floor and the sides are tiled.
type tiles struct {
	columns, rows float32
	// perX and perY are tiles per pixel.
	perX, perY float32
	// blur is how far the edge of a tile is spread, in tiles.
	blur float32
	// A bare floor has one colour and no joints.
	bare     bool
	channels [3]channel
}

// layTiles fits whole tiles to the pool. Pixel is the size of what is shaded as one.
func (p *Painter) layTiles(pixel float32, bare bool) {
	t, across, down := &p.tiles, p.config.Width, p.config.Height
	short := min(across, down)
	t.columns = float32(min((tilesAcross*across+short/2)/short, mostTiles))
	t.rows = float32(min((tilesAcross*down+short/2)/short, mostTiles))
	cell := p.scale * float32(p.config.CellSize)
	t.perX, t.perY = t.columns/(float32(across)*cell), t.rows/(float32(down)*cell)
	t.blur, t.bare = 1.3*pixel*t.perY, bare
	for c := range t.channels {
		t.channels[c] = p.palette.channel(c)
	}
}

// jointShare is 1 on a joint, and falls to 0 beside it.
func jointShare(a, b, sharpness lanes.Vec) lanes.Vec {
	half := lanes.Splat(0.5)
	fromMiddle := lanes.AtLeast(a.Sub(a.Floor()).Sub(half).Abs(), b.Sub(b.Floor()).Sub(half).Abs())
	return lanes.Positive(fromMiddle.Sub(half).Mul(sharpness).Add(lanes.Splat(1)))
}

// glaze finds the trim, and multiplies the tone by each tile's own and by the joints'.
//
//go:noinline
func (t *tiles) glaze(l *line, palette *palette) {
	tileA, tileB, border, tone, trim, one := l.tileA, l.tileB, l.border, l.tone, l.trim, lanes.Splat(1)
	sharp, most, variety := lanes.Splat(1/t.blur), one, lanes.Splat(palette.variety)
	width := lanes.Greater(0.8*jointWidth, 0.9*t.blur)
	dark, perWidth := lanes.Splat((1-palette.grout)*lanes.Lesser(1.1*jointWidth/width, 1)), lanes.Splat(1/width)
	if t.bare {
		most, variety, dark = lanes.Splat(0), lanes.Splat(0), lanes.Splat(0)
	}
	for i, n := 0, l.n; i < n; i += lanes.Width {
		band := lanes.Splat(0.5).Sub(border.At(i).Sub(lanes.Splat(trimAt)).Abs()).Mul(sharp).Add(lanes.Splat(0.5))
		band = lanes.Within(band, most)
		// The square of an irrational mix of the tile's column and row has an erratic fraction.
		seed := mix(0.7548777, tileA.At(i).Floor(), 0.5698403, tileB.At(i).Floor())
		seed = seed.Sub(seed.Floor()).Add(lanes.Splat(3))
		seed = seed.Mul(seed).Mul(lanes.Splat(7))
		own := seed.Sub(seed.Floor()).Sub(lanes.Splat(0.5)).Mul(variety).Mul(band.Add(band).Add(one))
		tone.Put(i, tone.At(i).Mul(own.Add(one).Sub(jointShare(tileA.At(i), tileB.At(i), perWidth).Mul(dark))))
		trim.Put(i, band)
	}
}

// lightFloor turns the line's tiles and sunlight into what is seen of them through the water.
func (p *Painter) lightFloor() {
	l := &p.line
	p.tiles.glaze(l, p.palette)
	l.sun.Set(lanes.RoundUp(l.n), l.sun.Get(lanes.RoundUp(l.n)-1))
	p.tiles.lightTiles(l)
}

// murk returns the k for which 1 / (1 + k · path)² is the water's clarity. That is near enough to Beer's law.
func (p *palette) murk(channel int) float32 {
	return float32(1/math.Sqrt(float64(p.clarity[channel]))) - 1
}

// channel is what one colour of the floor's light depends on.
type channel struct {
	// plain is the tiles' colour, and toTrim the step from it to the trim's.
	plain, toTrim lanes.Vec
	// sun and shade are the light on the floor, and flare what a focus adds so that it turns white.
	sun, shade, flare lanes.Vec
	// haze is the light of endless water.
	murk, haze lanes.Vec
}

func (p *palette) channel(c int) channel {
	plain, trim := paint.Hex(p.field).Linear()[c], paint.Hex(p.trim).Linear()[c]
	return channel{
		lanes.Splat(plain), lanes.Splat(trim - plain), lanes.Splat(p.sun[c]), lanes.Splat(p.shade[c]),
		lanes.Splat(p.sun[1] * (0.34 - 0.4*p.clarity[c])), lanes.Splat(p.murk(c)), lanes.Splat(p.haze[c] / (1 - p.clarity[c])),
	}
}

// light is colour · (clarity · (shade + sun) + flare) + (1 − clarity) · haze.
func (c *channel) light(tone, trim, sun, flare, path lanes.Vec) lanes.Vec {
	dimmed := path.Mul(c.murk).Add(lanes.Splat(1))
	color := trim.Mul(c.toTrim).Add(c.plain).Mul(tone)
	return color.Mul(sun.Mul(c.sun).Add(c.shade)).Sub(c.haze).Div(dimmed.Mul(dimmed)).Add(c.haze).Add(color.Mul(flare).Mul(c.flare))
}

// lightTiles takes the top off the caustics, as the sun's disc would blur a sharp focus, and the more so in
// shallow water. Blue bends more than red, which fringes them.
//
//go:noinline
func (t *tiles) lightTiles(l *line) {
	suns, tones, trims, paths := l.sun, l.tone, l.trim, l.path
	red, green, blue, one := l.light[0], l.light[1], l.light[2], lanes.Splat(1)
	for i, n := 0, l.n; i < n; i += lanes.Width {
		sun, tone, trim, path := suns.At(i), tones.At(i), trims.At(i), paths.At(i)
		excess := lanes.Positive(sun.Sub(one))
		share := lanes.AtMost(path.Add(lanes.Splat(0.25)), one).Div(excess.Mul(lanes.Splat(0.3)).Add(one))
		eased, fringe := excess.Mul(share), suns.At(i+1).Sub(sun).Mul(share).Mul(lanes.Splat(0.3))
		sun, flare := sun.Sub(excess).Add(eased), eased.Mul(eased)
		red.Put(i, t.channels[0].light(tone, trim, sun.Sub(fringe), flare, path))
		green.Put(i, t.channels[1].light(tone, trim, sun, flare, path))
		blue.Put(i, t.channels[2].light(tone, trim, sun.Add(fringe), flare, path))
	}
}
