package paint

import "eddy/sim/internal/lanes"

// Enlarger stretches a picture to a size that is no smaller, by bilinear interpolation of its bytes.
// As in [Stretch], each of its rows is widened once.
type Enlarger struct {
	from             *Canvas
	fromWidth, width int
	// firsts, patterns and weights say for each vector which pixels it draws on, and how much on the second of each pair.
	firsts, patterns, weights lanes.Row
	// even and odd hold two widened rows, as their even and odd bytes with room beside each.
	even, odd [2]lanes.Row
	holding   [2]int
	rows      Rows
}

func (e *Enlarger) begin(from *Canvas, width int) {
	e.from, e.holding = from, [2]int{-1, -1}
	if e.width == width && e.fromWidth == from.W {
		return
	}
	e.width, e.fromWidth = width, from.W
	e.rows.Lend(width, &e.firsts, &e.patterns, &e.weights, &e.even[0], &e.even[1], &e.odd[0], &e.odd[1])
	for x := 0; x < width; x += lanes.Width {
		var first [lanes.Width]int
		for lane := range first {
			i, t := between(min(x+lane, width-1), width, from.W)
			first[lane] = i
			e.weights.Set(x+lane, t)
		}
		e.firsts.Put(x, lanes.FromBits(lanes.SplatInt(int32(first[0]))))
		e.patterns.Put(x, lanes.Pattern(0, first[1]-first[0], first[2]-first[0], first[3]-first[0]))
		e.weights.Put(x, lanes.FromBits(lanes.Nearest(e.weights.At(x).Mul(lanes.Splat(256)))))
	}
}

// between returns which of n samples is at or before a pixel's centre, and the way from it to the next.
func between(pixel, pixels, n int) (int, float32) {
	place := lanes.Lesser(lanes.Greater((float64(pixel)+0.5)*float64(n)/float64(pixels)-0.5, 0), float64(n-1))
	return int(place), float32(place - float64(int(place)))
}

// Enlarge fills a canvas from a picture that is no larger.
func (e *Enlarger) Enlarge(canvas, from *Canvas) {
	e.begin(from, canvas.W)
	for y := range canvas.H {
		j, t := between(y, canvas.H, from.H)
		above, below := e.widened(j), e.widened(min(j+1, from.H-1))
		blendBytes(canvas.Row(y), e.even[above], e.odd[above], e.even[below], e.odd[below], int32(256*t+0.5), canvas.W)
	}
}

func (e *Enlarger) widened(j int) (slot int) {
	slot = j & 1
	if e.holding[slot] != j {
		e.holding[slot] = j
		e.widen(e.even[slot], e.odd[slot], e.from.Row(j))
	}
	return slot
}

//go:noinline
func (e *Enlarger) widen(even, odd, in lanes.Row) {
	firsts, patterns, weights := e.firsts, e.patterns, e.weights
	spaced, half := lanes.SplatInt(0x00ff00ff), lanes.SplatInt(0x00800080)
	for x, n := 0, e.width; x < n; x += lanes.Width {
		first, t := firsts.Int(x), lanes.Bits(weights.At(x))
		a, b := lanes.Bits(lanes.Pick(in.At(first), patterns.At(x))), lanes.Bits(lanes.Pick(in.At(first+1), patterns.At(x)))
		rest := lanes.SplatInt(256).Sub(t)
		even.Put(x, lanes.FromBits(a.And(spaced).Mul(rest).Add(b.And(spaced).Mul(t)).Add(half).ShiftAllRight(8).And(spaced)))
		a, b = a.ShiftAllRight(8), b.ShiftAllRight(8)
		odd.Put(x, lanes.FromBits(a.And(spaced).Mul(rest).Add(b.And(spaced).Mul(t)).Add(half).ShiftAllRight(8).And(spaced)))
	}
}

// blendBytes goes so many 256ths of the way from the row above to the one below.
//
//go:noinline
func blendBytes(out, evenAbove, oddAbove, evenBelow, oddBelow lanes.Row, t int32, n int) {
	upper, lower := lanes.SplatInt(256-t), lanes.SplatInt(t)
	spaced, others, half := lanes.SplatInt(0x00ff00ff), lanes.SplatInt(^0x00ff00ff), lanes.SplatInt(0x00800080)
	for x := 0; x < n; x += lanes.Width {
		even := lanes.Bits(evenAbove.At(x)).Mul(upper).Add(lanes.Bits(evenBelow.At(x)).Mul(lower)).Add(half)
		odd := lanes.Bits(oddAbove.At(x)).Mul(upper).Add(lanes.Bits(oddBelow.At(x)).Mul(lower)).Add(half)
		out.Put(x, lanes.FromBits(even.ShiftAllRight(8).And(spaced).Or(odd.And(others))))
	}
}
