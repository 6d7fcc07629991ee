// Package lanes computes on four floats at once.
//
// With GOEXPERIMENT=simd, under WebAssembly or GOAMD64=v3, its types are SIMD registers. Everywhere else
// they are plain structs with the same methods and the same rounding, so each kernel is written once.
// No other package imports archsimd or does pointer arithmetic.
package lanes

import "unsafe"

// Width is the number of lanes.
const Width = 4

// RoundUp returns the least multiple of [Width] that holds n floats.
func RoundUp(n int) int { return (n + Width - 1) &^ (Width - 1) }

// Of returns the vector of four given floats.
func Of(a, b, c, d float32) Vec { return Splat(a).SetElem(1, b).SetElem(2, c).SetElem(3, d) }

// Count returns first, first+1, first+2 and first+3.
func Count(first float32) Vec { return Splat(first).Add(Of(0, 1, 2, 3)) }

// First holds in the first n lanes. It masks the end of a row.
func First(n int) Mask { return Count(0).Less(Splat(float32(n))) }

// Min returns the lesser of x and y, or y if either is NaN.
// WebAssembly's own min and max spend several instructions on NaN and -0.
func Min(x, y Vec) Vec { return x.IfElse(x.Less(y), y) }

// Max returns the greater of x and y, or y if either is NaN.
func Max(x, y Vec) Vec { return x.IfElse(x.Greater(y), y) }

// Clamp limits x to [low, high]; NaN becomes low.
func Clamp(x, low, high Vec) Vec { return Min(Max(x, low), high) }

// AtLeast is [Max] in one instruction, right as long as x or floor is not negative:
// such floats are ordered as their bit patterns are.
func AtLeast(x, floor Vec) Vec { return FromBits(Bits(x).Max(Bits(floor))) }

// AtMost is [Min] in one instruction, right as long as x or ceiling is not negative.
func AtMost(x, ceiling Vec) Vec { return FromBits(Bits(x).Min(Bits(ceiling))) }

// Positive returns x, or 0 where x is negative.
func Positive(x Vec) Vec { return FromBits(Bits(x).Max(SplatInt(0))) }

// Within limits x to [0, ceiling]. Even NaN lands inside, so the result is safe as an index.
func Within(x, ceiling Vec) Vec { return AtMost(Positive(x), ceiling) }

// Lerp goes from x at t = 0 to y at t = 1.
func Lerp(x, y, t Vec) Vec { return x.Add(y.Sub(x).Mul(t)) }

// Smoothstep eases t, limited to [0, 1]: 3t² − 2t³.
func Smoothstep(t Vec) Vec {
	t = Within(t, Splat(1))
	return t.Mul(t).Mul(Splat(3).Sub(t.Add(t)))
}

// Flush zeroes lanes whose size is under tiny, before they decay into slow denormals.
func Flush(x, tiny Vec) Vec { return x.Masked(x.Abs().GreaterEqual(tiny)) }

// Nearest rounds floats in [0, 2²³) to integers, by adding 2²³ and reading the mantissa.
func Nearest(x Vec) Ints { return Bits(x.Add(Splat(1 << 23))).And(SplatInt(1<<23 - 1)) }

// Sum adds the lanes.
func Sum(x Vec) float64 {
	return float64(x.GetElem(0)) + float64(x.GetElem(1)) + float64(x.GetElem(2)) + float64(x.GetElem(3))
}

// Largest returns the greatest lane.
func Largest(x Vec) float32 { return max(x.GetElem(0), x.GetElem(1), x.GetElem(2), x.GetElem(3)) }

// Gather loads one float per lane. The caller keeps the indices inside the slice.
func Gather(r Row, at Ints) Vec {
	return Splat(r.Get(int(at.GetElem(0)))).
		SetElem(1, r.Get(int(at.GetElem(1)))).
		SetElem(2, r.Get(int(at.GetElem(2)))).
		SetElem(3, r.Get(int(at.GetElem(3))))
}

// None, in a [Pattern], asks for 0 in place of a lane.
const None = Width

// Pattern tells [Pick] from which lane to take each result. Make it outside the loop.
func Pattern(a, b, c, d int) Vec {
	lane := Nearest(Of(float32(a), float32(b), float32(c), float32(d)))
	return FromBits(lane.Mul(SplatInt(0x04040404)).Add(SplatInt(0x03020100)))
}

// Merge joins two results of [Pick] whose lanes do not overlap.
func Merge(x, y Vec) Vec { return FromBits(Bits(x).Or(Bits(y))) }

// Bytes returns the memory of floats, in the machine's byte order.
func Bytes(floats []float32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(floats))), len(floats)*4)
}
