//go:build js && wasm

package main

import (
	"strconv"

	"eddy/sim/spec"
)

// look is the last one that was accepted. Its map is sent apart from the rest, since it is large and seldom changes.
var look spec.Look

func setLook(a args) (any, error) {
	return nil, decodeThen(config().DecodeLook, a[0], func(changed spec.Look) error {
		changed.Map = look.Map
		return adoptLook(changed)
	})
}

func setMap(a args) (_ any, err error) {
	changed := look
	changed.Map = nil
	if a[0] != nil {
		changed.Map, err = spec.DecodeImage("render.map", a[0])
	}
	if err != nil {
		return nil, err
	}
	return nil, adoptLook(changed)
}

func adoptLook(changed spec.Look) error {
	err := simulation.SetLook(changed)
	if err == nil {
		look = changed
	}
	return err
}

func legendValue(args) (any, error) {
	if legend.Map == nil {
		return nil, nil
	}
	var colors []any
	for _, stop := range legend.Map.Stops {
		colors = append(colors, "#"+strconv.FormatUint(1<<24|uint64(stop), 16)[1:])
	}
	return spec.Object("label", legend.Label, "unit", legend.Unit, "colors", colors), nil
}
