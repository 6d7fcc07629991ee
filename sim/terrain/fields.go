package terrain

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

// Field returns the named field, with no copy. It is to be read only, padding included.
func (m *Model) Field(name string) *grid.Field {
	switch name {
	case "terrain":
		return m.bed
	case "flowX", "flowY", "flowZ":
		return m.axisOf(name).flow
	case "maxDepth":
		return m.maxDepth
	case "sediment":
		return m.sediment
	case "outside":
		return m.outside
	case "filled":
		return m.filled
	}
	return m.depth
}

// axisOf returns the axis of flowX, flowY or flowZ.
func (m *Model) axisOf(name string) *axis { return &m.axes[name[len("flow")]-'X'] }

// Outside returns the field that is 0.5 or more in cells that are off the map, or nil if none is.
func (m *Model) Outside() *grid.Field {
	if m.insideCells == float64(m.W*m.H) {
		return nil
	}
	return m.outside
}

// Rained reports whether it rains, or has since the start.
func (m *Model) Rained() bool { return m.rained || m.config.Params.Rain > 0 }

// Write replaces a field.
func (m *Model) Write(name string, values []float32) {
	m.Field(name).Load(values)
	switch name {
	case "maxDepth", "filled":
	case "terrain":
		clear(m.bedResidual.Data)
		m.changed()
	case "depth":
		m.depthWritten()
	case "sediment":
		m.hasSediment = m.sediment.Peak() > 0
	case "outside":
		m.markInside()
		m.EdgesChanged()
		if !m.started && m.config.Sea != nil {
			m.floodFromSea()
			m.depthWritten()
		}
	default:
		m.seal(m.axisOf(name), m.Field(name))
		if !m.pipes {
			m.deriveAxisSpeeds(m.axisOf(name), topSpeed)
		}
		m.changed()
	}
}

func (m *Model) depthWritten() {
	clear(m.depthResidual.Data)
	if !m.started {
		clear(m.maxDepth.Data)
	}
	all := m.rows(0, m.H)
	trackMaxDepth(all.of(m.maxDepth), all.of(m.depth), all.n)
	m.changed()
}

// changed brings all that follows from the fields up to date.
func (m *Model) changed() {
	if !m.started {
		m.setFarFields()
		m.pipes = m.config.Params.Terrain.Flow == spec.Pipes
		if !m.pipes {
			m.deriveSpeeds(topSpeed)
		}
	}
	m.resetMaxWaveSpeed()
	m.currents.fresh = false
}

//go:noinline
func trackMaxDepth(deepest, depth lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		deepest.Put(i, lanes.AtLeast(deepest.At(i), depth.At(i)))
	}
}

// State lists the model's state.
func (m *Model) State(l *state.List) {
	l.Field("terrain", m.bed, -state.Huge)
	l.Field("terrainRest", m.bedResidual, -state.Huge)
	l.Field("depth", m.depth, 0)
	l.Field("depthRest", m.depthResidual, -state.Huge)
	l.Field("maxDepth", m.maxDepth, 0)
	l.Field("sediment", m.sediment, 0)
	l.Field("outside", m.outside, 0)
	l.Field("filled", m.filled, 0)
	for n := range m.axes {
		l.Field("flow"+"XYZ"[n:n+1], m.axes[n].flow, -state.Huge)
		if !m.hex {
			l.Field("speed"+"XY"[n:n+1], m.axes[n].speed, -state.Huge)
		}
	}
	if l.Restoring {
		m.markInside()
	}
	if l.Holds("seas") {
		m.migrateSeas(l)
	}
	l.Floats("farFields", m.farFields)
	l.Number("lostToSea", &m.lostToSea)
	l.Flag("piped", &m.pipes)
	l.Flag("rained", &m.rained)
	l.Flag("started", &m.started)
	l.Flag("muddy", &m.hasSediment)
	l.Number("pace", &m.maxWaveSpeed)
	l.Number("paceG", &m.waveSpeedG)
	l.Number("waveSpeedDt", &m.waveSpeedDt)
	l.Number("restLevel", &m.restLevel)
	l.Number("inflow", &m.inflow)
	l.Number("outflow", &m.outflow)
	if l.Restoring {
		m.pipes = m.pipes || m.hex
		for n := range m.axes {
			m.seal(&m.axes[n], m.axes[n].flow)
		}
		m.currents.fresh = false
	}
}

// migrateSeas reads the far fields of a state that lists them as "seas": for the boundary faces alone, each with
// the depth that it had lost to the sea in place of the supply.
func (m *Model) migrateSeas(l *state.List) {
	seas := make([]float32, len(m.boundary)*len(farField{}))
	l.Floats("seas", seas)
	for n := range m.boundary {
		far := m.boundary[n].far
		*far = farField(seas[n*len(far):])
		if far[seaDepth] > m.dry {
			m.lostToSea += max(float64(far[seaSupply]), 0) * m.area
		}
		far[seaSupply] = 0
	}
}
