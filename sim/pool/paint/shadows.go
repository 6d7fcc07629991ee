package poolpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// castShadows fills the shade. Lengths here are in cells.
func (p *Painter) castShadows(canvas *paint.Canvas) {
	shade, perPixel := p.sunlight.shade, float32(p.config.Width)/float32(canvas.W)
	depth := depthOf(canvas) * perPixel
	p.shadeSides(depth)
	if walls := p.model.Walls(); walls != nil {
		const steps = 9
		for n := float32(1); n <= steps; n++ {
			right, down := int(sunX*depth*n/steps+0.5), int(sunY*depth*n/steps+0.5)
			for j := down; j < shade.H; j++ {
				deepen(shade.Row(j).Shift(right), walls.Row(j-down), shade.W-right)
			}
		}
	}
	for i := range p.figures {
		p.figures[i].castShadow(shade, perPixel, depth)
	}
}

// shadeSides starts the shade with that of the left and top sides, unless they are open.
func (p *Painter) shadeSides(depth float32) {
	shade, soft := p.sunlight.shade, 8/depth
	var reach [2]float32
	for n, side := range [...]spec.Side{spec.Left, spec.Top} {
		if edge := p.config.EdgeAt(side, p.config.SideLength(side)/2); edge == nil || edge.Type != "open" {
			reach[n] = [...]float32{sunX, sunY}[n] * depth * soft
		}
	}
	for j := range shade.H {
		row, top := shade.Row(j), lanes.Within(lanes.Splat(reach[1]-float32(j)*soft), lanes.Splat(1))
		left, step, one := lanes.Splat(reach[0]).Sub(lanes.Count(0).Mul(lanes.Splat(soft))), lanes.Splat(lanes.Width*soft), lanes.Splat(1)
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

// castShadow lays the outline on the floor. The higher the body, the further off and the softer it is.
func (f *figure) castShadow(shade *grid.Field, perPixel, depth float32) {
	height := min(f.altitude+0.25, 3) * depth
	x, y, soft := f.x*perPixel+sunX*height, f.y*perPixel+sunY*height, 1+0.08*height
	halfX, halfY := f.half[0]*perPixel, f.half[1]*perPixel
	corner := min(halfX, halfY, soft)
	if f.round {
		corner = halfX
	}
	centre := grid.Brush{X: float64(x), Y: float64(y), ToX: float64(x), ToY: float64(y), Radius: float64(halfX + halfY + soft)}
	box, cos, sin := centre.Box(shade), lanes.Splat(f.cos), lanes.Splat(f.sin)
	// Caustics play on a sunk body, so some have to pass it.
	darkness := lanes.Splat(1 - min(max(-(f.z+f.half[2])*f.perDepth, 0), 0.45))
	for j := box.Top; j < box.Bottom; j++ {
		row, down := shade.Row(j), lanes.Splat(float32(j)+0.5-y)
		for i := box.Left; i < box.Right; i += lanes.Width {
			right := lanes.Count(float32(i) + 0.5 - x)
			a := lanes.Positive(right.Mul(cos).Add(down.Mul(sin)).Abs().Sub(lanes.Splat(halfX - corner)))
			b := lanes.Positive(down.Mul(cos).Sub(right.Mul(sin)).Abs().Sub(lanes.Splat(halfY - corner)))
			inside := lanes.Splat(corner + soft/2).Sub(a.Mul(a).Add(b.Mul(b)).Sqrt())
			row.Put(i, lanes.AtLeast(row.At(i), lanes.Smoothstep(inside.Mul(lanes.Splat(1/soft))).Mul(darkness)))
		}
	}
}
