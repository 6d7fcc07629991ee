package poolpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/random"
	"eddy/sim/paint"
)

// tilesAcross is the number of tiles along the shorter side, and mostTiles bounds those along the longer.
const tilesAcross, mostTiles = 20, 400

// floor is the pool's tiles.
type floor struct {
	plan floorPlan
	// tiles holds a pixel for each tile, row by row.
	tiles         []float32
	columns, rows int
}

// floorPlan is all that the tiles depend on. A bare floor has one colour and no joints.
type floorPlan struct {
	width, height int
	palette       *palette
	bare          bool
}

func (f *floor) lay(canvas *paint.Canvas, palette *palette, bare bool) {
	plan := floorPlan{canvas.W, canvas.H, palette, bare}
	if plan == f.plan {
		return
	}
	short := min(canvas.W, canvas.H)
	f.plan, f.columns, f.rows = plan, min((tilesAcross*canvas.W+short/2)/short, mostTiles), min((tilesAcross*canvas.H+short/2)/short, mostTiles)
	f.tiles = paint.Grow(f.tiles, f.columns*f.rows)
	var source random.Source
	for k := range f.tiles {
		i, j, colors, mix := k%f.columns, k/f.columns, &palette.field, lanes.Splat(0.5)
		if !bare {
			mix = lanes.Splat(float32(source.Float()))
			if min(i, j, f.columns-1-i, f.rows-1-j) == 2 {
				colors = &palette.trim
			}
		}
		from, to := paint.Hex(colors[0]), paint.Hex(colors[1])
		color := lanes.Lerp(lanes.Of(from[0], from[1], from[2], 0), lanes.Of(to[0], to[1], to[2], 0), mix)
		f.tiles[k] = pixelOf(color)
	}
}

// pixelOf packs the first three lanes into the low bytes of a float that is no NaN.
func pixelOf(color lanes.Vec) float32 {
	return paint.Pack(lanes.Splat(color.GetElem(0)), lanes.Splat(color.GetElem(1)), lanes.Splat(color.GetElem(2)), lanes.Splat(0.25)).GetElem(0)
}

// paint turns a line's sunlight into the floor as it is seen from above the water.
func (f *floor) paint(l *line, bend float32) {
	// A joint is a twentieth of a tile wide, and is blurred over more than a pixel.
	blur := max(0.045, 1.3*float32(f.rows)/float32(f.plan.height))
	f.findTiles(l, bend, blur)
	p, grout := f.plan.palette, float32(1)
	if !f.plan.bare {
		grout -= (1 - p.grout) * 0.045 / blur
	}
	for channel := range l.light {
		tile := p.meanTile(channel)
		f.lightTiles(l, channel, tile*tile*grout)
	}
	f.clearCover(l)
}

// findTiles finds each pixel's tile, its share of a joint, and how much light the sides leave it.
//
//go:noinline
func (f *floor) findTiles(l *line, bend, blur float32) {
	perX, perY := float32(f.columns)/float32(f.plan.width), float32(f.rows)/float32(f.plan.height)
	slopeX, slopeY, tiles, tile, joint, open := l.slopeX, l.slopeY, lanes.RowAt(f.tiles, 0), l.tile, l.joint, l.open
	column, step, row := lanes.Count(0.5).Mul(lanes.Splat(perX)), lanes.Splat(lanes.Width*perX), lanes.Splat((float32(l.y)+0.5)*perY)
	right, bottom, bent := lanes.Splat(float32(f.columns)-0.001), lanes.Splat(float32(f.rows)-0.001), lanes.Splat(-bend*perY)
	columns, sharp, half, one := lanes.Splat(float32(f.columns)), lanes.Splat(1/blur), lanes.Splat(0.5), lanes.Splat(1)
	for i, n := 0, l.width; i < n; i += lanes.Width {
		x, y := lanes.Within(column.Add(slopeX.At(i).Mul(bent)), right), lanes.Within(row.Add(slopeY.At(i).Mul(bent)), bottom)
		left, top := x.Floor(), y.Floor()
		tile.Put(i, lanes.Gather(tiles, lanes.Nearest(top.Mul(columns).Add(left))))
		fromJoint := half.Sub(lanes.AtLeast(x.Sub(left).Sub(half).Abs(), y.Sub(top).Sub(half).Abs()))
		joint.Put(i, lanes.Positive(one.Sub(fromJoint.Mul(sharp))))
		corner := one.Div(lanes.AtMost(x, right.Sub(x)).Add(one)).Add(one.Div(lanes.AtMost(y, bottom.Sub(y)).Add(one)))
		open.Put(i, lanes.Splat(1.08).Sub(corner.Mul(lanes.Splat(0.36))))
		column = column.Add(step)
	}
}

// lightTiles finishes one channel. The brightest caustics gain extra, so that they turn white:
//
//	colour · open · (clarity · (shade + sun · light) + flare · (light − 1)²) + haze
//
//go:noinline
func (f *floor) lightTiles(l *line, channel int, grout float32) {
	p, light, tile, joint, open, shift := f.plan.palette, l.light[channel], l.tile, l.joint, l.open, uint64(8*channel)
	sun, clarity := p.sun[channel], p.clarity[channel]
	direct, ambient, haze, grouted := lanes.Splat(sun*clarity), lanes.Splat(p.shade[channel]*clarity), lanes.Splat(p.haze[channel]), lanes.Splat(grout)
	flare, one, knee := lanes.Splat(sun*(0.31-0.375*clarity)), lanes.Splat(1), lanes.Splat(0.3)
	for i, n := 0, l.width; i < n; i += lanes.Width {
		sunlit, color := light.At(i), paint.Channel(tile.At(i), shift)
		// Eased, as the sun's disc would blur a sharp focus.
		excess := lanes.Positive(sunlit.Sub(one))
		eased := excess.Div(excess.Mul(knee).Add(one))
		lit := sunlit.Sub(excess).Add(eased).Mul(direct).Add(ambient).Add(eased.Mul(eased).Mul(flare))
		light.Put(i, lanes.Lerp(color.Mul(color), grouted, joint.At(i)).Mul(open.At(i)).Mul(lit).Add(haze))
	}
}

// clearCover marks a line as all wet. Over a bare floor, it is as opaque as it differs from still water.
func (f *floor) clearCover(l *line) {
	l.uncover()
	if !f.plan.bare {
		return
	}
	p := f.plan.palette
	tile := p.meanTile(1)
	still := tile*tile*p.clarity[1]*(p.sun[1]+p.shade[1]) + p.haze[1]
	for x := 0; x < l.width; x += lanes.Width {
		l.alpha.Put(x, lanes.AtMost(l.light[1].At(x).Mul(lanes.Splat(1/still)).Sub(lanes.Splat(1)).Abs(), lanes.Splat(0.8)))
	}
}
