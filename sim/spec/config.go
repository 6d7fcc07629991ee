// Package spec says what a simulation is made of: its scene, parameters, actions, edges and bodies.
// It decodes them from documents, checks them and encodes them again.
//
// A document is a tree of the values that encoding/json gives for an any, and may also hold []float32.
// Units are SI. The origin is the top left corner, x runs right, y runs down and z is height.
package spec

import (
	"cmp"
	"math"
)

// Hex is the hexagonal lattice. Its rows are [HexPitch] cells apart, and odd rows lie half a cell to the right.
const Hex = "hex"

// HexPitch is √3/2.
const HexPitch = 0.8660254037844386

// Config is a whole scene. Only Model is needed: [Config.Complete] fills in the rest.
type Config struct {
	// Scene names the built-in scene that this one came from, if any.
	Scene string
	Model string
	// Width and Height are in cells, and CellSize in metres.
	Width, Height int
	CellSize      float64
	// Seed fixes generated ground and every random choice.
	Seed    int64
	Params  Params
	Edges   Edges
	Bodies  []Body
	Actions []Action
	// Start holds the starting values of fields.
	Start  []FieldValues
	Gauges []Gauge

	// Detail is the number of dye cells per velocity cell along each axis, in smoke.
	Detail int
	// Ground is the terrain's generated ground.
	Ground Ground
	// Surveyed is the ground of a built-in scene that shows a real place. The simulation sets it; no document holds it.
	Surveyed []float32
	// Level is the starting surface of the water over terrain; nil is dry.
	Level *float64
	// Sea is like Level, but fills only what it can reach from the border.
	Sea *float64
	// Lattice is the terrain's: "square" or [Hex].
	Lattice string
	// Place ties terrain from a file to the map.
	Place *Place
	// Depth is that of the pool's still water, in metres.
	Depth float64

	// Warmup is how many steps are taken before time 0, so that the first picture shows a developed flow.
	// Built-in scenes have it; a document cannot set it.
	Warmup int
	// Asset names the file in [Assets] that a built-in scene needs.
	Asset string
	// Free marks a built-in scene that has no fixed set-up, so that its domain may take any shape.
	Free bool
	// Backdrop marks a built-in scene that is made to lie behind a page, for which the element has other defaults.
	Backdrop bool
	// Tilted is the camera from which a built-in scene shows best, for a page that offers it. It is nil if that is from above.
	Tilted *Camera

	// Caption says in a line what to try.
	Caption string
	// View, Palette and Overlay are how the scene is painted, and Tool is what a pointer starts with.
	View, Palette, Tool string
	Overlay             []string
	Framing
	Labels []Label
	// Sliders are the scene's own controls.
	Sliders []SceneSlider
	// Loop, if not 0, restarts the scene after that many simulated seconds.
	Loop float64
}

// Gauge is a place whose value is plotted over time.
type Gauge struct {
	X, Y float64
	// Field is a field's name, "speed", or "force" for that on the nearest body.
	Field, Label string
}

// Empty returns an empty, flat, walled box at rest, with default parameters.
func Empty(model string, width, height int, cellSize float64) Config {
	c := Config{Model: model, Width: width, Height: height, CellSize: cellSize}
	c.Complete()
	return c
}

// Kind returns the description of the scene's model, or nil if there is no such model.
func (c *Config) Kind() *Kind { return KindOf(c.Model) }

// Extent returns the size of the domain, in metres.
func (c *Config) Extent() (width, height float64) {
	width, height = float64(c.Width)*c.CellSize, float64(c.Height)*c.CellSize
	if c.Lattice == Hex {
		height *= HexPitch
	}
	return width, height
}

// Complete gives a default to all that is unset. If any parameter is set, the others stay 0 where
// 0 is valid, so start from [Empty] to change just one.
func (c *Config) Complete() { c.complete(c.Params == Params{}) }

func (c *Config) complete(allParams bool) {
	kind := c.Kind()
	if kind == nil {
		return
	}
	c.completeSize()
	c.View = cmp.Or(c.View, kind.Views[0].Name)
	c.Palette = cmp.Or(c.Palette, kind.Palettes[0].Name)
	c.Tool = cmp.Or(c.Tool, kind.Tools[0].Name)
	kind.Complete(c)
	c.completeParams(allParams)
}

func (c *Config) completeSize() {
	kind := c.Kind()
	c.Width, c.Height = cmp.Or(c.Width, kind.Width), cmp.Or(c.Height, kind.Height)
	c.CellSize = cmp.Or(c.CellSize, kind.CellSize)
}

