// Command reference prints docs/reference.md from the models' descriptors.
package main

import (
	"fmt"
	"strings"

	"eddy/sim/scene"
	"eddy/sim/spec"
)

func main() { fmt.Print(reference()) }

type page struct{ strings.Builder }

func (p *page) row(cells ...string) { p.WriteString("| " + strings.Join(cells, " | ") + " |\n") }

func (p *page) table(heading string, columns ...string) {
	p.WriteString("\n" + heading + "\n\n")
	p.row(columns...)
	p.WriteString(strings.Repeat("| --- ", len(columns)) + "|\n")
}

func code(name string) string { return "`" + name + "`" }

func reference() string {
	var p page
	p.WriteString(`# Reference

<!-- Written by "make docs" from each model's descriptor. Change those, not this page. -->

Defaults and sliders are those of each model's empty box. Most scale with the scene, and ` + code("describe()") + ` gives them
for the scene at hand. ` + code("set") + ` and scene documents take any valid value, also outside the slider.
`)
	p.table("## Built-in scenes", "scene", "model", "grid", "what to try")
	for _, s := range scene.All() {
		s.Complete()
		p.row(code(s.Scene), s.Model, fmt.Sprintf("%d × %d of %.3g m", s.Width, s.Height, s.CellSize), s.Caption)
	}
	for _, kind := range spec.Kinds {
		empty := spec.Empty(kind.Name, 0, 0, 0)
		fmt.Fprintf(&p, "\n## The %s model\n\nThe empty box is %d × %d cells of %v m. Mass is in %s. Edge types: `%s`.\n",
			kind.Name, kind.Width, kind.Height, kind.CellSize, kind.MassUnit, strings.Join(kind.Edges, "`, `"))
		p.params(&empty)
		p.tools(&empty)
		p.table("### Stages", "stage", "shown by the view", "does")
		for _, stage := range kind.Stages {
			p.row(code(stage.Name), code(stage.View), stage.Help)
		}
		p.table("### Fields", "field", "unit", "meaning")
		for _, f := range kind.Fields {
			p.row(code(f.Name), f.Unit, f.Help)
		}
		p.table("### Looks", "key", "value", "shows")
		for i, choices := range [][]spec.Choice{kind.Views, kind.Palettes, kind.Overlays} {
			for _, c := range choices {
				p.row([]string{"view", "palette", "overlay"}[i], code(c.Name), c.Help)
			}
		}
	}
	return p.String()
}

func (p *page) params(empty *spec.Config) {
	p.table("### Parameters", "parameter", "unit", "default", "slider", "valid", "meaning")
	for _, param := range empty.Kind().Params {
		if param.Choices == nil {
			s := param.Slider(empty)
			slider, valid := fmt.Sprintf("%.3g to %.3g", s.Min, s.Max), fmt.Sprintf("%.4g to %.4g", param.Valid.Least, param.Valid.Most)
			p.row(code(param.Name), param.Unit, fmt.Sprintf("%.3g", s.Default), slider, valid, param.Help)
			continue
		}
		help := param.Help
		for _, c := range param.Choices {
			help += "<br>" + code(c.Name) + ": " + c.Help
		}
		p.row(code(param.Name), "", code(param.Choices[0].Name), "", "", help)
	}
}

func (p *page) tools(empty *spec.Config) {
	p.table("### Tools", "tool", "default amount", "does")
	for _, tool := range empty.Kind().Tools {
		amount := ""
		if tool.Amount != nil {
			amount = fmt.Sprintf("%.3g", tool.Amount(empty))
		}
		p.row(code(tool.Name), amount, tool.Help)
	}
}
