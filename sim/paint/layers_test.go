package paint

import (
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim/internal/grid"
)

func TestLayersAreStretchedAsSingleFieldsAre(t *testing.T) {
	r, planes := rand.New(rand.NewPCG(1, 1)), make([]*grid.Field, 3)
	for c := range planes {
		planes[c] = grid.Shape{W: 23, H: 9}.Cells()
		for k := range 23 * 9 {
			planes[c].Set(k%23, k/23, r.Float32())
		}
	}
	var layers Layers
	for _, view := range []Viewport{
		Whole(1, 1, 1, 1), Whole(7, 3, 1, 1), Whole(25, 10, 1, 1), Whole(101, 40, 1, 1), {50, 20, -90, -30, 230, 90, 1, 1},
	} {
		for _, filter := range []Filter{Smooth, Sharp} {
			var canvas Canvas
			canvas.Show(view)
			layers.Paint(&canvas, planes, filter)
			for c, plane := range planes {
				var plain Stretch
				plain.Show(plane, filter, view)
				for k := range view.W * view.H {
					got, want := canvas.Bytes()[4*k+c], 255*min(max(plain.Row(k/view.W).Get(k%view.W), 0), 1)
					if math.Abs(float64(got)-float64(want)) > 1 {
						t.Fatalf("%+v: pixel %d is %d, not %g", view, k, got, want)
					}
				}
			}
		}
	}
}
