package tank

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/tank/internal/transfer"
)

// Write replaces a field. Writing the pressure has no effect.
func (m *Model) Write(name string, values []float32) {
	m.wake()
	removed := m.removed
	switch name {
	case "water":
		m.layWater(func(i, j int) float32 { return values[j*m.shape.W+i] })
	case "u":
		m.writeVelocity(0, values)
	case "v":
		m.writeVelocity(1, values)
	case "wall", "solid":
		m.walls.Load(values)
		m.wallsChanged = true
		m.updateSolids()
		m.bury()
	}
	m.removed = removed
}

// Refill lays water as [Model.Write] does, but as much as is asked for, in m².
// The shares of moving water fall short of its mass, since a crowded cell reads as 1 and thin spray as 0.
func (m *Model) Refill(name string, shares []float32, amount float64) bool {
	if name != "water" {
		return false
	}
	// Bisection finds by how much the part cells have to be topped up.
	low, high := float32(1), float32(5)
	for range 8 {
		gain := (low + high) / 2
		m.layWater(func(i, j int) float32 { return min(gain*shares[j*m.shape.W+i], 1) })
		if m.Stats().Mass < amount {
			low = gain
		} else {
			high = gain
		}
	}
	// The particles' masses take up what is left, as far as they can stay near 1.
	factor := float32(min(max(amount/(m.Stats().Mass+1e-300), 0.9), 1.1))
	for i := range m.particles.count {
		m.particles.columns[mass][i] *= factor
	}
	return true
}

// writeVelocity gives each particle the written velocity where it is.
func (m *Model) writeVelocity(axis int, values []float32) {
	p, faces := &m.particles, m.axes[axis].velocity
	faces.Load(values)
	faces.Extend()
	for first := 0; first < p.count; first += transfer.Batch {
		m.stencil.Locate(faces, p.row(placeX, first), p.row(placeY, first), p.batch(first))
		m.stencil.Interpolate(p.row(velocityX+axis, first), faces)
	}
	p.clearTail()
	m.fastest = m.Stats().MaxSpeed
}

// layWater replaces all water by some at rest, given the share of each cell that it fills from the bottom up.
func (m *Model) layWater(share func(i, j int) float32) {
	m.particles.truncate(0)
	for i := range m.shape.W {
		for bottom := m.shape.H; bottom > 0; {
			// A column of full cells ends with the first that is not.
			j, height := bottom-1, 0.0
			for ; j >= 0; j-- {
				filled := share(i, j)
				height += float64(filled)
				if filled < 1 {
					break
				}
			}
			m.layColumn(i, float64(bottom), height)
			bottom = j
		}
	}
	for _, f := range [...]*grid.Field{m.pressure, m.density, m.axes[0].velocity, m.axes[1].velocity} {
		clear(f.Data)
	}
	m.fastest, m.tinted, m.survey.fresh = 0, false, false
}

// layColumn spaces particles evenly, about half a cell apart, and gives them the mass that makes up the height exactly.
func (m *Model) layColumn(i int, bottom, height float64) {
	if height < 1e-3 {
		return
	}
	rows := max(math.Round(2*height), 1)
	for row := 0.5; row < rows; row++ {
		for half := range 2 {
			x, y := float32(i)+0.25+float32(half)/2, float32(min(bottom-row*height/rows, bottom-wallMargin))
			if !m.inSolid(x, y) {
				m.particles.add(&particle{placeX: x, placeY: y, mass: float32(2 * height / rows)})
			}
		}
	}
}
