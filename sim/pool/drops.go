package pool

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/model"
)

const (
	// minDropRadius is the radius, in cells, under which a drop would be mostly ripples that the grid cannot carry.
	minDropRadius = 1.5
	// maxDropHeight, in depths, is more than any ring can give. A taller mound would only add rounding to the volume.
	maxDropHeight = 32
	// maxDrops bounds the raindrops of one step.
	maxDrops = 100
)

// drop raises the open water under a brush, and takes as much from a ring of twice the radius.
// With q = (distance / ring's radius)², the mound is (1 − q)¹² and the ring q · (1 − q)⁴.
func (m *Model) drop(brush grid.Brush, amount float64) {
	m.finishEdits()
	brush.Radius = 2 * max(brush.Radius, minDropRadius)
	box := brush.Box(m.height)
	if box.Empty() {
		return
	}
	m.holdOutside(box, 1)
	amount = min(max(amount, -maxDropHeight*m.config.Depth), maxDropHeight*m.config.Depth)
	peak, one, zero := lanes.Splat(float32(amount)), lanes.Splat(1), lanes.Splat(0)
	for s := brush.Sweep(m.height); s.Next(); {
		open, inside := s.At(m.water).Masked(s.At(m.lid).Equal(zero)), one.Sub(s.Reach)
		// The piece before this one in a path has laid down what Weight lacks.
		tip := inside.Mul(inside)
		mound := lanes.Flush(sixth(tip).Sub(sixth(tip.Sub(s.Weight))), lanes.Splat(1e-9)).Mul(open)
		m.spare.Row(s.J).Put(s.I, mound.Mul(peak))
		// A trace of the mound serves where there is no room for a ring.
		m.weight.Row(s.J).Put(s.I, tip.Mul(s.Weight).Mul(s.Reach).Mul(open).Add(mound.Mul(lanes.Splat(1e-6))))
	}
	m.takeBack(m.spare, m.spare, box)
	m.pour(box)
	m.holdOutside(box, -1)
}

// pour adds m.spare to the height in a box, or as large a share of it as leaves water on the floor.
func (m *Model) pour(box grid.Box) {
	depth, n := float32(m.config.Depth), box.Right-box.Left
	trough, least := lanes.Splat(deepest*depth), lanes.Splat(1e-6*depth)
	excess, peak := lanes.Splat(1), lanes.Splat(0)
	for j := box.Top; j < box.Bottom; j++ {
		height, virtual, column, change := m.height.Row(j), m.virtual.Row(j), m.column.Row(j), m.spare.Row(j)
		for i := box.Left; i < box.Right; i += lanes.Width {
			head := height.At(i).Add(virtual.At(i))
			excess = lanes.AtLeast(change.At(i).Neg().Div(lanes.AtLeast(head.Add(trough.Mul(column.At(i))), least)), excess)
			peak = lanes.AtLeast(head.Add(change.At(i)).Abs(), peak)
		}
	}
	m.rough = m.rough || lanes.Largest(peak) > gentle*depth
	share := 1 / lanes.Largest(excess)
	for j := box.Top; j < box.Bottom; j++ {
		addToRun(m.height.Row(j).Shift(box.Left), m.spare.Row(j).Shift(box.Left), n, share)
	}
}

func sixth(x lanes.Vec) lanes.Vec {
	cube := x.Mul(x).Mul(x)
	return cube.Mul(cube)
}

// sourceAmount returns what a source adds in the coming step. Those that state no period follow the parameter,
// in step with each other, and make no jump when it changes.
func (m *Model) sourceAmount(stroke *model.Stroke) float64 {
	if stroke.Period != 0 || stroke.Seconds == 0 {
		return stroke.Amount
	}
	angle, half := 2*math.Pi*m.sourcePhase, math.Pi*stroke.Seconds / *Period(&m.config.Params) + 1e-300
	return stroke.Amount * math.Sin(angle+half) * math.Sin(half) / half
}

// rain lets drops of various sizes fall, at uneven times.
func (m *Model) rain(seconds float64) {
	c := m.config
	m.rainOwed = min(m.rainOwed+c.Params.Rain*seconds, maxDrops)
	for m.rainOwed > 0 {
		m.rainOwed -= 0.1 + 1.8*m.random.Float()
		x, y := m.random.Float()*float64(c.Width), m.random.Float()*float64(c.Height)
		size := 0.7 + 0.6*m.random.Float()
		radius := max(float64(min(c.Width, c.Height))/55, 3) * size
		m.drop(grid.Brush{X: x, Y: y, ToX: x, ToY: y, Radius: radius}, -c.Depth/7*size*size)
	}
}
