package terrain

// How many rows each stage of a sweep runs behind the first, whose results in the rows below it needs.
const (
	dragLag = 1 + iota
	waveSpeedLag
	moveLag
)

// sweep takes a substep with walls all round. It takes each band through every stage while that band is in the cache.
func (m *Model) sweep() {
	for top := 0; top < m.H+moveLag; top += m.bandRows {
		m.accelerate(top)
		m.drag(top - dragLag)
		m.measureWaves(top - waveSpeedLag)
		m.move(top - moveLag)
		m.applySources(top - moveLag)
	}
}

// keepOldFlows sets aside the speeds and flows that the momentum balance reads while it writes the new ones.
func (m *Model) keepOldFlows() {
	for n := 0; n < len(m.axes) && !m.pipes; n++ {
		a := &m.axes[n]
		a.speed.Data, a.spare.Data = a.spare.Data, a.speed.Data
		a.flow.Data, a.oldFlow.Data = a.oldFlow.Data, a.flow.Data
	}
}

func (m *Model) accelerate(top int) {
	if m.pipes {
		m.acceleratePipes(m.bandAt(top))
	} else {
		m.accelerateMomentum(m.bandAt(top))
	}
}

func (m *Model) measureWaves(top int) {
	b := m.bandAt(top)
	m.updateMaxWaveSpeed(b.from, b.n)
}

func (m *Model) move(top int) {
	if m.now.viscous > 0 {
		m.moveViscous(top)
	} else {
		m.moveWater(top)
	}
}
