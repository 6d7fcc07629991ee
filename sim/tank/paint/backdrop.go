package tankpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// tilesDown is how many tiles cover the tank's shorter side.
const tilesDown = 9

// backdrop is the wall behind the tank, kept for as long as the picture's frame and palette stay.
type backdrop struct {
	backdropKey
	pixels []float32
	tiles  tiling
}

type backdropKey struct {
	view        paint.Viewport
	palette     *palette
	transparent bool
}

// tiling lays square tiles on the pixels, from the tank's lower left corner.
type tiling struct {
	// perPixel is a pixel's size in tiles, and x and y are the place of the first pixel, in tiles.
	perPixel, x, y float32
	// A joint rises from a distance of edge from a tile's middle, by sharpness per tile, to a height of contrast.
	edge, sharpness, contrast float32
}

func (b *backdrop) row(y int) []float32 { return b.pixels[y*b.view.W:][:b.view.W+lanes.Width] }

func (b *backdrop) prepare(canvas *paint.Canvas, colors *palette, transparent bool) {
	view := canvas.Viewport
	key := backdropKey{view, colors, transparent}
	if key == b.backdropKey {
		return
	}
	b.backdropKey, b.pixels = key, paint.Grow(b.pixels, view.W*view.H+lanes.Width)
	side := min(view.Across, view.Down) / tilesDown
	width := max(side/45, 1.3)
	b.tiles = tiling{
		perPixel: float32(1 / side), x: float32((0.5 - view.Left) / side), y: float32((0.5 - view.Top - view.Down) / side),
		edge: float32(0.5 - width/side), sharpness: float32(side / width), contrast: colors.joints * float32(min(side/30, 1)),
	}
	if transparent {
		b.tiles.contrast = 0
		clear(b.pixels)
		return
	}
	for y := range view.H {
		down := float32((float64(y) + 0.5 - view.Top) / view.Down)
		b.paintRow(lanes.RowAt(b.row(y), 0), canvas.Dither(y), y, down)
	}
}

// joint is 1 on the line between two tiles, and 0 on a tile.
func joint(place, edge, sharpness lanes.Vec) lanes.Vec {
	return lanes.Positive(place.Sub(place.Floor()).Sub(lanes.Splat(0.5)).Abs().Sub(edge)).Mul(sharpness)
}

//go:noinline
func (b *backdrop) paintRow(out, dither lanes.Row, y int, down float32) {
	t, c, one := &b.tiles, b.palette, lanes.Splat(1)
	edge, sharpness := lanes.Splat(t.edge), lanes.Splat(t.sharpness)
	level := joint(lanes.Splat(t.y+float32(y)*t.perPixel), edge, sharpness)
	var base paint.Color
	for k := range base {
		base[k] = c.top[k] + (c.bottom[k]-c.top[k])*down
	}
	left, perPixel := float32(0.5-b.view.Left), float32(1/b.view.Across)
	for x := 0; x < b.view.W; x += lanes.Width {
		column := lanes.Count(float32(x))
		upright := joint(column.Mul(lanes.Splat(t.perPixel)).Add(lanes.Splat(t.x)), edge, sharpness)
		shade := lanes.AtLeast(upright, level).Mul(lanes.Splat(t.contrast)).Add(one)
		across := column.Add(lanes.Splat(left)).Mul(lanes.Splat(perPixel)).Sub(lanes.Splat(0.3))
		glow := one.Div(across.Mul(across).Mul(lanes.Splat(5)).Add(lanes.Splat(1 + 2.5*(down-0.1)*(down-0.1))))
		glow = glow.Mul(glow)
		red := glow.Mul(lanes.Splat(c.glow[0])).Add(lanes.Splat(base[0])).Mul(shade).Add(dither.At(x))
		green := glow.Mul(lanes.Splat(c.glow[1])).Add(lanes.Splat(base[1])).Mul(shade).Add(dither.At(x))
		blue := glow.Mul(lanes.Splat(c.glow[2])).Add(lanes.Splat(base[2])).Mul(shade).Add(dither.At(x))
		out.Put(x, paint.Opaque(paint.Level(red), paint.Level(green), paint.Level(blue)))
	}
}
