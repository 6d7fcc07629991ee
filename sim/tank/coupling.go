package tank

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/poisson"
	"eddy/sim/internal/shape"
)

// coupling is the memory with which bodies enter the pressure solve.
type coupling struct {
	// outlineDistance is that from one body at the corners around it, and covered the share of each face that it takes.
	outlineDistance *grid.Field
	covered         [2]*grid.Field
	terms           []poisson.Term
	termCells       []int32
	termWeights     []float32
}

// surfaceCell is a row of the Jacobian J. A body with the motion V drives J·V out through the cell's faces,
// and a pressure p in the cell pushes the body by J·p.
type surfaceCell struct {
	at       int32
	jacobian [3]float32
	// offset leads from the cell's centre to the body's outline.
	offset [2]float32
}

func newCoupling(cells grid.Shape) coupling {
	return coupling{outlineDistance: cells.Corners(), covered: [2]*grid.Field{cells.FacesX(), cells.FacesY()}}
}

// rasterize takes a body's share out of the open faces, and lists the cells on its surface.
func (m *Model) rasterize(b *body) {
	at, own := b.pose(), m.outlineDistance
	b.outline.Place(&b.shape, at.x/b.cellSize, at.y/b.cellSize, b.turn, 1/b.cellSize, shape.Watertight)
	wide := b.outline.Bounds(reach+2, own.W, own.H)
	for j := wide.Top; j < wide.Bottom; j++ {
		row, n := own.Row(j).Shift(wide.Left), wide.Right-wide.Left
		b.outline.Distances(row, float64(wide.Left), float64(j), reach+2, n)
		uniteDistance(m.distance.Row(j).Shift(wide.Left), m.clearance.Row(j).Shift(wide.Left), row, n)
	}
	b.cells, b.surface = b.outline.Bounds(1.5, m.shape.W, m.shape.H), b.surface[:0]
	if b.cells.Empty() {
		return
	}
	centreX, centreY, v := b.Position.X/b.cellSize, b.Position.Y/b.cellSize, b.motion()
	left, n, stride := b.cells.Left, b.cells.Right-b.cells.Left, own.Stride
	for j := b.cells.Top; j <= b.cells.Bottom; j++ {
		corners := own.Row(j).Shift(left)
		if j < b.cells.Bottom {
			speed := lanes.Splat(float32(v[0] - v[2]*(float64(j)+0.5-centreY)))
			m.axes[0].cover(m.covered[0], corners, stride, left, j, n+1, speed, 0)
		}
		speed := lanes.Count(float32(float64(left) + 0.5 - centreX)).Mul(lanes.Splat(float32(v[2]))).Add(lanes.Splat(float32(v[1])))
		m.axes[1].cover(m.covered[1], corners, 1, left, j, n, speed, float32(v[2]))
	}
	for j := b.cells.Top; j < b.cells.Bottom; j++ {
		m.listSurface(b, j, float32(centreX), float32(float64(j)+0.5-centreY))
	}
}

// uniteDistance joins a body to the solids. A cell's clearance is that of its corner, less its diagonal.
//
//go:noinline
func uniteDistance(distance, clearance, own lanes.Row, n int) {
	graze := lanes.Splat(1e-4)
	for i := 0; i < n; i += lanes.Width {
		// An outline that grazes a corner, to within rounding, covers it.
		d := own.At(i)
		d = graze.Neg().IfElse(d.Abs().Less(graze), d).IfElse(lanes.First(n-i), lanes.Splat(2*reach))
		own.Put(i, d)
		distance.Put(i, lanes.Min(d, distance.At(i)))
		clearance.Put(i, lanes.Min(d.Sub(lanes.Splat(math.Sqrt2+solidMargin)), clearance.At(i)))
	}
}

// cover closes the part of n faces on which a body's distance, linear between two corners, is negative.
// The body's velocity across the first four is given, and grows by gradient from each face to the next.
//
//go:noinline
func (a *axis) cover(covered *grid.Field, corners lanes.Row, along, left, j, n int, velocity lanes.Vec, gradient float32) {
	out, open, solid := covered.Row(j).Shift(left), a.open.Row(j).Shift(left), a.solidVelocity.Row(j).Shift(left)
	for i := 0; i < n; i += lanes.Width {
		first, second, was := corners.At(i), corners.At(i+along), open.At(i)
		inside := lanes.Positive(first.Neg()).Add(lanes.Positive(second.Neg())).Div(first.Abs().Add(second.Abs()))
		// No face is left open by a mere sliver.
		shut := was.Sub(inside).Less(lanes.Splat(0.02)).And(inside.Greater(lanes.Splat(0)))
		share := was.IfElse(shut, inside).Masked(lanes.First(n - i))
		out.Put(i, share)
		open.Put(i, was.Sub(share))
		solid.Put(i, velocity.IfElse(lanes.Min(first, second).Less(lanes.Splat(1)).And(lanes.First(n-i)), solid.At(i)))
		velocity = velocity.Add(lanes.Splat(lanes.Width * gradient))
	}
}

