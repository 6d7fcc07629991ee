package dem

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
)

func TestNumbersReadAsStrconvReadsThem(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		word := strconv.FormatFloat(random.NormFloat64()*math.Pow10(random.IntN(12)-4), 'f', random.IntN(24), 64)
		want, _ := strconv.ParseFloat(word, 64)
		got, ok := parseDecimal([]byte(word))
		if !ok || math.Abs(got-want) > 4e-16*math.Abs(want) {
			t.Fatalf("%s reads as %v", word, got)
		}
	}
	for _, word := range []string{"", "-", ".", "-.", "1.2.3", "1-2", "--1"} {
		x, ok := parseDecimal([]byte(word))
		if ok {
			t.Errorf("%q reads as %v", word, x)
		}
	}
}
