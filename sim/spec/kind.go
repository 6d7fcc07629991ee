package spec

import "slices"

// The names of the models that [Config] and [Params] have fields for.
const (
	Smoke   = "smoke"
	Terrain = "terrain"
	Pool    = "pool"
)

// Kinds describes each model that the program links, by Rank. Package sim links them all.
var Kinds []*Kind

// Assets holds the files that built-in scenes need, by name.
var Assets = map[string][]byte{}

// Register adds a model's description to [Kinds].
func Register(kind *Kind) {
	kind.Overlays = append(kind.Overlays, CellsOverlay, ValuesOverlay)
	if slices.ContainsFunc(kind.Fields, func(f Field) bool { return f.Normal != Point{} }) {
		kind.Overlays = append(kind.Overlays, FacesOverlay)
	}
	if len(kind.Shapes) > 0 {
		kind.Overlays = append(kind.Overlays, ForcesOverlay)
	}
	at := 0
	for at < len(Kinds) && Kinds[at].Rank <= kind.Rank {
		at++
	}
	Kinds = slices.Insert(Kinds, at, kind)
}

// KindOf returns the description of the named model, or nil.
func KindOf(model string) *Kind {
	for _, kind := range Kinds {
		if kind.Name == model {
			return kind
		}
	}
	return nil
}

// Kind lists what a model offers. Checks, controls and the reference docs all come from it.
// In each list the first entry is the default.
type Kind struct {
	Name, Label, Help string
	// Rank orders the models, lowest first.
	Rank int
	Traits
	Params                    []Param
	Tools                     []Tool
	Views, Palettes, Overlays []Choice
	Fields                    []Field
	Stages                    []Stage
	// Edges are the types of edge, and Shapes those of a body. A model with no shapes has no bodies.
	Edges, Shapes []string
	// Scenes are built in. One states dt and g; other parameters that it leaves out are 0, or their default if 0 is not valid.
	Scenes []Config
	// MainField is the field that shows the fluid.
	MainField string
	// Built is the field that tools marked Builds change, unless they name another.
	Built string
	// MassUnit is the unit of [Stats].Mass.
	MassUnit string
	// Width, Height and CellSize are those of the empty box.
	Width, Height int
	CellSize      float64

	// Keys lists the document's keys that this model alone has, and Complete gives their defaults.
	Keys     func(*Codec, *Config)
	Complete func(*Config)

	// The rest may be nil.

	// EdgeKeys and BodyKeys list the keys of an edge and of a body that this model alone has.
	EdgeKeys func(*Codec, *Edge)
	BodyKeys func(*Codec, *Body)
	// Check refuses what is wrong only in combination.
	Check func(*Config) error
	// Lay puts a document's terrain key on a scene whose size keys are read. It sets the size, the ground and
	// whatever parameters suit them; the document's other keys then win over those.
	Lay func(config *Config, document map[string]any) error
	// Prepare readies a scene before it starts, as by reading what it needs from [Assets].
	Prepare func(*Config) error
	// WarmUp changes the parameters for the steps before time 0.
	WarmUp func(*Params)
}

// Traits say what a model can do, so that no other code needs to know its name.
type Traits struct {
	// Flows marks a fluid that moves across the picture, and so has a speed.
	Flows bool
	// Incompressible marks a model that projects its velocity, and reports the divergence left.
	Incompressible bool
	// Dyed marks a fluid that takes the colour of an action.
	Dyed bool
	// Floats marks bodies that the fluid moves, and that have a density.
	Floats bool
	// ThreeD marks a model that is seen from above and has heights: a camera can tilt, and a box has three sides.
	ThreeD bool
}

// Stage is one part of a step. View names the view that shows what it changes.
type Stage struct{ Name, Label, Help, View string }

// Choice is something that a user picks by name.
type Choice struct{ Name, Label, Help string }

