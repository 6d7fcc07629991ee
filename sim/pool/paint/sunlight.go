package poolpaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// sunlight is the sun on the floor: 1 under still water. A ray through each of its samples is bent by
// the surface and added up where it lands, so its bright lines are true caustics.
type sunlight struct {
	// shade is the share of the sun that the sides, walls and bodies hold back, in each cell.
	shade                  *grid.Field
	slopeX, slopeY, shaded paint.Stretch
	// samples has w × h floats in rows of stride, with a margin all round.
	samples      []float32
	w, h, stride int
	// lastSlopes holds the slopes of the row of rays before this one.
	lastSlopes []float32
	// scale is samples per pixel.
	scale float32
}

const (
	// mostRays bounds the work for large pictures, in which light is softer than a pixel anyway.
	mostRays = 300_000
	margin   = lanes.Width
)

func (s *sunlight) row(j int) lanes.Row { return lanes.RowAt(s.samples, (j+margin)*s.stride+margin) }

// shine finds the light on the floor.
func (p *Painter) shine(canvas *paint.Canvas) {
	s := &p.sunlight
	p.castShadows(canvas)
	s.scale = float32(min(math.Sqrt(mostRays/float64(canvas.W*canvas.H)), 1))
	s.w, s.h = int(float32(canvas.W)*s.scale+0.99), int(float32(canvas.H)*s.scale+0.99)
	s.stride = lanes.RoundUp(s.w) + 2*margin
	s.samples = paint.Grow(s.samples, s.stride*(s.h+2*margin))
	s.lastSlopes = paint.Grow(s.lastSlopes, 2*s.stride)
	clear(s.samples)
	clear(s.lastSlopes)
	s.slopeX.Begin(p.slopeX, paint.Smooth, s.w, s.h)
	s.slopeY.Begin(p.slopeY, paint.Smooth, s.w, s.h)
	s.shaded.Begin(s.shade, paint.Smooth, s.w, s.h)
	for j := range s.h {
		s.scatter(j, s.slopeX.Row(j), s.slopeY.Row(j), s.shaded.Row(j), sunBend*depthOf(canvas)*s.scale)
	}
	// The blur hides the lattice of the rays. It works in place, and so moves all up and left by one.
	for j := -1; j <= s.h; j++ {
		blurRow(s.row(j).Shift(-1), 1, s.w+1)
	}
	for j := -1; j < s.h; j++ {
		blurRow(s.row(j).Shift(-1), s.stride, s.w+1)
	}
}

// scatter sends the rays of row j, and shares each among the four samples where it lands. Rays on a square
// lattice would beat with the samples, so odd rows start half a sample to the right and odd columns half a sample up.
//
//go:noinline
func (s *sunlight) scatter(j int, slopeX, slopeY, shade lanes.Row, bend float32) {
	// Rays that miss the floor land in the margin.
	const spare = margin - 1
	upper, lower, stride := s.row(-spare).Shift(-spare), s.row(1-spare).Shift(-spare), lanes.Splat(float32(s.stride))
	aside, up, bent, one := lanes.Splat(float32(j&1)/2), lanes.Of(0, 0.5, 0, 0.5), lanes.Splat(-bend), lanes.Splat(1)
	column, row := lanes.Count(spare).Add(aside), lanes.Splat(float32(j+spare)).Sub(up)
	lastX, lastY := lanes.RowAt(s.lastSlopes, 0), lanes.RowAt(s.lastSlopes, s.stride)
	slopeX.Set(lanes.RoundUp(s.w), 0)
	slopeY.Set(lanes.RoundUp(s.w), 0)
	right, bottom := lanes.Splat(float32(s.w+spare+1)), lanes.Splat(float32(s.h+spare+1))
	for i, n := 0, s.w; i < n; i += lanes.Width {
		x := lanes.Within(column.Add(between(slopeX, lastX, i, aside, up).Mul(bent)), right)
		y := lanes.Within(row.Add(between(slopeY, lastY, i, aside, up).Mul(bent)), bottom)
		lastX.Put(i, slopeX.At(i))
		lastY.Put(i, slopeY.At(i))
		left, top, light := x.Floor(), y.Floor(), one.Sub(shade.At(i))
		at, below := lanes.Nearest(top.Mul(stride).Add(left)), light.Mul(y.Sub(top))
		above := light.Sub(below)
		b, d := above.Mul(x.Sub(left)), below.Mul(x.Sub(left))
		a, c := above.Sub(b), below.Sub(d)
		upper.AddPair(int(at.GetElem(0)), a.GetElem(0), b.GetElem(0))
		lower.AddPair(int(at.GetElem(0)), c.GetElem(0), d.GetElem(0))
		upper.AddPair(int(at.GetElem(1)), a.GetElem(1), b.GetElem(1))
		lower.AddPair(int(at.GetElem(1)), c.GetElem(1), d.GetElem(1))
		upper.AddPair(int(at.GetElem(2)), a.GetElem(2), b.GetElem(2))
		lower.AddPair(int(at.GetElem(2)), c.GetElem(2), d.GetElem(2))
		upper.AddPair(int(at.GetElem(3)), a.GetElem(3), b.GetElem(3))
		lower.AddPair(int(at.GetElem(3)), c.GetElem(3), d.GetElem(3))
		column = column.Add(lanes.Splat(lanes.Width))
	}
}

