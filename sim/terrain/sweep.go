package terrain

// How many rows each stage of a sweep runs behind the first, whose results in the rows below it needs.
const (
	gravityLag = 1 + iota
	dragLag
	waveSpeedLag
	moveLag
)

// sweep runs the [sweepStages], with walls all round. It takes each band through all of them while it is in the cache.
func (m *Model) sweep() {
	m.beginSweep()
	for top := 0; top < m.H+moveLag; top += m.bandRows {
		m.accelerate(top)
		m.drag(top - dragLag)
		m.trackMaxWaveSpeed(top - waveSpeedLag)
		m.move(top - moveLag)
		m.applySources(top - moveLag)
	}
	m.currents.fresh = false
}

// beginSweep takes all that is needed of the state before the substep.
func (m *Model) beginSweep() {
	m.boundaryFlux(m.now.time)
	if m.hasSediment {
		m.measureConcentration()
	}
	if m.pipes {
		return
	}
	m.maxWaveSpeed = m.singleSubstepWaveSpeed()
	for n := range m.axes {
		a := &m.axes[n]
		a.speed.Data, a.spare.Data = a.spare.Data, a.speed.Data
	}
}

func (m *Model) accelerate(top int) {
	if m.pipes {
		m.acceleratePipes(m.bandAt(top - gravityLag))
	} else {
		m.advect(m.bandAt(top))
		m.accelerateMomentum(m.bandAt(top - gravityLag))
	}
	m.stopClosedFaces(top - gravityLag)
}

func (m *Model) move(top int) {
	if m.now.viscous > 0 || m.now.stiff {
		m.moveCompensated(top)
	} else {
		m.moveWater(top)
	}
}
