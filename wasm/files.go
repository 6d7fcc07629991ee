//go:build js && wasm

package main

import "eddy/sim/spec"

// fileCall answers the calls that read and write terrain files.
func fileCall(name string, _, _, _ any) (any, error) {
	return nil, spec.Expected("call", "a known name", name)
}
