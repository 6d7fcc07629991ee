// Package paint is what the models' painters share: the canvas, the camera, smooth enlargement of fields,
// colour maps, lines and the overlays that follow a flow.
package paint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// Canvas is a picture being painted. Each float holds the four bytes of a pixel.
type Canvas struct {
	// Viewport gives the size, W × H, and the part of the domain that is in the picture.
	Viewport
	// Scene is set while the picture is tilted or turned. [Canvas.Project] then follows it, and the
	// viewport only says what part of the domain may be in view.
	Scene *Scene
	// Legend is set by a painter whose colours show a quantity.
	Legend Legend
	// Charted is that quantity in each cell.
	Charted *grid.Field
	// Range, if not nil, fixes the ends of the legend. Flatten, if not nil, finishes each flat picture. Both outlast [Canvas.Show].
	Range   *spec.Point
	Flatten interface{ FlattenCells(*Canvas) }
	// Ink is the colour of overlays. A painter with a light background makes it dark.
	Ink Color

	pixels []float32
	dither []float32
	// backdrop is scratch for [Backdrop.Fill].
	backdrop []float32
}

// Follow makes [Canvas.Project] follow a scene that has been painted tilted or turned.
func (c *Canvas) Follow(scene *Scene) {
	left, top, right, bottom := scene.seen(scene.Z, scene.Z)
	c.Scene, c.Across = scene, float64(c.W)*c.Width/max(right-left, 1e-9*c.Width)
	c.Down = float64(c.H) * c.Height / max(bottom-top, 1e-9*c.Height)
	c.Left, c.Top = -left/c.Width*c.Across, -top/c.Height*c.Down
}

// Scale returns the pixels per metre: in a tilted picture, at the point looked at.
func (c *Canvas) Scale() float64 {
	if c.Scene != nil {
		return c.Scene.Scale
	}
	return c.Viewport.Scale()
}

// Project returns the place in the picture of the surface over a point in metres, and false if something hides it.
func (c *Canvas) Project(x, y float32) (px, py float32, seen bool) {
	if c.Scene != nil {
		across, down, seen := c.Scene.Locate(float64(x), float64(y), c.Scene.Height(float64(x), float64(y)))
		return float32(across), float32(down), seen
	}
	across, down := c.ToPixels(float64(x), float64(y))
	return float32(across), float32(down), true
}

// Reset is [Canvas.Show] for a whole domain, of one metre to the pixel.
func (c *Canvas) Reset(width, height int) {
	c.Show(Whole(width, height, float64(width), float64(height)))
}

// Show readies the canvas for a picture of a viewport. Every pixel must then be painted.
func (c *Canvas) Show(view Viewport) {
	width, height := view.W, view.H
	c.Viewport, c.Scene, c.Legend, c.Ink = view, nil, Legend{}, Color{1, 1, 1}
	c.Charted = nil
	c.pixels = Grow(c.pixels, width*height+lanes.Width)
	if n := ditherTile * (ditherTile + width + lanes.Width); len(c.dither) != n {
		c.dither = Grow(c.dither, n)
		fillDither(c.dither)
	}
}

// Clear makes every pixel transparent.
func (c *Canvas) Clear() { clear(c.pixels) }

// Lend readies another canvas for the flat picture from which this one's will be made.
func (c *Canvas) Lend(flat *Canvas, view Viewport) {
	flat.Show(view)
	flat.Range = c.Range
}

// Adopt finishes a flat picture, which may be this canvas's own, and takes over what its painter said of it.
func (c *Canvas) Adopt(flat *Canvas) {
	if c.Flatten != nil {
		c.Flatten.FlattenCells(flat)
	}
	c.Legend, c.Charted, c.Ink = flat.Legend, flat.Charted, flat.Ink
}

// Grow returns a slice of n floats, in the memory of old if that is enough.
func Grow(old []float32, n int) []float32 {
	if cap(old) < n {
		return make([]float32, n)
	}
	return old[:n]
}

// Row returns row y, for pixels that [Pack] made. Rows have no padding, so a row's last vector may
// run into the next: paint from the top down.
func (c *Canvas) Row(y int) lanes.Row { return lanes.RowAt(c.pixels, y*c.W) }

// Pixels returns row y as a slice, for copying pixels that are already packed.
func (c *Canvas) Pixels(y int) []float32 { return c.pixels[y*c.W:][:c.W] }

// FlattenNow applies the cells overlay, if the picture has it, so that what is painted next stays on top of it.
func (c *Canvas) FlattenNow() {
	if c.Flatten != nil {
		c.Flatten.FlattenCells(c)
		c.Flatten = nil
	}
}

// Table returns the pixels for sampling. The picture must have at least 2 × 2.
func (c *Canvas) Table() lanes.Table {
	return lanes.Table{Origin: c.Row(0), W: c.W, H: c.H, Stride: c.W}
}

// Bytes returns the picture as red, green, blue and straight alpha.
func (c *Canvas) Bytes() []byte { return lanes.Bytes(c.pixels[:c.W*c.H]) }

const ditherTile = 16

// Dither returns for row y a pattern of under half a level either way. Added to each channel
// before [Pack], it hides banding, and leaves a colour that is a whole level as it is.
func (c *Canvas) Dither(y int) lanes.Row {
	return lanes.RowAt(c.dither, y%ditherTile*(len(c.dither)/ditherTile)+y/ditherTile*7%ditherTile)
}

// fillDither uses the R2 sequence, whose values are evenly spread in any small patch.
func fillDither(rows []float32) {
	stride := len(rows) / ditherTile
	for i := range rows {
		phase := uint32(i%stride)*3242174889 + uint32(i/stride)*2447445414
		rows[i] = float32(int32(phase)>>16) * (0.9 / 65536 / 255)
	}
}

// Pack makes pixels from display (sRGB) channels and straight alpha, each limited to [0, 1].
func Pack(r, g, b, a lanes.Vec) lanes.Vec {
	color := Level(r).And(lanes.SplatInt(255)).Or(Level(g).ShiftAllLeft(8)).Or(Level(b).ShiftAllLeft(16))
	return lanes.FromBits(color.Or(Level(a).ShiftAllLeft(24)))
}

// Opaque makes pixels with an alpha of 1 from each channel's [Level]. The two are apart so that both inline.
func Opaque(r, g, b lanes.Ints) lanes.Vec {
	return lanes.FromBits(r.Or(g.ShiftAllLeft(8)).Or(b.ShiftAllLeft(16).Or(lanes.SplatInt(-1 << 24))))
}

// Level returns a display channel, limited to [0, 1], in the lowest byte. Adding 2²³ rounds it there,
// and the exponent that this leaves in the top byte is shifted out or hidden under alpha.
func Level(x lanes.Vec) lanes.Ints {
	return lanes.Bits(lanes.Within(x, lanes.Splat(1)).Mul(lanes.Splat(255)).Add(lanes.Splat(1 << 23)))
}

// Channel unpacks one channel of pixels: red at a shift of 0, green 8, blue 16 and alpha 24.
func Channel(pixels lanes.Vec, shift uint64) lanes.Vec {
	return lanes.Bits(pixels).ShiftAllRight(shift).And(lanes.SplatInt(255)).ConvertToFloat32().Mul(lanes.Splat(1.0 / 255))
}
