package smoke

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// warmStartPressure makes the last impulse a guess at the next. It returns the share of the forces that
// act before advection: none in the textbook methods, in a thick fluid, or when there is no guess.
func (m *Model) warmStartPressure(dt float64) (early float32) {
	p, lastDt, lastNumber := &m.config.Params, m.lastDt, m.diffusionNumber
	m.lastDt, m.diffusionNumber = dt, min(p.Viscosity*dt/(m.config.CellSize*m.config.CellSize), thickest)
	// The pressure that drove a thick fluid would blow a thin one apart.
	thinned := lastNumber > 1.5*m.diffusionNumber+1
	if !m.hasPressureGuess() || thinned {
		clear(m.impulse.Data)
		// A change that brought no divergence needs no impulsive pressure, so this step's can warm-start the next.
		if m.impulsive {
			m.netInflow(m.scratch)
			m.impulsive = m.scratch.Peak() > 1e-3*m.centres.maxSpeed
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

// hasPressureGuess is false after a sudden change, and for Gauss–Seidel, which as in the textbooks starts from nothing.
func (m *Model) hasPressureGuess() bool {
	return m.warm && !m.impulsive && m.config.Params.Smoke.Solver != "sor"
}

func (m *Model) scale(f *grid.Field, by float32) {
	lanes.Mix(f.Row(0), f.Row(0), f.Row(0), by, 0, m.span())
}

func (m *Model) isBuoyant() bool {
	return m.config.Params.G > 0 && m.config.Params.Smoke.Lightness != 0 && !m.dye.empty
}

// findBuoyancy gives each cell lightness × density, the Boussinesq approximation. However dense, smoke feels at
// most g, or if that is more, what density 1 feels. The field is a share of that bound.
func (m *Model) findBuoyancy() {
	if !m.isBuoyant() {
		return
	}
	for j := range m.shape.H {
		m.dye.coarseRow(m.buoyancy.Row(j), j, float32(min(math.Abs(m.config.Params.Smoke.Lightness), 1)))
	}
	m.buoyancy.Extend()
}

// accelerate applies a share of the last pressure and of buoyancy.
func (m *Model) accelerate(dt float64, share float32) {
	if share == 0 {
		return
	}
	m.applyPressure(m.impulse, share)
	if m.isBuoyant() {
		lightness := m.config.Params.Smoke.Lightness
		g := m.config.Params.G * max(math.Abs(lightness), 1)
		// However long the step, smoke of density 10 gains no more speed than a fall through the whole domain gives.
		fall := math.Sqrt(2 * m.length() / (g * min(10*math.Abs(lightness), 1)))
		gain := -share / 2 * float32(math.Copysign(min(g*min(dt, fall), fastest), lightness))
		m.addToFaces(1, m.buoyancy, 1, gain)
	}
}

// addToFaces sets each open face of one axis to keep·itself + gain·(the sum of its two cells).
func (m *Model) addToFaces(axis int, cells *grid.Field, keep, gain float32) {
	faces, before := m.faces(axis)
	addToFacesRow(faces.Row(0), cells.Row(0), m.open[axis].Row(0), before, keep, gain, m.span())
}

//go:noinline
func addToFacesRow(faces, cells, open lanes.Row, before int, keep, gain float32, n int) {
	ofOwn, ofCells, zero := lanes.Splat(keep), lanes.Splat(gain), lanes.Splat(keep*0)
	for i := 0; i < n; i += lanes.Width {
		old, change := faces.At(i), cells.At(i-before).Add(cells.At(i)).Mul(ofCells)
		faces.Put(i, old.Mul(ofOwn).Add(change).IfElse(open.At(i).Greater(zero), old))
	}
}

func (m *Model) applyFriction(dt float64) {
	if friction := m.config.Params.Friction; friction > 0 {
		keep := float32(spec.Keep(friction, dt))
		m.addToFaces(0, m.fluid, keep, 0)
		m.addToFaces(1, m.fluid, keep, 0)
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
	curl := m.curl(m.scratch, float32(dt/size))
	// The centres are of no more use, so their memory takes the force.
	m.invalidate()
	forceX, forceY, gain := m.centres.u, m.centres.v, float32(min(swirl, 1/dt)*size/2)
	for j := range m.shape.H {
		confineRow(forceX.Row(j), forceY.Row(j), curl.Row(j), curl.Stride, m.shape.W)
	}
	forceX.Extend()
	forceY.Extend()
	m.addToFaces(0, forceX, 1, gain)
	m.addToFaces(1, forceY, 1, gain)
}

// curl fills out with gain × the flow's circulation per cell, clockwise on the screen.
func (m *Model) curl(out *grid.Field, gain float32) *grid.Field {
	centres := m.cellVelocity()
	for j := range m.shape.H {
		curlRow(out.Row(j), centres.u.Row(j), centres.v.Row(j), m.fluid.Row(j), out.Stride, gain, m.shape.W)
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
