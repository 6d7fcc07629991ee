//go:build goexperiment.simd && (wasm || amd64.v3)

package lanes

import "unsafe"

// AddPair adds a and b to floats i and i+1.
func (r Row) AddPair(i int, a, b float32) {
	pair := (*[2]float32)(unsafe.Add(r.origin, i*4))
	pair[0] += a
	pair[1] += b
}
