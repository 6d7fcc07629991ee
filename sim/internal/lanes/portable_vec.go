//go:build !(goexperiment.simd && (wasm || amd64.v3))

package lanes

import "math"

// Vec is four floats. Its methods are those of archsimd.Float32x4 that kernels may use.
type Vec struct{ a, b, c, d float32 }

// Splat returns x in every lane.
func Splat(x float32) Vec { return Vec{x, x, x, x} }

// Add returns x + y.
func (x Vec) Add(y Vec) Vec {
	return Vec{x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d}
}

// Sub returns x - y.
func (x Vec) Sub(y Vec) Vec {
	return Vec{x.a - y.a, x.b - y.b, x.c - y.c, x.d - y.d}
}

// Div returns x / y.
func (x Vec) Div(y Vec) Vec {
	return Vec{x.a / y.a, x.b / y.b, x.c / y.c, x.d / y.d}
}

// Mul returns x * y. The conversions forbid fused multiply-adds, which round otherwise.
func (x Vec) Mul(y Vec) Vec {
	return Vec{float32(x.a * y.a), float32(x.b * y.b), float32(x.c * y.c), float32(x.d * y.d)}
}

// Neg returns -x.
func (x Vec) Neg() Vec {
	return Vec{-x.a, -x.b, -x.c, -x.d}
}

// Abs returns |x|.
func (x Vec) Abs() Vec {
	return Vec{
		float32(math.Abs(float64(x.a))), float32(math.Abs(float64(x.b))),
		float32(math.Abs(float64(x.c))), float32(math.Abs(float64(x.d))),
	}
}

// Sqrt returns the square root of x.
func (x Vec) Sqrt() Vec {
	return Vec{
		float32(math.Sqrt(float64(x.a))), float32(math.Sqrt(float64(x.b))),
		float32(math.Sqrt(float64(x.c))), float32(math.Sqrt(float64(x.d))),
	}
}

// Floor returns x rounded down.
func (x Vec) Floor() Vec {
	return Vec{
		float32(math.Floor(float64(x.a))), float32(math.Floor(float64(x.b))),
		float32(math.Floor(float64(x.c))), float32(math.Floor(float64(x.d))),
	}
}

// Less returns x < y.
func (x Vec) Less(y Vec) Mask {
	return Mask{x.a < y.a, x.b < y.b, x.c < y.c, x.d < y.d}
}

// LessEqual returns x <= y.
func (x Vec) LessEqual(y Vec) Mask {
	return Mask{x.a <= y.a, x.b <= y.b, x.c <= y.c, x.d <= y.d}
}

// Greater returns x > y.
func (x Vec) Greater(y Vec) Mask {
	return Mask{x.a > y.a, x.b > y.b, x.c > y.c, x.d > y.d}
}

// GreaterEqual returns x >= y.
func (x Vec) GreaterEqual(y Vec) Mask {
	return Mask{x.a >= y.a, x.b >= y.b, x.c >= y.c, x.d >= y.d}
}

// Equal returns x == y.
func (x Vec) Equal(y Vec) Mask {
	return Mask{x.a == y.a, x.b == y.b, x.c == y.c, x.d == y.d}
}

// NotEqual returns x != y.
func (x Vec) NotEqual(y Vec) Mask {
	return Mask{x.a != y.a, x.b != y.b, x.c != y.c, x.d != y.d}
}

// IfElse returns x where the mask holds and y elsewhere.
func (x Vec) IfElse(mask Mask, y Vec) Vec {
	if mask.a {
		y.a = x.a
	}
	if mask.b {
		y.b = x.b
	}
	if mask.c {
		y.c = x.c
	}
	if mask.d {
		y.d = x.d
	}
	return y
}

// Masked returns x where the mask holds and 0 elsewhere.
func (x Vec) Masked(mask Mask) Vec { return x.IfElse(mask, Vec{}) }

// GetElem returns one lane. Give it a constant.
func (x Vec) GetElem(lane uint8) float32 { return [4]float32{x.a, x.b, x.c, x.d}[lane] }

// SetElem returns x with one lane replaced. Give it a constant.
func (x Vec) SetElem(lane uint8, y float32) Vec {
	all := [4]float32{x.a, x.b, x.c, x.d}
	all[lane] = y
	return Vec{all[0], all[1], all[2], all[3]}
}

// Mask is four truth values, as comparisons give them.
type Mask struct{ a, b, c, d bool }

// And returns x && y.
func (x Mask) And(y Mask) Mask {
	return Mask{x.a && y.a, x.b && y.b, x.c && y.c, x.d && y.d}
}

// Or returns x || y.
func (x Mask) Or(y Mask) Mask {
	return Mask{x.a || y.a, x.b || y.b, x.c || y.c, x.d || y.d}
}

// Any reports whether the mask holds in some lane.
func Any(m Mask) bool { return m.a || m.b || m.c || m.d }
