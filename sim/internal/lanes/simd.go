//go:build goexperiment.simd && (wasm || amd64.v3)

package lanes

import (
	"simd/archsimd"
	"unsafe"
)

// Vec is four floats.
type Vec = archsimd.Float32x4

// Ints is four 32-bit integers.
type Ints = archsimd.Int32x4

// Mask is four truth values, as comparisons give them.
type Mask = archsimd.Mask32x4

// Row is a place in a slice of floats. Indices count from it and may be negative.
// They are not checked here: the portable build checks them.
type Row struct{ origin unsafe.Pointer }

// RowAt returns the row that starts at data[origin].
func RowAt(data []float32, origin int) Row { return Row{unsafe.Pointer(&data[origin])} }

// Shift returns the row that starts n floats further on, which must lie inside the slice.
func (r Row) Shift(n int) Row { return Row{unsafe.Add(r.origin, n*4)} }

// At loads floats i to i+3.
func (r Row) At(i int) Vec {
	return archsimd.LoadFloat32x4Array((*[4]float32)(unsafe.Add(r.origin, i*4)))
}

// Put stores floats i to i+3.
func (r Row) Put(i int, v Vec) { v.StoreArray((*[4]float32)(unsafe.Add(r.origin, i*4))) }

// Get loads float i alone.
func (r Row) Get(i int) float32 { return *(*float32)(unsafe.Add(r.origin, i*4)) }

// Set stores float i alone.
func (r Row) Set(i int, x float32) { *(*float32)(unsafe.Add(r.origin, i*4)) = x }

// Splat returns x in every lane.
func Splat(x float32) Vec { return archsimd.BroadcastFloat32x4(x) }

// SplatInt returns x in every lane.
func SplatInt(x int32) Ints { return archsimd.BroadcastInt32x4(x) }

// Bits returns the bit patterns of v.
func Bits(v Vec) Ints { return v.ToBits().BitsToInt32() }

// FromBits returns the floats with these bit patterns.
func FromBits(bits Ints) Vec { return bits.ToBits().BitsToFloat32() }

// Pick rearranges the lanes of v by a pattern that [Pattern] made.
func Pick(v, pattern Vec) Vec {
	table := v.ToBits().ReshapeToUint8s().BitsToInt8()
	return lookUp(table, pattern.ToBits().ReshapeToUint8s()).ToBits().ReshapeToUint32s().BitsToFloat32()
}

// Int loads the bits of float i alone, as an integer.
func (r Row) Int(i int) int { return int(*(*int32)(unsafe.Add(r.origin, i*4))) }

// AddPair adds a and b to floats i and i+1.
func (r Row) AddPair(i int, a, b float32) {
	pair := (*[2]float32)(unsafe.Add(r.origin, i*4))
	pair[0] += a
	pair[1] += b
}

// Any reports whether the mask holds in some lane.
func Any(m Mask) bool {
	halves := m.ToInt32x4().ToBits().ReshapeToUint64s()
	return halves.GetElem(0)|halves.GetElem(1) != 0
}
