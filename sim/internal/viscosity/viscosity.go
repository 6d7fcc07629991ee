// Package viscosity diffuses the velocity on a staggered grid among solids that cut its cells.
//
// The velocity of a cut face belongs to the middle of its open part, so each difference is taken over the true
// distance to the next such point or to the solid, as in the LS-STAG method of Cheny and Botella (2010):
//
//	∇²u = Σ link·(neighbour − u) + Σ tie·(the solid's velocity − u)
package viscosity

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/poisson"
	"eddy/sim/internal/shape"
)

// mostExplicit is the diffusion number up to which an explicit step turns no wave upside down, as a face's links sum to 6
// at most. One that did would make an incremental pressure correction diverge.
const mostExplicit = 1.0 / 12

// Laplacian is the viscous operator of one component of the velocity.
type Laplacian struct {
	// GridsOnly is that of [poisson.Matrix].
	GridsOnly bool

	solver *poisson.Solver
	axis   int
	// unknown is the open share of each face that is solved for, and 0 on others.
	unknown *grid.Field
	// links lead to the face on the left and to the one above.
	links [2]*grid.Field
	// tie is the sum of a face's ties, and pull that of each tie times its solid's velocity.
	tie, pull *grid.Field
	system    poisson.System
	built     bool
}

// New returns the operator for u, on axis 0, or for v, on axis 1.
func New(cells grid.Shape, axis int, solver *poisson.Solver) *Laplacian {
	return &Laplacian{
		solver: solver, axis: axis, links: [2]*grid.Field{cells.Cells(), cells.Cells()}, tie: cells.Cells(), pull: cells.Cells(),
	}
}

// span is how many floats, from the start of row 0, hold all faces.
func (l *Laplacian) span() int { return (l.tie.H + 1) * l.tie.Stride }

// Build sets up the operator. unknown is the open share of each face to solve for, and 0 elsewhere; it is read
// until the next Build. The solids hold the fluid with no slip, at solidVelocity, or at rest if that is nil.
// A face on the border that is no unknown holds its present value in faces. Any other neighbour, such as air
// or what lies beyond the border, bears no stress unless [Laplacian.Hold] says so.
func (l *Laplacian) Build(cuts *shape.CutCells, unknown, faces, solidVelocity *grid.Field) {
	stride, n := l.tie.Stride, l.span()
	before, along := [...]int{1, stride}[l.axis], [...]int{stride, 1}[l.axis]
	l.unknown, l.built = unknown, false
	findLinks(l.links[l.axis].Row(0), l.links[1-l.axis].Row(0), unknown.Row(0), cuts.Distance.Row(0), before, along, n)
	findTies(l.tie.Row(0), unknown.Row(0), cuts.Open[l.axis].Row(0), cuts.Open[1-l.axis].Row(0), cuts.Distance.Row(0),
		before, along, n)
	if solidVelocity == nil {
		clear(l.pull.Data)
	} else {
		multiply(l.pull.Row(0), l.tie.Row(0), solidVelocity.Row(0), n)
	}
	count, last := [...]int{faces.H, faces.W}[l.axis], ([...]int{faces.W, faces.H}[l.axis]-1)*before
	for k := range count {
		first := faces.Index(0, 0) + k*along
		for _, pair := range [...][2]int{{first, first + before}, {first + last, first + last - before}} {
			if border := pair[0]; unknown.Data[border] == 0 && cuts.Open[l.axis].Data[border] > 0 {
				l.Hold(pair[1], 1, faces.Data[border])
			}
		}
	}
}

// Hold ties the face at an index, if it is an unknown, to a velocity that lies 1/weight of a cell away.
func (l *Laplacian) Hold(at int, weight, velocity float32) {
	if l.unknown.Data[at] > 0 {
		l.tie.Data[at] += weight
		l.pull.Data[at] += float32(weight * velocity)
	}
}

// Diffuse advances faces by a step whose diffusion number, viscosity × dt / cellSize², is given. Unless that is small
// the step is implicit, and goes on until the error is a small share of the change δ from start, a guess at the result:
//
//	δ/number − ∇²δ = ∇²start + (faces − start)/number
//
// start may be faces itself. scratch is a field of the same shape.
func (l *Laplacian) Diffuse(faces, start, scratch *grid.Field, number float64) {
	n, shift := l.span(), float32(1/number)
	if number <= mostExplicit {
		l.apply(scratch, faces)
		addExplicit(faces.Row(0), scratch.Row(0), l.tie.Row(0), shift, n)
		return
	}
	if !l.built {
		sumDiagonal(scratch.Row(0), l.links[0].Row(0), l.links[1].Row(0), l.tie.Row(0), scratch.Stride, n)
		l.solver.Build(&l.system, poisson.Matrix{Diagonal: scratch, Links: l.links, GridsOnly: l.GridsOnly})
		l.built = true
	}
	l.apply(scratch, start)
	if start != faces {
		lanes.Mix(faces.Row(0), faces.Row(0), start.Row(0), 1, -1, n)
		lanes.Mix(scratch.Row(0), scratch.Row(0), faces.Row(0), 1, shift, n)
	}
	l.solver.Solve(&l.system, scratch, poisson.Options{Shift: shift, Reduction: 2e-3, Iterations: 50})
	lanes.Mix(faces.Row(0), start.Row(0), scratch.Row(0), 1, 1, n)
}

