package tankpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/internal/shape"
	"eddy/sim/paint"
	"eddy/sim/spec"
	"eddy/sim/tank"
)

var steel = hex(0x9aa7b8)

// outlineMargin is how much larger than life a body is drawn, in cells. It hides the gap that bodies keep.
const outlineMargin = 0.6 * tank.Skin

func (p *Painter) paintSolids(canvas *paint.Canvas, look *spec.Look, colors *palette, natural bool) {
	wall := colors.wall
	if own, ok := spec.ParseColor(look.Walls); ok {
		wall = own
	}
	if look.Walls != "none" {
		p.walls.Draw(canvas, p.model.Field("wall"), wall)
	}
	if natural && len(p.config.Bodies) > 0 {
		_, _, open := p.model.Survey()
		p.veil.update(p.surface.density, open, canvas.Viewport)
	}
	for i := range p.model.Figures() {
		figure := p.model.Figure(i)
		if i >= len(p.config.Bodies) {
			p.paintPaddle(canvas, &figure)
			continue
		}
		body := &p.config.Bodies[i]
		color := colorOf(body, wall)
		p.paintFigure(canvas, &figure, color)
		if !body.Fixed {
			p.markFigure(canvas, &figure, body, color)
		}
		if natural && !body.Fixed {
			p.submerge(canvas)
		}
	}
	for i := range p.config.Actions {
		if a := &p.config.Actions[i]; a.Tool == "spring" {
			p.paintTap(canvas, a)
		}
	}
}

// colorOf tells a body's density: pale wood is light, dark wood just floats, and grey stone sinks.
func colorOf(b *spec.Body, fixed paint.Color) paint.Color {
	own, given := spec.ParseColor(b.Color)
	switch {
	case given:
		return own
	case b.Fixed:
		return fixed
	case b.Density > tank.WaterDensity:
		return hex(0x79818c)
	case b.Density > 650:
		return hex(0xa8683a)
	case b.Density > 250 || b.Density == 0:
		return hex(0xdb9d55)
	}
	return hex(0xf3d9a0)
}

// paintFigure draws a round body as a dome, and any other with a bevel.
func (p *Painter) paintFigure(canvas *paint.Canvas, f *tank.Figure, color paint.Color) {
	scale := canvas.Scale()
	cell, bevel := p.config.CellSize*scale, f.Thickness*scale
	if !f.Shape.IsRound() {
		bevel = min(bevel/2, min(canvas.Across, canvas.Down)/110)
	}
	bevel = min(max(bevel, 1.5), 400)
	x, y := canvas.ToPixels(f.X, f.Y)
	p.outline.Place(f.Shape, x, y, f.Turn, scale, shape.Watertight*cell)
	margin := outlineMargin * cell
	box := p.outline.Bounds(bevel+margin, canvas.W, canvas.H)
	p.relief.Begin(canvas, float32(bevel))
	var heights, next lanes.Row
	for y := box.Top; y < box.Bottom; y++ {
		for p.relief.Needs(y) {
			row, fresh := p.relief.Next()
			heights, next = next, fresh
			fresh, n := fresh.Shift(box.Left-1), box.Right-box.Left+2
			p.outline.Distances(fresh, float64(box.Left)-0.5, float64(row)+0.5, bevel+margin, n)
			paint.Heights(fresh, float32(margin), float32(bevel), n)
		}
		// Light falls from above.
		shade := float32(1.06 - 0.26*(float64(y)-p.outline.Least.Y)/(p.outline.Most.Y-p.outline.Least.Y+2*cell))
		lit := paint.Color{color[0] * shade, color[1] * shade * (0.7 + 0.3*shade), color[2] * shade * (0.6 + 0.4*shade)}
		from, to := flatRun(heights, box.Left, box.Right)
		p.relief.Draw(canvas, y, box.Left, from, lit)
		fillRun(canvas.Row(y), canvas.Dither(y), &lit, from, to)
		p.relief.Draw(canvas, y, to, box.Right, lit)
	}
}

