//go:build !(goexperiment.simd && (wasm || amd64.v3))

package lanes

// Any reports whether the mask holds in some lane.
func Any(m Mask) bool { return m.a || m.b || m.c || m.d }
