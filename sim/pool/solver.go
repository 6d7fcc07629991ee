package pool

import "eddy/sim/internal/lanes"

const (
	// rounds is how often the solver may choose anew which cells touch the water.
	rounds = 4
	// maxIterations bounds one round, and iterationBudget the cells that all bodies visit in one round.
	maxIterations, iterationBudget = 40, 1 << 22
	// reduction is how far a solve brings down the square of its residual.
	reduction = 1e-3
)

// solver finds the virtual height v under one body by conjugate gradients. Where 0 < v < full, the
// water stands at the body's underside at the end of the substep, both having yielded to v:
//
//	(1/cover − 1) · v − rate · L(v) + Σ compliance · arm · Σ(arm · v) = height − under
//
// Elsewhere v rests at 0, since water never pulls, or at full, where it has closed over the body.
type solver struct {
	hull *hull
	rate float32
	// compliance is how far the underside moves per unit of each of the hull's moments.
	compliance [3]float64
	// rhs is the right-hand side, and weight 1 / diagonal in the cells being solved, else 0.
	rhs, diagonal, weight        patch
	residual, direction, product patch
	// change holds the guess, and in the end the step from it to the answer.
	change patch
}

func (s *solver) reserve(floats int) {
	if len(s.rhs) < floats {
		for _, p := range [...]*patch{&s.rhs, &s.diagonal, &s.weight, &s.residual, &s.direction, &s.product, &s.change} {
			*p = make(patch, floats)
		}
	}
}

func (m *Model) hullCells() (cells int) {
	for _, b := range m.bodies {
		cells += len(b.hull.cover)
	}
	return cells
}

// bodyCost is the bodies' work in one substep, as [spec.MaxSubsteps] counts it.
func (m *Model) bodyCost() int { return 10*m.hullCells() + 20*len(m.bodies)*len(m.bodies) }

// solve improves a body's virtual height, and returns the change.
func (m *Model) solve(b *body) patch {
	s, h := &m.solver, &b.hull
	m.buildSystem(b)
	iterations := min(max(iterationBudget/m.hullCells(), 2), maxIterations)
	size := s.chooseActiveSet()
	// Below this, float32 heights hold only noise.
	noise := 1e-7 * b.half[2]
	goal := max(reduction*size, noise*noise*float64(h.cells()))
	for round := 0; size > goal; round++ {
		if round == rounds {
			s.backOff()
			break
		}
		s.solvePCG(size, goal/2, iterations)
		size = s.chooseActiveSet()
	}
	lanes.Mix(h.all(s.change), h.all(s.change), h.all(h.virtual), 1, 1, h.cells())
	return s.change
}

// buildSystem sets up the system. The water and the body have already moved by the guess and the last load.
func (m *Model) buildSystem(b *body) {
	s, h, dx := &m.solver, &b.hull, m.config.CellSize
	s.hull, s.rate = h, float32(m.timeStep.rate*m.timeStep.keep)
	var moved [3]lanes.Vec
	for n, k := range upward {
		arm := [...]float64{1, dx, dx}[n]
		s.compliance[n], moved[n] = m.compliance(b, k)*arm*arm, lanes.Splat(float32(m.compliance(b, k)*arm*b.load[k]))
	}
	rate, one, least, stride := lanes.Splat(s.rate), lanes.Splat(1), lanes.Splat(1e-10), h.stride()
	virtual := h.all(h.virtual)
	for j := h.box.Top; j < h.box.Bottom; j++ {
		height, push, degree := h.beneath(m.height, j), h.beneath(m.virtual, j), h.beneath(m.degree, j)
		for i, at := 0, (j-h.box.Top)*stride; i < stride; i, at = i+lanes.Width, at+lanes.Width {
			guess, own := virtual.At(at), degree.At(i).Mul(rate)
			water := height.At(i).Add(push.At(i).Sub(guess)).Add(own.Mul(guess).Sub(neighbourSum(virtual, at, stride).Mul(rate)))
			under := h.all(h.under).At(at).Sub(moved[0].Add(moved[1].Mul(h.all(h.armX).At(at))).Add(moved[2].Mul(h.all(h.armY).At(at))))
			h.all(s.rhs).Put(at, water.Sub(under))
			h.all(s.diagonal).Put(at, one.Div(lanes.AtLeast(h.all(h.cover).At(at), least)).Sub(one).Add(own))
			h.all(s.change).Put(at, guess.Neg())
		}
	}
	h.seal(s.direction)
	h.seal(s.change)
}

