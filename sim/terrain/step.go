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
	seconds float64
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
}

// Step advances by dt, in as many equal parts as stability needs.
func (m *Model) Step(now float64) (seconds float64, substeps int) {
	params := &m.config.Params
	m.adoptScheme()
	m.started, m.currents.fresh = true, false
	m.hasSediment = params.Terrain.Erosion > 0 || m.hasSediment && m.sediment.Peak() > 0
	boundaryWaveSpeed, left, eroded := m.boundaryWaveSpeed(), params.Dt, 0.0
	for most := spec.MaxSubsteps(m.cost()); left > 0 && substeps < most; substeps++ {
		m.prepare(left / max(math.Ceil(left*m.rate(boundaryWaveSpeed)), 1))
		m.advance(now + params.Dt - left)
		left, seconds = left-m.now.seconds, seconds+m.now.seconds
		if params.Terrain.Erosion > 0 && (substeps%erodeEvery == erodeEvery-1 || left == 0 || substeps == most-1) {
			m.erode(seconds - eroded)
			m.clock.Mark("erosion")
			eroded = seconds
		}
	}
	if left == 0 {
		seconds = params.Dt
	}
	return seconds, substeps
}

// advance takes one substep.
func (m *Model) advance(time float64) {
	m.boundaryFlux(time)
	m.clock.Mark("edges")
	if m.hasSediment {
		m.measureConcentration()
		m.clock.Mark("sediment")
	}
	m.keepOldFlows()
	m.maxWaveSpeed = 0
	m.sweep()
	m.recordExchange(float64(m.now.rain) * m.insideCells)
	m.clock.Mark("flow")
	m.applyBoundaryFlux()
	m.clock.Mark("edges")
	if m.hasSediment {
		m.advectSediment()
		m.clock.Mark("sediment")
	}
}

// speedLimit bounds the speeds of the momentum balance. A substep's length is chosen before gravity has acted in it, so
// water at rest on a steep slope may be given more speed than it can carry. Manning's friction applies the bound itself.
func (s *substep) speedLimit() float32 {
	if s.manning > 0 {
		return topSpeed
	}
	return s.topSpeed
}

// cost is the work of a substep, in cell updates of the pipes.
func (m *Model) cost() int {
	perCell := 3
	if m.pipes {
		perCell = len(m.axes) - 1
	}
	if m.hasSediment {
		perCell += 3
	}
	return perCell*m.stride*m.H + 30*len(m.boundary)
}

// rate returns the fewest substeps per second that are stable.
func (m *Model) rate(boundaryWaveSpeed float64) float64 {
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

// prepare sets up a substep of the given length.
func (m *Model) prepare(seconds float64) {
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
	s.seconds, s.k, s.gain = seconds, float32(seconds*m.opening), float32(gain)
	s.perK = 1 / max(s.k, tiny)
	s.topSpeed = topSpeed
	if !m.pipes {
		s.topSpeed = min(s.perK, topSpeed)
	}
	s.keep, s.evaporate = float32(spec.Keep(params.Friction, seconds)), float32(1-spec.Keep(params.Dissipation, seconds))
	s.rain, s.viscous, s.manning = float32(params.Rain*seconds), float32(3*seconds*params.Viscosity), float32(manning)
}
