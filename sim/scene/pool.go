package scene

import "eddy/sim/spec"

var poolScenes = []spec.Config{
	{
		Scene: "pool", Model: spec.Pool, Width: 320, Height: 180, CellSize: 0.02, Depth: 0.4,
		Caption: "Click to make ripples. Drag a block or a ball to leave a wake.",
		Params:  spec.Params{Dt: 1.0 / 150, G: 9.81, Friction: 0.3, Viscosity: 0.0004, Radius: 0.16, Rain: 3},
		Bodies: []spec.Body{
			{Shape: "box", X: 1.9, Y: 1.5, Angle: 0.4, Size: [3]float64{0.95, 0.5, 0.2}, Density: 420},
			{Shape: "box", X: 4.3, Y: 2.4, Angle: -0.5, Size: [3]float64{0.5, 0.5, 0.24}, Density: 600},
			{Shape: "box", X: 4.9, Y: 1.0, Angle: 2.8, Size: [3]float64{0.7, 0.3, 0.18}, Density: 350, Color: "#f2643c"},
			{Shape: "round", X: 3.3, Y: 1.2, Size: [3]float64{0.56}, Density: 120},
			{Shape: "round", X: 1.3, Y: 2.6, Angle: 2, Size: [3]float64{0.36}, Density: 200, Color: "#ff4f8b"},
			{Shape: "box", X: 2.8, Y: 2.6, Z: new(0.06), Angle: 1, Size: [3]float64{0.36, 0.22, 0.12}, Density: 2200, Color: "#ffb020"},
		},
		Actions: []spec.Action{{Tool: "drop", X: 3, Y: 2}},
	},
}
