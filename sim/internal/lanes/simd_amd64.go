//go:build goexperiment.simd && amd64.v3

package lanes

import "simd/archsimd"

// lookUp returns the bytes of table in the given order, and 0 for an index from 16 up.
func lookUp(table archsimd.Int8x16, order archsimd.Uint8x16) archsimd.Int8x16 {
	// This instruction gives 0 where the index has its top bit set.
	return table.PermuteOrZero(order.AddSaturated(archsimd.BroadcastUint8x16(128 - 16)).BitsToInt8())
}
