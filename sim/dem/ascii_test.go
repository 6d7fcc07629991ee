package dem

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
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
	"one-line header": strings.Replace(plain, "\n", " ", 5),
	"one line":        strings.ReplaceAll(plain, "\n", " "),
	"remarks":         strings.Replace(plain, "2.5\n", "2.5 metres, from 2019\n", 1),
	"wrapped":         header + "nodata -1\n 1.5 2\n-3.25 400\n\n-1\n6\n\n",
	"exponents":       header + "NODATA_value -1.0e+00\n.15E1 +2. -325e-2\n4.000000000000000000000000e+02 -1 0.6D1",
	"unstated -9999":  header + "1.5, 2, -3.25,\n400, -9999.000, 6",
	"NaN":             header + "NODATA_value nan\n1.5 2 -3.25\n400 -NaN 6",
	"least float":     header + "NODATA_value -3.4028234663852886e+38\n1.5 2 -3.25\n400 -3.40282e+38 6",
	"positive mark":   header + "byteorder LSBFIRST\nNODATA_value 9999\n1.5 2 -3.25\n400 9999 6",
	"centres": "nodata_value -1\nyllcenter 2001.25\ndy 2.5\nnrows = 2\n" +
		"xllcenter 1001.75\ndx 2.5\nncols: 3\n1.5 2 -3.25 400 -1 6",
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
	const want = "3 2 [1.5 2 -3.25 400 NaN 6] 2.5 2.5 {1000.5 2000 7.5 5 }"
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
		header + "1 2 3\n4 five 6":                `line 7: expected a number, with spaces between numbers`,
		header + "1 2 3\n4 1,234.5 6":             `got "1,234.5"`,
		header + "1,2,3\n4,5,6":                   "line 6",
		header + strings.Repeat("1", 65):          "line 6",
		header + strings.Repeat("-9999 ", 6):      "no data",
		"ncols 3\nnrows 2\n1 2 3 4 5 6":           "cellsize",
		"ncols 3\nxllcorner 559 700":              "no thousands separators",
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

func TestAGridCutInsideItsLastNumberIsRefused(t *testing.T) {
	const head = "ncols 4\nnrows 3\ncellsize 1\n"
	for values, last := range map[string]string{
		"1.25 2.50 3.75 4.00 1.25 2.50 3.75 4.00 1.25 2.50 3.75 ": "4.25",
		"1701 1705 1712 1720 1702 1706 1711 1719 1700 1704 1713 ": "1721",
		"12 15 -9999 -9999 11 14 -9999 -9999 10 13 -9999 ":        "-9999",
		strings.Repeat("1.701e+03 ", 11):                          "1.702e+03",
	} {
		for length := 1; length <= len(last); length++ {
			_, err := parse(head+values+last[:length], 5)
			if isCut := length < len(last); isCut != (err != nil) || isCut && !strings.Contains(err.Error(), "cut off") {
				t.Errorf("a grid that ends in %q gave %v", last[:length], err)
			}
		}
	}
	if _, err := parse(head+"120 80 31 9 130 75 28 7 125 77 30 2", 5); err != nil {
		t.Errorf("a slope down to the sea gave %v", err)
	}
}

func TestLevelsSpanTheValuesAndKeepBlackForGaps(t *testing.T) {
	for want, values := range map[string][]float32{
		"[0 65535 13107] 10 false": {10, 15, 11}, "[0 1 65535] -1 true": {noData, 0, 65534}, "[0 0] 7 false": {7, 7},
	} {
		if offset, _, gaps := Levels(values); fmt.Sprint(values, offset, gaps) != want {
			t.Errorf("got %v %v %v, want %s", values, offset, gaps, want)
		}
	}
}

func TestExportsReadBackExactly(t *testing.T) {
	values := []float32{1680.7794, 1e-7, -412.03125, 3026.0613, 0, noData}
	for _, place := range []spec.Place{
		{Left: 559705, Bottom: 4380220, Width: 9, Height: 6}, {Left: -120, Bottom: 37.5, Width: 0.375, Height: 0.125},
	} {
		e, err := parse(string(WriteASCII(3, 2, values, &place)), 1000)
		if err != nil || !slices.Equal(e.Data[:5], values[:5]) || e.Data[5] == e.Data[5] || *e.Place != place {
			t.Errorf("got %+v, %v", e, err)
		}
	}
}

// checkAnyText asks for a scene or a plain refusal, in memory that is in proportion to the text.
func checkAnyText(t *testing.T, text string, parse func(string) (*spec.Elevation, error)) {
	var e *spec.Elevation
	var err error
	if bytes := allocatedBy(func() { e, err = parse(text) }); bytes > uint64(1<<16+400*len(text)) {
		t.Fatalf("%q took %d bytes", text, bytes)
	}
	if err == nil {
		_, err = spec.DecodeElevation(e.Encode())
	}
	if _, plain := err.(*spec.Error); err != nil && !plain {
		t.Fatalf("%q: %v", text, err)
	}
}

func parseInPieces(text string) (*spec.Elevation, error) { return parse(text, 13) }

func TestDamagedGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	scraps := []string{"", " ", "\n", ",", "-", "e", "e9", "e-9", "e999", "99999", "0", "nan", "ncols ", "dx ", "\x00", "\xff"}
	for range 3000 {
		text := []string{plain, forms["centres"], forms["spreadsheet"], points, xyzForms["named columns"]}[random.IntN(5)]
		for range 1 + random.IntN(3) {
			at := random.IntN(len(text))
			text = text[:at] + scraps[random.IntN(len(scraps))] + text[at+random.IntN(2):]
		}
		checkAnyText(t, text, parseInPieces)
		checkAnyText(t, text, parseXYZ)
	}
}

func FuzzASCIIGrid(f *testing.F) {
	for _, text := range forms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkAnyText(t, text, parseInPieces) })
}
