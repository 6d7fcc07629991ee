package paint

import (
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim/internal/grid"
)

func noisyField(w, h int) *grid.Field {
	f, random := grid.Shape{W: w, H: h}.Cells(), rand.New(rand.NewPCG(2, 2))
	for i := range f.Data {
		f.Data[i] = random.Float32()
	}
	return f
}

func TestAZoomedStretchIsAPartOfALargerOne(t *testing.T) {
	f, whole, box := noisyField(13, 9), Whole(130, 90, 13, 9), grid.Box{Left: 37, Top: 21, Right: 48, Bottom: 60}
	var all, part Stretch
	for _, filter := range []Filter{Smooth, Sharp, Bounded} {
		all.Show(f, filter, whole)
		part.Show(f, filter, whole.Cropped(box))
		for y := box.Top; y < box.Bottom; y++ {
			want, got := all.Row(y), part.Row(y-box.Top)
			for x := box.Left; x < box.Right; x++ {
				if math.Abs(float64(got.Get(x-box.Left)-want.Get(x))) > 1e-6 {
					t.Fatalf("filter %d: pixel (%d, %d) is %v, want %v", filter, x, y, got.Get(x-box.Left), want.Get(x))
				}
			}
		}
	}
}

func TestABoundedStretchInventsNoValue(t *testing.T) {
	f := grid.Shape{W: 8, H: 8}.Cells()
	f.Set(3, 4, 1)
	f.Set(4, 4, -1)
	var s Stretch
	s.Begin(f, Bounded, 72, 72)
	for y := range 72 {
		row := s.Row(y)
		for x := range 72 {
			// Cell i has its centre on pixel 9i + 4.
			got, near := row.Get(x), x > 22 && x < 49 && y > 31 && y < 49
			if !near && got != 0 || x <= 31 && got < 0 || x >= 40 && got > 0 || x == 31 && y == 40 && got < 0.999 {
				t.Fatalf("pixel (%d, %d) is %v", x, y, got)
			}
		}
	}
}
