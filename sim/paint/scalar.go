package paint

// cut rounds down into [0, n]. NaN gives 0.
func cut(place float64, n int) int {
	if !(place > 0) {
		return 0
	}
	if place >= float64(n) {
		return n
	}
	return int(place)
}

// Lesser is the built-in min for hot scalar code: under WebAssembly that is a call, for NaN's sake.
func Lesser[T float32 | float64](a, b T) T {
	if a < b {
		return a
	}
	return b
}

// Greater is to max as [Lesser] is to min.
func Greater[T float32 | float64](a, b T) T {
	if a > b {
		return a
	}
	return b
}
