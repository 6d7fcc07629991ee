package terrainpaint

import (
	"math"

	"eddy/sim/internal/grid"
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
	tile *grid.Field
	// fitted is the tile at the size that the picture shows it: side pixels, and a vector more in each row.
	fitted  []float32
	side    int
	stretch paint.Stretch
	molten  bool
	copies  [2]rippleCopy
	// perPixel is in texels, and row holds the texture along a row of the picture.
	perPixel float32
	row      []float32
	// places holds, for each copy, where in fitted the vectors of that row lie.
	places []float32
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
		r.tile, r.molten, r.side = grid.Shape{W: tileSide, H: tileSide}.Cells(), molten, 0
		if molten {
			r.makeCracks()
		} else {
			r.makeWavelets()
		}
	}
	// The texture is fixed to the domain, and halves each time the zoom doubles, so that its texels never show.
	split := 1 << int(max(math.Log2(f.Zoom())+0.5, 0))
	perPixel := min(max(float32(spanTexels*float64(split)/f.span()), 0.2), 1.4)
	if molten {
		perPixel *= 1.5
	}
	r.fit(perPixel)
	r.row, r.places = paint.Grow(r.row, f.W+lanes.Width), paint.Grow(r.places, 2*(f.W/lanes.Width+runBlock))
	r.left, r.top = float32(-f.Left), float32(-f.Top)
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
		if f.plain {
			c.weight = 0
		} else if f.tiled {
			// A whole hexagon would blink with the one texel at its centre.
			c.weight /= 4
		}
	}
}

// fit resamples the tile to about so many texels a pixel, so that four pixels can be read with one load.
func (r *ripples) fit(perPixel float32) {
	side := int(tileSide/perPixel + 0.5)
	r.perPixel = tileSide / float32(side)
	if side == r.side {
		return
	}
	r.side, r.fitted = side, paint.Grow(r.fitted, side*(side+lanes.Width))
	r.stretch.Begin(r.tile, paint.Sharp, side, side)
	for y := range side {
		row := lanes.RowAt(r.fitted, y*(side+lanes.Width))
		lanes.Copy(row, r.stretch.Row(y), side)
		row.Put(side, row.At(0))
	}
}

// along returns the texture for some pixels of row y. The drift has a sample for each vector of pixels.
func (r *ripples) along(y int, driftX, driftY lanes.Row, from, to int) lanes.Row {
	out, first, vectors := lanes.RowAt(r.row, 0), from/lanes.Width, lanes.RoundUp(to-from)/lanes.Width
	places := [2]lanes.Row{lanes.RowAt(r.places, 0), lanes.RowAt(r.places, len(r.places)/2)}
	for k := range r.copies {
		c := &r.copies[k]
		left, top := c.x/r.perPixel+r.left+float32(from), c.y/r.perPixel+r.top+float32(y)
		findTexels(places[k], driftX.Shift(first), driftY.Shift(first), left, top, c.age/r.perPixel, float32(r.side), vectors)
	}
	mixTexels(out.Shift(from), lanes.RowAt(r.fitted, 0), places[0], places[1], r.copies[0].weight, r.copies[1].weight, vectors)
	return out
}

// findTexels sets the index in the fitted tile of each vector of pixels: its place − age · drift, wrapped round.
//
//go:noinline
func findTexels(out, driftX, driftY lanes.Row, left, top, age, side float32, n int) {
	x, y, back := lanes.Count(0).Mul(lanes.Splat(lanes.Width)).Add(lanes.Splat(left+0.5)), lanes.Splat(top+0.5), lanes.Splat(age)
	whole, perSide, last, stride := lanes.Splat(side), lanes.Splat(1/side), lanes.Splat(side-1), lanes.Splat(side+lanes.Width)
	for i := 0; i < n; i += lanes.Width {
		column, row := x.Sub(driftX.At(i).Mul(back)), y.Sub(driftY.At(i).Mul(back))
		column = lanes.Within(column.Sub(column.Mul(perSide).Floor().Mul(whole)), last).Floor()
		row = lanes.Within(row.Sub(row.Mul(perSide).Floor().Mul(whole)), last).Floor()
		out.Put(i, lanes.FromBits(lanes.Nearest(row.Mul(stride).Add(column))))
		x = x.Add(lanes.Splat(lanes.Width * lanes.Width))
	}
}

//go:noinline
func mixTexels(out, tile, first, second lanes.Row, firstWeight, secondWeight float32, n int) {
	ofFirst, ofSecond := lanes.Splat(firstWeight), lanes.Splat(secondWeight)
	for i := range n {
		out.Put(i*lanes.Width, tile.At(first.Int(i)).Mul(ofFirst).Add(tile.At(second.Int(i)).Mul(ofSecond)))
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
			addWave(r.tile.Row(y), float32(phase+down*float64(y)/tileSide), float32(across/tileSide))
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
			r.tile.Row(y).Put(x, lanes.Exp2(nearest.Sub(next).Mul(lanes.Splat(0.45))))
		}
	}
}
