package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// Body returns where body k is, and the force on it per metre of depth at a density of 1 kg/m³.
// That is the momentum that the pressure and the viscosity take from the fluid beside it.
func (m *Model) Body(k int) spec.BodyState {
	b, size := &m.bodies[k], m.config.CellSize
	state := spec.BodyState{
		Centre: spec.Vector{X: b.at.x, Y: b.at.y}, Velocity: spec.Vector{X: b.rate.x, Y: b.rate.y}, Angle: b.at.angle, Held: b.held,
	}
	addForce := func(x, y, forceX, forceY float64) {
		x, y = b.arm(x, y, size)
		state.Force.X, state.Force.Y = state.Force.X+forceX, state.Force.Y+forceY
		state.Torque += x*forceY - y*forceX
	}
	m.updatePotentialFlow()
	m.updateCuts()
	if m.ideal && m.addControlVolumeForce(b, addForce) {
		return state
	}
	for n := range m.cutCells {
		if c := &m.cutCells[n]; m.nearestBody(int(c.at)) == b {
			normalX, normalY := c.normal()
			pressure := float64(m.impulse.Data[c.at]) * m.pascals() * size
			addForce(float64(c.i)+0.5, float64(c.j)+0.5, -pressure*float64(normalX), -pressure*float64(normalY))
		}
	}
	viscosity := m.config.Params.Viscosity
	if m.diffusionNumber == 0 {
		return state
	}
	m.buildViscosity()
	for j := b.box.Top; j < b.box.Bottom; j++ {
		for i := b.box.Left; i < b.box.Right; i++ {
			if at := m.active.Index(i, j); m.active.Data[at] == 1 && m.nearestBody(at) == b {
				addForce(float64(i), float64(j)+0.5, viscosity*m.viscous[0].Friction(m.u, at), 0)
				addForce(float64(i)+0.5, float64(j), 0, viscosity*m.viscous[1].Friction(m.v, at))
			}
		}
	}
	// The Laplacian leaves out the transpose of the velocity's gradient. Round a rigid body, that sums to this torque.
	state.Torque -= 2 * viscosity * b.shape.Moments().Area * (b.rate.angle + b.spin)
	return state
}

// addControlVolumeForce sums the pressure and the flux of momentum over a rectangle round a body. In potential flow that is
// the force on it, and more exact than a sum over a sharp nose. It reports false if another solid or an edge is too near.
func (m *Model) addControlVolumeForce(b *body, addForce func(x, y, forceX, forceY float64)) bool {
	const margin = 2
	box := grid.Box{Left: b.box.Left - margin, Top: b.box.Top - margin, Right: b.box.Right + margin, Bottom: b.box.Bottom + margin}
	if b.box.Empty() || b.box.Grow(margin+1, m.active).Grow(-1, m.active) != box {
		return false
	}
	for n := range m.cutCells {
		c := &m.cutCells[n]
		near := int(c.i) >= box.Left-1 && int(c.i) <= box.Right && int(c.j) >= box.Top-1 && int(c.j) <= box.Bottom
		if near && m.nearestBody(int(c.at)) != b {
			return false
		}
	}
	centres := m.cellVelocity()
	for k := range sides {
		s := &sides[k]
		for n := range [...]int{box.Bottom - box.Top, box.Right - box.Left}[s.axis] {
			i, j := s.cellOf(box, n)
			inside, outside := m.u.Index(i, j), m.u.Index(i+s.outX, j+s.outY)
			mean := func(f *grid.Field) float64 { return float64(f.Data[inside]+f.Data[outside]) / 2 }
			u, v, p, outX, outY := mean(centres.u), mean(centres.v), mean(m.impulse), float64(s.outX), float64(s.outY)
			leaving, size := u*outX+v*outY, m.config.CellSize
			addForce(float64(i)+0.5+outX/2, float64(j)+0.5+outY/2, -(p*outX+u*leaving)*size, -(p*outY+v*leaving)*size)
		}
	}
	return true
}

// pascals turns the impulse into pressure.
func (m *Model) pascals() float64 { return m.config.CellSize / max(m.lastDt, 1e-12) }
