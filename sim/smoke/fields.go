package smoke

import (
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Field returns the named field, or "speed" or "vorticity". It is valid until the next call.
func (m *Model) Field(name string) *grid.Field {
	out, perMetre := m.view, float32(1/m.config.CellSize)
	switch name {
	case "wall":
		return m.wall
	case "smoke":
		return m.dye.density
	case "color":
		return m.dye.colors()
	}
	m.updatePotentialFlow()
	m.updateCuts()
	switch name {
	case "u":
		return m.u
	case "v":
		return m.v
	case "solid":
		m.findTouched(out)
	case "pressure":
		lanes.Mix(out.Row(0), m.impulse.Row(0), m.impulse.Row(0), float32(m.pascals()), 0, m.span())
	case "divergence":
		m.netInflow(out)
		m.scale(out, -perMetre)
	case "divergenceBefore":
		m.netInflow(out)
		m.setOpenGhosts(m.impulse)
		undoPressure(out.Row(0), m.impulse.Row(0), m.open[0].Row(0), m.open[1].Row(0), m.active.Row(0), out.Stride, m.span())
		m.scale(out, perMetre)
	case "vorticity":
		m.curl(out, perMetre)
	default:
		flow := m.cellVelocity()
		speeds(out.Row(0), flow.u.Row(0), flow.v.Row(0), m.span())
	}
	return out
}

// undoPressure turns the net inflow into the divergence that the flow would have without its pressure.
//
//go:noinline
func undoPressure(out, p, openX, openY, active lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		own := p.At(i)
		across := p.At(i - 1).Sub(own).Mul(openX.At(i)).Add(p.At(i + 1).Sub(own).Mul(openX.At(i + 1)))
		down := p.At(i - stride).Sub(own).Mul(openY.At(i)).Add(p.At(i + stride).Sub(own).Mul(openY.At(i + stride)))
		out.Put(i, across.Add(down).Sub(out.At(i)).Mul(active.At(i)))
	}
}

//go:noinline
func speeds(out, u, v lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, u.At(i).Mul(u.At(i)).Add(v.At(i).Mul(v.At(i))).Sqrt())
	}
}

// findTouched fills out with 1 in the solid cells, and in those that a solid only reaches into.
func (m *Model) findTouched(out *grid.Field) {
	touchedRow(out.Row(0), m.fluid.Row(0), m.bodyDistance.Row(0), m.cuts.Distance.Row(0), out.Stride, m.span())
}

//go:noinline
func touchedRow(out, fluid, bodyDistance, corners lanes.Row, stride, n int) {
	const graze = 1e-3
	for i := 0; i < n; i += lanes.Width {
		least := lanes.Min(lanes.Min(corners.At(i), corners.At(i+1)), lanes.Min(corners.At(i+stride), corners.At(i+stride+1)))
		touched := least.Less(lanes.Splat(-graze)).Or(bodyDistance.At(i).Less(lanes.Splat(0.5 - graze)))
		out.Put(i, lanes.Splat(1).IfElse(touched, lanes.Splat(1).Sub(fluid.At(i))))
	}
}

// Write replaces a field. Values inside solids are ignored, and so are fields that follow from others.
func (m *Model) Write(name string, values []float32) {
	switch name {
	case "wall", "solid":
		m.writeWalls(values, name == "solid")
	case "smoke":
		m.writeDye(values)
	case "color":
		m.dye.writeColors(values)
	case "u":
		m.writeFaces(0, values)
	case "v":
		m.writeFaces(1, values)
	}
}

// writeFaces replaces the velocity on the open faces of one axis.
func (m *Model) writeFaces(axis int, values []float32) {
	m.leavePotentialFlow()
	m.updateCuts()
	faces, _ := m.faces(axis)
	written := *faces
	written.Data = m.scratch.Data
	written.Load(values)
	m.wind[axis] = written.Sum() / float64(len(values))
	selectOpen(faces.Row(0), written.Row(0), faces.Row(0), m.open[axis].Row(0), m.span())
	m.impulsive, m.potentialValid = true, false
	m.invalidate()
}

// writeWalls replaces the walls. Given as solid cells, they stay as they were under the bodies, and if all are the same.
func (m *Model) writeWalls(values []float32, solid bool) {
	touched, w, differs := m.Field("solid"), m.shape.W, !solid
	for j := 0; j < m.shape.H && !differs; j++ {
		differs = !slices.Equal(touched.Line(j), values[j*w:][:w])
	}
	for j := 0; j < m.shape.H && differs; j++ {
		for i, value := range values[j*w:][:w] {
			at := m.wall.Index(i, j)
			if underBody := touched.Data[at] == 1 && m.nearestBody(at) != nil; !solid || !underBody {
				m.wall.Data[at] = value
			}
		}
	}
	removed := m.dye.removed
	m.solidsChanged(m.wall.Box())
	m.dye.removed, m.impulsive = removed, true
}

// writeDye keeps the colour of the smoke that was there, and gives new smoke the colour of the moment.
func (m *Model) writeDye(values []float32) {
	d, touched, unit := &m.dye, m.Field("solid"), unitOf(m.hue())
	d.slack.Load(values)
	for j := range d.density.H {
		for i := 0; i < d.density.W; i += lanes.Width {
			solid := lanes.Gather(touched.Row(j/d.detail), lanes.Bits(d.rows.Row(tableOwner).At(i)))
			free := solid.Equal(lanes.Splat(0)).And(lanes.First(d.density.W - i))
			d.replace(i, j, d.slack.Row(j).At(i).Abs().IfElse(free, d.density.Row(j).At(i)), unit)
		}
	}
}

// Velocity returns the flow in m/s at a point in metres, and whether there is fluid there.
func (m *Model) Velocity(x, y float32) (vx, vy float32, fluid bool) {
	size := float32(m.config.CellSize)
	x, y = x/size, y/size
	m.updatePotentialFlow()
	m.updateCuts()
	distance := m.cuts.Distance.Sample(x, y)
	// Beside a solid some faces are closed, and hold its velocity and not the fluid's.
	if distance > 0 && distance < 1.25 {
		vx, vy = m.velocityBesideSolid(x, y)
		return vx, vy, true
	}
	return m.u.Sample(x, y), m.v.Sample(x, y), distance > 0 || distance == 0 && m.fluid.Nearest(x, y) == 1
}

// Fluid returns a field that is 1 in the cells whose centres are in the fluid, and 0 in others.
func (m *Model) Fluid() *grid.Field { return m.fluid }
