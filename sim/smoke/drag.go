package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// Body returns where body i is, and the force on it per metre of depth at a density of 1 kg/m³.
// That is the pressure on its cells' faces, and the momentum that viscosity hands to it.
func (m *Model) Body(k int) spec.BodyState {
	b := &m.bodies[k]
	state := spec.BodyState{
		Centre: spec.Vector{X: b.at.x, Y: b.at.y}, Velocity: spec.Vector{X: b.rate.x, Y: b.rate.y}, Angle: b.at.angle, Held: b.held,
	}
	for j := b.box.Top; j < b.box.Bottom; j++ {
		owners := m.owner.Row(j)
		for i := grid.Skip(owners, 0, b.box.Left, b.box.Right); i < b.box.Right; i++ {
			if owners.Get(i) != float32(k+1) {
				continue
			}
			for n := range sides {
				if s := &sides[n]; m.fluid.At(i+s.outX, j+s.outY) == 1 {
					force := m.forceOnFace(i, j, s, b.velocityAt(i, j, m.config.CellSize))
					x, y := b.arm(i, j, m.config.CellSize)
					state.Force.X, state.Force.Y = state.Force.X+force[0], state.Force.Y+force[1]
					state.Torque += x*force[1] - y*force[0]
				}
			}
		}
	}
	return state
}

// forceOnFace returns the push of the fluid cell on one side of solid cell (i, j), which has the given velocity.
func (m *Model) forceOnFace(i, j int, s *side, velocity [2]float32) (force [2]float64) {
	at := m.fluid.Index(i+s.outX, j+s.outY)
	for axis := range force {
		faces, before := m.faces(axis)
		for face := at; face <= at+before; face += before {
			if m.isOpen(face, before) {
				force[axis] += m.config.Params.Viscosity * float64(faces.Data[face]-velocity[axis])
			}
		}
	}
	force[s.axis] -= float64(s.outward()*m.impulse.Data[at]) * m.pascals() * m.config.CellSize
	return force
}

// pascals turns the impulse into pressure.
func (m *Model) pascals() float64 { return m.config.CellSize / max(m.lastDt, 1e-12) }
