package shape

import (
	"math"
	"strconv"
	"strings"

	"eddy/sim/spec"
)

// PathKeys lists the key of a body whose shape is "path". A model that offers that shape calls it from its BodyKeys.
func PathKeys(c *spec.Codec, b *spec.Body) {
	if b.Shape != "path" {
		return
	}
	c.LongText("d", &b.D, spec.MaxPathText)
	contours, refusal := flatten(b.D, 2)
	if refusal == "" && corners(contours) > spec.MaxPathCorners {
		refusal = "of at most " + spec.Number(spec.MaxPathCorners) + " pieces, where a curve counts twice"
	}
	if refusal != "" {
		c.Expected("d", "SVG path data "+refusal, b.D)
	}
}

// Path returns the inside of SVG path data that [PathKeys] accepts, with its bounding box centred and scaled to a width.
func Path(d string, width float64) Shape {
	var contours [][]Point
	for pieces := 32; pieces >= 2 && (contours == nil || corners(contours) > spec.MaxPathCorners/2); pieces /= 2 {
		contours, _ = flatten(d, pieces)
	}
	bounds := boundsOf(contours)
	scale := width / (bounds.Most.X - bounds.Least.X)
	for _, contour := range contours {
		for k, p := range contour {
			contour[k] = Point{X: (p.X - (bounds.Least.X+bounds.Most.X)/2) * scale, Y: (p.Y - (bounds.Least.Y+bounds.Most.Y)/2) * scale}
		}
	}
	return Polygon(contours...)
}

func corners(contours [][]Point) (n int) {
	for _, contour := range contours {
		n += len(contour)
	}
	return n
}

func boundsOf(contours [][]Point) Outline {
	bounds := Outline{Least: contours[0][0], Most: contours[0][0]}
	for _, contour := range contours {
		for _, p := range contour {
			bounds.include(p, 0)
		}
	}
	return bounds
}

// pathReader follows the grammar of SVG 2, section 9.3.9. The Go libraries that read it all need fmt and reflect,
// which would add a fifth to the module.
type pathReader struct {
	rest string
	// pieces is the number of straight pieces in a Bézier curve, or in a quarter turn of an arc.
	pieces int
	// control is the last control point of the curve that ended at pen, and curve that curve's letter: C, Q, or 0.
	pen, start, control Point
	curve               byte
	contour             []Point
	contours            [][]Point
	failed              bool
}

// flatten turns path data into closed contours, or says what the data should have been.
func flatten(d string, pieces int) (contours [][]Point, refusal string) {
	r := pathReader{rest: d, pieces: pieces}
	for letter := byte(0); r.more(); {
		at := len(d) - len(r.rest)
		if next := r.rest[0]; next >= 'A' {
			r.failed = letter == 0 && next|32 != 'm'
			letter, r.rest = next, r.rest[1:]
		} else if letter|32 == 'm' {
			// Further pairs after a move are lines.
			letter -= 'M' - 'L'
		} else {
			r.failed = letter|32 == 'z'
		}
		r.command(letter)
		if r.failed {
			return nil, `such as "M 0 0 L 2 0 L 1 1 Z", with no fault at character ` + strconv.Itoa(at+1)
		}
	}
	r.closeContour()
	if r.contours == nil {
		return nil, "that encloses an area"
	}
	bounds := boundsOf(r.contours)
	if wide, tall := bounds.Most.X-bounds.Least.X, bounds.Most.Y-bounds.Least.Y; !(wide > 1e-6*tall && wide > 1e-30 && wide < 1e30) {
		return nil, "that has some width"
	}
	return r.contours, ""
}

func (r *pathReader) more() bool {
	for r.rest != "" && (r.rest[0] <= ' ' || r.rest[0] == ',') {
		r.rest = r.rest[1:]
	}
	return r.rest != ""
}

// number reads as far as one number can go, since "1.5.5-2" is three.
func (r *pathReader) number() float64 {
	r.more()
	end := 0
	skip := func(set string, most int) bool {
		from := end
		for end < len(r.rest) && end-from < most && strings.IndexByte(set, r.rest[end]) >= 0 {
			end++
		}
		return end > from
	}
	const digits = "0123456789"
	skip("+-", 1)
	skip(digits, len(r.rest))
	skip(".", 1)
	skip(digits, len(r.rest))
	if skip("eE", 1) {
		skip("+-", 1)
		skip(digits, len(r.rest))
	}
	x, err := strconv.ParseFloat(r.rest[:end], 64)
	r.rest, r.failed = r.rest[end:], r.failed || err != nil || math.Abs(x) > 1e15
	return x
}

