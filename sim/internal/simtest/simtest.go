// Package simtest is what the tests of the models share.
package simtest

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/spec"
)

// Full is true under "make validate" and "make soak", which run cases at their published size.
var Full = flag.Bool("full", false, "run each case at full size")

// Size returns full under -full, and coarse otherwise.
func Size[T any](coarse, full T) T {
	if *Full {
		return full
	}
	return coarse
}

// JSON parses text that is formatted as by fmt.Sprintf.
func JSON(t testing.TB, format string, args ...any) (value any) {
	t.Helper()
	Must(t, json.Unmarshal(fmt.Appendf(nil, format, args...), &value))
	return value
}

// Open starts a simulation of a scene document that is formatted as by fmt.Sprintf.
func Open(t testing.TB, format string, args ...any) *sim.Simulation {
	t.Helper()
	s, err := sim.Open(JSON(t, format, args...))
	Must(t, err)
	return s
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Apply uses a tool, given as JSON that is formatted as by fmt.Sprintf.
func Apply(t testing.TB, s *sim.Simulation, format string, args ...any) {
	t.Helper()
	action, err := s.Config().DecodeAction(JSON(t, format, args...))
	Must(t, err)
	Must(t, s.Apply(action))
}

// Set changes one parameter to a float64 or a string.
func Set(t testing.TB, s *sim.Simulation, name string, value any) {
	t.Helper()
	Must(t, s.Set(spec.Object(name, value)))
}

// Field is a copy of a field.
type Field sim.Field

// At returns sample (i, j).
func (f Field) At(i, j int) float64 { return float64(f.Data[j*f.Width+i]) }

// Read returns a copy of a field.
func Read(t testing.TB, s *sim.Simulation, name string) Field {
	t.Helper()
	f, err := s.Read(name)
	Must(t, err)
	return Field(f)
}

// Write sets each sample (i, j) of a field.
func Write(t testing.TB, s *sim.Simulation, name string, value func(i, j int) float64) {
	t.Helper()
	f := Read(t, s, name)
	for k := range f.Data {
		f.Data[k] = float32(value(k%f.Width, k/f.Width))
	}
	Must(t, s.Write(name, f.Data))
}

// RunTo steps to the step that ends nearest to a simulated time.
func RunTo(s *sim.Simulation, time float64) {
	for s.Stats().Time < time-s.Params().Dt/2 {
		s.Step(1)
	}
}

// AtMost logs a figure beside its target, and fails the test if it is greater, or NaN.
func AtMost(t testing.TB, what string, got, target float64) {
	t.Helper()
	t.Logf("%s: %.4g (at most %.4g)", what, got, target)
	if !(got <= target) {
		t.Fail()
	}
}

// Near logs a figure beside the expected one, and fails the test if they differ by more than a share of that.
func Near(t testing.TB, what string, got, want, share float64) {
	t.Helper()
	t.Logf("%s: %.5g (%.5g within %.3g%%)", what, got, want, 100*share)
	if !(math.Abs(got-want) <= share*math.Abs(want)) {
		t.Fail()
	}
}
