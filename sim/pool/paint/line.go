package poolpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// rays is a ray for each pixel of a line.
type rays struct {
	origin, direction [3]lanes.Row
	// reach is how far along each the nearest thing so far lies.
	reach lanes.Row
}

// line is the stretch of a row that is being painted. Its rows start at the stretch's first pixel.
type line struct {
	// y is the row, and the stretch is n pixels from left on.
	y, left, n int
	rays
	// slopeX and slopeY are the surface's.
	slopeX, slopeY lanes.Row
	// tileA and tileB are the place that is seen on the floor or a side, in tiles. Border is its distance from the pool's outline.
	tileA, tileB, border lanes.Row
	// tone scales the tile's colour, and trim is the share of the dark band in it.
	tone, trim lanes.Row
	// xs and ys are places to sample, and sun is the sunlight there: 1 under still water.
	xs, ys, sun lanes.Row
	// step is how far a ray goes between samples of a shaped floor, and clearance its height over the last of them.
	step, floor, clearance lanes.Row
	// path is how much water the light has come through, in depths.
	path lanes.Row
	// light is what reaches the eye, and alpha the share of it that a transparent picture keeps.
	light [3]lanes.Row
	alpha lanes.Row
	// mirrored is the direction of the reflected ray, sky the light that it brings, and fresnel its share of the pixel.
	mirrored, sky [3]lanes.Row
	fresnel       lanes.Row
	// cover is pixels of the flat picture that a tilted one drapes over the surface.
	cover lanes.Row
	rows  paint.Rows
}

func (l *line) resize(width int) {
	l.rows.Lend(width+lanes.Width, &l.origin[0], &l.origin[1], &l.origin[2],
		&l.direction[0], &l.direction[1], &l.direction[2], &l.reach,
		&l.slopeX, &l.slopeY, &l.tileA, &l.tileB, &l.border, &l.tone, &l.trim, &l.xs, &l.ys, &l.sun, &l.floor, &l.path,
		&l.light[0], &l.light[1], &l.light[2], &l.alpha, &l.mirrored[0], &l.mirrored[1], &l.mirrored[2],
		&l.sky[0], &l.sky[1], &l.sky[2], &l.fresnel, &l.cover, &l.step, &l.clearance)
}

// finish turns the line's light into pixels.
//
//go:noinline
func (l *line) finish(canvas *paint.Canvas, transparent bool) {
	out, dither := canvas.Row(l.y).Shift(l.left), canvas.Dither(l.y).Shift(l.left)
	red, green, blue, alpha := l.light[0], l.light[1], l.light[2], l.alpha
	for x, n := 0, l.n; x < n; x += lanes.Width {
		grain := dither.At(x)
		r, g, b := paint.Display(red.At(x)).Add(grain), paint.Display(green.At(x)).Add(grain), paint.Display(blue.At(x)).Add(grain)
		out.Put(x, paint.Opaque(paint.Level(r), paint.Level(g), paint.Level(b)))
	}
	for x, n := 0, l.n; transparent && x < n; x += lanes.Width {
		out.Put(x, withAlpha(out.At(x), alpha.At(x)))
	}
}

func withAlpha(pixels, alpha lanes.Vec) lanes.Vec {
	return lanes.FromBits(lanes.Bits(pixels).And(lanes.SplatInt(1<<24 - 1)).Or(paint.Level(alpha).ShiftAllLeft(24)))
}
