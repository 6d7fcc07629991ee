//go:build js && wasm

package main

import (
	"eddy/sim/dem"
	"eddy/sim/spec"
)

func markGaps(a args) (any, error) {
	dem.MarkGaps(a.floats, a.mask)
	return a.floats, nil
}

func levels(a args) (any, error) {
	offset, scale, gaps := dem.Levels(a.floats)
	return []any{a.floats, offset, scale, gaps}, nil
}

func writeASCII(a args) (any, error) {
	place, err := spec.DecodePlace(a.options)
	if err != nil {
		return nil, err
	}
	return dem.WriteASCII(a.whole("width"), a.whole("height"), a.floats, place), nil
}

func writeGeoTIFF(a args) (any, error) {
	place, err := spec.DecodePlace(a.options)
	if err != nil {
		return nil, err
	}
	var keys []dem.GeoKey
	for _, item := range as[[]any](a.options["keys"]) {
		given := options(as[map[string]any](item))
		key := dem.GeoKey{ID: uint16(given.whole("id")), Short: uint16(given.whole("short")), Text: given.text("text")}
		for _, x := range as[[]any](given["doubles"]) {
			key.Doubles = append(key.Doubles, as[float64](x))
		}
		keys = append(keys, key)
	}
	return dem.WriteGeoTIFF(a.whole("width"), a.whole("height"), a.floats, place, keys), nil
}
