package tankpaint

import (
	"math"

	"eddy/sim/internal/shape"
	"eddy/sim/paint"
	"eddy/sim/spec"
	"eddy/sim/tank"
)

var steel = hex(0x9aa7b8)

func (p *Painter) paintSolids(canvas *paint.Canvas, look *spec.Look, colours *palette) {
	wall := colours.wall
	if own, ok := spec.ParseColor(look.Walls); ok {
		wall = own
	}
	if look.Walls != "none" {
		p.walls.Draw(canvas, p.model.Field("wall"), wall)
	}
	for i := range p.model.Figures() {
		figure := p.model.Figure(i)
		if i >= len(p.config.Bodies) {
			p.paintFigure(canvas, &figure, steel)
			continue
		}
		body := &p.config.Bodies[i]
		colour := colourOf(body, wall)
		p.paintFigure(canvas, &figure, colour)
		if !body.Fixed {
			p.markFigure(canvas, &figure, body, colour)
		}
	}
	for i := range p.config.Actions {
		if a := &p.config.Actions[i]; a.Tool == "spring" {
			p.paintTap(canvas, a)
		}
	}
}

// colourOf tells a body's density: pale wood is light, dark wood just floats, and grey stone sinks.
func colourOf(b *spec.Body, fixed paint.Color) paint.Color {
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

// paintFigure draws a round body as a dome, and any other with a bevel. It fills half of the gap that bodies keep.
func (p *Painter) paintFigure(canvas *paint.Canvas, f *tank.Figure, colour paint.Color) {
	scale := canvas.Scale()
	cell, bevel := p.config.CellSize*scale, f.Thickness*scale
	if !f.Shape.IsRound() {
		bevel = min(bevel/2, min(canvas.Across, canvas.Down)/110)
	}
	bevel = min(max(bevel, 1.5), 400)
	x, y := canvas.ToPixels(f.X, f.Y)
	p.outline.Place(f.Shape, x, y, f.Turn, scale, shape.Watertight*cell)
	margin := 0.6 * tank.Skin * cell
	box := p.outline.Bounds(bevel+margin, canvas.W, canvas.H)
	p.relief.Begin(canvas, float32(bevel))
	for y := box.Top; y < box.Bottom; y++ {
		for p.relief.Needs(y) {
			row, heights := p.relief.Next()
			heights, n := heights.Shift(box.Left-1), box.Right-box.Left+2
			p.outline.Distances(heights, float64(box.Left)-0.5, float64(row)+0.5, bevel+margin, n)
			paint.Heights(heights, float32(margin), float32(bevel), n)
		}
		p.relief.Draw(canvas, y, box.Left, box.Right, colour)
	}
}

// markFigure draws what shows how a body has turned: a spot on a ball, and a frame and a brace on a box.
func (p *Painter) markFigure(canvas *paint.Canvas, f *tank.Figure, b *spec.Body, colour paint.Color) {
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
		pen := paint.Pen{Color: paint.Color{colour[0] * 0.55, colour[1] * 0.5, colour[2] * 0.48}, Radius: float32(inset * scale / 9), Alpha: 0.7}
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
