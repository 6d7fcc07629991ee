package terrain

// lastLag is how many rows the last stage of a sweep runs behind the first.
const lastLag = 4

// sweep moves the water, with walls all round. It takes each band through every stage while that band
// is in the cache. A stage runs some rows behind the one before it, whose results there it needs.
func (m *Model) sweep() {
	m.maxWaveSpeed = 0
	for n := 0; n < len(m.axes) && !m.pipes; n++ {
		a := &m.axes[n]
		a.speed.Data, a.spare.Data = a.spare.Data, a.speed.Data
	}
	for top := 0; top < m.H+lastLag; top += m.bandRows {
		if m.pipes {
			m.acceleratePipes(m.bandAt(top - 1))
		} else {
			m.advect(m.bandAt(top))
			m.propose(m.bandAt(top - 1))
		}
		if m.now.dragged() {
			m.drag(m.bandAt(top - 2))
		}
		if m.now.viscous > 0 {
			m.moveViscous(top - lastLag)
		} else {
			m.moveWater(top - lastLag)
		}
		m.applySources(m.bandAt(top - lastLag))
	}
	m.recordExchange(float64(m.now.rain) * m.insideCells)
}

// propose accelerates a band within what the substep can carry, and notes its pace.
// With drag, both are left until that has acted.
func (m *Model) propose(b band) {
	maxWaveSpeed, limit := m.accelerate(b), m.now.topSpeed
	if m.now.manning > 0 {
		limit = topSpeed
	}
	if !(maxWaveSpeed <= limit) {
		m.limitSpeeds(b, limit)
		maxWaveSpeed = m.maxWaveSpeedIn(b)
	}
	if !m.now.dragged() {
		m.maxWaveSpeed = greater(float64(maxWaveSpeed), m.maxWaveSpeed)
	}
}
