package terrainpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// cycleSteps is about how many steps the ripples ride the flow before they start again.
const cycleSteps = 50

// paintNatural paints water or lava as the eye sees it.
func (p *Painter) paintNatural(canvas *paint.Canvas, look *spec.Look, colors *palette, time float64) {
	w, f := &p.waters, p.land.frame
	deep := roundUp(max(float64(p.relief.deep), 1.3*typical(p.model.Field("depth"))), fine)
	cycle := cycleSteps * paint.Nice(p.config.Params.Dt)
	if colors.molten {
		cycle *= 3
	}
	p.liquid.use(colors.liquid)
	canvas.Legend = paint.Legend{Label: "Depth", Unit: "m", Max: deep, Map: colors.legend}
	p.ripples.begin(f, colors.molten, time/cycle)
	p.describeLiquid(colors.molten, float32(deep), cycle)
	p.clock.Mark("paint cells")

	for _, l := range [...]*layer{&w.shore, &w.tone, &w.sheen, &w.foam, &w.mud, &w.driftX, &w.driftY} {
		l.begin(f, paint.Smooth)
	}
	for y := range f.H {
		copyRow(canvas.Row(y), p.land.row(y), f.W)
		if f.touches(y, w.wet) {
			p.paintLiquidRow(canvas.Row(y), y, colors.molten)
		}
		if look.Transparent {
			cutOutRow(canvas.Row(y), w.shore.pixels(y), p.sharpness(), f.W)
		}
	}
}

// describeLiquid fills the layers of the waters.
func (p *Painter) describeLiquid(molten bool, deep float32, cycle float64) {
	w, f, depth, cell := &p.waters, p.land.frame, p.model.Field("depth"), p.config.CellSize
	thin := p.film()
	w.findShore(depth, &p.relief, thin)
	alongX, alongY := p.model.Currents()
	sediment := p.model.Field("sediment")
	across := math.Sqrt(float64(depth.W*depth.H) * 16 / 9)
	tiltGain, g := float32(across)*0.12/deep, float32(p.config.Params.G)+1e-6
	texelsPerSpeed := p.ripples.perPixel * float32(cycle*f.Across/(float64(depth.W)*cell))
	for j := range depth.H {
		u, v, tone, foam := alongX.Row(j), alongY.Row(j), w.tone.Row(j), w.foam.Row(j)
		toneRow(tone, w.mud.Row(j), w.excess.Row(j), sediment.Row(j), deep, thin.rain, depth.W)
		sheenRow(w.sheen.Row(j), foam, w.surface.Row(j), w.excess.Row(j), tone, p.relief.sun.Row(j), u, v, tiltGain, depth.Stride, depth.W)
		if molten {
			heatRow(tone, u, v, float32(across*cell/(100*cycle)), depth.W)
		} else {
			foamRow(foam, depth.Row(j), tone, u, v, g, deep, depth.W)
		}
		driftRow(w.driftX.Row(j), w.driftY.Row(j), u, v, texelsPerSpeed, depth.W)
	}
	if molten {
		w.spreadGlow()
	} else {
		p.diorama.reflectSky(w, cell)
	}
}

// paintLiquidRow paints the stretches of a row that the liquid or its glow reaches.
func (p *Painter) paintLiquidRow(out lanes.Row, y int, molten bool) {
	w, width, colors, sharpness := &p.waters, p.land.frame.W, p.liquid.pixels(), p.sharpness()
	shore, tone, sheen, foam := w.shore.pixels(y), w.tone.pixels(y), w.sheen.pixels(y), w.foam.pixels(y)
	driftX, driftY := w.driftX.pixels(y), w.driftY.pixels(y)
	reach, threshold, mud := foam, float32(leastGlow), tone
	if !molten {
		reach, threshold, mud = shore, -shoreBias, w.mud.pixels(y)
	}
	for x, end := nextRun(reach, threshold, 0, width); x < width; x, end = nextRun(reach, threshold, end, width) {
		n := end - x
		ripple := p.ripples.along(x, y, driftX.Shift(x), driftY.Shift(x), n)
		if molten {
			lavaRow(out.Shift(x), colors, shore.Shift(x), tone.Shift(x), sheen.Shift(x), foam.Shift(x), ripple, sharpness, n)
			continue
		}
		tint := tone.Shift(x)
		tintRow(tint, colors, tone.Shift(x), mud.Shift(x), ripple, n)
		waterRow(out.Shift(x), tint, shore.Shift(x), sheen.Shift(x), foam.Shift(x), ripple, sharpness, n)
	}
}