// flag reads one digit, which needs no separator after it.
func (r *pathReader) flag() bool {
	if !r.more() || r.rest[0]|1 != '1' {
		r.failed = true
		return false
	}
	set := r.rest[0] == '1'
	r.rest = r.rest[1:]
	return set
}

func (r *pathReader) point(origin Point) Point {
	x := r.number()
	return Point{X: origin.X + x, Y: origin.Y + r.number()}
}

func (r *pathReader) command(letter byte) {
	var origin Point
	if letter >= 'a' {
		origin, letter = r.pen, letter-'a'+'A'
	}
	last, mirrored := r.curve, between(r.control, r.pen, 2)
	r.curve = 0
	switch letter {
	case 'M':
		r.closeContour()
		r.start = r.point(origin)
		r.pen = r.start
	case 'Z':
		r.closeContour()
	case 'L':
		r.lineTo(r.point(origin))
	case 'H':
		r.lineTo(Point{X: origin.X + r.number(), Y: r.pen.Y})
	case 'V':
		r.lineTo(Point{X: r.pen.X, Y: origin.Y + r.number()})
	case 'C', 'S', 'Q', 'T':
		r.curve = 'Q'
		if letter == 'C' || letter == 'S' {
			r.curve = 'C'
		}
		first := r.pen
		if letter == r.curve {
			first = r.point(origin)
		} else if last == r.curve {
			first = mirrored
		}
		r.curveTo(first, origin)
	case 'A':
		radii, tilt := r.point(Point{}), Rotate(r.number()*math.Pi/180)
		large, sweep := r.flag(), r.flag()
		r.arcTo(r.point(origin), math.Abs(radii.X), math.Abs(radii.Y), tilt, large, sweep)
	default:
		r.failed = true
	}
}

func between(a, b Point, t float64) Point { return Point{X: a.X + (b.X-a.X)*t, Y: a.Y + (b.Y-a.Y)*t} }

func (r *pathReader) lineTo(to Point) {
	if r.contour == nil {
		r.contour = []Point{r.pen}
	}
	r.contour, r.pen = append(r.contour, to), to
}

func (r *pathReader) closeContour() {
	if len(r.contour) > 2 {
		r.contours = append(r.contours, r.contour)
	}
	r.contour, r.pen = nil, r.start
}

// curveTo reads the rest of a Bézier curve, and draws it by de Casteljau's algorithm.
func (r *pathReader) curveTo(first, origin Point) {
	r.control = first
	if r.curve == 'C' {
		r.control = r.point(origin)
	}
	from, second, to := r.pen, r.control, r.point(origin)
	if r.curve == 'Q' {
		first, second = between(from, first, 2.0/3), between(to, first, 2.0/3)
	}
	for k := 1; k < r.pieces; k++ {
		t := float64(k) / float64(r.pieces)
		middle := between(first, second, t)
		r.lineTo(between(between(between(from, first, t), middle, t), between(middle, between(second, to, t), t), t))
	}
	r.lineTo(to)
}

// arcTo works in the axes in which the ellipse is a unit circle (SVG 2, appendix B.2.4).
func (r *pathReader) arcTo(to Point, radiusX, radiusY float64, tilt Rotation, large, sweep bool) {
	from := r.pen
	x, y := tilt.ToLocal((from.X-to.X)/2, (from.Y-to.Y)/2)
	x, y = x/radiusX, y/radiusY
	halfChord := length(x, y)
	if !(halfChord > 1e-9 && halfChord < 1e30) {
		r.lineTo(to)
		return
	}
	// Radii that are too small to span the chord grow until they do.
	grow := max(halfChord, 1)
	x, y, halfChord = x/grow, y/grow, halfChord/grow
	offset := math.Sqrt(1-halfChord*halfChord) / halfChord
	turn := 2 * math.Asin(halfChord)
	if large {
		turn = 2*math.Pi - turn
	}
	if large == sweep {
		offset = -offset
	}
	pieces := math.Ceil(turn / math.Pi * 2 * float64(r.pieces))
	if !sweep {
		turn = -turn
	}
	// The radius that leads from the centre to the arc's start.
	x, y = x-offset*y, y+offset*x
	for k := 1.0; k < pieces; k++ {
		nowX, nowY := Rotate(turn*k/pieces).ToWorld(x, y)
		right, down := tilt.ToWorld((nowX-x)*radiusX*grow, (nowY-y)*radiusY*grow)
		r.lineTo(Point{X: from.X + right, Y: from.Y + down})
	}
	r.lineTo(to)
}
