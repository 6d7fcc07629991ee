// Package dem turns elevation files into ground for the terrain model.
package dem

import "eddy/sim/spec"

// Lay puts a document's terrain on a scene.
func Lay(*spec.Config, map[string]any) error {
	return &spec.Error{Key: "terrain", Problem: "terrain files are not built yet"}
}
