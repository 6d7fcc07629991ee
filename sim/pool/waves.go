package pool

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

const (
	// maxRate is just under the leapfrog's limit of ½.
	maxRate = 0.49
	// maxDiffusionNumber is the strongest diffusion that turns no ripple over.
	maxDiffusionNumber = 0.125
	// tiny, added and taken away again, rounds off what would decay into slow denormals.
	tiny = 1e-15
)

// timeStep is the length of a substep, and what follows from it.
type timeStep struct {
	dt float64
	// rate is the square of the Courant number, (wave speed · dt / cell size)². It is 0 while the surface is at rest.
	rate float64
	// keep is the share of motion that friction leaves.
	keep float64
}

// stiffness bounds the wave operator, as a share of the five-point Laplacian's bound of 8.
func (m *Model) stiffness() float64 {
	if m.dispersive {
		return m.dispersion.stiffness
	}
	return 1
}

// moveWater is one leapfrog step of the waves.
func (m *Model) moveWater() {
	m.correctDrift()
	if m.dispersive {
		m.viscosity()
		m.hyperviscosity()
		m.dispersion.advance(m)
		return
	}
	m.absorb()
	m.viscosity()
	m.advanceShallow()
}

// advanceShallow leaves out the virtual height, which [Model.press] then adds.
func (m *Model) advanceShallow() {
	h, rise, stride := m.height, m.rise, m.height.Stride
	rate, keep := float32(m.timeStep.rate), float32(m.timeStep.keep)
	for j := 0; j <= h.H; j++ {
		switch {
		case m.shaped:
			slopingWaveRow(h.Row(j), rise.Row(j), m.faceX.Row(j), m.faceY.Row(j), stride, h.W, rate, keep)
		case j == 1 && !m.walled():
			advanceOpenRows(h.Row(1), rise.Row(1), stride, h.W, h.H-2, rate, keep)
			j = h.H - 2
		default:
			waveRow(h.Row(j), rise.Row(j), m.degree.Row(j), stride, h.W, rate, keep)
		}
	}
}

// advanceOpenRows advances rows that meet no wall but at their ends, where ghost cells mirror them for the while.
// Ghosts are set a row ahead: a vector load stalls if part of it has just been stored.
//
//go:noinline
func advanceOpenRows(height, rise lanes.Row, stride, n, rows int, rate, keep float32) {
	height.Set(-1, height.Get(0))
	height.Set(n, height.Get(n-1))
	for range rows {
		below := height.Shift(stride)
		below.Set(-1, below.Get(0))
		below.Set(n, below.Get(n-1))
		openWaveRow(height, rise, stride, n, rate, keep)
		height.Set(-1, 0)
		height.Set(n, 0)
		rise.Put(n, lanes.Splat(0))
		height, rise = below, rise.Shift(stride)
	}
	height.Set(-1, 0)
	height.Set(n, 0)
}

// waveRow accelerates one row over a flat floor, and moves the row above, whose old heights are no longer needed:
//
//	rise = keep · (rise + rate · L(height))
//	height above += rise above
//
//go:noinline
func waveRow(height, rise, degree lanes.Row, stride, n int, rate, keep float32) {
	gain, kept, small, zero := lanes.Splat(rate*keep), lanes.Splat(keep), lanes.Splat(tiny), lanes.Splat(0)
	above, below, riseAbove := height.Shift(-stride), height.Shift(stride), rise.Shift(-stride)
	for i := 0; i < n; i += lanes.Width {
		up, neighbours := above.At(i), degree.At(i)
		curvature := height.At(i - 1).Add(height.At(i + 1)).Add(up.Add(below.At(i))).Sub(neighbours.Mul(height.At(i)))
		next := rise.At(i).Mul(kept).Add(curvature.Mul(gain)).Add(small).Sub(small)
		rise.Put(i, next.Masked(neighbours.Greater(zero)))
		above.Put(i, up.Add(riseAbove.At(i)))
	}
}

// openWaveRow is [waveRow] for a row with four neighbours to every cell.
// It takes two vectors at a time, which is a tenth faster.
//
//go:noinline
func openWaveRow(height, rise lanes.Row, stride, n int, rate, keep float32) {
	gain, kept, small, four := lanes.Splat(rate*keep), lanes.Splat(keep), lanes.Splat(tiny), lanes.Splat(4)
	for i := 0; i < n; i += 2 * lanes.Width {
		// Constant indices from these cost no arithmetic.
		left, above, below := height.Shift(i-1), height.Shift(i-stride), height.Shift(i+stride)
		own, riseAbove := rise.Shift(i), rise.Shift(i-stride)

		up := above.At(0)
		curvature := left.At(0).Add(left.At(2)).Add(up.Add(below.At(0))).Sub(four.Mul(left.At(1)))
		own.Put(0, own.At(0).Mul(kept).Add(curvature.Mul(gain)).Add(small).Sub(small))
		above.Put(0, up.Add(riseAbove.At(0)))

		up = above.At(4)
		curvature = left.At(4).Add(left.At(6)).Add(up.Add(below.At(4))).Sub(four.Mul(left.At(5)))
		own.Put(4, own.At(4).Mul(kept).Add(curvature.Mul(gain)).Add(small).Sub(small))
		above.Put(4, up.Add(riseAbove.At(4)))
	}
}

