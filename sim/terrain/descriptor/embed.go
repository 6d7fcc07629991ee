//go:build !onemodel

package descriptor

import (
	"embed"

	"eddy/sim/spec"
)

// A WebAssembly module leaves these out, and its script downloads the one that a scene needs.
//
//go:embed grounds/*.bin
var grounds embed.FS

func init() {
	for _, scene := range realScenes {
		spec.Assets[scene.Asset], _ = grounds.ReadFile("grounds/" + scene.Asset)
	}
}
