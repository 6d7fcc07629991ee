package terrain

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

const (
	// reposeSlope is the slope above which dry ground slides: 42°.
	reposeSlope = 0.9
	// creepRate is how fast it does so, in the units of [erosionRate].
	creepRate = 0.03
	// bankErosionRate is how readily a stream's bed and banks level out, for each unit of its cut. It sets a channel's width.
	bankErosionRate = 0.09
	// maxDiffusivity keeps a cell from giving its six neighbours more than would level them, which would make a checkerboard.
	maxDiffusivity = 0.06
)

// thermalErosion lets ground slide to lower neighbours where it is steep or a stream cuts it, and then moves the bed.
// It takes the summed squares of each cell's falls, which it overwrites, and the cuts.
func (m *Model) thermalErosion(falls, cuts *grid.Field, seconds float64) {
	size, params, all := m.config.CellSize, &m.config.Params, m.rows(0, m.H+1)
	steepest := reposeSlope * size * math.Sqrt(float64(len(m.axes)))
	slide := creepRate * params.Terrain.Erosion * math.Sqrt(params.G/size) * seconds
	soilDiffusivity(all.of(falls), all.of(cuts), all.n, float32(steepest), float32(slide))
	for b := m.first(); b.n > 0; b = m.after(b) {
		for n := range m.axes {
			a := &m.axes[n]
			diffuseBed(b.of(m.bedResidual), b.of(m.bed), b.of(falls), b.of(m.inside), b.n, a.behind(b), a.ahead(b))
		}
	}
	compensatedAddBed(all.of(m.bed), all.of(m.bedResidual), all.n)
}

// soilDiffusivity sets diffusivity = slide·max(1 − repose/slope, 0) + bankErosionRate·cut. It judges the whole slope, not each
// axis's part of it, so that heaps become cones and not pyramids.
//
//go:noinline
func soilDiffusivity(diffusivity, cuts lanes.Row, n int, steepest, slide float32) {
	limit, slides, banks := lanes.Splat(steepest), lanes.Splat(slide), lanes.Splat(bankErosionRate)
	one, most := lanes.Splat(1), lanes.Splat(maxDiffusivity)
	for i := 0; i < n; i += lanes.Width {
		excess := one.Sub(limit.Div(lanes.AtLeast(diffusivity.At(i).Sqrt(), limit)))
		diffusivity.Put(i, lanes.AtMost(excess.Mul(slides).Add(cuts.At(i).Mul(banks)), most))
	}
}

// diffuseBed passes ground along an axis: between two cells, their difference in height times their summed diffusivities.
//
//go:noinline
func diffuseBed(residual, bed, diffusivity, inside lanes.Row, n, behind, ahead int) {
	for i := 0; i < n; i += lanes.Width {
		z, own := bed.At(i), diffusivity.At(i)
		fromBehind := bed.At(i - behind).Sub(z).Mul(own.Add(diffusivity.At(i - behind))).Mul(inside.At(i - behind))
		fromAhead := bed.At(i + ahead).Sub(z).Mul(own.Add(diffusivity.At(i + ahead))).Mul(inside.At(i + ahead))
		residual.Put(i, residual.At(i).Add(fromBehind.Add(fromAhead).Mul(inside.At(i))))
	}
}

// compensatedAddBed adds to the bed as much of the pending change as float32 has digits for, and keeps the rest.
//
//go:noinline
func compensatedAddBed(bed, residual lanes.Row, n int) {
	least := lanes.Splat(tiny)
	for i := 0; i < n; i += lanes.Width {
		old, change := bed.At(i), lanes.Flush(residual.At(i), least)
		z := old.Add(change)
		bed.Put(i, z)
		residual.Put(i, change.Sub(z.Sub(old)))
	}
}