// slopingWaveRow is [waveRow] over any floor.
//
//go:noinline
func slopingWaveRow(height, rise, faceX, faceY lanes.Row, stride, n int, rate, keep float32) {
	gain, kept, small := lanes.Splat(rate*keep), lanes.Splat(keep), lanes.Splat(tiny)
	above, below, riseAbove, faceBelow := height.Shift(-stride), height.Shift(stride), rise.Shift(-stride), faceY.Shift(stride)
	for i := 0; i < n; i += lanes.Width {
		here, up := height.At(i), above.At(i)
		across := inflow(here, height.At(i-1), height.At(i+1), faceX.At(i), faceX.At(i+1))
		curvature := across.Add(inflow(here, up, below.At(i), faceY.At(i), faceBelow.At(i)))
		rise.Put(i, rise.At(i).Mul(kept).Add(curvature.Mul(gain)).Add(small).Sub(small))
		above.Put(i, up.Add(riseAbove.At(i)))
	}
}

// inflow is one axis's part of the Laplacian: the difference to each of two neighbours, times the depth of the face between.
func inflow(here, before, after, faceBefore, faceAfter lanes.Vec) lanes.Vec {
	return before.Sub(here).Mul(faceBefore).Add(after.Sub(here).Mul(faceAfter))
}

// laplacianRow sets out = scale · out + gain · L(in), where L is ∇·(depth ∇) on five points. Walls reflect.
//
//go:noinline
func laplacianRow(out, in, faceX, faceY lanes.Row, inStride, faceStride, n int, scale, gain float32) {
	scaled, gained, faceBelow := lanes.Splat(scale), lanes.Splat(gain), faceY.Shift(faceStride)
	for i := 0; i < n; i += lanes.Width {
		here := in.At(i)
		across := inflow(here, in.At(i-1), in.At(i+1), faceX.At(i), faceX.At(i+1))
		curvature := across.Add(inflow(here, in.At(i-inStride), in.At(i+inStride), faceY.At(i), faceBelow.At(i)))
		out.Put(i, out.At(i).Mul(scaled).Add(curvature.Mul(gained)))
	}
}

// neighbourSum adds the four neighbours of samples i to i+3.
func neighbourSum(row lanes.Row, i, stride int) lanes.Vec {
	return row.At(i - 1).Add(row.At(i + 1)).Add(row.At(i - stride).Add(row.At(i + stride)))
}

func (m *Model) addLaplacian(out, in *grid.Field, scale, gain float64) {
	for j := range out.H {
		laplacianRow(out.Row(j), in.Row(j), m.faceX.Row(j), m.faceY.Row(j), in.Stride, in.Stride, in.W, float32(scale), float32(gain))
	}
}

// Head returns the pressure head less the still depth: the surface as it would go on through the
// bodies. It is 0 in walls, and valid until the next call on the model.
func (m *Model) Head() *grid.Field {
	lanes.Mix(whole(m.spare), whole(m.height), whole(m.virtual), 1, 1, len(m.spare.Data))
	return m.spare
}

// whole returns a field as one row, padding and all.
func whole(f *grid.Field) lanes.Row { return lanes.RowAt(f.Data, 0) }

// viscosity diffuses the surface's motion.
func (m *Model) viscosity() {
	if c := m.config; c.Params.Viscosity > 0 {
		copy(m.spare.Data, m.rise.Data)
		m.addLaplacian(m.rise, m.spare, 1, c.Params.Viscosity*m.timeStep.dt/(c.CellSize*c.CellSize))
	}
}

// setTimeStep goes over to substeps of dt under the present gravity, without feeding the waves.
//
// The rise lags the height by half a substep, so it is brought level, rescaled and set back again.
// Weaker gravity slows all motion as it slows the waves, or they would climb higher than before.
// What the leapfrog conserves depends on the rate, most of all for the shortest ripples: they are
// smoothed by as much as they could gain from a change there and back.
func (m *Model) setTimeStep(dt float64) {
	old, courant := m.timeStep, m.waveSpeed()*dt/m.config.CellSize
	rate, stiffness := courant*courant, m.stiffness()
	m.timeStep = timeStep{dt, rate, spec.Keep(m.config.Params.Friction, dt)}
	if dt == old.dt && rate == old.rate {
		return
	}
	m.holdOutside(m.rise.Box(), 1)
	scale := 0.0
	if old.rate > 1e-30 && rate > 0 {
		scale = min(dt/old.dt, math.Sqrt(rate/old.rate))
		m.kick(1, old.rate/2, math.Abs(math.Log((1-2*old.rate*stiffness)/(1-2*rate*stiffness)))/(32*stiffness))
		m.slowBodies(scale * old.dt / dt)
	}
	m.kick(scale, -rate/2, 0)
	m.holdOutside(m.rise.Box(), -1)
}

// kick scales the rise, and adds the waves' acceleration at the given rates to the rise and to the height.
func (m *Model) kick(scale, toRise, toHeight float64) {
	if m.dispersive {
		m.dispersion.kick(m, float32(scale), float32(toRise), float32(toHeight))
		return
	}
	m.edges.scaleFlux(float32(scale))
	m.addLaplacian(m.rise, m.Head(), scale, toRise)
	m.addLaplacian(m.height, m.spare, 1, toHeight)
}

// stop leaves all water at rest, with the shape that it has.
func (m *Model) stop() {
	clear(m.rise.Data)
	clear(m.edges.step)
	clear(m.edges.bend)
	clear(m.edges.flux)
	m.holdOutside(m.rise.Box(), -1)
	if m.dispersion != nil {
		m.dispersion.sea.calm()
	}
	m.timeStep = timeStep{}
}
