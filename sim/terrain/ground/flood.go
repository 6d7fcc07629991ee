package ground

import "eddy/sim/internal/grid"

// priorityFlood fills every pit, so that each cell has a lower one at a side and a way down to an outlet.
// It returns the other cells from the lowest to the highest.
//
// This is Priority-Flood (Barnes, Lehman and Mulla, 2014), with a list of cells for each narrow band
// of height in place of the heap, which makes it linear.
func priorityFlood(f *grid.Field, outlets []int32) []int32 {
	q := newQueue(f)
	for _, cell := range outlets {
		q.push(cell)
	}
	// The least fall from a cell to the next must outlast rounding to metres.
	fall := max(0.004/float32(f.W+f.H), 4e-7)
	z, stride := f.Data, int32(f.Stride)
	order := make([]int32, 0, f.W*f.H)
	for ; q.band < len(q.first); q.band++ {
		for cell := q.first[q.band]; cell > 0; cell = q.next[cell] {
			order = append(order, cell)
			for _, beside := range [...]int32{cell - 1, cell + 1, cell - stride, cell + stride} {
				if q.next[beside] != unseen {
					continue
				}
				if least := z[cell] + fall; z[beside] < least {
					z[beside] = least
				}
				q.push(beside)
			}
		}
	}
	return order
}

// queue holds cells by height, in a linked list for each band. Index 0 is a ghost, and ends a list.
type queue struct {
	heights           []float32
	low, perHeight    float32
	first, last, next []int32
	// band is the one being emptied.
	band int
}

const unseen = -1

func newQueue(f *grid.Field) *queue {
	bands := min(2*f.W*f.H, 1<<16)
	low, high := f.Range()
	q := &queue{heights: f.Data, low: low, perHeight: float32(bands) / (high - low + 1e-6)}
	q.first, q.last, q.next = make([]int32, bands), make([]int32, bands), make([]int32, len(f.Data))
	for j := range f.H {
		row := q.next[f.Index(0, j):][:f.W]
		for i := range row {
			row[i] = unseen
		}
	}
	return q
}

func (q *queue) push(cell int32) {
	band := min(max(int((q.heights[cell]-q.low)*q.perHeight), q.band), len(q.first)-1)
	if q.first[band] == 0 {
		q.first[band] = cell
	} else {
		q.next[q.last[band]] = cell
	}
	q.last[band], q.next[cell] = cell, 0
}
