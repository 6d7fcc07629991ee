//go:build js && wasm

package main

import (
	"cmp"

	"eddy/sim/spec"
)

func stamp(a args) (any, error) {
	image, badImage := spec.DecodeImage("stamp", a[0])
	options, badOptions := config().DecodeStamp(a[1])
	if err := cmp.Or(badImage, badOptions); err != nil {
		return nil, err
	}
	return nil, simulation.Stamp(image, options)
}
