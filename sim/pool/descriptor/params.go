package descriptor

import (
	"math"

	"eddy/sim/pool"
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
	{
		Name: "waves", Label: "Waves", Help: "How fast waves of each length run.", Choice: pool.Waves,
		Offered: func(c *spec.Config, choice string) bool { return choice != pool.Dispersive || pool.CanDisperse(c) },
		Choices: []spec.Choice{
			{Name: "shallow", Label: "One speed", Help: "The wave equation, as in shallow water: a drop makes one ring."},
			{Name: pool.Dispersive, Label: "Dispersive", Help: "Long waves outrun short ones: a drop makes a train of rings."},
		},
	},
	{
		Name: "period", Label: "Source period", Unit: "s", Valid: spec.Bounds{Least: 1e-12, Most: 1e12}, Number: pool.Period,
		Help: "The time from one crest to the next at the sources that you place.",
		Scale: func(c *spec.Config) spec.Slider {
			// A dispersive wave is then about 14 cells long, and a shallow one no shorter.
			k := 2 * math.Pi / (14 * c.CellSize)
			period := min(max(2*math.Pi/math.Sqrt(9.81*k*min(k*c.Depth, 1)), 1e-9), 1e9)
			return spec.Slider{Default: period, Min: period / 3, Max: 4 * period, LogFrom: period / 3}
		},
		Idle: func(c *spec.Config) string {
			for i := range c.Actions {
				if a := &c.Actions[i]; a.Tool == "source" && a.Period == 0 {
					return ""
				}
			}
			return "Place a source first."
		},
	},
}

// poolDt is real time, unless waves would then cross under a tenth of a cell or over eight cells per step.
func poolDt(c *spec.Config) spec.Slider {
	crossing := c.CellSize / math.Sqrt(9.81*c.Depth)
	dt := min(max(1.0/60, crossing/10), 8*crossing, 1e5)
	return spec.Slider{Default: dt, Max: 3 * dt, LogFrom: dt / 20}
}
