package pool

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// edges absorbs waves at the open parts of the sides, by Engquist and Majda's second-order condition
// in Mur's manner. With n outward, s along the side, and time in cells travelled:
//
//	∂h/∂n = −∂h/∂t − bend − pull · h,  ∂bend/∂t = −½ ∂²h/∂s²
//
// Two things are not in the papers. The weak pull brings the level back to the still depth, and
// [limitCorrection] keeps the edge from feeding the waves.
type edges struct {
	// open tells, along each side, which cells lie at an open part.
	open  [4][]bool
	cells []edgeCell
	// step is how much higher the water stands just outside each cell, times 1 − the Courant number.
	// In that form it stays right when the substep changes.
	step, bend []float32
}

// edgeCell holds a cell's index and those of its neighbours on the same open part, or else its own.
type edgeCell struct{ at, before, after int32 }

// bendLeak is the share of the bend forgotten per cell travelled, so that none is left in still water.
const bendLeak = 0.01

func (e *edges) find(config *spec.Config, f *grid.Field) {
	firsts := [...]int{f.Index(0, 0), f.Index(f.W-1, 0), f.Index(0, 0), f.Index(0, f.H-1)}
	for side, first := range firsts {
		n, stride := f.H, f.Stride
		if spec.Side(side) >= spec.Top {
			n, stride = f.W, 1
		}
		open := make([]bool, n)
		for k := range open {
			edge := config.EdgeAt(spec.Side(side), (float64(k)+0.5)*config.CellSize)
			if open[k] = edge != nil && edge.Type == "open"; !open[k] {
				continue
			}
			at := int32(first + k*stride)
			cell := edgeCell{at, at, at}
			if k > 0 && open[k-1] {
				previous := &e.cells[len(e.cells)-1]
				cell.before, previous.after = previous.at, at
			}
			e.cells = append(e.cells, cell)
		}
		e.open[side] = open
	}
	e.step, e.bend = make([]float32, len(e.cells)), make([]float32, len(e.cells))
}

func (e *edges) any() bool { return len(e.cells) > 0 }

// holdOutside keeps the sea beyond the edges as it is while the cells along them are changed from within.
// Call it with a sign of 1 before, and of −1 after.
func (m *Model) holdOutside(sign float32) {
	for k, cell := range m.edges.cells {
		m.edges.step[k] += 2 * sign * (m.height.Data[cell.at] - m.rise.Data[cell.at] + m.virtual.Data[cell.at])
	}
}

// absorb lets the water beyond the open edges act on the cells along them.
func (m *Model) absorb() {
	e, height, push, water, rise := &m.edges, m.height.Row(-1), m.virtual.Row(-1), m.water.Row(-1), m.rise.Row(-1)
	origin := m.height.Index(0, -1)
	courant := float32(math.Sqrt(m.timeStep.rate))
	gain := courant * courant / (1 - courant)
	pull, share := 0.1/float32(max(m.height.W, m.height.H)), (1-courant)/(1+courant)
	for k, cell := range e.cells {
		at, before, after := int(cell.at)-origin, int(cell.before)-origin, int(cell.after)-origin
		head := height.Get(at) + push.Get(at)
		along := water.Get(before)*(height.Get(before)+push.Get(before)-head) + water.Get(after)*(height.Get(after)+push.Get(after)-head)
		step := (e.step[k] - 2*(limitCorrection(rise.Get(at), courant*e.bend[k])+courant*pull*head)) * share
		bend := e.bend[k]*(1-courant*bendLeak) - courant/2*along
		e.step[k], e.bend[k] = water.Get(at)*step+tiny-tiny, water.Get(at)*bend+tiny-tiny
	}
	// Apart, since a corner's cell is on two sides.
	for k, cell := range e.cells {
		at := int(cell.at) - origin
		rise.Set(at, rise.Get(at)+gain*e.step[k])
	}
}

// limitCorrection returns rise + bend, kept between a quarter of the rise and all of it. For a wave that leaves
// at any angle, the bend takes away at most half. For a slow sloshing among walls near the edge it can take
// more than all, and the edge would then drive that sloshing without end.
func limitCorrection(rise, bend float32) float32 {
	sum, least := rise+bend, rise/4
	switch {
	case (sum < least) == (rise > 0):
		return least
	case (sum > rise) == (rise > 0):
		return rise
	}
	return sum
}
