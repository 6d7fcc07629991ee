package tank

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/shape"
	"eddy/sim/internal/viscosity"
)

// thickest bounds the diffusion number. Beyond it, pressure and viscosity take too many steps to agree.
const thickest = 2000

// viscousSolver is made when viscosity is first used.
type viscousSolver struct {
	laplacians [2]*viscosity.Laplacian
	cut        shape.CutCells
}

// diffusionNumber is viscosity × dt / cellSize².
func (m *Model) diffusionNumber() float64 {
	return min(m.config.Params.Viscosity*m.dt/(m.config.CellSize*m.config.CellSize), thickest)
}

// diffuse is implicit viscosity on the faces of the liquid. Solids hold it with no slip, and the air bears no stress.
func (m *Model) diffuse() {
	v, number := &m.viscous, m.diffusionNumber()
	v.cut.Distance, v.cut.Open = m.distance, [2]*grid.Field{m.axes[0].open, m.axes[1].open}
	for k := range m.axes {
		if v.laplacians[k] == nil {
			v.laplacians[k] = viscosity.New(m.shape, k, m.solver)
			v.laplacians[k].GridsOnly = true
		}
		a, l, unknown := &m.axes[k], v.laplacians[k], m.work[2+k]
		wetFaces(m.all(unknown), m.all(a.open), m.all(a.gradient), m.flat())
		l.Build(&v.cut, unknown, a.velocity, a.solidVelocity)
		m.holdSides(l, k)
		l.Diffuse(a.velocity, a.velocity, m.work[0], number)
	}
	for _, b := range m.bodies {
		m.dragBody(b, number)
	}
}

//go:noinline
func wetFaces(out, open, gradient lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, open.At(i).Masked(gradient.At(i).Greater(lanes.Splat(0))))
	}
}

// holdSides ties the faces that run along a closed side to it. It lies half a cell away, so has weight 2.
func (m *Model) holdSides(l *viscosity.Laplacian, axis int) {
	along, across := m.axes[axis].before, m.axes[1-axis].before
	sizes, first := [2]int{m.shape.W, m.shape.H}, m.liquid.Index(0, 0)
	side := m.axes[1-axis].open.Data
	for k := 1; k < sizes[axis]; k++ {
		near, far := first+k*along, first+k*along+(sizes[1-axis]-1)*across
		if side[near] == 0 {
			l.Hold(near, 2, 0)
		}
		if side[far+across] == 0 {
			l.Hold(far, 2, 0)
		}
	}
}

// dragBody hands a body the friction of the faces around it. The water was solved for with the body's old motion, so
// the body's change in this substep is shared with the layer that would have followed it. That keeps a light one stable.
func (m *Model) dragBody(b *body, number float64) {
	var impulse motion
	wet, centreX, centreY := 0.0, b.Position.X/b.cellSize, b.Position.Y/b.cellSize
	for j := b.cells.Top; j < b.cells.Bottom; j++ {
		for i := b.cells.Left; i < b.cells.Right; i++ {
			at := m.liquid.Index(i, j)
			if m.work[2].Data[at]+m.work[3].Data[at] == 0 || m.distance.Data[at] > 1.5 {
				continue
			}
			if distance, _, _ := b.distance(float32(i), float32(j)); distance > 1.5 {
				continue
			}
			x := number * m.viscous.laplacians[0].Friction(m.axes[0].velocity, at)
			y := number * m.viscous.laplacians[1].Friction(m.axes[1].velocity, at)
			impulse = motion{impulse[0] + x, impulse[1] + y, impulse[2] + (float64(i)+0.5-centreX)*y - (float64(j)+0.5-centreY)*x}
			wet++
		}
	}
	m.applyImpulse(b, impulse)
	if b.free() && wet > 0 {
		layer := wet*min(math.Sqrt(number), 2*number) + min(wet, 20)*number
		v := b.motion()
		for way := range v {
			v[way] = b.before[way] + (v[way]-b.before[way])*b.mass/(b.mass+2*layer)
		}
		b.setMotion(v)
	}
}
