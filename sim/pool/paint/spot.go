package poolpaint

import "eddy/sim/internal/lanes"

// spot is four pixels of a body.
type spot struct {
	// cover is the share of each pixel, and height that of the point seen, above the body's centre.
	cover, height lanes.Vec
	light         [3]lanes.Vec
}

func (s *spot) missed() bool { return !lanes.Any(s.cover.Greater(lanes.Splat(0))) }

// paint lays the body over a line. What is under water is bent and tinted by its depth.
func (f *figure) paint(l *line, palette *palette) {
	var s spot
	one, y := lanes.Splat(1), lanes.Splat(float32(l.y)+0.5-f.y+f.lift)
	for i := f.box.Left; i < f.box.Right; i += lanes.Width {
		x, water := lanes.Count(float32(i)+0.5-f.x), l.level.At(i).Mul(lanes.Splat(f.perMetre)).Sub(lanes.Splat(f.z))
		f.trace(&s, x, y, false)
		bent := lanes.Within(water.Sub(s.height).Mul(lanes.Splat(f.perDepth)), one).Mul(lanes.Splat(f.bend))
		if f.trace(&s, x.Sub(l.slopeX.At(i).Mul(bent)), y.Sub(l.slopeY.At(i).Mul(bent)), true); s.missed() {
			continue
		}
		under := water.Sub(s.height)
		wet := lanes.Within(under.Mul(lanes.Splat(0.5)).Add(lanes.Splat(0.5)), one)
		deep := lanes.Within(under.Mul(lanes.Splat(f.perDepth)), one)
		murk := deep.Mul(lanes.Splat(0.08)).Add(lanes.Splat(0.5)).Mul(wet)
		sun := lanes.Lerp(one, lanes.AtMost(l.sun.At(i), lanes.Splat(3)).Add(lanes.Splat(0.6)), deep)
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
