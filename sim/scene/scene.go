// Package scene holds the built-in scenes as data. The page, the tests and the benchmarks share them.
//
// A scene states dt and g. Other parameters that it leaves out are 0, or their default if 0 is not valid.
package scene

import (
	"slices"

	"eddy/sim/spec"
)

var all = slices.Concat(smokeScenes, terrainScenes, realScenes, poolScenes)

// All returns the built-in scenes, in the gallery's order. Do not change them: [Named] gives a copy.
func All() []spec.Config { return all }

// Named returns a copy of a built-in scene, with its defaults filled in.
func Named(name string) (spec.Config, error) {
	return spec.Decode(spec.Object("scene", name), spec.Library{Scenes: all})
}
