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
	shade *grid.Field
	// walls are those that cast shadows, or nil.
	walls                  *grid.Field
	slopeX, slopeY, shaded paint.Stretch
	// samples has w × h floats in rows of stride, with a margin all round.
	samples      []float32
	w, h, stride int
	// lastSlopes holds the slopes of the row of rays before this one.
	lastSlopes []float32
	// view lays the samples on the domain.
	view  paint.Viewport
	table lanes.Table
	floor paint.Stretch
}

const (
	// flatRays and tiltedRays bound the work for large pictures, in which light is softer than a pixel anyway.
	flatRays, tiltedRays = 210_000, 100_000
	margin               = lanes.Width
)

func (s *sunlight) row(j int) lanes.Row { return lanes.RowAt(s.samples, (j+margin)*s.stride+margin) }

// findCaustics finds the light on the floor that a viewport shows, with about so many rays at most.
func (p *Painter) findCaustics(view paint.Viewport, rays float64) {
	s, bend := &p.sunlight, float64(sunBend*p.apparentDepth)
	p.castShadows()
	// Light also comes from beside the picture.
	beside := min(0.5*bend*view.Scale(), 0.25*float64(max(view.W, view.H)))
	view = view.Cropped(grid.Box{
		Left: -int(max(min(beside, -view.Left), 0)), Right: view.W + int(max(min(beside, view.Left+view.Across-float64(view.W)), 0)),
		Top: -int(max(min(beside, -view.Top), 0)), Bottom: view.H + int(max(min(beside, view.Top+view.Down-float64(view.H)), 0)),
	})
	s.view = view.Coarsened(view.Across * math.Sqrt(rays/(float64(view.W)*float64(view.H))))
	s.w, s.h = s.view.W, s.view.H
	s.stride = lanes.RoundUp(s.w) + 2*margin
	s.samples = paint.Grow(s.samples, s.stride*(s.h+2*margin))
	s.lastSlopes = paint.Grow(s.lastSlopes, 2*s.stride)
	clear(s.samples)
	clear(s.lastSlopes)
	s.slopeX.Show(p.slopeX, paint.Smooth, s.view)
	s.slopeY.Show(p.slopeY, paint.Smooth, s.view)
	s.shaded.Show(s.shade, paint.Smooth, s.view)
	floor, _ := p.model.Floor()
	if floor != nil {
		s.floor.Show(floor, paint.Smooth, s.view)
	}
	for j := range s.h {
		slopeX, slopeY := s.slopeX.Row(j), s.slopeY.Row(j)
		if floor != nil {
			shorten(slopeX, slopeY, s.floor.Row(j), float32(1/p.config.Depth), s.w)
		}
		s.scatter(j, slopeX, slopeY, s.shaded.Row(j), float32(bend*s.view.Scale()))
	}
	s.table = lanes.Table{Origin: s.row(-1).Shift(-1), W: s.w, H: s.h, Stride: s.stride}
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

// shorten scales slopes by the share of the depth that is left, since a ray strays less on its way to a high floor.
//
//go:noinline
func shorten(slopeX, slopeY, floor lanes.Row, perDepth float32, n int) {
	for i := 0; i < n; i += lanes.Width {
		share := lanes.Splat(1).Sub(floor.At(i).Mul(lanes.Splat(0.7 * perDepth)))
		slopeX.Put(i, slopeX.At(i).Mul(share))
		slopeY.Put(i, slopeY.At(i).Mul(share))
	}
}

// locate turns n places on the map, in units of so many metres, into places in the table.
func (s *sunlight) locate(xs, ys, across, down lanes.Row, unitX, unitY float32, n int) {
	perX, perY := unitX*float32(s.view.Across/s.view.Width), unitY*float32(s.view.Down/s.view.Height)
	paint.Rescale(xs, across, float32(0.5-s.view.Left)/perX, perX, n)
	paint.Rescale(ys, down, float32(0.5-s.view.Top)/perY, perY, n)
}
