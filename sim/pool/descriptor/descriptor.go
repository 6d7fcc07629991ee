// Package descriptor says what the pool model offers: its parameters, tools, views, edges, stages and scenes.
// Importing it registers the model.
package descriptor

import (
	"cmp"
	"strconv"

	"eddy/sim/internal/model"
	"eddy/sim/internal/stage"
	"eddy/sim/pool"
	poolpaint "eddy/sim/pool/paint"
	"eddy/sim/spec"
)

func init() {
	model.Register(&kind, func(config *spec.Config, clock *stage.Clock) (model.Model, model.Painter) {
		m := pool.New(config, clock)
		return m, poolpaint.New(m, config, clock)
	})
}

var kind = spec.Kind{
	Name: spec.Pool, Label: "Pool", Help: "Ripples, and things that float.", Rank: 3, MainField: "height",
	Width: 356, Height: 200, CellSize: 0.02, Built: "wall", MassUnit: "m³",
	Traits: spec.Traits{ThreeD: true, Floats: true},
	Params: params,
	Scenes: scenes,
	Stages: pool.Stages.Describe(),
	Tools: []spec.Tool{
		{Name: "drop", Label: "Drop", Help: "Let a drop fall.", Amount: func(c *spec.Config) float64 { return c.Depth / 3 }},
		{
			Name: "body", Label: "Block", Amount: func(*spec.Config) float64 { return spec.DefaultDensity },
			Once: true, Body: droppedBlock, Help: "Drop a floating block.",
		},
		{
			Name: "source", Label: "Source", Source: "source", Periodic: true, Once: true,
			Help: "Place a steady source of waves.", Amount: func(c *spec.Config) float64 { return c.Depth / 2 / *pool.Period(&c.Params) },
		},
		spec.WallTool,
		{Name: "erase", Label: "Erase", Help: "Rub out walls and sources.", Builds: true, ErasesSources: true},
		{Name: "raise", Label: "Raise", Help: "Raise the floor into a shoal.", Amount: heap, Builds: true, Pours: true, Field: "floor"},
		{Name: "dig", Label: "Dig", Help: "Dig a shoal away.", Amount: heap, Builds: true, Pours: true, Field: "floor"},
	},
	Views: []spec.Choice{
		{Name: "natural", Label: "Natural", Help: "The pool as the eye sees it."},
		{Name: "height", Label: "Height", Help: "Crests in red and troughs in blue, which shows interference."},
		spec.SectionView,
	},
	Palettes: []spec.Choice{
		{Name: "tiles", Label: "Tiles", Help: "Pale blue tiles in the sun."},
		{Name: "pond", Label: "Pond", Help: "Dark slate under a setting sun."},
		{Name: "lagoon", Label: "Lagoon", Help: "Turquoise water over white sand."},
	},
	Fields: []spec.Field{
		spec.WallField, spec.SolidField,
		{Name: "floor", Unit: "m", Most: 1e12, Help: "The floor's height above 0. It stays under 0.98 of the depth."},
		{
			Name: "height", Unit: "m", Least: -1e12, Most: 1e12,
			Help: "The surface above 0; under a floating body, its underside. Writing it leaves the surface at rest.",
		},
		{
			Name: "flowX", Unit: "m²/s", Least: -1e12, Most: 1e12, Solved: true, Normal: spec.Point{X: 1},
			Help: "The flow toward +x through each cell's left face. Of a written change, only what moves the surface is kept.",
		},
		{
			Name: "flowY", Unit: "m²/s", Least: -1e12, Most: 1e12, Solved: true, Normal: spec.Point{Y: 1},
			Help: "The same toward +y through each cell's top face.",
		},
	},
	Edges:  []string{"wall", "open"},
	Shapes: []string{"box", "round"},

	Keys: func(walk *spec.Codec, c *spec.Config) {
		walk.Number("depth", &c.Depth, spec.MoreThanZero, spec.Defaulted)
	},
	Complete: func(c *spec.Config) { c.Depth = cmp.Or(c.Depth, 0.5) },
	Check:    check,
	BodyKeys: func(c *spec.Codec, b *spec.Body) {
		c.Point("tilt", &b.Tilt, spec.Bounds{Least: -1.571, Most: 1.571})
		c.Number("speed", &b.Speed, spec.ZeroOrMore, spec.Optional)
	},
}

func heap(c *spec.Config) float64 { return c.Depth / 3 }

func check(c *spec.Config) error {
	if *pool.Waves(&c.Params) == pool.Dispersive && !pool.CanDisperse(c) {
		return spec.Expected("params.waves", `"shallow" in a pool this long and thin`, pool.Dispersive)
	}
	return checkBodies(c)
}

func checkBodies(c *spec.Config) error {
	width, height := c.Extent()
	cells := 0
	for i := range c.Bodies {
		b, key := &c.Bodies[i], "bodies["+strconv.Itoa(i)+"]."
		sides := b.Sides()
		switch long, short := max(sides[0], sides[1]), min(sides[0], sides[1]); {
		case b.X < 0 || b.X > width:
			return spec.Expected(key+"x", "a place inside the pool, from 0 to "+spec.Number(width)+" m", b.X)
		case b.Y < 0 || b.Y > height:
			return spec.Expected(key+"y", "a place inside the pool, from 0 to "+spec.Number(height)+" m", b.Y)
		case b.Z != nil && *b.Z < 0:
			return spec.Expected(key+"z", "a height above the pool's floor, 0 or more", *b.Z)
		case long > max(width, height) || short > min(width, height):
			return spec.Expected(key+"size", "a body that fits in the pool of "+spec.Number(width)+" × "+spec.Number(height)+" m", long)
		}
		columns, rows := pool.BodySpan(c, b)
		cells += columns * rows
	}
	if cells > maxBodyCells {
		return spec.Expected("bodies", "bodies that span at most "+spec.Number(maxBodyCells)+" cells in all", float64(cells))
	}
	return nil
}

// maxBodyCells bounds the cells that the bodies may cover together, each counted by [pool.BodySpan].
const maxBodyCells = 1 << 23

// droppedBlock is as wide as the brush. It starts just above the water, and so lands with a splash.
func droppedBlock(c *spec.Config, x, y, radius, density float64) spec.Body {
	side := 2 * radius
	height := min(side/2, c.Depth)
	return spec.Body{Shape: "box", X: x, Y: y, Z: new(c.Depth + height), Size: [3]float64{side, side, height}, Density: density}
}
