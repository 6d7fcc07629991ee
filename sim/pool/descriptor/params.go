package descriptor

import (
	"math"

	"eddy/sim/spec"
)

var params = []spec.Param{
	spec.DtParam(poolDt),
	spec.GParam("Sets the speed of the waves and the weight of the bodies."),
	spec.FrictionParam(),
	spec.ViscosityParam("Damps short ripples first.", func(c *spec.Config) spec.Slider {
		most := min(c.CellSize*c.CellSize/poolDt(c).Default/2, 1e9)
		return spec.Slider{Max: most, LogFrom: most / 1000}
	}),
	spec.DissipationParam("How fast the surface relaxes to its mean level."),
	spec.RadiusParam(),
	{
		Name: "rain", Label: "Rain", Unit: "drops/s", Help: "Drops that fall at random places each second.", Valid: spec.ZeroOrMore,
		Scale: func(c *spec.Config) spec.Slider {
			most := min(2/poolDt(c).Default, 1e6)
			return spec.Slider{Max: most, LogFrom: most / 400}
		},
		Number: func(p *spec.Params) *float64 { return &p.Rain },
	},
}

// poolDt is real time, unless waves would then cross under a tenth of a cell or over eight cells per step.
func poolDt(c *spec.Config) spec.Slider {
	crossing := c.CellSize / math.Sqrt(9.81*c.Depth)
	dt := min(max(1.0/60, crossing/10), 8*crossing, 1e5)
	return spec.Slider{Default: dt, Max: 3 * dt, LogFrom: dt / 20}
}
