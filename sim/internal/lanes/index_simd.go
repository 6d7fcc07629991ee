//go:build goexperiment.simd && (wasm || amd64.v3)

package lanes

import "unsafe"

// Int loads the bits of float i alone, as an integer.
func (r Row) Int(i int) int { return int(*(*int32)(unsafe.Add(r.origin, i*4))) }
