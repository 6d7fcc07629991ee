package paint

import (
	"math"

	"eddy/sim/internal/grid"
)

// Viewport lays the domain flat on a picture. It is the one mapping between metres and pixels.
// It is comparable, so a painter can keep what it has made for as long as the viewport stays.
type Viewport struct {
	// W and H are the picture's size in pixels.
	W, H int
	// Left and Top place the domain's corner in the picture, and Across and Down are its size there, in pixels.
	// Zoomed in, the domain is larger than the picture and its corner is negative.
	Left, Top, Across, Down float64
	// Width and Height are the domain's size in metres.
	Width, Height float64
}

// Whole returns the viewport in which a domain of width × height metres just fills w × h pixels.
func Whole(w, h int, width, height float64) Viewport {
	return Viewport{W: w, H: h, Across: float64(w), Down: float64(h), Width: width, Height: height}
}

// Scale returns the pixels per metre.
func (v Viewport) Scale() float64 { return v.Across / v.Width }

// Zoom returns how many times the domain is larger than the picture, by length.
func (v Viewport) Zoom() float64 { return math.Sqrt(v.Across * v.Down / (float64(v.W) * float64(v.H))) }

// ToPixels returns the place in the picture of a point in metres. The first pixel's centre is (½, ½).
func (v Viewport) ToPixels(x, y float64) (px, py float64) {
	return v.Left + x*v.Across/v.Width, v.Top + y*v.Down/v.Height
}

// ToMetres is the inverse of [Viewport.ToPixels].
func (v Viewport) ToMetres(px, py float64) (x, y float64) {
	return (px - v.Left) * v.Width / v.Across, (py - v.Top) * v.Height / v.Down
}

// Resized returns the viewport that shows the same part of the domain in w × h pixels.
func (v Viewport) Resized(w, h int) Viewport {
	x, y := float64(w)/float64(v.W), float64(h)/float64(v.H)
	return Viewport{w, h, v.Left * x, v.Top * y, v.Across * x, v.Down * y, v.Width, v.Height}
}

// Cropped returns the viewport of a box of the picture's pixels, which may reach beyond it.
func (v Viewport) Cropped(box grid.Box) Viewport {
	v.W, v.H, v.Left, v.Top = box.Right-box.Left, box.Bottom-box.Top, v.Left-float64(box.Left), v.Top-float64(box.Top)
	return v
}

// Box returns the pixels that a rectangle in metres touches, cut to the picture.
func (v Viewport) Box(left, top, right, bottom float64) grid.Box {
	left, top = v.ToPixels(left, top)
	right, bottom = v.ToPixels(right, bottom)
	return grid.Box{Left: cut(left, v.W), Top: cut(top, v.H), Right: cut(math.Ceil(right), v.W), Bottom: cut(math.Ceil(bottom), v.H)}
}

// CellRow returns which of so many rows of cells holds the centre of a row of pixels.
func (v Viewport) CellRow(y, rows int) int {
	return cut((float64(y)+0.5-v.Top)/v.Down*float64(rows), rows-1)
}

// Cells returns those cells of a grid that the picture shows.
func (v Viewport) Cells(columns, rows int) grid.Box {
	return Whole(columns, rows, v.Across, v.Down).Box(-v.Left, -v.Top, float64(v.W)-v.Left, float64(v.H)-v.Top)
}
