package terrain

// lastLag is how many rows the last stage of a sweep runs behind the first.
const lastLag = 4

// sweep moves the water, with walls all round. It takes each band through every stage while that band
// is in the cache. A stage runs some rows behind the one before it, whose results there it needs.
func (m *Model) sweep() {
	m.pace = 0
	for n := 0; n < len(m.axes) && !m.piped; n++ {
		a := &m.axes[n]
		a.speed.Data, a.spare.Data = a.spare.Data, a.speed.Data
	}
	for top := 0; top < m.H+lastLag; top += m.bandRows {
		if m.piped {
			m.acceleratePipes(m.bandAt(top - 1))
		} else {
			m.advect(m.bandAt(top))
			m.propose(m.bandAt(top - 1))
		}
		if m.now.dragged() {
			m.drag(m.bandAt(top - 2))
		}
		if m.now.sticky > 0 {
			m.creep(top - lastLag)
		} else {
			m.moveWater(top - lastLag)
		}
		m.weather(m.bandAt(top - lastLag))
	}
	m.count(float64(m.now.rain) * m.insideCells)
}

// propose accelerates a band within what the substep can carry, and notes its pace.
// With drag, both are left until that has acted.
func (m *Model) propose(b band) {
	pace, limit := m.accelerate(b), m.now.topSpeed
	if m.now.rough > 0 {
		limit = topSpeed
	}
	if !(pace <= limit) {
		m.restrain(b, limit)
		pace = m.paceOf(b)
	}
	if !m.now.dragged() {
		m.pace = greater(float64(pace), m.pace)
	}
}
