package smoke

import (
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/model"
	"eddy/sim/internal/stage"
	"eddy/sim/spec"
)

// rough is an odd-sized box with scattered walls and a random flow.
func rough(detail int) (*Model, *rand.Rand) {
	config, r := spec.Empty(spec.Smoke, 141, 13, 1), rand.New(rand.NewPCG(5, 5))
	config.Detail = detail
	m := New(&config, &stage.Clock{})
	for _, name := range []string{"wall", "u", "v", "smoke"} {
		values := m.Field(name).Dense(nil)
		for k := range values {
			values[k] = r.Float32()
			if name == "wall" {
				values[k] *= 0.51
			}
		}
		m.Write(name, values)
	}
	m.enforceSolids()
	return m, r
}

func each(f *grid.Field, visit func(i, j int)) {
	for k := range f.W * f.H {
		visit(k%f.W, k/f.W)
	}
}

func expect(t *testing.T, what string, i, j int, got float32, want float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) < 1e-4) {
		t.Fatalf("%s at (%d, %d) is %g, not %g", what, i, j, got, want)
	}
}

func lagrange(node int, t float64) float64 {
	weight := 1.0
	for other := -1; other <= 2; other++ {
		if other != node {
			weight *= (t - float64(other)) / float64(node-other)
		}
	}
	return weight
}

func TestSamplerIsALimitedCubic(t *testing.T) {
	m, r := rough(1)
	f, from, out := m.dye.density, &m.dye.cells, &m.dye.spare
	each(f, func(i, j int) {
		m.back.x.Set(i, j, 9*r.Float32()-4.5)
		m.back.y.Set(i, j, 9*r.Float32()-4.5)
	})
	from.extend()
	m.sampler.correction = 1
	for j := range f.H {
		m.sampler.row(out.cell(0, j), from, j, 0, f.W, m.back.x.Row(j), m.back.y.Row(j))
	}
	each(f, func(i, j int) {
		x := min(max(float64(i)+float64(m.back.x.At(i, j)), -1), float64(f.W))
		y := min(max(float64(j)+float64(m.back.y.At(i, j)), -1), float64(f.H))
		sum, low, high := 0.0, 1.0, 0.0
		for k := range 16 {
			across, down := k%4-1, k/4-1
			value := float64(f.Nearest(float32(math.Floor(x))+float32(across)+0.5, float32(math.Floor(y))+float32(down)+0.5))
			tx, ty := x-math.Floor(x), y-math.Floor(y)
			linearX, linearY := max(1-math.Abs(tx-float64(across)), 0), max(1-math.Abs(ty-float64(down)), 0)
			sum += value * (lagrange(across, tx)*linearY + linearX*lagrange(down, ty) - linearX*linearY)
			if across|down == 0 || across|down == 1 {
				low, high = min(low, value), max(high, value)
			}
		}
		expect(t, "the sample", i, j, out.cell(i, j).Get(0), min(max(sum, low), high))
	})
}

func TestTraceFollowsTheMidpointRule(t *testing.T) {
	for _, dt := range []float32{0.1, 7} {
		m, _ := rough(1)
		m.Write("wall", make([]float32, 141*13))
		m.trace(float64(dt))
		u, v := m.centres.u, m.centres.v
		each(u, func(i, j int) {
			expect(t, "u", i, j, u.At(i, j), float64(m.u.At(i, j)+m.u.At(i+1, j))/2)
			x, y := float32(i)+0.5-dt/2*u.At(i, j), float32(j)+0.5-dt/2*v.At(i, j)
			expect(t, "the way across", i, j, m.back.x.At(i, j)/dt, float64(-u.Sample(x, y)))
			expect(t, "the way down", i, j, m.back.y.At(i, j)/dt, float64(-v.Sample(x, y)))
		})
	}
}

func TestClearanceIsTheDistanceToAWall(t *testing.T) {
	m, _ := rough(1)
	each(m.barriers.distance, func(i, j int) {
		nearest := farAway
		each(m.fluid, func(x, y int) {
			if m.fluid.At(x, y) == 0 {
				nearest = min(nearest, max(x-i, i-x, y-j, j-y))
			}
		})
		expect(t, "room", i, j, m.barriers.distance.At(i, j), float64(nearest))
	})
}

func TestTheTwoGridsAgree(t *testing.T) {
	for detail := 1; detail <= spec.MaxDetail; detail++ {
		m, _ := rough(detail)
		size, d := float32(detail), &m.dye
		m.findBuoyancy()
		each(m.buoyancy, func(i, j int) {
			sum := 0.0
			for k := range detail * detail {
				sum += float64(d.density.At(i*detail+k%detail, j*detail+k/detail))
			}
			expect(t, "lift", i, j, m.buoyancy.At(i, j), spec.DefaultLightness*sum/float64(size*size))
		})
		m.barriers.any = false
		m.trace(1)
		var backX lanes.Row
		each(d.density, func(i, j int) {
			if i == 0 {
				backX, _ = m.fineTrace(j, 0, d.density.W)
			}
			expect(t, "the fine trace", i, j, backX.Get(i)/size, float64(m.back.x.Sample((float32(i)+0.5)/size, (float32(j)+0.5)/size)))
		})
	}
}

func TestSkippingClearAirChangesNothing(t *testing.T) {
	for _, dt := range []float64{0.4, 9} {
		m, r := rough(2)
		values := make([]float32, 282*26)
		for range 9 {
			values[r.IntN(len(values))] = 1
		}
		m.Write("smoke", values)
		m.trace(dt)
		m.readySampler(true)
		d := &m.dye
		d.cells.extend()
		d.findOccupied()
		var reach reach
		for j := range d.density.H {
			backX, backY := m.fineTrace(j, 0, d.density.W)
			m.sampler.row(d.spare.cell(0, j), &d.cells, j, 0, d.density.W, backX, backY)
			if j%2 == 0 {
				reach.advance(&m.back, j/2, 2)
			}
			from, to := d.reachable(j, reach.across, reach.down)
			for i := range d.density.W {
				if i < from || i >= to {
					expect(t, "smoke out of reach", i, j, 1e9*m.sampler.first.Get(i), 0)
				}
			}
		}
	}
}

// Every other test sees the smoke after its total has been put right. This one measures how much there is to put right.
func TestValidateWhatTheMassCorrectionMends(t *testing.T) {
	for speed, most := range map[float64]float64{1: 1e-4, 15: 1e-3} {
		config, r := spec.Empty(spec.Smoke, 96, 48, 1.0/48), rand.New(rand.NewPCG(1, 1))
		config.Detail, config.Params.G = 2, 0
		m := New(&config, &stage.Clock{})
		values := make([]float32, 192*96)
		for k := range values {
			values[k] = float32((k%192/9 + k/192/7) % 2)
		}
		m.Write("smoke", values)
		const steps = 60
		mean := 0.0
		for range steps {
			brush := grid.Brush{X: 2 * r.Float64(), Y: r.Float64(), Radius: 1.0 / 6}
			brush.ToX, brush.ToY = brush.X, brush.Y
			m.Apply(&model.Stroke{Tool: "push", Brush: brush, VX: speed * (2*r.Float64() - 1), VY: speed * (2*r.Float64() - 1)})
			m.Step(0)
			mean += math.Abs(m.chambers.all[0].after/m.chambers.all[0].before-1) / steps
		}
		t.Logf("with strokes of up to %g m/s, advection alone gains or loses %.2g a step (at most %g)", speed, mean, most)
		if !(mean <= most) {
			t.Fail()
		}
	}
}
