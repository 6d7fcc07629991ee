package spec

import (
	"cmp"
	"math"
)

// TerrainParams are the parameters that terrain alone has.
type TerrainParams struct {
	// Flow is [Momentum] or [Pipes].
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

// The schemes that move water over terrain.
const (
	Momentum = "momentum"
	Pipes    = "pipes"
)

// MaxHeight bounds the size of a height, depth or flow that is written, in metres or m²/s.
const MaxHeight = 1e12

var terrainKind = Kind{
	Name: Terrain, Width: 356, Height: 200, CellSize: 1, Built: "terrain", MassUnit: "m³",
	Params: []Param{
		dtParam(func(c *Config) Slider {
			return Slider{Default: slowness(c) / 60, Max: max(slowness(c)/2, c.CellSize/5), LogFrom: slowness(c) / 1000}
		}),
		gParam("The pull on the water."),
		frictionParam(),
		viscosityParam("Thin sheets stall and thick ones creep, as lava does.", func(c *Config) Slider {
			scale := c.CellSize * math.Sqrt(c.CellSize)
			return Slider{Max: min(1000*scale, 1e9), LogFrom: 1e-4 * scale}
		}),
		dissipationParam("The share of the water that evaporates each second."),
		radiusParam(),
		{
			Name: "flow", Label: "Flow", Help: "How the water is moved.",
			Choices: []Choice{
				{Momentum, "Momentum", "True shallow water: streams keep their way, and bores form."},
				{Pipes, "Pipes", "Virtual pipes, as in games: faster, but a stream has no inertia."},
			},
			choice: func(p *Params) *string { return &p.Terrain.Flow },
		},
		{
			Name: "pipeDepth", Label: "Pipe depth", Unit: "m", Valid: moreThanZero,
			Help: "In the pipes, every wave runs as fast as it would in water this deep.",
			Scale: func(c *Config) Slider {
				least := min(c.CellSize, 1) / 100
				return Slider{1, max(least, moreThanZero.Least), min(10*slowness(c), moreThanZero.Most), least}
			},
			number: func(p *Params) *float64 { return &p.Terrain.PipeDepth },
		},
		{
			Name: "roughness", Label: "Roughness", Unit: "s/m^⅓", Valid: Bounds{Most: 1e3},
			Help:   "Manning's n: 0.012 for concrete, 0.03 for a river bed, 0.1 for forest.",
			Scale:  func(*Config) Slider { return Slider{Max: 0.2, LogFrom: 0.005} },
			number: func(p *Params) *float64 { return &p.Terrain.Roughness },
		},
		{
			Name: "rain", Label: "Rain", Unit: "m/s", Valid: zeroOrMore,
			Help: "The depth of rain that falls each second. A cloudburst of 100 mm an hour is 0.000028.",
			Scale: func(c *Config) Slider {
				return Slider{Max: 0.01 * math.Sqrt(c.CellSize), LogFrom: 1e-6 * min(c.CellSize, 1)}
			},
			number: func(p *Params) *float64 { return &p.Rain },
		},
		{
			Name: "erosion", Label: "Erosion", Valid: Bounds{Most: 1e3},
			Help:   "How readily flowing water lifts the ground, and steep banks slump. 0 is off.",
			Scale:  func(*Config) Slider { return Slider{Max: 1} },
			number: func(p *Params) *float64 { return &p.Terrain.Erosion },
		},
	},
	Tools: []Tool{
		{Name: "water", Label: "Water", Help: "Pour water.", Amount: brushHigh, Pours: true},
		{Name: "drain", Label: "Drain", Help: "Take water away.", Amount: brushHigh, Pours: true},
		{Name: "raise", Label: "Raise", Help: "Pile up the ground.", Amount: brushHigh, Builds: true, Pours: true},
		{Name: "dig", Label: "Dig", Help: "Lower the ground.", Amount: brushHigh, Builds: true, Pours: true},
		{Name: "push", Label: "Push", Help: "Drive the water along as you drag."},
		{Name: "spring", Label: "Spring", Help: "Place a source that keeps flowing.", Amount: springRate, Once: true},
		{Name: "erase", Label: "Remove spring", Help: "Remove the springs under the brush."},
	},
	Views:    terrainViews,
	Palettes: terrainPalettes,
	Overlays: terrainOverlays,
	Fields: []Field{
		{Name: "terrain", Unit: "m", Help: "The height of the ground.", Least: -MaxHeight, Most: MaxHeight},
		{Name: "depth", Unit: "m", Help: "The depth of the water.", Most: MaxHeight},
		{Name: "maxDepth", Unit: "m", Help: "The greatest depth so far.", Most: MaxHeight},
		{Name: "flowX", Unit: "m²/s", Help: "The flow toward +x through each cell's left face.", Least: -MaxHeight, Most: MaxHeight},
		{Name: "flowY", Unit: "m²/s", Help: "The flow toward +y through each cell's top face; on hexagons, the top left one.", Least: -MaxHeight, Most: MaxHeight},
		{Name: "flowZ", Unit: "m²/s", Help: "The flow down and to the left through each hexagon's top right face.", Least: -MaxHeight, Most: MaxHeight, HexOnly: true},
		{Name: "sediment", Unit: "m", Help: "The ground that the water carries, as the height it would add if it settled.", Most: MaxHeight},
		{Name: "outside", Help: "1 where a terrain file has no data: water that gets there leaves the map.", Most: 1, Stepped: true},
	},
	Edges: []string{"wall", "inflow", "open", "level"},

	keys:     terrainKeys,
	complete: completeTerrain,
	check:    checkTerrain,
}

// slowness is how many times longer things take than on cells of 1 m, by Froude's scaling.
// Smaller scenes run in real time.
func slowness(c *Config) float64 { return math.Sqrt(max(c.CellSize, 1)) }

// brushHigh is a heap that shows at the scene's size.
func brushHigh(c *Config) float64 {
	return min(max(float64(min(c.Width, c.Height))/100, 1)*c.CellSize, anyAmount.Most)
}

// springRate makes a brook, in metres a second under the brush's centre.
func springRate(c *Config) float64 { return math.Sqrt(c.CellSize) / 4 }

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
	// A built-in scene's flow yields to the lattice. A document's own parameters are read after this.
	if flow := &c.Params.Terrain.Flow; c.Lattice == Hex && (*flow == "" || c.Scene != "") {
		*flow = Pipes
	}
	c.Ground.Type = cmp.Or(c.Ground.Type, "flat")
	if c.Ground.Type != "flat" {
		c.Ground.Relief = cmp.Or(c.Ground.Relief, min(shorterSide(c)/8, moreThanZero.Most))
	}
}

func checkTerrain(c *Config) error {
	if c.Lattice == Hex && c.Params.Terrain.Flow != Pipes {
		return Expected("params.flow", `"pipes" on the lattice "hex", which has no momentum scheme`, c.Params.Terrain.Flow)
	}
	return nil
}
