package poolpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// PickBody returns the body that a place in the picture shows, or -1, and the point on it in metres.
func (p *Painter) PickBody(scene *paint.Scene, px, py float64) (body int, x, y, z float64) {
	p.scale, p.rise = float32(scene.Scale), float32(scene.Scale*scene.Exaggeration)
	l, wet := &p.line, true
	l.resize(lanes.Width)
	l.n = lanes.Width
	if scene.CosPitch > 0 {
		p.placeBodies()
		wet = p.aimAt(scene, px, py)
	} else {
		p.placeFlat(scene.Flat)
		x, y, _ := scene.PickLevel(px, py, 0)
		for k, start := range [...]float32{float32(x) * p.scale, float32(y) * p.scale, float32(p.config.Depth) * p.rise} {
			l.origin[k].Put(0, lanes.Splat(start))
			l.direction[k].Put(0, lanes.Splat([...]float32{0, -oblique, -1}[k]))
		}
	}
	// What is dry lies before the ray's origin. What is wet lies after it, on a ray that a tilted picture bends.
	most := float32(0)
	if !wet || scene.CosPitch == 0 {
		most = paint.Nothing
	}
	body, x, y, z = p.firstHit(-paint.Nothing, most)
	if body < 0 && most == 0 {
		p.refract()
		return p.firstHit(0, paint.Nothing)
	}
	return body, x, y, z
}

// firstHit returns the nearest body that the line's first ray meets within a stretch.
func (p *Painter) firstHit(least, most float32) (body int, x, y, z float64) {
	l, body := &p.line, -1
	var hit spot
	for i := range p.solids {
		s := &p.solids[i]
		s.trace(&hit, &l.origin, &l.direction, 0, 1)
		if t := hit.distance.GetElem(0); hit.cover.GetElem(0) >= 0.5 && t >= least && t < most {
			body, most = s.index, t
			x = float64((l.origin[0].Get(0) + t*l.direction[0].Get(0)) / p.scale)
			y = float64((l.origin[1].Get(0) + t*l.direction[1].Get(0) - s.shift) / p.scale)
			z = float64((l.origin[2].Get(0) + t*l.direction[2].Get(0)) / p.rise)
		}
	}
	return body, x, y, z
}

// aimAt sets the line's first ray to that of a place in the picture, as if the water were level,
// and reports whether it meets the water.
func (p *Painter) aimAt(scene *paint.Scene, px, py float64) (wet bool) {
	l, depth, top := &p.line, 0.0, float32(0)
	slice := scene.Slice(px, 0, 0, scene.Flat.Width, scene.Flat.Height)
	if x, y, z, ok := scene.Pick(px, py); ok {
		_, _, depth = scene.Project(x, y, z)
		wet, top = true, 1
	} else if z := scene.Level(py, slice.Near); slice.Near < slice.Far && z > 0 && z < p.config.Depth {
		depth, wet = slice.Near, true
	}
	x, y := scene.Ground(px, depth)
	eyeX, eyeY, eyeZ := scene.Eye()
	z := scene.Level(py, depth)
	way := [3]float64{x - eyeX, y - eyeY, (z - eyeZ) * scene.Exaggeration}
	for k, start := range [...]float64{x, y, z * scene.Exaggeration} {
		l.origin[k].Put(0, lanes.Splat(float32(start*scene.Scale)))
		l.direction[k].Put(0, lanes.Splat(float32(way[k]/math.Sqrt(way[0]*way[0]+way[1]*way[1]+way[2]*way[2]))))
	}
	l.slopeX.Put(0, lanes.Splat(0))
	l.slopeY.Put(0, lanes.Splat(0))
	l.alpha.Put(0, lanes.Splat(top))
	return wet
}