func (l *Laplacian) apply(out, faces *grid.Field) {
	laplacian(out.Row(0), faces.Row(0), l.links[0].Row(0), l.links[1].Row(0), l.tie.Row(0), l.pull.Row(0), out.Stride, l.span())
}

// Friction returns the force, per unit of viscosity, that the face at an index hands to the solids beside it.
// The closed part of a cut face is diffused like the rest, so what that gains counts as the solid's.
func (l *Laplacian) Friction(faces *grid.Field, at int) float64 {
	own, share := faces.Data[at], l.unknown.Data[at]
	tied, linked := float32(l.tie.Data[at]*own)-l.pull.Data[at], float32(0)
	for axis, apart := range [...]int{1, faces.Stride} {
		links := l.links[axis].Data
		linked += float32(links[at]*(faces.Data[at-apart]-own)) + float32(links[at+apart]*(faces.Data[at+apart]-own))
	}
	return float64(float32(share*tied) + float32((1-share)*linked))
}

// findLinks links each unknown to the one before it along its own axis, and to the one beside it if the corner
// between them is not solid. The middles of two such faces are half the sum of their shares apart.
//
//go:noinline
func findLinks(lengthwise, crosswise, unknown, distance lanes.Row, before, along, n int) {
	zero, one, two := lanes.Splat(0), lanes.Splat(1), lanes.Splat(2)
	for i := 0; i < n; i += lanes.Width {
		own, beside := unknown.At(i), unknown.At(i-along)
		lengthwise.Put(i, one.Masked(own.Mul(unknown.At(i-before)).Greater(zero)))
		joined := own.Mul(beside).Greater(zero).And(distance.At(i).Greater(zero))
		crosswise.Put(i, two.Div(lanes.AtLeast(own.Add(beside), one)).Masked(joined))
	}
}

// findTies sums 1/distance to the solid in each direction that has no link. Toward a solid corner, that distance is
// half of the face's share. Toward a closed face, it is the mean share of the two other faces of the cell between.
//
//go:noinline
func findTies(tie, unknown, open, otherOpen, distance lanes.Row, before, along, n int) {
	zero, two := lanes.Splat(0), lanes.Splat(2)
	for i := 0; i < n; i += lanes.Width {
		own := unknown.At(i)
		sum := two.Masked(distance.At(i).LessEqual(zero)).Add(two.Masked(distance.At(i + along).LessEqual(zero))).Div(own)
		ahead, behind := otherOpen.At(i).Add(otherOpen.At(i+along)), otherOpen.At(i-before).Add(otherOpen.At(i-before+along))
		sum = sum.Add(two.Div(ahead).Masked(open.At(i + before).Equal(zero).And(ahead.Greater(zero))))
		sum = sum.Add(two.Div(behind).Masked(open.At(i - before).Equal(zero).And(behind.Greater(zero))))
		tie.Put(i, sum.Masked(own.Greater(zero)))
	}
}

//go:noinline
func multiply(out, a, b lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, a.At(i).Mul(b.At(i)))
	}
}

//go:noinline
func sumDiagonal(out, west, north, tie lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, west.At(i).Add(west.At(i+1)).Add(north.At(i).Add(north.At(i+stride))).Add(tie.At(i)))
	}
}

// out = Σ link·(neighbour − own) + pull − tie·own
//
//go:noinline
func laplacian(out, faces, west, north, tie, pull lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		own := faces.At(i)
		across := faces.At(i - 1).Sub(own).Mul(west.At(i)).Add(faces.At(i + 1).Sub(own).Mul(west.At(i + 1)))
		down := faces.At(i - stride).Sub(own).Mul(north.At(i)).Add(faces.At(i + stride).Sub(own).Mul(north.At(i + stride)))
		out.Put(i, across.Add(down).Add(pull.At(i).Sub(own.Mul(tie.At(i)))))
	}
}

// addExplicit is explicit in the links and implicit in the ties, which a sliver of a face makes stiff.
//
//go:noinline
func addExplicit(faces, laplacian, tie lanes.Row, shift float32, n int) {
	inertia := lanes.Splat(shift)
	for i := 0; i < n; i += lanes.Width {
		faces.Put(i, faces.At(i).Add(laplacian.At(i).Div(tie.At(i).Add(inertia))))
	}
}
