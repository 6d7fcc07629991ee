package smoke

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// lightness is how much lighter than air smoke of density 1 is. No smoke is lighter than nothing.
const lightness = 0.1

// carryPressure makes the last impulse a guess at the next. It returns the share of the forces that
// act before advection: none in the textbook methods, in a thick fluid, or when there is no guess.
func (m *Model) carryPressure(dt float64) (early float32) {
	p, lastDt, lastSpread := &m.config.Params, m.lastDt, m.spread
	m.lastDt, m.spread = dt, min(p.Viscosity*dt/(m.config.CellSize*m.config.CellSize), thickest)
	// The pressure that drove a thick fluid would blow a thin one apart.
	thinned := lastSpread > 1.5*m.spread+1
	if !m.settled || m.sudden || thinned || p.Smoke.Solver == "sor" {
		clear(m.impulse.Data)
		// A change that brought no divergence needs no jolt of pressure, so this step's will be a true one.
		if m.sudden {
			m.netInflow(m.scratch)
			m.sudden = m.scratch.Peak() > 1e-3*m.flow.peak
		}
		return 0
	}
	if dt < lastDt {
		m.scale(m.impulse, float32(dt/lastDt))
	}
	if p.Smoke.Advection == "semi-lagrangian" || m.isThick() {
		return 0
	}
	return 0.5
}

func (m *Model) scale(f *grid.Field, by float32) {
	lanes.Mix(f.Row(0), f.Row(0), f.Row(0), by, 0, m.flat())
}

func (m *Model) buoyant() bool { return m.config.Params.G > 0 && !m.dye.empty }

// findLift fills spare with each cell's upward acceleration, as a share of g.
func (m *Model) findLift() {
	if !m.buoyant() {
		return
	}
	for j := range m.shape.H {
		m.dye.coarseRow(m.spare.Row(j), j, lightness)
	}
	m.spare.Extend()
}

// accelerate applies a share of the last pressure and of buoyancy.
func (m *Model) accelerate(dt float64, share float32) {
	if share == 0 {
		return
	}
	m.pushByPressure(m.impulse, share)
	if g := m.config.Params.G; m.buoyant() {
		// However long the step, smoke gains no more speed than a fall through the whole domain gives.
		gain := -share / 2 * float32(min(g*dt, math.Sqrt(2*g*m.length())))
		m.push(1, m.spare, 1, gain, gain)
	}
}

// pushByPressure takes a share of the gradient of an impulse from the velocity.
func (m *Model) pushByPressure(impulse *grid.Field, share float32) {
	m.ventPressure(impulse)
	m.push(0, impulse, 1, share, -share)
	m.push(1, impulse, 1, share, -share)
}

// ventPressure sets the ghosts that make a pressure 0 on the open edges.
func (m *Model) ventPressure(p *grid.Field) {
	for k := range m.rim {
		if c := &m.rim[k]; c.kind == open {
			p.Data[c.ghost] = -p.Data[c.cell]
		}
	}
}

// push sets each open face of one axis to keep·itself + ofFirst·(the cell before) + ofSecond·(the cell after).
func (m *Model) push(axis int, cells *grid.Field, keep, ofFirst, ofSecond float32) {
	faces, before := m.faces(axis)
	pushFaces(faces.Row(0), cells.Row(0), m.fluid.Row(0), before, keep, ofFirst, ofSecond, m.flat())
}

//go:noinline
func pushFaces(faces, cells, fluid lanes.Row, before int, keep, ofFirst, ofSecond float32, n int) {
	own, first, second, least := lanes.Splat(keep), lanes.Splat(ofFirst), lanes.Splat(ofSecond), lanes.Splat(bothOpen)
	for i := 0; i < n; i += lanes.Width {
		old, change := faces.At(i), cells.At(i-before).Mul(first).Add(cells.At(i).Mul(second))
		faces.Put(i, old.Mul(own).Add(change).IfElse(isOpen(fluid, i, before, least), old))
	}
}

func (m *Model) applyFriction(dt float64) {
	if friction := m.config.Params.Friction; friction > 0 {
		keep := float32(spec.Keep(friction, dt))
		m.push(0, m.fluid, keep, 0, 0)
		m.push(1, m.fluid, keep, 0, 0)
		m.scale(m.impulse, keep)
	}
}

// confineVorticity spins up each eddy about its core (Fedkiw, Stam and Jensen 2001).
func (m *Model) confineVorticity(dt float64) {
	swirl, size := m.config.Params.Smoke.Swirl, m.config.CellSize
	if swirl == 0 {
		return
	}
	// An eddy that turns more than a radian a step is left at that, which bounds the force.
	curl := m.curl(m.spare, float32(dt/size))
	m.stirred()
	forceX, forceY, gain := m.flow.u, m.flow.v, float32(min(swirl, 1/dt)*size/2)
	for j := range m.shape.H {
		confineRow(forceX.Row(j), forceY.Row(j), curl.Row(j), curl.Stride, m.shape.W)
	}
	forceX.Extend()
	forceY.Extend()
	m.push(0, forceX, 1, gain, gain)
	m.push(1, forceY, 1, gain, gain)
}

// curl fills out with gain × the surveyed flow's circulation per cell, clockwise on the screen.
func (m *Model) curl(out *grid.Field, gain float32) *grid.Field {
	for j := range m.shape.H {
		curlRow(out.Row(j), m.flow.u.Row(j), m.flow.v.Row(j), m.fluid.Row(j), out.Stride, gain, m.shape.W)
	}
	out.Extend()
	return out
}

//go:noinline
func curlRow(out, u, v, fluid lanes.Row, stride int, gain float32, n int) {
	half := lanes.Splat(gain / 2)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, v.At(i+1).Sub(v.At(i-1)).Sub(u.At(i+stride).Sub(u.At(i-stride))).Mul(half).Mul(fluid.At(i)))
	}
}

// force = N × ω, where N is the unit vector toward greater |ω|, and ω is limited to ±1.
//
//go:noinline
func confineRow(forceX, forceY, curl lanes.Row, stride, n int) {
	one, tiny := lanes.Splat(1), lanes.Splat(1e-12)
	for i := 0; i < n; i += lanes.Width {
		x, y := curl.At(i+1).Abs().Sub(curl.At(i-1).Abs()), curl.At(i+stride).Abs().Sub(curl.At(i-stride).Abs())
		spin := lanes.Clamp(curl.At(i), one.Neg(), one).Div(x.Mul(x).Add(y.Mul(y)).Add(tiny).Sqrt())
		forceX.Put(i, y.Mul(spin))
		forceY.Put(i, x.Mul(spin).Neg())
	}
}
