package poolpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// bounds is a part of the picture: the convex hull of a box's eight corners.
type bounds struct {
	corners     [8][2]float32
	top, bottom float32
	// swept is how many rows further up it reaches than its corners.
	swept float32
}

// enclose fills the bounds from a solid's corners, which project takes from metres to pixels.
func (p *Painter) enclose(h *bounds, s *solid, project func(x, y, z float64) (px, py float64)) {
	// The axes take the exaggeration out of a height, so going back along them puts it in twice.
	axes, stretch := s.axes, (p.rise/p.scale)*(p.rise/p.scale)
	if s.round {
		// Any cube holds a ball, and an upright one covers least.
		axes = [3][3]float32{{0: 1}, {1: 1}, {2: p.scale / p.rise}}
	}
	h.fit(func(n int) (px, py float64) {
		corner := s.centre
		for k, axis := range &axes {
			reach := float32(n>>k&1*2-1) * s.half[k]
			corner = [3]float32{corner[0] + reach*axis[0], corner[1] + reach*axis[1], corner[2] + reach*axis[2]*stretch}
		}
		return project(float64(corner[0]/p.scale), float64(corner[1]/p.scale), float64(corner[2]/p.rise))
	})
}

// fit takes each corner's place from a function. The three bits of n say which end of each axis it is at.
func (h *bounds) fit(place func(n int) (px, py float64)) {
	h.top, h.bottom, h.swept = paint.Nothing, -paint.Nothing, 0
	for n := range h.corners {
		px, py := place(n)
		h.corners[n] = [2]float32{float32(px), float32(py)}
		h.top, h.bottom = min(h.top, float32(py)), max(h.bottom, float32(py))
	}
}

// span returns the pixels of row y, out of n, that lie within a margin of the bounds. They are so many of the
// picture's pixels large. The span starts at a whole vector, and is empty if its Right is 0.
func (h *bounds) span(y int, pixel, margin float32, n int) paint.Span {
	upper, lower := float32(y)*pixel-margin, float32(y+1)*pixel+margin
	if lower < h.top || upper > h.bottom {
		return paint.Span{}
	}
	return h.cross(upper, lower+h.swept, pixel, margin, n)
}

func (h *bounds) cross(upper, lower, pixel, margin float32, n int) paint.Span {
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
		left, right = lanes.Lesser(left, lanes.Lesser(from, to)), lanes.Greater(right, lanes.Greater(from, to))
	}
	left, right = lanes.Greater((left-margin)/pixel, 0), lanes.Lesser((right+margin)/pixel+1, float32(n))
	if !(left < right) {
		return paint.Span{}
	}
	return paint.Span{Left: int(int32(left)) &^ (lanes.Width - 1), Right: int(int32(right))}
}

var boxEdges = [...][2]uint8{{0, 1}, {2, 3}, {4, 5}, {6, 7}, {0, 2}, {1, 3}, {4, 6}, {5, 7}, {0, 4}, {1, 5}, {2, 6}, {3, 7}}

// sweepUp widens the bounds by all that they cover on their way up by so many rows.
func (h *bounds) sweepUp(rows float32) { h.top, h.swept = h.top-rows, rows }
