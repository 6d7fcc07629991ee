package smokepaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/shape"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// solidsKey is all that the picture of the solids depends on.
type solidsKey struct {
	view    paint.Viewport
	version int
	walls   string
	color   paint.Color
}

// paintSolids draws the walls and the bodies, in a colour unless they have their own.
// They seldom change, so their picture is kept.
func (p *Painter) paintSolids(canvas *paint.Canvas, look *spec.Look, color paint.Color, time float64) {
	walls := p.model.Field("wall")
	if key := (solidsKey{canvas.Viewport, p.model.SolidsVersion(), look.Walls, color}); key != p.solidsKey {
		p.solidsKey = key
		p.anySolids = len(p.config.Bodies) > 0 || look.Walls != "none" && walls.Peak() > 0
		if p.anySolids {
			p.drawSolids(walls)
		}
	}
	if p.anySolids {
		p.solids.LayOver(canvas)
	}
	for i := range p.config.Bodies {
		body := &p.config.Bodies[i]
		// Studs show that a round body spins.
		const studs = 5
		for k := 0; k < studs && body.Spin != 0 && body.Shape == "round"; k++ {
			stud := shape.Round(body.Size[0] / 18)
			x, y := shape.Rotate(math.Mod(body.Spin*time, 2*math.Pi)+float64(k)*2*math.Pi/studs).ToWorld(0.36*body.Size[0], 0)
			p.paintShape(canvas, &stud, body.X+x, body.Y+y, 0, 0, paint.Color{0.9, 0.92, 0.96})
		}
	}
}

func (p *Painter) drawSolids(walls *grid.Field) {
	key, canvas := &p.solidsKey, &p.solids.Canvas
	p.solids.Begin(key.view)
	if key.walls != "none" {
		p.walls.Draw(canvas, walls, colorOr(key.walls, key.color))
	}
	for i := range p.config.Bodies {
		body := &p.config.Bodies[i]
		p.paintShape(canvas, p.model.Shape(i), body.X, body.Y, body.Angle, p.config.CellSize, colorOr(body.Color, key.color))
	}
	p.solids.End()
}

func colorOr(text string, otherwise paint.Color) paint.Color {
	if color, ok := spec.ParseColor(text); ok {
		return color
	}
	return otherwise
}

// paintShape draws a round shape as a dome, and any other with a bevel. Lengths are in metres.
func (p *Painter) paintShape(canvas *paint.Canvas, form *shape.Shape, x, y, angle, leastThickness float64, color paint.Color) {
	scale, moments, bevel := canvas.Scale(), form.Moments(), form.Radius()
	if !form.IsRound() {
		bevel = min(math.Abs(moments.Area)/(moments.Perimeter+1e-30), spec.ShorterSide(p.config)/32)
	}
	bevel = min(max(bevel*scale, 1.5), 400)
	x, y = canvas.ToPixels(x, y)
	p.outline.Place(form, x, y, shape.Rotate(angle), scale, leastThickness*scale)
	box := p.outline.Bounds(bevel, canvas.W, canvas.H)
	p.relief.Begin(canvas, float32(bevel))
	for y := box.Top; y < box.Bottom; y++ {
		for p.relief.Needs(y) {
			row, heights := p.relief.Next()
			heights, n := heights.Shift(box.Left-1), box.Right-box.Left+2
			p.outline.Distances(heights, float64(box.Left)-0.5, float64(row)+0.5, 1.05*bevel, n)
			paint.Heights(heights, 0, float32(bevel), n)
		}
		p.relief.Draw(canvas, y, box.Left, box.Right, color)
	}
}
