package terrainpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/random"
	"eddy/sim/paint"
)

// rockSide is the size of the repeating picture of a rock face, in texels.
const rockSide = 256

// rock is the light on an upright face of rock: ledges and cracks. A flat picture has nothing to say about such a
// face, and would be smeared down it.
type rock struct {
	// tile is about 0, and its rows are levels.
	tile   []float32
	camera *paint.Camera
	// start places the flat picture's corner on the tile, and perHeight is texels per pixel of height.
	start, perHeight float32
}

func (r *rock) begin(camera *paint.Camera, flat paint.Viewport) {
	if r.tile == nil {
		r.tile = make([]float32, rockSide*(rockSide+1))
		for n, o := range [...]struct {
			across, down int
			weight       float32
		}{{8, 16, 1.7}, {16, 32, 1.1}, {32, 16, 1.3}, {64, 32, 0.8}, {64, 64, 0.45}} {
			r.addOctave(n, o.across, o.down, o.weight)
		}
		r.emboss()
	}
	r.camera, r.start = camera, float32(-flat.Left-flat.Top)
	r.perHeight = float32(flat.Scale() / (camera.Scale * camera.CosPitch))
}

// emboss turns the tile's relief into its light, from above and a little from the left.
func (r *rock) emboss() {
	copy(r.tile[rockSide*rockSide:], r.tile)
	tile := lanes.RowAt(r.tile, 0)
	for i := 0; i < rockSide*rockSide; i += lanes.Width {
		here := tile.At(i)
		tile.Put(i, tile.At(i+rockSide).Sub(here).Mul(lanes.Splat(2.4)).Add(tile.At(i+1).Sub(here).Mul(lanes.Splat(1.8))))
	}
}

// addOctave adds creased value noise that has so many lattice points across the tile and down it.
func (r *rock) addOctave(seed, across, down int, weight float32) {
	var lattice [64 * 64]float32
	source := random.Source(seed + 1)
	for k := range across * down {
		lattice[k] = weight * float32(2*source.Float()-1)
	}
	wrap := lanes.SplatInt(int32(across - 1))
	for y := range rockSide {
		j, out := y*down/rockSide, lanes.RowAt(r.tile, y*rockSide)
		above, below := lanes.RowAt(lattice[:], j*across), lanes.RowAt(lattice[:], (j+1)%down*across)
		t := lanes.Smoothstep(lanes.Splat(float32(y*down%rockSide) / rockSide))
		for x := 0; x < rockSide; x += lanes.Width {
			place := lanes.Count(float32(x)).Mul(lanes.Splat(float32(across) / rockSide))
			i := lanes.Nearest(place.Floor())
			next := i.Add(lanes.SplatInt(1)).And(wrap)
			left := lanes.Lerp(lanes.Gather(above, i), lanes.Gather(below, i), t)
			right := lanes.Lerp(lanes.Gather(above, next), lanes.Gather(below, next), t)
			out.Put(x, out.At(x).Add(lanes.Lerp(left, right, lanes.Smoothstep(place.Sub(place.Floor()))).Abs()))
		}
	}
}

// rockIndex returns the texel at a place along the face and a level. Both wrap.
func rockIndex(along, level lanes.Vec) lanes.Ints {
	return wrapped(level, rockSide).Mul(lanes.SplatInt(rockSide)).Add(wrapped(along, rockSide))
}

// wrapped rounds x, modulo a power of two. Adding 1.5 · 2²³ leaves its whole part in the last bits, even if it is negative.
func wrapped(x lanes.Vec, period int32) lanes.Ints {
	return lanes.Bits(x.Add(lanes.Splat(3 << 22))).And(lanes.SplatInt(period - 1))
}

// roughen lights those of n pixels in row y that the flat picture is stretched over: where the
// depth hardly changes from the row above.
//
//go:noinline
func (r *rock) roughen(out, xs, ys, depths, above lanes.Row, y, n int) {
	c, tile, one := r.camera, lanes.RowAt(r.tile, 0), lanes.Splat(1)
	// A pixel's height is (centre − y) · (1 + convergence · depth) − sin · depth.
	up := c.CentreY - float64(y) - 0.5
	height, perDepth := lanes.Splat(float32(up)*r.perHeight), lanes.Splat(float32(up*c.Convergence-c.SinPitch)*r.perHeight)
	for i := 0; i < n; i += lanes.Width {
		depth := depths.At(i)
		recedes := above.At(i).Sub(depth)
		steep := lanes.Splat(0.95).Sub(recedes).Masked(recedes.Greater(lanes.Splat(0)))
		if !lanes.Any(steep.Greater(lanes.Splat(0))) {
			continue
		}
		along := xs.At(i).Add(ys.At(i)).Add(lanes.Splat(r.start))
		bump := lanes.Gather(tile, rockIndex(along, depth.Mul(perDepth).Add(height)))
		// Water and foam are told by their blue, which no rock has.
		pixels := out.At(i)
		stony := lanes.Within(lanes.Splat(0.68).Sub(paint.Channel(pixels, 16)).Mul(lanes.Splat(2)), lanes.Splat(0.36))
		out.Put(i, paint.Lit(pixels, lanes.Within(steep, lanes.Splat(0.55)).Mul(bump).Mul(stony).Add(one)))
	}
}
