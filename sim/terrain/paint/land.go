package terrainpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// land is the picture of the dry ground. It is painted again only where its cells have changed.
type land struct {
	frame  frame
	swatch swatch
	pixels []float32
	// grain is detail that is finer than the cells, as [noise.makeGrain] packs it.
	grain   []float32
	noise   noise
	basemap basemap
	stale   spans
}

func (l *land) stride() int { return lanes.RoundUp(l.frame.W) + lanes.Width }

func (l *land) row(y int) lanes.Row { return lanes.RowAt(l.pixels, y*l.stride()) }

// copyTo lays row y on a canvas.
func (l *land) copyTo(canvas *paint.Canvas, y int) {
	copy(canvas.Bytes()[4*y*canvas.W:], lanes.Bytes(l.pixels[y*l.stride():][:canvas.W]))
}

// refresh brings the picture up to date. An image lies over the land, and shows a share of its light and shade.
func (l *land) refresh(r *relief, f frame, keys []key, image *spec.Image, share float32) {
	recolored, remapped, moved := l.swatch.use(keys), l.basemap.use(image), f != l.frame
	if moved {
		l.frame = f
		l.pixels = paint.Grow(l.pixels, f.H*l.stride())
		l.grain = paint.Grow(l.grain, len(l.pixels))
		l.noise.makeGrain(l.grain, l.stride(), f)
	}
	if image != nil && (moved || remapped) {
		l.basemap.resample(f, l.stride())
	}
	if recolored || remapped || moved {
		r.stale.Fill(1)
	} else if !r.reshaded {
		return
	}
	r.column.begin(f, paint.Smooth)
	r.row.begin(f, paint.Sharp)
	r.light.begin(f, paint.Sharp)
	l.stale.begin(f, r.stale, 0)
	for y := range f.H {
		for _, s := range l.stale.of(y) {
			first, n, slope, light := y*l.stride()+s.from, s.to-s.from, r.row.span(y, s), r.light.span(y, s)
			if f.plain {
				// Each cell is painted as a sunny plain at its height.
				lanes.Ramp(slope, 0, 0, n)
				lanes.Ramp(light, 1, 0, n)
			}
			out := lanes.RowAt(l.pixels, first)
			paintLand(out, r.column.span(y, s), slope, light, lanes.RowAt(l.grain, first), l.swatch.pixels(), n)
			if image != nil {
				layMap(out, lanes.RowAt(l.basemap.pixels, first), light, share, n)
			}
		}
	}
	clear(r.stale.Data)
	r.reshaded = false
}

// span is the width of a 16:9 picture with as many pixels as the whole domain has. Textures scale with it.
func (f frame) span() float64 { return math.Sqrt(f.Across * f.Down * 16 / 9) }

// paintLand looks up a colour by height and slope, both disturbed by the grain. The colour's alpha says
// how far crags, below ½, or leaves, above it, add to the light. Sunlight is warm and shade is blue.
//
//go:noinline
func paintLand(out, column, row, light, grain, colors lanes.Row, n int) {
	half := lanes.Splat(0.5)
	for x := 0; x < n; x += lanes.Width {
		texel, height, lit := grain.At(x), column.At(x), light.At(x)
		g := paint.Channel(texel, 0).Sub(half)
		height = height.Add(height.Sub(lanes.Splat(shoreColumn - 0.05)).Mul(g).Mul(lanes.Splat(0.36)))
		color := lanes.Gather(colors, swatchIndex(height, row.At(x).Add(g.Mul(lanes.Splat(0.4)))))
		rough := paint.Channel(color, 24).Sub(half)
		bump := paint.Channel(texel, 8).IfElse(rough.Less(lanes.Vec{}), paint.Channel(texel, 16)).Sub(half)
		bump = bump.Mul(rough.Abs()).Mul(lanes.Splat(3.4))
		// The step from shade to sun is steepened, so that ridges are crisper than the cells.
		sunny := lanes.Within(lit.Add(bump).Sub(lanes.Splat(0.52)).Mul(lanes.Splat(1.2)), lanes.Splat(0.26))
		lit = lit.Add(lit.Mul(bump)).Mul(lanes.Splat(0.76)).Add(sunny)
		red := paint.Channel(color, 0).Mul(lit.Mul(lanes.Splat(0.86)).Add(lanes.Splat(0.24)))
		green := paint.Channel(color, 8).Mul(lit.Mul(lanes.Splat(0.72)).Add(lanes.Splat(0.35)))
		blue := paint.Channel(color, 16).Mul(lit.Mul(lanes.Splat(0.5)).Add(lanes.Splat(0.54)))
		out.Put(x, paint.Opaque(paint.Level(red), paint.Level(green), paint.Level(blue)))
	}
}
