package sim_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
)

// contains reports whether a document has all that a stored one has. A later release may add keys.
func contains(document, stored any) bool {
	switch want := stored.(type) {
	case map[string]any:
		got, _ := document.(map[string]any)
		for key, value := range want {
			if key != "version" && !contains(got[key], value) {
				return false
			}
		}
		return true
	case []any:
		got, _ := document.([]any)
		for i := range want {
			if len(got) != len(want) || !contains(got[i], want[i]) {
				return false
			}
		}
		return true
	}
	return reflect.DeepEqual(document, stored)
}

// Each sample is a scene document, a state saved from it, and what that state held.
func TestWhatReleasesStoredStillOpensWhole(t *testing.T) {
	states, _ := filepath.Glob("testdata/v*/*.eddy")
	if len(states) == 0 {
		t.Fatal("no samples")
	}
	for _, path := range states {
		read := func(suffix string) []byte {
			contents, err := os.ReadFile(strings.TrimSuffix(path, ".eddy") + suffix)
			simtest.Must(t, err)
			return contents
		}
		document := simtest.JSON(t, "%s", read(".json"))
		opened, err := sim.Open(document)
		simtest.Must(t, err)
		restored, err := sim.Load(read(".eddy"))
		simtest.Must(t, err)
		if !contains(opened.ToScene(), document) || !contains(restored.ToScene(), document) {
			t.Errorf("%s: the set-up changed:\n%v\n%v", path, opened.ToScene(), restored.ToScene())
		}
		held := simtest.JSON(t, "%s", read(".held.json")).(map[string]any)
		simtest.Near(t, path+": time", restored.Stats().Time, held["time"].(float64), 0)
		for name, want := range held["sumsOfSquares"].(map[string]any) {
			sum := 0.0
			for _, x := range simtest.Read(t, restored, name).Data {
				sum += float64(x) * float64(x)
			}
			simtest.Near(t, path+": "+name, sum, want.(float64), 1e-6)
		}
		for i, x := range held["bodiesX"].([]any) {
			simtest.Near(t, path+": body", restored.Bodies()[i].Centre.X, x.(float64), 1e-9)
		}
	}
}
