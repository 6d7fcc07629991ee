package descriptor

import (
	"math"

	"eddy/sim/spec"
)

// Every scene of smoke is this large, in metres.
const smokeWidth, smokeHeight = 1.6, 0.9

// smokeScene is a closed box, with a given number of velocity cells across.
func smokeScene(c *spec.Config, name, caption string, width int) {
	c.Scene, c.Model, c.Caption, c.Params.Dt, c.Params.Radius = name, spec.Smoke, caption, 1.0/60, 0.045
	c.Width, c.Height, c.CellSize, c.Detail, c.Warmup = width, width*9/16, smokeWidth/float64(width), 3, 22
	c.Params.Smoke.Lightness = spec.DefaultLightness
}

// blow turns the box into a wind tunnel.
func blow(c *spec.Config, speed float64) {
	c.Edges = spec.Edges{{{Type: "inflow", Speed: speed}}, {{Type: "open"}}, {{Type: "slip"}}, {{Type: "slip"}}}
}

// draught lets air rise through the floor and out at the top.
func draught(c *spec.Config, speed float64) {
	c.Edges = spec.Edges{{{Type: "slip"}}, {{Type: "slip"}}, {{Type: "open"}}, {{Type: "inflow", Speed: speed}}}
}

// slider adds a control. The result is valid until the next is added.
//
//go:noinline
func slider(c *spec.Config, label, path string, least, most float64, unit string) *spec.SceneSlider {
	c.Sliders = append(c.Sliders, spec.SceneSlider{Label: label, Path: path, Min: least, Max: most, Unit: unit})
	return &c.Sliders[len(c.Sliders)-1]
}

func windSlider(c *spec.Config) *spec.SceneSlider {
	return slider(c, "Wind", "edges.left.speed", 0.1, 2, "m/s")
}

// reynoldsSlider sets the viscosity, and shows speed × length over it.
func reynoldsSlider(c *spec.Config, speedTimesLength, least, most float64) {
	s := slider(c, "Reynolds number", "params.viscosity", least, most, "")
	s.Factor, s.Inverse, s.Log = speedTimesLength, true, true
}

// label adds text, with a line to a place if one is given.
//
//go:noinline
func label(c *spec.Config, text string, x, y float64, to ...float64) {
	c.Labels = append(c.Labels, spec.Label{X: x, Y: y, Text: text})
	if to != nil {
		c.Labels[len(c.Labels)-1].To = &spec.Point{X: to[0], Y: to[1]}
	}
}

// line adds a straight stroke of smoke.
//
//go:noinline
func line(c *spec.Config, x, y, toX, toY, radius, density float64, color string) {
	dab(c, x, y, radius, density, color).To = &spec.Point{X: rounded(toX), Y: rounded(toY)}
}

// nozzleEnd is where a line of smoke that is there from the start meets the one that a nozzle pours.
const nozzleEnd = 0.035

// nozzle pours an unbroken line of smoke into the wind on the left. flux is its density times the wind's speed.
func nozzle(c *spec.Config, y, radius, flux float64, color string) {
	const length = 0.04
	pour(c, radius, y, radius, flux/(length+radius), color).To = &spec.Point{X: rounded(radius + length), Y: rounded(y)}
}

// rake is a row of nozzles, evenly spaced from one height to another, that go through some colours.
//
//go:noinline
func rake(c *spec.Config, lines int, top, bottom, radius float64, colors ...string) {
	for k := range lines {
		y, color := top+(bottom-top)*float64(k)/float64(lines-1), colors[k*len(colors)/lines]
		nozzle(c, y, radius, 2*c.Edges[spec.Left][0].Speed, color)
		line(c, nozzleEnd, y, smokeWidth, y, radius, 2, color)
	}
}

// dab adds an action that puts down smoke, or only pushes if it has no colour.
// The result is valid until the next is added.
//
//go:noinline
func dab(c *spec.Config, x, y, radius, amount float64, color string) *spec.Action {
	c.Actions = append(c.Actions, spec.Action{})
	a := &c.Actions[len(c.Actions)-1]
	a.Tool, a.X, a.Y, a.Radius = "push", rounded(x), rounded(y), rounded(radius)
	if color != "" {
		a.Tool, a.Amount, a.Color = "smoke", new(rounded(amount)), color
	}
	return a
}

// pour adds a dab that goes on forever, with its amount per second.
func pour(c *spec.Config, x, y, radius, amount float64, color string) *spec.Action {
	a := dab(c, x, y, radius, amount, color)
	a.Until = spec.Forever
	return a
}

// shove adds one push.
func shove(c *spec.Config, x, y, radius, vx, vy float64) *spec.Action {
	a := dab(c, x, y, radius, 0, "")
	a.VX, a.VY = rounded(vx), rounded(vy)
	return a
}

// curve returns the points of a curve, for t from 0 to 1.
//
//go:noinline
func curve(pieces int, at func(t float64) (x, y float64)) []spec.Point {
	path := make([]spec.Point, pieces+1)
	for k := range path {
		x, y := at(float64(k) / float64(pieces))
		path[k] = spec.Point{X: rounded(x), Y: rounded(y)}
	}
	return path
}

// wave is the sine of a number of whole turns.
//
//go:noinline
func wave(turns float64) float64 { return math.Sin(2 * math.Pi * (turns - math.Floor(turns))) }

// figure is a closed Lissajous curve about the middle of the box, begun at a share of the way round.
func figure(across, down, start, reachX, reachY float64) []spec.Point {
	return curve(48, func(t float64) (x, y float64) {
		return smokeWidth/2 + reachX*wave(across*(t+start)+0.1), smokeHeight/2 + reachY*wave(down*(t+start))
	})
}

// scroll is a line that sweeps in from a distance, and winds up about a point.
func scroll(x, y, radius, start, turns float64) []spec.Point {
	return curve(int(45*math.Abs(turns)*math.Sqrt(radius))+12, func(t float64) (float64, float64) {
		// Pieces are shortest in angle where the line is farthest out.
		t *= 0.6 + 0.4*t
		reach := radius * (0.08 + 0.92*(1-t)*(1-t))
		return x + reach*wave(start+turns*t+0.25), y + reach*wave(start+turns*t)
	})
}

// rounded keeps four decimals, so that a shared scene is short, and the same on every machine.
//
//go:noinline
func rounded(x float64) float64 { return math.Floor(1e4*x+0.5) / 1e4 }
