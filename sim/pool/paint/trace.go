package poolpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// spot is where four rays meet a solid. A ray that just misses gets the nearest point, for the outline's sake.
type spot struct {
	// cover is the share of each pixel, and distance is along the ray.
	cover, distance lanes.Vec
	// point and direction are in the solid's axes.
	point, direction [3]lanes.Vec
	light            [3]lanes.Vec
}

func (s *spot) missed() bool { return !lanes.Any(s.cover.Greater(lanes.Splat(0))) }

// trace meets the solid with the rays from i on. Its outline is blurred over so many pixels.
func (s *solid) trace(hit *spot, origin, direction *[3]lanes.Row, i int, blur float32) {
	x, y := origin[0].At(i).Sub(lanes.Splat(s.centre[0])), origin[1].At(i).Sub(lanes.Splat(s.centre[1]))
	z := origin[2].At(i).Sub(lanes.Splat(s.centre[2]))
	dx, dy, dz := direction[0].At(i), direction[1].At(i), direction[2].At(i)
	a, b, c := &s.axes[0], &s.axes[1], &s.axes[2]
	hit.point[0], hit.point[1], hit.point[2] = dot(a, x, y, z), dot(b, x, y, z), dot(c, x, y, z)
	hit.direction[0], hit.direction[1], hit.direction[2] = dot(a, dx, dy, dz), dot(b, dx, dy, dz), dot(c, dx, dy, dz)
	var inside lanes.Vec
	if s.round {
		inside = s.traceBall(hit)
	} else {
		inside = s.traceBox(hit)
	}
	if s.boat {
		inside = lanes.Min(inside, s.traceHull(hit))
	}
	hit.cover = paint.Coverage(inside.Mul(lanes.Splat(1 / blur)))
}

// traceBall sets the distance, and returns how far inside the outline the rays pass.
func (s *solid) traceBall(hit *spot) (inside lanes.Vec) {
	o, d, radius := &hit.point, &hit.direction, lanes.Splat(s.half[0])
	perSquare := lanes.Splat(1).Div(squared(d[0], d[1], d[2]))
	nearest := o[0].Mul(d[0]).Add(o[1].Mul(d[1])).Add(o[2].Mul(d[2])).Mul(perSquare).Neg()
	x, y, z := o[0].Add(d[0].Mul(nearest)), o[1].Add(d[1].Mul(nearest)), o[2].Add(d[2].Mul(nearest))
	square := squared(x, y, z)
	hit.distance = nearest.Sub(lanes.Positive(radius.Mul(radius).Sub(square).Mul(perSquare)).Sqrt())
	return radius.Sub(square.Sqrt())
}

// traceBox finds the distance by slabs, and the outline by the three separating axes of a line and a box.
func (s *solid) traceBox(hit *spot) (inside lanes.Vec) {
	o, d, tiny := &hit.point, &hit.direction, lanes.Splat(1e-6)
	hx, hy, hz := lanes.Splat(s.half[0]), lanes.Splat(s.half[1]), lanes.Splat(s.half[2])
	dx, dy, dz := d[0].Abs().Add(tiny), d[1].Abs().Add(tiny), d[2].Abs().Add(tiny)
	// Mirrored, the rays run up each axis.
	x, y, z := signedBy(o[0], d[0]), signedBy(o[1], d[1]), signedBy(o[2], d[2])
	alongZ := hx.Mul(dy).Add(hy.Mul(dx)).Sub(x.Mul(dy).Sub(y.Mul(dx)).Abs()).Div(dx.Mul(dx).Add(dy.Mul(dy)).Sqrt())
	alongX := hy.Mul(dz).Add(hz.Mul(dy)).Sub(y.Mul(dz).Sub(z.Mul(dy)).Abs()).Div(dy.Mul(dy).Add(dz.Mul(dz)).Sqrt())
	alongY := hz.Mul(dx).Add(hx.Mul(dz)).Sub(z.Mul(dx).Sub(x.Mul(dz)).Abs()).Div(dz.Mul(dz).Add(dx.Mul(dx)).Sqrt())
	// A ray beside a face that it runs along would enter at infinity, so each slab counts only up to where the ray leaves another.
	enterX, enterY, enterZ := x.Add(hx).Div(dx).Neg(), y.Add(hy).Div(dy).Neg(), z.Add(hz).Div(dz).Neg()
	enter := lanes.Max(lanes.Max(enterX, enterY), enterZ)
	steepest := enterX.IfElse(dx.Greater(lanes.AtLeast(dy, dz)), enterY.IfElse(dy.Greater(dz), enterZ))
	hit.distance = lanes.Min(enter, steepest.Add(lanes.Splat(4*s.longest)))
	return lanes.Min(lanes.Min(alongX, alongY), alongZ)
}

