package sim

import "eddy/sim/spec"

// Description lists what a scene offers, with sliders and amounts scaled to it.
type Description struct {
	// Kind is the model's own table: its traits, views, palettes, overlays and stages.
	Kind    *spec.Kind
	Params  []Param
	Tools   []Tool
	Fields  []spec.Field
	Sliders []Slider

	config *spec.Config
}

// Param is a parameter as one scene has it.
type Param struct {
	*spec.Param
	// Default is the value that the scene started with: a float64 or a string.
	Default any
	// Slider is a number's range.
	Slider spec.Slider
	// Options are the choices that the scene accepts.
	Options []spec.Choice
	// Idle says why the parameter has no effect as the scene is now, or is "".
	Idle string
}

// Tool is a tool as one scene has it.
type Tool struct {
	*spec.Tool
	// Amount is that of an action which gives none. It is nil for a tool that takes none.
	Amount *float64
}

// Slider is one of the scene's own sliders, with the present number at its path.
type Slider struct {
	spec.SceneSlider
	Value float64
}

// Describe lists what the scene offers.
func (s *Simulation) Describe() Description {
	config := &s.config
	d := Description{Kind: config.Kind(), Fields: config.Fields(), config: config}
	// Sliders keep the range and default that the scene started with, however they are moved.
	started := *config
	started.Params = s.startingParams
	for i := range d.Kind.Params {
		d.Params = append(d.Params, describeParam(&d.Kind.Params[i], config, &started))
	}
	for i := range d.Kind.Tools {
		tool := Tool{Tool: &d.Kind.Tools[i]}
		if amount := tool.Tool.Amount; amount != nil {
			tool.Amount = new(amount(config))
		}
		d.Tools = append(d.Tools, tool)
	}
	for _, slider := range config.Sliders {
		// The path was checked when the slider was given.
		value, _ := config.SliderValue(&slider)
		d.Sliders = append(d.Sliders, Slider{slider, value})
	}
	return d
}

func describeParam(row *spec.Param, config, started *spec.Config) Param {
	p := Param{Param: row, Default: row.Value(&started.Params)}
	if row.Choices == nil {
		p.Slider = row.Slider(started)
	}
	for _, choice := range row.Choices {
		if row.Offered == nil || row.Offered(config, choice.Name) {
			p.Options = append(p.Options, choice)
		}
	}
	if row.Idle != nil {
		p.Idle = row.Idle(config)
	}
	return p
}

// Encode returns the description, and how the scene is shown, as a tree of plain values.
func (d Description) Encode() map[string]any {
	config, kind := d.config, d.Kind
	across, down := config.Extent()
	params, tools, fields, stages := []any{}, []any{}, []any{}, []any{}
	for _, p := range d.Params {
		params = append(params, p.encode())
	}
	for _, t := range d.Tools {
		tools = append(tools, t.encode())
	}
	for _, f := range d.Fields {
		fields = append(fields, entry(f.Name, f.Name, f.Help, "unit", f.Unit))
	}
	for _, stage := range kind.Stages {
		stages = append(stages, entry(stage.Name, stage.Label, stage.Help, "view", stage.View))
	}
	shown := config.EncodeShown()
	for i, slider := range d.Sliders {
		spec.With(shown["sliders"].([]any)[i].(map[string]any), "value", slider.Value)
	}
	return spec.With(shown,
		"scene", config.Scene, "model", config.Model, "massUnit", kind.MassUnit, "traits", kind.EncodeTraits(),
		"width", float64(config.Width), "height", float64(config.Height), "depth", config.Depth,
		"cellSize", config.CellSize, "detail", float64(config.Detail),
		"extent", []any{across, down}, "tilted", config.EncodeCamera(config.Tilted),
		"params", params, "tools", tools, "fields", fields, "stages", stages, "mainField", kind.MainField,
		"views", entries(kind.Views), "palettes", entries(kind.Palettes), "overlays", entries(kind.Overlays))
}

func (p *Param) encode() any {
	described := entry(p.Name, p.Label, p.Help, "unit", p.Unit, "default", p.Default, "idle", p.Idle)
	if p.ShownUnit != "" {
		spec.With(described, "shownUnit", p.ShownUnit, "shownFactor", p.ShownFactor)
	}
	if p.Choices == nil {
		return spec.With(described, "min", p.Slider.Min, "max", p.Slider.Max, "logFrom", p.Slider.LogFrom, "whole", p.Valid.Whole)
	}
	var names []any
	for _, choice := range p.Options {
		names = append(names, choice.Name)
	}
	return spec.With(described, "choices", names, "options", entries(p.Options))
}

func (t *Tool) encode() any {
	described := entry(t.Name, t.Label, t.Help, "pours", t.Pours, "once", t.Once, "builds", t.Builds,
		"source", t.Source != "", "periodic", t.Periodic, "addsBody", t.Body != nil, "colors", t.Colors, "stirs", t.Stirs)
	if t.Amount != nil {
		described["amount"] = *t.Amount
	}
	return described
}

func entries(choices []spec.Choice) []any {
	list := []any{}
	for _, choice := range choices {
		list = append(list, entry(choice.Name, choice.Label, choice.Help))
	}
	return list
}

func entry(name, label, help string, pairs ...any) map[string]any {
	return spec.With(spec.Object("name", name, "label", label, "help", help), pairs...)
}
