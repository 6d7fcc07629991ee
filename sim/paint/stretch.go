package paint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Filter is how a field is interpolated between its samples.
type Filter int

const (
	// Smooth is the cubic B-spline: no cell shows and nothing overshoots, at the price of a slight blur.
	Smooth Filter = iota
	// Sharp is the Catmull–Rom spline: it passes through the samples, and may overshoot a little.
	Sharp
	// Bounded is Sharp, held between the samples on either side. It invents no value, so views of a quantity use it.
	Bounded
)

const taps = 4

// weights returns the filter's weights for the samples at -1, 0, 1 and 2, at a place t between 0 and 1.
func (f Filter) weights(t float32) [taps]float32 {
	s := 1 - t
	if f != Smooth {
		return [taps]float32{-t * s * s / 2, 1 + t*t*(3*t-5)/2, 1 + s*s*(3*s-5)/2, -s * t * t / 2}
	}
	return [taps]float32{s * s * s / 6, (4 + t*t*(3*t-6)) / 6, (4 + s*s*(3*s-6)) / 6, t * t * t / 6}
}

// Stretch resamples one field to the pixels of a canvas, a row at a time. Each row of the field is
// widened once, so most of the work per pixel is one blend of four such rows.
type Stretch struct {
	field *grid.Field
	plan  plan
	// rowAxis places the rows of pixels, as the plan's axis does the columns.
	rowAxis axis
	// tables holds, for even and for odd rows, a row each of first taps, lane patterns and four weights.
	tables []float32
	// rows holds the last four widened rows, and the result.
	rows    []float32
	holding [taps]int
	padded  []float32
	// y is the last row of pixels that was asked for. It is a blend of the sources, by the weights.
	y       int
	sources [taps]lanes.Row
	weights [taps]float32
}

// plan is all that the tables depend on.
type plan struct {
	axis
	width    int
	oddShift float32
	filter   Filter
}

// axis lays pixels along samples that are inset by a margin from both ends of the domain.
type axis struct {
	samples int
	margin  float32
	// start and length place the domain, in pixels.
	start, length float64
}

const tableRows = 2 + taps

// Begin is [Stretch.Show] for the whole of a field, whatever the canvas shows.
func (s *Stretch) Begin(f *grid.Field, filter Filter, width, height int) {
	s.Show(f, filter, Whole(width, height, 1, 1))
}

// Show starts on the part of a field that a viewport shows. The field must not change until its last [Stretch.Row].
func (s *Stretch) Show(f *grid.Field, filter Filter, view Viewport) {
	s.field, s.holding, s.y = f, [taps]int{-1, -1, -1, -1}, math.MinInt
	s.rowAxis = axis{f.H, f.Y / f.Pitch, view.Top, view.Down}
	if p := (plan{axis{f.W, f.X, view.Left, view.Across}, view.W, f.OddShift, filter}); p != s.plan {
		s.plan = p
		s.rows, s.padded = Grow(s.rows, (taps+1)*s.stride()), Grow(s.padded, f.W+4*taps)
		s.tables = Grow(s.tables, 2*tableRows*s.stride())
		s.fillTable(0)
		s.fillTable(1)
	}
}

func (s *Stretch) stride() int { return lanes.RoundUp(s.plan.width) + lanes.Width }

func (s *Stretch) table(parity int) lanes.Row {
	return lanes.RowAt(s.tables, parity*tableRows*s.stride())
}

// locate returns the sample at or before a pixel's centre and the way from it to the next.
func (a *axis) locate(pixel int, shift float32) (int, float32) {
	place := (float64(pixel)+0.5-a.start)/a.length*(float64(a.samples-1)+2*float64(a.margin)) - float64(a.margin+shift)
	place = lanes.Lesser(lanes.Greater(place, -1), float64(a.samples))
	whole := int(place+1) - 1
	return whole, float32(place - float64(whole))
}

// padding is how many copies of its first sample stand before a padded row.
const padding = 2

func (s *Stretch) fillTable(parity int) {
	p, table, stride := &s.plan, s.table(parity), s.stride()
	for x := 0; x < p.width; x += lanes.Width {
		var first [lanes.Width]int
		for lane := range first {
			i, t := p.locate(min(x+lane, p.width-1), float32(parity)*p.oddShift)
			first[lane] = i - 1 + padding
			table.Set(x+lane, float32(first[lane]))
			for tap, weight := range p.filter.weights(t) {
				table.Set((2+tap)*stride+x+lane, weight)
			}
		}
		table.Put(x, lanes.FromBits(lanes.Nearest(table.At(x))))
		table.Put(stride+x, lanes.Pattern(0, (first[1]-first[0])&3, (first[2]-first[0])&3, (first[3]-first[0])&3))
	}
}

