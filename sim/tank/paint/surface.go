package tankpaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/tank"
	"eddy/sim/tank/internal/transfer"
)

const (
	// fineness is how many samples the surface has along a cell's side.
	fineness = 2
	// level is the value of the surface's field on the water's outline.
	level = 0.5
	// A particle where the smooth density is under sparse adds a drop of its own.
	sparse = 0.5
)

// surface is a field whose contour is the water's outline: the particles' smoothed density, plus a round blob for
// each one that is too far from the rest to count in that. Drops, sheets and the bulk so join in one shape.
type surface struct {
	// density and foam are smooth, as shares of a full cell, and reach a little into the solids.
	density, foam *grid.Field
	// mass is the smoothed mass that foam and tint are divided by.
	mass, full, spare *grid.Field
	fine              *grid.Field
	stretch           paint.Stretch
	stencil           transfer.Stencil
	around            [transfer.Batch + lanes.Width]float32
}

func newSurface(cells grid.Shape) surface {
	return surface{
		density: cells.Cells(), foam: cells.Cells(), mass: cells.Cells(), full: cells.Cells(), spare: cells.Cells(),
		fine: grid.Shape{W: fineness * cells.W, H: fineness * cells.H}.Cells(),
	}
}

// span is how many floats, from the start of the ghost row above a field, hold it and the ghost row below.
func span(f *grid.Field) int { return (f.H + 2) * f.Stride }

// blur applies the kernel (side, 1 − 2·side, side) along both axes. In may be out.
func (s *surface) blur(out, in *grid.Field, side float32) {
	blurAlong(s.spare.Row(-1), in.Row(-1), 1, side, span(in))
	blurAlong(out.Row(-1), s.spare.Row(-1), in.Stride, side, span(in))
}

//go:noinline
func blurAlong(out, in lanes.Row, step int, side float32, n int) {
	beside, own := lanes.Splat(side), lanes.Splat(1-2*side)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, in.At(i-step).Add(in.At(i+step)).Mul(beside).Add(in.At(i).Mul(own)))
	}
}

// out = scale·total / (weight + least)
//
//go:noinline
func ratio(out, total, weight lanes.Row, scale, least float32, n int) {
	factor, floor := lanes.Splat(scale), lanes.Splat(least)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, total.At(i).Mul(factor).Div(weight.At(i).Add(floor)))
	}
}

// smooth takes the particles' grain out of a field.
func (s *surface) smooth(out, in *grid.Field) {
	s.blur(out, in, 0.25)
	s.blur(out, out, 0.12)
}

// update stretches each drop by its speed times cellsPerSpeed.
func (s *surface) update(model *tank.Model, cellsPerSpeed float32) {
	mass, foam, open := model.Survey()
	n := span(mass)
	s.smooth(s.mass, mass)
	s.blur(s.full, open, 1.0/8)
	s.smooth(s.full, s.full)
	// A little gain keeps thin sheets whole. On a coarse grid it would show as a raised level.
	gain := 1 + 0.12*min(float32(min(mass.W, mass.H))/80, 1)
	ratio(s.density.Row(-1), s.mass.Row(-1), s.full.Row(-1), gain/tank.PerCell, 2e-3, n)
	s.mean(s.foam, foam)

	s.stretch.Begin(s.density, paint.Sharp, s.fine.W, s.fine.H)
	for j := range s.fine.H {
		row := s.stretch.Row(j)
		lanes.Mix(s.fine.Row(j), row, row, 1, 0, s.fine.W)
	}
	s.addDrops(model.Swarm(), cellsPerSpeed)
}

// mean turns a sum over the particles, weighted by mass, into their smoothed mean.
func (s *surface) mean(out, total *grid.Field) {
	s.smooth(out, total)
	ratio(out.Row(-1), out.Row(-1), s.mass.Row(-1), 1, 2e-3, span(out))
}

