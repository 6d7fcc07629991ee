package terrainpaint

import (
	"cmp"
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// terrainStats is what the painter learns from the ground, so that a bowl on a bench and a mountain range
// both look right. Its figures are rounded, so that most edits leave them as they are.
type terrainStats struct {
	// base is the sea's level or the lowest ground, and span the height of the land above it, in metres.
	base, span float32
	// exaggeration multiplies slopes.
	exaggeration float32
	// foot and summit are the columns of a palette's land at the base and one span above it.
	foot, summit float32
	// deep is the depth that looks deep, unless the water is deeper.
	deep float32
}

// typicalSlope is the slope that the exaggeration makes typical.
const typicalSlope = 0.7

func terrainStatsOf(ground *grid.Field, config *spec.Config) (s terrainStats) {
	least, greatest := ground.Range()
	low, high := float64(least), float64(greatest)
	side := float64(min(ground.W, ground.H)) * config.CellSize
	generated := config.Ground.Type != "flat"
	// A sandbox starts flat, so the first heap in it must not look like an alp.
	sandbox := !generated && config.Place == nil
	span, slope := max(high-low, side/2000), 0.02
	if sandbox {
		span, slope = max(span, side/12), 0.25
	}
	step := paint.Nice(span) / 50
	base, sea := math.Floor(low/step)*step, true
	switch level := cmp.Or(config.Level, config.Sea); {
	case level != nil && *level > low:
		base = *level
	case (config.Ground.Type == "island" || config.Ground.Type == "coast" || sandbox) && low <= 0 && high >= 0:
		base = 0
	default:
		sea = false
	}
	s.base, s.span = float32(base), float32(roundUp(max(span-(base-low), span/4), fine))
	mean, meanSlope := measure(ground, s.base)
	s.exaggeration = float32(typicalSlope / roundUp(max(meanSlope/config.CellSize, slope), fine))

	s.foot, s.summit, s.deep = meadowColumn, treeColumn, float32(min(span/10, config.CellSize/2))
	if sea {
		s.foot, s.deep = shoreColumn, max(float32(base-low), s.deep)
	}
	// Snow lies on peaks that stand out of great relief, and not on a plateau.
	if generated {
		s.summit = 1
	} else if high-base > 500 {
		snowLine := roundUp(max(mean/float64(s.span)+0.36, 0.8), fine)
		s.summit = s.foot + (snowColumn-s.foot)/float32(snowLine)
	}
	return s
}

// fine is a number of steps that are too small to be noticed in a picture.
const fine = 20

// roundUp rounds up to one of so many steps to the next [paint.Nice] figure.
func roundUp(x, steps float64) float64 {
	end := paint.Nice(x)
	if x < end/10 {
		return end
	}
	return math.Ceil(x/end*steps) * end / steps
}

// measure returns the mean height of the ground that is above base, and its root mean square rise per cell.
func measure(ground *grid.Field, base float32) (mean, rise float64) {
	cells := 1e-9
	for j := range ground.H - 1 {
		count, heights, squares := measureRow(ground.Row(j), ground.Row(j+1), base, ground.W-1)
		cells, mean, rise = cells+lanes.Sum(count), mean+lanes.Sum(heights), rise+lanes.Sum(squares)
	}
	return mean / cells, math.Sqrt(rise / cells)
}

// measureRow leaves out the last few cells, which fill no vector.
//
//go:noinline
func measureRow(row, below lanes.Row, base float32, n int) (count, heights, squares lanes.Vec) {
	from, one := lanes.Splat(base), lanes.Splat(1)
	for i := 0; i+lanes.Width <= n; i += lanes.Width {
		z := row.At(i)
		dx, dy := row.At(i+1).Sub(z), below.At(i).Sub(z)
		above := z.GreaterEqual(from)
		count, heights = count.Add(one.Masked(above)), heights.Add(z.Sub(from).Masked(above))
		squares = squares.Add(dx.Mul(dx).Add(dy.Mul(dy)).Masked(above))
	}
	return count, heights, squares
}

// suits reports whether statistics still serve for ground that now has others.
func (s *terrainStats) suits(now *terrainStats) bool {
	return now.span < 3*s.span && s.span < 3*now.span && math.Abs(float64(now.base-s.base)) < float64(2*s.span)
}
