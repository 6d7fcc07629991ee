//go:build js && wasm

// Command wasm is the WebAssembly module behind engine.js. One instance holds one simulation.
//
// The calls of every frame are plain exports that allocate nothing. All others go through one
// function, which takes a name and plain values.
package main

import (
	"syscall/js"

	"eddy/sim"
	"eddy/sim/spec"
)

// build is set by the linker. The script compares it with its own.
var build string

var simulation *sim.Simulation

func main() {
	js.Global().Set("build", build)
	js.Global().Set("call", js.FuncOf(func(_ js.Value, args []js.Value) any { return toJS(answer(args)) }))
	select {}
}

// answer gives {value}, or {error} for a refused call. A panic ends the program, which the script reports.
func answer(args []js.Value) map[string]any {
	name, from := args[0].String(), converter{}
	var plain [3]any
	for i, arg := range args[1:] {
		plain[i] = from.value(arg, name, 0)
	}
	if from.err != nil {
		return spec.Object("error", from.err.Error())
	}
	value, err := call(name, plain[0], plain[1], plain[2])
	if err != nil {
		return spec.Object("error", err.Error())
	}
	return spec.Object("value", value)
}
