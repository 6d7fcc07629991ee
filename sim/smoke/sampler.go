package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// batch is how many cells are planned at once, so that the plan stays in the fastest cache.
const batch = 128

// sampler carries quads along a backtrace, a row at a time.
//
// MacCormack's method takes a linear sample, traces it forward again, and corrects it by half of what
// the round trip lost. That loss is t(1 − t) times the second difference, where t is the fraction of a
// cell traced, so here it is found at the departure point with no second trace. That keeps it in the
// right place however many cells a step covers, and makes the sample a cubic. Each axis's correction is
// taken at a linear sample along the other, so the corners of the 4 × 4 cells have no part.
// The result is limited to the range of the four nearest cells.
type sampler struct {
	// plan holds a batch of each of the rows below.
	plan [planRows * batch]float32
	// first holds the first value of each cell of the last row, and slack how far that could rise or fall within its limits.
	first, slack lanes.Row
	// correction is 1 for MacCormack and 0 for plain semi-Lagrangian advection.
	correction float32
	// forDye asks for first and slack, and says that a cell whose first value is 0 is empty.
	forDye bool
}

// The rows of a plan: the offset of the first tap, the fractions across and down, the weights of the
// four columns, and those of the two outer rows.
const (
	planOffset  = 0
	planAcross  = batch
	planDown    = 2 * batch
	planColumns = 3 * batch
	planOuter   = 7 * batch
	planRows    = 9
)

func (s *sampler) init(width int) {
	rows := grid.Shape{W: width, H: 2}.Cells()
	s.first, s.slack = rows.Row(0), rows.Row(1)
}

// row fills cells from one column of out up to another with the values at (i + backX, j + backY). None may be negative.
func (s *sampler) row(out lanes.Row, source *quads, j, from, to int, backX, backY lanes.Row) {
	plan := lanes.RowAt(s.plan[:], 0)
	for i := from; i < to; i += batch {
		n := min(batch, to-i)
		planTaps(plan, backX.Shift(i), backY.Shift(i), source, i, j, n)
		planWeights(plan, s.correction, n)
		sampleBatch(out.Shift(quad*i), s.first.Shift(i), s.slack.Shift(i), source.cell(-2, -2), plan, source.stride(), n, s.forDye)
	}
}

// planTaps splits each departure point into a cell and two fractions. Traces end within the first ring of ghosts.
//
//go:noinline
func planTaps(plan, backX, backY lanes.Row, source *quads, column, row, n int) {
	x, y := lanes.Count(float32(column+1)), lanes.Splat(float32(row+1))
	lastX, lastY := lanes.Splat(float32(source.w+1)), lanes.Splat(float32(source.h+1))
	stride, four := lanes.SplatInt(int32(source.stride())), lanes.Splat(lanes.Width)
	for i := 0; i < n; i += lanes.Width {
		at, wholeX, wholeY := plan.Shift(i), backX.At(i).Floor(), backY.At(i).Floor()
		wantedX, wantedY := x.Add(wholeX), y.Add(wholeY)
		cellX, cellY := lanes.Within(wantedX, lastX), lanes.Within(wantedY, lastY)
		at.Put(planOffset, lanes.FromBits(lanes.Nearest(cellY).Mul(stride).Add(lanes.Nearest(cellX).ShiftAllLeft(2))))
		at.Put(planAcross, backX.At(i).Sub(wholeX).Masked(cellX.Equal(wantedX).And(cellX.Less(lastX))))
		at.Put(planDown, backY.At(i).Sub(wholeY).Masked(cellY.Equal(wantedY).And(cellY.Less(lastY))))
		x = x.Add(four)
	}
}

// planWeights gives the outer taps of each axis −c(2 − t) and −c(1 + t), where c = t(1 − t)/6.
// The inner four make up for them: their bilinear weights grow by 3c for each axis.
//
//go:noinline
func planWeights(plan lanes.Row, correction float32, n int) {
	one, two, three, sixth := lanes.Splat(1), lanes.Splat(2), lanes.Splat(3), lanes.Splat(correction/6)
	for i := 0; i < n; i += lanes.Width {
		at := plan.Shift(i)
		x, y := at.At(planAcross), at.At(planDown)
		cx, cy := x.Mul(one.Sub(x)).Mul(sixth), y.Mul(one.Sub(y)).Mul(sixth)
		inner := cx.Add(cy).Mul(three).Add(one)
		at.Put(planColumns, cx.Mul(x.Sub(two)))
		at.Put(planColumns+batch, inner.Mul(one.Sub(x)))
		at.Put(planColumns+2*batch, inner.Mul(x))
		at.Put(planColumns+3*batch, cx.Mul(one.Add(x)).Neg())
		at.Put(planOuter, cy.Mul(y.Sub(two)))
		at.Put(planOuter+batch, cy.Mul(one.Add(y)).Neg())
	}
}

//go:noinline
func sampleBatch(out, firsts, slacks, origin, plan lanes.Row, stride, n int, forDye bool) {
	one := lanes.Splat(1)
	for i := range n {
		p := plan.Shift(i)
		top := origin.Shift(p.Int(planOffset))
		upper := top.Shift(stride)
		lower := upper.Shift(stride)
		a, b, c, d := upper.At(quad), upper.At(2*quad), lower.At(quad), lower.At(2*quad)
		high := lanes.AtLeast(lanes.AtLeast(a, b), lanes.AtLeast(c, d))
		if forDye && lanes.Bits(high).GetElem(0) == 0 {
			out.Put(quad*i, high)
			firsts.Set(i, 0)
			slacks.Set(i, 0)
			continue
		}
		low, bottom := lanes.AtMost(lanes.AtMost(a, b), lanes.AtMost(c, d)), lower.Shift(stride)

		below := lanes.Splat(p.Get(planDown))
		above := one.Sub(below)
		sum := a.Mul(above).Add(c.Mul(below)).Mul(lanes.Splat(p.Get(planColumns + batch)))
		sum = sum.Add(b.Mul(above).Add(d.Mul(below)).Mul(lanes.Splat(p.Get(planColumns + 2*batch))))
		sum = sum.Add(upper.At(0).Mul(above).Add(lower.At(0).Mul(below)).Mul(lanes.Splat(p.Get(planColumns))))
		sum = sum.Add(upper.At(3 * quad).Mul(above).Add(lower.At(3 * quad).Mul(below)).Mul(lanes.Splat(p.Get(planColumns + 3*batch))))
		above, below = lanes.Splat(p.Get(planOuter)), lanes.Splat(p.Get(planOuter+batch))
		left := top.At(quad).Mul(above).Add(bottom.At(quad).Mul(below))
		right := top.At(2 * quad).Mul(above).Add(bottom.At(2 * quad).Mul(below))
		sum = sum.Add(lanes.Lerp(left, right, lanes.Splat(p.Get(planAcross))))

		value := lanes.AtMost(lanes.AtLeast(sum, low), high)
		out.Put(quad*i, value)
		if forDye {
			firsts.Set(i, value.GetElem(0))
			slacks.Set(i, lanes.AtMost(value.Sub(low), high.Sub(value)).GetElem(0))
		}
	}
}
