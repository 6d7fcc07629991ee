package paint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Layers is [Stretch] for a picture's red, green and blue at once, and perhaps its alpha. It goes straight from fields
// of display values to the pixels of a canvas, and reads its table once for all channels.
type Layers struct {
	plan    plan
	rowAxis axis
	planes  []*grid.Field
	// table holds for each vector of pixels its first sample, and then a vector of weights for each of reach samples.
	table []float32
	reach int
	// colors holds for each vector of pixels the last four widened rows of all three channels, and alphas those of alpha.
	colors, alphas []float32
	holding        [taps]int
}

// These are distances in [Layers].colors: between channels, between rows, and between vectors of pixels.
const (
	channelStep = lanes.Width
	slotStep    = 3 * channelStep
	colorStep   = taps * slotStep
)

// Paint fills the canvas from three fields of one shape, or from four whose colours are multiplied by the last, alpha.
// The filter is [Smooth] or [Sharp].
func (l *Layers) Paint(canvas *Canvas, planes []*grid.Field, filter Filter) {
	f := planes[0]
	l.planes, l.holding, l.rowAxis = planes, [taps]int{-1, -1, -1, -1}, axis{f.H, f.Y, canvas.Top, canvas.Down}
	if p := (plan{axis{f.W, f.X, canvas.Left, canvas.Across}, canvas.W, 0, filter}); p != l.plan {
		l.plan = p
		l.fillTable()
	}
	for y := range canvas.H {
		var weights [taps]float32
		j, t := l.rowAxis.locate(y, 0)
		for tap, weight := range filter.weights(t) {
			weights[l.widen(min(max(j-1+tap, 0), f.H-1))] += 255 * weight
		}
		if len(planes) == 3 {
			blendOpaque(canvas.Row(y), lanes.RowAt(l.colors, 0), canvas.Dither(y), &weights, canvas.W)
		} else {
			blendClear(canvas.Row(y), lanes.RowAt(l.colors, 0), lanes.RowAt(l.alphas, 0), canvas.Dither(y), &weights, canvas.W)
		}
	}
}

func (l *Layers) fillTable() {
	p, vectors := &l.plan, lanes.RoundUp(l.plan.width)/lanes.Width
	firstTap := func(x int) int {
		i, _ := p.locate(min(x, p.width-1), 0)
		return max(i-1, 0)
	}
	l.reach = 0
	for x := 0; x < p.width; x += lanes.Width {
		l.reach = max(l.reach, (firstTap(x+lanes.Width-1)-firstTap(x)+taps+2)/3*3)
	}
	l.table = Grow(l.table, vectors*(1+l.reach)*lanes.Width)
	l.colors, l.alphas = Grow(l.colors, vectors*colorStep), Grow(l.alphas, vectors*taps*lanes.Width)
	clear(l.table)
	for x := range p.width {
		entry, first := l.table[x/lanes.Width*(1+l.reach)*lanes.Width:], firstTap(x&^(lanes.Width-1))
		lanes.RowAt(entry, 0).Put(0, lanes.FromBits(lanes.SplatInt(int32(first))))
		i, t := p.locate(x, 0)
		for tap, weight := range p.filter.weights(t) {
			entry[(1+min(max(i-1+tap, 0), p.samples-1)-first)*lanes.Width+x%lanes.Width] += weight
		}
	}
}

// widen makes sure that row j is among the four that are held, and returns its slot.
func (l *Layers) widen(j int) (slot int) {
	slot = j % taps
	if l.holding[slot] == j {
		return slot
	}
	l.holding[slot] = j
	table, p := lanes.RowAt(l.table, 0), l.planes
	widenColors(lanes.RowAt(l.colors, slot*slotStep), p[0].Row(j), p[1].Row(j), p[2].Row(j), table, l.reach, l.plan.width)
	if len(p) > 3 {
		widenAlpha(lanes.RowAt(l.alphas, slot*lanes.Width), p[3].Row(j), table, l.reach, l.plan.width)
	}
	return slot
}

// weighThree gives each of four pixels its shares of three samples.
func weighThree(in lanes.Row, a, b, c lanes.Vec) lanes.Vec {
	return lanes.Splat(in.Get(0)).Mul(a).Add(lanes.Splat(in.Get(1)).Mul(b)).Add(lanes.Splat(in.Get(2)).Mul(c))
}