// between returns a row's values some way toward the next column and toward the last row.
func between(row, last lanes.Row, i int, aside, up lanes.Vec) lanes.Vec {
	value := row.At(i)
	return value.Add(row.At(i + 1).Sub(value).Mul(aside)).Add(last.At(i).Sub(value).Mul(up))
}

// blurRow replaces each sample with (itself + 2 · next + the one after) / 4.
//
//go:noinline
func blurRow(row lanes.Row, step, n int) {
	quarter := lanes.Splat(0.25)
	for i := 0; i < n; i += lanes.Width {
		next := row.At(i + step)
		row.Put(i, row.At(i).Add(row.At(i+2*step)).Add(next.Add(next)).Mul(quarter))
	}
}

// lookUp starts a line with the sunlight where each pixel's ray meets the floor. Blue bends more than
// red, which fringes the caustics.
//
//go:noinline
func (s *sunlight) lookUp(l *line, bend float32) {
	const fringe = 0.45
	upper, lower, stride := s.row(-1).Shift(-1), s.row(0).Shift(-1), lanes.Splat(float32(s.stride))
	slopeX, slopeY, sun, red, green, blue := l.slopeX, l.slopeY, l.sun, l.light[0], l.light[1], l.light[2]
	column, step := lanes.Count(0.5).Mul(lanes.Splat(s.scale)).Sub(lanes.Splat(0.5)), lanes.Splat(lanes.Width*s.scale)
	row, bent := lanes.Splat((float32(l.y)+0.5)*s.scale-0.5), lanes.Splat(-bend*s.scale)
	right, bottom := lanes.Splat(float32(s.w-1)), lanes.Splat(float32(s.h-1))
	for i, n := 0, l.width; i < n; i += lanes.Width {
		x, y := lanes.Within(column.Add(slopeX.At(i).Mul(bent)), right), lanes.Within(row.Add(slopeY.At(i).Mul(bent)), bottom)
		left, top := x.Floor(), y.Floor()
		at := lanes.Nearest(top.Mul(stride).Add(left))
		above := lanes.Lerp(lanes.Gather(upper, at), lanes.Gather(upper.Shift(1), at), x.Sub(left))
		below := lanes.Lerp(lanes.Gather(lower, at), lanes.Gather(lower.Shift(1), at), x.Sub(left))
		light, spread := lanes.Lerp(above, below, y.Sub(top)), below.Sub(above).Mul(lanes.Splat(fringe))
		sun.Put(i, light)
		red.Put(i, light.Sub(spread))
		green.Put(i, light)
		blue.Put(i, light.Add(spread))
		column = column.Add(step)
	}
}
