package paint

import "eddy/sim/internal/lanes"

// Relief draws a solid from its height at each pixel: [grid.WallLevel] on the outline, 1 where the
// bevel ends, and 0 where the shadow does. It keeps the three rows of heights that a slope needs.
type Relief struct {
	rows   []float32
	stride int
	// slope is the rise of the bevel over two pixels.
	slope float32
	// next is the first row that has no heights yet.
	next int
}

// Begin starts on a solid, which is then drawn from the top down. Its bevel is that many pixels wide.
func (r *Relief) Begin(canvas *Canvas, bevel float32) {
	r.slope = 1 / bevel
	r.stride, r.next = canvas.W+4*lanes.Width, -1
	r.rows = Grow(r.rows, 3*r.stride)
}

// Needs reports whether row y cannot be drawn until [Relief.Next] has been filled.
func (r *Relief) Needs(y int) bool {
	r.next = max(r.next, y-1)
	return r.next <= y+1
}

// Next returns the row of pixels whose heights are needed, and where to put them.
// They must reach one pixel beyond what is drawn, on both sides.
func (r *Relief) Next() (y int, heights lanes.Row) {
	r.next++
	return r.next - 1, r.row(r.next - 1)
}

func (r *Relief) row(y int) lanes.Row { return lanes.RowAt(r.rows, (y+3)%3*r.stride+lanes.Width) }

// Draw draws the pixels of row y from left up to right.
func (r *Relief) Draw(canvas *Canvas, y, left, right int, color Color) {
	above, heights, below := r.row(y-1).Shift(left), r.row(y).Shift(left), r.row(y+1).Shift(left)
	emboss(canvas.Row(y).Shift(left), above, heights, below, &color, r.slope, right-left)
}

// emboss lights a quarter-round bevel from the upper left.
//
//go:noinline
func emboss(pixels, above, heights, below lanes.Row, color *Color, fullSlope float32, n int) {
	one, half := lanes.Splat(1), lanes.Splat(0.5)
	for x := 0; x < n; x += lanes.Width {
		height := heights.At(x)
		if !lanes.Any(height.Greater(lanes.Splat(0.02))) {
			continue
		}
		slopeX, slopeY := heights.At(x+1).Sub(heights.At(x-1)), below.At(x).Sub(above.At(x))
		// On a ridge the slope fades, and has no direction to light.
		perSlope := one.Div(lanes.AtLeast(slopeX.Mul(slopeX).Add(slopeY.Mul(slopeY)).Sqrt(), lanes.Splat(fullSlope)))
		depth := height.Add(height).Sub(lanes.Splat(2 * outline))
		cover := lanes.Within(depth.Mul(perSlope).Add(half), one)

		tilt := lanes.Within(one.Sub(depth), one)
		facing := slopeX.Mul(lanes.Splat(0.4)).Add(slopeY.Mul(lanes.Splat(0.92))).Mul(perSlope)
		steep := tilt.Mul(tilt)
		lit := facing.Mul(tilt).Mul(lanes.Splat(0.42)).Add(one).Sub(steep.Mul(lanes.Splat(0.16)))
		gleam := lanes.Positive(facing).Mul(steep)
		gleam = gleam.Mul(gleam).Mul(lanes.Splat(0.22))

		fade := lanes.Within(height.Add(height), one)
		alpha := lanes.Lerp(fade.Mul(fade).Mul(lanes.Splat(0.16).Sub(facing.Mul(lanes.Splat(0.12)))), one, cover)
		old := pixels.At(x)
		behind := Channel(old, 24).Mul(one.Sub(alpha))
		total := behind.Add(alpha)
		perTotal := one.Div(total.Add(lanes.Splat(1e-9)))
		lit, gleam, behind = lit.Mul(cover).Mul(perTotal), gleam.Mul(cover).Mul(perTotal), behind.Mul(perTotal)
		r := lanes.Splat(color[0]).Mul(lit).Add(gleam).Add(Channel(old, 0).Mul(behind))
		g := lanes.Splat(color[1]).Mul(lit).Add(gleam).Add(Channel(old, 8).Mul(behind))
		b := lanes.Splat(color[2]).Mul(lit).Add(gleam).Add(Channel(old, 16).Mul(behind))
		pixels.Put(x, Pack(r, g, b, total).IfElse(lanes.First(n-x).And(alpha.Greater(lanes.Splat(1e-3))), old))
	}
}

// outline is the height at which a solid ends. It is a little under [grid.WallLevel], since smoothing thins a wall.
const outline = 0.48

// Heights turns n distances from an outline, negative inside, into the heights of a bevel of the given width.
// The solid ends a rim beyond the outline.
//
//go:noinline
func Heights(row lanes.Row, rim, bevel float32, n int) {
	slope, level, one := lanes.Splat(0.5/bevel), lanes.Splat(outline+0.5*rim/bevel), lanes.Splat(1)
	for x := 0; x < n; x += lanes.Width {
		row.Put(x, lanes.Within(level.Sub(row.At(x).Mul(slope)), one))
	}
}
