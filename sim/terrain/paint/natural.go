package terrainpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

const (
	// cycleSteps is about how many steps the ripples ride the flow before they start again.
	cycleSteps = 50
	// leastBlockedCell is the width of a cell, in pixels, from which water is shaded in blocks of 2 × 2.
	// Draping a picture over a tilted surface blurs it, so there smaller cells will do.
	leastBlockedCell, leastDrapedCell = 3.8, 2
	// foamGravity, in m/s², is the least under which water foams in full. With no weight, nothing breaks.
	foamGravity = 2
)

// paintNatural paints water or lava as the eye sees it.
func (p *Painter) paintNatural(canvas *paint.Canvas, look *spec.Look, colors *palette, time float64) {
	w, f := &p.waters, p.land.frame
	deep := roundUp(max(float64(p.relief.deep), 1.3*typical(p.model.Field("depth"))), fine)
	cycle := cycleSteps * paint.Nice(p.config.Params.Dt)
	if colors.molten {
		cycle *= 3
	}
	p.liquid.use(colors.liquid)
	canvas.Legend = canvas.Scaled(paint.Legend{Label: "Depth", Unit: "m", Max: deep, Map: colors.legend})
	shallow := min(max(canvas.Legend.Min, -spec.MaxHeight), spec.MaxHeight)
	deep = min(max(canvas.Legend.Max-shallow, 1e-9), spec.MaxHeight)
	p.ripples.begin(f, colors.molten, time/cycle)
	p.describeLiquid(colors.molten, float32(shallow), float32(deep), cycle)
	p.clock.Mark("paint cells")

	p.beginLayers(colors.molten)
	for y := range f.H {
		out := canvas.Row(y)
		p.land.copyTo(canvas, y)
		if colors.molten {
			p.paintLava(out, y)
		} else {
			p.paintWater(out, y)
		}
		if look.Transparent {
			cutOutRow(out, w.shore.pixels(y), p.shoreline(), f.W)
		}
	}
}

// describeLiquid fills the layers of the waters. Its colours start at the depth shallow, and look deep so much below that.
func (p *Painter) describeLiquid(molten bool, shallow, deep float32, cycle float64) {
	w, f, depth, cell := &p.waters, p.land.frame, p.model.Field("depth"), p.config.CellSize
	thin := p.film()
	w.findShore(depth, &p.relief, thin)
	alongX, alongY := p.model.Currents()
	sediment := p.model.Field("sediment")
	across := math.Sqrt(float64(depth.W*depth.H) * 16 / 9)
	tiltGain, g := float32(across)*0.12/deep, float32(p.config.Params.G)
	frothy := min(g/foamGravity, 1)
	if f.plain {
		frothy = 0
	}
	texelsPerSpeed := p.ripples.perPixel * float32(cycle*f.Across/(float64(depth.W)*cell))
	shown := w.excess
	if !molten && !f.plain {
		shown = w.findRills(depth, p.soaked(deep))
	}
	for j := range depth.H {
		u, v, tone, foam := alongX.Row(j), alongY.Row(j), w.tone.Row(j), w.foam.Row(j)
		toneRow(tone, w.mud.Row(j), shown.Row(j), sediment.Row(j), shallow, deep, thin.rain, depth.W)
		sun := p.relief.sun.Row(j)
		sheenRow(w.sheen.Row(j), foam, w.surface.Row(j), w.excess.Row(j), tone, sun, u, v, tiltGain, depth.Stride, depth.W)
		if molten {
			heatRow(tone, u, v, float32(across*cell/(100*cycle)), depth.W)
		} else {
			foamRow(foam, depth.Row(j), tone, u, v, max(g, foamGravity), deep, frothy, depth.W)
		}
		driftRow(w.driftX.Row(j), w.driftY.Row(j), u, v, texelsPerSpeed, depth.W)
	}
	if f.plain {
		clear(w.sheen.Data)
	}
	switch {
	case molten && f.plain:
		copy(w.foam.Data, w.tone.Data)
	case molten:
		w.spreadGlow()
	case p.mirrorsSky():
		p.diorama.sky.find(p.diorama.top, w.tone.Field, cell)
	}
}

func (p *Painter) mirrorsSky() bool { return p.diorama.sky.eye != nil && !p.land.frame.plain }

