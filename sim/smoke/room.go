package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// farAway is the room of a cell that has no barrier anywhere near.
const farAway = 1 << 20

// measureRoom turns room, from 1 where smoke may pass, into the distance to the nearest barrier in
// king's moves. Each run gives the distance along its row; a pass down and one up give the rest.
func (m *Model) measureRoom() {
	w, h := m.shape.W, m.shape.H
	for _, r := range m.chambers.Runs {
		before, after := float32(1), float32(r.To-r.From)
		if r.From == 0 {
			before = farAway
		}
		if r.To == w {
			after = farAway + after
		}
		rampRun(m.room.Row(r.Row).Shift(r.From), before, after, r.To-r.From)
	}
	for pass := range 2 {
		for k := 1; k < h; k++ {
			row, from := m.room.Row(k), m.room.Row(k-1)
			if pass == 1 {
				row, from = m.room.Row(h-1-k), m.room.Row(h-k)
			}
			from.Set(-1, farAway)
			from.Set(w, farAway)
			nearerRow(row, from, w)
		}
	}
	m.room.Extend()
}

//go:noinline
func rampRun(room lanes.Row, before, after float32, n int) {
	steps := lanes.Count(0)
	for i := 0; i < n; i += lanes.Width {
		ramp := lanes.AtMost(lanes.Splat(after).Sub(steps), lanes.Splat(before).Add(steps))
		room.Put(i, ramp.IfElse(steps.Less(lanes.Splat(float32(n))), room.At(i)))
		steps = steps.Add(lanes.Splat(lanes.Width))
	}
}

//go:noinline
func nearerRow(room, from lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		nearest := lanes.AtMost(lanes.AtMost(from.At(i-1), from.At(i)), from.At(i+1))
		room.Put(i, lanes.AtMost(room.At(i), nearest.Add(lanes.Splat(1))))
	}
}

// stopAtSolids shortens the traces of row j that would touch a barrier. The row has detail cells to
// each of the velocity's, and room gives the room of each.
func (m *Model) stopAtSolids(backX, backY, room lanes.Row, j, detail int) {
	if !m.barriers {
		return
	}
	n, size := m.shape.W*detail, float32(detail)
	w := walker{room: m.room, detail: size, row: lanes.Splat(float32(j) + 0.5 + size)}
	for i := nextAtRisk(backX, backY, room, size, 0, n); i < n; i = nextAtRisk(backX, backY, room, size, i+lanes.Width, n) {
		w.column = lanes.Count(float32(i) + 0.5 + size)
		x, y, roomThere := w.walk(backX.At(i), backY.At(i), room.At(i))
		if besideBarrier(roomThere) {
			x, y = w.leanClear(x, y)
		}
		backX.Put(i, x)
		backY.Put(i, y)
	}
}

// nextAtRisk returns the first vector from i on with a trace that is longer than its room allows.
//
//go:noinline
func nextAtRisk(backX, backY, room lanes.Row, detail float32, i, n int) int {
	one, size := lanes.Splat(1), lanes.Splat(detail)
	for ; i < n; i += lanes.Width {
		if lanes.Any(longer(backX.At(i), backY.At(i)).Greater(lanes.Positive(room.At(i).Sub(one)).Mul(size))) {
			break
		}
	}
	return i
}

func longer(x, y lanes.Vec) lanes.Vec { return lanes.AtLeast(x.Abs(), y.Abs()) }

func besideBarrier(room lanes.Vec) bool { return lanes.Any(room.Equal(lanes.Splat(1))) }

// walker follows four traces among barriers. Places are offsets from the four cells' centres.
type walker struct {
	room   *grid.Field
	detail float32
	// column and row are those centres, counted from the ring of ghosts.
	column, row lanes.Vec
}

// roomAt returns the room of the cell that holds a place.
func (w *walker) roomAt(x, y lanes.Vec) lanes.Vec {
	half, perCell := lanes.Splat(0.5), lanes.Splat(1/w.detail)
	i := lanes.Within(x.Add(half).Floor().Add(w.column).Mul(perCell), lanes.Splat(float32(w.room.W+1))).Floor()
	j := lanes.Within(y.Add(half).Floor().Add(w.row).Mul(perCell), lanes.Splat(float32(w.room.H+1))).Floor()
	return lanes.Gather(w.room.Row(-1).Shift(-1), lanes.Nearest(j).Mul(lanes.SplatInt(int32(w.room.Stride))).Add(lanes.Nearest(i)))
}

// walk goes as far as it can toward a place. Each stride is as long as the room allows. Beside a barrier
// it is taken one axis at a time, so that a trace slides along a wall and never slips between two corners.
func (w *walker) walk(toX, toY, room lanes.Vec) (x, y, roomThere lanes.Vec) {
	const mostStrides = 32
	zero, one := lanes.Splat(0), lanes.Splat(1)
	restX, restY := toX.Masked(room.Greater(zero)), toY.Masked(room.Greater(zero))
	for n := 0; n < mostStrides && lanes.Any(longer(restX, restY).Greater(zero)); n++ {
		reach := lanes.AtLeast(room.Sub(one), one).Mul(lanes.Splat(0.99 * w.detail))
		share := reach.Div(lanes.AtLeast(longer(restX, restY), reach))
		strideX, strideY := restX.Mul(share), restY.Mul(share)
		restX, restY = restX.Sub(strideX), restY.Sub(strideY)
		if !besideBarrier(room) {
			x, y = x.Add(strideX), y.Add(strideY)
			room = w.roomAt(x, y)
			continue
		}
		ahead := w.roomAt(x.Add(strideX), y)
		x, room = x.Add(strideX.Masked(ahead.Greater(zero))), ahead.IfElse(ahead.Greater(zero), room)
		ahead = w.roomAt(x, y.Add(strideY))
		y, room = y.Add(strideY.Masked(ahead.Greater(zero))), ahead.IfElse(ahead.Greater(zero), room)
	}
	return x, y, room
}

// leanClear draws a place back to its cell's centre line wherever a sample there would take from a barrier.
func (w *walker) leanClear(x, y lanes.Vec) (lanes.Vec, lanes.Vec) {
	zero, one, half := lanes.Splat(0), lanes.Splat(1), lanes.Splat(0.5)
	centreX, centreY := x.Add(half).Floor(), y.Add(half).Floor()
	nextX, nextY := centreX.Add(one.IfElse(x.Greater(centreX), one.Neg())), centreY.Add(one.IfElse(y.Greater(centreY), one.Neg()))
	x, y = x.IfElse(w.roomAt(nextX, centreY).Greater(zero), centreX), y.IfElse(w.roomAt(centreX, nextY).Greater(zero), centreY)
	// At a corner, the lesser lean gives way.
	cornerFree := w.roomAt(nextX, nextY).Greater(zero)
	leanX, leanY := x.Sub(centreX).Abs(), y.Sub(centreY).Abs()
	return x.IfElse(cornerFree.Or(leanX.Greater(leanY)), centreX), y.IfElse(cornerFree.Or(leanX.LessEqual(leanY)), centreY)
}
