//go:build js && wasm

// Command wasm is the WebAssembly module behind engine.js. It is built once for each model, and one instance holds
// one simulation. The calls of every frame are plain exports that allocate nothing. All others are in one table.
package main

import (
	"eddy/sim"
	"eddy/sim/spec"
	"eddy/wasm/bridge"
)

var simulation *sim.Simulation

func main() {
	spec.AllModels, spec.AllScenes = bridge.Names("modelNames"), bridge.Names("sceneNames")
	bridge.Serve(calls)
}
