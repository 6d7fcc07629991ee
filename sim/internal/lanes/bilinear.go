package lanes

import "unsafe"

// Table is w × h floats in rows that are Stride apart. Sample (i, j) lies at the place (i, j).
// It must have at least 2 × 2 samples, and fewer than 2³¹ floats.
type Table struct {
	Origin       Row
	W, H, Stride int
}

// lastPlace is just short of the last of n samples, so that the sample after a place always exists.
func lastPlace(n int) Vec { return Splat(float32(n-1) * (1 - 1e-6)) }

// Bilinear interpolates the table at n places, rounded up to whole vectors. Places outside take the border's values.
//
//go:noinline
func (t *Table) Bilinear(out, xs, ys Row, n int) {
	upper, lower := t.Origin, t.Origin.Shift(t.Stride)
	right, bottom, stride := lastPlace(t.W), lastPlace(t.H), SplatInt(int32(t.Stride))
	for i := 0; i < n; i += Width {
		x, y := Within(xs.At(i), right), Within(ys.At(i), bottom)
		left, top := x.Floor(), y.Floor()
		at := Nearest(top).Mul(stride).Add(Nearest(left))
		a, b, c, d := int(at.GetElem(0)), int(at.GetElem(1)), int(at.GetElem(2)), int(at.GetElem(3))
		aboveAC, aboveBD, belowAC, belowBD := pairs(upper, a, c), pairs(upper, b, d), pairs(lower, a, c), pairs(lower, b, d)
		above := Lerp(firsts(aboveAC, aboveBD), seconds(aboveAC, aboveBD), x.Sub(left))
		below := Lerp(firsts(belowAC, belowBD), seconds(belowAC, belowBD), x.Sub(left))
		out.Put(i, Lerp(above, below, y.Sub(top)))
	}
}

// BilinearBytes is [Table.Bilinear] for floats that each hold four bytes, such as pixels.
//
//go:noinline
func (t *Table) BilinearBytes(out, xs, ys Row, n int) {
	upper, lower := t.Origin, t.Origin.Shift(t.Stride)
	right, bottom, stride := lastPlace(t.W), lastPlace(t.H), SplatInt(int32(t.Stride))
	for i := 0; i < n; i += Width {
		x, y := Within(xs.At(i), right), Within(ys.At(i), bottom)
		left, top := x.Floor(), y.Floor()
		at := Nearest(top).Mul(stride).Add(Nearest(left))
		a, b, c, d := int(at.GetElem(0)), int(at.GetElem(1)), int(at.GetElem(2)), int(at.GetElem(3))
		aboveAC, aboveBD, belowAC, belowBD := pairs(upper, a, c), pairs(upper, b, d), pairs(lower, a, c), pairs(lower, b, d)
		// The four weights add up to 256 exactly, so an even colour stays as it is.
		across, down := x.Sub(left).Mul(Splat(256)), y.Sub(top)
		last := Nearest(across.Mul(down))
		second, third := Nearest(across).Sub(last), Nearest(down.Mul(Splat(256))).Sub(last)
		first := SplatInt(256).Sub(second).Sub(third).Sub(last)
		p, q := Bits(firsts(aboveAC, aboveBD)), Bits(seconds(aboveAC, aboveBD))
		r, s := Bits(firsts(belowAC, belowBD)), Bits(seconds(belowAC, belowBD))
		// Every other byte has room beside it for its product.
		spaced, half := SplatInt(0x00ff00ff), SplatInt(0x00800080)
		even := p.And(spaced).Mul(first).Add(q.And(spaced).Mul(second)).Add(r.And(spaced).Mul(third)).Add(s.And(spaced).Mul(last))
		p, q, r, s = p.ShiftAllRight(8), q.ShiftAllRight(8), r.ShiftAllRight(8), s.ShiftAllRight(8)
		odd := p.And(spaced).Mul(first).Add(q.And(spaced).Mul(second)).Add(r.And(spaced).Mul(third)).Add(s.And(spaced).Mul(last))
		out.Put(i, FromBits(even.Add(half).ShiftAllRight(8).And(spaced).Or(odd.Add(half).And(SplatInt(^0x00ff00ff)))))
	}
}

// Ramp sets n floats, rounded up to whole vectors, to first + i · step.
//
//go:noinline
func Ramp(out Row, first, step float32, n int) {
	from, by, count := Splat(first), Splat(step), Count(0)
	for i := 0; i < n; i += Width {
		out.Put(i, count.Mul(by).Add(from))
		count = count.Add(Splat(Width))
	}
}

// Load returns the vector of an array.
func Load(floats *[Width]float32) Vec { return RowAt(floats[:], 0).At(0) }

// Words returns the bit patterns of floats, in their memory.
func Words(floats []float32) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(floats))), len(floats))
}
