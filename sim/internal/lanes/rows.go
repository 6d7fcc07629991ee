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

// Fill sets n floats, rounded up to whole vectors.
//
//go:noinline
func Fill(out Row, value float32, n int) {
	v := Splat(value)
	for i := 0; i < n; i += Width {
		out.Put(i, v)
	}
}

// Copy copies n floats, rounded up to whole vectors.
//
//go:noinline
func Copy(out, in Row, n int) {
	for i := 0; i < n; i += Width {
		out.Put(i, in.At(i))
	}
}

// Dot sums, in each lane, the products of n pairs of floats, rounded up to whole vectors.
//
//go:noinline
func Dot(x, y Row, n int) (sum Vec) {
	for i := 0; i < n; i += Width {
		sum = sum.Add(x.At(i).Mul(y.At(i)))
	}
	return sum
}

var (
	evensLow, evensHigh = Pattern(0, 2, None, None), Pattern(None, None, 0, 2)
	toEvens, toOdds     = Pattern(0, None, 1, None), Pattern(None, 0, None, 1)
)

// Unzip parts a row of so many pairs into their first floats and their second. It reads one float past them.
//
//go:noinline
func Unzip(even, odd, in Row, pairs int) {
	low, high := evensLow, evensHigh
	for i := 0; i < pairs; i += Width {
		from := in.Shift(2 * i)
		even.Put(i, Merge(Pick(from.At(0), low), Pick(from.At(4), high)))
		odd.Put(i, Merge(Pick(from.At(1), low), Pick(from.At(5), high)))
	}
}

// Zip is the reverse of [Unzip].
//
//go:noinline
func Zip(out, even, odd Row, pairs int) {
	first, second := toEvens, toOdds
	for i := 0; i < pairs; i += Width {
		out.Put(2*i, Merge(Pick(even.At(i), first), Pick(odd.At(i), second)))
		out.Put(2*i+4, Merge(Pick(even.At(i+2), first), Pick(odd.At(i+2), second)))
	}
}
