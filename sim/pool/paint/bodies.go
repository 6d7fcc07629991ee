package poolpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// submerge lays the solid over a stretch of the line, where it is under water and nearer than all so far.
func (p *Painter) submerge(s *solid, span paint.Span, blur float32) {
	l, palette, one := &p.line, p.palette, lanes.Splat(1)
	perDepth := lanes.Splat(1 / (p.rise * float32(p.config.Depth)))
	murk := [...]float32{0.22 * palette.murk(0), 0.5 * palette.murk(1), 0.5 * palette.murk(2)}
	var hit spot
	for i := span.Left; i < span.Right; i += lanes.Width {
		s.trace(&hit, &l.origin, &l.direction, i, blur)
		// The margin fills the waterline, which the dry part is drawn up to.
		hit.cover = hit.cover.Masked(hit.distance.Less(l.reach.At(i)).And(hit.distance.Greater(lanes.Splat(-4 * blur))))
		if hit.missed() {
			continue
		}
		s.shade(&hit)
		deep := lanes.Within(hit.distance.Mul(perDepth), lanes.Splat(3))
		// Caustics play on what lies deep.
		caustic := lanes.AtMost(l.sun.At(i), lanes.Splat(3)).Add(one).Mul(lanes.Splat(0.6))
		sun := lanes.Lerp(lanes.Splat(0.9), caustic, lanes.AtMost(deep, one))
		deep = deep.Add(lanes.Splat(0.35))
		for c, row := range &l.light {
			dimmed := deep.Mul(lanes.Splat(murk[c])).Add(one)
			clarity := one.Div(dimmed.Mul(dimmed))
			through := hit.light[c].Mul(sun).Mul(clarity).Add(lanes.Splat(palette.haze[c] + 0.07*palette.clarity[c]))
			row.Put(i, lanes.Lerp(row.At(i), through, hit.cover))
		}
		l.alpha.Put(i, lanes.Lerp(l.alpha.At(i), one, hit.cover))
		l.reach.Put(i, hit.distance.IfElse(hit.cover.Equal(one), l.reach.At(i)))
	}
}

// mirror lays the solid over the sky that a stretch of the line reflects.
func (p *Painter) mirror(s *solid, span paint.Span) {
	l := &p.line
	var hit spot
	for i := span.Left; i < span.Right; i += lanes.Width {
		s.trace(&hit, &l.origin, &l.mirrored, i, 3)
		hit.cover = hit.cover.Masked(hit.distance.Greater(lanes.Splat(-4)).And(l.fresnel.At(i).Greater(lanes.Splat(0))))
		if hit.missed() {
			continue
		}
		s.shade(&hit)
		for c, row := range &l.sky {
			row.Put(i, lanes.Lerp(row.At(i), hit.light[c], hit.cover))
		}
		// A reflection is what sets a thing in the water, so it is stronger than nature's.
		l.fresnel.Put(i, l.fresnel.At(i).Add(lanes.Positive(lanes.Splat(0.3).Sub(l.fresnel.At(i))).Mul(hit.cover)))
	}
}

// drawDry draws the solid over a stretch of the canvas's row, where it is nearer than the rays' reach.
// With seeThrough, the rest of it shows as well, in a bluish tint.
func (p *Painter) drawDry(canvas *paint.Canvas, s *solid, span paint.Span, seeThrough bool) {
	l, out, one, behind := &p.line, canvas.Row(p.line.y), lanes.Splat(1), lanes.Splat(0)
	if seeThrough {
		behind = lanes.Splat(0.6)
	}
	// What the waves have just wetted is darker.
	perWet := lanes.Splat(1 / (0.2*s.thinnest + 1))
	var hit spot
	for i := span.Left; i < span.Right; i += lanes.Width {
		s.trace(&hit, &l.origin, &l.direction, i, 1)
		above := l.reach.At(i).Sub(hit.distance).Mul(lanes.Splat(0.7))
		dry := paint.Coverage(above)
		hit.cover = hit.cover.Mul(lanes.AtLeast(dry, behind))
		if i+lanes.Width > canvas.W {
			hit.cover = hit.cover.Masked(lanes.First(canvas.W - i))
		}
		if hit.missed() {
			continue
		}
		s.shade(&hit)
		wetted := lanes.Within(above.Mul(perWet), one).Mul(lanes.Splat(0.3)).Add(lanes.Splat(0.7))
		tint := one.Sub(dry).Mul(behind).Mul(lanes.Splat(0.2))
		red, green, blue := hit.light[0].Mul(wetted), hit.light[1].Mul(wetted).Add(tint), hit.light[2].Mul(wetted).Add(tint.Add(tint))
		pixels := paint.Opaque(paint.Level(paint.Display(red)), paint.Level(paint.Display(green)), paint.Level(paint.Display(blue)))
		if lanes.Any(hit.cover.Less(one)) {
			pixels = paint.Blend(out.At(i), pixels, hit.cover).IfElse(hit.cover.Greater(lanes.Splat(0)), out.At(i))
		}
		out.Put(i, pixels)
		l.reach.Put(i, hit.distance.IfElse(hit.cover.Equal(one), l.reach.At(i)))
	}
}
