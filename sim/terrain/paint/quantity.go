package terrainpaint

import (
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// paintQuantity paints the water in a colour map, over plain land.
func (p *Painter) paintQuantity(canvas *paint.Canvas, look *spec.Look) {
	w, f, depth := &p.waters, p.land.frame, p.model.Field("depth")
	legend := paint.Legend{Label: "Depth", Unit: "m", Map: depths}
	if look.View == "maxDepth" {
		depth, legend.Label = p.model.Field("maxDepth"), "Greatest depth"
	}
	w.findShore(depth, &p.relief, p.film())
	values := &w.tone
	if look.View == "speed" {
		legend = paint.Legend{Label: "Speed", Unit: "m/s", Map: paint.Viridis}
		alongX, alongY := p.model.Currents()
		for j := range depth.H {
			speedRow(values.Row(j), alongX.Row(j), alongY.Row(j), depth.W)
		}
	} else {
		copy(values.Data, depth.Data)
	}
	peak := float64(values.Peak())
	if look.View == "speed" {
		// A few thin, fast cells must not take up the whole scale.
		peak = min(peak, 4*typical(values.Field))
	}
	legend.Max = roundUp(peak, 5)
	p.chart.Use(canvas, legend)
	p.clock.Mark("paint cells")

	w.shore.begin(f, paint.Smooth)
	values.begin(f, paint.Bounded)
	for y := range f.H {
		out, shore := canvas.Row(y), w.shore.pixels(y)
		if f.touches(y, w.wet) {
			p.chart.PaintRow(canvas, y, values.pixels(y))
			coverRow(out, p.land.row(y), shore, p.sharpness(), f.W)
		} else {
			copyRow(out, p.land.row(y), f.W)
		}
		if look.Transparent {
			cutOutRow(out, shore, p.sharpness(), f.W)
		}
	}
}
