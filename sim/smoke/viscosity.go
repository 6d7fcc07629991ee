package smoke

import "eddy/sim/internal/viscosity"

const (
	// thick is the diffusion number from which viscosity, more than inertia, is what the pressure works against.
	thick = 4
	// thickest bounds the diffusion number. By then inertia has no part left, and the pressure still fits float32.
	thickest = 1e7
	// rotationalShare is how much of the rotational term is taken. Much more is unstable where two open edges meet.
	rotationalShare = 0.35
)

func (m *Model) isThick() bool { return m.diffusionNumber > thick && m.config.Params.Friction < 1 }

// keepUnforced keeps the velocity of a thick fluid from before the forces act. They are far greater than
// the change that viscosity lets them make, so a solve that started after them would lose it in its error.
func (m *Model) keepUnforced() {
	for axis := 0; axis < len(m.unforced) && m.isThick(); axis++ {
		faces, _ := m.faces(axis)
		if m.unforced[axis] == nil {
			m.unforced[axis] = faces.Like()
		}
		copy(m.unforced[axis].Data, faces.Data)
	}
}

// applyViscosity diffuses the velocity, whatever solver the pressure has.
func (m *Model) applyViscosity() {
	if m.diffusionNumber < 1e-9 {
		return
	}
	m.buildViscosity()
	for axis, laplacian := range m.viscous {
		faces, _ := m.faces(axis)
		start := faces
		if m.isThick() {
			start = m.unforced[axis]
		}
		laplacian.Diffuse(faces, start, m.scratch, m.diffusionNumber)
	}
	if m.isThick() {
		m.addRotationalPressure()
	}
	m.invalidate()
}

// buildViscosity sets up the Laplacians, with no slip on solids, on walls and along inflows.
func (m *Model) buildViscosity() {
	for axis := 0; axis < len(m.viscous) && !m.viscousValid; axis++ {
		if m.viscous[axis] == nil {
			m.viscous[axis] = viscosity.New(m.shape, axis, m.solver)
		}
		faces, before := m.faces(axis)
		laplacian := m.viscous[axis]
		laplacian.Build(m.cuts, m.open[axis], faces, m.solidVelocity(axis))
		for k := range m.boundaryCells {
			c := &m.boundaryCells[k]
			if sides[c.side].axis == axis || c.kind == slip || c.kind == open {
				continue
			}
			var sliding float32
			if c.kind == noSlip {
				sliding = c.speed
			}
			// The edge is half a cell away, which is a weight of 2: one from each of a face's two cells.
			laplacian.Hold(int(c.cell), 1, sliding)
			laplacian.Hold(int(c.cell)+before, 1, sliding)
		}
	}
	m.viscousValid = true
}

// addRotationalPressure adds the part of the missing pressure that viscosity has just hidden. The projection alone
// would take hundreds of steps to find it. This is the rotational form of Timmermans, Minev and van de Vosse (1996).
func (m *Model) addRotationalPressure() {
	change := m.scratch
	m.netInflow(change)
	m.pockets.removeMean(change)
	m.scale(change, float32(rotationalShare*m.diffusionNumber))
	accumulate(m.impulse.Row(0), change.Row(0), m.active.Row(0), m.span())
}
