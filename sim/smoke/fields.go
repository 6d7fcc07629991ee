package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Field returns the named field, or "speed" or "vorticity". It is valid until the next call.
func (m *Model) Field(name string) *grid.Field {
	out, perMetre := m.scratch, float32(1/m.config.CellSize)
	switch name {
	case "wall":
		return m.wall
	case "smoke":
		return m.dye.density
	case "color":
		return m.dye.colors()
	case "u":
		return m.u
	case "v":
		return m.v
	case "solid":
		m.findTouched(out)
	case "pressure":
		lanes.Mix(out.Row(0), m.impulse.Row(0), m.impulse.Row(0), float32(m.pascals()), 0, m.flat())
	case "divergence":
		m.netInflow(out)
		m.scale(out, -perMetre)
	case "divergenceBefore":
		m.netInflow(out)
		copy(m.spare.Data, m.impulse.Data)
		m.ventPressure(m.spare)
		undoPressure(out.Row(0), m.spare.Row(0), m.fluid.Row(0), out.Stride, perMetre, m.flat())
	case "vorticity":
		m.survey()
		m.curl(out, perMetre)
	default:
		flow := m.survey()
		speeds(out.Row(0), flow.u.Row(0), flow.v.Row(0), m.flat())
	}
	return out
}

// undoPressure turns the net inflow into the divergence that the flow would have without its pressure.
//
//go:noinline
func undoPressure(out, impulse, fluid lanes.Row, stride int, perMetre float32, n int) {
	for i := 0; i < n; i += lanes.Width {
		sum, own := out.At(i).Neg(), impulse.At(i)
		for _, to := range [...]int{i - 1, i + 1, i - stride, i + stride} {
			sum = sum.Add(impulse.At(to).Sub(own).Masked(fluid.At(to).Greater(lanes.Splat(0))))
		}
		out.Put(i, sum.Mul(lanes.Splat(perMetre)).Masked(fluid.At(i).Equal(lanes.Splat(1))))
	}
}

//go:noinline
func speeds(out, u, v lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, u.At(i).Mul(u.At(i)).Add(v.At(i).Mul(v.At(i))).Sqrt())
	}
}

// findTouched fills out with 1 in the solid cells, and in those that a body only reaches into.
func (m *Model) findTouched(out *grid.Field) {
	const graze = 1e-3
	out.Fill(1)
	lanes.Mix(out.Row(0), out.Row(0), m.fluid.Row(0), 1, -1, m.flat())
	for k := range m.bodies {
		b := &m.bodies[k]
		for j := b.box.Top; j < b.box.Bottom && !b.box.Empty(); j++ {
			m.mark(out.Row(j), b, b.box.Left, b.box.Right, 0.5, float64(j)+0.5, 0.5-graze, 1)
			for corner := range 4 {
				m.mark(out.Row(j), b, b.box.Left, b.box.Right, float64(corner&1), float64(j+corner>>1), -graze, 1)
			}
		}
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
	faces, before := m.faces(axis)
	written := *faces
	written.Data = m.scratch.Data
	written.Load(values)
	m.wind[axis] = written.Sum() / float64(len(values))
	closeFaces(written.Row(0), m.fluid.Row(0), before, m.flat())
	m.push(axis, m.fluid, 0, 0, 0)
	lanes.Mix(faces.Row(0), faces.Row(0), written.Row(0), 1, 1, m.flat())
	m.sudden = true
	m.stirred()
}

// writeWalls replaces the walls. Given as solid cells, they stay as they were under the bodies.
func (m *Model) writeWalls(values []float32, solid bool) {
	touched := m.Field("solid")
	for j := range m.shape.H {
		walls := m.wall.Line(j)
		for i, value := range values[j*len(walls):][:len(walls)] {
			if underBody := touched.At(i, j) == 1 && walls[i] < grid.WallLevel; !solid || !underBody {
				walls[i] = value
			}
		}
	}
	removed := m.dye.removed
	m.placeSolids(m.wall.Box())
	m.dye.removed, m.sudden = removed, true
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
	return m.u.Sample(x, y), m.v.Sample(x, y), m.fluid.Nearest(x, y) == 1
}

// Fluid returns a field that is 1 in the cells of fluid, and 0 in those of walls and bodies.
func (m *Model) Fluid() *grid.Field { return m.fluid }
