package layout

import "eddy/sim/internal/grid"

// What a cell is, while gaps are filled.
const (
	offGrid = iota
	known
	// A hole is a gap that data surrounds.
	hole
	// The outside is a gap that reaches the border.
	outside
	// A queued gap is about to be filled.
	queued
)

// filler gives ground to the cells that have no data. It follows lists of those cells, as no vector can.
type filler struct {
	*grid.Field
	state []uint8
	sides [4]int
}

// fillGaps fills holes smoothly, and lets the ground outside the data fall away from it, to its lowest
// height: so no gap is a pit, a tower or a dam. It returns masks of the cells outside and of the holes, each nil if empty.
func fillGaps(ground *grid.Field) (beyond, filled *grid.Field) {
	f := filler{ground, make([]uint8, len(ground.Data)), [4]int{-1, 1, -ground.Stride, ground.Stride}}
	var gaps []int
	for j := range f.H {
		for i, height := range f.Line(j) {
			k := f.Index(i, j)
			f.state[k] = known
			if height != height {
				f.state[k], gaps = hole, append(gaps, k)
			}
		}
	}
	beyond = f.mask(f.spread(gaps, offGrid, hole, outside))
	low, high := f.Range()
	fall := 8 * (high - low) / float32(f.W+f.H)
	for _, k := range f.spread(gaps, known, outside, queued) {
		_, lowest := f.around(k)
		f.Data[k], f.state[k] = max(lowest-fall, low), known
	}
	holes := f.spread(gaps, known, hole, queued)
	f.fillHoles(holes)
	return beyond, f.mask(holes)
}

func (f *filler) mask(cells []int) *grid.Field {
	if cells == nil {
		return nil
	}
	mask := f.Like()
	for _, k := range cells {
		mask.Data[k] = 1
	}
	return mask
}

// spread starts at the gaps beside a seed, and turns all that it reaches from one state to another.
// It returns them, nearest first.
func (f *filler) spread(gaps []int, seed, from, to uint8) (reached []int) {
	reach := func(k int) {
		if f.state[k] == from {
			f.state[k], reached = to, append(reached, k)
		}
	}
	for _, k := range gaps {
		for _, side := range f.sides {
			if f.state[k+side] == seed {
				reach(k)
			}
		}
	}
	for n := 0; n < len(reached); n++ {
		for _, side := range f.sides {
			reach(reached[n] + side)
		}
	}
	return reached
}

// around returns the mean and the lowest of a cell's known neighbours, of which it has at least one.
func (f *filler) around(k int) (mean, lowest float32) {
	var sum, n float32
	for _, side := range f.sides {
		if height := f.Data[k+side]; f.state[k+side] == known {
			sum, n = sum+height, n+1
			if n == 1 || height < lowest {
				lowest = height
			}
		}
	}
	return sum / n, lowest
}

// fillHoles sets each cell to the mean of its neighbours, again and again, which tends to the shape of a soap film.
func (f *filler) fillHoles(holes []int) {
	const mostSweeps, mostUpdates = 200, 2_000_000
	for range min(mostSweeps, 1+mostUpdates/(1+len(holes))) {
		for _, k := range holes {
			f.Data[k], _ = f.around(k)
			f.state[k] = known
		}
	}
}
