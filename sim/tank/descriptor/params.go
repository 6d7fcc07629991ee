package descriptor

import (
	"math"

	"eddy/sim/spec"
	"eddy/sim/tank"
)

var params = []spec.Param{
	spec.DtParam(func(c *spec.Config) spec.Slider {
		// Real time, unless the shortest waves would then take very many substeps, or hardly move.
		ripple := math.Sqrt(c.CellSize / 9.81)
		dt := min(max(1.0/60, ripple/20), 3*ripple)
		return spec.Slider{Default: dt, Max: 3 * dt, LogFrom: dt / 20}
	}),
	spec.GParam("The weight of the water and the bodies."),
	frictionParam(),
	spec.ViscosityParam("How thick the liquid is, from water to honey.", func(c *spec.Config) spec.Slider {
		// At the top, a heap as high as the tank slumps some ten times more slowly than it would fall.
		side := spec.ShorterSide(c)
		most := min(side*math.Sqrt(9.81*side)/4, 1e9)
		return spec.Slider{Max: most, LogFrom: most / 1e4}
	}),
	spec.DissipationParam("The share of the water that evaporates each second."),
	spec.RadiusParam(),
	{
		Name: "tilt", Label: "Tilt", Unit: "rad", Help: "Turns gravity to the right, as if the tank were tipped.",
		ShownUnit: "°", ShownFactor: 180 / math.Pi, Valid: spec.AnyAmount, Number: tank.Tilt,
		Scale: func(*spec.Config) spec.Slider { return spec.Slider{Min: -math.Pi / 2, Max: math.Pi / 2} },
	},
	{
		Name: "transfer", Label: "Transfer", Help: "What a particle takes from the grid.", Choice: tank.Transfer,
		Choices: []spec.Choice{
			{Name: "blend", Label: "Blend", Help: "FLIP with a little PIC: lively, and calm in the end."},
			{Name: tank.PIC, Label: "PIC", Help: "The grid's velocity: water turns thick."},
			{Name: tank.FLIP, Label: "FLIP", Help: "Only the change in the grid's velocity: particles jitter."},
		},
	},
	{
		Name: "volume", Label: "Volume", Help: "Whether the particles are kept evenly spread.", Choice: tank.Volume,
		Choices: []spec.Choice{
			{Name: "corrected", Label: "Corrected", Help: "The water keeps its volume."},
			{Name: tank.Uncorrected, Label: "Uncorrected", Help: "The textbook method: particles clump, and the level drifts."},
		},
	},
}

// frictionParam defaults to a trace, which stands for the glass and the air: a slosh some 80 cells long loses
// a tenth in five periods. With none, a tank would never come to rest.
func frictionParam() spec.Param {
	p := spec.FrictionParam()
	scale := p.Scale
	p.Scale = func(c *spec.Config) spec.Slider {
		s := scale(c)
		s.Default = min(math.Ceil(math.Sqrt(9.81/c.CellSize))/1000, 0.5)
		return s
	}
	return p
}
