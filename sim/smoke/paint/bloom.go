package smokepaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

const (
	// bloomCells is about how many cells the blurred copy of the picture has.
	bloomCells = 2300
	blurPasses = 3
)

// bloom is the light that bright smoke scatters around it: a small, blurred copy of each channel.
type bloom struct {
	planes  [3]*grid.Field
	spare   *grid.Field
	stretch [3]paint.Stretch
}

func (b *bloom) init(fine grid.Shape) {
	shrink := max(math.Sqrt(float64(fine.W*fine.H)/bloomCells), 1)
	small := grid.Shape{W: int(float64(fine.W-1)/shrink) + 1, H: int(float64(fine.H-1)/shrink) + 1}
	b.planes, b.spare = [3]*grid.Field{small.Cells(), small.Cells(), small.Cells()}, small.Cells()
}

// begin blurs the three channels, and readies them to be read at their own size: as a veil, or as light on the
// background. sum is scratch for one of their rows.
func (b *bloom) begin(light []*grid.Field, thick *grid.Field, sum lanes.Row, look *palette, asVeil bool) {
	for c, small := range b.planes {
		b.blurChannel(small, light[c], thick, sum)
	}
	for j := 0; asVeil && j < b.spare.H; j++ {
		toVeil(b.planes[0].Row(j), b.planes[1].Row(j), b.planes[2].Row(j), look.halo, b.spare.W)
	}
	for c, small := range b.planes {
		if !asVeil {
			dimOver(small.Row(0), look.halo, look.background[c]*look.background[c], small.H*small.Stride)
		}
		b.stretch[c].Begin(small, paint.Smooth, thick.W, thick.H)
	}
}

func (b *bloom) blurChannel(small, light, thick *grid.Field, sum lanes.Row) {
	for j := range small.H {
		top, bottom := j*light.H/small.H, (j+1)*light.H/small.H
		lanes.Mix(sum, light.Row(top), light.Row(top), 0, 0, light.W)
		apart := max((bottom-top)/3, 1)
		for y := top; y < bottom; y += apart {
			addProduct(sum, light.Row(y), thick.Row(y), light.W)
		}
		shrinkRow(small.Row(j), sum, small.W, light.W, 1/float32((bottom-top+apart-1)/apart))
	}
	for range blurPasses {
		blur(b.spare, small, 1)
		blur(small, b.spare, small.Stride)
	}
}

//go:noinline
func addProduct(sum, a, b lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		sum.Put(i, sum.At(i).Add(a.At(i).Mul(b.At(i))))
	}
}

// shrinkRow sets each of n samples to gain × the mean of four, evenly spread over its share of a longer row.
//
//go:noinline
func shrinkRow(out, in lanes.Row, n, longer int, gain float32) {
	ratio, last := lanes.Splat(float32(longer)/float32(n)), lanes.Splat(float32(longer-1))
	for i := 0; i < n; i += lanes.Width {
		var sum lanes.Vec
		for part := float32(0.125); part < 1; part += 0.25 {
			sum = sum.Add(lanes.Gather(in, lanes.Nearest(lanes.AtMost(lanes.Count(float32(i)+part).Mul(ratio).Floor(), last))))
		}
		out.Put(i, sum.Mul(lanes.Splat(gain/4)))
	}
}

// blur averages each sample with the two that are a given distance away in memory.
func blur(out, in *grid.Field, apart int) {
	in.Extend()
	n := in.H * in.Stride
	lanes.Mix(out.Row(0), in.Row(0).Shift(-apart), in.Row(0).Shift(apart), 1, 1, n)
	lanes.Mix(out.Row(0), out.Row(0), in.Row(0), 1.0/3, 1.0/3, n)
}

// row = share·row + background
//
//go:noinline
func dimOver(row lanes.Row, share, background float32, n int) {
	for i := 0; i < n; i += lanes.Width {
		row.Put(i, row.At(i).Mul(lanes.Splat(share)).Add(lanes.Splat(background)))
	}
}
