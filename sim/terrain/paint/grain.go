package terrainpaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/random"
	"eddy/sim/paint"
)

// octave is random values on a triangular lattice, with so many across the domain, and its part in
// each texture.
type octave struct{ across, patches, crags, leaves float32 }

var octaves = [...]octave{
	{29, 0.22, 0, 0},
	{53, 0.2, 2, 0},
	{101, 0.16, 1.6, 0.05},
	{223, 0.14, 0.8, 0.08},
	{641, 0.16, 0.2, 0.24},
}

// noise keeps the octaves' values, so that a camera that pans or zooms allocates nothing.
type noise struct {
	values    [len(octaves)]*grid.Field
	stretches [len(octaves)]paint.Stretch
	rows      []float32
}

// makeGrain gives each pixel three textures about ½, as its red, green and blue: patches that fray the
// edges between colours, the light on crags, and the light on leaves. They are fixed to the ground.
func (n *noise) makeGrain(grain []float32, stride int, f frame) {
	count := 0
	for ; count < len(octaves) && float64(octaves[count].across) < f.span() && !f.tiled; count++ {
		if n.values[count] == nil {
			n.values[count] = randomValues(count, f.Width/f.Height)
		}
		n.stretches[count].Show(n.values[count], paint.Smooth, f.Cropped(grid.Box{Right: f.W + 1, Bottom: f.H + 1}))
	}
	n.rows = paint.Grow(n.rows, 6*stride)
	rows := n.rows
	perStep := float32(f.span()) / 520
	for y := range f.H + 1 {
		here, above := rows[y&1*3*stride:][:3*stride], rows[(y+1)&1*3*stride:]
		clear(here)
		for k := range count {
			addOctave(lanes.RowAt(here, 0), n.stretches[k].Row(y), &octaves[k], stride, f.W+1)
		}
		if y > 0 {
			packGrain(lanes.RowAt(grain, (y-1)*stride), lanes.RowAt(above, 0), lanes.RowAt(here, 0), perStep, stride, f.W)
		}
	}
}

func randomValues(k int, aspect float64) *grid.Field {
	across := float64(octaves[k].across) * math.Sqrt(aspect*9/16)
	values := grid.Shape{W: int(across) + 2, H: int(across/aspect) + 2}.Cells()
	values.OddShift = 0.5
	for j := range values.H {
		source, line := random.Source(k<<24+j), values.Line(j)
		for i := range line {
			line[i] = float32(2*source.Float() - 1)
		}
	}
	return values
}

// addOctave adds to three rows. Crags take the values' size, which creases them.
//
//go:noinline
func addOctave(sums, values lanes.Row, o *octave, stride, n int) {
	patches, crags, leaves := lanes.Splat(o.patches), lanes.Splat(o.crags), lanes.Splat(o.leaves)
	for x := 0; x < n; x += lanes.Width {
		value := values.At(x)
		sums.Put(x, sums.At(x).Add(value.Mul(patches)))
		sums.Put(stride+x, sums.At(stride+x).Sub(value.Abs().Mul(crags)))
		sums.Put(2*stride+x, sums.At(2*stride+x).Add(value.Mul(leaves)))
	}
}

// packGrain lights the crags and the leaves by their slopes toward the sun.
//
//go:noinline
func packGrain(out, row, below lanes.Row, perStep float32, stride, n int) {
	half, gain := lanes.Splat(0.5), lanes.Splat(perStep)
	for x := 0; x < n; x += lanes.Width {
		crags := below.At(stride + x + 1).Sub(row.At(stride + x)).Mul(gain).Mul(half)
		leaves := below.At(2*stride + x + 1).Sub(row.At(2*stride + x)).Mul(gain)
		out.Put(x, paint.Opaque(paint.Level(row.At(x).Add(half)), paint.Level(crags.Add(half)), paint.Level(leaves.Add(half))))
	}
}
