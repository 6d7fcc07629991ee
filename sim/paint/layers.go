package paint

import "eddy/sim/internal/lanes"

// Layers stretches a picture's red, green and blue, and perhaps its alpha, straight into the pixels of a canvas.
// Each layer is a [Stretch] that has been shown a field of display values, all of one shape and none [Bounded].
type Layers [4]Stretch

// slotWeights widens the rows that pixel row y needs, and returns the weight of each of the four that a stretch holds.
func (l *Layers) slotWeights(y, layers int, gain float32) (weights [taps]float32) {
	j, t := l[0].rowAxis.locate(y, 0)
	for tap, weight := range l[0].plan.filter.weights(t) {
		row := min(max(j-1+tap, 0), l[0].field.H-1)
		weights[row%taps] += gain * weight
		for c := range layers {
			if l[c].holding[row%taps] != row {
				l[c].widened(row)
			}
		}
	}
	return weights
}

func (l *Layers) slots(c int) lanes.Row { return lanes.RowAt(l[c].rows, 0) }

// PaintOpaque fills the canvas from the first three layers.
func (l *Layers) PaintOpaque(canvas *Canvas) {
	for y := range canvas.H {
		weights := l.slotWeights(y, 3, 255)
		blendOpaque(canvas.Row(y), l.slots(0), l.slots(1), l.slots(2), canvas.Dither(y), &weights, l[0].stride(), canvas.W)
	}
}

// PaintPremultiplied fills the canvas from colours that have been multiplied by the fourth layer, alpha.
func (l *Layers) PaintPremultiplied(canvas *Canvas) {
	for y := range canvas.H {
		weights := l.slotWeights(y, 4, 1)
		blendClear(canvas.Row(y), l.slots(0), l.slots(1), l.slots(2), l.slots(3), canvas.Dither(y), &weights, l[0].stride(), canvas.W)
	}
}

func blendSlots(at lanes.Row, stride int, a, b, c, d lanes.Vec) lanes.Vec {
	return at.At(0).Mul(a).Add(at.At(stride).Mul(b)).Add(at.At(2 * stride).Mul(c).Add(at.At(3 * stride).Mul(d)))
}

//go:noinline
func blendOpaque(pixels, red, green, blue, dither lanes.Row, weights *[taps]float32, stride, n int) {
	a, b, c, d := lanes.Splat(weights[0]), lanes.Splat(weights[1]), lanes.Splat(weights[2]), lanes.Splat(weights[3])
	// Adding 2²³ rounds a level into the lowest byte, where the bits of floats can be limited as integers.
	black, white, full := lanes.Splat(1<<23), lanes.Splat(1<<23+255), lanes.Splat(255)
	for x := 0; x < n; x += lanes.Width {
		noise := dither.At(x).Mul(full)
		r := lanes.AtMost(lanes.AtLeast(blendSlots(red.Shift(x), stride, a, b, c, d).Add(noise).Add(black), black), white)
		g := lanes.AtMost(lanes.AtLeast(blendSlots(green.Shift(x), stride, a, b, c, d).Add(noise).Add(black), black), white)
		bl := lanes.AtMost(lanes.AtLeast(blendSlots(blue.Shift(x), stride, a, b, c, d).Add(noise).Add(black), black), white)
		pixels.Put(x, Opaque(lanes.Bits(r), lanes.Bits(g), lanes.Bits(bl)))
	}
}

//go:noinline
func blendClear(pixels, red, green, blue, alphas, dither lanes.Row, weights *[taps]float32, stride, n int) {
	a, b, c, d := lanes.Splat(weights[0]), lanes.Splat(weights[1]), lanes.Splat(weights[2]), lanes.Splat(weights[3])
	black, full, faint := lanes.Splat(1<<23), lanes.Splat(255), lanes.Splat(1e-4)
	for x := 0; x < n; x += lanes.Width {
		alpha := blendSlots(alphas.Shift(x), stride, a, b, c, d)
		if !lanes.Any(alpha.Greater(faint)) {
			pixels.Put(x, lanes.Splat(0))
			continue
		}
		scale := full.Div(lanes.AtLeast(alpha, faint))
		r := lanes.Within(blendSlots(red.Shift(x), stride, a, b, c, d).Mul(scale), full).Add(black)
		g := lanes.Within(blendSlots(green.Shift(x), stride, a, b, c, d).Mul(scale), full).Add(black)
		bl := lanes.Within(blendSlots(blue.Shift(x), stride, a, b, c, d).Mul(scale), full).Add(black)
		level := lanes.Within(alpha.Add(dither.At(x)).Mul(full), full).Add(black)
		color := lanes.Bits(r).And(lanes.SplatInt(255)).Or(lanes.Bits(g).ShiftAllLeft(8)).Or(lanes.Bits(bl).ShiftAllLeft(16))
		pixels.Put(x, lanes.FromBits(color.Or(lanes.Bits(level).ShiftAllLeft(24))))
	}
}
