package terrainpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// leastHexagon is the width in pixels from which cells are drawn as hexagons.
const leastHexagon = 5

// drawHexagons fills the canvas with a bevelled hexagon for each pixel of cells.
func drawHexagons(canvas, cells *paint.Canvas) {
	perPixel := float32(float64(cells.W) / canvas.Across)
	for y := range canvas.H {
		// A point lies in a hexagon of the row above it, or of the row below.
		place := float32((float64(y)+0.5-canvas.Top)*float64(cells.H)/canvas.Down - 0.5)
		upper := int(place+1) - 1
		even, odd := upper+upper&1, upper+1-upper&1
		h := hexagonRow{
			even: cells.Row(min(max(even, 0), cells.H-1)), odd: cells.Row(min(max(odd, 0), cells.H-1)),
			evenY: (place - float32(even)) * spec.HexPitch, oddY: (place - float32(odd)) * spec.HexPitch,
		}
		h.draw(canvas.Row(y), float32(0.5-canvas.Left), perPixel, float32(cells.W-1), canvas.W)
	}
}

// drawSquares fills the canvas with a square for each pixel of cells.
func drawSquares(canvas, cells *paint.Canvas) {
	perPixel, last := lanes.Splat(float32(float64(cells.W)/canvas.Across)), lanes.Splat(float32(cells.W-1))
	for y := range canvas.H {
		out, row := canvas.Row(y), cells.Row(canvas.CellRow(y, cells.H))
		for x := 0; x < canvas.W; x += lanes.Width {
			column := lanes.Count(float32(float64(x) + 0.5 - canvas.Left)).Mul(perPixel).Floor()
			out.Put(x, lanes.Gather(row, lanes.Nearest(lanes.Within(column, last))))
		}
	}
}

// hexagonRow is the two rows of cells that a row of pixels crosses, and how far it is below their centres.
type hexagonRow struct {
	even, odd   lanes.Row
	evenY, oddY float32
}

// draw takes each pixel from the nearest centre. The rim is lit on the sun's side, and the joint is dark.
//
//go:noinline
func (h *hexagonRow) draw(out lanes.Row, first, perPixel, last float32, n int) {
	half, one, end := lanes.Splat(0.5), lanes.Splat(1), lanes.Splat(last)
	evenY, oddY, scale := lanes.Splat(h.evenY), lanes.Splat(h.oddY), lanes.Splat(perPixel)
	perRim, centre := lanes.Splat(1/(0.06+perPixel)), lanes.Count(first)
	for x := 0; x < n; x += lanes.Width {
		place := centre.Mul(scale)
		evenI, oddI := place.Floor(), place.Sub(half).Floor()
		evenX, oddX := place.Sub(evenI).Sub(half), place.Sub(oddI).Sub(one)
		isEven := evenX.Mul(evenX).Add(evenY.Mul(evenY)).Less(oddX.Mul(oddX).Add(oddY.Mul(oddY)))
		evenColor := lanes.Gather(h.even, lanes.Nearest(lanes.Within(evenI, end)))
		color := evenColor.IfElse(isEven, lanes.Gather(h.odd, lanes.Nearest(lanes.Within(oddI, end))))

		dx, dy := evenX.IfElse(isEven, oddX), evenY.IfElse(isEven, oddY)
		inside := half.Sub(lanes.AtLeast(dx.Abs(), dx.Abs().Mul(half).Add(dy.Abs().Mul(lanes.Splat(spec.HexPitch))))).Mul(perRim)
		joint, rim := lanes.Positive(one.Sub(inside)), lanes.Within(lanes.Splat(2).Sub(inside), one)
		light := one.Sub(dx.Add(dy).Mul(rim.Sub(joint)).Mul(lanes.Splat(0.22))).Sub(joint.Mul(lanes.Splat(0.3)))
		red, green := paint.Channel(color, 0).Mul(light), paint.Channel(color, 8).Mul(light)
		out.Put(x, paint.Pack(red, green, paint.Channel(color, 16).Mul(light), paint.Channel(color, 24)))
		centre = centre.Add(lanes.Splat(lanes.Width))
	}
}
