package terrainpaint

import (
	"math"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// randomPixels returns a field whose floats hold the bytes of pixels.
func randomPixels(seed uint64) *grid.Field {
	f, source := odd.Cells(), randomField(seed, 0, 1)
	for i, bytes := 0, lanes.Bytes(f.Data); i < len(bytes); i++ {
		bytes[i] = byte(int(source.Data[i/4]*(1<<24)) * 2654435 >> (6 * (i % 4)))
	}
	return f
}

func channel(floats []float32, index, c int) float64 {
	return float64(lanes.Bytes(floats)[4*index+c]) / 255
}

// compareRow checks the first channels of row 0, to a level.
func compareRow(t *testing.T, name string, got *grid.Field, channels int, want func(x, c int) float64) {
	t.Helper()
	for x := range got.W {
		for c := range channels {
			if g, w := channel(got.Data, got.Index(x, 0), c), unit(want(x, c)); !(math.Abs(g-w) < 1.0/255) {
				t.Fatalf("%s: channel %d of pixel %d is %.3f, want %.3f", name, c, x, g, w)
			}
		}
	}
}

func pixel(f *grid.Field, x, c int) float64 { return channel(f.Data, f.Index(x, 0), c) }

func (s *swatch) at(column, row float64, c int) float64 {
	return channel(s.table, int(math.Round(unit(row)*(swatchRows-1))*swatchColumns+math.Round(unit(column)*(swatchColumns-1))), c)
}

func TestLandPixels(t *testing.T) {
	var colors swatch
	colors.use(temperate.land)
	out, column, row, light, grain := odd.Cells(), randomField(1, 0, 1), randomField(2, 0, 1), randomField(3, 0.2, 1.3),
		randomPixels(4)
	paintLand(out.Row(0), column.Row(0), row.Row(0), light.Row(0), grain.Row(0), colors.pixels(), odd.W)
	compareRow(t, "land", out, 3, func(x, c int) float64 {
		g, lit := pixel(grain, x, 0)-0.5, at(light, x, 0)
		height, slope := at(column, x, 0)+(at(column, x, 0)-shoreColumn+0.05)*g*0.36, at(row, x, 0)+0.4*g
		rough, texture := colors.at(height, slope, 3)-0.5, 2
		if rough < 0 {
			texture = 1
		}
		bump := 3.4 * math.Abs(rough) * (pixel(grain, x, texture) - 0.5)
		lit = 0.76*lit*(1+bump) + min(max(1.2*(lit+bump-0.52), 0), 0.26)
		return colors.at(height, slope, c) * (lit*[]float64{0.86, 0.72, 0.5}[c] + []float64{0.24, 0.35, 0.54}[c])
	})
}

func TestLiquidPixels(t *testing.T) {
	const sharpness = 2
	land, tint, shore, tone := randomPixels(1), randomPixels(2), randomField(3, -1, 1), randomField(4, 0, 1)
	sheen, foam, ripple := randomField(5, -1, 1), randomField(6, 0, 0.5), randomField(7, -2, 3)
	covered := func(x int) float64 { return unit((at(shore, x, 0) + shoreBias) * sharpness) }
	lerp := func(from, to, t float64) float64 { return from + (to-from)*t }
	var colors swatch
	edge := shoreline{sharpness, shoreBias * sharpness}

	colors.use(temperate.liquid)
	white, mud := odd.Cells(), randomField(8, 0, 1)
	for shift := range 2 {
		var s shading
		new(paint.Rows).Lend(odd.W, &s.red, &s.green, &s.blue, &s.absorbed, &s.glint)
		bright := randomField(7, -2, 3)
		out := randomPixels(1)
		s.shade(colors.pixels(), tone.Row(0), mud.Row(0), sheen.Row(0), 1, 0, odd.W)
		whiten(white.Row(0), bright.Row(0), s.glint, foam.Row(0), shift, 0, odd.W)
		s.lay(out.Row(0), shore.Row(0), white.Row(0), bright.Row(0), edge, shift, 0, odd.W)
		compareRow(t, "water", out, 3, func(x, c int) float64 {
			i := x >> shift
			wave, tilt, froth, ground := at(ripple, x, 0), at(sheen, i, 0), at(foam, i, 0), max(1-9*at(tone, i, 0), 0)
			color := func(c int) float64 { return colors.at(at(tone, i, 0), at(mud, i, 0), c) }
			opacity := color(3) * (1 - ground)
			water := opacity * (color(c)*(1+0.3*tilt) + 0.165*max(tilt, 0)) * (1 + wave*(0.0375+0.2*froth))
			wet := pixel(land, x, c)*(1-min(opacity+wetDarkening*ground, 1)) + water
			sum := min(max(0.5*wave+1.5*tilt-1.55-ground, 0)+max((2.5+0.5*wave)*froth-0.36, 0), 1.9)
			return lerp(lerp(pixel(land, x, c), wet, covered(x)), 1, covered(x)*sum*(1.02-0.27*sum))
		})
	}

	out := randomPixels(1)
	colors.use(volcanic.liquid)
	lavaRow(out.Row(0), colors.pixels(), shore.Row(0), tone.Row(0), sheen.Row(0), foam.Row(0), ripple.Row(0), edge, odd.W)
	compareRow(t, "lava", out, 3, func(x, c int) float64 {
		heat := at(tone, x, 0)
		heat = lerp(1.25*heat*heat, 1.08*math.Sqrt(heat), at(ripple, x, 0)) + 0.07*at(sheen, x, 0)
		glow := max(at(foam, x, 0)-leastGlow, 0) * (4*pixel(land, x, 0) + 0.35) * (1 - 0.85*covered(x))
		return lerp(pixel(land, x, c), colors.at(heat, 0, c), covered(x)) + glow*[]float64{1, 0.24, -0.06}[c]
	})

	out = randomPixels(2)
	coverRow(out.Row(0), land.Row(0), shore.Row(0), edge, odd.W)
	cutOutRow(out.Row(0), shore.Row(0), edge, odd.W)
	compareRow(t, "cover", out, 4, func(x, c int) float64 {
		if c == 3 {
			return covered(x)
		}
		return lerp(pixel(land, x, c), pixel(tint, x, c), covered(x))
	})
}

func TestRipplesAreCarriedByTheDrift(t *testing.T) {
	const left, y, vectors = 296, 7, 12
	var r ripples
	r.begin(frame{Viewport: paint.Whole(500, 280, 500, 280)}, false, 12.3)
	driftX, driftY := randomField(1, -50, 50), randomField(2, -50, 50)
	// The drift is indexed from the picture's left, so rows far into the fields stand in for it.
	got := r.along(y, driftX.Row(5).Shift(-left/4), driftY.Row(5).Shift(-left/4), left, left+4*vectors)
	for x := range 4 * vectors {
		var want float32
		for _, c := range r.copies {
			wrap := func(pixel int, start, drift float32) int {
				return (pixel + int(math.Round(float64((start-c.age*drift)/r.perPixel))) + 9*r.side) % r.side
			}
			i, j := wrap(left+x, c.x, driftX.At(x/4, 5)), wrap(y, c.y, driftY.At(x/4, 5))
			want += c.weight * r.fitted[j*(r.side+lanes.Width)+i]
		}
		if math.Abs(float64(got.Get(left+x)-want)) > 1e-5 {
			t.Errorf("pixel %d is %g, want %g", x, got.Get(left+x), want)
		}
	}
}

func TestRunsHoldEveryWetPixelOnce(t *testing.T) {
	const width = 101
	row, visits := make([]float32, width+8), make([]int, width)
	for _, x := range []int{0, 30, 31, 32, 47, 100} {
		row[x] = 1
	}
	for x, end := nextRun(lanes.RowAt(row, 0), 0.5, 0, width); x < width; x, end = nextRun(lanes.RowAt(row, 0), 0.5, end, width) {
		for ; x < end; x++ {
			visits[x]++
		}
	}
	for x, n := range visits {
		if n > 1 || row[x] == 1 && n == 0 || x >= 48 && x < 96 && n > 0 {
			t.Errorf("pixel %d is in %d runs", x, n)
		}
	}
}

func TestEachPixelShowsTheNearestHexagon(t *testing.T) {
	const columns, rows, size = 9, 7, 13
	var cells, canvas paint.Canvas
	cells.Reset(columns, rows)
	canvas.Reset(columns*size, 79)
	for k := range columns * rows {
		cells.Bytes()[4*k+3] = byte(k)
	}
	drawHexagons(&canvas, &cells)
	for y := size; y < canvas.H-size; y++ {
		for x := size; x < canvas.W-size; x++ {
			distance := func(k int) float64 {
				across, down := float64(k%columns)+0.5+0.5*float64(k/columns&1), float64(k/columns)+0.5
				return math.Hypot((float64(x)+0.5)/size-across, ((float64(y)+0.5)*rows/float64(canvas.H)-down)*spec.HexPitch)
			}
			shown := int(canvas.Bytes()[4*(y*canvas.W+x)+3])
			for k := range columns * rows {
				if distance(k) < distance(shown)-1e-4 {
					t.Fatalf("pixel (%d, %d) shows cell %d, but %d is nearer", x, y, shown, k)
				}
			}
		}
	}
}
