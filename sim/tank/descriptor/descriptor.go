// Package descriptor says what the tank model offers: its parameters, tools, views, edges, stages and scenes.
// Importing it registers the model.
package descriptor

import (
	"math"
	"strconv"

	"eddy/sim/internal/model"
	"eddy/sim/internal/shape"
	"eddy/sim/internal/stage"
	"eddy/sim/spec"
	"eddy/sim/tank"
	tankpaint "eddy/sim/tank/paint"
)

func init() {
	model.Register(&kind, func(config *spec.Config, clock *stage.Clock) (model.Model, model.Painter) {
		m := tank.New(config, clock)
		return m, tankpaint.New(m, config, clock)
	})
}

var kind = spec.Kind{
	Name: tank.Name, Label: "Splash tank", Help: "Water seen from the side, which pours, splashes and floats things.",
	Rank: 4, MainField: "water", Width: 178, Height: 100, CellSize: 0.03, Built: "wall", MassUnit: "m²",
	Traits: spec.Traits{Flows: true, Dyed: true, Floats: true},
	Params: params,
	Scenes: scenes,
	Stages: tank.Stages.Describe(),
	Tools: []spec.Tool{
		{
			Name: "water", Label: "Pour", Amount: amount(2), Pours: true, Colors: true, Stirs: true,
			Help: "Pour water, and fling it as you drag.",
		},
		{Name: "drain", Label: "Drain", Amount: amount(3), Pours: true, Help: "Take water away."},
		{Name: "push", Label: "Push", Stirs: true, Help: "Drag to stir the water."},
		{
			Name: "spring", Label: "Tap", Amount: amount(60), Once: true, Colors: true, Source: "water",
			Help: "Place a tap, which runs until you erase it.",
		},
		{
			Name: "body", Label: "Box", Amount: amount(spec.DefaultDensity), Once: true, Body: droppedBox,
			Help: "Drop a box, which you can then drag and throw.",
		},
		spec.WallTool,
		{Name: "erase", Label: "Erase", Builds: true, ErasesSources: true, Help: "Rub out walls and taps."},
	},
	Views: []spec.Choice{
		{Name: "natural", Label: "Natural", Help: "The water as the eye sees it."},
		{Name: "particles", Label: "Particles", Help: "The particles that carry the water, coloured by speed."},
		{Name: "pressure", Label: "Pressure", Help: "The pressure, which grows with depth and with impact."},
		{Name: "speed", Label: "Speed", Help: "How fast the water moves."},
		{Name: "density", Label: "Particle density", Help: "Where particles are crowded, in red, or sparse, in blue."},
		{Name: "divergence", Label: "Divergence", Help: "Where the grid's flow spreads out or bunches up."},
	},
	Palettes: []spec.Choice{
		{Name: "aquarium", Label: "Aquarium", Help: "Lit water in a dark room."},
		{Name: "tiles", Label: "Tiles", Help: "Clear water before white tiles."},
		{Name: "seaside", Label: "Seaside", Help: "A green sea, sand and sky."},
		{Name: "honey", Label: "Honey", Help: "Amber syrup on a dark ground."},
	},
	Overlays: []spec.Choice{spec.ArrowsOverlay, spec.StreaksOverlay, spec.TracersOverlay},
	Fields: []spec.Field{
		spec.WallField, spec.SolidField,
		{Name: "water", Most: 1, Help: "The share of each cell that is filled. Writing it lays water at rest."},
		{
			Name: "u", Unit: "m/s", Least: -1e9, Most: 1e9, Normal: spec.Point{X: 1},
			Help: "The velocity toward +x, on the cells' left and right faces.",
		},
		{
			Name: "v", Unit: "m/s", Least: -1e9, Most: 1e9, Normal: spec.Point{Y: 1},
			Help: "The velocity toward +y, on the cells' top and bottom faces.",
		},
		{
			Name: "pressure", Unit: "Pa", Least: -math.MaxFloat32, Most: math.MaxFloat32,
			Help: "The pressure over the air's, at 1000 kg/m³. Writing it has no effect.",
		},
	},
	Edges:  []string{"wall", "open", "inflow"},
	Shapes: []string{"round", "box", "polygon", "path"},

	Keys: func(walk *spec.Codec, c *spec.Config) {
		walk.Number("depth", &c.Depth, spec.ZeroOrMore, spec.Defaulted)
	},
	Complete: func(*spec.Config) {},
	EdgeKeys: edgeKeys,
	BodyKeys: shape.PathKeys,
	Check:    check,
}

