//go:build js && wasm

package main

import (
	"maps"

	"eddy/sim/scene"
	"eddy/sim/spec"
)

func resize(a args) (any, error) {
	size, ok := a[0].(map[string]any)
	if !ok {
		return nil, spec.Expected("resize", "an object with width, height or detail", a[0])
	}
	var counts [3]int
	for i, key := range [...]string{"width", "height", "detail"} {
		count, _ := size[key].(float64)
		if size[key] != nil && (count < 1 || count > spec.MaxCells || count != float64(int(count))) {
			return nil, spec.Expected("resize."+key, "a whole number above 0", size[key])
		}
		counts[i] = int(count)
	}
	resized, err := simulation.Resized(counts[0], counts[1], counts[2], size["afresh"] == true)
	if err != nil {
		return nil, err
	}
	simulation, look = resized, spec.Look{}
	return nil, nil
}

func skip(a args) (any, error) {
	n, err := number("skip", a[0])
	if err == nil {
		simulation.Skip(int(n))
	}
	return nil, err
}

// settingsOf gives the parameters and the look that a scene document starts with.
func settingsOf(a args) (any, error) {
	config, err := spec.Decode(a[0], spec.Library{Scenes: scene.All()})
	if err != nil {
		return nil, err
	}
	settings := config.EncodeShown()
	maps.Copy(settings, config.EncodeParams())
	return settings, nil
}
