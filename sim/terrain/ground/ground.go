// Package ground generates land that drains as real land does.
//
// Fractal noise says where the land rises. Rivers then carve it, on a map whose size depends only on
// the domain's shape, so every resolution shows the same landscape.
//
// Links store ground as its difference from the generated one, so these bits must never change. Every
// product that feeds a sum is converted, which forbids fused multiply-adds.
package ground

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/noise"
	"eddy/sim/spec"
)

// Fill sets a field to the heights of generated ground, in metres. They span g.Relief. An island and
// a coast meet the sea at 0, and other ground has its lowest point there.
func Fill(f *grid.Field, g spec.Ground, seed int64) {
	form := formNamed(g.Type)
	if form == nil {
		f.Fill(0)
		return
	}
	aspect := min(max(float64(f.W)/(float64(f.H)*float64(f.Pitch)), 1.0/mostAspect), mostAspect)
	columns, rows := int(math.Sqrt(coarsestCells*aspect)+0.5), int(math.Sqrt(coarsestCells/aspect)+0.5)
	w := world{form: form, noise: noise.New(seed), width: float64(columns) / 12, height: float64(rows) / 12}
	w.resample(f, w.carve(columns, rows), finalBend)
	priorityFlood(f, form.outlets(f))
	scale(f, g.Relief, form.sea)
}

const (
	// coarsestCells is the size of the first map that rivers carve: 16 × 9 for a wide picture.
	coarsestCells = 144
	// mostAspect is the longest shape of a map. Longer domains stretch it.
	mostAspect = 4
)

// scale makes the heights span the relief. Without a sea, it also puts the lowest at 0.
func scale(f *grid.Field, relief float64, sea bool) {
	low, high := f.Range()
	factor := relief / float64(high-low)
	if sea {
		low = 0
	}
	for j := range f.H {
		line := f.Line(j)
		for i, z := range line {
			line[i] = float32(float64(z-low) * factor)
		}
	}
}
