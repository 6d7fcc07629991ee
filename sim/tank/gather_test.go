package tank

import (
	"slices"
	"testing"

	"eddy/sim/internal/lanes"
)

// A saved state with a faster particle would be refused.
func TestReflectionStopsAtTheGreatestSpeed(t *testing.T) {
	vx, vy := []float32{maxSpeed, -maxSpeed, 1, 1}, make([]float32, 4)
	changeX, changeY := []float32{1e12, -1e12, 5, 0.5}, make([]float32, 4)
	reflect(lanes.RowAt(vx, 0), lanes.RowAt(vy, 0), lanes.RowAt(changeX, 0), lanes.RowAt(changeY, 0), 1, 0.25, 4)
	if want := []float32{maxSpeed, -maxSpeed, 2, 1}; !slices.Equal(vx, want) {
		t.Errorf("got %v, want %v", vx, want)
	}
}
