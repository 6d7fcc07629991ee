package paint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Mount sets a flat picture in a frame that it does not fill: one that is zoomed out, panned past the domain's
// border, turned, or of another shape. So painters only ever see a viewport that lies within the domain.
type Mount struct {
	inner Canvas
	// box is where the inner picture goes, unless it is turned.
	box            grid.Box
	rows           Rows
	xs, ys, depths lanes.Row
}

// Begin readies the canvas for a flat camera's picture, and returns the one to paint on: the same, if the domain fills it.
func (m *Mount) Begin(canvas *Canvas, c *Camera) *Canvas {
	view := c.Flat
	canvas.Show(view)
	if c.Turned() {
		canvas.Lend(&m.inner, c.Texture(0, 0, 1))
		return &m.inner
	}
	m.box = grid.Box{Left: cut(view.Left+0.5, view.W-1), Top: cut(view.Top+0.5, view.H-1)}
	m.box.Right = max(cut(view.Left+view.Across+0.5, view.W), m.box.Left+1)
	m.box.Bottom = max(cut(view.Top+view.Down+0.5, view.H), m.box.Top+1)
	if m.box == (grid.Box{Right: view.W, Bottom: view.H}) {
		return canvas
	}
	canvas.Lend(&m.inner, view.Cropped(m.box))
	return &m.inner
}

// End finishes the canvas, given the one that was painted.
func (m *Mount) End(canvas, painted *Canvas, c *Camera, transparent bool) {
	canvas.Adopt(painted)
	if painted == canvas {
		return
	}
	backdrop := Studio
	backdrop.Clear = transparent
	m.rows.Lend(canvas.W, &m.xs, &m.ys, &m.depths)
	for y := range canvas.H {
		lanes.Fill(m.depths, Nothing, canvas.W)
		if c.Turned() {
			backdrop.Fill(canvas, c, y, m.depths)
			m.turn(canvas, c, y)
			continue
		}
		inside := y >= m.box.Top && y < m.box.Bottom
		if inside {
			lanes.Fill(m.depths.Shift(m.box.Left), 0, painted.W-lanes.Width)
		}
		backdrop.Fill(canvas, c, y, m.depths)
		if inside {
			copy(canvas.pixels[y*canvas.W+m.box.Left:], painted.pixels[(y-m.box.Top)*painted.W:][:painted.W])
		}
	}
}

// turn lays row y of the turned picture over the backdrop.
func (m *Mount) turn(canvas *Canvas, c *Camera, y int) {
	texels, table, depth := c.Texels(m.inner.Viewport), m.inner.Table(), float32(c.CentreY)-float32(y)-0.5
	lanes.Fill(m.depths, depth, canvas.W)
	texels.Locate(m.xs, m.ys, m.depths, 0, canvas.W)
	table.BilinearBytes(m.depths, m.xs, m.ys, canvas.W)
	view, out := &m.inner.Viewport, canvas.Row(y)
	middleX, middleY := view.Texel(view.Width/2, view.Height/2)
	perTexel := lanes.Splat(float32(math.Abs(c.Scale / view.Scale())))
	for x := 0; x < canvas.W; x += lanes.Width {
		insideX := lanes.Splat(float32(view.Across / 2)).Sub(m.xs.At(x).Sub(lanes.Splat(float32(middleX))).Abs())
		insideY := lanes.Splat(float32(view.Down / 2)).Sub(m.ys.At(x).Sub(lanes.Splat(float32(middleY))).Abs())
		out.Put(x, Blend(out.At(x), m.depths.At(x), Coverage(lanes.Min(insideX, insideY).Mul(perTexel))))
	}
}
