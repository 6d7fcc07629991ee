//go:build goexperiment.simd && (wasm || amd64.v3)

package lanes

// Any reports whether the mask holds in some lane.
func Any(m Mask) bool {
	halves := m.ToInt32x4().ToBits().ReshapeToUint64s()
	return halves.GetElem(0)|halves.GetElem(1) != 0
}
