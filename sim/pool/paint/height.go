package poolpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// heightChart paints the view of the surface's height.
type heightChart struct {
	paint.Chart
	// waves is the surface above its mean level, in metres.
	waves    *grid.Field
	stretch  paint.Stretch
	contours paint.Contours
}

// paintHeight charts the surface about its mean, so that a sunk body, which raises all the water, is no wave.
func (p *Painter) paintHeight(canvas *paint.Canvas, transparent bool) {
	c, end := &p.chart, paint.Nice(p.config.Depth/12)
	if c.waves == nil {
		c.waves = p.level.Like()
	}
	p.subtractMean(c.waves)
	c.Paint(canvas, c.waves, paint.Legend{Label: "Height above still water", Unit: "m", Min: -end, Max: end, Map: &crests})
	if transparent {
		c.stretch.Show(c.waves, paint.Bounded, canvas.Viewport)
		for y := range canvas.H {
			fadeRow(canvas.Row(y), c.stretch.Row(y), float32(8/end), canvas.W)
		}
	}
	if floor, _ := p.model.Floor(); floor != nil {
		// No line lies at 0, where the floor is level, or at the surface.
		c.contours.Draw(canvas, floor, float32(-p.config.Depth/10), float32(p.config.Depth/5), &paint.Color{0.1, 0.1, 0.14})
	}
}

// subtractMean sets out to the level less its mean over the water. It is 0 in walls.
func (p *Painter) subtractMean(out *grid.Field) {
	out.Fill(1)
	n := out.H * out.Stride
	if walls := p.model.Walls(); walls != nil {
		clearWalls(out.Row(0), walls.Row(0), n)
	}
	mean := p.level.Sum() / max(out.Sum(), 1)
	lanes.Mix(out.Row(0), p.level.Row(0), out.Row(0), 1, float32(-mean), n)
}

//go:noinline
func clearWalls(out, walls lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, out.At(i).Masked(walls.At(i).Less(lanes.Splat(grid.WallLevel))))
	}
}

// fadeRow makes still water clear.
//
//go:noinline
func fadeRow(pixels, level lanes.Row, opacity float32, n int) {
	for x := 0; x < n; x += lanes.Width {
		pixels.Put(x, withAlpha(pixels.At(x), level.At(x).Abs().Mul(lanes.Splat(opacity))).IfElse(lanes.First(n-x), pixels.At(x)))
	}
}