//go:noinline
func widenColors(out, red, green, blue, table lanes.Row, reach, n int) {
	for x, at := 0, 0; x < n; x += lanes.Width {
		var r, g, b lanes.Vec
		first := table.Int(at)
		at += lanes.Width
		for i := first; i < first+reach; i, at = i+3, at+3*lanes.Width {
			weights := table.Shift(at)
			w0, w1, w2 := weights.At(0), weights.At(lanes.Width), weights.At(2*lanes.Width)
			r = r.Add(weighThree(red.Shift(i), w0, w1, w2))
			g = g.Add(weighThree(green.Shift(i), w0, w1, w2))
			b = b.Add(weighThree(blue.Shift(i), w0, w1, w2))
		}
		to := out.Shift(x * (colorStep / lanes.Width))
		to.Put(0, r)
		to.Put(channelStep, g)
		to.Put(2*channelStep, b)
	}
}

//go:noinline
func widenAlpha(out, in, table lanes.Row, reach, n int) {
	for x, at := 0, 0; x < n; x += lanes.Width {
		var sum lanes.Vec
		first := table.Int(at)
		at += lanes.Width
		for i := first; i < first+reach; i, at = i+3, at+3*lanes.Width {
			sum = sum.Add(weighThree(in.Shift(i), table.At(at), table.At(at+lanes.Width), table.At(at+2*lanes.Width)))
		}
		out.Put(x*taps, sum)
	}
}

func blendSlots(at lanes.Row, a, b, c, d lanes.Vec) lanes.Vec {
	return at.At(0).Mul(a).Add(at.At(slotStep).Mul(b)).Add(at.At(2 * slotStep).Mul(c).Add(at.At(3 * slotStep).Mul(d)))
}

//go:noinline
func blendOpaque(pixels, colors, dither lanes.Row, weights *[taps]float32, n int) {
	w0, w1, w2, w3 := lanes.Splat(weights[0]), lanes.Splat(weights[1]), lanes.Splat(weights[2]), lanes.Splat(weights[3])
	// Adding 2²³ rounds a level into the lowest byte, where the bits of floats can be limited as integers.
	black, white, full := lanes.Splat(1<<23), lanes.Splat(1<<23+255), lanes.Splat(255)
	for x := 0; x < n; x += lanes.Width {
		at, noise := colors.Shift(x*(colorStep/lanes.Width)), dither.At(x).Mul(full)
		r := lanes.AtMost(lanes.AtLeast(blendSlots(at, w0, w1, w2, w3).Add(noise).Add(black), black), white)
		g := lanes.AtMost(lanes.AtLeast(blendSlots(at.Shift(channelStep), w0, w1, w2, w3).Add(noise).Add(black), black), white)
		b := lanes.AtMost(lanes.AtLeast(blendSlots(at.Shift(2*channelStep), w0, w1, w2, w3).Add(noise).Add(black), black), white)
		pixels.Put(x, Opaque(lanes.Bits(r), lanes.Bits(g), lanes.Bits(b)))
	}
}

//go:noinline
func blendClear(pixels, colors, alphas, dither lanes.Row, weights *[taps]float32, n int) {
	w0, w1, w2, w3 := lanes.Splat(weights[0]), lanes.Splat(weights[1]), lanes.Splat(weights[2]), lanes.Splat(weights[3])
	black, full, faint := lanes.Splat(1<<23), lanes.Splat(255), lanes.Splat(0.04)
	for x := 0; x < n; x += lanes.Width {
		at := alphas.Shift(x * taps)
		alpha := at.At(0).Mul(w0).Add(at.At(lanes.Width).Mul(w1))
		alpha = alpha.Add(at.At(2 * lanes.Width).Mul(w2).Add(at.At(3 * lanes.Width).Mul(w3)))
		if !lanes.Any(alpha.Greater(faint)) {
			pixels.Put(x, lanes.Splat(0))
			continue
		}
		at, scale := colors.Shift(x*(colorStep/lanes.Width)), full.Div(lanes.AtLeast(alpha, faint))
		r := lanes.Within(blendSlots(at, w0, w1, w2, w3).Mul(scale), full).Add(black)
		g := lanes.Within(blendSlots(at.Shift(channelStep), w0, w1, w2, w3).Mul(scale), full).Add(black)
		b := lanes.Within(blendSlots(at.Shift(2*channelStep), w0, w1, w2, w3).Mul(scale), full).Add(black)
		level := lanes.Within(alpha.Add(dither.At(x).Mul(full)), full).Add(black)
		color := lanes.Bits(r).And(lanes.SplatInt(255)).Or(lanes.Bits(g).ShiftAllLeft(8)).Or(lanes.Bits(b).ShiftAllLeft(16))
		pixels.Put(x, lanes.FromBits(color.Or(lanes.Bits(level).ShiftAllLeft(24))))
	}
}
