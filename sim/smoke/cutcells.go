package smoke

import (
	"math"
	"math/bits"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Advection and the backtrace sample the velocity a little way into solids. Were it 0 there, every wall would drag
// the fluid as a thick one does. So it is extrapolated: along the surface in cut cells, and from those into ghosts.

const (
	// leastDepth is how deep a solid must be, in cells, for the ghosts of its two sides to lie apart at any angle.
	leastDepth = 1.35
	// sublayer is the Reynolds number of a cell up to which the speed is linear in the distance from a wall: y⁺ squared.
	sublayer = 30
)

// cutCell is an active cell that a solid covers part of, or shares a face with.
type cutCell struct {
	i, j, at int32
	// share is the open share of its left, right, top and bottom faces.
	share [quad]float32
	// tangent runs along the solid's surface, and solid is that surface's velocity.
	tangent, solid [2]float32
	// displaced is what a moving body pushes into the cell, as a velocity across one whole face.
	displaced float32
}

// ghostCell is a cell whose centre is solid, and that takes the mean velocity of some of its neighbours.
type ghostCell struct {
	i, j, at int32
	// sources has a bit for each of those, in the order of [neighbours].
	sources uint8
}

// neighbours are the eight cells around one. The first four are in the order of its faces.
var neighbours = [8]struct{ x, y int }{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}

// listCutCells finds the cut cells, the ghosts, and the thin solids.
func (m *Model) listCutCells() {
	m.cutCells, m.ghostCells = m.cutCells[:0], m.ghostCells[:0]
	w, stride, notThin := m.shape.W, m.shape.Stride(), m.thin.distance
	notThin.Fill(1)
	m.thin.any = false
	for j := range m.shape.H {
		x, y, active := m.cuts.Open[0].Row(j), m.cuts.Open[1].Row(j), m.active.Row(j)
		next := func(i int) int { return nextAtSurface(x, y, active, m.fluid.Row(j), stride, i, w) }
		for first := next(0); first < w; first = next(first + lanes.Width) {
			for i := first; i < min(first+lanes.Width, w); i++ {
				m.classify(i, j)
			}
		}
	}
	kept := m.ghostCells[:0]
	for _, g := range m.ghostCells {
		if m.findSources(&g) {
			kept = append(kept, g)
		}
	}
	m.ghostCells = kept
	if m.thin.any {
		m.thin.runs.Label(notThin)
		m.thin.measure(m.thin.runs.Runs)
	}
}

// nextAtSurface returns the first vector from i on with a cell that is not wholly fluid, and is active or beside an active one.
//
//go:noinline
func nextAtSurface(openX, openY, active, fluid lanes.Row, stride, i, n int) int {
	for ; i < n; i += lanes.Width {
		cut := sumFaces(openX, openY, i, stride).Mul(fluid.At(i)).Less(lanes.Splat(4))
		if !lanes.Any(cut) {
			continue
		}
		var near lanes.Vec
		for at := i - stride; at <= i+stride; at += stride {
			near = near.Add(active.At(at - 1)).Add(active.At(at)).Add(active.At(at + 1))
		}
		if lanes.Any(cut.And(near.Greater(lanes.Splat(0)))) {
			break
		}
	}
	return i
}

// classify lists a cell at a surface as a ghost, a cut cell or both, and marks it if it lies in a thin solid.
func (m *Model) classify(i, j int) {
	at := m.active.Index(i, j)
	active, thin := m.active.Data[at] == 1, m.isBarrier(at) && m.isThin(i, j)
	if thin {
		m.thin.distance.Data[at], m.thin.any = 0, true
	}
	if thin || !active {
		m.ghostCells = append(m.ghostCells, ghostCell{i: int32(i), j: int32(j), at: int32(at)})
	}
	c := cutCell{i: int32(i), j: int32(j), at: int32(at), share: m.faceValues(m.cuts.Open[0], m.cuts.Open[1], at)}
	if !active || c.share == [quad]float32{1, 1, 1, 1} {
		return
	}
	normalX, normalY := c.normal()
	if size := float32(math.Sqrt(float64(float32(normalX*normalX) + float32(normalY*normalY)))); size > 0 {
		c.tangent = [2]float32{-normalY / size, normalX / size}
	}
	if b := m.nearestBody(at); b != nil && b.isDriven() {
		x, y := float64(i)+0.5, float64(j)+0.5
		moving := b.velocityAt(x, y, 0, m.config.CellSize)
		c.solid = b.velocityAt(x, y, b.spin, m.config.CellSize)
		c.displaced = float32(moving[0]*normalX) + float32(moving[1]*normalY)
	}
	m.cutCells = append(m.cutCells, c)
}

// normal points from the solid into the cell, and is as long as their common surface.
func (c *cutCell) normal() (x, y float32) { return c.share[1] - c.share[0], c.share[3] - c.share[2] }

// faceValues returns what two fields hold on the left, right, top and bottom face of the cell at an index.
func (m *Model) faceValues(x, y *grid.Field, at int) [quad]float32 {
	return [quad]float32{x.Data[at], x.Data[at+1], y.Data[at], y.Data[at+y.Stride]}
}

// isThin reports whether no corner near a cell lies deep in a solid. A solid that reaches the border goes on beyond it.
func (m *Model) isThin(i, j int) bool {
	for y := max(j-1, 0); y <= min(j+2, m.shape.H); y++ {
		for _, distance := range m.cuts.Distance.Line(y)[max(i-1, 0):min(i+3, m.shape.W+1)] {
			if distance < -leastDepth {
				return false
			}
		}
	}
	return true
}

// findSources lets a ghost draw on the active cells around it. One in a thin solid keeps to those across its faces,
// and if it has open faces, to their side. Even a closed one needs a value: the sampler's outer taps reach it with
// negative weights, so a 0 there would speed up the fluid along the solid.
func (m *Model) findSources(g *ghostCell) (found bool) {
	at := int(g.at)
	shares, thin, closed := m.faceValues(m.open[0], m.open[1], at), m.thin.distance.Data[at] == 0, m.active.Data[at] == 0
	for k, to := range &neighbours {
		other := at + to.x + to.y*m.active.Stride
		if m.active.Data[other] == 1 && m.thin.distance.Data[other] > 0 && (!thin || k < quad && (closed || shares[k] > 0)) {
			g.sources |= 1 << k
		}
	}
	// A closed cell with fluid on both sides would hand the flow of one to the other.
	const leftAndRight, topAndBottom = 0b0011, 0b1100
	twoSided := thin && closed && (g.sources&leftAndRight == leftAndRight || g.sources&topAndBottom == topAndBottom)
	return g.sources != 0 && !twoSided
}

// extrapolate returns the velocity on the faces of a cut cell, where the closed ones get that of fluid that slides
// along the solid. If the cell lies in the viscous sublayer, the profile goes on through 0 and they slide backward.
//
// A face that is open by a sliver takes a great speed from a little momentum, and advection would hand that speed
// on to whole faces. So over a step of dt it goes toward the sliding fluid's, as fast as that passes the cell.
func (m *Model) extrapolate(c *cutCell, dt float64) (faces [quad]float32) {
	faces = m.faceValues(m.u, m.v, int(c.at))
	var slide float32
	for axis, tangent := range c.tangent {
		if a, b := c.share[2*axis], c.share[2*axis+1]; a+b > 0 {
			mean := (float32(a*faces[2*axis]) + float32(b*faces[2*axis+1])) / (a + b)
			slide += float32((mean - c.solid[axis]) * tangent)
		}
	}
	cellsPerSecond, slip := math.Abs(float64(slide))/m.config.CellSize, float32(1)
	if m.diffusionNumber > 0 {
		reynolds := cellsPerSecond * m.lastDt / m.diffusionNumber / sublayer
		slip = float32(1 - 3/(1+reynolds*reynolds))
	}
	var renewed float32
	if slip > 0 {
		renewed = slip * float32(min(cellsPerSecond*dt, 1))
	}
	for k, share := range c.share {
		sliding := c.solid[k/2] + float32(slide*slip*c.tangent[k/2])
		if share == 0 {
			faces[k] = sliding
		} else {
			faces[k] += float32((sliding - faces[k]) * (1 - share) * renewed)
		}
	}
	return faces
}

// extrapolateCentres corrects the velocity at the centres of cut cells and ghosts.
func (m *Model) extrapolateCentres(u, v *grid.Field) {
	for k := range m.cutCells {
		c := &m.cutCells[k]
		faces := m.extrapolate(c, 0)
		u.Data[c.at], v.Data[c.at] = (faces[0]+faces[1])/2, (faces[2]+faces[3])/2
	}
	for _, g := range m.ghostCells {
		var sumU, sumV, count float32
		for rest := g.sources; rest != 0; rest &= rest - 1 {
			to := neighbours[bits.TrailingZeros8(rest)]
			at := int(g.at) + to.x + to.y*u.Stride
			sumU, sumV, count = sumU+u.Data[at], sumV+v.Data[at], count+1
		}
		u.Data[g.at], v.Data[g.at] = sumU/count, sumV/count
	}
}

// extrapolateFaces does the same for cells that each hold their four faces, raised by a bias.
func (m *Model) extrapolateFaces(cells *quads, bias float32) {
	for k := range m.cutCells {
		c := &m.cutCells[k]
		faces := m.extrapolate(c, m.substep.dt)
		raised := lanes.Of(faces[0], faces[1], faces[2], faces[3]).Add(lanes.Splat(bias))
		cells.cell(int(c.i), int(c.j)).Put(0, lanes.Clamp(raised, lanes.Splat(bias/64), lanes.Splat(2*bias)))
	}
	for _, g := range m.ghostCells {
		var sum lanes.Vec
		own, count := cells.cell(int(g.i), int(g.j)), float32(0)
		for rest := g.sources; rest != 0; rest &= rest - 1 {
			to := neighbours[bits.TrailingZeros8(rest)]
			sum, count = sum.Add(own.At(to.x*quad+to.y*cells.stride())), count+1
		}
		own.Put(0, sum.Div(lanes.Splat(count)))
	}
}

// velocityBesideSolid interpolates between centres, and leaves out those in a thin solid, which belong to neither side.
func (m *Model) velocityBesideSolid(x, y float32) (u, v float32) {
	centres, total := m.cellVelocity(), float32(1e-9)
	x, y = min(max(x-0.5, 0), float32(m.shape.W-1)), min(max(y-0.5, 0), float32(m.shape.H-1))
	left, top := min(int(x), m.shape.W-2), min(int(y), m.shape.H-2)
	across, down := [...]float32{float32(left+1) - x, x - float32(left)}, [...]float32{float32(top+1) - y, y - float32(top)}
	for k := range 4 {
		if at := m.u.Index(left+k&1, top+k>>1); m.thin.distance.Data[at] > 0 {
			weight := across[k&1]*down[k>>1] + 1e-6
			u, v, total = u+weight*centres.u.Data[at], v+weight*centres.v.Data[at], total+weight
		}
	}
	return u / total, v / total
}
