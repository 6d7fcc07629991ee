package paint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Map is a colour map: evenly spaced stops, as 0xrrggbb.
type Map struct {
	Stops []uint32
	// Light is true if most of a picture in this map is light.
	Light bool
}

// Perceptual colour maps. Viridis and Inferno are by Nathaniel Smith and Stéfan van der Walt (CC0).
var (
	Viridis = &Map{Stops: []uint32{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725}}
	Inferno = &Map{Stops: []uint32{0x000004, 0x210c4a, 0x57106e, 0x8a226a, 0xbc3754, 0xe45a31, 0xf98e09, 0xf9cb35, 0xfcffa4}}
	// Diverging is blue below zero and red above, about a light middle (ColorBrewer's RdBu, by Cynthia Brewer).
	Diverging = &Map{Light: true, Stops: []uint32{
		0x053061, 0x2166ac, 0x4393c3, 0x92c5de, 0xd1e5f0, 0xf7f7f7, 0xfddbc7, 0xf4a582, 0xd6604d, 0xb2182b, 0x67001f,
	}}
)

// Legend says which values a view's colours stand for.
type Legend struct {
	Label, Unit string
	Min, Max    float64
	// AutoMin and AutoMax are the ends that the picture would have with no fixed range.
	AutoMin, AutoMax float64
	Map              *Map
}

// Scaled returns a painter's own legend with the look's range, if it has one.
func (c *Canvas) Scaled(legend Legend) Legend {
	legend.AutoMin, legend.AutoMax = legend.Min, legend.Max
	if c.Range != nil {
		legend.Min, legend.Max = c.Range.X, c.Range.Y
	}
	return legend
}

// Nice rounds the end of a legend up to 1, 2 or 5 times a power of ten, so that it seldom changes.
// It returns 1 for a value that is too small to show.
func Nice(x float64) float64 {
	if !(x > 1e-20 && x < 1e30) {
		return 1
	}
	for exponent := -20; ; exponent++ {
		for _, step := range [...]float64{1, 2, 5} {
			if end := step * math.Pow10(exponent); end >= x {
				return end
			}
		}
	}
}

const shades = 1024

// Chart paints a field in a colour map.
type Chart struct {
	stretch Stretch
	shown   *Map
	table   []float32
}

// Paint fills the canvas with a field, and sets the canvas's legend.
func (c *Chart) Paint(canvas *Canvas, f *grid.Field, legend Legend) {
	c.Use(canvas, legend)
	canvas.Charted = f
	c.stretch.Show(f, Bounded, canvas.Viewport)
	for y := range canvas.H {
		c.PaintRow(canvas, y, c.stretch.Row(y))
	}
}

// Use sets the canvas's legend and ink, for a painter that goes on with [Chart.PaintRow].
func (c *Chart) Use(canvas *Canvas, legend Legend) {
	canvas.Legend = canvas.Scaled(legend)
	if legend.Map.Light {
		canvas.Ink = Color{0.1, 0.1, 0.14}
	}
	if c.shown == legend.Map {
		return
	}
	c.shown, c.table = legend.Map, Grow(c.table, shades)
	stops := legend.Map.Stops
	for i := 0; i < shades; i += lanes.Width {
		place := lanes.Count(float32(i)).Mul(lanes.Splat(float32(len(stops)-1) / (shades - 1)))
		var mix [3]lanes.Vec
		for k, stop := range stops {
			weight := lanes.Positive(lanes.Splat(1).Sub(place.Sub(lanes.Splat(float32(k))).Abs()))
			for channel, value := range Hex(stop) {
				mix[channel] = mix[channel].Add(weight.Mul(lanes.Splat(value)))
			}
		}
		lanes.RowAt(c.table, 0).Put(i, Opaque(Level(mix[0]), Level(mix[1]), Level(mix[2])))
	}
}

// PaintRow paints row y from one value per pixel.
func (c *Chart) PaintRow(canvas *Canvas, y int, values lanes.Row) {
	l := &canvas.Legend
	lookUp(canvas.Row(y), values, lanes.RowAt(c.table, 0), float32(l.Min), float32((shades-1)/(l.Max-l.Min)), canvas.W)
}

//go:noinline
func lookUp(out, values, table lanes.Row, least, scale float32, n int) {
	low, perUnit, last := lanes.Splat(least), lanes.Splat(scale), lanes.Splat(shades-1)
	for x := 0; x < n; x += lanes.Width {
		out.Put(x, lanes.Gather(table, lanes.Nearest(lanes.Within(values.At(x).Sub(low).Mul(perUnit), last))))
	}
}
