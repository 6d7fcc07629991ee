//go:build !(goexperiment.simd && (wasm || amd64.v3))

package lanes

import "math"

// Int loads the bits of float i alone, as an integer.
func (r Row) Int(i int) int { return int(int32(math.Float32bits(r.Get(i)))) }