func (s *surface) addDrops(swarm tank.Swarm, cellsPerSpeed float32) {
	around := lanes.RowAt(s.around[:], 0)
	for first := 0; first < swarm.Count; first += transfer.Batch {
		n := min(transfer.Batch, swarm.Count-first)
		s.stencil.Locate(s.density, swarm.X.Shift(first), swarm.Y.Shift(first), n)
		s.stencil.Interpolate(around, s.density)
		for k := 0; k < n; k += lanes.Width {
			if !lanes.Any(around.At(k).Less(lanes.Splat(sparse))) {
				continue
			}
			for i := k; i < min(k+lanes.Width, n); i++ {
				if lack := sparse - around.Get(i); lack > 0 {
					s.addStreak(&swarm, first+i, lack, cellsPerSpeed)
				}
			}
		}
	}
}

// addStreak draws a particle out along its way, as a shutter would. That also joins a thin sheet into one piece.
func (s *surface) addStreak(swarm *tank.Swarm, i int, lack, cellsPerSpeed float32) {
	const longest = 0.4
	x, y, dx, dy := swarm.X.Get(i), swarm.Y.Get(i), swarm.VX.Get(i)*cellsPerSpeed, swarm.VY.Get(i)*cellsPerSpeed
	shorten := longest / max(float32(math.Sqrt(float64(dx*dx+dy*dy))), longest)
	height := min(2.2*lack, 0.5+0.15*lack) * swarm.Mass.Get(i)
	s.addDrop(x+dx*shorten, y+dy*shorten, height)
	s.addDrop(x-dx*shorten, y-dy*shorten, height)
}

// addDrop adds (1 − r²/4)² to the 4 × 4 samples around a place in cells.
func (s *surface) addDrop(x, y, height float32) {
	x, y = min(max(fineness*x+0.5, 0), float32(s.fine.W)), min(max(fineness*y+0.5, 0), float32(s.fine.H))
	i, j := int(int32(x))-2, int(int32(y))-2
	across, peak := lanes.Count(float32(i)+1-x), lanes.Splat(height)
	across = lanes.Splat(1).Sub(across.Mul(across).Mul(lanes.Splat(0.25)))
	for row := j; row < j+4; row++ {
		down := float32(row) + 1 - y
		rest, samples := lanes.Positive(across.Sub(lanes.Splat(down*down/4))), s.fine.Row(row)
		// The padding is not cleared between pictures, so its sums are bounded.
		samples.Put(i, lanes.AtMost(samples.At(i).Add(rest.Mul(rest).Mul(peak)), lanes.Splat(1.5)))
	}
}

// run is a stretch of a row of pixels that is all dry, all water, or may hold the outline.
type run struct {
	from, to int
	kind     cover
}

type cover int

const (
	dry cover = iota
	shore
	submerged
)

// findRuns splits the pixel rows that lie in one row of samples. It reports whether any of them is wet.
func (s *surface) findRuns(runs []run, view paint.Viewport, row int) (_ []run, wet bool) {
	f := s.fine
	rows := [...]lanes.Row{f.Row(max(row-1, 0)), f.Row(row), f.Row(min(row+1, f.H-1))}
	runs, from, kind := runs[:0], 0, dry
	for i := 0; i < f.W; i += lanes.Width {
		next := classify(&rows, i, f.W)
		if next == kind {
			continue
		}
		x := min(lanes.RoundUp(int(max(view.Left+view.Across*float64(i)/float64(f.W)-2, 0))), view.W)
		if x > from {
			runs, from, wet = append(runs, run{from, x, kind}), x, wet || kind != dry
		}
		kind = next
	}
	return append(runs, run{from, view.W, kind}), wet || kind != dry
}

// classify looks at four columns of samples, and one more on each side.
func classify(rows *[3]lanes.Row, i, width int) cover {
	left, right := max(i-1, 0), min(i+1, width-lanes.Width)
	a, b, c, d, e, f := rows[0].At(left), rows[0].At(right), rows[1].At(left), rows[1].At(right), rows[2].At(left), rows[2].At(right)
	most := lanes.AtLeast(lanes.AtLeast(lanes.AtLeast(a, b), lanes.AtLeast(c, d)), lanes.AtLeast(e, f))
	if !lanes.Any(most.Greater(lanes.Splat(level - 0.15))) {
		return dry
	}
	least := lanes.AtMost(lanes.AtMost(lanes.AtMost(a, b), lanes.AtMost(c, d)), lanes.AtMost(e, f))
	if lanes.Any(least.Less(lanes.Splat(level + 0.25))) {
		return shore
	}
	return submerged
}