// Check refuses a scene that cannot be simulated, naming the key at fault.
func (c *Config) Check() error {
	walk := Codec{kind: c.Kind()}
	if walk.kind == nil {
		return Expected("model", OneOf(modelNames()), c.Model)
	}
	c.sizeKeys(&walk)
	c.contentKeys(&walk)
	if walk.err != nil {
		return walk.err
	}
	return c.checkWhole()
}

// checkWhole refuses what is wrong only in combination.
func (c *Config) checkWhole() error {
	if err := c.checkSize(); err != nil {
		return err
	}
	for side, parts := range c.Edges {
		for _, part := range parts {
			if length := c.SideLength(Side(side)); part.From >= length {
				return Expected("edges."+sideNames[side]+".from", "a place on the side, which is "+Number(length)+" m long", part.From)
			}
		}
	}
	cells := 0.0
	for i := range c.Actions {
		cells += c.BrushCells(&c.Actions[i])
	}
	if err := checkBrushCells("actions and radius", cells); err != nil {
		return err
	}
	if check := c.Kind().Check; check != nil {
		return check(c)
	}
	return nil
}

func (c *Config) checkSize() error {
	// Rows and columns are padded, which on a long, thin grid would be most of the memory.
	const paddingX, paddingY, mostPadded = 12, 5, 1.1 * MaxCells
	width, height, detail := float64(c.Width), float64(c.Height), float64(max(c.Detail, 1))
	if cells := width * height * detail * detail; cells > MaxCells {
		problem := "this grid has " + Number(cells) + " cells, and the most is " + Number(MaxCells)
		return &Error{"width, height and detail", problem + "; make one of them smaller"}
	}
	if (width+paddingX)*(height+paddingY)*detail*detail > mostPadded {
		return &Error{"width and height", "this grid is too long for its breadth; make the longer side shorter"}
	}
	return nil
}

// sizeKeys lists the keys on which the defaults of the others depend.
func (c *Config) sizeKeys(walk *Codec) {
	walk.Whole("width", &c.Width, MinSide, MaxSide, Defaulted)
	walk.Whole("height", &c.Height, MinSide, MaxSide, Defaulted)
	walk.Number("cellSize", &c.CellSize, MoreThanZero, Defaulted)
	seed := float64(c.Seed)
	walk.Number("seed", &seed, Bounds{-1 << 53, 1 << 53, true}, Defaulted)
	if !math.IsNaN(seed) {
		c.Seed = int64(seed)
	}
	walk.kind.Keys(walk, c)
}

func (c *Config) contentKeys(walk *Codec) {
	kind := walk.kind
	walk.Group("params", func() { c.Params.keys(walk) })
	walk.Group("edges", func() { c.Edges.keys(walk) })
	mostBodies := MaxBodies * min(len(kind.Shapes), 1)
	walk.List("bodies", len(c.Bodies), mostBodies, func(n int) { c.Bodies = make([]Body, n) }, func(i int) {
		c.Bodies[i].keys(walk)
	})
	walk.List("actions", len(c.Actions), MaxActions, func(n int) { c.Actions = make([]Action, n) }, func(i int) {
		c.Actions[i].scheduledKeys(walk)
	})
	walk.Group("fields", func() { c.fieldKeys(walk) })
	c.shownKeys(walk)
}

// shownKeys lists the keys that have no effect on the physics.
func (c *Config) shownKeys(walk *Codec) {
	walk.List("gauges", len(c.Gauges), MaxGauges, func(n int) { c.Gauges = make([]Gauge, n) }, func(i int) {
		c.gaugeKeys(walk, &c.Gauges[i])
	})
	walk.Text("caption", &c.Caption, Defaulted)
	walk.Choice("view", &c.View, Names(walk.kind.Views), Defaulted)
	walk.Choice("palette", &c.Palette, Names(walk.kind.Palettes), Defaulted)
	walk.names("overlay", &c.Overlay, Names(walk.kind.Overlays))
	walk.Choice("tool", &c.Tool, walk.kind.ToolNames(), Defaulted)
	walk.Number("loop", &c.Loop, AnyTime, Defaulted)
	c.Framing.keys(walk)
	c.labelKeys(walk)
	c.sliderKeys(walk)
}

func (c *Config) gaugeKeys(walk *Codec, g *Gauge) {
	var names []string
	for _, f := range c.Fields() {
		if !f.Solved {
			names = append(names, f.Name)
		}
	}
	if walk.kind.Flows {
		names = append(names, "speed")
	}
	if len(walk.kind.Shapes) > 0 {
		names = append(names, "force")
	}
	walk.Number("x", &g.X, AnyPlace, Required)
	walk.Number("y", &g.Y, AnyPlace, Required)
	walk.Choice("field", &g.Field, names, Required)
	walk.Text("label", &g.Label, Optional)
}
