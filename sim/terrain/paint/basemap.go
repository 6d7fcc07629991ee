package terrainpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// How much of the ground's light and shade shows on [paintwork], and on a map, which may have its own: enough to see
// a dyke that is raised under it.
const paintworkRelief, mapRelief = 0.7, 0.3

// basemap is a picture that covers the domain, resampled to the frame.
type basemap struct {
	image *spec.Image
	// mipmaps holds the image with premultiplied alpha, and as many halvings of it as have been needed.
	mipmaps []lanes.Table
	pixels  []float32
	scratch paint.Rows
}

// addMipmap appends one of at least 2 × 2 pixels, and returns it with its memory.
func (b *basemap) addMipmap(width, height int) (*lanes.Table, []float32) {
	width, height = max(width, 2), max(height, 2)
	pixels := make([]float32, width*height+lanes.Width)
	b.mipmaps = append(b.mipmaps, lanes.Table{Origin: lanes.RowAt(pixels, 0), W: width, H: height, Stride: width})
	return &b.mipmaps[len(b.mipmaps)-1], pixels
}

// use takes an image, or nil, and reports whether it is another than the last.
func (b *basemap) use(image *spec.Image) bool {
	if image == b.image {
		return false
	}
	*b = basemap{image: image}
	if image == nil {
		return true
	}
	whole, pixels := b.addMipmap(image.Width, image.Height)
	for j := range whole.H {
		line, row := image.Pix[4*min(j, image.Height-1)*image.Width:][:4*image.Width], lanes.Bytes(pixels[j*whole.W:][:whole.W])
		// An image that is one pixel wide fills two.
		copy(row[copy(row, line):], line)
	}
	premultiply(whole.Origin, whole.W*whole.H)
	return true
}

//go:noinline
func premultiply(pixels lanes.Row, n int) {
	for x := 0; x < n; x += lanes.Width {
		p := pixels.At(x)
		alpha := paint.Channel(p, 24)
		red, green, blue := paint.Channel(p, 0), paint.Channel(p, 8), paint.Channel(p, 16)
		pixels.Put(x, paint.Pack(red.Mul(alpha), green.Mul(alpha), blue.Mul(alpha), alpha))
	}
}

// resample fills the pixels from the smallest mipmap that is still about as fine as the frame.
func (b *basemap) resample(f frame, stride int) {
	n := 0
	for ; float64(b.mipmaps[n].W*b.mipmaps[n].H) > 2.5*max(f.Across*f.Down, 2); n++ {
		if n+1 == len(b.mipmaps) {
			half, pixels := b.addMipmap((b.mipmaps[n].W+1)/2, (b.mipmaps[n].H+1)/2)
			b.sample(pixels, half.W, &b.mipmaps[n], paint.Whole(half.W, half.H, 1, 1))
		}
	}
	b.pixels = paint.Grow(b.pixels, f.H*stride)
	b.sample(b.pixels, stride, &b.mipmaps[n], f.Viewport)
}

// sample interpolates the part of a mipmap that a viewport shows.
func (b *basemap) sample(out []float32, stride int, m *lanes.Table, view paint.Viewport) {
	var xs, ys lanes.Row
	b.scratch.Lend(view.W, &xs, &ys)
	perColumn, perRow := float64(m.W)/view.Across, float64(m.H)/view.Down
	lanes.Ramp(xs, float32((0.5-view.Left)*perColumn-0.5), float32(perColumn), view.W)
	for y := range view.H {
		lanes.Ramp(ys, float32((float64(y)+0.5-view.Top)*perRow-0.5), 0, view.W)
		m.BilinearBytes(lanes.RowAt(out, y*stride), xs, ys, view.W)
	}
}

// layMap puts a map's pixels over the land's. On a sunny plain they keep their colours.
//
//go:noinline
func layMap(land, pixels, light lanes.Row, relief float32, n int) {
	one := lanes.Splat(1)
	for x := 0; x < n; x += lanes.Width {
		under, over := land.At(x), pixels.At(x)
		clear, lit := one.Sub(paint.Channel(over, 24)), lanes.Lerp(one, light.At(x), lanes.Splat(relief))
		red := paint.Channel(under, 0).Mul(clear).Add(paint.Channel(over, 0).Mul(lit))
		green := paint.Channel(under, 8).Mul(clear).Add(paint.Channel(over, 8).Mul(lit))
		blue := paint.Channel(under, 16).Mul(clear).Add(paint.Channel(over, 16).Mul(lit))
		land.Put(x, paint.Opaque(paint.Level(red), paint.Level(green), paint.Level(blue)))
	}
}
