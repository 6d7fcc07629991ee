package spec

import "cmp"

// TerrainParams are the parameters that terrain alone has.
type TerrainParams struct {
	// Flow is "momentum" or "pipes".
	Flow string
	// PipeDepth sets the speed of waves in the pipes, √(g·PipeDepth), in metres.
	PipeDepth float64
	// Roughness is Manning's n, in s/m^⅓.
	Roughness float64
	// Erosion is how readily the water moves the ground; 0 is off.
	Erosion float64
}

// Ground is generated terrain.
type Ground struct {
	// Type is one of [GroundTypes].
	Type string
	// Relief is the height from the lowest point to the highest, in metres.
	Relief float64
}

// GroundTypes lists the kinds of generated ground.
var GroundTypes = []string{"flat", "island", "valley", "mountains", "coast"}

var terrainKind = Kind{
	Name: Terrain, Width: 356, Height: 200, CellSize: 1, Built: "terrain", MassUnit: "m³",
	Params: []Param{
		dtParam(func(*Config) Slider { return Slider{Default: 1.0 / 60, Max: 0.5, LogFrom: 0.001} }),
		gParam("The pull on the water."),
		frictionParam(),
		viscosityParam("Thin sheets stall and thick ones creep, as lava does.", func(*Config) Slider { return Slider{Max: 100, LogFrom: 1e-4} }),
		dissipationParam("The share of the water that evaporates each second."),
		radiusParam(),
	},
	Tools: []Tool{
		{Name: "water", Label: "Water", Help: "Pour water.", Amount: cellsHigh, Pours: true},
		{Name: "drain", Label: "Drain", Help: "Take water away.", Amount: cellsHigh, Pours: true},
		{Name: "raise", Label: "Raise", Help: "Pile up the ground.", Amount: cellsHigh, Builds: true, Pours: true},
		{Name: "dig", Label: "Dig", Help: "Lower the ground.", Amount: cellsHigh, Builds: true, Pours: true},
		{Name: "push", Label: "Push", Help: "Drive the water along as you drag."},
		{Name: "spring", Label: "Spring", Help: "Place a source that keeps flowing.", Amount: cellsHigh, Once: true},
		{Name: "erase", Label: "Remove spring", Help: "Remove the springs under the brush."},
	},
	Views:    terrainViews,
	Palettes: terrainPalettes,
	Overlays: terrainOverlays,
	Fields: []Field{
		{Name: "terrain", Unit: "m", Help: "The height of the ground.", Least: -1e12, Most: 1e12},
		{Name: "depth", Unit: "m", Help: "The depth of the water.", Most: 1e12},
	},
	Edges: []string{"wall", "inflow", "open", "level"},

	keys:     terrainKeys,
	complete: completeTerrain,
	check:    func(*Config) error { return nil },
}

func cellsHigh(c *Config) float64 { return c.CellSize }

func terrainKeys(walk *codec, c *Config) {
	walk.group("ground", func() {
		walk.choice("type", &c.Ground.Type, GroundTypes, defaulted)
		walk.number("relief", &c.Ground.Relief, moreThanZero, optional)
	})
	if walk.maybe("level", &c.Level, anyAmount); walk.mode == encoding && c.Level == nil {
		walk.object["level"] = nil
	}
	walk.choice("lattice", &c.Lattice, []string{"square", Hex}, defaulted)
	c.placeKey(walk)
}

func completeTerrain(c *Config) {
	c.Lattice = cmp.Or(c.Lattice, "square")
	c.Ground.Type = cmp.Or(c.Ground.Type, "flat")
	if c.Ground.Type != "flat" {
		c.Ground.Relief = cmp.Or(c.Ground.Relief, min(float64(min(c.Width, c.Height))*c.CellSize/8, moreThanZero.Most))
	}
}
