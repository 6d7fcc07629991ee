package terrain_test

import (
	"math"
	"slices"
	"testing"

	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// spikiest returns how far any cell stands above, or lies below, all eight of its neighbours.
func spikiest(f simtest.Field) (worst float64) {
	for j := 1; j < f.Height-1; j++ {
		for i := 1; i < f.Width-1; i++ {
			around := []float64{f.At(i-1, j), f.At(i+1, j), f.At(i, j-1), f.At(i, j+1), f.At(i-1, j-1), f.At(i+1, j-1),
				f.At(i-1, j+1), f.At(i+1, j+1)}
			worst = max(worst, f.At(i, j)-slices.Max(around), slices.Min(around)-f.At(i, j))
		}
	}
	return worst
}

// checkering returns the root mean square height of a checkerboard in a field.
func checkering(f simtest.Field) float64 {
	bend := func(i, j int) float64 { return f.At(i-1, j) - 2*f.At(i, j) + f.At(i+1, j) }
	squares := 0.0
	for j := 1; j < f.Height-1; j++ {
		for i := 1; i < f.Width-1; i++ {
			squares += math.Pow((bend(i, j-1)-2*bend(i, j)+bend(i, j+1))/16, 2)
		}
	}
	return math.Sqrt(squares / float64((f.Width-2)*(f.Height-2)))
}

func TestValidateErosion(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		const altitude = 3000
		width, height := simtest.Size(32, 128), simtest.Size(48, 96)
		s := open(`"width": %d, "height": %d, "params": {"dt": 0.1, "rain": 0.004, "erosion": 1}`, width, height)
		simtest.Write(t, s, "terrain", func(_, j int) float64 { return altitude + 0.3*float64(height-j) })
		before := simtest.Read(t, s, "terrain")
		s.Step(simtest.Size(600, 1200))

		bed, moved, across := simtest.Read(t, s, "terrain"), 0.0, []float64{}
		for k := range bed.Data {
			moved += math.Abs(float64(bed.Data[k] - before.Data[k]))
		}
		for i := range width {
			across = append(across, bed.At(i, height/3))
		}
		simtest.AtMost(t, "ground lost, over that moved",
			math.Abs(sum(bed)+sum(simtest.Read(t, s, "sediment"))-sum(before))/moved, 1e-4)
		simtest.AtMost(t, "floor of the gullies, from their ridges", slices.Min(across)-slices.Max(across), -0.2)
		simtest.AtMost(t, "tallest spike, in metres", spikiest(bed), 0.3)
		simtest.AtMost(t, "checkerboard, in metres", checkering(bed), 0.03)
	})
}

func TestARiverDropsItsLoadInTheSea(t *testing.T) {
	s := openerOf(t, spec.Momentum)(`"width": 60, "height": 31, "params": {"dt": 0.15, "erosion": 1},
		"edges": {"left": [{"type": "inflow", "discharge": 1, "from": 13, "to": 18}], "right": {"type": "open"}}`)
	bed := func(i, j int) float64 { return max(0.1*float64(25-i)*(1+math.Abs(float64(j-15))/10), -1) }
	simtest.Write(t, s, "terrain", bed)
	simtest.Write(t, s, "depth", func(i, j int) float64 { return max(-bed(i, j), 0) })
	s.Step(500)
	after := simtest.Read(t, s, "terrain")
	simtest.AtMost(t, "change of the bed upstream", after.At(5, 15)-bed(5, 15), -0.5)
	simtest.AtMost(t, "depth left off the mouth, which was 1 m", -after.At(35, 15), 0.6)
}

func TestWavesLeaveTheSeaFloorAlone(t *testing.T) {
	s := openerOf(t, spec.Momentum)(`"width": 24, "height": 20, "level": 3, "params": {"dt": 0.2, "erosion": 3}`)
	simtest.Apply(t, s, `{"tool": "water", "x": 8, "y": 8, "radius": 4, "amount": 0.1}`)
	s.Step(1000)
	bed := simtest.Read(t, s, "terrain")
	simtest.AtMost(t, "relief of the floor", most(bed)-least(bed), 1e-3)
}

func TestASteepHeapSlumpsOnlyWithErosion(t *testing.T) {
	s := openerOf(t, spec.Momentum)(`"width": 31, "height": 31, "params": {"dt": 0.5}`)
	simtest.Apply(t, s, `{"tool": "raise", "x": 15.5, "y": 15.5, "radius": 4, "amount": 30}`)
	s.Step(5)
	simtest.Near(t, "height with no erosion", most(simtest.Read(t, s, "terrain")), 30, 0)
	volume := sum(simtest.Read(t, s, "terrain"))
	simtest.Set(t, s, "erosion", 1.0)
	s.Step(1500)
	simtest.Near(t, "height, against a cone of slope 0.9", most(simtest.Read(t, s, "terrain")),
		math.Cbrt(3*volume*0.81/math.Pi), 0.1)
}

func TestErosionIsAlikeAtAnyScale(t *testing.T) {
	var changes [2]simtest.Field
	for n, size := range []float64{1, 1.0 / 64} {
		root := math.Sqrt(size)
		s := openerOf(t, spec.Momentum)(`"width": 20, "height": 24, "cellSize": %g, "params": {"dt": %g, "rain": %g,
			"roughness": %g, "erosion": 1}`,
			size, 0.1*root, 0.004*root, 0.04*math.Cbrt(root))
		simtest.Write(t, s, "terrain", func(_, j int) float64 { return -0.3 * size * float64(j) })
		s.Step(200)
		changes[n] = simtest.Read(t, s, "terrain")
		for k, height := range changes[n].Data {
			changes[n].Data[k] = height/float32(size) + 0.3*float32(k/20)
		}
	}
	simtest.AtMost(t, "difference in what was eroded", relativeError(changes[1], changes[0].At), 0.01)
}
