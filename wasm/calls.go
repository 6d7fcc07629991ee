//go:build js && wasm

package main

import (
	"cmp"
	"strconv"

	"eddy/sim"
	"eddy/sim/spec"
)

// spare is the memory that each read reuses.
var spare []float32

func call(name string, a, b, c any) (value any, err error) {
	switch name {
	case "open":
		simulation, err = sim.Open(a)
	case "load":
		saved, ok := a.([]byte)
		if !ok {
			return nil, spec.Expected("state", "the Uint8Array that save() gave", a)
		}
		simulation, err = sim.Load(saved)
	case "set":
		err = simulation.Set(a)
	case "show":
		err = simulation.Show(a)
	case "params":
		value = simulation.Config().EncodeParams()
	case "describe":
		value = simulation.Describe()
	case "toScene":
		value = simulation.ToScene()
	case "save":
		value = simulation.Save()
	case "apply":
		err = decodeThen(simulation.Config().DecodeAction, a, simulation.Apply)
	case "look":
		err = decodeThen(simulation.Config().DecodeLook, a, simulation.SetLook)
	case "legend":
		value = legendValue()
	case "read":
		return read(a)
	case "write":
		err = write(a, b)
	case "probe", "bodyAt":
		return atPoint(name, a, b)
	case "bodies":
		value = bodies()
	case "addBody":
		err = decodeThen(simulation.Config().DecodeBody, a, simulation.AddBody)
		value = float64(len(simulation.Config().Bodies) - 1)
	case "removeBody", "moveBody":
		err = changeBody(name, a, b)
	case "profile":
		value = profile(a == true)
	default:
		return fileCall(name, a, b, c)
	}
	return value, err
}

func decodeThen[T any](decode func(any) (T, error), value any, use func(T) error) error {
	decoded, err := decode(value)
	if err != nil {
		return err
	}
	return use(decoded)
}

func fieldName(value any) (string, error) {
	name, ok := value.(string)
	if !ok {
		return "", spec.Expected("field", spec.OneOf(simulation.Config().FieldNames()), value)
	}
	return name, nil
}

func read(field any) (any, error) {
	name, err := fieldName(field)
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

func write(field, data any) error {
	name, err := fieldName(field)
	if err != nil {
		return err
	}
	values, err := spec.DecodeFloats(name, data)
	if err != nil {
		return err
	}
	return simulation.Write(name, values)
}

func number(key string, value any) (float64, error) {
	x, ok := value.(float64)
	if !ok {
		return 0, spec.Expected(key, "a number", value)
	}
	return x, nil
}

func atPoint(name string, a, b any) (any, error) {
	x, errX := number("x", a)
	y, errY := number("y", b)
	if err := cmp.Or(errX, errY); err != nil {
		return nil, err
	}
	if name == "bodyAt" {
		return float64(simulation.BodyAt(x, y)), nil
	}
	values, err := simulation.Probe(x, y)
	object := map[string]any{}
	for field, value := range values {
		object[field] = value
	}
	return object, err
}

func changeBody(name string, index, move any) error {
	i, ok := index.(float64)
	if !ok || i != float64(int32(i)) {
		return spec.Expected("body", "a body's index", index)
	}
	if name == "removeBody" {
		return simulation.RemoveBody(int(i))
	}
	return decodeThen(simulation.Config().DecodeMove, move, func(m spec.Move) error { return simulation.MoveBody(int(i), m) })
}

// bodies gives each body as the scene has it, with where it is now laid over that.
func bodies() []any {
	config, list := simulation.Config(), []any{}
	vector := func(v spec.Vector) map[string]any { return spec.Object("x", v.X, "y", v.Y, "z", v.Z) }
	for i, b := range simulation.Bodies() {
		list = append(list, spec.With(config.EncodeBody(config.Bodies[i]),
			"x", b.Centre.X, "y", b.Centre.Y, "z", b.Centre.Z, "angle", b.Angle, "tilt", []any{b.Tilt.X, b.Tilt.Y},
			"velocity", vector(b.Velocity), "force", vector(b.Force), "torque", b.Torque, "held", b.Held))
	}
	return list
}

func legendValue() any {
	if legend.Map == nil {
		return nil
	}
	var colors []any
	for _, stop := range legend.Map.Stops {
		colors = append(colors, "#"+strconv.FormatUint(1<<24|uint64(stop), 16)[1:])
	}
	return spec.Object("label", legend.Label, "unit", legend.Unit, "colors", colors)
}

// profile gives the milliseconds of each stage since it was last called, and goes on timing or stops.
func profile(on bool) []any {
	stages := []any{}
	for _, stage := range simulation.Stages() {
		stages = append(stages, []any{stage.Name, stage.Total})
	}
	if simulation.Profile(nil); on {
		simulation.Profile(now)
	}
	return stages
}
