package diagram

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// Colors are those of a section. Each pair fades from the first, at the top of its layer, to the second.
type Colors struct {
	Fluid, Ground [2]paint.Color
	// Surface and Turf are the lines along the top of each.
	Surface, Turf paint.Color
}

// Water is clear water over earth.
var Water = Colors{
	Fluid: [2]paint.Color{paint.Hex(0x6fd0f2), paint.Hex(0x1666b8)}, Surface: paint.Hex(0x1284d0),
	Ground: [2]paint.Color{paint.Hex(0xc29a68), paint.Hex(0x75553a)}, Turf: paint.Hex(0x5c8a3a),
}

var (
	sky      = [2]paint.Color{paint.Hex(0xdcecf8), paint.Hex(0xfafcfd)}
	concrete = [2]paint.Color{paint.Hex(0xa9afb8), paint.Hex(0x717885)}
	wood     = paint.Hex(0xe0a458)
)

func (s *section) paintBackground(canvas *paint.Canvas, transparent bool) {
	canvas.Ink = grey
	if transparent {
		clear(canvas.Bytes())
		return
	}
	canvas.Ink = paint.Color{0.3, 0.34, 0.4}
	for y := range canvas.H {
		t, row := lanes.Splat(min(float32(y)/s.bottom, 1)), canvas.Row(y)
		level := func(k int) lanes.Ints {
			return paint.Level(lanes.Lerp(lanes.Splat(sky[0][k]), lanes.Splat(sky[1][k]), t))
		}
		pixels := paint.Opaque(level(0), level(1), level(2))
		for x := 0; x < canvas.W; x += lanes.Width {
			row.Put(x, pixels)
		}
	}
}

func (s *section) paintLayers(canvas *paint.Canvas, colors *Colors, stepped bool) {
	s.fill(canvas, s.surface, s.ground, &colors.Fluid, 0.95)
	for px := range s.lower {
		s.lower[px] = s.bottom
	}
	s.fill(canvas, s.ground, s.lower, &colors.Ground, 1)
	s.outline(canvas, s.ground, s.lower, colors.Turf, 1.1, stepped)
	s.outline(canvas, s.surface, s.ground, colors.Surface, 0.9, stepped)

	// A wall has no height of its own, so it stands a little above the water.
	for px, wall := range s.wall {
		s.upper[px] = s.ground[px] + wall*(0.12*s.bottom-s.ground[px])
	}
	s.fill(canvas, s.upper, s.ground, &concrete, 1)
	if model, ok := s.model.(columnarBodies); ok {
		for i := range s.config.Bodies {
			s.paintBody(canvas, model, i)
		}
	}
}

func (s *section) paintBody(canvas *paint.Canvas, model columnarBodies, i int) {
	body, centre := &s.config.Bodies[i], model.Body(i).Centre
	reach := body.Reach() + body.Sides()[2]/2
	for px := range s.upper {
		s.upper[px], s.lower[px] = 0, 0
		x, y := s.pointAt(float32(px) + 0.5)
		if math.Abs(x-centre.X) > reach || math.Abs(y-centre.Y) > reach {
			continue
		}
		if low, high, over := model.BodyColumn(i, float32(x), float32(y)); over {
			s.upper[px], s.lower[px] = s.rowOf(float64(high)), s.rowOf(float64(low))
		}
	}
	color := wood
	if own, ok := spec.ParseColor(body.Color); ok {
		color = own
	}
	shade := func(k float32) paint.Color { return paint.Color{k * color[0], k * color[1], k * color[2]} }
	s.fill(canvas, s.upper, s.lower, &[2]paint.Color{color, shade(0.7)}, 1)
	pen := paint.Pen{Color: shade(0.5), Radius: 0.8 * s.unit, Alpha: 1}
	for px := int(s.left); px < canvas.W; px++ {
		x, here, next := float32(px)+0.5, s.upper[px] < s.lower[px], s.upper[px+1] < s.lower[px+1]
		switch {
		case here && next:
			s.line(canvas, x, s.upper[px], x+1, s.upper[px+1], pen)
			s.line(canvas, x, s.lower[px], x+1, s.lower[px+1], pen)
		case here:
			s.line(canvas, x, s.upper[px], x, s.lower[px], pen)
		case next:
			s.line(canvas, x+1, s.upper[px+1], x+1, s.lower[px+1], pen)
		}
	}
}

// line draws as much of a short or upright line as is above the plot's foot.
func (s *section) line(canvas *paint.Canvas, x, y, toX, toY float32, pen paint.Pen) {
	if min(y, toY) < s.bottom {
		canvas.Line(x, min(y, s.bottom), toX, min(toY, s.bottom), pen)
	}
}

// outline draws the top of a layer, wherever the layer can be seen.
func (s *section) outline(canvas *paint.Canvas, top, bottom []float32, color paint.Color, radius float32, stepped bool) {
	const thinnest = 0.15
	pen, step := paint.Pen{Color: color, Radius: radius * s.unit, Alpha: 1}, 2
	if stepped {
		step = 1
	}
	for px := int(s.left); px < canvas.W; px += step {
		if bottom[px]-top[px] > thinnest && bottom[px+step]-top[px+step] > thinnest {
			s.line(canvas, float32(px)+0.5, top[px], float32(px+step)+0.5, top[px+step], pen)
		}
	}
}

// fill paints the part of the plot that lies between two rows in each column.
func (s *section) fill(canvas *paint.Canvas, top, bottom []float32, colors *[2]paint.Color, alpha float32) {
	left, right, first, last := canvas.W, 0, s.bottom, float32(0)
	for px := int(s.left); px < canvas.W; px++ {
		if top[px] < bottom[px] {
			left, right, first, last = min(left, px), px+1, min(first, top[px]), max(last, bottom[px])
		}
	}
	for y := int(max(first, 0)); float32(y) < min(last, s.bottom); y++ {
		// The colour deepens with the distance under the layer's highest point, so that a wave leaves no stripes below it.
		t := min((float32(y)-max(first, 0))/(0.75*s.bottom), 1)
		var color paint.Color
		for k := range color {
			color[k] = colors[0][k] + (colors[1][k]-colors[0][k])*t
		}
		fillRow(canvas.Row(y).Shift(left), lanes.RowAt(top, left), lanes.RowAt(bottom, left), &color, float32(y), alpha, right-left)
	}
}

// fillRow lays a colour on each pixel of row y, by how much of its height lies between top and bottom.
//
//go:noinline
func fillRow(out, top, bottom lanes.Row, color *paint.Color, y, alpha float32, n int) {
	for i := 0; i < n; i += lanes.Width {
		cover := lanes.Min(bottom.At(i), lanes.Splat(y+1)).Sub(lanes.Max(top.At(i), lanes.Splat(y))).Masked(lanes.First(n - i))
		if lanes.Any(cover.Greater(lanes.Splat(0))) {
			out.Put(i, paint.Over(out.At(i), color, lanes.Positive(cover).Mul(lanes.Splat(alpha))))
		}
	}
}
