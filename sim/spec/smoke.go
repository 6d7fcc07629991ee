package spec

import (
	"cmp"
	"math"
)

// SmokeParams are the parameters that smoke alone has.
type SmokeParams struct {
	// Swirl is the strength of vorticity confinement.
	Swirl float64
	// Advection is "maccormack" or "semi-lagrangian".
	Advection string
	// Solver is "multigrid", "cg" or "sor".
	Solver string
	// Tolerance is the divergence, relative to the flow, at which the pressure solve stops.
	Tolerance float64
	// Iterations caps the work of a solve.
	Iterations float64
	// OverRelaxation is that of "sor".
	OverRelaxation float64
}

// DefaultTolerance is that of an empty box. A tolerance of 0 is valid, and solves as far as float32 can.
const DefaultTolerance = 2.5e-3

var smokeKind = Kind{
	Name: Smoke, Width: 178, Height: 100, CellSize: 0.01, Built: "wall", MassUnit: "m²",
	Params: smokeParams,
	Tools: []Tool{
		{Name: "smoke", Label: "Smoke", Help: "Add smoke, and stir it as you drag.", Amount: func(*Config) float64 { return 1 }, Pours: true},
		{Name: "push", Label: "Push", Help: "Drag to stir the fluid."},
		wallTool, eraseTool,
	},
	Views: []Choice{
		{"smoke", "Smoke", "The smoke itself."},
		{"speed", "Speed", "How fast the fluid moves."},
		{"pressure", "Pressure", "The pressure that keeps the fluid from bunching up."},
		{"vorticity", "Vorticity", "How fast the fluid spins: red is clockwise."},
		{"divergenceBefore", "Divergence before", "Where the fluid would spread out or bunch up with no pressure."},
		{"divergence", "Divergence after", "What the pressure solve has left of that."},
	},
	Palettes: []Choice{
		{"neon", "Neon", "Glowing colours in the dark."},
		{"ink", "Ink", "Coloured ink on paper."},
		{"fire", "Fire", "Dense smoke burns white, and thin smoke glows red."},
		{"grey", "Grey", "Plain smoke, lit from above."},
	},
	Overlays: []Choice{arrowsOverlay, streaksOverlay, tracersOverlay},
	Fields: []Field{
		wallField, solidField,
		{Name: "smoke", Help: "The density of smoke, with detail samples to a cell along each axis.", Most: 1e12},
		{Name: "u", Unit: "m/s", Help: "The velocity toward +x, on the cells' left and right faces.", Least: -1e9, Most: 1e9},
		{Name: "v", Unit: "m/s", Help: "The velocity toward +y, on the cells' top and bottom faces.", Least: -1e9, Most: 1e9},
		derivedField("pressure", "Pa", "The pressure at a density of 1 kg/m³: 0 on open edges, and on average in a sealed space."),
		derivedField("divergence", "1/s", "The net outflow of each cell, per area, that the projection left."),
		derivedField("divergenceBefore", "1/s", "The same before the projection."),
	},
	Edges:  []string{"wall", "slip", "inflow", "open"},
	Shapes: []string{"round", "box", "polygon"},

	keys:     func(walk *codec, c *Config) { walk.whole("detail", &c.Detail, 1, MaxDetail, defaulted) },
	complete: completeSmoke,
	check:    func(*Config) error { return nil },
}

func completeSmoke(c *Config) {
	c.Detail = cmp.Or(c.Detail, 1)
	// Parameters that name no solver do not mean a tolerance of 0 either.
	if p := &c.Params.Smoke; p.Solver == "" {
		p.Tolerance = cmp.Or(p.Tolerance, DefaultTolerance)
	}
}

func derivedField(name, unit, help string) Field {
	return Field{Name: name, Unit: unit, Help: help + " Writing it has no effect.", Least: -math.MaxFloat32, Most: math.MaxFloat32}
}

var smokeParams = []Param{
	dtParam(func(c *Config) Slider {
		// Buoyant smoke crosses a domain in a time that grows as the root of its size.
		scale := max(math.Round(math.Sqrt(shorterSide(c)/4)), 1)
		return Slider{Default: 1.0 / 60, Max: 0.1 * scale, LogFrom: 0.001}
	}),
	gParam("How strongly smoke rises: at density 1 it is a tenth lighter than air."),
	frictionParam(),
	viscosityParam("How thick the fluid is, from air to honey.", func(c *Config) Slider {
		return Slider{Max: shorterSide(c), LogFrom: 1e-5 * shorterSide(c)}
	}),
	dissipationParam("The share of the smoke that fades each second."),
	radiusParam(),
	{
		Name: "swirl", Label: "Swirl", Unit: "per s", Help: "Vorticity confinement: spins up the small eddies that a grid blurs.",
		Valid: zeroOrMore, Scale: func(*Config) Slider { return Slider{Max: 30} },
		number: func(p *Params) *float64 { return &p.Smoke.Swirl },
	},
	{
		Name: "advection", Label: "Advection", Help: "How the flow carries itself and the smoke along.",
		Choices: []Choice{
			{"maccormack", "MacCormack", "Corrects its own blur: swirls last."},
			{"semi-lagrangian", "Semi-Lagrangian", "The textbook method: swirls blur."},
		},
		choice: func(p *Params) *string { return &p.Smoke.Advection },
	},
	{
		Name: "solver", Label: "Pressure solver", Help: "How the pressure is found.",
		Choices: []Choice{
			{"multigrid", "Multigrid", "A few iterations on any grid."},
			{"cg", "Conjugate gradients", "Iterations grow with the grid's width."},
			{"sor", "Gauss–Seidel", "The textbook sweeps, over-relaxed and from a cold start."},
		},
		choice: func(p *Params) *string { return &p.Smoke.Solver },
	},
	{
		Name: "tolerance", Label: "Tolerance", Help: "The pressure solve stops when the divergence left, relative to the flow, is this small.",
		Valid: zeroOrMore, Scale: func(*Config) Slider { return Slider{Default: DefaultTolerance, Min: 1e-6, Max: 0.1, LogFrom: 1e-6} },
		number: func(p *Params) *float64 { return &p.Smoke.Tolerance },
	},
	{
		Name: "iterations", Label: "Iterations", Help: "The pressure solve stops after this many, converged or not.",
		Valid: Bounds{Least: 1, Most: 100_000, Whole: true}, Scale: func(*Config) Slider { return Slider{Default: 100, Min: 1, Max: 500, LogFrom: 1} },
		number: func(p *Params) *float64 { return &p.Smoke.Iterations },
	},
	{
		Name: "overRelaxation", Label: "Over-relaxation", Help: "How far each Gauss–Seidel sweep overshoots: 1 is not at all.",
		Valid: Bounds{Least: 0.01, Most: 1.999}, Scale: func(*Config) Slider { return Slider{Default: 1.9, Min: 1, Max: 1.99} },
		number: func(p *Params) *float64 { return &p.Smoke.OverRelaxation },
	},
}
