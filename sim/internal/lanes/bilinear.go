package lanes

import "unsafe"

// Table is w × h floats in rows that are Stride apart. Sample (i, j) lies at the place (i, j).
// It must have at least 2 × 2 samples, and fewer than 2³¹ floats.
type Table struct {
	Origin       Row
	W, H, Stride int
	plan         plan
}

// lastPlace is just short of the last of n samples, so that the sample after a place always exists.
func lastPlace(n int) Vec { return Splat(float32(n-1) * (1 - 1e-6)) }

// plan says for a batch of places in which cell each lies, and how far across and down in it.
type plan [3 * planBatch]float32

const planBatch, planAcross, planDown = 128, planBatch, 2 * planBatch

// Bilinear interpolates the table at n places, rounded up to whole vectors. Places outside take the border's values.
func (t *Table) Bilinear(out, xs, ys Row, n int) {
	for i, plan := 0, RowAt(t.plan[:], 0); i < n; i += planBatch {
		t.locate(plan, xs.Shift(i), ys.Shift(i), min(planBatch, n-i))
		Blend(out.Shift(i), t.Origin, t.Stride, plan, plan.Shift(planAcross), plan.Shift(planDown), min(planBatch, n-i))
	}
}

// BilinearBytes is [Table.Bilinear] for floats that each hold four bytes, such as pixels.
func (t *Table) BilinearBytes(out, xs, ys Row, n int) {
	for i, plan := 0, RowAt(t.plan[:], 0); i < n; i += planBatch {
		t.locate(plan, xs.Shift(i), ys.Shift(i), min(planBatch, n-i))
		blendBytes(out.Shift(i), t.Origin, t.Origin.Shift(t.Stride), plan, min(planBatch, n-i))
	}
}

//go:noinline
func (t *Table) locate(plan, xs, ys Row, n int) {
	right, bottom, stride := lastPlace(t.W), lastPlace(t.H), SplatInt(int32(t.Stride))
	for i := 0; i < n; i += Width {
		x, y := Within(xs.At(i), right), Within(ys.At(i), bottom)
		left, top := x.Floor(), y.Floor()
		plan.Put(i, FromBits(Nearest(top).Mul(stride).Add(Nearest(left))))
		plan.Put(planAcross+i, x.Sub(left))
		plan.Put(planDown+i, y.Sub(top))
	}
}

// Blend interpolates between four samples at each of n places. corners holds the index of each upper left one, as an
// integer's bits, and across and down the way to the next.
//
//go:noinline
func Blend(out, upper Row, stride int, corners, across, down Row, n int) {
	lower := upper.Shift(stride)
	for i := 0; i < n; i += Width {
		a, b, c, d := corners.Int(i), corners.Int(i+1), corners.Int(i+2), corners.Int(i+3)
		aboveAC, aboveBD, belowAC, belowBD := pairs(upper, a, c), pairs(upper, b, d), pairs(lower, a, c), pairs(lower, b, d)
		above := Lerp(firsts(aboveAC, aboveBD), seconds(aboveAC, aboveBD), across.At(i))
		below := Lerp(firsts(belowAC, belowBD), seconds(belowAC, belowBD), across.At(i))
		out.Put(i, Lerp(above, below, down.At(i)))
	}
}

//go:noinline
func blendBytes(out, upper, lower, plan Row, n int) {
	for i := 0; i < n; i += Width {
		a, b, c, d := plan.Int(i), plan.Int(i+1), plan.Int(i+2), plan.Int(i+3)
		aboveAC, aboveBD, belowAC, belowBD := pairs(upper, a, c), pairs(upper, b, d), pairs(lower, a, c), pairs(lower, b, d)
		// The four weights add up to 256 exactly, so an even colour stays as it is.
		across, down := plan.At(planAcross+i).Mul(Splat(256)), plan.At(planDown+i)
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
