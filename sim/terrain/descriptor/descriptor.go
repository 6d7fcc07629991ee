// Package descriptor says what the terrain model offers: its parameters, tools, views, edges, stages and scenes.
// Importing it registers the model.
package descriptor

import (
	"cmp"
	"math"
	"slices"

	"eddy/sim/dem/layout"
	"eddy/sim/internal/model"
	"eddy/sim/internal/stage"
	"eddy/sim/spec"
	"eddy/sim/terrain"
	terrainpaint "eddy/sim/terrain/paint"
)

func init() {
	model.Register(&kind, func(config *spec.Config, clock *stage.Clock) (model.Model, model.Painter) {
		m := terrain.New(config, clock)
		painter := terrainpaint.New(m, config, clock)
		if config.Surveyed != nil {
			m.Write("terrain", config.Surveyed)
		}
		return m, painter
	})
}

var kind = spec.Kind{
	Name: spec.Terrain, Label: "Rivers", Help: "Water over land that you can dig and dam.", Rank: 2, MainField: "depth",
	Width: 356, Height: 200, CellSize: 1, Built: "terrain", MassUnit: "m³",
	Traits: spec.Traits{Flows: true, ThreeD: true},
	Params: params,
	Scenes: slices.Concat(generatedScenes, realScenes, []spec.Config{weirScene(), leveeScene()}),
	Tools: []spec.Tool{
		{Name: "water", Label: "Water", Help: "Pour water.", Amount: heapHeight, Pours: true},
		{Name: "drain", Label: "Drain", Help: "Take water away.", Amount: heapHeight, Pours: true},
		{Name: "raise", Label: "Raise", Help: "Pile up the ground.", Amount: heapHeight, Builds: true, Pours: true},
		{Name: "dig", Label: "Dig", Help: "Lower the ground.", Amount: heapHeight, Builds: true, Pours: true},
		{Name: "push", Label: "Push", Help: "Drive the water along as you drag.", Stirs: true},
		{
			Name: "spring", Label: "Spring", Help: "Place a source that keeps flowing.",
			Amount: springRate, Once: true, Source: "water",
		},
		{Name: "erase", Label: "Remove spring", Help: "Remove the springs under the brush.", ErasesSources: true},
		{
			Name: "river", Label: "River", Help: "Send a river in over the nearest edge.",
			Amount: riverDischarge, Once: true, SetUp: addRiver,
		},
	},
	Views:    views,
	Palettes: palettes,
	Overlays: overlays,
	Fields: []spec.Field{
		{Name: "terrain", Unit: "m", Help: "The height of the ground.", Least: -spec.MaxHeight, Most: spec.MaxHeight},
		{Name: "depth", Unit: "m", Help: "The depth of the water.", Most: spec.MaxHeight},
		{Name: "maxDepth", Unit: "m", Help: "The greatest depth so far.", Most: spec.MaxHeight},
		{
			Name: "flowX", Unit: "m²/s", Least: -spec.MaxHeight, Most: spec.MaxHeight,
			Normal: spec.Point{X: 1},
			Help:   "The flow toward +x through each cell's left face.",
		},
		{
			Name: "flowY", Unit: "m²/s", Least: -spec.MaxHeight, Most: spec.MaxHeight,
			Normal: spec.Point{Y: 1}, HexNormal: spec.Point{X: 0.5, Y: spec.HexPitch},
			Help: "The flow toward +y through each cell's top face; on hexagons, the top left one.",
		},
		{
			Name: "flowZ", Unit: "m²/s", Least: -spec.MaxHeight, Most: spec.MaxHeight, HexOnly: true,
			HexNormal: spec.Point{X: -0.5, Y: spec.HexPitch},
			Help:      "The flow down and to the left through each hexagon's top right face.",
		},
		{
			Name: "sediment", Unit: "m", Most: spec.MaxHeight,
			Help: "The ground that the water carries, as the height it would add if it settled.",
		},
		{
			Name: "outside", Most: 1, Stepped: true,
			Help: "1 where a terrain file has no data: water that gets there leaves the map, or meets the sea.",
		},
		{Name: "filled", Most: 1, Stepped: true, Help: "1 where a hole in a terrain file was given ground from around it."},
	},
	Stages: terrain.Stages.Describe(),
	Edges:  []string{"wall", "inflow", "open", "level"},

	Keys:     keys,
	Complete: complete,
	Check:    check,
	EdgeKeys: edgeKeys,
	Lay:      layout.Lay,
	Prepare:  prepare,
}

// timeScale is how many times longer things take than on cells of 1 m, by Froude's scaling.
// Smaller scenes run in real time.
func timeScale(c *spec.Config) float64 { return math.Sqrt(max(c.CellSize, 1)) }

// heapHeight is a heap that shows at the scene's size.
func heapHeight(c *spec.Config) float64 {
	return min(max(float64(min(c.Width, c.Height))/100, 1)*c.CellSize, spec.AnyAmount.Most)
}

// springRate makes a brook, in metres a second under the brush's centre.
func springRate(c *spec.Config) float64 { return math.Sqrt(c.CellSize) / 4 }

func keys(walk *spec.Codec, c *spec.Config) {
	walk.Group("ground", func() {
		walk.Choice("type", &c.Ground.Type, spec.GroundTypes, spec.Defaulted)
		walk.Number("relief", &c.Ground.Relief, spec.MoreThanZero, spec.Optional)
	})
	walk.Nullable("level", &c.Level, spec.AnyAmount)
	walk.Maybe("sea", &c.Sea, spec.AnyAmount)
	walk.Choice("lattice", &c.Lattice, []string{"square", spec.Hex}, spec.Defaulted)
	walk.Place(&c.Place)
}

func complete(c *spec.Config) {
	c.Lattice = cmp.Or(c.Lattice, "square")
	// A built-in scene's flow yields to the lattice. A document's own parameters are read after this.
	if flow := &c.Params.Terrain.Flow; c.Lattice == spec.Hex && (*flow == "" || c.Scene != "") {
		*flow = spec.Pipes
	}
	c.Ground.Type = cmp.Or(c.Ground.Type, "flat")
	if c.Ground.Type != "flat" {
		c.Ground.Relief = cmp.Or(c.Ground.Relief, min(max(spec.ShorterSide(c)/8, spec.MoreThanZero.Least), spec.MoreThanZero.Most))
	}
}

func prepare(c *spec.Config) error {
	if err := layRivers(c); err != nil {
		return err
	}
	return layAsset(c)
}

func check(c *spec.Config) error {
	if c.Lattice == spec.Hex && c.Params.Terrain.Flow != spec.Pipes {
		return spec.Expected("params.flow", `"pipes" on the lattice "hex", which has no momentum scheme`, c.Params.Terrain.Flow)
	}
	return nil
}

func edgeKeys(c *spec.Codec, e *spec.Edge) {
	switch e.Type {
	case "inflow":
		c.Discharge(e)
	case "level":
		c.Number("level", &e.Level, spec.AnyAmount, spec.Required)
		c.Number("amplitude", &e.Amplitude, spec.AnyAmount, spec.Optional)
		needed := spec.Optional
		if e.Amplitude != 0 {
			needed = spec.Required
		}
		c.Number("period", &e.Period, spec.AnyPeriod, needed)
	}
}
