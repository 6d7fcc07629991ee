// Command catalog prints, as a JavaScript module, what a page needs to know before the WebAssembly
// module arrives: the parameters' names, and each scene's name, caption and shape.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"slices"

	"eddy/sim/scene"
	"eddy/sim/spec"
)

func main() {
	var params []string
	aspects := map[string]float64{}
	for _, kind := range spec.Kinds {
		aspects[kind.Name] = aspect(spec.Empty(kind.Name, 0, 0, 0))
		for _, p := range kind.Params {
			if !slices.Contains(params, p.Name) {
				params = append(params, p.Name)
			}
		}
	}
	var names []string
	models, captions := map[string]string{}, map[string]string{}
	sceneAspects := map[string]float64{}
	for _, config := range scene.All() {
		config.Complete()
		names = append(names, config.Scene)
		models[config.Scene], captions[config.Scene], sceneAspects[config.Scene] = config.Model, config.Caption, aspect(config)
	}
	export("paramNames", "string[]", params)
	export("sceneNames", "string[]", names)
	export("sceneModels", "Record<string, string>", models)
	export("sceneCaptions", "Record<string, string>", captions)
	export("sceneAspects", "Record<string, number>", sceneAspects)
	export("modelAspects", "Record<string, number>", aspects)
	export("formatVersion", "number", spec.Version)
}

func aspect(config spec.Config) float64 {
	width, height := config.Extent()
	return width / height
}

func export(name, jsType string, value any) {
	text, err := json.Marshal(value)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("/** @type {%s} */\nexport const %s = %s;\n", jsType, name, text)
}
