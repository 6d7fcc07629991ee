package sim

import "eddy/sim/spec"

// Describe lists what the scene offers, with sliders scaled to it, as a tree of plain values.
func (s *Simulation) Describe() map[string]any {
	config := &s.config
	kind := config.Kind()
	across, down := config.Extent()

	// Sliders keep the range and default that the scene started with, however they are moved.
	started := *config
	started.Params = s.startingParams
	var params, tools, fields []any
	for i := range kind.Params {
		params = append(params, describeParam(&kind.Params[i], &started))
	}
	for i := range kind.Tools {
		tools = append(tools, describeTool(&kind.Tools[i], config))
	}
	for _, f := range config.Fields() {
		fields = append(fields, entry(spec.Choice{Name: f.Name, Label: f.Name, Help: f.Help}, "unit", f.Unit))
	}
	return spec.With(config.EncodeShown(),
		"scene", config.Scene, "model", config.Model, "massUnit", kind.MassUnit,
		"width", float64(config.Width), "height", float64(config.Height),
		"cellSize", config.CellSize, "extent", []any{across, down},
		"params", params, "tools", tools, "fields", fields,
		"views", entries(kind.Views), "palettes", entries(kind.Palettes), "overlays", entries(kind.Overlays))
}

func describeParam(p *spec.Param, started *spec.Config) any {
	described := entry(spec.Choice{Name: p.Name, Label: p.Label, Help: p.Help}, "unit", p.Unit, "default", p.Value(&started.Params))
	if p.Choices == nil {
		slider := p.Slider(started)
		return spec.With(described, "min", slider.Min, "max", slider.Max, "logFrom", slider.LogFrom, "whole", p.Valid.Whole)
	}
	var names []any
	for _, choice := range p.Choices {
		names = append(names, choice.Name)
	}
	return spec.With(described, "choices", names, "options", entries(p.Choices))
}

func describeTool(t *spec.Tool, config *spec.Config) any {
	described := entry(spec.Choice{Name: t.Name, Label: t.Label, Help: t.Help}, "pours", t.Pours, "once", t.Once, "builds", t.Builds)
	if t.Amount != nil {
		described["amount"] = t.Amount(config)
	}
	return described
}

func entries(choices []spec.Choice) []any {
	list := []any{}
	for _, choice := range choices {
		list = append(list, entry(choice))
	}
	return list
}

func entry(c spec.Choice, pairs ...any) map[string]any {
	return spec.With(spec.Object("name", c.Name, "label", c.Label, "help", c.Help), pairs...)
}
