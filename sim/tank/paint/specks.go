package tankpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// paintBubbles draws a speck on some of the particles that carry foam. Each has a size and a threshold of its own.
func (p *Painter) paintBubbles(canvas *paint.Canvas, colors *palette) {
	swarm, view := p.model.Swarm(), canvas.Viewport
	scale := float32(view.Across / float64(p.config.Width))
	left, top, size := float32(view.Left), float32(view.Top), min(scale*0.2, float32(min(view.Across, view.Down))/380)
	for first := 0; first < swarm.Count; first += lanes.Width {
		if !lanes.Any(swarm.Foam.At(first).Greater(lanes.Splat(0.06))) {
			continue
		}
		for i := first; i < min(first+lanes.Width, swarm.Count); i++ {
			hash := uint32(i) * 2654435769
			excess := swarm.Foam.Get(i) - 0.06 - float32(hash>>24)/200
			if excess > 0 {
				radius := size * (0.45 + float32(hash>>16&255)/280)
				dot(canvas, left+swarm.X.Get(i)*scale, top+swarm.Y.Get(i)*scale, radius, &colors.foam, min(5*excess, 0.8)*min(2*radius, 1))
			}
		}
	}
}

// paintParticles draws each particle as a dot in the colour of its speed.
func (p *Painter) paintParticles(canvas *paint.Canvas) {
	p.chart.Use(canvas, paint.Legend{Label: "Speed", Unit: "m/s", Max: p.speedScale(), Map: sprayMap})
	swarm, view, legend := p.model.Swarm(), canvas.Viewport, &canvas.Legend
	scale := float32(view.Across / float64(p.config.Width))
	radius, last := max(min(scale*0.21, 4+scale/16), 0.7), float32(len(sprayMap.Stops)-1)
	for i := range swarm.Count {
		vx, vy := swarm.VX.Get(i), swarm.VY.Get(i)
		share := (math.Sqrt(float64(vx*vx+vy*vy)) - legend.Min) / (legend.Max - legend.Min)
		place := min(max(float32(share), 0), 0.9999) * last
		stop := int(int32(place))
		color, next := paint.Hex(sprayMap.Stops[stop]), paint.Hex(sprayMap.Stops[stop+1])
		for k := range color {
			color[k] += (next[k] - color[k]) * (place - float32(stop))
		}
		dot(canvas, float32(view.Left)+swarm.X.Get(i)*scale, float32(view.Top)+swarm.Y.Get(i)*scale, radius, &color, 1)
	}
}

// sprayMap stands out from light backdrops and from dark ones.
var sprayMap = &paint.Map{Stops: []uint32{0x2462e0, 0x1fa8e8, 0x3fdcc0, 0xf5d13a, 0xff6a3a}}

// dot draws a smooth disc over the picture, at a place in pixels.
//
//go:noinline
func dot(canvas *paint.Canvas, x, y, radius float32, color *paint.Color, alpha float32) {
	reach := radius + 0.5
	if x < -reach || y < -reach || x > float32(canvas.W)+reach || y > float32(canvas.H)+reach {
		return
	}
	left, right := max(int(int32(x-radius)), 0), min(int(int32(x+radius))+1, canvas.W)
	top, bottom := max(int(int32(y-radius)), 0), min(int(int32(y+radius))+1, canvas.H)
	one := lanes.Splat(1)
	for j := top; j < bottom; j++ {
		row, down := canvas.Row(j), float32(j)+0.5-y
		for i := left; i < right; i += lanes.Width {
			across := lanes.Count(float32(i) + 0.5 - x)
			cover := lanes.Within(lanes.Splat(reach).Sub(across.Mul(across).Add(lanes.Splat(down*down)).Sqrt()), one)
			row.Put(i, paint.Over(row.At(i), color, cover.Mul(lanes.Splat(alpha)).Masked(lanes.First(right-i))))
		}
	}
}
