package smokepaint

import (
	"math"

	"eddy/sim/paint"
)

var slate = paint.Hex(0x59637a)

// paintQuantity paints the field that has the view's name, with a legend.
func (p *Painter) paintQuantity(canvas *paint.Canvas, view string) {
	f := p.model.Field(view)
	p.floodField(f)
	// A few extreme cells beside a solid must not wash out all the rest.
	end := paint.Nice(0.7 * min(float64(f.Peak()), 5*f.Norm()/math.Sqrt(float64(f.W*f.H))))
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
