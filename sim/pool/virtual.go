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
//
// Dispersive waves have no five-point operator, so for them L only predicts: it is that of water deep enough to
// answer a push no less than they do. The constraint then yields a little to short waves, and is exact at rest.
type solver struct {
	hull *hull
	// heave is how far the underside rises per unit of lift, and tilt how far it slopes along x and y per unit of each moment.
	heave float64
	tilt  [2][2]float64
	// linkX and linkY are the rate times the depth of each cell's left and top face.
	linkX, linkY patch
	// rhs is the right-hand side, and weight 1 / diagonal in the cells being solved, else 0.
	rhs, diagonal, weight        patch
	residual, direction, product patch
	// change holds the guess, and in the end the step from it to the answer.
	change patch
}

func (s *solver) reserve(floats int) {
	if len(s.rhs) >= floats {
		return
	}
	for _, p := range [...]*patch{
		&s.linkX, &s.linkY, &s.rhs, &s.diagonal, &s.weight, &s.residual, &s.direction, &s.product, &s.change,
	} {
		*p = make(patch, floats)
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
	noise := 1e-7 * b.support(up)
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

// predictorRate returns the most that a link of the system may be.
func (m *Model) predictorRate() float64 {
	t, c := &m.timeStep, m.config
	if !m.dispersive {
		return t.rate
	}
	// A depth of β cells answers at most 1/(4β) less than deep water does. Times the rate per cell of depth
	// and the hull's stiffness, 1 / (spread² − 1) = 50, that must stay under 1. A far deeper one feeds ripples along the hull.
	perCell := t.rate * c.CellSize / c.Depth
	return min(t.rate, perCell*max(20*perCell, 1))
}

// buildSystem sets up the system. The body has already moved by its last load, and shallow water by the guess.
func (m *Model) buildSystem(b *body) {
	s, h, dx, keep := &m.solver, &b.hull, m.config.CellSize, m.timeStep.keep
	s.hull, s.heave, s.tilt = h, m.compliance()*b.InverseMass.Z, [2][2]float64{}
	if inverse, scale := &b.InverseInertia, m.compliance()*dx*dx; !b.round {
		s.tilt = [2][2]float64{{scale * inverse[1].Y, -scale * inverse[0].Y}, {-scale * inverse[0].Y, scale * inverse[0].X}}
	}
	heave, slopeX, slopeY := s.yield([3]float64{b.load.force.Z, -b.load.liftTorque.Y / dx, b.load.liftTorque.X / dx})
	rate, most, stride := lanes.Splat(float32(m.timeStep.rate*keep)), lanes.Splat(float32(m.predictorRate()*keep)), h.stride()
	for j := h.box.Top; j < h.box.Bottom; j++ {
		faceX, faceY, linkX, linkY := h.beneath(m.faceX, j), h.beneath(m.faceY, j), h.row(s.linkX, j), h.row(s.linkY, j)
		height, virtual, rhs := h.beneath(m.height, j), h.beneath(m.virtual, j), h.row(s.rhs, j)
		for i := 0; i < stride; i += lanes.Width {
			linkX.Put(i, lanes.AtMost(faceX.At(i).Mul(rate), most))
			linkY.Put(i, lanes.AtMost(faceY.At(i).Mul(rate), most))
			rhs.Put(i, height.At(i).Add(virtual.At(i)))
		}
	}
	for _, p := range [...]patch{s.linkX, s.linkY, s.rhs, s.product, s.direction, s.change} {
		h.clearMargins(p)
	}
	if m.dispersive {
		m.predictSurface(h)
	}
	guess, linkX, linkY, rhs := h.all(h.virtual), h.all(s.linkX), h.all(s.linkY), h.all(s.rhs)
	cover, under, armX, armY := h.all(h.cover), h.all(h.under), h.all(h.armX), h.all(h.armY)
	diagonal, change, one, least := h.all(s.diagonal), h.all(s.change), lanes.Splat(1), lanes.Splat(1e-10)
	for i, n := 0, h.cells(); i < n; i += lanes.Width {
		here, left, right, top, bottom := guess.At(i), linkX.At(i), linkX.At(i+1), linkY.At(i), linkY.At(i+stride)
		across := inflow(here, guess.At(i-1), guess.At(i+1), left, right)
		spread := across.Add(inflow(here, guess.At(i-stride), guess.At(i+stride), top, bottom))
		moved := heave.Add(slopeX.Mul(armX.At(i))).Add(slopeY.Mul(armY.At(i)))
		rhs.Put(i, rhs.At(i).Sub(here).Sub(spread).Sub(under.At(i).Sub(moved)))
		diagonal.Put(i, one.Div(lanes.AtLeast(cover.At(i), least)).Sub(one).Add(left.Add(right).Add(top.Add(bottom))))
		change.Put(i, here.Neg())
	}
}

// predictSurface takes the head in rhs a substep on.
func (m *Model) predictSurface(h *hull) {
	s, stride := &m.solver, h.stride()
	copy(s.product[h.margin:], s.rhs[h.margin:][:h.cells()])
	laplacianRow(h.all(s.rhs), h.all(s.product), h.all(s.linkX), h.all(s.linkY), stride, stride, h.cells(), 1, 1)
	for j := h.box.Top; j < h.box.Bottom; j++ {
		lanes.Mix(h.row(s.rhs, j), h.row(s.rhs, j), h.beneath(m.rise, j), 1, float32(m.timeStep.keep), stride)
	}
}

// yield returns how far the underside rises, and slopes per cell along x and y, under a load with the given moments.
func (s *solver) yield(moments [3]float64) (heave, slopeX, slopeY lanes.Vec) {
	slope := func(row [2]float64) float32 { return float32(row[0]*moments[1] + row[1]*moments[2]) }
	return lanes.Splat(float32(s.heave * moments[0])), lanes.Splat(slope(s.tilt[0])), lanes.Splat(slope(s.tilt[1]))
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

// solvePCG is the conjugate gradient method, preconditioned by the diagonal. rho is the size of the residual.
func (s *solver) solvePCG(rho, goal float64, iterations int) {
	for beta := 0.0; iterations > 0 && rho > goal; iterations-- {
		curvature := s.multiply(s.direction, s.updateDirection(float32(beta)))
		if !(curvature > 1e-30 && curvature < 1e37) {
			return
		}
		next := s.advance(float32(rho / curvature))
		rho, beta = next, next/rho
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

// updateDirection sets direction = weight · residual + beta · direction, and returns its moments.
//
//go:noinline
func (s *solver) updateDirection(beta float32) [3]float64 {
	h, carried := s.hull, lanes.Splat(beta)
	direction, weight, residual := h.all(s.direction), h.all(s.weight), h.all(s.residual)
	armX, armY := h.all(h.armX), h.all(h.armY)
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
	h := s.hull
	values, product, diagonal, armX, armY := h.all(p), h.all(s.product), h.all(s.diagonal), h.all(h.armX), h.all(h.armY)
	linkX, linkY := h.all(s.linkX), h.all(s.linkY)
	heave, slopeX, slopeY := s.yield(moments)
	var sum lanes.Vec
	for i, n, stride := 0, h.cells(), h.stride(); i < n; i += lanes.Width {
		value, body := values.At(i), heave.Add(slopeX.Mul(armX.At(i))).Add(slopeY.Mul(armY.At(i)))
		across := values.At(i - 1).Mul(linkX.At(i)).Add(values.At(i + 1).Mul(linkX.At(i + 1)))
		down := values.At(i - stride).Mul(linkY.At(i)).Add(values.At(i + stride).Mul(linkY.At(i + stride)))
		result := value.Mul(diagonal.At(i)).Sub(across.Add(down)).Add(body)
		product.Put(i, result)
		sum = sum.Add(value.Mul(result))
	}
	return lanes.Sum(sum)
}

// advance moves v along the direction, and returns the size of the new residual.
//
//go:noinline
func (s *solver) advance(alpha float32) float64 {
	h, step := s.hull, lanes.Splat(alpha)
	virtual, direction, residuals := h.all(h.virtual), h.all(s.direction), h.all(s.residual)
	product, weight := h.all(s.product), h.all(s.weight)
	var size lanes.Vec
	for i, n := 0, h.cells(); i < n; i += lanes.Width {
		virtual.Put(i, virtual.At(i).Add(direction.At(i).Mul(step)))
		residual := residuals.At(i).Sub(product.At(i).Mul(step))
		residuals.Put(i, residual)
		size = size.Add(residual.Mul(weight.At(i)).Mul(residual))
	}
	return lanes.Sum(size)
}