// beginLayers readies the layers of the waters for the rows of a picture. The shore is taken at each pixel, the drift
// once for a vector of them, and the rest once for a block.
func (p *Painter) beginLayers(molten bool) {
	w, f := &p.waters, p.land.frame
	w.blockShift, w.shadedRow = 0, -1
	cell := f.Across / float64(p.config.Width)
	if !molten && (cell >= leastBlockedCell || cell >= leastDrapedCell && p.mirrorsSky()) {
		w.blockShift = 1
	}
	block := 1 << w.blockShift
	w.shore.begin(f, paint.Smooth)
	for _, l := range [...]*layer{&w.tone, &w.sheen, &w.foam, &w.mud} {
		l.begin(f.coarser(block, block), paint.Smooth)
	}
	if !molten && p.mirrorsSky() {
		p.diorama.sky.share.begin(f.coarser(block, block), paint.Smooth)
	}
	w.driftX.begin(f.coarser(lanes.Width, block), paint.Smooth)
	w.driftY.begin(f.coarser(lanes.Width, block), paint.Smooth)
	s := &w.shading
	w.scratch.Lend(f.W+runBlock, &s.red, &s.green, &s.blue, &s.absorbed, &s.glint, &w.white)
	if molten {
		w.reach.begin(f, w.foam.Field, leastGlow)
	} else {
		w.reach.begin(f, w.shore.Field, -shoreBias)
	}
}

// paintWater paints the stretches of a row that water covers.
func (p *Painter) paintWater(out lanes.Row, y int) {
	w, edge := &p.waters, p.shoreline()
	shift, white := w.blockShift, w.white
	if row := y >> shift; row != w.shadedRow {
		p.shadeWater(row)
	}
	for _, s := range w.reach.of(y) {
		shore := w.shore.stretch.Span(y, s.from, s.to)
		for from, to := nextRun(shore, -shoreBias, s.from, s.to); from < s.to; from, to = nextRun(shore, -shoreBias, to, s.to) {
			ripple := p.ripples.along(y, w.blockDrift[0], w.blockDrift[1], from, to)
			whiten(white, ripple, w.shading.glint, w.blockFoam, shift, from, to)
			w.shading.lay(out, shore, white, ripple, edge, shift, from, to)
		}
	}
}

// shadeWater shades a row of blocks, wherever water reaches one of its rows of pixels.
func (p *Painter) shadeWater(row int) {
	w, soaked := &p.waters, float32(0)
	if !p.land.frame.plain {
		soaked = 1
	}
	shift, cellRow := w.blockShift, math.MinInt
	w.shadedRow = row
	for y := row << shift; y < (row+1)<<shift; y++ {
		list := w.reach.of(y)
		if w.reach.row == cellRow {
			continue
		}
		cellRow = w.reach.row
		for _, s := range list {
			from, to := s.from>>shift, (s.to+shift)>>shift
			tone, mud := w.tone.stretch.Span(row, from, to), w.mud.stretch.Span(row, from, to)
			w.shading.shade(p.liquid.pixels(), tone, mud, w.sheen.stretch.Span(row, from, to), soaked, from, to)
			if p.mirrorsSky() {
				w.shading.mirror(p.diorama.sky.share.stretch.Span(row, from, to), from, to)
			}
			w.blockFoam, w.blockDrift = w.foam.stretch.Span(row, from, to), w.drift(row, s)
		}
	}
}

// drift returns the drift along x and y under a span, a sample to a vector of pixels.
func (w *waters) drift(row int, s span) [2]lanes.Row {
	from, to := s.from/lanes.Width, lanes.RoundUp(s.to)/lanes.Width
	return [2]lanes.Row{w.driftX.stretch.Span(row, from, to), w.driftY.stretch.Span(row, from, to)}
}

// paintLava paints the stretches of a row that lava or its glow reaches.
func (p *Painter) paintLava(out lanes.Row, y int) {
	w := &p.waters
	for _, s := range w.reach.of(y) {
		drift := w.drift(y, s)
		cracks := p.ripples.along(y, drift[0], drift[1], s.from, s.to).Shift(s.from)
		shore, heat, sheen, glow := w.shore.span(y, s), w.tone.span(y, s), w.sheen.span(y, s), w.foam.span(y, s)
		lavaRow(out.Shift(s.from), p.liquid.pixels(), shore, heat, sheen, glow, cracks, p.shoreline(), s.to-s.from)
	}
}
