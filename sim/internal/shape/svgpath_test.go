package shape

import (
	"math"
	"testing"
)

func TestPathsHaveTheirAreas(t *testing.T) {
	for d, want := range map[string]float64{
		"M0 0 2 0 2 1 0 1z":               2,
		"m5,5h2v1H5":                      2,
		"M0 0L2e0 0l-.5.5-1-0Z":           0.75,
		"M-1-1h2v2h-2zm.5.5h1v1h-1z":      3,
		"M0 0A1 1 0 1 0 2 0a1 1 0 10-2 0": math.Pi,
		"M0 0A.1 .2 0 0 1 2 0z":           math.Pi,
		"M0 0A.2 .1 90 0 1 2 0z":          math.Pi,
		"M0 0L1 0A1 1 0 1 0 0 1z":         0.75 * math.Pi,
		"M0 0L2 0A2 2 0 0 1 0 2z":         math.Pi,
		"M0 0Q1 2 2 0z":                   4.0 / 3,
		"M0 0Q.5 1 1 1T2 2V0z":            2,
		"M0 0C0 1 2 1 2 0S0-1 0 0":        2.4,
		"M 0 0 c 0 1 2 1 2 0 \n 0 -1 -2 -1 -2 0 M 9 9 M 7 7 h 1": 2.4,
	} {
		s := Path(d, 2)
		near(t, "the area of "+d, s.Moments().Area, want, 3e-3*want)
		near(t, "the reach of "+d, s.Support(1, 0), 1, 1e-9)
	}
}

func TestBadPathsAreRefused(t *testing.T) {
	for _, d := range []string{
		"", "0 0", "L1 1 2 0 0 0", "M0 0L1", "M0 0h1v1z 3", "M0 0X", "M0 0h1e999v1", "M0 0v1v2", "M0 0A1 1 0 2 0 1 1", "<svg>",
	} {
		if _, refusal := flatten(d, 2); refusal == "" {
			t.Errorf("%q is accepted", d)
		}
	}
}
