//go:build js && wasm

// Package bridge answers JavaScript's calls. Each has a name and plain values, and goes through one function.
package bridge

import (
	"syscall/js"

	"eddy/sim/spec"
)

// Args are a call's plain values. Those that were not given are nil.
type Args [3]any

// Calls holds what a module does for each name.
type Calls map[string]func(Args) (any, error)

// Serve answers calls for as long as the instance lives.
func Serve(calls Calls) {
	host.Set("call", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A panic ends the program, which the script reports.
		value, err := calls.answer(args[0].String(), args[1:])
		if err != nil {
			return toJS(spec.Object("error", err.Error()))
		}
		return toJS(spec.Object("value", value))
	}))
	select {}
}

func (calls Calls) answer(name string, args []js.Value) (any, error) {
	var from converter
	var plain Args
	for i, arg := range args {
		plain[i] = from.value(arg, name, 0)
	}
	if from.err != nil {
		return nil, from.err
	}
	if calls[name] == nil {
		return nil, spec.Expected("call", "a known name", name)
	}
	return calls[name](plain)
}

// Names reads a list of names that the script has set.
func Names(key string) (names []string) {
	list := host.Get(key)
	for i := range list.Length() {
		names = append(names, list.Index(i).String())
	}
	return names
}
