//go:build goexperiment.simd

package lanes

import "simd/archsimd"

// lookUp returns the bytes of table in the given order, and 0 for an index from 16 up.
func lookUp(table archsimd.Int8x16, order archsimd.Uint8x16) archsimd.Int8x16 {
	return table.LookupOrZero(order.BitsToInt8())
}
