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
	spec.GParam("How strongly light smoke rises, and heavy smoke sinks."),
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
		Name: "flow", Label: "Flow", Help: "Whether the fluid is real or ideal.",
		Choices: []spec.Choice{
			{Name: "viscous", Label: "Viscous", Help: "The full equations: flow can separate, and leaves a wake."},
			{Name: "potential", Label: "Ideal", Help: "Potential flow: steady, attached everywhere, and with no drag."},
		},
		Choice: func(p *spec.Params) *string { return &p.Smoke.Flow },
	},
	{
		Name: "diffusion", Label: "Diffusion", Unit: "m²/s", Help: "How fast the smoke spreads by itself, as heat does.",
		Valid: spec.ZeroOrMore, Scale: func(c *spec.Config) spec.Slider {
			return spec.Slider{Max: 0.02 * spec.ShorterSide(c), LogFrom: 1e-6 * spec.ShorterSide(c)}
		},
		Number: func(p *spec.Params) *float64 { return &p.Smoke.Diffusion },
	},
	{
		Name: "lightness", Label: "Lightness", Help: "Smoke of density 1 rises at this share of gravity. Below 0 it sinks.",
		Valid:  spec.AnyAmount,
		Scale:  func(*spec.Config) spec.Slider { return spec.Slider{Default: spec.DefaultLightness, Min: -1, Max: 1} },
		Number: func(p *spec.Params) *float64 { return &p.Smoke.Lightness },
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
		Name: "tolerance", Label: "Tolerance",
		Help:  "The pressure solve stops when the divergence left, relative to the flow, is this small.",
		Valid: spec.ZeroOrMore, Scale: func(*spec.Config) spec.Slider {
			return spec.Slider{Default: spec.DefaultTolerance, Min: 1e-6, Max: 0.1, LogFrom: 1e-6}
		},
		Number: func(p *spec.Params) *float64 { return &p.Smoke.Tolerance },
	},
	{
		Name: "iterations", Label: "Iterations", Help: "The pressure solve stops after this many, converged or not.",
		Valid:  spec.Bounds{Least: 1, Most: 100_000, Whole: true},
		Scale:  func(*spec.Config) spec.Slider { return spec.Slider{Default: 100, Min: 1, Max: 500, LogFrom: 1} },
		Number: func(p *spec.Params) *float64 { return &p.Smoke.Iterations },
	},
	{
		Name: "overRelaxation", Label: "Over-relaxation", Help: "How far each Gauss–Seidel sweep overshoots: 1 is not at all.",
		Valid:  spec.Bounds{Least: 0.01, Most: 1.999},
		Scale:  func(*spec.Config) spec.Slider { return spec.Slider{Default: 1.9, Min: 1, Max: 1.99} },
		Number: func(p *spec.Params) *float64 { return &p.Smoke.OverRelaxation },
	},
}

// idleWhen tells each row of the table when it has no effect.
func idleWhen(rows []spec.Param) []spec.Param {
	for i := range rows {
		name := rows[i].Name
		rows[i].Idle = func(c *spec.Config) string { return whyIdle(name, &c.Params) }
	}
	return rows
}

func whyIdle(name string, p *spec.Params) string {
	switch name {
	case "dt", "dissipation", "radius", "flow", "diffusion", "advection":
		return ""
	}
	switch {
	case p.Smoke.Flow == "potential":
		return "Ideal flow depends only on the wind and the solids."
	case name == "g" && p.Smoke.Lightness == 0:
		return "The smoke is as heavy as the air."
	case name == "lightness" && p.G == 0:
		return "There is no gravity."
	case name == "overRelaxation" && p.Smoke.Solver != "sor":
		return "Only the Gauss–Seidel solver uses it."
	}
	return ""
}
