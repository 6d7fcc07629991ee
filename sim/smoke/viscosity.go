package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/poisson"
)

// diffuse is implicit viscosity. For each component it solves for the change δ:
//
//	δ·cellSize²/(viscosity·dt) − ∇²δ = ∇²u
//
// It always uses multigrid, and goes on until the error is a small share of δ, however thick the fluid.
func (m *Model) diffuse(dt float64) {
	spread := m.config.Params.Viscosity * dt / (m.config.CellSize * m.config.CellSize)
	if spread < 1e-9 {
		return
	}
	options := poisson.Options{Shift: float32(max(1/spread, 1e-12)), Reduction: 2e-3, Iterations: 50}
	grip, change := m.spare, m.scratch
	for axis := range m.viscous {
		faces, before := m.faces(axis)
		m.findGrip(grip, faces, before)
		if !m.viscousBuilt {
			sumAround(change.Row(0), grip.Row(0), m.fluid.Row(0), before, grip.Stride, m.flat())
			m.gripRim(change, axis, true)
			m.solver.Build(&m.viscous[axis], change)
		}
		laplacian(change.Row(0), faces.Row(0), grip.Row(0), m.fluid.Row(0), before, grip.Stride, m.flat())
		m.gripRim(change, axis, false)
		m.solver.Solve(&m.viscous[axis], change, options)
		lanes.Mix(faces.Row(0), faces.Row(0), change.Row(0), 1, 1, m.flat())
	}
	m.viscousBuilt = true
}

// findGrip sets how hard each face pulls on its neighbours: 1, or 2 inside a solid, whose surface is
// only half a cell away. Outside the domain it is 0.
func (m *Model) findGrip(grip, faces *grid.Field, before int) {
	clear(grip.Data)
	for j := range faces.H {
		gripRow(grip.Row(j), m.fluid.Row(j), before, faces.W)
		grip.Row(j).Put(faces.W, lanes.Splat(0))
	}
}

//go:noinline
func gripRow(grip, fluid lanes.Row, before, n int) {
	two := lanes.Splat(2)
	for i := 0; i < n; i += lanes.Width {
		grip.Put(i, two.Sub(lanes.AtLeast(fluid.At(i-before), fluid.At(i)).Floor()))
	}
}

// gripRim adds the pull of no-slip edges on the faces that run along them, or just its weight.
// A face is pulled once for each of its two cells.
func (m *Model) gripRim(out *grid.Field, axis int, weightOnly bool) {
	faces, before := m.faces(axis)
	for k := range m.rim {
		c := &m.rim[k]
		if sides[c.side].axis == axis || c.kind == slip || c.kind == open {
			continue
		}
		for at := int(c.cell); at <= int(c.cell)+before; at += before {
			switch {
			case !m.isOpen(at, before):
			case weightOnly:
				out.Data[at]++
			case c.kind == noSlip:
				out.Data[at] += c.speed - faces.Data[at]
			default:
				out.Data[at] -= faces.Data[at]
			}
		}
	}
}

// out = Σ grip·(neighbour − own) on open faces
//
//go:noinline
func laplacian(out, faces, grip, fluid lanes.Row, before, stride, n int) {
	least := lanes.Splat(bothOpen)
	for i := 0; i < n; i += lanes.Width {
		own := faces.At(i)
		across := faces.At(i - 1).Sub(own).Mul(grip.At(i - 1)).Add(faces.At(i + 1).Sub(own).Mul(grip.At(i + 1)))
		down := faces.At(i - stride).Sub(own).Mul(grip.At(i - stride)).Add(faces.At(i + stride).Sub(own).Mul(grip.At(i + stride)))
		out.Put(i, across.Add(down).Masked(isOpen(fluid, i, before, least)))
	}
}
