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
	// rate is (wave speed · dt / cell size)². It is 0 while the surface is at rest.
	rate float64
	// keep is the share of motion that friction leaves.
	keep float64
}

func (m *Model) advanceWaves() {
	h, rise := m.height, m.rise
	for j := 0; j <= h.H; j++ {
		degree := m.degree.Row(j)
		if !m.walled() && j > 0 && j < h.H-1 {
			// With no walls the inner rows are alike, and one of them stays in the cache.
			degree = m.degree.Row(1)
		}
		waveRow(h.Row(j), rise.Row(j), degree, h.Stride, h.W, float32(m.timeStep.rate), float32(m.timeStep.keep))
	}
}

// waveRow accelerates one row, and moves the row above, whose old heights are no longer needed:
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

// laplacianRow sets out = scale · out + gain · L(in). L is the five-point Laplacian with reflecting
// walls: in must be 0 in them.
//
//go:noinline
func laplacianRow(out, in, degree lanes.Row, stride, n int, scale, gain float32) {
	scaled, gained, zero := lanes.Splat(scale), lanes.Splat(gain), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		neighbours := degree.At(i)
		curvature := neighbourSum(in, i, stride).Sub(neighbours.Mul(in.At(i))).Masked(neighbours.Greater(zero))
		out.Put(i, out.At(i).Mul(scaled).Add(curvature.Mul(gained)))
	}
}

// neighbourSum sums the four neighbours of samples i to i+3.
func neighbourSum(row lanes.Row, i, stride int) lanes.Vec {
	return row.At(i - 1).Add(row.At(i + 1)).Add(row.At(i - stride).Add(row.At(i + stride)))
}

func (m *Model) addLaplacian(out, in *grid.Field, scale, gain float64) {
	for j := range out.H {
		laplacianRow(out.Row(j), in.Row(j), m.degree.Row(j), in.Stride, in.W, float32(scale), float32(gain))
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

// viscosity diffuses the surface's motion by the viscosity.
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
	rate := courant * courant
	m.timeStep = timeStep{dt, rate, spec.Keep(m.config.Params.Friction, dt)}
	if dt == old.dt && rate == old.rate {
		return
	}
	m.holdOutside(1)
	scale := 0.0
	if old.rate > 1e-30 && rate > 0 {
		scale = min(dt/old.dt, math.Sqrt(rate/old.rate))
		m.addLaplacian(m.rise, m.Head(), 1, old.rate/2)
		m.addLaplacian(m.height, m.spare, 1, math.Abs(math.Log((1-2*old.rate)/(1-2*rate)))/32)
		m.slowBodies(scale * old.dt / dt)
	}
	m.addLaplacian(m.rise, m.Head(), scale, -rate/2)
	m.holdOutside(-1)
}
