package smoke

import "eddy/sim/internal/lanes"

// batch is how many cells are planned at once, so that the plan stays in the fastest cache.
const batch = 128

// sampler carries quads along a backtrace, a row at a time.
//
// MacCormack's method takes a linear sample, traces it forward again, and corrects it by half of what
// the round trip lost. That loss is t(1 − t) times the second difference, where t is the fraction of a
// cell traced, so here it is found at the departure point with no second trace. That keeps it in the
// right place however many cells a step covers, and makes the sample a cubic. The result is limited
// to the range of the four nearest cells.
type sampler struct {
	// plan holds a batch each of offsets, of the four weights across and of the four weights down.
	plan [9 * batch]float32
	// slack holds how far each value of the last row could rise or fall within its limits.
	slack []float32
	// correction is 1 for MacCormack and 0 for plain semi-Lagrangian advection.
	correction float32
}

func (s *sampler) init(width int) { s.slack = make([]float32, quad*(width+2*lanes.Width)) }

// row fills out with the values at (i + backX, j + backY). They must not be negative,
// and a cell whose first value is 0 is taken to be empty.
func (s *sampler) row(out lanes.Row, from *quads, j int, backX, backY lanes.Row) {
	plan := lanes.RowAt(s.plan[:], 0)
	for i := 0; i < from.w; i += batch {
		n := min(batch, from.w-i)
		clear(s.plan[:batch])
		planAxis(plan, plan.Shift(batch), backX.Shift(i), i, 1, from.w, quad, s.correction, n)
		planAxis(plan, plan.Shift(5*batch), backY.Shift(i), j, 0, from.h, from.stride(), s.correction, n)
		sampleBatch(out.Shift(quad*i), lanes.RowAt(s.slack, quad*i), from.cell(-2, -2), plan, from.stride(), n)
	}
}

// planAxis adds to each offset the place of the first tap along one axis, and writes the weights
//
//	−c(2 − t), (1 − t)(1 + 3c), t(1 + 3c), −c(1 + t), where c = t(1 − t)/6.
//
// Cells start at the given place and are step apart. Traces end within the first ring of ghosts.
//
//go:noinline
func planAxis(offsets, weights, back lanes.Row, start int, step float32, cells, stride int, correction float32, n int) {
	one, sixth, last := lanes.Splat(1), lanes.Splat(correction/6), lanes.Splat(float32(cells+1))
	place, advance := lanes.Count(0).Mul(lanes.Splat(step)).Add(lanes.Splat(float32(start+1))), lanes.Splat(step*lanes.Width)
	apart := lanes.SplatInt(int32(stride))
	for i := 0; i < n; i += lanes.Width {
		whole := back.At(i).Floor()
		wanted := place.Add(whole)
		cell := lanes.Within(wanted, last)
		t := back.At(i).Sub(whole).Masked(cell.Equal(wanted).And(cell.Less(last)))
		offsets.Put(i, lanes.FromBits(lanes.Bits(offsets.At(i)).Add(lanes.Nearest(cell).Mul(apart))))
		rest := one.Sub(t)
		c := t.Mul(rest).Mul(sixth)
		inner := one.Add(c).Add(c.Add(c))
		weights.Put(i, c.Mul(t.Sub(one).Sub(one)))
		weights.Put(i+batch, rest.Mul(inner))
		weights.Put(i+2*batch, t.Mul(inner))
		weights.Put(i+3*batch, c.Mul(one.Add(t)).Neg())
		place = place.Add(advance)
	}
}

//go:noinline
func sampleBatch(out, slack, origin, plan lanes.Row, stride, n int) {
	for i := range n {
		p := plan.Shift(i)
		first := origin.Shift(int(lanes.Bits(p.At(0)).GetElem(0)))
		second := first.Shift(stride)
		third := second.Shift(stride)
		a, b, c, d := second.At(quad), second.At(2*quad), third.At(quad), third.At(2*quad)
		low, high := lanes.AtMost(lanes.AtMost(a, b), lanes.AtMost(c, d)), lanes.AtLeast(lanes.AtLeast(a, b), lanes.AtLeast(c, d))
		if lanes.Bits(high).GetElem(0) == 0 {
			out.Put(quad*i, high)
			slack.Put(quad*i, high)
			continue
		}

		fourth := third.Shift(stride)
		w0, w1, w2, w3 := lanes.Splat(p.Get(batch)), lanes.Splat(p.Get(2*batch)), lanes.Splat(p.Get(3*batch)), lanes.Splat(p.Get(4*batch))
		sum := first.At(0).Mul(w0).Add(first.At(quad).Mul(w1)).Add(first.At(2 * quad).Mul(w2).Add(first.At(3 * quad).Mul(w3))).Mul(lanes.Splat(p.Get(5 * batch)))
		sum = sum.Add(second.At(0).Mul(w0).Add(a.Mul(w1)).Add(b.Mul(w2).Add(second.At(3 * quad).Mul(w3))).Mul(lanes.Splat(p.Get(6 * batch))))
		sum = sum.Add(third.At(0).Mul(w0).Add(c.Mul(w1)).Add(d.Mul(w2).Add(third.At(3 * quad).Mul(w3))).Mul(lanes.Splat(p.Get(7 * batch))))
		sum = sum.Add(fourth.At(0).Mul(w0).Add(fourth.At(quad).Mul(w1)).Add(fourth.At(2 * quad).Mul(w2).Add(fourth.At(3 * quad).Mul(w3))).Mul(lanes.Splat(p.Get(8 * batch))))

		value := lanes.AtMost(lanes.AtLeast(sum, low), high)
		out.Put(quad*i, value)
		slack.Put(quad*i, lanes.AtMost(value.Sub(low), high.Sub(value)))
	}
}
