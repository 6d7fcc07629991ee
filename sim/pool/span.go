package pool

import (
	"math"

	"eddy/sim/spec"
)

// hullSpread is how much wider than a body its hull is. The body's volume is spread over that, which leaves a trace
// of free surface in each cell and so bounds the solver's iterations.
const hullSpread = 1.0025

// BodySpan returns the most columns and rows of the pool that a body touches, however it turns.
func BodySpan(c *spec.Config, b *spec.Body) (columns, rows int) {
	span := hullSpread*b.Size[0]/c.CellSize + 8
	if b.Shape != "round" {
		span = hullSpread*math.Hypot(b.Size[0], b.Size[1])/c.CellSize + 8
	}
	return int(min(span, float64(c.Width))), int(min(span, float64(c.Height)))
}
