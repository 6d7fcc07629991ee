//go:build js && wasm

package main

import "eddy/sim/spec"

// bodies gives each body as the scene has it, with where it is now laid over that.
func bodies(args) (any, error) {
	list := []any{}
	for i, b := range simulation.Bodies() {
		list = append(list, spec.With(config().EncodeBody(config().Bodies[i]),
			"x", b.Centre.X, "y", b.Centre.Y, "z", b.Centre.Z, "angle", b.Angle, "tilt", []any{b.Tilt.X, b.Tilt.Y},
			"velocity", vector(b.Velocity), "force", vector(b.Force), "torque", b.Torque, "held", b.Held))
	}
	return list, nil
}

func vector(v spec.Vector) map[string]any { return spec.Object("x", v.X, "y", v.Y, "z", v.Z) }

func addBody(a args) (any, error) {
	err := decodeThen(config().DecodeBody, a[0], simulation.AddBody)
	return float64(len(config().Bodies) - 1), err
}

func bodyIndex(value any) (int, error) {
	i, ok := value.(float64)
	if !ok || i != float64(int32(i)) {
		return 0, spec.Expected("body", "a body's index", value)
	}
	return int(i), nil
}

func removeBody(a args) (any, error) { return nil, decodeThen(bodyIndex, a[0], simulation.RemoveBody) }

func moveBody(a args) (any, error) {
	i, err := bodyIndex(a[0])
	if err != nil {
		return nil, err
	}
	return nil, decodeThen(config().DecodeMove, a[1], func(m spec.Move) error { return simulation.MoveBody(i, m) })
}
