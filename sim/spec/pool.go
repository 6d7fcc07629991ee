package spec

import (
	"cmp"
	"math"
	"strconv"
)

// MaxBodyCells bounds the cells that a pool's bodies may cover together, each counted by [Config.BodySpan].
const MaxBodyCells = 1 << 23

var poolKind = Kind{
	Name: Pool, Width: 356, Height: 200, CellSize: 0.02, Built: "wall", MassUnit: "m³",
	Params: []Param{
		dtParam(poolDt),
		gParam("Sets the speed of the waves and the weight of the bodies."),
		frictionParam(),
		viscosityParam("Damps short ripples first.", func(c *Config) Slider {
			most := min(c.CellSize*c.CellSize/poolDt(c).Default/2, 1e9)
			return Slider{Max: most, LogFrom: most / 1000}
		}),
		dissipationParam("How fast the surface relaxes to its mean level."),
		radiusParam(),
		{
			Name: "rain", Label: "Rain", Unit: "drops/s", Help: "Drops that fall at random places each second.", Valid: zeroOrMore,
			Scale: func(c *Config) Slider {
				most := min(2/poolDt(c).Default, 1e6)
				return Slider{Max: most, LogFrom: most / 400}
			},
			number: func(p *Params) *float64 { return &p.Rain },
		},
	},
	Tools: []Tool{
		{Name: "drop", Label: "Drop", Help: "Let a drop fall.", Amount: func(c *Config) float64 { return c.Depth / 3 }},
		{Name: "body", Label: "Block", Help: "Add a floating block. Its amount is its density.", Amount: func(*Config) float64 { return DefaultDensity }, Once: true},
		wallTool, eraseTool,
	},
	Views: []Choice{
		{"natural", "Natural", "The pool as the eye sees it."},
		{"height", "Height", "Crests in red and troughs in blue, which shows interference."},
	},
	Palettes: []Choice{
		{"tiles", "Tiles", "Pale blue tiles in the sun."},
		{"pond", "Pond", "Dark slate under a setting sun."},
		{"lagoon", "Lagoon", "Turquoise water over white sand."},
	},
	Fields: []Field{
		wallField, solidField,
		{Name: "height", Unit: "m", Help: "The surface above the floor; under a floating body, its underside. Writing it leaves the surface at rest.", Least: -1e12, Most: 1e12},
	},
	Edges:  []string{"wall", "open"},
	Shapes: []string{"box", "round"},

	keys:     func(walk *codec, c *Config) { walk.number("depth", &c.Depth, moreThanZero, defaulted) },
	complete: func(c *Config) { c.Depth = cmp.Or(c.Depth, 0.5) },
	check:    checkPoolBodies,
}

// poolDt is real time, unless waves would then cross under a tenth of a cell or over eight cells per step.
func poolDt(c *Config) Slider {
	crossing := c.CellSize / math.Sqrt(9.81*c.Depth)
	dt := min(max(1.0/60, crossing/10), 8*crossing, 1e5)
	return Slider{Default: dt, Max: 3 * dt, LogFrom: dt / 20}
}

// Sides returns a body's size along its three axes.
func (b *Body) Sides() [3]float64 {
	if b.Shape == "round" {
		return [3]float64{b.Size[0], b.Size[0], b.Size[0]}
	}
	return b.Size
}

// HullSpread is how much wider than a body its hull is. The body's volume is spread over that, which leaves a trace
// of free surface in each cell and so bounds the solver's iterations.
const HullSpread = 1.0025

// BodySpan returns the most columns and rows of the pool that a body touches, however it turns.
func (c *Config) BodySpan(b *Body) (columns, rows int) {
	span := HullSpread*b.Size[0]/c.CellSize + 8
	if b.Shape != "round" {
		span = HullSpread*math.Hypot(b.Size[0], b.Size[1])/c.CellSize + 8
	}
	return int(min(span, float64(c.Width))), int(min(span, float64(c.Height)))
}

func checkPoolBodies(c *Config) error {
	width, height := c.Extent()
	cells := 0
	for i := range c.Bodies {
		b, key := &c.Bodies[i], "bodies["+strconv.Itoa(i)+"]."
		sides := b.Sides()
		switch long, short := max(sides[0], sides[1]), min(sides[0], sides[1]); {
		case b.X < 0 || b.X > width:
			return Expected(key+"x", "a place inside the pool, from 0 to "+Number(width)+" m", b.X)
		case b.Y < 0 || b.Y > height:
			return Expected(key+"y", "a place inside the pool, from 0 to "+Number(height)+" m", b.Y)
		case b.Z != nil && *b.Z < 0:
			return Expected(key+"z", "a height above the pool's floor, 0 or more", *b.Z)
		case long > max(width, height) || short > min(width, height):
			return Expected(key+"size", "a body that fits in the pool of "+Number(width)+" × "+Number(height)+" m", long)
		}
		columns, rows := c.BodySpan(b)
		cells += columns * rows
	}
	if cells > MaxBodyCells {
		return Expected("bodies", "bodies that span at most "+Number(MaxBodyCells)+" cells in all", float64(cells))
	}
	return nil
}
