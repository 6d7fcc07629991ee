package terrainpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// paintQuantity paints the water in a colour map, over plain land.
func (p *Painter) paintQuantity(canvas *paint.Canvas, look *spec.Look) {
	w, f, depth := &p.waters, p.land.frame, p.model.Field("depth")
	if look.View == "maxDepth" {
		depth = p.model.Field("maxDepth")
	}
	w.findShore(depth, &p.relief, p.film())
	values := &w.tone
	p.chart.Use(canvas, p.chartQuantity(look.View))
	canvas.Charted = values.Field
	p.clock.Mark("paint cells")

	w.shore.begin(f, paint.Smooth)
	values.begin(f, paint.Bounded)
	w.reach.begin(f, w.shore.Field, -shoreBias)
	for y := range f.H {
		out := canvas.Row(y)
		if len(w.reach.of(y)) > 0 {
			p.chart.PaintRow(canvas, y, values.pixels(y))
			coverRow(out, p.land.row(y), w.shore.pixels(y), p.shoreline(), f.W)
		} else {
			p.land.copyTo(canvas, y)
		}
		if look.Transparent {
			cutOutRow(out, w.shore.pixels(y), p.shoreline(), f.W)
		}
	}
}

// chartQuantity puts what a view shows in the tone layer, and returns its legend.
func (p *Painter) chartQuantity(view string) paint.Legend {
	values, depth := p.waters.tone.Field, p.model.Field("depth")
	switch view {
	case "speed":
		alongX, alongY := p.model.Currents()
		for j := range depth.H {
			speedRow(values.Row(j), alongX.Row(j), alongY.Row(j), depth.W)
		}
		// A few thin, fast cells must not take up the whole scale.
		peak := min(float64(values.Peak()), 4*typical(values))
		return paint.Legend{Label: "Speed", Unit: "m/s", Max: roundUp(peak, 5), Map: paint.Viridis}
	case "surface":
		ground, rest := p.model.Field("terrain"), float32(p.model.RestLevel())
		for j := range depth.H {
			surfaceRow(values.Row(j), ground.Row(j), depth.Row(j), rest, depth.W)
		}
		// The least scale keeps rounding in a still lake from showing as waves.
		peak := roundUp(max(min(float64(values.Peak()), 3*typical(values)), float64(depth.Peak())/1e4), 5)
		return paint.Legend{Label: "Surface", Unit: "m", Min: -peak, Max: peak, Map: paint.Diverging}
	}
	label := "Depth"
	if view == "maxDepth" {
		depth, label = p.model.Field("maxDepth"), "Greatest depth"
	}
	copy(values.Data, depth.Data)
	return paint.Legend{Label: label, Unit: "m", Max: roundUp(float64(values.Peak()), 5), Map: depths}
}

// surfaceRow sets the surface's height over its level at rest, or over ground that is higher. It is 0 where it is dry.
//
//go:noinline
func surfaceRow(out, ground, depth lanes.Row, rest float32, n int) {
	level, zero := lanes.Splat(rest), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, depth.At(i).Sub(lanes.Positive(level.Sub(ground.At(i)))).Masked(depth.At(i).Greater(zero)))
	}
}

//go:noinline
func speedRow(speed, u, v lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		speed.Put(i, u.At(i).Mul(u.At(i)).Add(v.At(i).Mul(v.At(i))).Sqrt())
	}
}
