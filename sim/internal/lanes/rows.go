package lanes

// Mix sets n floats of out, rounded up to whole vectors, to a·x + b·y.
//
//go:noinline
func Mix(out, x, y Row, a, b float32, n int) {
	ofX, ofY := Splat(a), Splat(b)
	for i := 0; i < n; i += Width {
		out.Put(i, x.At(i).Mul(ofX).Add(y.At(i).Mul(ofY)))
	}
}
