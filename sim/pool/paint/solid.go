package poolpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// solid is a ball or a box as it is painted: a body, or one of the pool's sides.
type solid struct {
	// index is the body's, or -1.
	index int
	round bool
	// centre has its height exaggerated. The axes take a step from it into the solid's own, in which half is half its size.
	centre, half [3]float32
	axes         [3][3]float32
	// wet and dry say whether some of it may be under water, and above.
	wet, dry bool
	// outline holds it in the picture, bent holds what refraction makes of it, and mirrored its reflection.
	outline, bent, mirrored hull
	// wobble is how far waves may move those two.
	wobble float32
	// thinnest, narrowest and longest are the least of those, the least of the first two, and the greatest.
	thinnest, narrowest, longest float32
	// shift is how far down the map a flat picture has moved it.
	shift float32
	// order sorts the solids from back to front.
	order float64
	material
}

// hull is the eight corners of a box in the picture.
type hull struct {
	corners     [8][2]float32
	top, bottom float32
}

// enclose fills the hull from a solid's corners, which project takes from metres to pixels.
func (p *Painter) enclose(h *hull, s *solid, project func(x, y, z float64) (px, py float64)) {
	h.top, h.bottom = paint.Nothing, -paint.Nothing
	for n := range h.corners {
		corner := s.centre
		for k, axis := range &s.axes {
			reach := float32(n>>k&1*2-1) * s.half[k]
			corner = [3]float32{corner[0] + reach*axis[0], corner[1] + reach*axis[1], corner[2] + reach*axis[2]*p.stretched()}
		}
		px, py := project(float64(corner[0]/p.scale), float64(corner[1]/p.scale), float64(corner[2]/p.rise))
		h.corners[n] = [2]float32{float32(px), float32(py)}
		h.top, h.bottom = min(h.top, float32(py)), max(h.bottom, float32(py))
	}
}

// stretched undoes the exaggeration that a solid's axes take out of a height, and puts it in.
func (p *Painter) stretched() float32 { return (p.rise / p.scale) * (p.rise / p.scale) }

// span returns the pixels of row y, out of n, that lie within a margin of the hull. They are so many of the
// picture's pixels large. The span starts at a whole vector, and is empty if its Right is 0.
func (h *hull) span(y int, pixel, margin float32, n int) paint.Span {
	upper, lower := float32(y)*pixel-margin, float32(y+1)*pixel+margin
	if lower < h.top || upper > h.bottom {
		return paint.Span{}
	}
	return h.cross(upper, lower, pixel, margin, n)
}

func (h *hull) cross(upper, lower, pixel, margin float32, n int) paint.Span {
	left, right := float32(paint.Nothing), float32(-paint.Nothing)
	for k := range boxEdges {
		a, b := &h.corners[boxEdges[k][0]&7], &h.corners[boxEdges[k][1]&7]
		if a[1] > b[1] {
			a, b = b, a
		}
		if b[1] < upper || a[1] > lower {
			continue
		}
		from, to, slope := a[0], b[0], (b[0]-a[0])/(b[1]-a[1])
		if a[1] < upper {
			from += (upper - a[1]) * slope
		}
		if b[1] > lower {
			to += (lower - b[1]) * slope
		}
		left, right = paint.Lesser(left, paint.Lesser(from, to)), paint.Greater(right, paint.Greater(from, to))
	}
	left, right = paint.Greater((left-margin)/pixel, 0), paint.Lesser((right+margin)/pixel+1, float32(n))
	if !(left < right) {
		return paint.Span{}
	}
	return paint.Span{Left: int(int32(left)) &^ (lanes.Width - 1), Right: int(int32(right))}
}

var boxEdges = [...][2]uint8{{0, 1}, {2, 3}, {4, 5}, {6, 7}, {0, 2}, {1, 3}, {4, 6}, {5, 7}, {0, 4}, {1, 5}, {2, 6}, {3, 7}}

// placeBodies lists the bodies, in their own order.
func (p *Painter) placeBodies() {
	p.solids = p.solids[:0]
	depth := p.config.Depth
	for i := range p.config.Bodies {
		body, pose := &p.config.Bodies[i], p.model.Pose(i)
		s := solid{index: i, round: body.Shape == "round", material: materialOf(body, &pose.Axes)}
		s.centre = [3]float32{float32(pose.X) * p.scale, float32(pose.Y) * p.scale, float32(pose.Z) * p.rise}
		tall := 0.0
		for k, side := range body.Sides() {
			axis := pose.Axes[k]
			s.half[k] = min(max(float32(side/2)*p.scale, 0.5), 1e7)
			s.axes[k] = [3]float32{float32(axis[0]), float32(axis[1]), float32(axis[2]) * p.scale / p.rise}
			tall += math.Abs(axis[2]) * side / 2
		}
		s.measure()
		s.wet, s.dry = pose.Z-tall < 1.5*depth, pose.Z+tall > 0.5*depth
		s.wobble, s.order = 0.6*viewBend*p.seeming*p.scale*float32(min(max(1.2-(pose.Z-tall)/depth, 0), 1))+2, pose.Z+tall
		p.solids = append(p.solids, s)
	}
}

func (s *solid) measure() {
	s.narrowest = min(s.half[0], s.half[1])
	s.thinnest, s.longest = min(s.narrowest, s.half[2]), max(s.half[0], s.half[1], s.half[2])
}

func (p *Painter) sortSolids() {
	for n := range p.solids {
		for i := n; i > 0 && p.solids[i].order < p.solids[i-1].order; i-- {
			p.solids[i], p.solids[i-1] = p.solids[i-1], p.solids[i]
		}
	}
}

// placeFlat lists the bodies from the lowest up, for a picture from above.
func (p *Painter) placeFlat(view paint.Viewport) {
	p.placeBodies()
	depth := p.config.Depth
	for i := range p.solids {
		s := &p.solids[i]
		// However high or deep it is, it is drawn near the place where it stands on the map.
		lift, most := oblique*(s.centre[2]-float32(depth)*p.rise), 0.6*s.narrowest
		s.shift = lift - lift*most/(most+max(lift, -lift))
		s.centre[1] += s.shift
		p.enclose(&s.outline, s, func(x, y, z float64) (px, py float64) { return view.ToPixels(x, y-oblique*(z-depth)) })
	}
	p.sortSolids()
}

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
			x, y = float64((l.origin[0].Get(0)+t*l.direction[0].Get(0))/p.scale), float64((l.origin[1].Get(0)+t*l.direction[1].Get(0)-s.shift)/p.scale)
			z = float64((l.origin[2].Get(0) + t*l.direction[2].Get(0)) / p.rise)
		}
	}
	return body, x, y, z
}
