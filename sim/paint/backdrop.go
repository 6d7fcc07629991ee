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
		blur := 0.085 * math.Sqrt(view.Width*view.Height)
		x, y := c.Ground(0.5, depth)
		nextX, nextY := c.Ground(1.5, depth)
		// The sun stands in the map's upper left.
		r.x, r.y = float32((x-view.Width/2)/blur-0.16), float32((y-view.Height/2)/blur-0.16)
		r.dx, r.dy = float32((nextX-x)/blur), float32((nextY-y)/blur)
		r.halfX, r.halfY, r.darkness = float32(view.Width/2/blur-0.2), float32(view.Height/2/blur-0.2), float32(min(3*c.CosPitch, 0.85))
	}
	return r
}

// Fill paints those pixels of row y whose depth is [Nothing].
func (b *Backdrop) Fill(canvas *Canvas, c *Camera, y int, depths lanes.Row) {
	r := b.row(c, y)
	b.fill(canvas.Row(y), depths, canvas.Dither(y), &r, canvas.W)
}

//go:noinline
func (b *Backdrop) fill(out, depths, dither lanes.Row, r *backdropRow, n int) {
	one, nothing, kept := lanes.Splat(1), lanes.Splat(Nothing), lanes.SplatInt(-1)
	if b.Clear {
		kept = lanes.SplatInt(0)
	}
	for i := 0; i < n; i += lanes.Width {
		bare := depths.At(i).GreaterEqual(nothing)
		if !lanes.Any(bare) {
			continue
		}
		column := lanes.Count(float32(int32(i)))
		x := lanes.Positive(column.Mul(lanes.Splat(r.dx)).Add(lanes.Splat(r.x)).Abs().Sub(lanes.Splat(r.halfX)))
		y := lanes.Positive(column.Mul(lanes.Splat(r.dy)).Add(lanes.Splat(r.y)).Abs().Sub(lanes.Splat(r.halfY)))
		away := x.Mul(x).Add(y.Mul(y)).Mul(lanes.Splat(2.2)).Add(one)
		light := one.Sub(lanes.Splat(r.darkness).Div(away.Mul(away)))
		across := column.Mul(lanes.Splat(r.dAcross)).Add(lanes.Splat(r.across))
		glow := one.Div(across.Mul(across).Add(lanes.Splat(r.down*r.down + 1)))
		glow, noise := glow.Mul(glow), dither.At(i)
		red := glow.Mul(lanes.Splat(b.Lit[0] - b.Dim[0])).Add(lanes.Splat(b.Dim[0])).Mul(light).Add(noise)
		green := glow.Mul(lanes.Splat(b.Lit[1] - b.Dim[1])).Add(lanes.Splat(b.Dim[1])).Mul(light).Add(noise)
		blue := glow.Mul(lanes.Splat(b.Lit[2] - b.Dim[2])).Add(lanes.Splat(b.Dim[2])).Mul(light).Add(noise)
		pixels := lanes.FromBits(lanes.Bits(Opaque(Level(red), Level(green), Level(blue))).And(kept))
		out.Put(i, pixels.IfElse(bare, out.At(i)))
	}
}
