package tank

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
	"eddy/sim/tank/internal/transfer"
)

// The quantities that a particle carries, as indices into [particles].columns.
const (
	placeX = iota
	placeY
	velocityX
	velocityY
	// mass is in quarters of a cell. It is near 1, and lets any amount of water be laid exactly.
	mass
	// foam is the share of trapped air, from 0 to 1. Only the painter reads it.
	foam
	// The tint is the particle's colour less that of plain water.
	tintRed
	tintGreen
	tintBlue
	quantities
)

const (
	// PerCell is the mass of a full cell.
	PerCell = 4
	// MaxParticles bounds the particles in any tank.
	MaxParticles = PerCell * MaxCells
	// MaxCells bounds a tank's width · height.
	MaxCells = 1 << 18
)

// particles holds each quantity in an array of its own, with room for the most that the tank may hold.
type particles struct {
	count, capacity int
	columns         [quantities][]float32
}

// particle is one particle's quantities.
type particle [quantities]float32

// newParticles leaves room for a full tank.
func newParticles(cells int) particles {
	p := particles{capacity: PerCell * cells}
	for q := range p.columns {
		p.columns[q] = make([]float32, p.capacity+2*lanes.Width)
	}
	return p
}

// row returns a quantity from particle first on.
func (p *particles) row(quantity, first int) lanes.Row {
	return lanes.RowAt(p.columns[quantity], first)
}

// batch returns how many particles, from first on, are handled together.
func (p *particles) batch(first int) int { return min(transfer.Batch, p.count-first) }

func (p *particles) full() bool { return p.count == p.capacity }

// add appends a particle, and reports whether there was room.
func (p *particles) add(values *particle) bool {
	if p.full() {
		return false
	}
	for q := range p.columns {
		p.columns[q][p.count] = values[q]
	}
	p.count++
	return true
}

// remove puts the last particle in the place of particle i, and returns the mass that has gone.
func (p *particles) remove(i int) float64 {
	gone := p.columns[mass][i]
	p.count--
	for q := range p.columns {
		p.columns[q][i], p.columns[q][p.count] = p.columns[q][p.count], 0
	}
	return float64(gone)
}

// truncate keeps the first n particles. Kernels read whole vectors, so all that follows them must be 0.
func (p *particles) truncate(n int) {
	for q := range p.columns {
		clear(p.columns[q][n:])
	}
	p.count = n
}

// totalMass sums short runs in float32, and their totals in float64.
func (p *particles) totalMass() (total float64) {
	for first := 0; first < p.count; first += transfer.Batch {
		total += lanes.Sum(sum(p.row(mass, first), p.batch(first)))
	}
	return total
}

//go:noinline
func sum(values lanes.Row, n int) (total lanes.Vec) {
	for i := 0; i < n; i += lanes.Width {
		total = total.Add(values.At(i))
	}
	return total
}

// sumOfProducts multiplies two quantities of each particle, and sums as [particles.totalMass] does.
func (p *particles) sumOfProducts(a, b int) (total float64) {
	for first := 0; first < p.count; first += transfer.Batch {
		total += lanes.Sum(lanes.Dot(p.row(a, first), p.row(b, first), p.batch(first)))
	}
	return total
}

func (m *Model) addParticle(p *particle) {
	if m.particles.add(p) {
		m.added += float64(p[mass])
	}
}

// Refuses refuses to pour into a tank that holds all the particles that it can.
func (m *Model) Refuses(tool string, amount float64) error {
	if m.particles.full() && pours(tool, amount) {
		limit := spec.Number(float64(m.particles.capacity))
		return &spec.Error{Key: "water", Problem: "the tank is full at " + limit + " particles, so drain some first"}
	}
	return nil
}

// Particles returns a copy of where the particles are, in metres.
func (m *Model) Particles() (x, y []float32) {
	p, cellSize := &m.particles, float32(m.config.CellSize)
	x, y = make([]float32, p.count), make([]float32, p.count)
	for i := range x {
		x[i], y[i] = p.columns[placeX][i]*cellSize, p.columns[placeY][i]*cellSize
	}
	return x, y
}

// Swarm is the particles as a painter reads them. Places are in cells. The rows are valid until the model changes.
type Swarm struct {
	Count                    int
	X, Y, VX, VY, Mass, Foam lanes.Row
	// Tint is each particle's colour less [PlainWater]. It is all 0 unless Tinted is true.
	Tint   [3]lanes.Row
	Tinted bool
}

// Swarm returns the particles, to be read and not changed.
func (m *Model) Swarm() Swarm {
	p := &m.particles
	return Swarm{
		Count: p.count, X: p.row(placeX, 0), Y: p.row(placeY, 0), VX: p.row(velocityX, 0), VY: p.row(velocityY, 0),
		Mass: p.row(mass, 0), Foam: p.row(foam, 0),
		Tint: [3]lanes.Row{p.row(tintRed, 0), p.row(tintGreen, 0), p.row(tintBlue, 0)}, Tinted: m.tinted,
	}
}

// clearTail undoes what kernels have written past the last particle.
func (p *particles) clearTail() {
	for q := range p.columns {
		p.row(q, p.count).Put(0, lanes.Splat(0))
	}
}