// Tool is one way to act on a model.
type Tool struct {
	Name, Label, Help string
	// Amount gives the amount of an action that states none. It is nil for a tool that takes none.
	Amount func(*Config) float64
	// Builds marks a tool that changes the set-up, so that its work is shared and outlasts a loop.
	Builds bool
	// Pours marks a tool that keeps acting while a pointer rests.
	Pours bool
	// Once marks a tool that acts once per click and ignores a drag.
	Once bool
	// Colors marks a tool that takes a colour, and Stirs one that takes the pointer's velocity.
	Colors, Stirs bool
	// Field names the field that a tool marked Builds changes, if it is not the model's Built.
	Field string
	// Source marks a tool whose action stays in the scene, and names the tool that it then applies on every step.
	Source string
	// Periodic marks a source that takes a period.
	Periodic bool
	// ErasesSources marks a tool that removes the sources under its brush.
	ErasesSources bool
	// Body, if not nil, gives the body that the tool adds. The action's amount is its density.
	Body func(c *Config, x, y, radius, density float64) Body
	// SetUp, if not nil, makes the tool change the scene's edges and sliders. The model's Prepare must do the same
	// for the actions of a scene, and remove them.
	SetUp func(*Config, *Action)
}

// Field is an array that can be read and written.
type Field struct {
	Name, Unit, Help string
	// Least and Most bound what may be written.
	Least, Most float32
	// Stepped marks a field that is not interpolated between cells.
	Stepped bool
	// HexOnly marks a field that the square lattice lacks.
	HexOnly bool
	// Solved marks a field that takes a solve over the whole grid to read. Probes and gauges leave it out.
	Solved bool
	// Normal is the way that the faces look on which a velocity or a flow lies. HexNormal, if not 0, replaces it on hexagons.
	Normal, HexNormal Point
}

// Tool returns the named tool, or nil.
func (k *Kind) Tool(name string) *Tool {
	for i := range k.Tools {
		if k.Tools[i].Name == name {
			return &k.Tools[i]
		}
	}
	return nil
}

// ToolNames lists the tools.
func (k *Kind) ToolNames() []string {
	names := make([]string, len(k.Tools))
	for i := range names {
		names[i] = k.Tools[i].Name
	}
	return names
}

// Names lists the names of choices.
func Names(choices []Choice) []string {
	names := make([]string, len(choices))
	for i := range names {
		names[i] = choices[i].Name
	}
	return names
}

// Overlays that follow a flow, for the models that have one.
var (
	ArrowsOverlay  = Choice{"arrows", "Arrows", "Arrows show the direction and speed of the flow."}
	StreaksOverlay = Choice{"streaks", "Streak lines", "Threads released from fixed points trail in the flow."}
	TracersOverlay = Choice{"tracers", "Tracers", "Specks ride the flow and have no effect on it."}
)

// The looks of package diagram. A model lists the last two if it has what they read; it gets the others by its traits.
var (
	CellsOverlay  = Choice{"cells", "Cells", "Each cell in one flat colour, with the lines of the grid."}
	ValuesOverlay = Choice{"values", "Numbers", "The view's number in each cell, where there is room to read it."}
	FacesOverlay  = Choice{"faces", "Faces", "An arrow on each face, for the velocity or flow that is stored there."}
	ForcesOverlay = Choice{"forces", "Forces", "An arrow for the fluid's force on each body."}
	TracesOverlay = Choice{"traces", "Backtraces", "Where the fluid that arrives in each cell comes from."}
	SectionView   = Choice{"section", "Section", "From the side, along a line."}
)

// What the models with painted walls share.
var (
	WallTool   = Tool{Name: "wall", Label: "Wall", Help: "Draw a solid wall.", Builds: true}
	EraseTool  = Tool{Name: "erase", Label: "Erase", Help: "Rub out walls.", Builds: true}
	SolidField = Field{
		Name:    "solid",
		Help:    "1 in each cell that a wall or body touches. Writing it replaces the walls.",
		Most:    1,
		Stepped: true,
	}
	WallField = Field{Name: "wall", Help: "The painted walls alone, from 0 to 1. A cell is wall from 0.5 up.", Most: 1}
)

// EncodeTraits returns what the model can do, as an object.
func (k *Kind) EncodeTraits() map[string]any {
	return Object("flows", k.Flows, "incompressible", k.Incompressible, "dyed", k.Dyed, "threeD", k.ThreeD,
		"bodies", len(k.Shapes) > 0, "floats", k.Floats, "walls", k.Built == WallField.Name, "ground", k.Lay != nil)
}
