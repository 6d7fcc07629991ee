package lanes

// Go's min and max of floats are calls under WebAssembly. Hot scalar code uses these, which inline.

type float interface{ float32 | float64 }

// Greater is [Max] of single floats.
func Greater[F float](x, y F) F {
	if x > y {
		return x
	}
	return y
}

// Lesser is [Min] of single floats.
func Lesser[F float](x, y F) F {
	if x < y {
		return x
	}
	return y
}

// Limit keeps a single float within ±most. NaN becomes −most.
func Limit[F float](x, most F) F { return Lesser(Greater(x, -most), most) }
