package paint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Cel is a transparent picture that is painted once and then laid over many, as an animator's cel is.
type Cel struct {
	Canvas
	// spans holds the part of each row that is not clear.
	spans []grid.Run
}

// Begin clears the cel for a viewport. Paint on its canvas, and then call [Cel.End].
func (c *Cel) Begin(view Viewport) {
	if view != c.Viewport {
		c.Show(view)
		c.Clear()
		return
	}
	for _, span := range c.spans {
		clear(c.Pixels(span.Row)[span.From:span.To])
	}
}

// End notes where the cel has been painted.
func (c *Cel) End() {
	c.spans = c.spans[:0]
	for y := range c.H {
		if from, to := paintedSpan(c.Row(y), c.W); from < to {
			c.spans = append(c.spans, grid.Run{Row: y, From: from, To: to})
		}
	}
}

func anyPainted(pixels lanes.Vec) bool {
	return lanes.Any(lanes.Bits(pixels).ShiftAllRight(24).ConvertToFloat32().NotEqual(lanes.Splat(0)))
}

//go:noinline
func paintedSpan(pixels lanes.Row, n int) (from, to int) {
	for from < n && !anyPainted(pixels.At(from)) {
		from += lanes.Width
	}
	for to = lanes.RoundUp(n); to > from && !anyPainted(pixels.At(to-lanes.Width)); {
		to -= lanes.Width
	}
	return from, min(to, n)
}

// LayOver lays the cel over a canvas with the same viewport.
func (c *Cel) LayOver(canvas *Canvas) {
	for _, span := range c.spans {
		layOver(canvas.Row(span.Row).Shift(span.From), c.Row(span.Row).Shift(span.From), span.To-span.From)
	}
}

//go:noinline
func layOver(pixels, cel lanes.Row, n int) {
	one := lanes.Splat(1)
	for x := 0; x < n; x += lanes.Width {
		top := cel.At(x)
		alpha := Channel(top, 24)
		if !lanes.Any(alpha.Greater(lanes.Splat(0))) {
			continue
		}
		if !lanes.Any(alpha.Less(one)) && x+lanes.Width <= n {
			pixels.Put(x, top)
			continue
		}
		old := pixels.At(x)
		total := lanes.Lerp(Channel(old, 24), one, alpha)
		share := alpha.Div(total)
		r, g := lanes.Lerp(Channel(old, 0), Channel(top, 0), share), lanes.Lerp(Channel(old, 8), Channel(top, 8), share)
		b := lanes.Lerp(Channel(old, 16), Channel(top, 16), share)
		pixels.Put(x, Pack(r, g, b, total).IfElse(alpha.Greater(lanes.Splat(0)).And(lanes.First(n-x)), old))
	}
}
