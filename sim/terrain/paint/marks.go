package terrainpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// contours draws lines of equal height at a round interval. Every fifth is stronger.
type contours struct {
	stretch paint.Stretch
	// above holds the heights of the row before.
	above []float32
}

func (c *contours) draw(canvas *paint.Canvas, r *relief, spare *grid.Field, color *paint.Color) {
	interval := float32(paint.Nice(float64(r.span) / 24))
	// Counting from a strong line near the base keeps the digits that high ground would use up.
	zero := 5 * interval * float32(int64(r.base/(5*interval)))
	for j := range spare.H {
		rescale(spare.Row(j), r.ground.Row(j), zero, 1/interval, spare.W)
	}
	c.stretch.Show(spare, paint.Smooth, canvas.Cropped(grid.Box{Right: canvas.W + 1, Bottom: canvas.H + 1}))
	c.above = paint.Grow(c.above, canvas.W+2*lanes.Width)
	above := lanes.RowAt(c.above, 0)
	for y := range canvas.H + 1 {
		heights := c.stretch.Row(y)
		if y > 0 {
			contourRow(canvas.Row(y-1), above, heights, color, canvas.W)
		}
		copyRow(above, heights, canvas.W+1)
	}
}

// contourRow finds the distance to the nearest line in pixels, as height over slope. Level ground has
// no lines, and they fade where they would crowd.
//
//go:noinline
func contourRow(out, above, below lanes.Row, color *paint.Color, n int) {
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
		out.Put(x, paint.Over(out.At(x), color, alpha.Masked(drawn)))
	}
}

// backdrop covers the cells that are off the map, so that the rest reads as a cut-out.
type backdrop struct{ stretch paint.Stretch }

var backdropColor = paint.Hex(0x2b3038)

func (b *backdrop) draw(canvas *paint.Canvas, outside *grid.Field, transparent bool) {
	b.stretch.Show(outside, paint.Smooth, canvas.Viewport)
	sharpness, opacity := max(1.2*float32(canvas.Across)/float32(outside.W), 2), float32(1)
	if transparent {
		opacity = 0
	}
	for y := range canvas.H {
		backdropRow(canvas.Row(y), b.stretch.Row(y), sharpness, opacity, canvas.W)
	}
}

//go:noinline
func backdropRow(out, outside lanes.Row, sharpness, opacity float32, n int) {
	half := lanes.Splat(0.5)
	for x := 0; x < n; x += lanes.Width {
		under := out.At(x)
		off := lanes.Within(outside.At(x).Sub(half).Mul(lanes.Splat(sharpness)).Add(half), lanes.Splat(1))
		off = off.Masked(lanes.First(n - x))
		red := lanes.Lerp(paint.Channel(under, 0), lanes.Splat(backdropColor[0]), off)
		green := lanes.Lerp(paint.Channel(under, 8), lanes.Splat(backdropColor[1]), off)
		blue := lanes.Lerp(paint.Channel(under, 16), lanes.Splat(backdropColor[2]), off)
		out.Put(x, paint.Pack(red, green, blue, lanes.Lerp(paint.Channel(under, 24), lanes.Splat(opacity), off)))
	}
}

// markSprings draws a ringed dot on each spring that is flowing.
func markSprings(canvas *paint.Canvas, config *spec.Config, time float64, color paint.Color) {
	size := max(float32(frame{Viewport: canvas.Viewport}.span()/canvas.Zoom())/270, 2)
	for i := range config.Actions {
		a := &config.Actions[i]
		if a.Tool != "spring" || time < a.At || a.Until != 0 && time >= a.Until {
			continue
		}
		x, y, seen := canvas.Project(float32(a.X), float32(a.Y))
		if !seen {
			continue
		}
		canvas.Line(x, y, x, y, paint.Pen{Radius: 1.3 * size, Alpha: 0.25})
		canvas.Line(x, y, x, y, paint.Pen{Color: paint.Color{1, 1, 1}, Radius: size, Alpha: 0.95})
		canvas.Line(x, y, x, y, paint.Pen{Color: color, Radius: 0.62 * size, Alpha: 1})
	}
}
