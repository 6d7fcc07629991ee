package diagram

import "testing"

func TestNumbersKeepThreeDigitsOfTheLargest(t *testing.T) {
	for _, c := range []struct {
		x, largest float64
		want       string
	}{
		{0.25, 1, "0.25"}, {-0.125, 0.5, "-0.125"}, {1e-7, 1, "0"}, {-0.004, 1, "0"}, {12.345, 50, "12.3"}, {1200, 5000, "1200"},
		{0, 0, "0"}, {100, 100, "100"}, {3e-7, 5e-7, "3e-7"}, {250000, 500000, "2.5e5"}, {7, 1, "7"}, {0.2, 5000, "0"},
	} {
		if got := string(appendNumber(nil, c.x, c.largest)); got != c.want {
			t.Errorf("%v among numbers up to %v is %q, want %q", c.x, c.largest, got, c.want)
		}
	}
}
