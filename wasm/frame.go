//go:build js && wasm

//lint:file-ignore U1000 JavaScript calls these, and staticcheck does not know go:wasmexport.

package main

import (
	"unsafe"

	"eddy/sim/paint"
)

// results carries the numbers that an export gives back.
var results [7]float64

// legend is that of the last picture.
var legend paint.Legend

//go:wasmexport results
func resultsPointer() unsafe.Pointer { return unsafe.Pointer(&results) }

//go:wasmexport step
func step(n int32) { simulation.Step(int(n)) }

// render paints, and returns the pixels. The results are the width, the height, and 1 if the legend changed.
//
//go:wasmexport render
func render() unsafe.Pointer {
	picture := simulation.Repaint()
	results[0], results[1], results[2] = float64(picture.Width), float64(picture.Height), 0
	if picture.Legend != legend {
		legend, results[2] = picture.Legend, 1
	}
	return unsafe.Pointer(unsafe.SliceData(picture.Pix))
}

//go:wasmexport stats
func stats() {
	s := simulation.Stats()
	results = [...]float64{s.Time, s.Mass, s.Inflow, s.Outflow, s.MaxSpeed, float64(s.Substeps), s.Divergence}
}

// now is the host's clock, in milliseconds.
//
//go:wasmimport eddy now
func now() float64
