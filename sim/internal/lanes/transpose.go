package lanes

// Transpose turns the first n floats of four rows into four columns. The strides lead from one row to the next.
//
//go:noinline
func Transpose(out, in Row, outStride, inStride, n int) {
	second, i := in.Shift(inStride), 0
	for ; i+1 < n; i += 2 {
		ac, bd := pairs(in, i, i+2*inStride), pairs(second, i, i+2*inStride)
		out.Put(i*outStride, firsts(ac, bd))
		out.Put((i+1)*outStride, seconds(ac, bd))
	}
	if i < n {
		out.Put(i*outStride, Of(in.Get(i), second.Get(i), in.Get(i+2*inStride), second.Get(i+2*inStride)))
	}
}
