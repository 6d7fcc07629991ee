//go:build !(goexperiment.simd && (wasm || amd64.v3))

package lanes

import "math"

// Ints is four 32-bit integers. Its methods are those of archsimd.Int32x4 that kernels may use.
type Ints struct{ a, b, c, d int32 }

// SplatInt returns x in every lane.
func SplatInt(x int32) Ints { return Ints{x, x, x, x} }

// Add returns x + y.
func (x Ints) Add(y Ints) Ints {
	return Ints{x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d}
}

// Sub returns x - y.
func (x Ints) Sub(y Ints) Ints {
	return Ints{x.a - y.a, x.b - y.b, x.c - y.c, x.d - y.d}
}

// Mul returns x * y.
func (x Ints) Mul(y Ints) Ints {
	return Ints{x.a * y.a, x.b * y.b, x.c * y.c, x.d * y.d}
}

// And returns x & y.
func (x Ints) And(y Ints) Ints {
	return Ints{x.a & y.a, x.b & y.b, x.c & y.c, x.d & y.d}
}

// Or returns x | y.
func (x Ints) Or(y Ints) Ints {
	return Ints{x.a | y.a, x.b | y.b, x.c | y.c, x.d | y.d}
}

// Xor returns x ^ y.
func (x Ints) Xor(y Ints) Ints {
	return Ints{x.a ^ y.a, x.b ^ y.b, x.c ^ y.c, x.d ^ y.d}
}

// Min returns the lesser of x and y.
func (x Ints) Min(y Ints) Ints {
	return Ints{min(x.a, y.a), min(x.b, y.b), min(x.c, y.c), min(x.d, y.d)}
}

// Max returns the greater of x and y.
func (x Ints) Max(y Ints) Ints {
	return Ints{max(x.a, y.a), max(x.b, y.b), max(x.c, y.c), max(x.d, y.d)}
}

// ShiftAllLeft returns x << n.
func (x Ints) ShiftAllLeft(n uint64) Ints {
	return Ints{x.a << n, x.b << n, x.c << n, x.d << n}
}

// ShiftAllRight returns x >> n.
func (x Ints) ShiftAllRight(n uint64) Ints {
	return Ints{x.a >> n, x.b >> n, x.c >> n, x.d >> n}
}

// ConvertToFloat32 returns the nearest floats.
func (x Ints) ConvertToFloat32() Vec {
	return Vec{float32(x.a), float32(x.b), float32(x.c), float32(x.d)}
}

// GetElem returns one lane. Give it a constant.
func (x Ints) GetElem(lane uint8) int32 {
	return [4]int32{x.a, x.b, x.c, x.d}[lane]
}

// Bits returns the bit patterns of v.
func Bits(v Vec) Ints {
	return Ints{
		int32(math.Float32bits(v.a)), int32(math.Float32bits(v.b)),
		int32(math.Float32bits(v.c)), int32(math.Float32bits(v.d)),
	}
}

// FromBits returns the floats with these bit patterns.
func FromBits(x Ints) Vec {
	return Vec{
		math.Float32frombits(uint32(x.a)), math.Float32frombits(uint32(x.b)),
		math.Float32frombits(uint32(x.c)), math.Float32frombits(uint32(x.d)),
	}
}

// Pick rearranges the lanes of v by a pattern that [Pattern] made.
func Pick(v, pattern Vec) Vec {
	table := [8]float32{v.a, v.b, v.c, v.d}
	from := Bits(pattern).ShiftAllRight(2)
	return Vec{table[from.a&7], table[from.b&7], table[from.c&7], table[from.d&7]}
}
