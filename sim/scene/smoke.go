package scene

import (
	"math"

	"eddy/sim/spec"
)

var smokeScenes = []spec.Config{ink(), plume(), windTunnel()}

// smokeScene is a closed box 1.6 m by 0.9 m.
func smokeScene(name, caption string, width, detail int, params spec.Params) spec.Config {
	params.Dt = 1.0 / 60
	return spec.Config{
		Scene: name, Model: spec.Smoke, Caption: caption, Params: params,
		Width: width, Height: width * 9 / 16, CellSize: 1.6 / float64(width), Detail: detail,
	}
}

// source pours smoke forever, at a density per second.
func source(x, y, radius, amount float64, color string) spec.Action {
	return spec.Action{Tool: "smoke", X: x, Y: y, Radius: radius, Amount: &amount, Color: color, Until: spec.Forever}
}

// loop is a closed Lissajous curve about the middle of the box.
func loop(across, down, phaseX, phaseY, reachX, reachY float64) (path []spec.Point) {
	const pieces = 40
	for k := range pieces {
		turn := 2 * math.Pi * float64(k) / pieces
		path = append(path, spec.Point{X: millimetres(0.8 + reachX*math.Sin(across*turn+phaseX)), Y: millimetres(0.45 + reachY*math.Sin(down*turn+phaseY))})
	}
	return append(path, path[0])
}

// millimetres rounds a length, which keeps a shared scene short.
func millimetres(x float64) float64 { return math.Round(1000*x) / 1000 }

func ink() spec.Config {
	c := smokeScene("ink", "Drag to pour glowing ink, and flick to stir it.", 224, 3, spec.Params{Friction: 0.1, Dissipation: 0.25, Radius: 0.04, Smoke: spec.SmokeParams{Swirl: 3}})
	for k, color := range []string{"#19b5ff", "#ff2d8a", "#ffb020"} {
		pen := source(0, 0, 0.035, 45, color)
		pen.Path = loop(2, 3, 2.1*float64(k), 1.3*float64(k), 0.62, 0.3)
		c.Actions = append(c.Actions, pen)
	}
	return c
}

func plume() spec.Config {
	c := smokeScene("plume", "Draw a wall over the smoke, or change gravity.", 224, 3, spec.Params{G: 9.81, Dissipation: 0.1})
	c.Edges[spec.Top] = []spec.Edge{{Type: "open"}}
	c.Actions = []spec.Action{source(0.8, 0.84, 0.04, 10, "#ffffff")}
	return c
}

func windTunnel() spec.Config {
	c := smokeScene("wind-tunnel", "Drag the cylinder, or draw a wall in the wind.", 224, 3, spec.Params{Viscosity: 1e-4})
	c.Edges = spec.Edges{{{Type: "inflow", Speed: 0.6}}, {{Type: "open"}}, {{Type: "slip"}}, {{Type: "slip"}}}
	c.Bodies = []spec.Body{{Shape: "round", X: 0.3, Y: 0.45, Size: [3]float64{0.13}}}
	c.Actions = []spec.Action{source(0.02, 0.43, 0.02, 40, "#19b5ff"), source(0.02, 0.47, 0.02, 40, "#ff2d8a")}
	return c
}
