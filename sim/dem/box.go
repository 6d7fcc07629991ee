package dem

import (
	"math"

	"eddy/sim/spec"
)

// box is a rectangle on a map, whose y runs north.
type box struct{ left, bottom, right, top float64 }

func boxOf(p *spec.Place) box { return box{p.Left, p.Bottom, p.Left + p.Width, p.Bottom + p.Height} }

func (b box) place() *spec.Place {
	return &spec.Place{Left: b.left, Bottom: b.bottom, Width: b.right - b.left, Height: b.top - b.bottom}
}

func (b box) area() float64 { return (b.right - b.left) * (b.top - b.bottom) }

func (b box) union(o box) box {
	return box{min(b.left, o.left), min(b.bottom, o.bottom), max(b.right, o.right), max(b.top, o.top)}
}

func (b box) intersection(o box) box {
	return box{max(b.left, o.left), max(b.bottom, o.bottom), min(b.right, o.right), min(b.top, o.top)}
}

// mapped returns the least box around the images of the corners.
func (b box) mapped(transform func(x, y float64) (float64, float64)) box {
	image := box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	for _, corner := range [...][2]float64{{b.left, b.bottom}, {b.left, b.top}, {b.right, b.bottom}, {b.right, b.top}} {
		x, y := transform(corner[0], corner[1])
		image = image.union(box{x, y, x, y})
	}
	return image
}
