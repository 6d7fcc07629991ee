package paint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Contours draws lines of equal height. Every fifth is stronger.
type Contours struct {
	// levels is the heights in intervals, and above holds those of the row of pixels before.
	levels  *grid.Field
	stretch Stretch
	above   []float32
}

// Draw draws a line at zero, and at each interval from it.
func (c *Contours) Draw(canvas *Canvas, heights *grid.Field, zero, interval float32, color *Color) {
	if c.levels == nil {
		c.levels = heights.Like()
	}
	Rescale(c.levels.Row(0), heights.Row(0), zero, 1/interval, heights.H*heights.Stride)
	c.stretch.Show(c.levels, Smooth, canvas.Cropped(grid.Box{Right: canvas.W + 1, Bottom: canvas.H + 1}))
	c.above = Grow(c.above, canvas.W+2*lanes.Width)
	above := lanes.RowAt(c.above, 0)
	for y := range canvas.H + 1 {
		levels := c.stretch.Row(y)
		if y > 0 {
			contourRow(canvas.Row(y-1), above, levels, color, canvas.W)
		}
		lanes.Copy(above, levels, canvas.W+1)
	}
}

// contourRow finds the distance to the nearest line in pixels, as height over slope. Level ground has
// no lines, and they fade where they would crowd.
//
//go:noinline
func contourRow(out, above, below lanes.Row, color *Color, n int) {
	half, one := lanes.Splat(0.5), lanes.Splat(1)
	for x := 0; x < n; x += lanes.Width {
		z := above.At(x)
		dx, dy := above.At(x+1).Sub(z), below.At(x).Sub(z)
		slope, line := dx.Mul(dx).Add(dy.Mul(dy)).Sqrt(), z.Add(half).Floor()
		fifths := line.Mul(lanes.Splat(0.2)).Add(lanes.Splat(0.1))
		strong := fifths.Sub(fifths.Floor()).Less(lanes.Splat(0.2))
		alpha := lanes.Splat(0.7).IfElse(strong, lanes.Positive(lanes.Splat(0.45).Sub(slope.Mul(half))))
		alpha = alpha.Mul(lanes.Within(one.Sub(z.Sub(line).Abs().Div(slope)), one))
		drawn := slope.Greater(lanes.Splat(1e-4)).And(lanes.First(n - x))
		out.Put(x, Over(out.At(x), color, alpha.Masked(drawn)))
	}
}
