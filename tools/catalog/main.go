// Command catalog prints, as a JavaScript module, what a page needs to know before the WebAssembly
// module arrives: the scenes, and the shape and controls of each.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"slices"

	"eddy/sim/scene"
	"eddy/sim/spec"
)

// model is what an element needs to keep room for a model's picture and controls.
type model struct {
	Label  string         `json:"label"`
	Help   string         `json:"help"`
	Traits map[string]any `json:"traits"`
	Size   [3]float64     `json:"size"`
	Params []string       `json:"params"`
	// Tool and Overlay are the labels of buttons.
	Tool    []string `json:"tool"`
	Overlay []string `json:"overlay"`
}

func main() {
	exportModels()
	exportScenes()
	exportHues()
	export("formatVersion", "number", spec.Version)
}

// exportHues gives a pointer's strokes the colours that a scene's have.
func exportHues() {
	wheel := make([]string, 48)
	for i := range wheel {
		c := spec.Hue(float64(i) / float64(len(wheel)))
		wheel[i] = fmt.Sprintf("#%02x%02x%02x", int(255*c[0]), int(255*c[1]), int(255*c[2]))
	}
	export("hues", "string[]", wheel)
}

func exportModels() {
	var names, params []string
	models := map[string]model{}
	for _, kind := range spec.Kinds {
		names = append(names, kind.Name)
		m := model{Label: kind.Label, Help: kind.Help, Traits: kind.EncodeTraits(), Size: size(spec.Empty(kind.Name, 0, 0, 0))}
		m.Overlay = []string{}
		for _, p := range kind.Params {
			m.Params = append(m.Params, p.Name)
			if !slices.Contains(params, p.Name) {
				params = append(params, p.Name)
			}
		}
		for _, tool := range kind.Tools {
			m.Tool = append(m.Tool, tool.Label)
		}
		for _, overlay := range kind.Overlays {
			m.Overlay = append(m.Overlay, overlay.Label)
		}
		models[kind.Name] = m
	}
	export("paramNames", "string[]", params)
	export("modelNames", "string[]", names)
	export("models", `Record<string, { label: string, help: string, traits: import("../engine/types.js").Traits, `+
		"size: number[], params: string[], tool: string[], overlay: string[] }>", models)
}

func exportScenes() {
	var names []string
	backdrops := []string{}
	free, assets, cameras, sliders := []string{}, map[string]string{}, map[string]any{}, map[string]int{}
	models, captions, sizes := map[string]string{}, map[string]string{}, map[string][3]float64{}
	for _, config := range scene.All() {
		config.Complete()
		names = append(names, config.Scene)
		models[config.Scene], captions[config.Scene], sizes[config.Scene] = config.Model, config.Caption, size(config)
		if config.Free {
			free = append(free, config.Scene)
		}
		if config.Backdrop {
			backdrops = append(backdrops, config.Scene)
		}
		if config.Asset != "" {
			assets[config.Scene] = config.Asset
		}
		if config.Tilted != nil {
			cameras[config.Scene] = config.EncodeCamera(config.Tilted)
		}
		if len(config.Sliders) > 0 {
			sliders[config.Scene] = len(config.Sliders)
		}
	}
	export("freeScenes", "string[]", free)
	export("backdropScenes", "string[]", backdrops)
	export("sceneAssets", "Record<string, string>", assets)
	export("sceneCameras", `Record<string, import("../engine/types.js").Camera>`, cameras)
	export("sceneSliderCounts", "Record<string, number>", sliders)
	export("sceneNames", "string[]", names)
	export("sceneModels", "Record<string, string>", models)
	export("sceneCaptions", "Record<string, string>", captions)
	export("sceneSizes", "Record<string, number[]>", sizes)
}

// size returns the columns, the rows, and the distance between rows in cells.
func size(config spec.Config) [3]float64 {
	pitch := 1.0
	if config.Lattice == spec.Hex {
		pitch = spec.HexPitch
	}
	return [...]float64{float64(config.Width), float64(config.Height), pitch}
}

func export(name, jsType string, value any) {
	text, err := json.Marshal(value)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("/** @type {%s} */\nexport const %s = %s;\n", jsType, name, text)
}
