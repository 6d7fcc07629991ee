package smokepaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

var slate = paint.Hex(0x59637a)

// paintQuantity paints the field that has the view's name, with a legend.
func (p *Painter) paintQuantity(canvas *paint.Canvas, view string) {
	f := p.model.Field(view)
	p.floodField(f)
	// A few extreme cells beside a solid must not wash out all the rest.
	end := paint.Nice(0.7 * min(float64(f.Peak()), 5*rootMeanSquare(f)))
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

func rootMeanSquare(f *grid.Field) float64 {
	sum := 0.0
	for j := range f.H {
		sum += lanes.Sum(squares(f.Row(j), f.W))
	}
	return math.Sqrt(sum / float64(f.W*f.H))
}

//go:noinline
func squares(row lanes.Row, n int) lanes.Vec {
	whole := n &^ (lanes.Width - 1)
	sum := row.At(whole).Mul(row.At(whole)).Masked(lanes.First(n - whole))
	for i := 0; i < whole; i += lanes.Width {
		sum = sum.Add(row.At(i).Mul(row.At(i)))
	}
	return sum
}
