package spec

import "cmp"

var poolKind = Kind{
	Name: Pool, Width: 356, Height: 200, CellSize: 0.02, Built: "wall", MassUnit: "m³",
	Params: []Param{
		dtParam(func(*Config) Slider { return Slider{Default: 1.0 / 60, Max: 0.05, LogFrom: 0.001} }),
		gParam("Sets the speed of the waves and the weight of the bodies."),
		frictionParam(),
		viscosityParam("Damps short ripples first.", func(*Config) Slider { return Slider{Max: 0.1, LogFrom: 1e-6} }),
		dissipationParam("How fast the surface relaxes to its mean level."),
		radiusParam(),
	},
	Tools: []Tool{
		{Name: "drop", Label: "Drop", Help: "Let a drop fall.", Amount: func(c *Config) float64 { return c.Depth / 10 }},
		{Name: "body", Label: "Block", Help: "Add a floating block. Its amount is its density.", Amount: func(*Config) float64 { return DefaultDensity }, Once: true},
		wallTool, eraseTool,
	},
	Views:    []Choice{{"natural", "Natural", "The pool as the eye sees it."}},
	Palettes: []Choice{{"tiles", "Tiles", "A tiled floor under clear water."}},
	Fields: []Field{
		wallField, solidField,
		{Name: "height", Unit: "m", Help: "The surface above the floor.", Least: -1e12, Most: 1e12},
	},
	Edges:  []string{"wall", "open"},
	Shapes: []string{"box", "round"},

	keys:     func(walk *codec, c *Config) { walk.number("depth", &c.Depth, moreThanZero, defaulted) },
	complete: func(c *Config) { c.Depth = cmp.Or(c.Depth, 0.5) },
	check:    func(*Config) error { return nil },
}
