package pool

import (
	"math"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/random"
	"eddy/sim/internal/stage"
	"eddy/sim/spec"
)

func widened(f *grid.Field) (values []float64) {
	for _, value := range f.Data {
		values = append(values, float64(value))
	}
	return values
}

// rough returns a pool of an odd size with scattered walls and a ragged surface.
func rough(width, height int, walled, shaped bool) *Model {
	config, source := spec.Empty(spec.Pool, width, height, 0.02), random.Source(width)
	config.Params.Dt, config.Params.Friction = 0.005, 0.5
	m := New(&config, &stage.Clock{})
	walls, heights := make([]float32, width*height), make([]float32, width*height)
	for k := range walls {
		walls[k], heights[k] = float32(0.55*source.Float()), float32(0.5+0.01*source.Float())
	}
	if walled {
		m.Write("wall", walls)
	}
	if shaped {
		m.Write("floor", walls)
	}
	m.Write("height", heights)
	m.Step(0)
	return m
}

func TestWavesMatchAPlainLoop(t *testing.T) {
	for width := 8; width < 32; width++ {
		m := rough(width, 9, width%3 > 0, width%3 > 1)
		height, rise := widened(m.height), widened(m.rise)
		m.advanceShallow()
		for k, curvature := range plainLaplacian(m.column, height) {
			want := height[k] + m.timeStep.keep*(rise[k]+m.timeStep.rate*curvature)
			if got := float64(m.height.Data[k]); math.Abs(got-want) > 1e-8 {
				t.Fatalf("width %d, index %d: %g, not %g", width, k, got, want)
			}
		}
	}
}

// After a substep the water has moved by the Laplacian of the head, and in every column the virtual height
// is the part of the body that lies under the head.
func TestPressureMatchesItsDefinition(t *testing.T) {
	for width := 21; width < 25; width++ {
		m := rough(width, 19, true, false)
		m.AddBody(spec.Body{Shape: "box", X: 0.11, Y: 0.2, Z: new(0.52), Angle: 0.3, Size: [3]float64{0.2, 0.15, 0.1}, Fixed: true})
		m.Step(0)
		height, rise := widened(m.height), widened(m.rise)
		m.Step(0)
		for k, push := range m.virtual.Data {
			height[k] += float64(push)
		}
		for k, curvature := range plainLaplacian(m.water, height) {
			if want := m.timeStep.keep * (rise[k] + m.timeStep.rate*curvature); math.Abs(float64(m.rise.Data[k])-want) > 1e-7 {
				t.Fatalf("width %d, index %d: a rise of %g, not %g", width, k, m.rise.Data[k], want)
			}
		}
		h, head := &m.bodies[0].hull, m.Head()
		for j := h.box.Top; j < h.box.Bottom; j++ {
			for i := range h.stride() {
				wet := h.row(h.cover, j).Get(i) * (h.beneath(head, j).Get(i) - h.row(h.under, j).Get(i))
				if got, want := h.row(h.virtual, j).Get(i), min(max(wet, 0), h.row(h.full, j).Get(i)); math.Abs(float64(got-want)) > 3e-4 {
					t.Fatalf("width %d, cell %d, %d: a virtual height of %g, not %g", width, i, j, got, want)
				}
			}
		}
	}
}

// Symmetry and a bound are what keep the leapfrog from feeding the waves.
func TestTheDispersiveOperatorIsSymmetricAndBounded(t *testing.T) {
	for width := 21; width < 25; width++ {
		m, source := rough(width, 18, true, width%2 == 0), random.Source(1)
		m.chooseWaves(true)
		a, b := widened(m.water), widened(m.water)
		for k := range a {
			a[k], b[k] = a[k]*source.Float(), b[k]*source.Float()
		}
		if ab, ba := dot(a, m.operator(b)), dot(b, m.operator(a)); math.Abs(ab-ba) > 1e-5*math.Abs(dot(a, m.operator(a))) {
			t.Errorf("width %d: %g one way and %g the other", width, ab, ba)
		}
		greatest := 0.0
		for range 60 {
			a = m.operator(a)
			greatest = math.Sqrt(dot(a, a))
			for k := range a {
				a[k] /= greatest
			}
		}
		if greatest > 8*m.stiffness() || dot(a, m.operator(a)) > 0 {
			t.Errorf("width %d: an eigenvalue of %g, over %g", width, greatest, 8*m.stiffness())
		}
	}
}
