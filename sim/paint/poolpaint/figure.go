package poolpaint

import (
	"cmp"
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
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

// material is a body's colours, in linear light.
type material struct {
	// colors are a beach ball's stripes. Other bodies have only the first.
	colors [3]paint.Color
	// pattern is the strength of the wood's grain or the ball's white stripes, and seed varies it.
	pattern, seed float32
}

func materialOf(b *spec.Body) material {
	density := cmp.Or(b.Density, spec.DefaultDensity)
	m := material{pattern: 1, seed: float32(math.Mod(b.Size[0]*613+density*0.0137, 1))}
	color, given := spec.ParseColor(b.Color)
	switch {
	case density > 1000:
		if m.pattern = 0; !given {
			color = [3]float32{0.56, 0.57, 0.6}
		}
	case given && b.Shape == "box":
		m.pattern = 0.35
	case !given && b.Shape == "box":
		// From balsa to walnut.
		dark := float32(density / 1000)
		color = [3]float32{1 - 0.3*dark, 0.88 - 0.46*dark, 0.66 - 0.46*dark}
	case !given:
		m.colors = [3]paint.Color{paint.Hex(0xf03e3e).Linear(), paint.Hex(0xffc928).Linear(), paint.Hex(0x2668e8).Linear()}
		return m
	}
	light := paint.Color(color).Linear()
	m.colors = [3]paint.Color{light, light, light}
	return m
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

// spot is four pixels of a body.
type spot struct {
	// cover is the share of each pixel, and height that of the point seen, above the body's centre.
	cover, height lanes.Vec
	light         [3]lanes.Vec
}

// paint lays the body over a line. What is under water is bent and tinted by its depth.
func (f *figure) paint(l *line, palette *palette) {
	var s spot
	one, y := lanes.Splat(1), lanes.Splat(float32(l.y)+0.5-f.y+f.lift)
	for i := f.box.Left; i < f.box.Right; i += lanes.Width {
		x, water := lanes.Count(float32(i)+0.5-f.x), l.level.At(i).Mul(lanes.Splat(f.perMetre)).Sub(lanes.Splat(f.z))
		f.trace(&s, x, y, false)
		bent := lanes.Within(water.Sub(s.height).Mul(lanes.Splat(f.perDepth)), one).Mul(lanes.Splat(f.bend))
		if f.trace(&s, x.Sub(l.slopeX.At(i).Mul(bent)), y.Sub(l.slopeY.At(i).Mul(bent)), true); !lanes.Any(s.cover.Greater(lanes.Splat(0))) {
			continue
		}
		under := water.Sub(s.height)
		wet := lanes.Within(under.Mul(lanes.Splat(0.5)).Add(lanes.Splat(0.5)), one)
		deep := lanes.Within(under.Mul(lanes.Splat(f.perDepth)), one)
		murk := deep.Mul(lanes.Splat(0.25)).Add(lanes.Splat(0.5)).Mul(wet)
		sun := lanes.Lerp(one, lanes.AtMost(l.sun.At(i), lanes.Splat(3)).Add(lanes.Splat(0.4)), deep)
		for c, row := range l.light {
			through := s.light[c].Mul(lanes.Splat(palette.clarity[c])).Add(lanes.Splat(palette.haze[c] + 0.07*palette.clarity[c]))
			row.Put(i, lanes.Lerp(row.At(i), lanes.Lerp(s.light[c], through, murk).Mul(sun), s.cover))
		}
		l.dry.Put(i, lanes.Lerp(l.dry.At(i), one.Sub(wet), s.cover))
		l.alpha.Put(i, lanes.Lerp(l.alpha.At(i), one, s.cover))
	}
}

// trace finds what is seen at places measured from the figure's centre: its light too, if lit.
func (f *figure) trace(s *spot, x, y lanes.Vec, lit bool) {
	if f.round {
		f.traceBall(s, x, y, lit)
	} else {
		f.traceBlock(s, x, y, lit)
	}
}

// The direction toward the sun.
const toSunX, toSunY, toSunZ = -0.38, -0.52, 0.76

// daylight lights a colour, given the cosine to the sun. The shade is bluish, from the sky and the water.
func (s *spot) daylight(color *[3]lanes.Vec, facing, gloss lanes.Vec) {
	facing = lanes.Positive(facing.Mul(lanes.Splat(0.75)).Add(lanes.Splat(0.25)))
	for c, shade := range [...]float32{0.22, 0.3, 0.36} {
		s.light[c] = color[c].Mul(facing.Mul(lanes.Splat(1.14 - shade)).Add(lanes.Splat(shade))).Add(gloss)
	}
}

// mix returns a · x + b · y.
func mix(a float32, x lanes.Vec, b float32, y lanes.Vec) lanes.Vec {
	return x.Mul(lanes.Splat(a)).Add(y.Mul(lanes.Splat(b)))
}

// edge turns a distance inside an outline into the share of a pixel that is covered.
func edge(inside lanes.Vec) lanes.Vec {
	return lanes.Within(inside.Add(lanes.Splat(0.5)), lanes.Splat(1))
}