// listSurface adds the cells of row j through which the body's motion drives a net flow.
func (m *Model) listSurface(b *body, j int, centreX, armY float32) {
	u, top, bottom := m.covered[0].Row(j), m.covered[1].Row(j), m.covered[1].Row(j+1)
	for first := b.cells.Left; first < b.cells.Right; first += lanes.Width {
		if !lanes.Any(u.At(first + 1).NotEqual(u.At(first)).Or(bottom.At(first).NotEqual(top.At(first)))) {
			continue
		}
		for i := first; i < min(first+lanes.Width, b.cells.Right); i++ {
			x, y := u.Get(i+1)-u.Get(i), bottom.Get(i)-top.Get(i)
			if x != 0 || y != 0 {
				turn := float32((float32(i)+0.5-centreX)*y) - float32(armY*x)
				at := m.liquid.Index(i, j)
				b.surface = append(b.surface, surfaceCell{int32(at), [3]float32{x, y, turn}, m.offsetToOutline(at)})
			}
		}
	}
}

func (m *Model) offsetToOutline(at int) [2]float32 {
	distance, slopeX, slopeY := bilinear(m.outlineDistance.Data, at, m.outlineDistance.Stride, 0.5, 0.5)
	scale := -lanes.Limit(distance, 1) / (float32(slopeX*slopeX) + float32(slopeY*slopeY) + 1e-3)
	return [2]float32{lanes.Limit(slopeX*scale, 1), lanes.Limit(slopeY*scale, 1)}
}

// bodyTerms returns the rows of J·M^(−½) of all free bodies, in the liquid cells.
func (m *Model) bodyTerms() []poisson.Term {
	m.terms, m.termCells, m.termWeights = m.terms[:0], m.termCells[:0], m.termWeights[:0]
	for _, b := range m.bodies {
		for way := 0; way < len(motion{}) && b.free(); way++ {
			first, scale := len(m.termCells), float32(1/math.Sqrt(b.generalisedMass(way)))
			for _, c := range b.surface {
				if m.liquid.Data[c.at] > 0 && c.jacobian[way] != 0 {
					m.termCells, m.termWeights = append(m.termCells, c.at), append(m.termWeights, c.jacobian[way]*scale)
				}
			}
			m.terms = append(m.terms, poisson.Term{Cells: m.termCells[first:], Weights: m.termWeights[first:]})
		}
	}
	return m.terms
}

// generalisedMass is the body's mass against one of its three ways to move.
func (b *body) generalisedMass(way int) float64 {
	if way == 2 {
		return b.inertia
	}
	return b.mass
}

func (m *Model) addBodyInflow(out *grid.Field) {
	for _, b := range m.movers {
		v := b.motion()
		x, y, spin := float32(v[0]), float32(v[1]), float32(v[2])
		for _, c := range b.surface {
			outflow := float32(c.jacobian[0]*x) + float32(c.jacobian[1]*y) + float32(c.jacobian[2]*spin)
			out.Data[c.at] -= float32(outflow * m.liquid.Data[c.at])
		}
	}
}

// accelerateBodies applies gravity and friction. It also lends each body the support that its contacts last gave,
// so that the water does not make way for a stone that the floor will stop.
func (m *Model) accelerateBodies() {
	for _, b := range m.bodies {
		b.before, b.force = b.motion(), motion{}
		if b.free() {
			v, gravity := b.before, motion{m.gravity[0], m.gravity[1]}
			for way := range v {
				v[way] = v[way]*m.keep + (gravity[way]+b.support[way])*m.push
			}
			b.setMotion(v)
		}
		m.applyImpulse(b, m.hydrostaticCorrection(b))
	}
}

// hydrostaticCorrection is the impulse of the pressure that lies between each cell's centre and the body's outline.
// Without it a flat bottom's buoyancy would grow in steps of a cell.
func (m *Model) hydrostaticCorrection(b *body) (impulse motion) {
	for _, c := range b.surface {
		p := (m.gravity[0]*float64(c.offset[0]) + m.gravity[1]*float64(c.offset[1])) * float64(m.liquid.Data[c.at]) * m.push
		for way, weight := range c.jacobian {
			impulse[way] += p * float64(weight)
		}
	}
	return impulse
}

func (m *Model) pushBodies(pressure *grid.Field, seconds float64) {
	for _, b := range m.bodies {
		var impulse motion
		for _, c := range b.surface {
			p := float64(pressure.Data[c.at]) * seconds
			for way, weight := range c.jacobian {
				impulse[way] += p * float64(weight)
			}
		}
		m.applyImpulse(b, impulse)
	}
}

// applyImpulse hands a body an impulse from the water.
func (m *Model) applyImpulse(b *body, impulse motion) {
	v := b.motion()
	for way := range v {
		b.force[way] += impulse[way] / max(m.push, 1e-30)
		v[way] += impulse[way] / b.generalisedMass(way)
	}
	if b.free() {
		b.setMotion(v)
	}
}
