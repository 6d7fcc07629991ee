package grid

import "eddy/sim/internal/lanes"

// Painted walls are a field from 0 to 1 that crosses [WallLevel] at a wall's outline. A cell is wall
// if its value is at least that. The ramp lets painters draw an outline that is smoother than the cells.
const (
	WallLevel = 0.5
	// WallSlope is the rise of the field per cell across the outline.
	WallSlope = 1.0 / 3
	// WallRamp is how far the ramp reaches beyond the outline, in cells.
	WallRamp = WallLevel / WallSlope
	// wallSteps rounds the ramp, so that it is the same on every machine.
	wallSteps = 1024
)

// PaintWall adds the brush's shape to the walls, or with erase cuts it out.
// It returns the samples that may have changed.
func PaintWall(walls *Field, b Brush, erase bool) Box {
	radius := lanes.Splat(float32(b.Radius))
	b = b.Widen(WallRamp)
	outer, one := lanes.Splat(float32(b.Radius)), lanes.Splat(1)
	for s := b.Sweep(walls); s.Next(); {
		depth := radius.Sub(s.Reach.Sqrt().Mul(outer))
		cover := lanes.Within(depth.Mul(lanes.Splat(WallSlope)).Add(lanes.Splat(WallLevel)), one)
		cover = cover.Mul(lanes.Splat(wallSteps)).Floor().Mul(lanes.Splat(1.0 / wallSteps))
		if erase {
			// One step lower, so that erasing with the brush that painted leaves no wall cell.
			s.Put(walls, lanes.Within(lanes.Splat(1-1.0/wallSteps).Sub(cover), s.At(walls)))
		} else {
			s.Put(walls, lanes.AtLeast(s.At(walls), cover))
		}
	}
	return b.Box(walls)
}
