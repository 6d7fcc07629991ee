package spec

// The models' names.
const (
	Smoke   = "smoke"
	Terrain = "terrain"
	Pool    = "pool"
)

// Kinds describes each model.
var Kinds = []*Kind{&smokeKind, &terrainKind, &poolKind}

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
	Name                      string
	Params                    []Param
	Tools                     []Tool
	Views, Palettes, Overlays []Choice
	Fields                    []Field
	Edges, Shapes             []string
	// Built is the field that tools marked Builds change.
	Built string
	// MassUnit is the unit of [Stats].Mass.
	MassUnit string
	// Width, Height and CellSize are those of the empty box.
	Width, Height int
	CellSize      float64

	// keys lists the document's keys that this model alone has.
	keys func(c *codec, config *Config)
	// complete fills in the model's own defaults, before those of the parameters.
	complete func(config *Config)
	// check refuses what is wrong only in combination.
	check func(config *Config) error
}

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
	arrowsOverlay  = Choice{"arrows", "Arrows", "Arrows show the direction and speed of the flow."}
	streaksOverlay = Choice{"streaks", "Streak lines", "Threads released from fixed points trail in the flow."}
	tracersOverlay = Choice{"tracers", "Tracers", "Specks ride the flow and have no effect on it."}
)

// What the models with painted walls share.
var (
	wallTool   = Tool{Name: "wall", Label: "Wall", Help: "Draw a solid wall.", Builds: true}
	eraseTool  = Tool{Name: "erase", Label: "Erase", Help: "Rub out walls.", Builds: true}
	solidField = Field{Name: "solid", Help: "1 in each cell that a wall or body touches. Writing it replaces the walls.", Most: 1, Stepped: true}
	wallField  = Field{Name: "wall", Help: "The painted walls alone, from 0 to 1. A cell is wall from 0.5 up.", Most: 1}
)
