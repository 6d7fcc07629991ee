package ground

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/random"
)

// rounds says how often rivers carve each map. Each map is twice as fine as the one before: the
// first settles where the main rivers run, and the last adds the gullies.
var rounds = [...]int{6, 6, 6, 4, 3}

const (
	// bend and finalBend are how far resampling moves the land, in cells of the coarser map.
	bend, finalBend = 0.9, 2
	// lag is the share of the way to the steady state that a hillside has left after a round. Rivers are quicker.
	lag = 0.75
	// gully is the area, as a share of the world, from which a stream is flatter than a hillside.
	gully = 1.0 / 2000
)

// carve returns the finest map, given the size of the coarsest.
func (w *world) carve(columns, rows int) (heights *grid.Field) {
	for level, n := range rounds {
		coarse := heights
		heights = grid.Shape{W: columns << level, H: rows << level}.Cells()
		if coarse != nil {
			w.resample(heights, coarse, bend)
		}
		r := w.newRivers(heights)
		for range n {
			r.erode()
		}
		r.diffuseHillslopes()
	}
	return heights
}

// rivers carves one map.
type rivers struct {
	heights, uplift *grid.Field
	// floor lists the cells that are not carved, in which rivers end.
	floor []int32
	// receiver is the cell into which each drains, and area the number of cells that drain through it.
	receiver []int32
	area     []float32
}

// newRivers lays the world's plan on a map, and roughens the map so that new streams branch off.
func (w *world) newRivers(heights *grid.Field) *rivers {
	r := &rivers{heights: heights, uplift: heights.Like()}
	r.receiver, r.area = make([]int32, len(heights.Data)), make([]float32, len(heights.Data))
	cell := w.width / float64(heights.W)
	for j := range heights.H {
		for i := range heights.W {
			u, v := (float64(i)+0.5)/float64(heights.W), (float64(j)+0.5)/float64(heights.H)
			uplift, floor := w.form.plan(w, u, v)
			at := heights.Index(i, j)
			if uplift <= 0 {
				r.floor, heights.Data[at] = append(r.floor, int32(at)), float32(floor)
				continue
			}
			rough := w.fractal(u, v, 0.45/cell, 1, 3, 1)
			r.uplift.Data[at] = float32(uplift * cell * 6 * (1 + float64(0.3*rough)))
			heights.Data[at] = max(heights.Data[at]+float32(2*float64(uplift*cell)*rough), float32(floor))
		}
	}
	return r
}

// erode moves the land toward the steady state of the stream power law, in which a river's slope is
// uplift / area^⅝. As in Braun and Willett (2013), areas are summed downstream and heights upstream.
func (r *rivers) erode() {
	z, uplift := r.heights.Data, r.uplift.Data
	order := priorityFlood(r.heights, r.floor)
	r.heights.Extend()
	clear(r.area)
	for k := len(order) - 1; k >= 0; k-- {
		if cell := order[k]; uplift[cell] > 0 {
			r.receiver[cell] = r.steepest(cell)
			r.area[cell]++
			r.area[r.receiver[cell]] += r.area[cell]
		}
	}
	perGully := 1 / (gully * float64(len(order)))
	for _, cell := range order {
		if uplift[cell] <= 0 {
			continue
		}
		root := math.Sqrt(1 + float64(float64(r.area[cell])*perGully))
		fall := float64(uplift[cell]) / (root * math.Sqrt(math.Sqrt(root)))
		if step := r.receiver[cell] - cell; step*step != 1 && step%int32(r.heights.Stride) != 0 {
			fall = float64(fall * math.Sqrt2)
		}
		z[cell] += float32(float32(1-lag/root) * (z[r.receiver[cell]] + float32(fall) - z[cell]))
	}
}

// steepest returns the one of a cell's eight neighbours to which the land falls fastest.
func (r *rivers) steepest(cell int32) int32 {
	z, s := r.heights.Data, int32(r.heights.Stride)
	best, most := cell, float32(0)
	// Weighing the diagonals by chance lets a river keep any course (Fairfield and Leymarie, 1991).
	chance := random.Source(math.Float32bits(r.uplift.Data[cell]))
	diagonal := float32(1 / (2 - float64(chance.Float())))
	for k, step := range [...]int32{-1, 1, -s, s, -s - 1, -s + 1, s - 1, s + 1} {
		slope := z[cell] - z[cell+step]
		if k >= 4 {
			slope *= diagonal
		}
		if slope > most {
			best, most = cell+step, slope
		}
	}
	return best
}

// diffuseHillslopes lets the soil creep, which rounds off the steps that eight directions leave.
func (r *rivers) diffuseHillslopes() {
	const creep = 0.05
	r.heights.Extend()
	z, s := r.heights.Data, r.heights.Stride
	old := r.area
	copy(old, z)
	for at, uplift := range r.uplift.Data {
		if uplift > 0 {
			z[at] += float32(creep * (old[at-1] + old[at+1] + old[at-s] + old[at+s] - float32(4*old[at])))
		}
	}
}
