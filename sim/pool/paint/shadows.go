package poolpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// castShadows fills the shade. Lengths here are in cells.
func (p *Painter) castShadows() {
	shade, depth := p.sunlight.shade, p.apparentDepth/float32(p.config.CellSize)
	p.shadeSides(depth)
	if walls := p.sunlight.walls; walls != nil {
		const steps = 9
		for n := float32(1); n <= steps; n++ {
			right, down := int(sunX*depth*n/steps+0.5), int(sunY*depth*n/steps+0.5)
			for j := down; j < shade.H; j++ {
				deepen(shade.Row(j).Shift(right), walls.Row(j-down), shade.W-right)
			}
		}
	}
	for i := range p.solids {
		if s := &p.solids[i]; s.index >= 0 {
			p.castShadow(s)
		}
	}
}

// shadeSides starts the shade with that of the left and top sides, unless they are open.
func (p *Painter) shadeSides(depth float32) {
	shade, soft := p.sunlight.shade, 8/depth
	var reach [2]float32
	for n, side := range [...]spec.Side{spec.Left, spec.Top} {
		if p.closed(side) {
			reach[n] = [...]float32{sunX, sunY}[n] * depth * soft
		}
	}
	for j := range shade.H {
		row, top := shade.Row(j), lanes.Within(lanes.Splat(reach[1]-float32(j)*soft), lanes.Splat(1))
		left, step := lanes.Splat(reach[0]).Sub(lanes.Count(0).Mul(lanes.Splat(soft))), lanes.Splat(lanes.Width*soft)
		one := lanes.Splat(1)
		for i := 0; i < shade.W; i += lanes.Width {
			row.Put(i, lanes.AtMost(lanes.AtLeast(left, top), one))
			left = left.Sub(step)
		}
	}
}

//go:noinline
func deepen(shade, by lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		shade.Put(i, lanes.AtLeast(shade.At(i), by.At(i)))
	}
}

// castShadow looks from the floor toward the sun. The higher the body, the further off and the softer its shadow is.
func (p *Painter) castShadow(s *solid) {
	l, shade, depth := &p.line, p.sunlight.shade, float32(p.config.Depth)
	cell, steepen := p.scale*float32(p.config.CellSize), min(p.apparentDepth/depth, 1.2)*p.scale/p.rise
	cells := paint.Whole(shade.W, shade.H, float64(shade.W)*p.config.CellSize, float64(shade.H)*p.config.CellSize)
	var outline bounds
	p.enclose(&outline, s, func(x, y, z float64) (i, j float64) {
		z *= float64(steepen * p.rise / p.scale)
		return cells.ToPixels(x+sunX*z, y+sunY*z-float64(s.shift/p.scale))
	})
	soft := 1.5 + 0.08*min(s.centre[2]/p.rise/depth, 3)*p.apparentDepth*p.scale/cell
	// Caustics play on a sunk body, so some have to pass it.
	darkness := lanes.Splat(1 - min(max(1-s.centre[2]/p.rise/depth-0.3, 0), 0.45))
	for k, way := range [...]float32{-sunX * steepen, -sunY * steepen, 1} {
		l.direction[k].Put(0, lanes.Splat(way))
	}
	l.origin[2].Put(0, lanes.Splat(0))
	var hit spot
	for j := range shade.H {
		row, span := shade.Row(j), outline.span(j, 1, soft, shade.W)
		l.origin[1].Put(0, lanes.Splat((float32(j)+0.5)*cell+s.shift))
		for i := span.Left; i < span.Right; i += lanes.Width {
			l.origin[0].Put(0, lanes.Count(float32(i)+0.5).Mul(lanes.Splat(cell)))
			s.trace(&hit, &l.origin, &l.direction, 0, soft*cell)
			row.Put(i, lanes.AtLeast(row.At(i), lanes.Smoothstep(hit.cover).Mul(darkness)))
		}
	}
}
