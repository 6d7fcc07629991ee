package pool

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/state"
)

// dispersion moves waves by ω² = g·k·tanh(k·h). That is the wave equation's operator times tanh(x)/x, with x = k·h,
// and a few partial fractions stand for that factor:
//
//	tanh(x)/x ≈ rest + Σ weight / (1 + b·x²)
//
// Each fraction asks for a solve of 1 − b·h²·∇². It is split by axes, and both orders are averaged. With
// X = 1 − (1 − b·h²·∂x²)⁻¹ and Y likewise, which are tridiagonal solves, a fraction's part of the operator is
//
//	weight / (b·h) · [X(1 − γY) + Y(1 − γX)]
//
// That is a fixed, symmetric, positive operator among any walls and over any floor, so it cannot feed the waves.
// The solves are for the flow on each face, so they keep the volume and leave a level surface exactly still.
type dispersion struct {
	sea       sea
	fractions []fraction
	// depth is the pool's in cells, or as much of it as any wave feels, and felt that over the whole.
	depth, felt float64
	// rest is the weight of the plain Laplacian. stiffness bounds the operator: see [Model.stiffness].
	rest, stiffness float64
	// down solves along y. across solves along x on transposed fields, so that both work on whole rows.
	down, across axis
	// fresh is false if the walls, the floor or the edges have changed since the solves were factored.
	fresh bool
}

// crossWeight is γ. At ½ the split would be the plain product of the two solves,
// under which waves run 3% faster along a diagonal.
const crossWeight = 0.58

type fraction struct{ weight, b float64 }

// fits are minimax fits to the speed of waves of ten cells or more, in any direction on this grid.
// Each holds within 2% for any depth up to its own, in cells.
var fits = [...]struct {
	depth     float64
	fractions []fraction
}{
	{5, []fraction{{0.8349, 0.42245}}},
	{25, []fraction{{0.82093, 0.42639}, {0.14835, 0.018514}}},
	{100, []fraction{{0.81829, 0.42844}, {0.14516, 0.020027}, {0.031576, 0.00069526}}},
	{500, []fraction{{0.83417, 0.41559}, {0.13414, 0.015815}, {0.025792, 0.0006082}, {0.0049412, 1.8557e-05}}},
}

// chooseWaves changes the kind of waves. The same rise means far more energy to one than to the other,
// so the water starts from rest.
func (m *Model) chooseWaves(dispersive bool) {
	if dispersive == m.dispersive {
		return
	}
	m.dispersive = dispersive
	if dispersive && m.dispersion == nil {
		m.dispersion = newDispersion(m)
	}
	m.stop()
}

func (m *Model) listDispersion(l *state.List) {
	m.dispersive = m.dispersive && !l.Restoring
	l.Flag("dispersive", &m.dispersive)
	if !m.dispersive {
		return
	}
	if m.dispersion == nil {
		m.dispersion = newDispersion(m)
	}
	m.dispersion.sea.list(l)
}

func newDispersion(m *Model) *dispersion {
	c := m.config
	cells := c.Depth / c.CellSize
	// The longest wave does not feel a floor that is further down than the pool is long.
	d := &dispersion{depth: min(cells, float64(max(c.Width, c.Height)), fits[len(fits)-1].depth), rest: 1}
	d.felt, d.depth = d.depth/cells, max(d.depth, 1e-3)
	for _, fit := range fits {
		if d.fractions == nil && d.depth <= fit.depth*(1+1e-9) {
			d.fractions = fit.fractions
		}
	}
	for _, f := range d.fractions {
		d.rest -= f.weight
		// Over a column of any depth a fraction gives at most 3 / (√b · h). Half as much again allows for steps in the floor.
		d.stiffness += f.weight * min(4.5/(8*math.Sqrt(f.b)*d.depth), 1)
	}
	d.stiffness = (d.stiffness + d.rest) * d.felt
	d.sea.allocate(m, d.depth)
	d.down.allocate(d.sea.shape, len(d.fractions))
	d.across.allocate(grid.Shape{W: d.sea.shape.H, H: d.sea.shape.W}, len(d.fractions))
	return d
}

// accurateRate returns the substeps per second at which the leapfrog speeds a wave of ten cells by under 0.4%.
func (d *dispersion) accurateRate(m *Model) float64 {
	const k, radians = 2 * math.Pi / 10, 0.3
	return math.Sqrt(m.config.Params.G/m.config.CellSize*k*min(k*d.depth, 1)) / radians
}

// hyperviscosity damps the ripples of a few cells that a hull's sharp outline sheds. They are too short for the grid to
// move rightly, and would linger. It goes as the fourth power of the wavenumber, so waves of ten cells hardly feel it.
func (m *Model) hyperviscosity() {
	// The square of the Laplacian is at most 64, and dt · accurateRate at most 1.
	const strength = 1.0 / 64
	if len(m.bodies) > 0 {
		m.addLaplacian(m.spare, m.rise, 0, 1)
		m.addLaplacian(m.rise, m.spare, 1, -strength*m.timeStep.dt*m.dispersion.accurateRate(m))
	}
}

// cost is the work of one substep, as spec.MaxSubsteps counts it.
func (d *dispersion) cost() int { return 4 * len(d.fractions) * d.sea.shape.W * d.sea.shape.H }

// factor follows the walls, the floor and the edges.
func (d *dispersion) factor(m *Model) {
	if d.fresh {
		return
	}
	d.fresh = true
	d.sea.lay(m, d.down.column, float32(1/d.felt))
	transpose(d.across.column, d.down.column)
	for n, f := range d.fractions {
		d.down.factor(n, float32(f.b*d.depth*d.depth))
		d.across.factor(n, float32(f.b*d.depth*d.depth))
	}
}

// accelerate returns −A(head) on the sea's grid, in units of the rate.
func (d *dispersion) accelerate(m *Model) *grid.Field {
	d.factor(m)
	down, across := &d.down, &d.across
	d.sea.gatherHead(m, down.head)
	transpose(across.head, down.head)
	down.startSum(float32(d.rest * d.felt))
	across.startSum(float32(d.rest * d.felt))
	for n, f := range d.fractions {
		gain := float32(-f.weight * d.felt / (f.b * d.depth * d.depth))
		down.smooth(n)
		transpose(across.input, down.input)
		across.addSolved(n, gain)
		across.smooth(n)
		transpose(down.input, across.input)
		down.addSolved(n, gain)
	}
	transpose(down.input, across.sum)
	lanes.Mix(whole(down.sum), whole(down.sum), whole(down.input), 1, 1, len(down.sum.Data))
	return down.sum
}

// advance is one leapfrog step, under the virtual height that the last substep found.
func (d *dispersion) advance(m *Model) {
	t := &m.timeStep
	d.sea.advance(m, d.accelerate(m), float32(t.keep), float32(t.keep*t.rate))
}

// kick is [Model.kick] for dispersive waves.
func (d *dispersion) kick(m *Model, scale, toRise, toHeight float32) {
	d.sea.kick(m, d.accelerate(m), scale, toRise, toHeight)
}
