package poolpaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// oblique is how far up the picture a thing moves per unit of height, so that a block shows its near sides.
const oblique = 0.34

// figure is a body as it is painted.
type figure struct {
	round bool
	// x and y are its place in the pool, and lift how far above that it is drawn.
	x, y, lift float32
	// z is the height of its centre above the still water, and altitude its underside's above the floor, in depths.
	z, altitude            float32
	half                   [3]float32
	cos, sin, leanX, leanY float32
	// perMetre is the picture's scale, and perDepth is 1 / the water's depth.
	perMetre, perDepth float32
	// bend is how far a slope of 1 moves what lies on the floor.
	bend float32
	// box holds the pixels that it may cover.
	box grid.Box
	material
}

// placeFigures lists the bodies from the lowest up.
func (p *Painter) placeFigures(canvas *paint.Canvas) {
	p.figures = p.figures[:0]
	for i := range p.config.Bodies {
		p.figures = append(p.figures, figure{})
		all := p.figures
		p.place(&all[i], i, canvas)
		for ; i > 0 && all[i].z+all[i].half[2] < all[i-1].z+all[i-1].half[2]; i-- {
			all[i], all[i-1] = all[i-1], all[i]
		}
	}
}

func (p *Painter) place(f *figure, i int, canvas *paint.Canvas) {
	c, pose, body := p.config, p.model.Pose(i), &p.config.Bodies[i]
	scale, sides := float64(canvas.W)/(float64(c.Width)*c.CellSize), body.Sides()
	f.round, f.material = body.Shape == "round", materialOf(body)
	f.x, f.y, f.z = float32(pose.X*scale), float32(pose.Y*scale), float32((pose.Z-c.Depth)*scale)
	f.cos, f.sin, f.leanX, f.leanY = float32(pose.Cos), float32(pose.Sin), float32(pose.LeanX), float32(pose.LeanY)
	f.altitude = float32(max(pose.Z-sides[2]/2, 0) / c.Depth)
	f.perMetre, f.perDepth, f.bend = float32(scale), float32(1/(c.Depth*scale)), viewBend*depthOf(canvas)
	for axis, side := range sides {
		f.half[axis] = float32(min(max(side/2*scale, 0.5), 1e5))
	}
	// However high or deep it is, it stays near the place where a pointer finds it.
	most := min(f.half[0], f.half[1]) * 0.6
	f.lift = oblique * f.z * most / (most + oblique*abs(f.z))
	reachX, reachY := f.half[0], f.half[0]
	if !f.round {
		reachX, reachY = abs(f.cos)*f.half[0]+abs(f.sin)*f.half[1], abs(f.sin)*f.half[0]+abs(f.cos)*f.half[1]
		reachY += f.slant() * (f.half[2] + 1.6*(abs(f.leanX)*f.half[0]+abs(f.leanY)*f.half[1]))
	}
	slack := 2 + f.bend*min(max((f.half[2]-f.z)*f.perDepth, 0), 1)
	cut := func(position float32, n int) int { return int(min(max(position, 0), float32(n))) }
	f.box = grid.Box{
		Left: cut(f.x-reachX-slack, canvas.W) &^ (lanes.Width - 1), Right: cut(f.x+reachX+slack, canvas.W),
		Top: cut(f.y-f.lift-reachY-slack, canvas.H), Bottom: cut(f.y-f.lift+reachY+slack, canvas.H),
	}
}

// slant is [oblique], or less for a post, whose sides would hide too much.
func (f *figure) slant() float32 { return min(oblique, 0.6*min(f.half[0], f.half[1])/f.half[2]) }

func abs(x float32) float32 { return float32(math.Abs(float64(x))) }

func (f *figure) crosses(y int) bool { return y >= f.box.Top && y < f.box.Bottom }

func (p *Painter) crossesFigure() bool {
	for i := range p.figures {
		if p.figures[i].crosses(p.line.y) {
			return true
		}
	}
	return false
}

func (p *Painter) paintFigures(palette *palette) {
	if !p.crossesFigure() {
		return
	}
	p.line.level = p.level.Row(p.line.y)
	for i := range p.figures {
		if f := &p.figures[i]; f.crosses(p.line.y) {
			f.paint(&p.line, palette)
		}
	}
}
