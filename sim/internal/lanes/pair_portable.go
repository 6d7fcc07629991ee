//go:build !(goexperiment.simd && (wasm || amd64.v3))

package lanes

// AddPair adds a and b to floats i and i+1.
func (r Row) AddPair(i int, a, b float32) {
	r.data[r.origin+i] += a
	r.data[r.origin+i+1] += b
}
