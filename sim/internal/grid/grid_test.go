package grid

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"eddy/sim/internal/lanes"
)

// oddFields gives fields of each stagger and lattice, with loud padding that no result may include.
func oddFields(random *rand.Rand) (fields []*Field) {
	for _, s := range []Shape{{8, 8}, {9, 11}, {10, 13}, {31, 9}, {515, 8}} {
		hex := s.Cells()
		hex.Pitch, hex.OddShift = 0.8660254, 0.5
		for _, f := range []*Field{s.Cells(), s.FacesX(), s.FacesY(), hex} {
			values := f.Dense(nil)
			for i := range values {
				values[i] = random.Float32()*4 - 1
			}
			for i := range f.Data {
				f.Data[i] = 1e6
			}
			f.Load(values)
			fields = append(fields, f)
		}
	}
	return fields
}

func TestReductionsMatchPlainLoops(t *testing.T) {
	for _, f := range oddFields(rand.New(rand.NewPCG(1, 1))) {
		values, sum := f.Dense(nil), 0.0
		for _, x := range values {
			sum += float64(x)
		}
		least, greatest := f.Range()
		if math.Abs(f.Sum()-sum) > 1e-6*sum || least != slices.Min(values) || greatest != slices.Max(values) {
			t.Errorf("%d × %d: sum %v, want %v; range %v to %v", f.W, f.H, f.Sum(), sum, least, greatest)
		}
		for _, at := range []int{len(values) - 1, len(values) / 2, 0} {
			values[at] = float32(math.NaN())
			if FirstOutside(values, -1, 3) != at {
				t.Errorf("%d × %d: NaN at %d is not found", f.W, f.H, at)
			}
		}
	}
}

func TestSampleIsExactOnAPlane(t *testing.T) {
	for _, f := range oddFields(rand.New(rand.NewPCG(1, 2))) {
		for j := range f.H {
			for i := range f.W {
				f.Set(i, j, 2*(f.RowX(j)+float32(i))-3*f.RowY(j))
			}
		}
		if got := f.Sample(3.3, 4.9); math.Abs(float64(got)-(2*3.3-3*4.9)) > 1e-5 {
			t.Errorf("%d × %d: sampled %v", f.W, f.H, got)
		}
		nan := float32(math.NaN())
		if f.Sample(nan, nan) != f.At(0, 0) || f.Nearest(1e30, 1e30) != f.At(f.W-1, f.H-1) {
			t.Errorf("%d × %d: a point outside did not give the border", f.W, f.H)
		}
	}
}

func TestSweepMatchesAPlainBrush(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	place := func() float64 { return random.Float64()*24 - 6 }
	for _, f := range oddFields(random) {
		for range 10 {
			b, want := Brush{X: place(), Y: place(), ToX: place(), ToY: place(), Radius: 6 * random.Float64()}.In(1), slices.Clone(f.Data)
			for j := range f.H {
				for i := range f.W {
					reach := b.Distance(float64(f.RowX(j))+float64(i), float64(f.RowY(j))) / b.Radius
					want[f.Index(i, j)] += float32(math.Pow(max(1-reach*reach, 0), 2))
				}
			}
			for s := b.Sweep(f); s.Next(); {
				s.Put(f, s.At(f).Add(s.Weight).IfElse(s.Weight.Greater(lanes.Splat(0)), lanes.Splat(-99)))
			}
			for i, got := range f.Data {
				if math.Abs(float64(got-want[i])) > 1e-4 {
					t.Fatalf("%d × %d, %+v: index %d is %v, want %v", f.W, f.H, b, i, got, want[i])
				}
			}
		}
	}
}

func TestThinnestWallHasNoGapAndErasesWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	for range 100 {
		walls := Shape{21, 17}.Cells()
		b := Brush{X: 2 + 17*random.Float64(), Y: -1, ToX: 2 + 17*random.Float64(), ToY: 18}.In(1)
		PaintWall(walls, b, false)
		for j := range walls.H {
			if slices.Max(walls.Line(j)) < WallLevel {
				t.Fatalf("%+v leaves row %d open", b, j)
			}
		}
		PaintWall(walls, b, true)
		if walls.Peak() >= WallLevel {
			t.Fatalf("erasing %+v leaves wall", b)
		}
	}
}
