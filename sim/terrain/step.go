package terrain

import (
	"math"

	"eddy/sim/spec"
)

const (
	// pipeCourant is the cells that a wave may cross per substep in the pipes; the limit is 1/√2.
	pipeCourant = 0.69
	// momentumCourant is the same for [Model.maxWaveSpeed], whose limit is 1.
	momentumCourant = 0.9
	// erodeEvery is how many substeps share one round of erosion: the ground is slower than the water.
	erodeEvery = 3
)

// substep holds what the kernels need to know of one part of a step.
type substep struct {
	time, seconds float64
	// eroding is the time that erosion covers at the end of this substep, or 0.
	eroding float64
	// k turns a flow through a face into a change of depth, and perK is 1/k.
	k, perK float32
	// topSpeed is a cell per substep in the momentum scheme.
	topSpeed float32
	// gain turns a drop of the surface into a change of speed or, in the pipes, of flow.
	gain float32
	// keep is what friction leaves of the motion, and evaporate the share of the water that is lost.
	keep, evaporate float32
	// rain is the depth that falls.
	rain float32
	// viscous is 3·dt·viscosity, and manning is dt·g·n².
	viscous, manning float32
	// fastest and deepest are the greatest speed on a face and the greatest depth that the sweep has met so far.
	fastest, deepest float64
	// stiff is true if the step needs more substeps than it may take. Most water then barely moves in one.
	stiff bool
	// scaled is true once the outflows have been scaled in a stage of their own.
	scaled bool
}

// Step advances by dt, in as many equal parts as stability needs.
func (m *Model) Step(now float64) (seconds float64, substeps int) {
	params := &m.config.Params
	m.adoptScheme()
	m.restLevel, m.rained, m.started = m.RestLevel(), m.Rained(), true
	m.hasSediment = params.Terrain.Erosion > 0 || m.hasSediment && m.sediment.Peak() > 0
	boundaryWaveSpeed, left, eroded := m.boundaryWaveSpeed(), params.Dt, 0.0
	for most := spec.MaxSubsteps(m.substepCost()); left > 0 && substeps < most; substeps++ {
		needed := max(math.Ceil(left*m.substepRate(boundaryWaveSpeed)), 1)
		m.prepareSubstep(now+params.Dt-left, left/needed)
		m.now.stiff = needed > float64(most)
		left, seconds = left-m.now.seconds, seconds+m.now.seconds
		if params.Terrain.Erosion > 0 && (substeps%erodeEvery == erodeEvery-1 || left == 0 || substeps == most-1) {
			m.now.eroding, eroded = seconds-eroded, seconds
		}
		if m.clock.Pausing() {
			sweepStages.Run(m, m.clock)
		} else {
			m.sweep()
			m.clock.Mark("flow")
		}
		laterStages.Run(m, m.clock)
	}
	if left == 0 {
		seconds = params.Dt
	}
	return seconds, substeps
}

func (s *substep) hasDrag() bool { return s.manning > 0 || s.viscous > 0 }

// speedLimit bounds the speeds of the momentum balance. A substep's length is chosen before gravity has acted in it, so
// water at rest on a steep slope may be given more speed than it can carry. Manning's friction applies the bound itself.
func (s *substep) speedLimit() float32 {
	if s.manning > 0 {
		return topSpeed
	}
	return s.topSpeed
}

// substepCost is the work of a substep, in cell updates of the pipes.
func (m *Model) substepCost() int {
	perCell := 3
	if m.pipes {
		perCell = len(m.axes) - 1
	}
	if m.hasSediment {
		perCell += 3
	}
	return perCell*m.stride*m.H + 30*len(m.boundary)
}

// substepRate returns the fewest substeps per second that are stable.
func (m *Model) substepRate(boundaryWaveSpeed float64) float64 {
	params, size := &m.config.Params, m.config.CellSize
	if m.pipes {
		return math.Sqrt(params.G*params.Terrain.PipeDepth) / (pipeCourant * size)
	}
	rate := max(m.maxWaveSpeed, boundaryWaveSpeed) / (momentumCourant * size)
	if params.Rain > 0 {
		// Waves in the rain of one substep may not cross more than a cell either.
		rate = max(rate, math.Pow(2*params.G*params.Rain/(size*size), 1.0/3))
	}
	return rate
}

// prepareSubstep sets up a substep of the given length.
func (m *Model) prepareSubstep(time, seconds float64) {
	params, s := &m.config.Params, &m.now
	gain := params.G * seconds / m.config.CellSize
	manning := seconds * params.G * m.roughness() * m.roughness()
	if m.pipes {
		gain, manning = gain*params.Terrain.PipeDepth, manning*params.Terrain.PipeDepth
	}
	// Only dry ground can take a substep so long that the limit acts.
	gain = min(gain, 1e8)
	if params.Friction == 1 {
		gain = 0
	}
	*s = substep{time: time, seconds: seconds, k: float32(seconds * m.opening), gain: float32(gain)}
	s.perK = 1 / max(s.k, tiny)
	s.topSpeed = topSpeed
	if !m.pipes {
		s.topSpeed = min(s.perK, topSpeed)
	}
	s.keep, s.evaporate = float32(spec.Keep(params.Friction, seconds)), float32(1-spec.Keep(params.Dissipation, seconds))
	s.rain, s.viscous, s.manning = float32(params.Rain*seconds), float32(3*seconds*params.Viscosity), float32(manning)
}
