package pool

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/poisson"
	"eddy/sim/spec"
)

// flowPotential finds the flow that makes the surface rise: the potential φ with L(φ) = −rise. The waves do without it.
type flowPotential struct {
	solver   *poisson.Solver
	system   poisson.System
	diagonal *grid.Field
	value    *grid.Field
	// x and y are the flows on the faces, and nil until they are read.
	x, y *grid.Field
}

// findPotential returns φ, in metres per substep. What dispersive waves take through open edges is left out.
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
	for k, cell := range m.edges.cells {
		p.value.Data[cell.at] += m.edges.flux[k] * m.water.Data[cell.at]
	}
	m.basins.takeBack(m.water, p.value, p.value, m.water, m.rise.Box())
	p.solver.Build(&p.system, poisson.Matrix{Diagonal: p.diagonal, Links: [2]*grid.Field{m.faceX, m.faceY}})
	p.solver.Solve(&p.system, p.value, poisson.Options{Reduction: 1e-4, Iterations: 12})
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

// faceAxis returns the field for flowX or flowY, the depths of its faces, and the step to the cell before a face.
func (m *Model) faceAxis(name string) (flow, faces *grid.Field, back int) {
	p := &m.flow
	if p.x == nil {
		shape := grid.Shape{W: m.rise.W, H: m.rise.H}
		p.x, p.y = shape.FacesX(), shape.FacesY()
	}
	if name == "flowX" {
		return p.x, m.faceX, 1
	}
	return p.y, m.faceY, m.faceY.Stride
}

// faceFlow returns flowX or flowY over the last substep, in m²/s.
func (m *Model) faceFlow(name string) *grid.Field {
	flow, faces, back := m.faceAxis(name)
	potential, scale := m.findPotential(), float32(m.config.CellSize/max(m.timeStep.dt, 1e-12))
	for j := range flow.H {
		out, depth, phi := flow.Row(j), faces.Row(j), potential.Row(j)
		for i := 0; i < flow.W; i += lanes.Width {
			out.Put(i, phi.At(i).Sub(phi.At(i-back)).Mul(depth.At(i)).Mul(lanes.Splat(scale)))
		}
	}
	near, far := spec.Left, spec.Right
	if back > 1 {
		near, far = spec.Top, spec.Bottom
	}
	e := &m.edges
	for k := e.first[near][0]; k < e.first[far][0]; k++ {
		flow.Data[e.cells[k].at] = -scale * e.flux[k]
	}
	for k := e.first[far][0]; k < e.first[far][len(e.open[far])]; k++ {
		flow.Data[int(e.cells[k].at)+back] = scale * e.flux[k]
	}
	return flow
}

// writeFlow changes the rise by the divergence of a change to the flow.
// No face carries more than a wave as high as the water is deep.
func (m *Model) writeFlow(name string, values []float32) {
	if m.timeStep.rate == 0 && m.config.Params.Dt > 0 {
		m.prepareStep()
	}
	old := m.faceFlow(name)
	_, faces, back := m.faceAxis(name)
	most, scale := float32(m.config.Depth*m.waveSpeed()), float32(m.timeStep.dt/m.config.CellSize)
	for n, value := range values {
		k := old.Index(n%old.W, n/old.W)
		if faces.Data[k] > 0 && value != old.Data[k] {
			change := scale * min(max(min(max(value, -most), most)-old.Data[k], -2*most), 2*most)
			m.rise.Data[k] += change
			m.rise.Data[k-back] -= change
		}
	}
	m.rough = true
}
