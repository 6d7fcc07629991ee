package poolpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

const (
	// steepen makes slopes look greater than they are, up to 1.
	steepen = 4
	// viewBend and sunBend are how far a slope of 1 moves a ray across the floor, in apparent depths.
	viewBend, sunBend = 0.22, 0.9
	// sunX and sunY are how far a shadow falls per unit of height.
	sunX, sunY = 0.3, 0.42
)

// findSlopes takes the slopes that the surface would have if the pool were as deep as it looks, or with no bending, none.
func (p *Painter) findSlopes(bending bool) {
	c, gain := p.config, float32(0)
	p.model.Falls(p.level, p.slopeX, p.slopeY)
	if bending {
		gain = float32(steepen * depthShare * float64(min(c.Width, c.Height)) / c.Depth / 2)
	}
	for j := range c.Height {
		easeRow(p.slopeX.Row(j), p.slopeY.Row(j), c.Width, gain)
	}
}

// easeRow scales slopes, and eases them toward a length of 1: s / √(1 + s²).
//
//go:noinline
func easeRow(slopeX, slopeY lanes.Row, n int, gain float32) {
	gained, one, small := lanes.Splat(gain), lanes.Splat(1), lanes.Splat(1e-6)
	for i := 0; i < n; i += lanes.Width {
		x, y := lanes.Flush(slopeX.At(i).Mul(gained), small), lanes.Flush(slopeY.At(i).Mul(gained), small)
		share := one.Div(x.Mul(x).Add(y.Mul(y)).Add(one).Sqrt())
		slopeX.Put(i, x.Mul(share))
		slopeY.Put(i, y.Mul(share))
	}
}

// reflectSky adds what a flat picture's line mirrors: a sky that brightens toward the sun, and the sun's glints.
// The eye is above the middle, so the top left of the domain is nearest to mirroring the sun.
//
//go:noinline
func (p *Painter) reflectSky(view paint.Viewport) {
	const glintX, glintY, glintSize, angle = -0.33, -0.42, 0.075, 0.3
	l, palette, one := &p.line, p.palette, lanes.Splat(1)
	slopeX, slopeY, red, green, blue, alpha := l.slopeX, l.slopeY, l.light[0], l.light[1], l.light[2], l.alpha
	perPixel := float32(angle / max(view.Across, view.Down))
	fromX := lanes.Count(float32(-view.Left - view.Across/2)).Mul(lanes.Splat(perPixel)).Sub(lanes.Splat(glintX))
	stepX, fromY := lanes.Splat(lanes.Width*perPixel), lanes.Splat(float32(float64(l.y)-view.Top-view.Down/2)*perPixel-glintY)
	for x, n := 0, l.n; x < n; x += lanes.Width {
		offX, offY := slopeX.At(x).Add(fromX), slopeY.At(x).Add(fromY)
		off := offX.Mul(offX).Add(offY.Mul(offY))
		near := lanes.Positive(one.Sub(off.Mul(lanes.Splat(1.5))))
		glint := lanes.Positive(one.Sub(off.Mul(lanes.Splat(1 / (glintSize * glintSize)))))
		// The flush keeps a high power from becoming denormal.
		sky := lanes.Flush(near.Mul(near).Mul(near), lanes.Splat(1e-4))
		glow := sky.Mul(sky).Mul(sky.Mul(sky))
		// Steep water lets less of the floor through, and the steepest turns white.
		steep := slopeX.At(x).Mul(slopeX.At(x)).Add(slopeY.At(x).Mul(slopeY.At(x)))
		through, foam := one.Sub(steep.Mul(lanes.Splat(0.35))), lanes.Positive(steep.Sub(lanes.Splat(0.75)))
		glint = mix(2, glint.Mul(glint), 16, foam.Mul(foam))
		red.Put(x, red.At(x).Mul(through).Add(mix(palette.sky[0], sky, palette.glow[0], glow)).Add(glint.Mul(lanes.Splat(0.75))))
		green.Put(x, green.At(x).Mul(through).Add(mix(palette.sky[1], sky, palette.glow[1], glow)).Add(glint))
		blue.Put(x, blue.At(x).Mul(through).Add(mix(palette.sky[2], sky, palette.glow[2], glow)).Add(glint))
		alpha.Put(x, alpha.At(x).Add(glow).Add(glint))
		fromX = fromX.Add(stepX)
	}
}
