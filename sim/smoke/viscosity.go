package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/poisson"
)

const (
	// thick is the spread from which viscosity, more than inertia, is what the pressure works against.
	thick = 4
	// thickest bounds the spread. By then inertia has no part left, and the pressure still fits float32.
	thickest = 1e7
	// resisted is the share of the rotational term that is taken. Much more is unstable where two open edges meet.
	resisted = 0.35
)

func (m *Model) isThick() bool { return m.spread > thick && m.config.Params.Friction < 1 }

// noteUnforced keeps the velocity of a thick fluid from before the forces act. They are far greater than
// the change that viscosity lets them make, so a solve that started after them would lose it in its error.
func (m *Model) noteUnforced() {
	for axis := 0; axis < len(m.unforced) && m.isThick(); axis++ {
		faces, _ := m.faces(axis)
		if m.unforced[axis] == nil {
			m.unforced[axis] = faces.Like()
		}
		copy(m.unforced[axis].Data, faces.Data)
	}
}

// diffuse is implicit viscosity. For each component it solves for the change δ from a start s:
//
//	δ/spread − ∇²δ = ∇²s + (u − s)/spread
//
// It always uses multigrid, and goes on until the error is a small share of δ, however thick the fluid.
func (m *Model) diffuse() {
	if m.spread < 1e-9 {
		return
	}
	options := poisson.Options{Shift: float32(1 / m.spread), Reduction: 2e-3, Iterations: 50}
	grip, change, n := m.spare, m.scratch, m.flat()
	for axis := range m.viscous {
		faces, before := m.faces(axis)
		start := faces
		if m.isThick() {
			start = m.unforced[axis]
		}
		m.findGrip(grip, faces, before)
		if !m.viscousBuilt {
			sumAround(change.Row(0), grip.Row(0), m.fluid.Row(0), before, grip.Stride, n)
			m.gripRim(change, nil, axis)
			m.solver.Build(&m.viscous[axis], poisson.Matrix{Diagonal: change})
		}
		laplacian(change.Row(0), start.Row(0), grip.Row(0), m.fluid.Row(0), before, grip.Stride, n)
		m.gripRim(change, start, axis)
		if start != faces {
			lanes.Mix(faces.Row(0), faces.Row(0), start.Row(0), 1, -1, n)
			lanes.Mix(change.Row(0), change.Row(0), faces.Row(0), 1, options.Shift, n)
		}
		m.solver.Solve(&m.viscous[axis], change, options)
		lanes.Mix(faces.Row(0), start.Row(0), change.Row(0), 1, 1, n)
	}
	if m.viscousBuilt = true; m.isThick() {
		m.addResistedPressure()
	}
}

// addResistedPressure adds the part of the missing pressure that viscosity has just hidden. The projection alone
// would take hundreds of steps to find it. This is the rotational form of Timmermans, Minev and van de Vosse (1996).
func (m *Model) addResistedPressure() {
	change := m.scratch
	m.netInflow(change)
	m.pockets.centre(change)
	m.scale(change, float32(resisted*m.spread))
	addMasked(m.impulse.Row(0), change.Row(0), m.fluid.Row(0), m.flat())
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

// gripRim adds the pull of no-slip edges on the faces that run along them, or if faces is nil, its weight.
// A face is pulled once for each of its two cells.
func (m *Model) gripRim(out, faces *grid.Field, axis int) {
	_, before := m.faces(axis)
	for k := range m.rim {
		c := &m.rim[k]
		if sides[c.side].axis == axis || c.kind == slip || c.kind == open {
			continue
		}
		for at := int(c.cell); at <= int(c.cell)+before; at += before {
			switch {
			case !m.isOpen(at, before):
			case faces == nil:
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
