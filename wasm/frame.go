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

// render paints, and returns the pixels. The results are the width, the height, the ends of the legend,
// 1 if the rest of the legend changed, and the ends that it would have with no fixed range.
//
//go:wasmexport render
func render() unsafe.Pointer {
	picture, last := simulation.Repaint(), legend
	legend = picture.Legend
	results = [7]float64{float64(picture.Width), float64(picture.Height), legend.Min, legend.Max, 0, legend.AutoMin, legend.AutoMax}
	if last.Label != legend.Label || last.Unit != legend.Unit || last.Map != legend.Map {
		results[4] = 1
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
