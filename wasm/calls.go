//go:build js && wasm

package main

import (
	"cmp"

	"eddy/sim"
	"eddy/sim/spec"
	"eddy/wasm/bridge"
)

type args = bridge.Args

// calls is the one table of calls. Each public one also has a method in web/engine/simulation.js.
var calls = bridge.Calls{
	"asset":      provideAsset,
	"open":       open,
	"load":       load,
	"set":        func(a args) (any, error) { return nil, simulation.Set(a[0]) },
	"show":       func(a args) (any, error) { return nil, simulation.Show(a[0]) },
	"change":     func(a args) (any, error) { return nil, simulation.Change(a[0]) },
	"params":     func(args) (any, error) { return config().EncodeParams(), nil },
	"describe":   func(args) (any, error) { return simulation.Describe().Encode(), nil },
	"toScene":    func(args) (any, error) { return simulation.ToScene(), nil },
	"save":       func(args) (any, error) { return simulation.Save(), nil },
	"apply":      func(a args) (any, error) { return nil, decodeThen(config().DecodeAction, a[0], simulation.Apply) },
	"resize":     resize,
	"skip":       skip,
	"settingsOf": settingsOf,
	"stage":      stage,
	"look":       setLook,
	"map":        setMap,
	"legend":     legendValue,
	"read":       read,
	"particles":  particles,
	"write":      write,
	"stamp":      stamp,
	"probe":      atPoint(probe),
	"bodyAt":     atPoint(func(x, y float64) (any, error) { return float64(simulation.BodyAt(x, y)), nil }),
	"project":    atHeight(project),
	"pick":       atHeight(pick),
	"projection": func(args) (any, error) { return simulation.EncodeProjection(), nil },
	"faceAt":     atPoint(func(x, y float64) (any, error) { return float64(simulation.FaceAt(x, y)), nil }),
	"pullFace":   pullFace,
	"bodies":     bodies,
	"addBody":    addBody,
	"removeBody": removeBody,
	"moveBody":   moveBody,
	"profile":    profile,
}

func config() *spec.Config { return simulation.Config() }

func decodeThen[T any](decode func(any) (T, error), value any, use func(T) error) error {
	decoded, err := decode(value)
	if err != nil {
		return err
	}
	return use(decoded)
}

func number(key string, value any) (float64, error) {
	x, ok := value.(float64)
	if !ok {
		return 0, spec.Expected(key, "a number", value)
	}
	return x, nil
}

// atPoint makes a call whose arguments are x and y.
func atPoint(call func(x, y float64) (any, error)) func(args) (any, error) {
	return func(a args) (any, error) {
		x, errX := number("x", a[0])
		y, errY := number("y", a[1])
		if err := cmp.Or(errX, errY); err != nil {
			return nil, err
		}
		return call(x, y)
	}
}

func provideAsset(a args) (any, error) {
	spec.Assets[a[0].(string)] = a[1].([]byte)
	return nil, nil
}

func open(a args) (_ any, err error) {
	simulation, err = sim.Open(a[0])
	return nil, err
}

func load(a args) (_ any, err error) {
	saved, ok := a[0].([]byte)
	if !ok {
		return nil, spec.Expected("state", "the Uint8Array that save() gave", a[0])
	}
	simulation, err = sim.Load(saved)
	return nil, err
}

func stage(args) (any, error) {
	ran := simulation.Stage()
	return spec.Object("name", ran.Name, "iteration", float64(ran.Iteration), "done", ran.Done), nil
}

// profile gives the milliseconds of each stage since it was last called, and goes on timing or stops.
func profile(a args) (any, error) {
	stages := []any{}
	for _, stage := range simulation.Stages() {
		stages = append(stages, []any{stage.Name, stage.Total})
	}
	if a[0] == true {
		simulation.Profile(now)
	} else {
		simulation.Profile(nil)
	}
	return stages, nil
}

func particles(args) (any, error) {
	x, y, err := simulation.Particles()
	return spec.Object("x", x, "y", y), err
}
