//go:build js && wasm

package main

import "eddy/sim/spec"

// spare is the memory that each read reuses.
var spare []float32

func fieldName(value any) (string, error) {
	name, ok := value.(string)
	if !ok {
		return "", spec.Expected("field", spec.OneOf(config().FieldNames()), value)
	}
	return name, nil
}

func read(a args) (any, error) {
	name, err := fieldName(a[0])
	if err != nil {
		return nil, err
	}
	f, err := simulation.ReadInto(name, spare)
	if err != nil {
		return nil, err
	}
	spare = f.Data
	return spec.Object("width", float64(f.Width), "height", float64(f.Height), "data", f.Data), nil
}

func write(a args) (any, error) {
	name, err := fieldName(a[0])
	if err != nil {
		return nil, err
	}
	values, err := spec.DecodeFloats(name, a[1])
	if err != nil {
		return nil, err
	}
	return nil, simulation.Write(name, values)
}

func probe(x, y float64) (any, error) {
	values, err := simulation.Probe(x, y)
	object := map[string]any{}
	for field, value := range values {
		object[field] = value
	}
	return object, err
}

func pullFace(a args) (any, error) {
	return atPoint(func(x, y float64) (any, error) {
		face, err := number("face", a[2])
		if err != nil {
			return nil, err
		}
		return nil, simulation.PullFace(int(face), x, y)
	})(a)
}
