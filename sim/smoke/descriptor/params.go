package descriptor

import (
	"math"

	"eddy/sim/spec"
)

var params = []spec.Param{
	spec.DtParam(func(c *spec.Config) spec.Slider {
		// Buoyant smoke crosses a domain in a time that grows as the root of its size.
		scale := max(math.Round(math.Sqrt(spec.ShorterSide(c)/4)), 1)
		return spec.Slider{Default: 1.0 / 60, Max: 0.1 * scale, LogFrom: 0.001}
	}),
	spec.GParam("How strongly smoke rises: at density 1 it is a tenth lighter than air."),
	spec.FrictionParam(),
	spec.ViscosityParam("How thick the fluid is, from air to honey.", func(c *spec.Config) spec.Slider {
		return spec.Slider{Max: spec.ShorterSide(c), LogFrom: 1e-5 * spec.ShorterSide(c)}
	}),
	spec.DissipationParam("The share of the smoke that fades each second."),
	spec.RadiusParam(),
	{
		Name: "swirl", Label: "Swirl", Unit: "per s", Help: "Vorticity confinement: spins up the small eddies that a grid blurs.",
		Valid: spec.ZeroOrMore, Scale: func(*spec.Config) spec.Slider { return spec.Slider{Max: 30} },
		Number: func(p *spec.Params) *float64 { return &p.Smoke.Swirl },
	},
	{
		Name: "advection", Label: "Advection", Help: "How the flow carries itself and the smoke along.",
		Choices: []spec.Choice{
			{Name: "maccormack", Label: "MacCormack", Help: "Corrects its own blur: swirls last."},
			{Name: "semi-lagrangian", Label: "Semi-Lagrangian", Help: "The textbook method: swirls blur."},
		},
		Choice: func(p *spec.Params) *string { return &p.Smoke.Advection },
	},
	{
		Name: "solver", Label: "Pressure solver", Help: "How the pressure is found.",
		Choices: []spec.Choice{
			{Name: "multigrid", Label: "Multigrid", Help: "A few iterations on any grid."},
			{Name: "cg", Label: "Conjugate gradients", Help: "Iterations grow with the grid's width."},
			{Name: "sor", Label: "Gauss–Seidel", Help: "The textbook sweeps, over-relaxed and from a cold start."},
		},
		Choice: func(p *spec.Params) *string { return &p.Smoke.Solver },
	},
	{
		Name: "tolerance", Label: "Tolerance", Help: "The pressure solve stops when the divergence left, relative to the flow, is this small.",
		Valid: spec.ZeroOrMore, Scale: func(*spec.Config) spec.Slider {
			return spec.Slider{Default: spec.DefaultTolerance, Min: 1e-6, Max: 0.1, LogFrom: 1e-6}
		},
		Number: func(p *spec.Params) *float64 { return &p.Smoke.Tolerance },
	},
	{
		Name: "iterations", Label: "Iterations", Help: "The pressure solve stops after this many, converged or not.",
		Valid: spec.Bounds{Least: 1, Most: 100_000, Whole: true}, Scale: func(*spec.Config) spec.Slider { return spec.Slider{Default: 100, Min: 1, Max: 500, LogFrom: 1} },
		Number: func(p *spec.Params) *float64 { return &p.Smoke.Iterations },
	},
	{
		Name: "overRelaxation", Label: "Over-relaxation", Help: "How far each Gauss–Seidel sweep overshoots: 1 is not at all.",
		Valid: spec.Bounds{Least: 0.01, Most: 1.999}, Scale: func(*spec.Config) spec.Slider { return spec.Slider{Default: 1.9, Min: 1, Max: 1.99} },
		Number: func(p *spec.Params) *float64 { return &p.Smoke.OverRelaxation },
	},
}
