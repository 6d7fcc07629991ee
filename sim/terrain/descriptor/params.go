package descriptor

import (
	"math"

	"eddy/sim/spec"
)

var params = []spec.Param{
	spec.DtParam(func(c *spec.Config) spec.Slider {
		return spec.Slider{Default: timeScale(c) / 60, Max: max(timeScale(c)/2, c.CellSize/5), LogFrom: timeScale(c) / 1000}
	}),
	spec.GParam("The pull on the water."),
	spec.FrictionParam(),
	spec.ViscosityParam("Thin sheets stall and thick ones creep, as lava does.", func(c *spec.Config) spec.Slider {
		scale := c.CellSize * math.Sqrt(c.CellSize)
		return spec.Slider{Max: min(1000*scale, 1e9), LogFrom: 1e-4 * scale}
	}),
	spec.DissipationParam("The share of the water that evaporates each second."),
	spec.RadiusParam(),
	{
		Name: "flow", Label: "Flow", Help: "How the water is moved.",
		Choices: []spec.Choice{
			{Name: spec.Momentum, Label: "Momentum", Help: "True shallow water: streams keep their way, and bores form."},
			{Name: spec.Pipes, Label: "Pipes", Help: "Virtual pipes, as in games: faster, but a stream has no inertia."},
		},
		Offered: func(c *spec.Config, flow string) bool { return flow == spec.Pipes || c.Lattice != spec.Hex },
		Choice:  func(p *spec.Params) *string { return &p.Terrain.Flow },
	},
	{
		Name: "pipeDepth", Label: "Pipe depth", Unit: "m", Valid: spec.MoreThanZero,
		Help: "In the pipes, every wave runs as fast as it would in water this deep.",
		Scale: func(c *spec.Config) spec.Slider {
			least, valid := min(c.CellSize, 1)/100, spec.MoreThanZero
			return spec.Slider{Default: 1, Min: max(least, valid.Least), Max: min(10*timeScale(c), valid.Most), LogFrom: least}
		},
		Idle: func(c *spec.Config) string {
			if c.Params.Terrain.Flow == spec.Pipes {
				return ""
			}
			return "It acts only when Flow is Pipes."
		},
		Number: func(p *spec.Params) *float64 { return &p.Terrain.PipeDepth },
	},
	{
		Name: "roughness", Label: "Roughness", Unit: "s/m^⅓", Valid: spec.Bounds{Most: 1e3},
		Help:   "Manning's n: 0.012 for concrete, 0.03 for a river bed, 0.1 for forest.",
		Scale:  func(*spec.Config) spec.Slider { return spec.Slider{Max: 0.2, LogFrom: 0.005} },
		Number: func(p *spec.Params) *float64 { return &p.Terrain.Roughness },
	},
	{
		Name: "rain", Label: "Rain", Unit: "m/s", Valid: spec.ZeroOrMore, ShownUnit: "mm/h", ShownFactor: 3.6e6,
		Help: "How hard it rains. A cloudburst is 100 mm an hour.",
		Scale: func(c *spec.Config) spec.Slider {
			return spec.Slider{Max: 0.01 * math.Sqrt(c.CellSize), LogFrom: 1e-6 * min(c.CellSize, 1)}
		},
		Number: func(p *spec.Params) *float64 { return &p.Rain },
	},
	{
		Name: "erosion", Label: "Erosion", Valid: spec.Bounds{Most: 1e3},
		Help:   "How readily flowing water lifts the ground, and steep banks slump. 0 is off.",
		Scale:  func(*spec.Config) spec.Slider { return spec.Slider{Max: 1} },
		Number: func(p *spec.Params) *float64 { return &p.Terrain.Erosion },
	},
}
