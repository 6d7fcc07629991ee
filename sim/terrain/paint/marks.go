package terrainpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// drawContours draws lines of equal height at a round interval.
func (p *Painter) drawContours(canvas *paint.Canvas, color *paint.Color) {
	r := &p.relief
	interval := float32(paint.Nice(float64(r.span) / 24))
	// Counting from a strong line near the base keeps the digits that high ground would use up.
	zero := 5 * interval * float32(int64(r.base/(5*interval)))
	p.contours.Draw(canvas, r.ground, zero, interval, color)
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
		at, _ := a.SourceAt(time)
		x, y, seen := canvas.Project(float32(at.X), float32(at.Y))
		if seen {
			canvas.Marker(x, y, size, color)
		}
	}
}
