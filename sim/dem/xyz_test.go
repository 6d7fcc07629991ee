package dem

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"eddy/sim/spec"
)

const points = "1001 2003 1.5\n1003 2003 2\n1005 2003 -3.25\n1001 2001 400\n1003 2001 -9999\n1005 2001 6\n"

var xyzForms = map[string]string{
	"plain":          points,
	"heading":        "\ufeffHöhen, 2019\r\n# a remark\r\nX Y Z\r\n" + strings.ReplaceAll(points, "\n", "\r\n"),
	"commas":         "\"x\",\"y\",\"z\"\n" + strings.ReplaceAll(points, " ", ","),
	"list":           strings.ReplaceAll(points, " ", ", "),
	"semicolons":     strings.NewReplacer(" ", ";", ".", ",").Replace(points),
	"decimal commas": strings.ReplaceAll(points, ".", ","),
	"by column":      "1001 2001 400\n1001 2003 1.5\n1003 2003 2\n1005 2001 6\n1005 2003 -3.25",
	"named columns": "id,northing (m),easting (m),elevation\n" +
		"a,2003,1001,1.5\nb,2003,1003,2\nc,2003,1005,-3.25\nd,2001,1001,400\ne,2001,1003,NaN\nf,2001,1005,6\n",
}

func parseXYZ(text string) (*spec.Elevation, error) {
	var g XYZGrid
	for part := range slices.Chunk([]byte(text), 7) {
		if _, err := g.Write(part); err != nil {
			return nil, err
		}
	}
	tile, err := g.Tile()
	if err != nil {
		return nil, err
	}
	e, _, err := Join([]*Tile{tile}, nil)
	return e, err
}

func TestXYZAsPeopleSaveIt(t *testing.T) {
	for name, text := range xyzForms {
		e, err := parseXYZ(text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := fmt.Sprint(e.Data, e.CellX, e.CellY, *e.Place); got != "[1.5 2 -3.25 400 NaN 6] 2 2 {1000 2000 6 4 }" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestRoundedDegreesKeepTheirColumns(t *testing.T) {
	var text strings.Builder
	for k := range 2 * 3601 {
		fmt.Fprintf(&text, "%.5f %.5f %d\n", 8+float64(k%3601)/3600, 47-float64(k/3601)/3600, k)
	}
	e, err := parseXYZ(text.String())
	if err != nil || e.Width != 3601 || !slices.IsSorted(e.Data) || e.CellX < 21 || e.CellX > 21.2 {
		t.Errorf("got %v", err)
	}
}

func TestBadXYZIsRefusedWithTheCause(t *testing.T) {
	var cloud strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		fmt.Fprintf(&cloud, "%.2f %.2f 7\n", 100*random.Float64(), 100*random.Float64())
	}
	for text, cause := range map[string]string{
		cloud.String():                     "do not lie on a grid",
		points + "1001 2003 9\n":           "different heights",
		"x,y,z\n,2003,7\n" + points:        "line 2",
		"x,y,z\n#REF!,2003,7\n" + points:   "line 2",
		"x,y,z\nca 1001,2003,7\n" + points: "line 2",
		points + "1001 1999":               "cut off",
		points + "1001 1999 five\n":        "line 7",
		"1 1001 2003 5\n" + points:         "need a heading",
		"1,001.0,2,003.0,1.5\n":            "thousands",
		"0 0 1\n1 1 2\n1e9 1e9 3\n":        "do not lie on a grid",
		strings.Repeat("1 2 ", 2000):       "a short line",
	} {
		if _, err := parseXYZ(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}

func FuzzXYZGrid(f *testing.F) {
	for _, text := range xyzForms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkAnyText(t, text, parseXYZ) })
}
