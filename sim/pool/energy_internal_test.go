package pool

import (
	"math"

	"eddy/sim/internal/grid"
)

// Energy returns that of the water and the bodies, in joules, up to a constant.
func (m *Model) Energy() float64 {
	c, head := m.config, m.Head()
	total := m.flowEnergy()
	for k, value := range head.Data {
		// The product of two substeps' heads is what the leapfrog conserves.
		total += float64(value) * float64(value-m.rise.Data[k]) / 2
	}
	for _, b := range m.bodies {
		h := &b.hull
		for k := h.margin; k < h.margin+h.cells(); k++ {
			if v := float64(h.virtual[k]); v > 0 && m.sealed.Data[m.sealed.Index(h.box.Left+(k-h.margin)%h.stride(), h.box.Top+(k-h.margin)/h.stride())] == 0 {
				total -= v * (float64(h.under[k]) + v/float64(h.cover[k])/2)
			}
		}
		// The same for the cells that a level box has sealed, with the head at 0.
		total += b.resting.volume / (2 * b.half[2]) * math.Pow(b.place[atZ]-b.half[2]-c.Depth, 2) / 2
		total += b.density * h.volume * (b.place[atZ] - c.Depth)
		for k, inverseMass := range b.inverseMass {
			if inverseMass > 0 {
				total += b.speed[k] * b.speed[k] / inverseMass / 2 / c.Params.G
			}
		}
	}
	return total * waterDensity * c.Params.G * c.CellSize * c.CellSize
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
		product := plainLaplacian(m.water, direction)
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

func plainLaplacian(water *grid.Field, values []float64) []float64 {
	out := make([]float64, len(values))
	for k, wet := range water.Data {
		for _, step := range [...]int{-1, 1, -water.Stride, water.Stride} {
			if wet > 0 && water.Data[k+step] > 0 {
				out[k] += values[k+step] - values[k]
			}
		}
	}
	return out
}
