package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// farAway is the distance of a cell that has no barrier anywhere near.
const farAway = 1 << 20

// clearance keeps backtraces out of some cells, the barriers.
type clearance struct {
	// any is false if there are none.
	any bool
	// distance is how far each cell is from the nearest, in the Chebyshev metric: the greater of the steps across and down.
	distance *grid.Field
	runs     grid.Regions
}

// measure turns distance, from 1 in the given runs and 0 in the barriers, into its true values. Each run gives the
// distance along its row; a pass down and one up give the rest.
func (c *clearance) measure(runs []grid.Run) {
	w, h, free := c.distance.W, c.distance.H, 0
	for _, r := range runs {
		before, after := float32(1), float32(r.To-r.From)
		if r.From == 0 {
			before = farAway
		}
		if r.To == w {
			after = farAway + after
		}
		rampRun(c.distance.Row(r.Row).Shift(r.From), before, after, r.To-r.From)
		free += r.To - r.From
	}
	c.any = free < w*h
	for pass := range 2 {
		for k := 1; k < h; k++ {
			row, from := c.distance.Row(k), c.distance.Row(k-1)
			if pass == 1 {
				row, from = c.distance.Row(h-1-k), c.distance.Row(h-k)
			}
			from.Set(-1, farAway)
			from.Set(w, farAway)
			nearerRow(row, from, w)
		}
	}
	c.distance.Extend()
}

//go:noinline
func rampRun(distance lanes.Row, before, after float32, n int) {
	steps := lanes.Count(0)
	for i := 0; i < n; i += lanes.Width {
		ramp := lanes.AtMost(lanes.Splat(after).Sub(steps), lanes.Splat(before).Add(steps))
		distance.Put(i, ramp.IfElse(steps.Less(lanes.Splat(float32(n))), distance.At(i)))
		steps = steps.Add(lanes.Splat(lanes.Width))
	}
}

//go:noinline
func nearerRow(distance, from lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		nearest := lanes.AtMost(lanes.AtMost(from.At(i-1), from.At(i)), from.At(i+1))
		distance.Put(i, lanes.AtMost(distance.At(i), nearest.Add(lanes.Splat(1))))
	}
}

// stopTraces shortens the traces in a part of row j that would touch a barrier. The row has detail cells to
// each of the velocity's, and distance gives the distance of each.
func (c *clearance) stopTraces(backX, backY, distance lanes.Row, j, detail int, part span) {
	size := float32(detail)
	w := walker{
		distances: c.distance.Row(-1).Shift(-1), stride: int32(c.distance.Stride), detail: size, perCell: 1 / size,
		lastX: float32(c.distance.W + 1), lastY: float32(c.distance.H + 1), row: lanes.Splat(float32(j) + 0.5 + size),
	}
	for i := part.from; ; i += lanes.Width {
		i = nextAtRisk(backX, backY, distance, size, i, part.to)
		if i >= part.to {
			return
		}
		w.column = lanes.Count(float32(i) + 0.5 + size)
		x, y, there := w.walk(backX.At(i), backY.At(i), distance.At(i))
		if besideBarrier(there) {
			x, y = w.keepTapsClear(x, y)
		}
		backX.Put(i, x)
		backY.Put(i, y)
	}
}

// nextAtRisk returns the first vector from i on with a trace that is longer than its distance allows.
//
//go:noinline
func nextAtRisk(backX, backY, distance lanes.Row, detail float32, i, n int) int {
	one, size := lanes.Splat(1), lanes.Splat(detail)
	for ; i < n; i += lanes.Width {
		if lanes.Any(longer(backX.At(i), backY.At(i)).Greater(lanes.Positive(distance.At(i).Sub(one)).Mul(size))) {
			break
		}
	}
	return i
}

func longer(x, y lanes.Vec) lanes.Vec { return lanes.AtLeast(x.Abs(), y.Abs()) }

func besideBarrier(distance lanes.Vec) bool { return lanes.Any(distance.Equal(lanes.Splat(1))) }

