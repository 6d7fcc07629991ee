package pool

import (
	"math"
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// edges absorbs shallow waves at the open parts of the sides, by Engquist and Majda's second-order condition
// in Mur's manner. With n outward, s along the side, and time in cells travelled:
//
//	∂h/∂n = −∂h/∂t − bend − leak · (h − flux),  ∂bend/∂t = −½ ∂²h/∂s²
//
// Two things are not in the papers. The leak draws the flux toward that of a wave of the same height, so water
// flows until the level is back at the still depth. And [limitCorrection] keeps the edge from feeding the waves.
type edges struct {
	// open tells, along each side, which cells lie at an open part.
	open  [4][]bool
	cells []edgeCell
	// first holds, for each place along a side and for its end, the first of the cells from there on.
	first [4][]int
	// step is how much higher the water stands just outside each cell, times 1 − the Courant number.
	// In that form it stays right when the substep changes.
	step, bend []float32
	// flux is the height that each cell lost through the edge in the last substep, and gained is scratch for its change.
	flux, gained []float32
}

// edgeCell holds a cell's index and those of its neighbours on the same open part, or else its own.
type edgeCell struct{ at, before, after int32 }

// bendLeak is the share of the bend forgotten per cell travelled, so that none is left in still water.
const bendLeak = 0.01

// maxLeak, per cell travelled, keeps the leak slower than the condition that it corrects.
const maxLeak = 0.25

func (e *edges) find(config *spec.Config, f *grid.Field) {
	firsts := [...]int{f.Index(0, 0), f.Index(f.W-1, 0), f.Index(0, 0), f.Index(0, f.H-1)}
	for side, first := range firsts {
		n, stride := f.H, f.Stride
		if spec.Side(side) >= spec.Top {
			n, stride = f.W, 1
		}
		open, starts := make([]bool, n), make([]int, n+1)
		for k := range open {
			starts[k] = len(e.cells)
			edge := config.EdgeAt(spec.Side(side), (float64(k)+0.5)*config.CellSize)
			open[k] = edge != nil && edge.Type == "open"
			if !open[k] {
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
		starts[n] = len(e.cells)
		e.open[side], e.first[side] = open, starts
	}
	for _, values := range [...]*[]float32{&e.step, &e.bend, &e.flux, &e.gained} {
		*values = make([]float32, len(e.cells))
	}
}

// EdgesChanged opens and closes the sides. The water keeps its motion.
func (m *Model) EdgesChanged() {
	var found edges
	found.find(m.config, m.height)
	same := true
	for side, open := range found.open {
		same = same && slices.Equal(open, m.edges.open[side])
	}
	if same {
		return
	}
	m.edges, m.untilCorrection = found, 0
	old := m.dispersion
	m.dispersion = nil
	if !m.dispersive {
		return
	}
	m.dispersion = newDispersion(m)
	if sea := &m.dispersion.sea; sea.shape == old.sea.shape && sea.pool == old.sea.pool {
		sea.height, sea.rise = old.sea.height, old.sea.rise
	}
}

func (e *edges) scaleFlux(scale float32) {
	for k := range e.flux {
		e.flux[k] *= scale
	}
}

// holdOutside keeps the sea beyond the edges as it is while the cells in a box are changed from within.
// Call it with a sign of 1 before, and of −1 after.
func (m *Model) holdOutside(box grid.Box, sign float32) {
	e := &m.edges
	for side, touches := range [...]bool{box.Left == 0, box.Right == m.height.W, box.Top == 0, box.Bottom == m.height.H} {
		from, to := box.Top, box.Bottom
		if spec.Side(side) >= spec.Top {
			from, to = box.Left, box.Right
		}
		for k := e.first[side][from]; k < e.first[side][to] && touches && !m.dispersive; k++ {
			at := e.cells[k].at
			e.step[k] += 2 * sign * (m.height.Data[at] - m.rise.Data[at] + m.virtual.Data[at])
		}
	}
}

// absorb lets the water beyond the open edges act on the cells along them, and counts what flows through.
func (m *Model) absorb() {
	e, height, virtual, water, rise := &m.edges, m.height.Row(-1), m.virtual.Row(-1), m.water.Row(-1), m.rise.Row(-1)
	origin, column, degree := m.height.Index(0, -1), m.column.Row(-1), m.degree.Row(-1)
	rate, keep, perCell := float32(m.timeStep.rate), float32(m.timeStep.keep), 2/float32(max(m.height.W, m.height.H))
	for k, cell := range e.cells {
		at, before, after := int(cell.at)-origin, int(cell.before)-origin, int(cell.after)-origin
		courant := float32(math.Sqrt(float64(rate*column.Get(at)))) + 1e-20
		head := height.Get(at) + virtual.Get(at)
		along := water.Get(before)*(height.Get(before)+virtual.Get(before)-head) +
			water.Get(after)*(height.Get(after)+virtual.Get(after)-head)
		// Friction would stop the flux before the level is back, so the leak makes up for it.
		leak := perCell + (1-keep)/courant
		if leak > maxLeak {
			leak = maxLeak
		}
		drive := limitCorrection(rise.Get(at), courant*e.bend[k]) + leak*(courant*(head-rise.Get(at)/2)-e.flux[k])
		step := (e.step[k] - 2*drive) * (1 - courant) / (1 + courant)
		bend := e.bend[k]*(1-courant*bendLeak) - courant/2*along
		// A cell with walls all round takes no part in the waves.
		if degree.Get(at) == 0 {
			step, bend = 0, 0
		}
		e.step[k], e.bend[k] = step+tiny-tiny, bend+tiny-tiny
		e.gained[k] = courant * courant / (1 - courant) * e.step[k]
	}
	// Apart, since a corner's cell is on two sides.
	left := 0.0
	for k, cell := range e.cells {
		at := int(cell.at) - origin
		rise.Set(at, rise.Get(at)+e.gained[k])
		e.flux[k] = keep*(e.flux[k]-e.gained[k]) + tiny - tiny
		left += float64(e.flux[k])
	}
	m.countFlow(-left * m.cellArea())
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
