package lanes

import (
	"math"
	"math/rand/v2"
	"testing"
)

func array(v Vec) (four [Width]float32) {
	RowAt(four[:], 0).Put(0, v)
	return four
}

func choose(condition bool, a, b float32) float32 {
	if condition {
		return a
	}
	return b
}

// Run natively and under SIMD, this shows that both builds round as scalar Go does.
func TestLanesMatchScalars(t *testing.T) {
	abs := func(x float32) float32 { return max(x, -x) }
	cases := []struct {
		name   string
		vector func(x, y Vec) Vec
		scalar func(x, y float32) float32
	}{
		{"Add", func(x, y Vec) Vec { return x.Add(y) }, func(x, y float32) float32 { return x + y }},
		{"Sub", func(x, y Vec) Vec { return x.Sub(y.Neg()) }, func(x, y float32) float32 { return x + y }},
		{"Div", func(x, y Vec) Vec { return x.Div(y) }, func(x, y float32) float32 { return x / y }},
		{"Sqrt", func(x, _ Vec) Vec { return x.Abs().Sqrt() }, func(x, _ float32) float32 {
			return float32(math.Sqrt(float64(abs(x))))
		}},
		{"Floor", func(x, _ Vec) Vec { return x.Floor() }, func(x, _ float32) float32 { return float32(math.Floor(float64(x))) }},
		{"Min", Min, func(x, y float32) float32 { return min(x, y) }},
		{"Max", Max, func(x, y float32) float32 { return max(x, y) }},
		{"AtLeast", func(x, y Vec) Vec { return AtLeast(x, y.Abs()) }, func(x, y float32) float32 { return max(x, abs(y)) }},
		{"AtMost", func(x, y Vec) Vec { return AtMost(x, y.Abs()) }, func(x, y float32) float32 { return min(x, abs(y)) }},
		{"Within", func(x, y Vec) Vec { return Within(x, y.Abs()) }, func(x, y float32) float32 { return min(max(x, 0), abs(y)) }},
		{"Lerp", func(x, y Vec) Vec { return Lerp(x, y, Splat(0.3)) }, func(x, y float32) float32 { return x + float32((y-x)*0.3) }},
		{"Flush", func(x, y Vec) Vec { return Flush(x, y.Abs()) }, func(x, y float32) float32 { return choose(abs(x) < abs(y), 0, x) }},
		{
			"Nearest", func(x, _ Vec) Vec { return Nearest(x.Abs()).ConvertToFloat32() },
			func(x, _ float32) float32 { return float32(math.RoundToEven(float64(abs(x)))) },
		},
	}
	random := rand.New(rand.NewPCG(1, 2))
	var values [2 * Width]float32
	for range 500 {
		for i := range values {
			values[i] = float32(random.NormFloat64() * math.Pow10(random.IntN(8)-4))
		}
		row := RowAt(values[:], Width)
		for _, c := range cases {
			for lane, got := range array(c.vector(row.At(-Width), row.At(0))) {
				if x, y := values[lane], values[Width+lane]; got != c.scalar(x, y) {
					t.Fatalf("%s(%v, %v) is %v, want %v", c.name, x, y, got, c.scalar(x, y))
				}
			}
		}
	}
}

func TestWithinKeepsEvenNaNInside(t *testing.T) {
	nan, infinity := float32(math.NaN()), float32(math.Inf(1))
	for _, got := range array(Within(Of(nan, -nan, infinity, -infinity), Splat(9))) {
		if !(got >= 0 && got <= 9) {
			t.Errorf("got %v", got)
		}
	}
}

func TestMovingLanes(t *testing.T) {
	table := RowAt([]float32{10, 11, 12, 13, 14, 15}, 1)
	v := Count(1)
	for _, c := range []struct{ got, want Vec }{
		{Gather(table, Nearest(Of(4, 0, 2, 2))), Of(15, 11, 13, 13)},
		{Pick(v, Pattern(3, None, 0, 0)), Of(4, 0, 1, 1)},
		{Merge(Pick(v, Pattern(0, 2, None, None)), Pick(v.Neg(), Pattern(None, None, 1, 3))), Of(1, 3, -2, -4)},
		{v.Masked(First(3)), Of(1, 2, 3, 0)},
		{Splat(float32(Sum(v))).SetElem(2, Largest(v)), Of(10, 10, 4, 10)},
	} {
		if array(c.got) != array(c.want) {
			t.Errorf("got %v, want %v", array(c.got), array(c.want))
		}
	}
}

func TestExp2(t *testing.T) {
	for x := -30.0; x < 30; x += 0.0137 {
		if got := float64(Exp2(Splat(float32(x))).GetElem(0)); math.Abs(got/math.Exp2(x)-1) > 2e-4 {
			t.Fatalf("2^%v is %v, want %v", x, got, math.Exp2(x))
		}
	}
}
