//go:build goexperiment.simd && (wasm || amd64.v3)

package lanes

import (
	"simd/archsimd"
	"unsafe"
)

// twoPairs is two pairs of neighbouring floats. Loading both of a pair at once halves the cost of a gather.
type twoPairs = archsimd.Uint64x2

func pairs(r Row, i, j int) twoPairs {
	return archsimd.BroadcastUint64x2(*(*uint64)(unsafe.Add(r.origin, i*4))).SetElem(1, *(*uint64)(unsafe.Add(r.origin, j*4)))
}

// firsts returns the first float of the pairs a, b, c and d.
func firsts(ac, bd twoPairs) Vec {
	return ac.And(archsimd.BroadcastUint64x2(1<<32 - 1)).Or(bd.ShiftAllLeft(32)).ReshapeToUint32s().BitsToFloat32()
}

// seconds returns the second float of the pairs a, b, c and d.
func seconds(ac, bd twoPairs) Vec {
	return ac.ShiftAllRight(32).Or(bd.AndNot(archsimd.BroadcastUint64x2(1<<32 - 1))).ReshapeToUint32s().BitsToFloat32()
}
