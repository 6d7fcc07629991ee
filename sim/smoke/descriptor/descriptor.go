// Package descriptor says what the smoke model offers: its parameters, tools, views, edges, stages and scenes.
// Importing it registers the model.
package descriptor

import (
	"cmp"
	"math"

	"eddy/sim/internal/model"
	"eddy/sim/internal/shape"
	"eddy/sim/internal/stage"
	"eddy/sim/smoke"
	smokepaint "eddy/sim/smoke/paint"
	"eddy/sim/spec"
)

func init() {
	model.Register(&kind, func(config *spec.Config, clock *stage.Clock) (model.Model, model.Painter) {
		m := smoke.New(config, clock)
		return m, smokepaint.New(m, config, clock)
	})
}

var kind = spec.Kind{
	Name: spec.Smoke, Label: "Smoke", Help: "Smoke and ink that swirl in the air.", Rank: 1, MainField: "smoke",
	Width: 178, Height: 100, CellSize: 0.01, Built: "wall", MassUnit: "m²",
	Traits: spec.Traits{Flows: true, Incompressible: true, Dyed: true},
	Params: idleWhen(params),
	Scenes: scenes,
	Tools: []spec.Tool{
		{
			Name: "smoke", Label: "Smoke", Amount: smokePerClick, Pours: true, Colors: true, Stirs: true,
			Help: "Add smoke, and stir it as you drag.",
		},
		{Name: "push", Label: "Push", Help: "Drag to stir the fluid.", Stirs: true},
		spec.WallTool, spec.EraseTool,
	},
	Views: []spec.Choice{
		{Name: "smoke", Label: "Smoke", Help: "The smoke itself."},
		{Name: "speed", Label: "Speed", Help: "How fast the fluid moves."},
		{Name: "pressure", Label: "Pressure", Help: "The pressure that keeps the fluid from bunching up."},
		{Name: "vorticity", Label: "Vorticity", Help: "How fast the fluid spins: red is clockwise."},
		{
			Name: "divergenceBefore", Label: "Divergence before",
			Help: "Where the fluid would spread out or bunch up with no pressure.",
		},
		{Name: "divergence", Label: "Divergence after", Help: "What the pressure solve has left of that."},
	},
	Palettes: []spec.Choice{
		{Name: "neon", Label: "Neon", Help: "Glowing colours in the dark."},
		{Name: "ink", Label: "Ink", Help: "Coloured ink on paper."},
		{Name: "fire", Label: "Fire", Help: "Dense smoke burns white, and thin smoke glows red."},
		{Name: "grey", Label: "Grey", Help: "Plain smoke, lit from above."},
		{Name: "heat", Label: "Heat", Help: "The density as a temperature: blue is cold, and yellow is hot."},
	},
	Overlays: []spec.Choice{spec.ArrowsOverlay, spec.StreaksOverlay, spec.TracersOverlay, spec.TracesOverlay},
	Fields: []spec.Field{
		spec.WallField, spec.SolidField,
		{Name: "smoke", Help: "The density of smoke, with detail samples to a cell along each axis.", Most: 1e12},
		{Name: "color", Help: "The colour of that smoke, as 65536·red + 256·green + blue.", Most: 1<<24 - 1, Stepped: true},
		{
			Name: "u", Unit: "m/s", Least: -1e9, Most: 1e9, Normal: spec.Point{X: 1},
			Help: "The velocity toward +x, on the cells' left and right faces.",
		},
		{
			Name: "v", Unit: "m/s", Least: -1e9, Most: 1e9, Normal: spec.Point{Y: 1},
			Help: "The velocity toward +y, on the cells' top and bottom faces.",
		},
		derivedField("pressure", "Pa", "The pressure at a density of 1 kg/m³: 0 on open edges, and on average in a sealed space."),
		derivedField("divergence", "1/s", "The net outflow of each cell, per area, that the projection left."),
		derivedField("divergenceBefore", "1/s", "The same before the projection."),
	},
	Edges:  []string{"wall", "slip", "inflow", "open"},
	Shapes: []string{"round", "box", "polygon", "path"},
	Stages: smoke.Stages.Describe(),

	Keys: func(walk *spec.Codec, c *spec.Config) {
		walk.Whole("detail", &c.Detail, 1, spec.MaxDetail, spec.Defaulted)
	},
	Complete: complete,
	EdgeKeys: edgeKeys,
	BodyKeys: bodyKeys,
	Check:    check,
	// A document's choice of a slow solver must not make every step of a warm-up slow.
	WarmUp: func(p *spec.Params) { p.Smoke.Solver, p.Smoke.Iterations = "multigrid", 4 },
}

func complete(c *spec.Config) {
	c.Detail = cmp.Or(c.Detail, 1)
	// Parameters that name no solver do not mean a tolerance of 0 either, nor those that name no flow weightless smoke.
	if p := &c.Params.Smoke; p.Solver == "" {
		p.Tolerance = cmp.Or(p.Tolerance, spec.DefaultTolerance)
	}
	if p := &c.Params.Smoke; p.Flow == "" {
		p.Lightness = cmp.Or(p.Lightness, spec.DefaultLightness)
	}
}

func derivedField(name, unit, help string) spec.Field {
	return spec.Field{
		Name: name, Unit: unit, Help: help + " Writing it has no effect.", Least: -math.MaxFloat32, Most: math.MaxFloat32,
	}
}

func edgeKeys(c *spec.Codec, e *spec.Edge) {
	switch e.Type {
	case "wall":
		c.Number("speed", &e.Speed, spec.AnyAmount, spec.Optional)
		fallthrough
	case "slip":
		c.Maybe("smoke", &e.Smoke, spec.ZeroOrMore)
	case "inflow":
		c.Number("speed", &e.Speed, spec.ZeroOrMore, spec.Required)
		c.Choice("profile", &e.Profile, []string{"uniform", "parabolic"}, spec.Optional)
	}
}

func bodyKeys(c *spec.Codec, b *spec.Body) {
	shape.PathKeys(c, b)
	if b.Shape == "round" {
		c.Number("spin", &b.Spin, spec.AnyAmount, spec.Optional)
	}
}

// check bounds the outlines of all paths together, since each picture draws them all.
func check(c *spec.Config) error {
	const most = 2 * spec.MaxPathText
	total := 0
	for i := range c.Bodies {
		total += len(c.Bodies[i].D)
	}
	if total > most {
		return spec.Expected("bodies", "at most "+spec.Number(most)+" bytes of path data in all", float64(total))
	}
	return nil
}

// smokePerClick is denser behind a page, where a pointer only passes by and never stays to pour.
func smokePerClick(c *spec.Config) float64 {
	if c.Backdrop {
		return 4
	}
	return 1
}
