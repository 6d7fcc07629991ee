//go:build !(goexperiment.simd && (wasm || amd64.v3))

package lanes

import "math"

// Row is a place in a slice of floats. Indices count from it and may be negative.
// An index outside the slice panics here, which is how native tests catch a stray kernel.
type Row struct {
	data   []float32
	origin int
}

// RowAt returns the row that starts at data[origin].
func RowAt(data []float32, origin int) Row {
	_ = data[origin]
	return Row{data, origin}
}

// Shift returns the row that starts n floats further on, which must lie inside the slice.
func (r Row) Shift(n int) Row { return RowAt(r.data, r.origin+n) }

// At loads floats i to i+3.
func (r Row) At(i int) Vec {
	four := (*[4]float32)(r.data[r.origin+i:])
	return Vec{four[0], four[1], four[2], four[3]}
}

// Put stores floats i to i+3.
func (r Row) Put(i int, v Vec) {
	four := (*[4]float32)(r.data[r.origin+i:])
	four[0], four[1], four[2], four[3] = v.a, v.b, v.c, v.d
}

// Get loads float i alone.
func (r Row) Get(i int) float32 { return r.data[r.origin+i] }

// Set stores float i alone.
func (r Row) Set(i int, x float32) { r.data[r.origin+i] = x }

// Int loads the bits of float i alone, as an integer.
func (r Row) Int(i int) int { return int(int32(math.Float32bits(r.Get(i)))) }

// AddPair adds a and b to floats i and i+1.
func (r Row) AddPair(i int, a, b float32) {
	r.data[r.origin+i] += a
	r.data[r.origin+i+1] += b
}
