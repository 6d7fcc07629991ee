package terrainpaint

import (
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// odd is a grid whose rows end in the middle of a vector.
var odd = grid.Shape{W: 23, H: 11}

// randomField has values between two limits, in its padding too.
func randomField(seed uint64, least, most float32) *grid.Field {
	f, r := odd.Cells(), rand.New(rand.NewPCG(seed, 1))
	for i := range f.Data {
		f.Data[i] = least + (most-least)*r.Float32()
	}
	return f
}

func at(f *grid.Field, i, j int) float64 { return float64(f.At(i, j)) }

func clamped(f *grid.Field, i, j int) float64 {
	return at(f, min(max(i, 0), f.W-1), min(max(j, 0), f.H-1))
}

func unit(x float64) float64 { return min(max(x, 0), 1) }

func soft(x float64) float64 { return x / (1 + math.Abs(x)) }

func eachRow(kernel func(j int)) {
	for j := range odd.H {
		kernel(j)
	}
}

func compare(t *testing.T, name string, got *grid.Field, want func(i, j int) float64) {
	t.Helper()
	for j := range got.H {
		for i := range got.W {
			if w := want(i, j); !(math.Abs(at(got, i, j)-w) <= 1e-4*(1+math.Abs(w))) {
				t.Fatalf("%s at (%d, %d) is %g, want %g", name, i, j, got.At(i, j), w)
			}
		}
	}
}

func TestBlurIsAMeanThatStopsAtTheBorder(t *testing.T) {
	for _, reach := range []int{1, 2, 4} {
		in, out := randomField(1, -1, 1), odd.Cells()
		blur(out, in, reach)
		compare(t, "blur", out, func(i, j int) (mean float64) {
			for k := range 9 {
				mean += clamped(in, i+reach*(k%3-1), j+reach*(k/3-1)) / 9
			}
			return mean
		})
	}
}

func TestUpdateNoticesEachSampleAndNoPadding(t *testing.T) {
	in, out := randomField(1, 0, 1), odd.Cells()
	update(out.Row(0), in.Row(0), in.W)
	for i := range in.W + 1 {
		in.Set(i, 0, 2)
		if changed := update(out.Row(0), in.Row(0), in.W); changed != (i < in.W) || out.At(i, 0) != 2 {
			t.Errorf("sample %d: changed is %t, and the copy %g", i, changed, out.At(i, 0))
		}
	}
}

func TestSums(t *testing.T) {
	f := randomField(2, 0, 3)
	var sum, squares, count, heights, rises float64
	for j := range f.H {
		for i := range f.W {
			z := at(f, i, j)
			sum, squares = sum+z, squares+z*z
			if z >= 1 && i < 20 && j < f.H-1 {
				count, heights, rises = count+1, heights+z-1, rises+math.Pow(at(f, i+1, j)-z, 2)+math.Pow(at(f, i, j+1)-z, 2)
			}
		}
	}
	mean, rise := measure(f, 1)
	for name, pair := range map[string][2]float64{
		"typical": {typical(f), squares / sum}, "mean": {mean, heights / count}, "rise": {rise, math.Sqrt(rises / count)},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-5 {
			t.Errorf("%s is %g, want %g", name, pair[0], pair[1])
		}
	}
}

func TestShadowsAndShading(t *testing.T) {
	height, horizon, around := randomField(3, -1, 3), randomField(4, 0, 3), randomField(5, 0, 2)
	sun, next, row, light := odd.Cells(), odd.Cells(), odd.Cells(), odd.Cells()
	eachRow(func(j int) {
		shadowRow(sun.Row(j), next.Row(j), horizon.Row(j), height.Row(j), odd.W)
		shadeRow(row.Row(j), light.Row(j), height.Row(j), around.Row(j), sun.Row(j), height.Stride, 0.5, odd.W)
	})
	edge := func(i, j int) float64 {
		return 0.88*at(horizon, i-1, j) + 0.06*(at(horizon, i-2, j)+at(horizon, i, j)) - shadowFall*1.414
	}
	compare(t, "horizon", next, func(i, j int) float64 { return max(edge(i, j), at(height, i, j), 0) })
	compare(t, "sun", sun, func(i, j int) float64 { return 1 - unit(1.3*(edge(i, j)-max(at(height, i, j), 0))) })
	compare(t, "light", light, func(i, j int) float64 {
		dx, dy := (at(height, i+1, j)-at(height, i-1, j))/2, (at(height, i, j+1)-at(height, i, j-1))/2
		lambert := max(dx*sunAcross+dy*sunAcross+sunUp, 0) / math.Sqrt(1+dx*dx+dy*dy)
		return sky*(1+soft((at(height, i, j)-at(around, i, j))/2)) + (1-sky)*at(sun, i, j)*lambert/sunUp
	})
}

func TestShoreLiesWhereTheSurfaceMeetsTheGround(t *testing.T) {
	const waterline = 9.8
	var w waters
	r, depth := relief{ground: odd.Cells()}, odd.Cells()
	w.allocate(&[2]*grid.Field{odd.Cells(), odd.Cells()})
	allocate(depth, &r.row)
	eachRow(func(j int) {
		for i := range odd.W {
			r.ground.Set(i, j, 0.3*float32(i))
			depth.Set(i, j, max(0.3*(waterline-float32(i)), 0))
		}
	})
	w.findShore(depth, &r, film{flat: 1e-6})
	compare(t, "shore", w.shore.Field, func(i, _ int) float64 { return min(max(waterline-float64(i), -1), 1) })
}

func TestWaterLayers(t *testing.T) {
	const deep, rain, g = 2, 0.01, 9.81
	excess, sediment, u, v := randomField(1, -1, 3), randomField(2, 0, 0.1), randomField(3, -5, 5), randomField(4, -5, 5)
	depth, surface, sun := randomField(5, 0, 3), randomField(6, 0, 1), randomField(7, 0, 1)
	tone, mud, sheen, rise, speed, driftX := odd.Cells(), odd.Cells(), odd.Cells(), odd.Cells(), odd.Cells(), odd.Cells()
	foam, heat := odd.Cells(), odd.Cells()
	eachRow(func(j int) {
		toneRow(tone.Row(j), mud.Row(j), excess.Row(j), sediment.Row(j), 0, deep, rain, odd.W)
		sheenRow(sheen.Row(j), rise.Row(j), surface.Row(j), excess.Row(j), tone.Row(j), sun.Row(j), u.Row(j), v.Row(j), 3,
			u.Stride, odd.W)
		lanes.Copy(foam.Row(j), rise.Row(j), odd.W)
		foamRow(foam.Row(j), depth.Row(j), tone.Row(j), u.Row(j), v.Row(j), g, deep, 1, odd.W)
		lanes.Copy(heat.Row(j), tone.Row(j), odd.W)
		heatRow(heat.Row(j), u.Row(j), v.Row(j), 2, odd.W)
		speedRow(speed.Row(j), u.Row(j), v.Row(j), odd.W)
		driftRow(driftX.Row(j), odd.Cells().Row(j), u.Row(j), v.Row(j), 7, odd.W)
	})
	wet := func(i, j int) float64 { return max(at(excess, i, j), 0) }
	tilt := func(i, j int) (dx, dy float64) {
		return at(surface, i+1, j) - at(surface, i-1, j), at(surface, i, j+1) - at(surface, i, j-1)
	}
	compare(t, "speed", speed, func(i, j int) float64 { return math.Hypot(at(u, i, j), at(v, i, j)) })
	compare(t, "drift", driftX, func(i, j int) float64 { return 7 * at(u, i, j) / (1 + 7*at(speed, i, j)/mostDrift) })
	compare(t, "tone", tone, func(i, j int) float64 {
		d := wet(i, j) * wet(i, j) / (wet(i, j) + 5*rain + deep/500.0)
		return math.Sqrt(d / (d + halfTone*deep))
	})
	compare(t, "mud", mud, func(i, j int) float64 { return soft(22 * at(sediment, i, j) / (wet(i, j) + deep/100.0)) })
	compare(t, "sheen", sheen, func(i, j int) float64 {
		dx, dy := tilt(i, j)
		return soft(3*(dx+dy))*unit(1.6*at(tone, i, j)) - 0.4*(1-at(sun, i, j))
	})
	compare(t, "rise", rise, func(i, j int) float64 {
		dx, dy := tilt(i, j)
		return max(0, dx*at(u, i, j)+dy*at(v, i, j), (wet(i-1, j)-wet(i+1, j))*at(u, i, j)+(wet(i, j-1)-wet(i, j+1))*at(v, i, j))
	})
	compare(t, "foam", foam, func(i, j int) float64 {
		d := at(depth, i, j) + deep/20.0
		froude, breaking := at(speed, i, j)/math.Sqrt(g*d), at(rise, i, j)/(d*math.Sqrt(g*d))
		return soft(0.2*min(max(froude-0.45, 0), 1.5)+6*breaking) * unit(4.2*at(tone, i, j))
	})
	compare(t, "heat", heat, func(i, j int) float64 {
		d := at(tone, i, j)
		return math.Sqrt(unit(1.9*d)) * (0.6*soft(at(speed, i, j)/2) + 0.36*d*d + 0.22)
	})
}
