package terrainpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/internal/random"
	"eddy/sim/paint"
)

const (
	// tileSide is the size of the repeating texture, in texels, and spanTexels how many cross the picture,
	// unless that makes them much smaller than its pixels.
	tileSide   = 256
	spanTexels = 1200
	// mostDrift is the farthest that the flow carries the texture in a cycle, in texels.
	mostDrift = 54
)

// ripples is a texture that rides the flow: wavelets on water, and cracks in lava. Two copies are
// carried along, and each starts again while the other shows. So it depends on the time and the
// present velocity alone, and a restored state looks the same.
type ripples struct {
	tile   []float32
	molten bool
	copies [2]rippleCopy
	// perPixel is in texels, and row holds the texture along a row of the picture.
	perPixel float32
	row      []float32
	// left and top place the picture's corner on the domain, in pixels.
	left, top float32
}

type rippleCopy struct {
	// age runs from −½ to ½ in a cycle. X and y place the copy, anew in each cycle.
	age, x, y, weight float32
}

// begin readies the texture for a frame, so many cycles after the start.
func (r *ripples) begin(f frame, molten bool, cycles float64) {
	if r.tile == nil || molten != r.molten {
		r.tile, r.molten = paint.Grow(r.tile, tileSide*tileSide), molten
		if clear(r.tile); molten {
			r.makeCracks()
		} else {
			r.makeWavelets()
		}
	}
	// The texture is fixed to the domain, and halves each time the zoom doubles, so that its texels never show.
	split := 1 << int(max(math.Log2(f.Zoom())+0.5, 0))
	r.perPixel, r.row = min(float32(spanTexels*float64(split)/f.span()), 1.4), paint.Grow(r.row, f.W+lanes.Width)
	r.left, r.top = float32(-f.Left), float32(-f.Top)
	if molten {
		r.perPixel *= 1.5
	}
	for k := range r.copies {
		c, time := &r.copies[k], cycles+float64(k)/2
		cycle := math.Floor(time)
		c.age = float32(time-cycle) - 0.5
		c.weight = 1 - 2*max(c.age, -c.age)
		if molten {
			// Both copies have the same plates, so a crust that stands still does not change.
			c.x, c.y, c.weight = 0, 0, c.weight*c.weight*(3-2*c.weight)
		} else {
			// Wavelets are new in each cycle, and a breeze moves them. Their squares add up to 1.
			source := random.Source(2*int64(cycle) + int64(k))
			c.x, c.y = float32(tileSide*source.Float())+(5-3*float32(k))*c.age, float32(tileSide*source.Float())+5*c.age
			c.weight = float32(math.Sqrt(float64(c.weight)))
		}
		if f.tiled {
			// A whole hexagon would blink with the one texel at its centre.
			c.weight /= 4
		}
	}
}

// along returns the texture for the pixels of row y from x on, given their drift.
func (r *ripples) along(x, y int, driftX, driftY lanes.Row, n int) lanes.Row {
	out := lanes.RowAt(r.row, 0)
	clear(r.row[:lanes.RoundUp(n)])
	for k := range r.copies {
		c := &r.copies[k]
		left, top := c.x+(r.left+float32(x))*r.perPixel, c.y+(r.top+float32(y))*r.perPixel
		addTexels(out, lanes.RowAt(r.tile, 0), driftX, driftY, left, top, r.perPixel, c, n)
	}
	return out
}

// addTexels adds weight · tile(place − age · drift).
//
//go:noinline
func addTexels(out, tile, driftX, driftY lanes.Row, left, top, perPixel float32, c *rippleCopy, n int) {
	// Adding this leaves a float's whole part in its last bits, even if it is negative.
	whole, wrap, down := lanes.Splat(3<<22), lanes.SplatInt(tileSide-1), lanes.SplatInt(tileSide)
	x, y := lanes.Count(0).Mul(lanes.Splat(perPixel)).Add(lanes.Splat(left)), lanes.Splat(top)
	stride, age, weight := lanes.Splat(lanes.Width*perPixel), lanes.Splat(c.age), lanes.Splat(c.weight)
	for i := 0; i < n; i += lanes.Width {
		column := lanes.Bits(x.Sub(driftX.At(i).Mul(age)).Add(whole)).And(wrap)
		row := lanes.Bits(y.Sub(driftY.At(i).Mul(age)).Add(whole)).And(wrap)
		out.Put(i, out.At(i).Add(lanes.Gather(tile, row.Mul(down).Add(column)).Mul(weight)))
		x = x.Add(stride)
	}
}

// makeWavelets adds waves that fit the tile, of all lengths and directions. Their spread is about 1.
func (r *ripples) makeWavelets() {
	const waves = 100
	source := random.Source(1)
	for range waves {
		share, slant := source.Float(), 2*source.Float()-1
		size := 8 + share*(30+46*share)
		across, down := math.Floor(size*slant), math.Floor(size*math.Sqrt(1-slant*slant))
		phase := source.Float()
		for y := range tileSide {
			addWave(lanes.RowAt(r.tile, y*tileSide), float32(phase+down*float64(y)/tileSide), float32(across/tileSide))
		}
	}
}

// addWave adds a sine, made of two parabolas, whose phase is counted in turns.
//
//go:noinline
func addWave(row lanes.Row, phase, perTexel float32) {
	turns, stride := lanes.Count(0).Mul(lanes.Splat(perTexel)).Add(lanes.Splat(phase)), lanes.Splat(lanes.Width*perTexel)
	half, height := lanes.Splat(0.5), lanes.Splat(16.0/7)
	for x := 0; x < tileSide; x += lanes.Width {
		t := turns.Sub(turns.Floor()).Sub(half)
		row.Put(x, row.At(x).Add(t.Mul(half.Sub(t.Abs())).Mul(height)))
		turns = turns.Add(stride)
	}
}

// makeCracks breaks the tile into plates around random points. It is 1 on a crack, and falls to 0 inside a plate.
func (r *ripples) makeCracks() {
	const plates, size = 16, tileSide / 16
	for y := range tileSide {
		for x := 0; x < tileSide; x += lanes.Width {
			nearest, next := lanes.Splat(tileSide), lanes.Splat(tileSide)
			for k := range 9 {
				i, j := x/size+k%3-1, y/size+k/3-1
				source := random.Source(j&(plates-1)*plates + i&(plates-1))
				dx := lanes.Count(float32(float64(x) - size*(float64(i)+source.Float())))
				dy := lanes.Splat(float32(float64(y) - size*(float64(j)+source.Float())))
				distance := dx.Mul(dx).Add(dy.Mul(dy)).Sqrt()
				nearest, next = lanes.AtMost(nearest, distance), lanes.AtMost(next, lanes.AtLeast(nearest, distance))
			}
			lanes.RowAt(r.tile, y*tileSide).Put(x, lanes.Exp2(nearest.Sub(next).Mul(lanes.Splat(0.45))))
		}
	}
}
