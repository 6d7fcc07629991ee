package dem

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"eddy/sim/spec"
)

const (
	header = "ncols 3\nnrows 2\nxllcorner 1000.5\nyllcorner 2000\ncellsize 2.5\n"
	plain  = header + "NODATA_value -1\n1.5 2 -3.25\n400 -1 6\n"
)

// forms are the plain grid as people and programs save it.
var forms = map[string]string{
	"plain":           plain,
	"upper case":      strings.ToUpper(plain),
	"Windows":         "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n") + "\x1a",
	"old Mac":         strings.ReplaceAll(plain, "\n", "\r"),
	"tabs":            strings.ReplaceAll(plain, " ", "\t"),
	"no last newline": strings.TrimSpace(plain),
	"decimal commas":  strings.ReplaceAll(plain, ".", ","),
	"spreadsheet":     strings.NewReplacer(" ", ",", "\n", ",,\n").Replace(plain),
	"semicolons":      strings.NewReplacer(" ", ";", ".", ",").Replace(plain),
	"title":           "Höhen, 2019 survey\n\n" + plain,
	"wrapped":         header + "nodata -1\n 1.5 2\n-3.25 400\n\n-1\n6\n\n",
	"exponents":       header + "NODATA_value -1.0e+00\n.15E1 +2. -325e-2\n4.000000000000000000000000e+02 -1 0.6D1",
	"unstated -9999":  header + "1.5, 2, -3.25,\n400, -9999.000, 6",
	"NaN":             header + "NODATA_value nan\n1.5 2 -3.25\n400 -NaN 6",
	"least float":     header + "NODATA_value -3.4028234663852886e+38\n1.5 2 -3.25\n400 -3.40282e+38 6",
	"positive mark":   header + "byteorder LSBFIRST\nNODATA_value 9999\n1.5 2 -3.25\n400 9999 6",
	"centres":         "nodata_value -1\nyllcenter 2001.25\ndy 2.5\nnrows = 2\nxllcenter 1001.75\ndx 2.5\nncols: 3\n1.5 2 -3.25 400 -1 6",
}

func parse(text string, piece int) (*spec.Elevation, error) {
	g := ASCIIGrid{Size: len(text)}
	for part := range slices.Chunk([]byte(text), piece) {
		if _, err := g.Write(part); err != nil {
			return nil, err
		}
	}
	return g.Finish()
}

func TestGridsAsPeopleSaveThem(t *testing.T) {
	const want = "3 2 [1.5 2 -3.25 400 NaN 6] 2.5 2.5 {1000.5 2000 7.5 5}"
	for name, text := range forms {
		for _, piece := range []int{1, 7, 1000} {
			if e, err := parse(text, piece); err != nil {
				t.Errorf("%s: %v", name, err)
			} else if got := fmt.Sprint(e.Width, e.Height, e.Data, e.CellX, e.CellY, *e.Place); got != want {
				t.Errorf("%s: got %s", name, got)
			}
		}
	}
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestBadGridsAreRefusedCheaplyWithTheCause(t *testing.T) {
	sized := func(columns, rows any) string {
		return fmt.Sprintf("ncols %v\nnrows %v\ncellsize 1\n1 2 3", columns, rows)
	}
	for text, cause := range map[string]string{
		header + "1 2 3\n4 5":                     "cut off: it ends after 1 of its 2 rows",
		header[:20]:                               "cut off",
		header + "1 2 3\n4 5 6\n7":                "line 8: expected the end",
		header + "1 2 3\n4 five 6":                `line 7: expected a number, with spaces between numbers and no thousands separators, got "five"`,
		header + "1 2 3\n4 1,234.5 6":             `got "1,234.5"`,
		header + "1,2,3\n4,5,6":                   "line 6",
		header + strings.Repeat("1", 65):          "line 6",
		header + strings.Repeat("-9999 ", 6):      "no data",
		"ncols 3\nnrows 2\n1 2 3 4 5 6":           "cellsize",
		"ncols three":                             "after ncols",
		sized(0, 5):                               "each side",
		sized(2.5, 5):                             "each side",
		sized(spec.MaxFileSide+1, 1):              "each side",
		sized(15000, spec.MaxFileCells/15000+1):   "limit is 150 million",
		sized(15000, spec.MaxFileCells/15000):     "cut off",
		sized(spec.MaxFileSide, spec.MaxFileSide): "limit is 150 million",
	} {
		var err error
		if bytes := allocatedBy(func() { _, err = parse(text, 1000) }); bytes > 1<<16 {
			t.Errorf("%q took %d bytes", text, bytes)
		}
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
}

func TestDecimalsMatchTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20000 {
		x := random.NormFloat64() * math.Pow10(random.IntN(40)-20)
		text := strconv.FormatFloat(x, "efg"[random.IntN(3)], random.IntN(24)-1, 64)
		want, _ := strconv.ParseFloat(text, 64)
		if got, ok := parseDecimal([]byte(text)); !ok || math.Abs(got-want) > 1e-15*math.Abs(want) {
			t.Fatalf("%s was read as %v", text, got)
		}
	}
}

func TestExportsReadBackExactly(t *testing.T) {
	values := []float32{1680.7794, 1e-7, -412.03125, 3026.0613, 0, 77}
	for _, place := range []spec.Place{{Left: 559705, Bottom: 4380220, Width: 9, Height: 6}, {Left: -120, Bottom: 37.5, Width: 0.375, Height: 0.125}} {
		e, err := parse(string(WriteASCII(3, 2, values, []float32{0, 0, 0, 0, 0, 1}, &place)), 1000)
		if err != nil || !slices.Equal(e.Data[:5], values[:5]) || e.Data[5] == e.Data[5] || *e.Place != place {
			t.Errorf("got %+v, %v", e, err)
		}
	}
}

// checkAnyText asks for a scene or a plain refusal, in memory that is in proportion to the text.
func checkAnyText(t *testing.T, text string) {
	var e *spec.Elevation
	var err error
	if bytes := allocatedBy(func() { e, err = parse(text, 13) }); bytes > uint64(1<<16+200*len(text)) {
		t.Fatalf("%q took %d bytes", text, bytes)
	}
	if err == nil {
		_, err = spec.Decode(spec.Object("model", spec.Terrain, "terrain", e.Encode()), spec.Library{})
	}
	if _, plain := err.(*spec.Error); err != nil && !plain {
		t.Fatalf("%q: %v", text, err)
	}
}

func TestDamagedGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	scraps := []string{"", " ", "\n", ",", "-", "e", "e9", "e-9", "e999", "99999", "0", "nan", "ncols ", "dx ", "\x00", "\xff"}
	for range 3000 {
		text := []string{plain, forms["centres"], forms["spreadsheet"]}[random.IntN(3)]
		for range 1 + random.IntN(3) {
			at := random.IntN(len(text))
			text = text[:at] + scraps[random.IntN(len(scraps))] + text[at+random.IntN(2):]
		}
		checkAnyText(t, text)
	}
}

func FuzzASCIIGrid(f *testing.F) {
	for _, text := range forms {
		f.Add(text)
	}
	f.Fuzz(checkAnyText)
}
