package spec

import "cmp"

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

var smokeKind = Kind{
	Name: Smoke, Width: 178, Height: 100, CellSize: 0.01, Built: "wall", MassUnit: "m²",
	Params: []Param{
		dtParam(func(*Config) Slider { return Slider{Default: 1.0 / 60, Max: 0.1, LogFrom: 0.001} }),
		gParam("How strongly smoke rises."),
		frictionParam(),
		viscosityParam("How thick the fluid is, from air to honey.", func(*Config) Slider { return Slider{Max: 1, LogFrom: 1e-6} }),
		dissipationParam("The share of the smoke that fades each second."),
		radiusParam(),
		{
			Name: "advection", Label: "Advection", Help: "How the flow carries itself along.",
			Choices: []Choice{
				{"maccormack", "MacCormack", "Second order: swirls last."},
				{"semi-lagrangian", "Semi-Lagrangian", "The textbook method: swirls blur."},
			},
			choice: func(p *Params) *string { return &p.Smoke.Advection },
		},
	},
	Tools: []Tool{
		{Name: "smoke", Label: "Smoke", Help: "Add smoke, and stir it as you drag.", Amount: func(*Config) float64 { return 1 }, Pours: true},
		{Name: "push", Label: "Push", Help: "Stir the fluid."},
		wallTool, eraseTool,
	},
	Views:    []Choice{{"smoke", "Smoke", "The smoke itself."}},
	Palettes: []Choice{{"neon", "Neon", "Glowing colours in the dark."}},
	Overlays: []Choice{arrowsOverlay, streaksOverlay, tracersOverlay},
	Fields: []Field{
		wallField, solidField,
		{Name: "smoke", Help: "The density of smoke.", Most: 1e12},
	},
	Edges:  []string{"wall", "slip", "inflow", "open"},
	Shapes: []string{"round", "box", "polygon"},

	keys:     func(walk *codec, c *Config) { walk.whole("detail", &c.Detail, 1, MaxDetail, defaulted) },
	complete: func(c *Config) { c.Detail = cmp.Or(c.Detail, 1) },
	check:    func(*Config) error { return nil },
}
