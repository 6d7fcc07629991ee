package pool

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// axis solves down every column of a grid at once, by the Thomas algorithm. With d the depth of each cell and
// β = b·h², the flow q on the top face of cell j solves
//
//	(1/(β · face) + d[j−1] + d[j]) · q[j] − d[j−1] · q[j−1] − d[j] · q[j+1] = p[j] − p[j−1]
//
// and is 0 on a closed face. Then (1 − (1 − β·d·∂(d ∂))⁻¹) p is d[j] · (q[j] − q[j+1]).
type axis struct {
	// column and face are the depths, as shares of the greatest.
	column, face *grid.Field
	// pivots holds the inverse pivots of each fraction.
	pivots []*grid.Field
	// head is p. input is what the next solve takes, flow is scratch, and sum gathers this axis's part of the acceleration.
	head, input, flow, sum *grid.Field
}

func (a *axis) allocate(shape grid.Shape, fractions int) {
	a.pivots = make([]*grid.Field, fractions)
	for n := range a.pivots {
		a.pivots[n] = shape.Cells()
	}
	for _, f := range [...]**grid.Field{&a.column, &a.face, &a.head, &a.input, &a.flow, &a.sum} {
		*f = shape.Cells()
	}
}

// factor finds the pivots of fraction n.
func (a *axis) factor(n int, beta float32) {
	one, stride := lanes.Splat(1), a.column.Stride
	for j := range a.column.H {
		column, faces, pivot := a.column.Row(j), a.face.Row(j), a.pivots[n].Row(j)
		for i := 0; i < a.column.W; i += lanes.Width {
			above, here := column.At(i-stride), column.At(i)
			face := harmonicMean(above, here)
			reduced, weight := here.Add(above.Mul(one.Sub(above.Mul(pivot.At(i-stride))))), face.Mul(lanes.Splat(beta))
			faces.Put(i, face)
			pivot.Put(i, weight.Div(one.Add(weight.Mul(reduced))))
		}
	}
}

// startSum sets the sum to gain · ∂(d ∂ head).
func (a *axis) startSum(gain float32) {
	for j := range a.sum.H {
		secondDifferenceRow(a.sum.Row(j), a.head.Row(j), a.face.Row(j), a.sum.Stride, a.sum.W, gain)
	}
}

//go:noinline
func secondDifferenceRow(out, in, face lanes.Row, stride, n int, gain float32) {
	gained, above, below, faceBelow := lanes.Splat(gain), in.Shift(-stride), in.Shift(stride), face.Shift(stride)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, inflow(in.At(i), above.At(i), below.At(i), face.At(i), faceBelow.At(i)).Mul(gained))
	}
}

// smooth sets the input to (1 − γY) head, where Y is fraction n along this axis.
func (a *axis) smooth(n int) {
	a.eliminate(n, a.head)
	for j := a.flow.H - 1; j >= 0; j-- {
		smoothRow(a.input.Row(j), a.head.Row(j), a.flow.Row(j), a.pivots[n].Row(j), a.column.Row(j), a.flow.Stride, a.flow.W)
	}
}

// addSolved adds gain · Y(input) / d to the sum.
func (a *axis) addSolved(n int, gain float32) {
	a.eliminate(n, a.input)
	for j := a.flow.H - 1; j >= 0; j-- {
		divergenceRow(a.sum.Row(j), a.flow.Row(j), a.pivots[n].Row(j), a.column.Row(j), a.flow.Stride, a.flow.W, gain)
	}
}

func (a *axis) eliminate(n int, p *grid.Field) {
	for j := range p.H {
		eliminateRow(a.flow.Row(j), p.Row(j), a.pivots[n].Row(j), a.column.Row(j-1), p.Stride, p.W)
	}
}

// eliminateRow is the forward sweep: q[j] = pivot · (p[j] − p[j−1] + d[j−1] · q[j−1]).
//
//go:noinline
func eliminateRow(flow, p, pivot, columnAbove lanes.Row, stride, n int) {
	flowAbove, above, small := flow.Shift(-stride), p.Shift(-stride), lanes.Splat(tiny)
	for i := 0; i < n; i += lanes.Width {
		carried := columnAbove.At(i).Mul(flowAbove.At(i)).Add(small).Sub(small)
		flow.Put(i, p.At(i).Sub(above.At(i)).Add(carried).Mul(pivot.At(i)))
	}
}

// substitute is the backward sweep: q[j] += pivot · d[j] · q[j+1].
func substitute(flow, below, pivot, column, small lanes.Vec) lanes.Vec {
	return flow.Add(pivot.Mul(column).Mul(below).Add(small).Sub(small))
}

//go:noinline
func smoothRow(out, head, flow, pivot, column lanes.Row, stride, n int) {
	flowBelow, small, gamma := flow.Shift(stride), lanes.Splat(tiny), lanes.Splat(crossWeight)
	for i := 0; i < n; i += lanes.Width {
		below, depth := flowBelow.At(i), column.At(i)
		q := substitute(flow.At(i), below, pivot.At(i), depth, small)
		flow.Put(i, q)
		out.Put(i, head.At(i).Sub(q.Sub(below).Mul(depth).Mul(gamma)))
	}
}

//go:noinline
func divergenceRow(sum, flow, pivot, column lanes.Row, stride, n int, gain float32) {
	flowBelow, small, gained := flow.Shift(stride), lanes.Splat(tiny), lanes.Splat(gain)
	for i := 0; i < n; i += lanes.Width {
		below := flowBelow.At(i)
		q := substitute(flow.At(i), below, pivot.At(i), column.At(i), small)
		flow.Put(i, q)
		sum.Put(i, sum.At(i).Add(q.Sub(below).Mul(gained)))
	}
}

// transpose sets sample (j, i) of out to sample (i, j) of in. The padding of in must be 0.
func transpose(out, in *grid.Field) {
	for j := 0; j < in.H; j += lanes.Width {
		lanes.Transpose(out.Row(0).Shift(j), in.Row(j), out.Stride, in.Stride, in.W)
	}
}