// walker follows four traces among barriers. Places are offsets from the four cells' centres.
type walker struct {
	// distances starts at the first ghost of the clearance's field, and lastX and lastY lead to the last.
	distances       lanes.Row
	stride          int32
	lastX, lastY    float32
	detail, perCell float32
	// column and row are those centres, counted from the ring of ghosts.
	column, row lanes.Vec
}

// distanceAt returns the distance of the cell that holds a place.
func (w *walker) distanceAt(x, y lanes.Vec) lanes.Vec {
	half, perCell := lanes.Splat(0.5), lanes.Splat(w.perCell)
	i := lanes.Within(x.Add(half).Floor().Add(w.column).Mul(perCell), lanes.Splat(w.lastX)).Floor()
	j := lanes.Within(y.Add(half).Floor().Add(w.row).Mul(perCell), lanes.Splat(w.lastY)).Floor()
	return lanes.Gather(w.distances, lanes.Nearest(j).Mul(lanes.SplatInt(w.stride)).Add(lanes.Nearest(i)))
}

// walk goes as far as it can toward a place. Each stride is as long as the distance allows. Beside a barrier
// it is taken one axis at a time, so that a trace slides along a wall and never slips between two corners.
func (w *walker) walk(toX, toY, distance lanes.Vec) (x, y, there lanes.Vec) {
	const mostStrides = 32
	zero, one := lanes.Splat(0), lanes.Splat(1)
	restX, restY := toX.Masked(distance.Greater(zero)), toY.Masked(distance.Greater(zero))
	for n := 0; n < mostStrides && lanes.Any(longer(restX, restY).Greater(zero)); n++ {
		reach := lanes.AtLeast(distance.Sub(one), one).Mul(lanes.Splat(0.99 * w.detail))
		share := reach.Div(lanes.AtLeast(longer(restX, restY), reach))
		strideX, strideY := restX.Mul(share), restY.Mul(share)
		restX, restY = restX.Sub(strideX), restY.Sub(strideY)
		if !besideBarrier(distance) {
			x, y = x.Add(strideX), y.Add(strideY)
			distance = w.distanceAt(x, y)
			continue
		}
		ahead := w.distanceAt(x.Add(strideX), y)
		x, distance = x.Add(strideX.Masked(ahead.Greater(zero))), ahead.IfElse(ahead.Greater(zero), distance)
		ahead = w.distanceAt(x, y.Add(strideY))
		y, distance = y.Add(strideY.Masked(ahead.Greater(zero))), ahead.IfElse(ahead.Greater(zero), distance)
	}
	return x, y, distance
}

// keepTapsClear draws a place back to its cell's centre line wherever a sample there would take from a barrier. It goes
// slightly further, so that the sampler takes its limits from the free side, whichever that is.
func (w *walker) keepTapsClear(x, y lanes.Vec) (lanes.Vec, lanes.Vec) {
	zero, one, half := lanes.Splat(0), lanes.Splat(1), lanes.Splat(0.5)
	centreX, centreY, nudge := x.Add(half).Floor(), y.Add(half).Floor(), lanes.Splat(1.0/(1<<17)).Masked(longer(x, y).Greater(zero))
	sideX, sideY := one.IfElse(x.GreaterEqual(centreX), one.Neg()), one.IfElse(y.GreaterEqual(centreY), one.Neg())
	nextX, nextY := centreX.Add(sideX), centreY.Add(sideY)
	freeX, freeY := w.distanceAt(nextX, centreY).Greater(zero), w.distanceAt(centreX, nextY).Greater(zero)
	clearX, clearY := centreX.Sub(sideX.Mul(nudge)), centreY.Sub(sideY.Mul(nudge))
	// If only the diagonal cell is a barrier, the smaller of the two offsets is dropped.
	cornerFree := w.distanceAt(nextX, nextY).Greater(zero)
	leanX, leanY := x.Sub(centreX).Abs().Masked(freeX), y.Sub(centreY).Abs().Masked(freeY)
	keepX, keepY := freeX.And(cornerFree.Or(leanX.Greater(leanY))), freeY.And(cornerFree.Or(leanX.LessEqual(leanY)))
	return x.IfElse(keepX, clearX), y.IfElse(keepY, clearY)
}
