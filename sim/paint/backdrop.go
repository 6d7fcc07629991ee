package paint

import (
	"math"

	"eddy/sim/internal/lanes"
)

// Backdrop is what surrounds the domain: a soft pool of light, and the block's shadow on it.
type Backdrop struct {
	// Lit is the display colour in the middle, and Dim that in the corners.
	Lit, Dim Color
	// Clear leaves it out.
	Clear bool
	// Floor is the height of the table on which the block stands, in metres.
	Floor float64
}

// Studio is the usual backdrop.
var Studio = Backdrop{Lit: Hex(0x45566e), Dim: Hex(0x141a25)}

// backdropRow is a row of the backdrop. Each pair is a value at column 0 and its change per column.
type backdropRow struct {
	// x and y are the place on the table from the middle of the shadow, and halfX and halfY its size, in widths of its blur.
	x, dx, y, dy, halfX, halfY float32
	// across and down are the place in the pool of light, whose radius is 1.
	across, dAcross, down float32
	darkness              float32
}

func (b *Backdrop) row(c *Camera, y int) backdropRow {
	view := &c.Flat
	r := backdropRow{across: -0.95, dAcross: 1.9 / float32(view.W), down: (float32(y)/float32(view.H) - 0.42) * 1.5}
	if depth, ok := c.Depth(float64(y)+0.5, b.Floor); ok && !b.Clear && c.CosPitch > 0 {
		blur := 0.06 * math.Sqrt(view.Width*view.Height)
		x, y := c.Ground(0.5, depth)
		nextX, nextY := c.Ground(1.5, depth)
		// The sun stands in the map's upper left.
		r.x, r.y = float32((x-view.Width/2)/blur-0.22), float32((y-view.Height/2)/blur-0.22)
		r.dx, r.dy = float32((nextX-x)/blur), float32((nextY-y)/blur)
		r.halfX, r.halfY, r.darkness = float32(view.Width/2/blur-0.2), float32(view.Height/2/blur-0.2), float32(min(3*c.CosPitch, 0.8))
	}
	return r
}

// Fill paints those pixels of row y whose depth is [Nothing].
// Its light changes slowly, so two rows share it. Rows must come in order, from the first.
func (b *Backdrop) Fill(canvas *Canvas, c *Camera, y int, depths lanes.Row) {
	canvas.backdrop = Grow(canvas.backdrop, canvas.W+lanes.Width)
	if y&1 == 0 {
		clear(canvas.backdrop)
	}
	r := b.row(c, y&^1)
	b.fill(canvas.Row(y), lanes.RowAt(canvas.backdrop, 0), depths, canvas.Dither(y>>1), &r, canvas.W)
}

// fill keeps in known the pixels that it works out, and uses those that it finds there.
//
//go:noinline
func (b *Backdrop) fill(out, known, depths, dither lanes.Row, r *backdropRow, n int) {
	one, nothing, alpha, gain := lanes.Splat(1), lanes.Splat(Nothing), lanes.SplatInt(-1<<24), float32(255)
	if b.Clear {
		alpha, gain = lanes.SplatInt(0), 0
	}
	lit, dim := &b.Lit, &b.Dim
	litRed, litGreen := lanes.Splat(gain*(lit[0]-dim[0])), lanes.Splat(gain*(lit[1]-dim[1]))
	litBlue := lanes.Splat(gain * (lit[2] - dim[2]))
	dimRed, dimGreen, dimBlue := lanes.Splat(gain*dim[0]), lanes.Splat(gain*dim[1]), lanes.Splat(gain*dim[2])
	x0, dx, halfX := lanes.Splat(r.x), lanes.Splat(r.dx), lanes.Splat(r.halfX)
	y0, dy, halfY := lanes.Splat(r.y), lanes.Splat(r.dy), lanes.Splat(r.halfY)
	first, dAcross := lanes.Splat(r.across), lanes.Splat(r.dAcross)
	least, darkness := lanes.Splat(r.down*r.down+1), lanes.Splat(r.darkness)
	column := lanes.Count(-lanes.Width)
	for i := 0; i < n; i += lanes.Width {
		column = column.Add(lanes.Splat(lanes.Width))
		bare := depths.At(i).GreaterEqual(nothing)
		if !lanes.Any(bare) {
			continue
		}
		if lanes.Bits(known.At(i)).GetElem(0) != 0 {
			out.Put(i, known.At(i).IfElse(bare, out.At(i)))
			continue
		}
		x, y := lanes.Positive(column.Mul(dx).Add(x0).Abs().Sub(halfX)), lanes.Positive(column.Mul(dy).Add(y0).Abs().Sub(halfY))
		away, across := x.Mul(x).Add(y.Mul(y)).Add(one), column.Mul(dAcross).Add(first)
		light, off := one.Sub(darkness.Div(away.Mul(away))), across.Mul(across).Add(least)
		glow := light.Div(off.Mul(off))
		// The colours are in range, so adding 2²³ is all that is left of [Level]. The dither goes in before it rounds.
		noise, whole := dither.At(i).Mul(lanes.Splat(gain)), lanes.Splat(1<<23)
		red := lanes.Bits(glow.Mul(litRed).Add(light.Mul(dimRed)).Add(noise).Add(whole)).And(lanes.SplatInt(255))
		green := lanes.Bits(glow.Mul(litGreen).Add(light.Mul(dimGreen)).Add(noise).Add(whole)).ShiftAllLeft(8)
		blue := lanes.Bits(glow.Mul(litBlue).Add(light.Mul(dimBlue)).Add(noise).Add(whole)).ShiftAllLeft(16)
		pixels := lanes.FromBits(red.Or(green).Or(blue).Or(alpha))
		known.Put(i, pixels)
		out.Put(i, pixels.IfElse(bare, out.At(i)))
	}
}
