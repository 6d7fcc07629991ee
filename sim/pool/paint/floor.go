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
	bare bool
}

// lay fits whole tiles to the pool. Pixel is the size of what is shaded as one.
func (p *Painter) lay(pixel float32, bare bool) {
	t, across, down := &p.tiles, p.config.Width, p.config.Height
	short := min(across, down)
	t.columns, t.rows = float32(min((tilesAcross*across+short/2)/short, mostTiles)), float32(min((tilesAcross*down+short/2)/short, mostTiles))
	cell := p.scale * float32(p.config.CellSize)
	t.perX, t.perY = t.columns/(float32(across)*cell), t.rows/(float32(down)*cell)
	t.blur, t.bare = 1.3*pixel*t.perY, bare
}

// joints returns how much a joint darkens light, and how sharply its share falls off.
func (t *tiles) joints(palette *palette, blur float32) (darkness, sharpness float32) {
	if t.bare {
		return 0, 1
	}
	width := max(jointWidth*0.6, blur)
	return (1 - palette.grout) * min(jointWidth/width, 1), 1 / width
}

// jointShare is 1 on a joint, and falls to 0 beside it.
func jointShare(a, b, sharpness lanes.Vec) lanes.Vec {
	half := lanes.Splat(0.5)
	fromMiddle := lanes.AtLeast(a.Sub(a.Floor()).Sub(half).Abs(), b.Sub(b.Floor()).Sub(half).Abs())
	return lanes.Positive(fromMiddle.Sub(half).Mul(sharpness).Add(lanes.Splat(1)))
}

// glaze finds the trim, and multiplies the tone by each tile's own.
//
//go:noinline
func (t *tiles) glaze(l *line, palette *palette) {
	tileA, tileB, border, tone, trim, one := l.tileA, l.tileB, l.border, l.tone, l.trim, lanes.Splat(1)
	sharp, most, variety := lanes.Splat(1/t.blur), one, lanes.Splat(palette.variety)
	if t.bare {
		most, variety = lanes.Splat(0), lanes.Splat(0)
	}
	for i, n := 0, l.n; i < n; i += lanes.Width {
		band := lanes.Splat(0.5).Sub(border.At(i).Sub(lanes.Splat(trimAt)).Abs()).Mul(sharp).Add(lanes.Splat(0.5))
		band = lanes.Within(band, most)
		// The square of an irrational mix of the tile's column and row has an erratic fraction.
		seed := mix(0.7548777, tileA.At(i).Floor(), 0.5698403, tileB.At(i).Floor())
		seed = seed.Sub(seed.Floor()).Add(lanes.Splat(3))
		seed = seed.Mul(seed).Mul(lanes.Splat(7))
		own := seed.Sub(seed.Floor()).Sub(lanes.Splat(0.5)).Mul(variety).Mul(band.Add(band).Add(one))
		tone.Put(i, tone.At(i).Mul(own.Add(one)))
		trim.Put(i, band)
	}
}

// grout darkens the tone along the joints.
//
//go:noinline
func (t *tiles) grout(l *line, palette *palette) {
	darkness, sharpness := t.joints(palette, t.blur)
	tileA, tileB, tone, dark, sharp := l.tileA, l.tileB, l.tone, lanes.Splat(darkness), lanes.Splat(sharpness)
	for i, n := 0, l.n; i < n; i += lanes.Width {
		tone.Put(i, tone.At(i).Sub(tone.At(i).Mul(jointShare(tileA.At(i), tileB.At(i), sharp)).Mul(dark)))
	}
}

// lightFloor turns the line's tiles and sunlight into what is seen of them through the water.
func (p *Painter) lightFloor() {
	l := &p.line
	p.tiles.glaze(l, p.palette)
	p.sunlight.table.Bilinear(l.sun, l.xs, l.ys, l.n)
	l.sun.Set(lanes.RoundUp(l.n), l.sun.Get(lanes.RoundUp(l.n)-1))
	easeFocus(l.sun, l.flare, l.n)
	for channel := range l.light {
		p.palette.lightTiles(l, channel)
	}
}

// easeFocus takes the top off the caustics, as the sun's disc would blur a sharp focus.
//
//go:noinline
func easeFocus(sun, flare lanes.Row, n int) {
	one, knee := lanes.Splat(1), lanes.Splat(0.3)
	for i := 0; i <= n; i += lanes.Width {
		excess := lanes.Positive(sun.At(i).Sub(one))
		eased := excess.Div(excess.Mul(knee).Add(one))
		sun.Put(i, sun.At(i).Sub(excess).Add(eased))
		flare.Put(i, eased.Mul(eased))
	}
}

// murk returns the k for which 1 / (1 + k · path)² is the water's clarity. That is near enough to Beer's law.
func (p *palette) murk(channel int) float32 {
	return float32(1/math.Sqrt(float64(p.clarity[channel]))) - 1
}

// lightTiles finishes one channel. Blue bends more than red, which fringes the caustics, and the brightest
// of them gain extra, so that they turn white:
//
//	colour · (clarity · (shade + sun · light) + flare) + haze
//
//go:noinline
func (p *palette) lightTiles(l *line, channel int) {
	light, sun, flare, tone, trim, path, one := l.light[channel], l.sun, l.flare, l.tone, l.trim, l.path, lanes.Splat(1)
	field, band := paint.Hex(p.field).Linear()[channel], paint.Hex(p.trim).Linear()[channel]
	fringe := 0.4 * float32(channel-1) * p.sun[channel]
	plain, toTrim, murk := lanes.Splat(field), lanes.Splat(band-field), lanes.Splat(p.murk(channel))
	here, next, ambient := lanes.Splat(p.sun[channel]-fringe), lanes.Splat(fringe), lanes.Splat(p.shade[channel])
	flaring, haze := lanes.Splat(p.sun[channel]*(0.31-0.375*p.clarity[channel])), lanes.Splat(p.haze[channel]/(1-p.clarity[channel]))
	for i, n := 0, l.n; i < n; i += lanes.Width {
		dimmed := path.At(i).Mul(murk).Add(one)
		clarity := one.Div(dimmed.Mul(dimmed))
		lit := sun.At(i).Mul(here).Add(sun.At(i + 1).Mul(next)).Add(ambient).Mul(clarity).Add(flare.At(i).Mul(flaring))
		light.Put(i, trim.At(i).Mul(toTrim).Add(plain).Mul(tone.At(i)).Mul(lit).Add(one.Sub(clarity).Mul(haze)))
	}
}
