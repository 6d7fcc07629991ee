package pool

import (
	"math"
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

// sea is the pool with a margin beyond each open side, where dispersive waves die out of sight. No condition at an
// edge absorbs waves of every speed, so the margin is a sponge layer: its height relaxes to the still level.
// It carries on the depths and the walls of the cells along the edge.
type sea struct {
	shape grid.Shape
	// pool is where the pool lies on the sea's grid.
	pool grid.Box
	// height and rise are the margins'. In the pool's part they are 0.
	height, rise *grid.Field
	// water is as the pool's, and sponge the rate of relaxation per cell that the longest wave travels.
	water, sponge *grid.Field
	basins        basins
}

// spongeStrength is the integral of the rate across a margin. At 1 it would take in all of a very long wave.
// Shorter waves are slower, and are best met more gently.
const spongeStrength = 0.8

// minMargin and maxMargin are in cells, and maxSeaCells bounds the memory of a sea with the widest.
const minMargin, maxMargin, maxSeaCells = 20, 48, 5 << 20

// CanDisperse reports whether a pool leaves room for margins all round. Only a very long, thin one does not.
func CanDisperse(c *spec.Config) bool {
	return float64(c.Width+2*maxMargin)*float64(c.Height+2*maxMargin) <= maxSeaCells
}

// allocate makes margins that suit a depth in cells.
func (s *sea) allocate(m *Model, depth float64) {
	var margins [4]int
	for side, open := range m.edges.open {
		if slices.Contains(open, true) {
			margins[side] = lanes.RoundUp(int(min(max(1.2*depth, minMargin), maxMargin)))
		}
	}
	s.pool = grid.Box{Left: margins[spec.Left], Top: margins[spec.Top]}
	s.pool.Right, s.pool.Bottom = s.pool.Left+m.height.W, s.pool.Top+m.height.H
	s.shape = grid.Shape{W: s.pool.Right + margins[spec.Right], H: s.pool.Bottom + margins[spec.Bottom]}
	s.height, s.rise, s.water, s.sponge = s.shape.Cells(), s.shape.Cells(), s.shape.Cells(), s.shape.Cells()
	// The rate grows evenly with the distance into a margin.
	ramp := func(at, from, to int, before, after spec.Side) float32 {
		into, width := float32(at-to)+0.5, float32(margins[after])
		if at < from {
			into, width = float32(from-at)-0.5, float32(margins[before])
		}
		return 2 * spongeStrength * max(into, 0) / max(width*width, 1)
	}
	s.eachMargin(func(i, j, n int) {
		for ; n > 0; i, n = i+1, n-1 {
			across := ramp(i, s.pool.Left, s.pool.Right, spec.Left, spec.Right)
			s.sponge.Set(i, j, across+ramp(j, s.pool.Top, s.pool.Bottom, spec.Top, spec.Bottom))
		}
	})
}

// eachMargin visits the margins as runs of n cells from (i, j). A run that ends at the pool is of whole vectors.
func (s *sea) eachMargin(visit func(i, j, n int)) {
	for j := range s.shape.H {
		if j < s.pool.Top || j >= s.pool.Bottom {
			visit(0, j, s.shape.W)
			continue
		}
		if s.pool.Left > 0 {
			visit(0, j, s.pool.Left)
		}
		if s.pool.Right < s.shape.W {
			visit(s.pool.Right, j, s.shape.W-s.pool.Right)
		}
	}
}

// inPool returns the part of a field of the sea that lies under the pool's row j.
func (s *sea) inPool(f *grid.Field, j int) []float32 {
	return f.Line(s.pool.Top + j)[s.pool.Left:s.pool.Right]
}

func (s *sea) poolRow(f *grid.Field, j int) lanes.Row {
	return f.Row(s.pool.Top + j).Shift(s.pool.Left)
}

func (s *sea) calm() {
	clear(s.height.Data)
	clear(s.rise.Data)
}

func (s *sea) list(l *state.List) {
	if s.pool != s.height.Box() {
		l.Field("seaHeight", s.height, -state.Huge)
		l.Field("seaRise", s.rise, -state.Huge)
	}
}

// lay sets the sea's columns: the pool's times a gain, and at most 1.
func (s *sea) lay(m *Model, column *grid.Field, gain float32) {
	open, w, h := &m.edges.open, m.column.W, m.column.H
	for j := range h {
		copy(s.inPool(column, j), m.column.Line(j))
	}
	s.eachMargin(func(from, j, n int) {
		y, line := min(max(j-s.pool.Top, 0), h-1), column.Line(j)
		for i := from; i < from+n; i++ {
			x := min(max(i-s.pool.Left, 0), w-1)
			line[i] = m.column.At(x, y)
			if i < s.pool.Left && !open[spec.Left][y] || i >= s.pool.Right && !open[spec.Right][y] ||
				j < s.pool.Top && !open[spec.Top][x] || j >= s.pool.Bottom && !open[spec.Bottom][x] {
				line[i] = 0
			}
		}
	})
	columns, water, height, rise, one := whole(column), whole(s.water), whole(s.height), whole(s.rise), lanes.Splat(1)
	for i := 0; i < len(column.Data); i += lanes.Width {
		wet := columns.At(i).Greater(lanes.Splat(0))
		columns.Put(i, lanes.AtMost(columns.At(i).Mul(lanes.Splat(gain)), one))
		water.Put(i, one.Masked(wet))
		height.Put(i, height.At(i).Masked(wet))
		rise.Put(i, rise.At(i).Masked(wet))
	}
	s.basins.fresh = false
}

// gatherHead sets head to that of the pool and the margins.
func (s *sea) gatherHead(m *Model, head *grid.Field) {
	for j := range m.height.H {
		lanes.Mix(s.poolRow(head, j), m.height.Row(j), m.virtual.Row(j), 1, 1, m.height.W)
	}
	s.eachMargin(func(i, j, n int) { copy(head.Line(j)[i:i+n], s.height.Line(j)[i:]) })
}

// advance adds an acceleration to the rise, and the rise to the height. What the margins gain has left the pool.
func (s *sea) advance(m *Model, acceleration *grid.Field, keep, gain float32) {
	for j := range m.height.H {
		leapRow(m.height.Row(j), m.rise.Row(j), s.poolRow(acceleration, j), m.water.Row(j), m.height.W, keep, gain)
	}
	left, courant := 0.0, float32(math.Sqrt(m.timeStep.rate*m.dispersion.felt))
	s.eachMargin(func(i, j, n int) {
		height, rise := s.height.Row(j).Shift(i), s.rise.Row(j).Shift(i)
		leapRow(height, rise, acceleration.Row(j).Shift(i), s.water.Row(j).Shift(i), n, keep, gain)
		spongeRow(height, s.sponge.Row(j).Shift(i), m.dispersion.down.column.Row(j).Shift(i), n, courant)
		left += grid.SumRun(rise, n)
	})
	m.countFlow(-left * m.cellArea())
}

// leapRow sets rise = keep · rise + gain · acceleration, and adds that to the height.
//
//go:noinline
func leapRow(height, rise, acceleration, water lanes.Row, n int, keep, gain float32) {
	kept, gained, small := lanes.Splat(keep), lanes.Splat(gain), lanes.Splat(tiny)
	for i := 0; i < n; i += lanes.Width {
		next := rise.At(i).Mul(kept).Add(acceleration.At(i).Mul(gained)).Add(small).Sub(small).Mul(water.At(i))
		rise.Put(i, next)
		height.Put(i, height.At(i).Add(next))
	}
}

// spongeRow divides the height by 1 + sponge · the cells that the longest wave there travels in a substep.
//
//go:noinline
func spongeRow(height, sponge, column lanes.Row, n int, courant float32) {
	travel, one, small := lanes.Splat(courant), lanes.Splat(1), lanes.Splat(tiny)
	for i := 0; i < n; i += lanes.Width {
		loss := sponge.At(i).Mul(column.At(i).Sqrt()).Mul(travel)
		height.Put(i, height.At(i).Div(one.Add(loss)).Add(small).Sub(small))
	}
}

// kick is [Model.kick] for the pool and its margins, given their acceleration.
func (s *sea) kick(m *Model, acceleration *grid.Field, scale, toRise, toHeight float32) {
	left := 0.0
	s.eachMargin(func(i, j, n int) {
		height, rise, added := s.height.Row(j).Shift(i), s.rise.Row(j).Shift(i), acceleration.Row(j).Shift(i)
		lanes.Mix(rise, rise, added, scale, toRise, n)
		lanes.Mix(height, height, added, 1, toHeight, n)
		left += float64(toHeight) * grid.SumRun(added, n)
	})
	m.countFlow(-left * m.cellArea())
	for j, n := 0, m.rise.W; j < m.rise.H; j++ {
		lanes.Mix(m.rise.Row(j), m.rise.Row(j), m.rise.Row(j), scale, 0, n)
		addToRun(m.rise.Row(j), s.poolRow(acceleration, j), n, toRise)
		addToRun(m.height.Row(j), s.poolRow(acceleration, j), n, toHeight)
	}
}

// removeMeanRise makes the rise add up to 0 over each basin and the margins that it reaches.
func (s *sea) removeMeanRise(m *Model) {
	for j := range m.rise.H {
		copy(s.inPool(s.rise, j), m.rise.Line(j))
	}
	s.basins.takeBack(s.water, s.rise, s.rise, s.water, s.rise.Box())
	for j := range m.rise.H {
		copy(m.rise.Line(j), s.inPool(s.rise, j))
		clear(s.inPool(s.rise, j))
	}
}