// chooseActiveSet brings v within its bounds, chooses the cells to solve, and returns the size of their residual.
//
//go:noinline
func (s *solver) chooseActiveSet() float64 {
	h := s.hull
	virtual, full, n := h.all(h.virtual), h.all(h.full), h.cells()
	for i := 0; i < n; i += lanes.Width {
		virtual.Put(i, lanes.Clamp(virtual.At(i), lanes.Splat(0), full.At(i)))
	}
	s.multiply(h.virtual, h.moments(h.virtual))
	target, product, diagonal := h.all(s.rhs), h.all(s.product), h.all(s.diagonal)
	residuals, weights, direction := h.all(s.residual), h.all(s.weight), h.all(s.direction)
	one := lanes.Splat(1)
	var size, zero lanes.Vec
	for i := 0; i < n; i += lanes.Width {
		residual, v := target.At(i).Sub(product.At(i)), virtual.At(i)
		free := v.Greater(zero).Or(residual.Greater(zero)).And(v.Less(full.At(i)).Or(residual.Less(zero)))
		weight := one.Div(diagonal.At(i)).Masked(free.And(full.At(i).Greater(zero)))
		residuals.Put(i, residual)
		weights.Put(i, weight)
		direction.Put(i, zero)
		size = size.Add(residual.Mul(weight).Mul(residual))
	}
	return lanes.Sum(size)
}

// solvePCG is the conjugate gradient method, preconditioned by the diagonal.
func (s *solver) solvePCG(size, goal float64, iterations int) {
	for carry := 0.0; iterations > 0 && size > goal; iterations-- {
		stiffness := s.multiply(s.direction, s.updateDirection(float32(carry)))
		if !(stiffness > 1e-30 && stiffness < 1e37) {
			return
		}
		next := s.advance(float32(size / stiffness))
		size, carry = next, next/size
	}
}

// backOff scales down an unfinished answer until it does no work, so that it cannot add energy.
func (s *solver) backOff() {
	h := s.hull
	virtual, stiffness := h.all(h.virtual), s.multiply(h.virtual, h.moments(h.virtual))
	var sum lanes.Vec
	for i := 0; i < h.cells(); i += lanes.Width {
		sum = sum.Add(virtual.At(i).Mul(h.all(s.rhs).At(i)))
	}
	if share := lanes.Sum(sum) / stiffness; share < 1 {
		lanes.Mix(virtual, virtual, virtual, float32(max(share, 0)), 0, h.cells())
	}
}

// updateDirection sets direction = weight · residual + carry · direction, and returns its moments.
//
//go:noinline
func (s *solver) updateDirection(carry float32) [3]float64 {
	h, carried := s.hull, lanes.Splat(carry)
	direction, weight, residual, armX, armY := h.all(s.direction), h.all(s.weight), h.all(s.residual), h.all(h.armX), h.all(h.armY)
	var sum, sumX, sumY lanes.Vec
	for i, n := 0, h.cells(); i < n; i += lanes.Width {
		value := weight.At(i).Mul(residual.At(i)).Add(direction.At(i).Mul(carried))
		direction.Put(i, value)
		sum, sumX, sumY = sum.Add(value), sumX.Add(value.Mul(armX.At(i))), sumY.Add(value.Mul(armY.At(i)))
	}
	return [3]float64{lanes.Sum(sum), lanes.Sum(sumX), lanes.Sum(sumY)}
}

// multiply sets product to the left-hand side for p, whose moments are given, and returns p · product.
//
//go:noinline
func (s *solver) multiply(p patch, moments [3]float64) float64 {
	h, rate := s.hull, lanes.Splat(s.rate)
	values, product, diagonal, armX, armY := h.all(p), h.all(s.product), h.all(s.diagonal), h.all(h.armX), h.all(h.armY)
	heave := lanes.Splat(float32(s.compliance[0] * moments[0]))
	slopeX, slopeY := lanes.Splat(float32(s.compliance[1]*moments[1])), lanes.Splat(float32(s.compliance[2]*moments[2]))
	var sum lanes.Vec
	for i, n, stride := 0, h.cells(), h.stride(); i < n; i += lanes.Width {
		value, body := values.At(i), heave.Add(slopeX.Mul(armX.At(i))).Add(slopeY.Mul(armY.At(i)))
		result := value.Mul(diagonal.At(i)).Sub(neighbourSum(values, i, stride).Mul(rate)).Add(body)
		product.Put(i, result)
		sum = sum.Add(value.Mul(result))
	}
	return lanes.Sum(sum)
}

// advance moves v along the direction, and returns the size of the new residual.
//
//go:noinline
func (s *solver) advance(distance float32) float64 {
	h, step := s.hull, lanes.Splat(distance)
	virtual, direction, residuals, product, weight := h.all(h.virtual), h.all(s.direction), h.all(s.residual), h.all(s.product), h.all(s.weight)
	var size lanes.Vec
	for i, n := 0, h.cells(); i < n; i += lanes.Width {
		virtual.Put(i, virtual.At(i).Add(direction.At(i).Mul(step)))
		residual := residuals.At(i).Sub(product.At(i).Mul(step))
		residuals.Put(i, residual)
		size = size.Add(residual.Mul(weight.At(i)).Mul(residual))
	}
	return lanes.Sum(size)
}