func dot(a *[3]float32, x, y, z lanes.Vec) lanes.Vec {
	return mix(a[0], x, a[1], y).Add(z.Mul(lanes.Splat(a[2])))
}

// signedBy flips x where by is negative.
func signedBy(x, by lanes.Vec) lanes.Vec {
	return lanes.FromBits(lanes.Bits(x).Xor(lanes.Bits(by).And(lanes.SplatInt(-1 << 31))))
}

// The direction toward the sun.
const toSunX, toSunY, toSunZ = -0.38, -0.52, 0.76

// shade lights a spot that has been traced. The shade is bluish, from the sky and the water.
func (s *solid) shade(hit *spot) {
	one, p, d := lanes.Splat(1), &hit.point, &hit.direction
	nx, ny, nz := p[0].Add(d[0].Mul(hit.distance)), p[1].Add(d[1].Mul(hit.distance)), p[2].Add(d[2].Mul(hit.distance))
	p[0], p[1], p[2] = nx, ny, nz
	if !s.round {
		// A box's edges are rounded in the light, though not in its outline.
		perBevel := lanes.Splat(1 / lanes.Greater(0.1*s.thinnest, 1.4))
		nx, ny, nz = bevel(nx, s.half[0], perBevel), bevel(ny, s.half[1], perBevel), bevel(nz, s.half[2], perBevel)
		if s.boat {
			inside, x, y, z := s.insideHull(s.placeInHull(p))
			near := lanes.Within(one.Sub(inside.Mul(perBevel)), one)
			nx, ny, nz = nx.Add(x.Mul(near)), y.Mul(near), nz.Add(z.Mul(near))
		}
	}
	perLength := one.Div(squared(nx, ny, nz).Add(lanes.Splat(1e-12)).Sqrt())
	nx, ny, nz = nx.Mul(perLength), ny.Mul(perLength), nz.Mul(perLength)
	facing := dot(&s.sun, nx, ny, nz)
	up := dot(&s.up, nx, ny, nz)

	perStep := one.Div(squared(d[0], d[1], d[2]).Sqrt())
	toward := d[0].Mul(nx).Add(d[1].Mul(ny)).Add(d[2].Mul(nz)).Mul(perStep)
	// The highlight is where the mirrored ray points at the sun.
	mirrored := dot(&s.sun, d[0], d[1], d[2]).Mul(perStep).Sub(toward.Add(toward).Mul(facing))
	highlight, rim := lanes.Positive(mirrored.Sub(lanes.Splat(0.8)).Mul(lanes.Splat(5))), lanes.Within(one.Add(toward), one)
	highlight, rim = highlight.Mul(highlight), rim.Mul(rim)
	gloss := mix(0.7*s.gloss, highlight.Mul(highlight), 0.12*s.gloss, rim.Mul(rim))

	s.color(hit, nz)
	sun, sky := lanes.Positive(facing.Mul(lanes.Splat(0.72)).Add(lanes.Splat(0.3))), up.Mul(lanes.Splat(0.25)).Add(one)
	hit.light[0] = hit.light[0].Mul(mix(0.75, sun, 0.3, sky)).Add(gloss)
	hit.light[1] = hit.light[1].Mul(mix(0.69, sun, 0.36, sky)).Add(gloss)
	hit.light[2] = hit.light[2].Mul(mix(0.63, sun, 0.42, sky)).Add(gloss)
}

// bevel returns the part of a box's normal along an axis, given the place on it: ±1 on a face, and 0 beyond the rounding.
func bevel(place lanes.Vec, half float32, perBevel lanes.Vec) lanes.Vec {
	return signedBy(lanes.Within(place.Abs().Sub(lanes.Splat(half)).Mul(perBevel).Add(lanes.Splat(1)), lanes.Splat(1)), place)
}

func squared(x, y, z lanes.Vec) lanes.Vec { return x.Mul(x).Add(y.Mul(y)).Add(z.Mul(z)) }
