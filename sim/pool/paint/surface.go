package poolpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

const (
	// steepen makes slopes look greater than they are, up to 1.
	steepen = 4
	// viewBend and sunBend are how far a slope of 1 moves a ray across the floor, in apparent depths.
	viewBend, sunBend = 0.22, 0.9
	// sunX and sunY are how far a shadow falls per unit of height.
	sunX, sunY = 0.3, 0.42
)

// findSlopes takes the slopes that the surface would have if the pool were as deep as it looks.
func (p *Painter) findSlopes(head *grid.Field) {
	c := p.config
	if p.slopeX == nil {
		shape := grid.Shape{W: c.Width, H: c.Height}
		p.slopeX, p.slopeY, p.sunlight.shade = shape.Cells(), shape.Cells(), shape.Cells()
	}
	p.model.Falls(head, p.slopeX, p.slopeY)
	gain := float32(steepen * apparentDepth * float64(min(c.Width, c.Height)) / c.Depth / 2)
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

// reflectSky adds what the wet part of a line mirrors: a sky that brightens toward the sun, and the sun's glints.
// The eye is above the middle, so the top left of the picture is nearest to mirroring the sun.
//
//go:noinline
func reflectSky(l *line, palette *palette, height int) {
	const glintX, glintY, glintSize, view = -0.33, -0.42, 0.075, 0.3
	slopeX, slopeY, red, green, blue, dry, alpha := l.slopeX, l.slopeY, l.light[0], l.light[1], l.light[2], l.dry, l.alpha
	perPixel := view / float32(max(l.width, height))
	fromX, stepX := lanes.Count(-float32(l.width)/2).Mul(lanes.Splat(perPixel)).Sub(lanes.Splat(glintX)), lanes.Splat(lanes.Width*perPixel)
	fromY, one := lanes.Splat(float32(l.y-height/2)*perPixel-glintY), lanes.Splat(1)
	for x, n := 0, l.width; x < n; x += lanes.Width {
		offX, offY, wet := slopeX.At(x).Add(fromX), slopeY.At(x).Add(fromY), one.Sub(dry.At(x))
		off := offX.Mul(offX).Add(offY.Mul(offY))
		near, glint := lanes.Positive(one.Sub(off.Mul(lanes.Splat(1.5)))), lanes.Positive(one.Sub(off.Mul(lanes.Splat(1/(glintSize*glintSize)))))
		sky := near.Mul(near).Mul(near).Mul(wet)
		glow := sky.Mul(sky).Mul(sky).Mul(sky)
		glint = glint.Mul(glint).Mul(wet)
		// Steep water lets less of the floor through, and the steepest turns white.
		steep := slopeX.At(x).Mul(slopeX.At(x)).Add(slopeY.At(x).Mul(slopeY.At(x))).Mul(wet)
		through, foam := one.Sub(steep.Mul(lanes.Splat(0.35))), lanes.Positive(steep.Sub(lanes.Splat(0.75)))
		glint = mix(2, glint, 16, foam.Mul(foam))
		red.Put(x, red.At(x).Mul(through).Add(mix(palette.sky[0], sky, palette.glow[0], glow)).Add(glint.Mul(lanes.Splat(0.75))))
		green.Put(x, green.At(x).Mul(through).Add(mix(palette.sky[1], sky, palette.glow[1], glow)).Add(glint))
		blue.Put(x, blue.At(x).Mul(through).Add(mix(palette.sky[2], sky, palette.glow[2], glow)).Add(glint))
		alpha.Put(x, alpha.At(x).Add(glow).Add(glint))
		fromX = fromX.Add(stepX)
	}
}
