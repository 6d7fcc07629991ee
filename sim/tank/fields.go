package tank

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// survey is the water as it now lies, for those who look at it. No stage reads or writes it.
type survey struct {
	// fresh is true while mass and foam are those of the present particles, and solving within the pressure solve.
	fresh, solving bool
	// mass is the particles' around each cell, and foam that times their foam.
	mass, foam *grid.Field
	// shown and other hold a field that has been asked for.
	shown, other *grid.Field
}

func newSurvey(cells grid.Shape) survey {
	return survey{mass: cells.Cells(), foam: cells.Cells(), shown: cells.Cells(), other: cells.Cells()}
}

// Survey returns the mass around each cell's centre, by bilinear weights, and that times its foam. A full cell has
// [PerCell]. Both have values in the ring of ghost cells. It also returns the share of each cell that is not solid.
func (m *Model) Survey() (mass, foamy, open *grid.Field) {
	m.updateSolids()
	s := &m.survey
	if !s.fresh {
		m.scatterToCells(foam, s.foam, s.mass)
		s.fresh = true
	}
	return s.mass, s.foam, m.openVolume
}

// Tint returns a channel of the particles' tint times their mass, as [Model.Survey] does. The next call reuses it.
func (m *Model) Tint(channel int) *grid.Field {
	m.scatterToCells(tintRed+channel, m.survey.shown, m.survey.other)
	return m.survey.shown
}

// Field returns the named field. Besides those that a scene may read, there are "speed", "density" and "divergence".
func (m *Model) Field(name string) *grid.Field {
	out, n, u, v := m.survey.shown, m.flat(), &m.axes[0], &m.axes[1]
	switch name {
	case "u":
		return u.velocity
	case "v":
		return v.velocity
	case "wall":
		return m.walls
	case "density":
		return m.density
	case "solid":
		m.updateSolids()
		markSolid(m.all(out), m.all(m.openVolume), m.all(m.walls), n)
	case "water":
		mass, _, open := m.Survey()
		filledShare(m.all(out), m.all(mass), m.all(open), out.Stride, n)
	case "speed":
		cellSpeed(m.all(out), m.all(u.velocity), m.all(v.velocity), out.Stride, n)
	case "divergence":
		m.netInflow(out)
		lanes.Mix(m.all(out), m.all(out), m.all(out), float32(-1/m.config.CellSize), 0, n)
	default:
		pascals, change := float32(WaterDensity*m.config.CellSize), m.survey.other
		clear(change.Data)
		if m.survey.solving {
			m.solver.Solution(change)
		}
		lanes.Mix(m.all(out), m.all(m.pressure), m.all(change), pascals, pascals/float32(max(m.push, 1e-12)), n)
	}
	return out
}

//go:noinline
func markSolid(out, open, walls lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		wall := walls.At(i).GreaterEqual(lanes.Splat(grid.WallLevel))
		out.Put(i, lanes.Splat(1).Masked(wall.Or(open.At(i).LessEqual(lanes.Splat(0.5)))))
	}
}

// filledShare is ½ plus the depth of the cell's centre. Bilinear weights have a radius of one cell.
//
//go:noinline
func filledShare(out, mass, open lanes.Row, stride, n int) {
	one, half := lanes.Splat(1), lanes.Splat(0.5)
	for i := 0; i < n; i += lanes.Width {
		own, above, below := open.At(i), open.Shift(i-stride), open.Shift(i+stride)
		sides := open.At(i - 1).Add(open.At(i + 1)).Add(above.At(0)).Add(below.At(0))
		corners := above.At(-1).Add(above.At(1)).Add(below.At(-1)).Add(below.At(1))
		full := own.Mul(lanes.Splat(36)).Add(sides.Mul(lanes.Splat(6))).Add(corners).Mul(lanes.Splat(PerCell / 64.0))
		density := lanes.Within(mass.At(i).Div(full.Add(lanes.Splat(1e-9))), one)
		out.Put(i, lanes.Within(half.Add(levelSet(density)), one).Mul(own))
	}
}

//go:noinline
func cellSpeed(out, u, v lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		x, y := u.At(i).Add(u.At(i+1)), v.At(i).Add(v.At(i+stride))
		out.Put(i, x.Mul(x).Add(y.Mul(y)).Sqrt().Mul(lanes.Splat(0.5)))
	}
}

// Velocity returns the flow in m/s at a point in metres, and whether there is water there.
func (m *Model) Velocity(x, y float32) (vx, vy float32, wet bool) {
	x, y = x/float32(m.config.CellSize), y/float32(m.config.CellSize)
	mass, _, open := m.Survey()
	if mass.Sample(x, y) < PerCell/4 || open.Nearest(x, y) < 0.5 {
		return 0, 0, false
	}
	return m.axes[0].velocity.Sample(x, y), m.axes[1].velocity.Sample(x, y), true
}
