package poolpaint

import (
	"math"

	"eddy/sim/paint"
)

// mostBeads bounds the marks along one source.
const mostBeads = 48

// markSources draws a ringed dot on each source that is running, and a row of smaller ones along a line.
// Project takes a point of the still surface from metres to pixels.
func (p *Painter) markSources(canvas *paint.Canvas, time float64, project func(x, y float64) (px, py float64)) {
	width, height := p.config.Extent()
	size := max(math.Sqrt(float64(canvas.W*canvas.H))/120, 4)
	for i := range p.config.Actions {
		a := &p.config.Actions[i]
		if a.Tool != "source" || time < a.At || a.Until != 0 && time >= a.Until {
			continue
		}
		from, to := a.SourceAt(time)
		gaps, radius := math.Ceil(min(math.Hypot(to.X-from.X, to.Y-from.Y)*float64(p.scale)/(4*size), mostBeads)), size
		if gaps > 0 {
			radius *= 0.7
		}
		for n := 0.0; n <= gaps; n++ {
			x, y := from.X+(to.X-from.X)*n/max(gaps, 1), from.Y+(to.Y-from.Y)*n/max(gaps, 1)
			if x >= 0 && y >= 0 && x <= width && y <= height {
				px, py := project(x, y)
				canvas.Marker(float32(px), float32(py), float32(radius), paint.Hex(0xff7a1a))
			}
		}
	}
}
