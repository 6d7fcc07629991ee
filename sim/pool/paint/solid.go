package poolpaint

import (
	"math"

	"eddy/sim/paint"
)

// solid is a ball or a box as it is painted: a body, or one of the pool's sides.
type solid struct {
	// index is the body's, or -1.
	index       int
	round, boat bool
	// centre has its height exaggerated. The axes take a step from it into the solid's own, in which half is half its size.
	centre, half [3]float32
	axes         [3][3]float32
	// lowest is the height of its lowest point, in metres.
	lowest float64
	// wet and dry say whether some of it may be under water, and above.
	wet, dry bool
	// outline holds it in the picture, bent holds what refraction makes of it, and mirrored its reflection.
	outline, bent, mirrored bounds
	// wobble is how far waves may move those two.
	wobble float32
	// thinnest and longest are the least and the greatest of half, and narrowest the lesser of its first two.
	thinnest, narrowest, longest float32
	// shift is how far down the map a flat picture has moved it.
	shift float32
	// order sorts the solids from back to front.
	order float64
	material
}

// placeBodies lists the bodies, in their own order.
func (p *Painter) placeBodies() {
	p.solids = p.solids[:0]
	depth := p.config.Depth
	for i := range p.config.Bodies {
		body, pose := &p.config.Bodies[i], p.model.Pose(i)
		s := solid{index: i, round: body.Shape == "round", material: materialOf(body, &pose.Axes)}
		s.boat = !s.round && body.Speed > 0
		s.centre = [3]float32{float32(pose.X) * p.scale, float32(pose.Y) * p.scale, float32(pose.Z) * p.rise}
		tall := 0.0
		for k, side := range body.Sides() {
			axis := pose.Axes[k]
			s.half[k] = min(max(float32(side/2)*p.scale, 0.5), 1e7)
			s.axes[k] = [3]float32{float32(axis[0]), float32(axis[1]), float32(axis[2]) * p.scale / p.rise}
			tall += math.Abs(axis[2]) * side / 2
		}
		s.measure()
		if s.round {
			tall = body.Size[0] / 2
		}
		s.lowest, s.wet, s.dry = pose.Z-tall, pose.Z-tall < 1.5*depth, pose.Z+tall > 0.5*depth
		s.wobble, s.order = 0.6*viewBend*p.apparentDepth*p.scale*float32(min(max(1.2-(pose.Z-tall)/depth, 0), 1))+2, pose.Z+tall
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
