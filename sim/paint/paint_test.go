package paint

import (
	"math"
	"math/rand/v2"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// plainStretch sums the sixteen taps of one pixel.
func plainStretch(f *grid.Field, filter Filter, x, y, width, height int) (sum float32) {
	j, down := (&axis{f.H, f.Y / f.Pitch, 0, float64(height)}).locate(y, 0)
	for b, rowWeight := range filter.weights(down) {
		row := min(max(j-1+b, 0), f.H-1)
		i, across := (&axis{f.W, f.X, 0, float64(width)}).locate(x, f.RowX(row)-f.X)
		for a, weight := range filter.weights(across) {
			sum += rowWeight * weight * f.At(min(max(i-1+a, 0), f.W-1), row)
		}
	}
	return sum
}

func TestStretchMatchesAPlainFilter(t *testing.T) {
	random, shape := rand.New(rand.NewPCG(1, 1)), grid.Shape{W: 13, H: 9}
	hex := shape.Cells()
	hex.Pitch, hex.OddShift = spec.HexPitch, 0.5
	var s Stretch
	for n, f := range []*grid.Field{shape.Cells(), shape.FacesX(), shape.Corners(), hex} {
		for i := range f.Data {
			f.Data[i] = random.Float32()
		}
		for _, width := range []int{1, 6, 13, 14, 15, 27, 101} {
			height, filter := width*2/3+1, Filter(n%2)
			s.Begin(f, filter, width, height)
			for y := range height {
				row := s.Row(y)
				for x := range width {
					if got, want := row.Get(x), plainStretch(f, filter, x, y, width, height); math.Abs(float64(got-want)) > 1e-5 {
						t.Fatalf("field %d, width %d: pixel (%d, %d) is %v, want %v", n, width, x, y, got, want)
					}
				}
			}
		}
	}
}

func pixel(c *Canvas, x, y int) [4]byte { return [4]byte(c.Bytes()[4*(y*c.W+x):]) }

func TestChartRunsFromTheFirstStopToTheLast(t *testing.T) {
	var canvas Canvas
	var chart Chart
	f := grid.Shape{W: 9, H: 8}.Cells()
	for j := range f.H {
		for i := range f.W {
			f.Set(i, j, float32(i-4))
		}
	}
	canvas.Reset(9, 8)
	chart.Paint(&canvas, f, Legend{Min: -3, Max: 3, Map: Viridis})
	for x, want := range map[int][4]byte{0: {0x44, 0x01, 0x54, 255}, 4: {0x21, 0x91, 0x8c, 255}, 8: {0xfd, 0xe7, 0x25, 255}} {
		if got := pixel(&canvas, x, 7); got != want {
			t.Errorf("column %d is %x, want %x", x, got, want)
		}
	}
}

func TestDitherKeepsWholeLevelsAndTheMeanOfOthers(t *testing.T) {
	var canvas Canvas
	canvas.Reset(64, 64)
	total := 0.0
	for y := range canvas.H {
		for x := 0; x < canvas.W; x += lanes.Width {
			noise := canvas.Dither(y).At(x)
			canvas.Row(y).Put(x, Opaque(Level(lanes.Splat(100.0/255).Add(noise)), Level(lanes.Splat(100.3/255).Add(noise)), Level(noise)))
		}
		for x := range canvas.W {
			p := pixel(&canvas, x, y)
			total += float64(p[1])
			if p[0] != 100 || p[2] != 0 {
				t.Fatalf("a whole level became %v", p)
			}
		}
	}
	if mean := total / 64 / 64; math.Abs(mean-100.3) > 0.05 {
		t.Errorf("the mean of 100.3 became %v", mean)
	}
}

func TestLineCoversItsAreaAndStaysOnTheCanvas(t *testing.T) {
	var canvas Canvas
	canvas.Reset(31, 20)
	pen, nan := Pen{Color{1, 0.5, 0}, 1.5, 1}, float32(math.NaN())
	canvas.Line(nan, 3, 4, nan, pen)
	canvas.Line(-1e9, -1e9, -5, 1e9, pen)
	canvas.Line(5, 4, 17, 13, pen)
	area := 0.0
	for i := range 31 * 20 {
		area += float64(pixel(&canvas, i, 0)[3]) / 255
	}
	if want := 15*3 + math.Pi*1.5*1.5; math.Abs(area/want-1) > 0.02 || pixel(&canvas, 11, 8) != [4]byte{255, 128, 0, 255} {
		t.Errorf("the line covers %v, want %v; its middle is %v", area, want, pixel(&canvas, 11, 8))
	}
}

// whirl turns about (50, 50) once in 2π seconds.
type whirl struct{}

func (whirl) Velocity(x, y float32) (float32, float32, bool) { return 50 - y, x - 50, true }

func TestTracersRideTheFlow(t *testing.T) {
	var canvas Canvas
	var o Overlays
	config, look := spec.Empty(spec.Terrain, 100, 100, 1), spec.Look{Overlay: []string{"tracers", "streaks", "arrows"}}
	canvas.Show(Whole(101, 101, 100, 100))
	o.Draw(&canvas, &look, whirl{}, &config, 0)
	o.tracers[0] = tracer{speck: speck{80, 50, true}}
	for frame := 1; frame <= 20; frame++ {
		o.Draw(&canvas, &look, whirl{}, &config, float64(frame)*math.Pi/40)
	}
	if got := o.tracers[0]; length(got.x-50, got.y-80) > 0.1 {
		t.Errorf("after a quarter turn the tracer is at (%v, %v), want (50, 80)", got.x, got.y)
	}
}

func TestNice(t *testing.T) {
	for x, want := range map[float64]float64{0: 1, 0.011: 0.02, 2: 2, 3: 5, 700: 1000, math.Inf(1): 1} {
		if Nice(x) != want {
			t.Errorf("Nice(%v) is %v, want %v", x, Nice(x), want)
		}
	}
}
