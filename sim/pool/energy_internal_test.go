package pool

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/rigid"
)

// Level returns the mean head.
func (m *Model) Level() float64 { return m.meanHead() }

// Corrected returns the volume that has been put back for rounding.
func (m *Model) Corrected() float64 { return m.corrected }

// Energy returns that of the water and the bodies, in joules, up to a constant. The pool must be closed.
func (m *Model) Energy() float64 {
	c := m.config
	total := m.flowEnergy()
	for k, value := range m.Head().Data {
		// The product of two substeps' heads is what the leapfrog conserves.
		total += float64(value) * float64(value-m.rise.Data[k]) / 2
	}
	for _, b := range m.bodies {
		h := &b.hull
		for k := h.margin; k < h.margin+h.cells(); k++ {
			i, j := h.box.Left+(k-h.margin)%h.stride(), h.box.Top+(k-h.margin)/h.stride()
			if v := float64(h.virtual[k]); v > 0 && m.sealed.At(i, j) == 0 {
				total -= v * b.wetCentre(m, k)
			}
		}
		// The same for the cells that a level box has sealed, with the head at 0.
		total += b.resting.volume / (2 * b.half[2]) * math.Pow(b.Position.Z-b.half[2]-c.Depth, 2) / 2
		total += b.density * h.volume * (b.Position.Z - c.Depth)
		if b.InverseMass.X > 0 {
			masses := rigid.Vec{X: 1 / b.InverseMass.X, Y: 1 / b.InverseMass.Y, Z: 1 / b.InverseMass.Z}
			spin := b.axes.Local(b.Spin.Mul(rigid.Vec{X: math.Sqrt(masses.Z), Y: math.Sqrt(masses.Z), Z: math.Sqrt(masses.X)}))
			total += (b.Velocity.Mul(masses).Dot(b.Velocity) + spin.Mul(m.gyration(b)).Dot(spin)) / 2 / c.Params.G
		}
	}
	return total * waterDensity * c.Params.G * c.CellSize * c.CellSize
}

// wetCentre returns the height of the middle of what a column displaces, above the still level.
func (b *body) wetCentre(m *Model, k int) float64 {
	h := &b.hull
	if b.round || h.cover[k] > 0.9 {
		return float64(h.under[k] + h.virtual[k]/h.cover[k]/2)
	}
	return b.Position.Z - m.config.Depth + float64(h.armZ[k])*m.config.CellSize
}

// operator applies the waves' operator in float64 or, if they disperse, as the model does.
func (m *Model) operator(values []float64) []float64 {
	if !m.dispersive {
		return plainLaplacian(m.column, values)
	}
	height, virtual := m.height, m.virtual
	m.height, m.virtual = height.Like(), height.Like()
	for k, value := range values {
		m.height.Data[k] = float32(value)
	}
	out := widened(m.dispersion.accelerate(m))
	m.height, m.virtual = height, virtual
	return out
}

// flowEnergy finds the flow that makes the surface rise, by conjugate gradients on its potential.
func (m *Model) flowEnergy() (energy float64) {
	if m.timeStep.rate == 0 {
		return 0
	}
	residual, mean := make([]float64, len(m.rise.Data)), m.rise.Sum()/m.waterCells
	for k, rise := range m.rise.Data {
		residual[k] = (float64(rise) - mean) * float64(m.water.Data[k])
	}
	direction, size := append([]float64{}, residual...), dot(residual, residual)
	for goal := 1e-8 * size; size > goal; {
		product := m.operator(direction)
		step := -size / dot(direction, product)
		energy += step * size
		for k := range residual {
			residual[k] += step * product[k]
		}
		next := dot(residual, residual)
		for k := range direction {
			direction[k] = residual[k] + next/size*direction[k]
		}
		size = next
	}
	return energy / m.timeStep.rate / 2
}

func dot(a, b []float64) (sum float64) {
	for k := range a {
		sum += a[k] * b[k]
	}
	return sum
}

func plainLaplacian(column *grid.Field, values []float64) []float64 {
	out := make([]float64, len(values))
	for k, depth := range column.Data {
		for _, step := range [...]int{-1, 1, -column.Stride, column.Stride} {
			if depth > 0 && column.Data[k+step] > 0 {
				out[k] += (values[k+step] - values[k]) * 2 / (1/float64(depth) + 1/float64(column.Data[k+step]))
			}
		}
	}
	return out
}

// Virtual returns the virtual height of all bodies.
func (m *Model) Virtual() *grid.Field { return m.virtual }