// flatRun finds the first stretch of whole vectors that is past the bevel, and so needs no lighting.
//
//go:noinline
func flatRun(heights lanes.Row, left, right int) (from, to int) {
	top := lanes.Splat(1)
	for from = left; from+lanes.Width <= right && lanes.Any(heights.At(from).Less(top)); {
		from += lanes.Width
	}
	for to = from; to+lanes.Width <= right && !lanes.Any(heights.At(to).Less(top)); {
		to += lanes.Width
	}
	return from, to
}

//go:noinline
func fillRun(pixels, dither lanes.Row, color *paint.Color, from, to int) {
	red, green, blue := lanes.Splat(color[0]), lanes.Splat(color[1]), lanes.Splat(color[2])
	for x := from; x < to; x += lanes.Width {
		grain := dither.At(x)
		pixels.Put(x, paint.Opaque(paint.Level(red.Add(grain)), paint.Level(green.Add(grain)), paint.Level(blue.Add(grain))))
	}
}

// paintPaddle draws a plate on the face of the box that stands for a paddle, and a rod that drives it.
func (p *Painter) paintPaddle(canvas *paint.Canvas, f *tank.Figure) {
	width, height := p.config.Extent()
	inward := math.Copysign(1, width/2-f.X)
	face, half := f.X+inward*f.Shape.Support(1, 0), max(1.5*p.config.CellSize, height/70)
	for _, part := range [...][3]float64{{width/4 + half, width / 4, 0.8 * half}, {half, half, height}} {
		box := shape.Box(part[1], part[2])
		piece := tank.Figure{Shape: &box, X: face - inward*part[0], Y: height / 2, Turn: f.Turn, Thickness: 2 * half}
		p.paintFigure(canvas, &piece, steel)
	}
}

// markFigure draws what shows how a body has turned: a spot on a ball, and a frame and a brace on a box.
func (p *Painter) markFigure(canvas *paint.Canvas, f *tank.Figure, b *spec.Body, color paint.Color) {
	scale := canvas.Scale()
	line := func(x, y, toX, toY float64, pen paint.Pen) {
		x, y = f.Turn.ToWorld(x, y)
		toX, toY = f.Turn.ToWorld(toX, toY)
		x, y = canvas.ToPixels(f.X+x, f.Y+y)
		toX, toY = canvas.ToPixels(f.X+toX, f.Y+toY)
		canvas.Line(float32(x), float32(y), float32(toX), float32(toY), pen)
	}
	switch x, y := b.Size[0]/2, b.Size[1]/2; b.Shape {
	case "round":
		line(0.5*x, 0, 0.5*x, 0, paint.Pen{Color: paint.Color{1, 1, 1}, Radius: float32(0.2 * x * scale), Alpha: 0.55})
	case "box":
		inset := 0.34 * min(x, y)
		dark := paint.Color{color[0] * 0.55, color[1] * 0.5, color[2] * 0.48}
		pen := paint.Pen{Color: dark, Radius: float32(inset * scale / 9), Alpha: 0.7}
		x, y = x-inset, y-inset
		for _, l := range [...][4]float64{{-x, -y, x, -y}, {x, -y, x, y}, {x, y, -x, y}, {-x, y, -x, -y}, {-x, y, x, -y}} {
			line(l[0], l[1], l[2], l[3], pen)
		}
	}
}

// paintTap draws a short pipe that ends where a tap pours, and points the way that it does.
func (p *Painter) paintTap(canvas *paint.Canvas, a *spec.Action) {
	if len(a.Path) > 0 {
		return
	}
	radius, turn := p.config.BrushRadius(a), shape.Rotation{Sin: 1}
	if speed := math.Hypot(a.VX, a.VY); speed > 0 {
		turn = shape.Rotation{Cos: a.VX / speed, Sin: a.VY / speed}
	}
	for _, part := range [...][3]float64{{-0.9, 1.2, 1.1}, {0.3, 0.32, 1.35}} {
		box := shape.Box(part[1]*radius, part[2]*radius)
		x, y := turn.ToWorld(part[0]*radius, 0)
		p.paintFigure(canvas, &tank.Figure{Shape: &box, X: a.X + x, Y: a.Y + y, Turn: turn, Thickness: radius}, steel)
	}
}
