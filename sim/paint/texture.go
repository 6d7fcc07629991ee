package paint

import (
	"math"

	"eddy/sim/internal/lanes"
)

// mostTexels bounds the flat picture that a tilted one is made from, in pictures of its own size.
const mostTexels = 1.6

// Texture returns the viewport of a flat picture that holds all that the camera can see between two heights.
// It changes in steps, and not at all while the whole domain is in view, so that painters keep their caches.
func (c *Camera) Texture(low, high, sharpness float64) Viewport {
	left, top, right, bottom := c.seen(low, high)
	view, pixels := c.Flat, float64(c.Flat.W)*float64(c.Flat.H)
	fitted := min(float64(view.W)/view.Width, float64(view.H)/view.Height)
	// A phone's tall picture shows a wide domain end on, and so larger than it does flat.
	base := sharpness * math.Sqrt(fitted*math.Sqrt(pixels/(view.Width*view.Height)))
	step := math.Floor(math.Sqrt(pixels)/6) + 2
	most := mostTexels*pixels + 16
	for level := math.Round(4 * math.Log2(view.Scale()/fitted)); ; level-- {
		scale := base * math.Exp2(level/4)
		view.Across, view.Down = max(math.Round(scale*view.Width), 2), max(math.Round(scale*view.Height), 2)
		whole := view.Across*view.Down <= most
		view.Left, view.W = snap(left/view.Width, right/view.Width, view.Across, step, whole)
		view.Top, view.H = snap(top/view.Height, bottom/view.Height, view.Down, step, whole)
		if float64(view.W)*float64(view.H) <= most {
			return view
		}
	}
}

// snap widens a stretch, given as shares of a length in pixels, to whole steps. It returns a viewport's offset and size.
func snap(from, to, length, step float64, whole bool) (offset float64, pixels int) {
	if whole {
		return 0, int(length)
	}
	to = min(max(math.Ceil(to*length/step)*step, 2), length)
	from = max(min(math.Floor(from*length/step)*step, to-2), 0)
	return -from, int(to - from)
}

// seen returns a rectangle in metres that holds all of the domain that is in view between two heights.
func (c *Camera) seen(low, high float64) (left, top, right, bottom float64) {
	width, height := c.Flat.Width, c.Flat.Height
	reach := math.Hypot(width, height) * c.Scale
	near, nearOK := c.Depth(float64(c.Flat.H), high)
	far, farOK := c.Depth(0, low)
	if !nearOK || near < -reach || near > reach {
		near = -reach
	}
	if !farOK || far > reach || far < near {
		far = reach
	}
	left, top = width, height
	for corner := range 4 {
		x, y := c.Ground(float64(corner&1*c.Flat.W), [...]float64{near, far}[corner>>1])
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	return max(left, 0), max(top, 0), min(right, width), min(bottom, height)
}

// Texels says where a pixel of a tilted picture lies among the pixels of a flat one, given its column and depth.
type Texels struct{ X, Y TexelAxis }

// TexelAxis is Start + PerColumn · column + (PerDepth + PerBoth · column) · depth.
type TexelAxis struct{ Start, PerColumn, PerDepth, PerBoth float32 }

// Texels returns the mapping to a flat picture.
func (c *Camera) Texels(flat Viewport) Texels {
	// Steps of many pixels keep the digits that a difference would lose.
	const n = 1024
	x, y := flat.Texel(c.Ground(0.5, 0))
	rightX, rightY := flat.Texel(c.Ground(n+0.5, 0))
	farX, farY := flat.Texel(c.Ground(0.5, n))
	return Texels{
		TexelAxis{float32(x), float32((rightX - x) / n), float32((farX - x) / n), float32((rightX - x) / n * c.Convergence)},
		TexelAxis{float32(y), float32((rightY - y) / n), float32((farY - y) / n), float32((rightY - y) / n * c.Convergence)},
	}
}

// Locate fills xs and ys for n pixels of a row, from column x on.
//
//go:noinline
func (t *Texels) Locate(xs, ys, depths lanes.Row, x, n int) {
	column := lanes.Count(float32(x))
	startX, columnX := lanes.Splat(t.X.Start), lanes.Splat(t.X.PerColumn)
	depthX, bothX := lanes.Splat(t.X.PerDepth), lanes.Splat(t.X.PerBoth)
	startY, columnY := lanes.Splat(t.Y.Start), lanes.Splat(t.Y.PerColumn)
	depthY, bothY := lanes.Splat(t.Y.PerDepth), lanes.Splat(t.Y.PerBoth)
	for i := 0; i < n; i += lanes.Width {
		depth := depths.At(i)
		xs.Put(i, column.Mul(columnX).Add(startX).Add(column.Mul(bothX).Add(depthX).Mul(depth)))
		ys.Put(i, column.Mul(columnY).Add(startY).Add(column.Mul(bothY).Add(depthY).Mul(depth)))
		column = column.Add(lanes.Splat(lanes.Width))
	}
}
