package ground

import (
	"fmt"
	"hash/crc32"
	"math"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

const relief = 40

func generate(kind string, width, height int, seed int64, hex bool) *grid.Field {
	f := grid.Shape{W: width, H: height}.Cells()
	if hex {
		f.Pitch, f.OddShift = spec.HexPitch, 0.5
	}
	Fill(f, spec.Ground{Type: kind, Relief: relief}, seed)
	return f
}

// eachLand runs a check on every type of ground but flat, in several shapes.
func eachLand(t *testing.T, check func(t *testing.T, kind string, f *grid.Field)) {
	for _, kind := range spec.GroundTypes[1:] {
		for seed, size := range [][2]int{{8, 8}, {157, 91}, {60, 133}, {3000, 8}, {64, 64}} {
			t.Run(fmt.Sprint(kind, size), func(t *testing.T) {
				check(t, kind, generate(kind, size[0], size[1], int64(seed-2), seed == 4))
			})
		}
	}
}

func TestFlatIsZero(t *testing.T) {
	if peak := generate("flat", 33, 9, 1, false).Peak(); peak != 0 {
		t.Errorf("flat ground reaches %g m", peak)
	}
}

func TestLandSpansItsReliefAndDrains(t *testing.T) {
	eachLand(t, func(t *testing.T, kind string, f *grid.Field) {
		low, high := f.Range()
		sea := formNamed(kind).sea
		if math.Abs(float64(high-low)-relief) > 1e-4 || sea && (low >= 0 || high <= 0) || !sea && low != 0 {
			t.Errorf("heights run from %g to %g m", low, high)
		}
		if i, j, found := findPit(f, formNamed(kind).eastward); found {
			t.Errorf("cell (%d, %d) has no way down", i, j)
		}
	})
}

// findPit looks for a cell that is no outlet, and has no lower cell at a side.
func findPit(f *grid.Field, eastward bool) (i, j int, found bool) {
	f.Extend()
	for j := range f.H {
		for i := range f.W - 1 {
			outlet := !eastward && (i == 0 || j == 0 || j == f.H-1)
			if !outlet && min(f.At(i-1, j), f.At(i+1, j), f.At(i, j-1), f.At(i, j+1)) >= f.At(i, j) {
				return i, j, true
			}
		}
	}
	return 0, 0, false
}

func TestSeaSurroundsAnIslandAndBordersACoast(t *testing.T) {
	for seed := range int64(6) {
		island, coast := generate("island", 80, 45, seed, false), generate("coast", 80, 45, seed, false)
		for _, cell := range formNamed("island").outlets(island) {
			if island.Data[cell] >= 0 {
				t.Fatalf("seed %d: the island touches an edge", seed)
			}
		}
		for j := range coast.H {
			if coast.At(0, j) <= 0 || coast.At(coast.W-1, j) >= 0 {
				t.Fatalf("seed %d: row %d of the coast does not run from land to sea", seed, j)
			}
		}
	}
}

func TestEveryResolutionShowsTheSameLand(t *testing.T) {
	for _, kind := range spec.GroundTypes[1:] {
		fine := generate(kind, 480, 270, 3, false)
		for _, coarse := range []*grid.Field{generate(kind, 160, 90, 3, false), generate(kind, 160, 104, 3, true)} {
			squares := 0.0
			for j := range coarse.H {
				for i, z := range coarse.Line(j) {
					x, y := (float32(i)+coarse.RowX(j))*3, (float32(j)+0.5)/float32(coarse.H)*270
					squares += math.Pow(float64(z-fine.Sample(x, y)), 2)
				}
			}
			if off := math.Sqrt(squares/float64(coarse.W*coarse.H)) / relief; off > 0.015 {
				t.Errorf("%s with %d rows differs by %.3f of the relief", kind, coarse.H, off)
			}
		}
	}
}

// Links store ground as a difference from these bits. If this fails, every shared link has changed.
func TestGroundKeepsItsBits(t *testing.T) {
	for kind, want := range map[string]uint32{"island": 0x97e16cf, "valley": 0x9c751bac, "mountains": 0x62c829f2,
		"coast": 0x6d810931} {
		heights := append(generate(kind, 101, 57, 1, false).Dense(nil), generate(kind, 40, 90, -7, true).Dense(nil)...)
		if got := crc32.ChecksumIEEE(lanes.Bytes(heights)); got != want {
			t.Errorf("%s hashes to %#x, want %#x", kind, got, want)
		}
	}
}
