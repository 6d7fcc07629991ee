// Package scene lists the built-in scenes of every model. The page, the tests and the benchmarks share them.
package scene

import (
	_ "eddy/sim/models" // Each model registers its scenes.
	"eddy/sim/spec"
)

// All returns the built-in scenes, model by model. Do not change what their lists hold: [Named] gives a copy.
func All() (all []spec.Config) {
	for _, kind := range spec.Kinds {
		all = append(all, kind.Scenes...)
	}
	return all
}

// Named returns a copy of a built-in scene, with its defaults filled in.
func Named(name string) (spec.Config, error) {
	return spec.Decode(spec.Object("scene", name), spec.Library{Scenes: All()})
}
