package tank_test

import (
	"fmt"
	"math"
	"testing"

	"eddy/sim/internal/simtest"
)

// The level is found from the volume, so the draft is Archimedes' only if the water has also kept that.
func TestValidateDraft(t *testing.T) {
	for _, density := range simtest.Size([]float64{500}, []float64{200, 250, 330, 500, 620, 750, 900}) {
		const width, height, tank = 0.6, 0.2, 1.2
		s := open(t, 60, 36, 0.02, fmt.Sprintf(`, "depth": 0.4,
			"bodies": [{"shape": "box", "x": 0.6, "y": 0.21, "size": [%g, %g], "density": %g}]`, width, height, density))
		simtest.RunTo(s, simtest.Size(3.0, 20))
		draft := meanOver(s, 2, func() float64 {
			// level·tank = mass + draft·width, and the draft is the level less the height of the box's bottom.
			bottom := 0.72 - s.Bodies()[0].Centre.Y - height/2
			return (s.Stats().Mass - bottom*tank) / (tank - width)
		})
		simtest.Near(t, "draft", draft, height*density/1000, 0.05)
		simtest.Near(t, "buoyancy", -meanOver(s, 1, func() float64 { return s.Bodies()[0].Force.Y }), density*width*height*g, 0.02)
	}
}

// A long square bar floats flat under a relative density of 0.21, and corner down from 0.28 to 0.72.
func TestValidateSquareBar(t *testing.T) {
	for _, c := range []struct{ density, start, want float64 }{{120, 0.3, 0}, {500, 0.1, 45}} {
		s := open(t, 48, 36, 0.025, fmt.Sprintf(`, "depth": 0.5,
			"bodies": [{"shape": "box", "x": 0.6, "y": %g, "size": [0.3, 0.3], "angle": %g, "density": %g}]`,
			0.25+0.3*c.density/1000, c.start, c.density))
		simtest.RunTo(s, simtest.Size(4.0, 30))
		angle := meanOver(s, 2, func() float64 { return s.Bodies()[0].Angle }) * 180 / math.Pi
		simtest.AtMost(t, fmt.Sprint("degrees off ", c.want), math.Abs(math.Remainder(angle-c.want, 90)), 4)
	}
}