func amount(x float64) func(*spec.Config) float64 { return func(*spec.Config) float64 { return x } }

func edgeKeys(c *spec.Codec, e *spec.Edge) {
	switch e.Type {
	case "inflow":
		c.Number("speed", &e.Speed, spec.ZeroOrMore, spec.Required)
	case "wall":
		c.Number("amplitude", &e.Amplitude, spec.ZeroOrMore, spec.Optional)
		needed := spec.Optional
		if e.Amplitude != 0 {
			needed = spec.Required
		}
		c.Number("period", &e.Period, spec.AnyPeriod, needed)
	}
}

func check(c *spec.Config) error {
	if cells := c.Width * c.Height; cells > tank.MaxCells {
		return spec.Expected("width · height", "at most "+spec.Number(tank.MaxCells)+" cells in a tank", float64(cells))
	}
	if err := checkStrokes(c); err != nil {
		return err
	}
	for side, parts := range c.Edges {
		for _, e := range parts {
			if e.Period > 0 && (spec.Side(side) > spec.Right || len(parts) > 1 || e.From > 0 || e.To > 0) {
				return spec.Expected("edges", "a period only on a wall that is the whole left or right side", e.Period)
			}
		}
	}
	width, height := c.Extent()
	corners := 0
	for i := range c.Bodies {
		b, key := &c.Bodies[i], "bodies["+strconv.Itoa(i)+"]"
		// A polygon's corners may be given in the tank's own coordinates, and a fixed body may jut in from outside.
		far := max(math.Abs(b.X), math.Abs(b.Y), b.Size[0], b.Size[1])
		for _, p := range b.Points {
			far = max(far, math.Abs(p.X), math.Abs(p.Y))
		}
		if most := 4 * max(width, height); far > most {
			return spec.Expected(key, "a place and a size of at most "+spec.Number(most)+" m, four times the tank's", far)
		}
		corners += len(b.Points) + min(len(b.D)/2, spec.MaxPathCorners)
	}
	if corners > maxCorners {
		return spec.Expected("bodies", "at most "+spec.Number(maxCorners)+" corners in all, in a tank", float64(corners))
	}
	return nil
}

// maxCorners bounds the corners of all bodies together, since any of them may meet any edge. A path counts one for two bytes.
const maxCorners = 3072

// checkStrokes bounds the strokes in the water by the tank's size, since each piece of one looks through all the particles.
func checkStrokes(c *spec.Config) error {
	most, pieces := (1<<27)/(c.Width*c.Height), 0
	for i := range c.Actions {
		if a := &c.Actions[i]; !c.Kind().Tool(a.Tool).Builds {
			pieces += max(len(a.Path)-1, 1)
		}
	}
	if pieces > most {
		accepted := "at most " + strconv.Itoa(most) + " pieces of strokes in the water of a tank this large"
		return spec.Expected("actions", accepted, float64(pieces))
	}
	return nil
}

// droppedBox is a little wider than the brush, and a little askew, so that it tumbles.
func droppedBox(_ *spec.Config, x, y, radius, density float64) spec.Body {
	return spec.Body{Shape: "box", X: x, Y: y, Angle: 0.2, Size: [3]float64{2.6 * radius, 2 * radius}, Density: density}
}
