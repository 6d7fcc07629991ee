package grid

import (
	"slices"
	"testing"
)

func TestRegionsJoinAlongSidesButNotCorners(t *testing.T) {
	f := Shape{W: 9, H: 3}.Cells()
	f.Load([]float32{
		1, 0, 1, 1, 1, 1, 1, 0, 1,
		1, 0, 1, 0, 0, 0, 0, 1, 0,
		1, 1, 1, 0, 1, 1, 1, 1, 0,
	})
	var g Regions
	g.Label(f)
	want := []Run{{0, 0, 1, 0}, {0, 2, 7, 0}, {0, 8, 9, 1}, {1, 0, 1, 0}, {1, 2, 3, 0}, {1, 7, 8, 2}, {2, 0, 3, 0}, {2, 4, 8, 2}}
	if g.Count != 3 || !slices.Equal(g.Runs, want) || !slices.Equal(g.Rows(1, 2), want[3:6]) {
		t.Errorf("%d regions: %v", g.Count, g.Runs)
	}
}
