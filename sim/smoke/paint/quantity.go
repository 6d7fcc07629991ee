package smokepaint

import (
	"math"

	"eddy/sim/paint"
	"eddy/sim/smoke"
)

// faintDivergence is the least end of its legend, as a share of the greatest speed over a cell.
const faintDivergence = 1e-3

var slate = paint.Hex(0x59637a)

// paintQuantity paints the field that has the view's name, with a legend.
func (p *Painter) paintQuantity(canvas *paint.Canvas, view string) {
	if view == "smoke" {
		p.paintHeat(canvas)
		return
	}
	f := p.model.Field(view)
	p.floodField(f)
	// A few extreme cells beside a solid must not wash out all the rest.
	end := 0.7 * min(float64(f.Peak()), 5*f.Norm()/math.Sqrt(float64(f.W*f.H)))
	if view == "divergence" {
		// Nor must what a converged solve leaves be enlarged into a pattern.
		end = max(end, faintDivergence*p.model.Stats().MaxSpeed/p.config.CellSize)
	}
	end = paint.Nice(end)
	legend := paint.Legend{Label: "Divergence after", Unit: "1/s", Min: -end, Max: end, Map: paint.Diverging}
	switch view {
	case "speed":
		legend = paint.Legend{Label: "Speed", Unit: "m/s", Max: end, Map: paint.Inferno}
	case "pressure":
		legend.Label, legend.Unit = "Pressure", "Pa"
	case "vorticity":
		legend.Label = "Vorticity"
	case "divergenceBefore":
		legend.Label = "Divergence before"
	}
	p.chart.Paint(canvas, f, legend)
}

// coldToHot is dark in the middle, so that what is colder than its surroundings glows as what is hotter does.
var coldToHot = &paint.Map{Stops: []uint32{
	0xc8f4ff, 0x58c8ff, 0x2a8cf4, 0x2452c0, 0x1c2462, 0x140e24, 0x5c1442, 0xb4243a, 0xf25c22, 0xffae34, 0xfff2b4,
}}

// paintHeat paints the density from 0 to 1, or to the most that a wall holds.
func (p *Painter) paintHeat(canvas *paint.Canvas) {
	p.allocate(false)
	flooded, shore, hottest := p.planes[thickness], p.shore, 1.0
	for j := range flooded.H {
		smoke.CopyDensity(flooded.Row(j), p.floodDye(j, &shore), flooded.W)
	}
	for _, side := range p.config.Edges {
		for i := range side {
			if side[i].Smoke != nil {
				hottest = max(hottest, *side[i].Smoke)
			}
		}
	}
	p.chart.Paint(canvas, flooded, paint.Legend{Label: "Heat", Max: hottest, Map: coldToHot})
}
