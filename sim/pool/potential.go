package pool

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/poisson"
)

// flowPotential finds the flow that makes the surface rise: the potential φ with L(φ) = −rise. The waves do without it.
type flowPotential struct {
	solver   *poisson.Solver
	system   poisson.System
	diagonal *grid.Field
	value    *grid.Field
}

// findPotential returns φ, in metres per substep. What flows through open edges is spread over the basin and left out.
func (m *Model) findPotential() *grid.Field {
	p := &m.flow
	if p.solver == nil {
		p.solver, p.diagonal, p.value = poisson.New(grid.Shape{W: m.rise.W, H: m.rise.H}), m.rise.Like(), m.rise.Like()
	}
	for j := range m.rise.H {
		diagonal, faceX, faceY, faceBelow := p.diagonal.Row(j), m.faceX.Row(j), m.faceY.Row(j), m.faceY.Row(j+1)
		for i := 0; i < m.rise.W; i += lanes.Width {
			diagonal.Put(i, faceX.At(i).Add(faceX.At(i+1)).Add(faceY.At(i)).Add(faceBelow.At(i)))
		}
	}
	copy(p.value.Data, m.rise.Data)
	m.basins.takeBack(m.water, p.value, p.value, m.water, m.rise.Box())
	p.solver.Build(&p.system, poisson.Matrix{Diagonal: p.diagonal, Links: [2]*grid.Field{m.faceX, m.faceY}})
	p.solver.Solve(&p.system, p.value, poisson.Options{Reduction: 1e-3, Iterations: 12})
	return p.value
}

// closeOff rebuilds a box in which cells have been sealed, and stops the flow through the faces that close.
// If the rise stayed as it was, that flow would be hurried round the body, and gain energy.
func (m *Model) closeOff(box grid.Box) {
	if m.rise.Peak() == 0 {
		m.rebuild(box)
		return
	}
	potential := m.findPotential()
	m.addLaplacian(m.rise, potential, 1, 1)
	// The rebuild clears the rise of sealed cells, and the new Laplacian leaves them out.
	m.rebuild(box)
	m.addLaplacian(m.rise, potential, 1, -1)
}