// Row returns the field's values along pixel row y. Ask for rows from the top down.
// The result is valid until the next call.
func (s *Stretch) Row(y int) lanes.Row { return s.Span(y, 0, s.plan.width) }

// Span is [Stretch.Row] for the pixels from one up to another, rounded up to whole vectors. The others are left as they were.
func (s *Stretch) Span(y, from, to int) lanes.Row {
	if y != s.y {
		j, t := s.rowAxis.locate(y, 0)
		s.y, s.weights = y, s.plan.filter.weights(t)
		s.sources = [taps]lanes.Row{s.widened(j - 1), s.widened(j), s.widened(j + 1), s.widened(j + 2)}
	}
	out, above, below := lanes.RowAt(s.rows, taps*s.stride()), s.sources[1].Shift(from), s.sources[2].Shift(from)
	blendRows(out.Shift(from), s.sources[0].Shift(from), above, below, s.sources[3].Shift(from), &s.weights, to-from)
	if s.plan.filter == Bounded {
		boundRow(out.Shift(from), above, below, to-from)
	}
	return out
}

func (s *Stretch) widened(j int) lanes.Row {
	f := s.field
	j = min(max(j, 0), f.H-1)
	row := lanes.RowAt(s.rows, j%taps*s.stride())
	if s.holding[j%taps] == j {
		return row
	}
	s.holding[j%taps] = j
	line, padded := f.Line(j), lanes.RowAt(s.padded, 0)
	padded.Put(0, lanes.Splat(line[0]))
	copy(s.padded[padding:], line)
	padded.Put(padding+f.W, lanes.Splat(line[f.W-1]))
	if s.plan.length >= float64(f.W) {
		widen(row, padded, s.table(j&1), s.stride(), s.plan.width)
	} else {
		narrow(row, padded, s.table(j&1), s.stride(), s.plan.width)
	}
	if s.plan.filter == Bounded {
		boundColumns(row, padded, s.table(j&1), s.plan.width)
	}
	return row
}

// boundColumns holds each pixel between its two middle taps.
//
//go:noinline
func boundColumns(out, in, table lanes.Row, n int) {
	left, right := in.Shift(1), in.Shift(2)
	for x := 0; x < n; x += lanes.Width {
		first := lanes.Bits(table.At(x))
		out.Put(x, median(out.At(x), lanes.Gather(left, first), lanes.Gather(right, first)))
	}
}

//go:noinline
func boundRow(out, above, below lanes.Row, n int) {
	for x := 0; x < n; x += lanes.Width {
		out.Put(x, median(out.At(x), above.At(x), below.At(x)))
	}
}

// median returns x, held between a and b.
func median(x, a, b lanes.Vec) lanes.Vec {
	return lanes.Max(lanes.Min(a, b), lanes.Min(lanes.Max(a, b), x))
}

// widen filters a row that has at least one pixel per sample. Four pixels then draw each tap from
// four neighbouring samples, so one load and one shuffle replace a gather.
//
//go:noinline
func widen(out, in, table lanes.Row, stride, n int) {
	for x := 0; x < n; x += lanes.Width {
		first, pattern := table.Int(x), table.At(stride+x)
		sum := lanes.Pick(in.At(first), pattern).Mul(table.At(2*stride + x))
		sum = sum.Add(lanes.Pick(in.At(first+1), pattern).Mul(table.At(3*stride + x)))
		sum = sum.Add(lanes.Pick(in.At(first+2), pattern).Mul(table.At(4*stride + x)))
		out.Put(x, sum.Add(lanes.Pick(in.At(first+3), pattern).Mul(table.At(5*stride+x))))
	}
}

// narrow filters a row that has more samples than pixels.
//
//go:noinline
func narrow(out, in, table lanes.Row, stride, n int) {
	for x := 0; x < n; x += lanes.Width {
		first, sum := lanes.Bits(table.At(x)), lanes.Splat(0)
		for tap := range taps {
			sum = sum.Add(lanes.Gather(in.Shift(tap), first).Mul(table.At((2+tap)*stride + x)))
		}
		out.Put(x, sum)
	}
}

//go:noinline
func blendRows(out, a, b, c, d lanes.Row, weights *[taps]float32, n int) {
	wa, wb, wc, wd := lanes.Splat(weights[0]), lanes.Splat(weights[1]), lanes.Splat(weights[2]), lanes.Splat(weights[3])
	for x := 0; x < n; x += lanes.Width {
		out.Put(x, a.At(x).Mul(wa).Add(b.At(x).Mul(wb)).Add(c.At(x).Mul(wc).Add(d.At(x).Mul(wd))))
	}
}
