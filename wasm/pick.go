//go:build js && wasm

package main

import (
	"eddy/sim"
	"eddy/sim/spec"
)

// atHeight makes a call whose arguments are x, y and a z that may be left out.
func atHeight(call func(x, y float64, z *float64) any) func(args) (any, error) {
	return func(a args) (any, error) {
		return atPoint(func(x, y float64) (any, error) {
			if a[2] == nil {
				return call(x, y, nil), nil
			}
			z, err := number("z", a[2])
			return call(x, y, &z), err
		})(a)
	}
}

func project(x, y float64, z *float64) any {
	if z == nil {
		z = new(simulation.OnSurface(x, y).Z)
	}
	x, y, seen := simulation.Project(sim.Point{X: x, Y: y, Z: *z})
	return spec.Object("x", x, "y", y, "seen", seen)
}

func pick(x, y float64, z *float64) any {
	hit, found := sim.Hit{Body: -1}, false
	if z == nil {
		hit, found = simulation.Pick(x, y)
	} else {
		hit.Point, found = simulation.PickLevel(x, y, *z)
	}
	if !found {
		return nil
	}
	point := pointValue(hit.Point)
	if hit.Body >= 0 {
		point["body"] = spec.With(pointValue(hit.OnBody), "index", float64(hit.Body))
	}
	return point
}

func pointValue(p sim.Point) map[string]any { return spec.Object("x", p.X, "y", p.Y, "z", p.Z) }
