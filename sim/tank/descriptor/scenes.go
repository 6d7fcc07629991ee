package descriptor

import (
	"math"

	"eddy/sim/spec"
	"eddy/sim/tank"
)

var scenes = []spec.Config{splash(), breaker(), spouts(), boats(), syrup(), cascade()}

// Each scene is 4.8 m by 2.7 m.
const columns, rows, cellSize = 160, 90, 0.03

func tankScene(name, palette, caption string) spec.Config {
	return spec.Config{
		Scene: name, Model: tank.Name, Caption: caption, Palette: palette, Width: columns, Height: rows, CellSize: cellSize,
		Params: spec.Params{Dt: 1.0 / 60, G: 9.81, Radius: 0.13},
	}
}

// water lays a block of water, which stands on the floor.
func water(c *spec.Config, left, right, top, bottom float64) {
	values := make([]float32, columns*rows)
	for j := int(math.Round(top / cellSize)); j < int(math.Round(bottom/cellSize)); j++ {
		for i := int(math.Round(left / cellSize)); i < int(math.Round(right/cellSize)); i++ {
			values[j*columns+i] = 1
		}
	}
	c.Start = []spec.FieldValues{{Name: "water", Values: values}}
}

func box(x, y, width, height, density float64, color string) spec.Body {
	return spec.Body{Shape: "box", X: x, Y: y, Size: [3]float64{width, height}, Density: density, Color: color}
}

func ball(x, y, size, density float64, color string) spec.Body {
	return spec.Body{Shape: "round", X: x, Y: y, Size: [3]float64{size}, Density: density, Color: color}
}

// points reads x, y, x, y and so on.
func points(places ...float64) (path []spec.Point) {
	for k := 0; k < len(places); k += 2 {
		path = append(path, spec.Point{X: places[k], Y: places[k+1]})
	}
	return path
}

func wall(radius float64, places ...float64) spec.Action {
	return spec.Action{Tool: "wall", Radius: radius, Path: points(places...)}
}

func tap(x, y, radius, vx, vy float64, color string) spec.Action {
	return spec.Action{Tool: "spring", X: x, Y: y, Radius: radius, VX: vx, VY: vy, Color: color, Amount: new(60.0)}
}

func label(x, y float64, text string, to ...float64) spec.Label {
	l := spec.Label{X: x, Y: y, Text: text}
	if to != nil {
		l.To = &points(to...)[0]
	}
	return l
}

func slider(label, path string, least, most float64, unit string) spec.SceneSlider {
	return spec.SceneSlider{Label: label, Path: path, Min: least, Max: most, Unit: unit}
}

func tiltSlider() spec.SceneSlider {
	s := slider("Tilt", "params.tilt", -45, 45, "°")
	s.Factor = 180 / math.Pi
	return s
}

func splash() spec.Config {
	c := tankScene("splash", "aquarium", "A dam breaks onto a stack of boxes. Pour more, throw a box, or tilt the tank.")
	water(&c, 0, 1.68, 0.66, 2.7)
	c.Bodies = []spec.Body{
		box(3.05, 2.51, 0.36, 0.36, 450, ""), box(3.45, 2.51, 0.36, 0.36, 450, ""), box(3.25, 2.16, 0.4, 0.32, 300, "#f2643c"),
		box(3.25, 1.87, 0.24, 0.24, 200, "#ffd23c"), ball(4.2, 2.52, 0.34, 150, "#ff4f8b"),
	}
	c.Params.Dt, c.Warmup = 1.0/75, 14
	c.Sliders = []spec.SceneSlider{tiltSlider()}
	return c
}

func breaker() spec.Config {
	c := tankScene("breaker", "seaside", "A paddle sends waves up a beach, where they steepen, curl and break.")
	c.Width, c.Height, c.CellSize, c.Depth = 224, 100, 0.025, 0.85
	c.Edges[spec.Left] = []spec.Edge{{Type: "wall", Amplitude: 0.3, Period: 2.2}}
	c.Bodies = []spec.Body{{Shape: "polygon", Fixed: true, Points: points(1.3, 2.6, 4, 1.8, 5.8, 1.42, 5.8, 2.6)}}
	c.Params.Dt, c.Warmup = 1.0/80, 100
	c.Labels = []spec.Label{label(0.75, 0.45, "Paddle", 0.35, 0.75)}
	c.Sliders = []spec.SceneSlider{
		slider("Stroke", "edges.left.amplitude", 0, 0.4, "m"), slider("Period", "edges.left.period", 1.4, 4, "s"),
	}
	return c
}

func spouts() spec.Config {
	c := tankScene("spouts", "tiles", "The deeper the hole, the faster its jet. Plug one with a wall, or erase another.")
	water(&c, 0, 1.2, 0.42, 2.1)
	c.Actions = []spec.Action{
		tap(0.5, 0.2, 0.15, 0, 2.6, ""),
		wall(0.04, 1.23, 0.3, 1.23, 0.74), wall(0.04, 1.23, 0.91, 1.23, 1.28), wall(0.04, 1.23, 1.45, 1.23, 1.82),
		wall(0.04, 1.23, 1.99, 1.23, 2.13, 0, 2.13),
	}
	c.Edges[spec.Bottom], c.Edges[spec.Right] = []spec.Edge{{Type: "open"}}, []spec.Edge{{Type: "open"}}
	c.Params.Dt, c.Warmup = 1.0/120, 90
	c.Sliders = []spec.SceneSlider{slider("Tap", "actions.0.vy", 0.5, 5, "m/s")}
	return c
}

func boats() spec.Config {
	c := tankScene("boats", "seaside", "Drag crates from the quay onto a boat, or drop boxes on it, until it capsizes.")
	c.Depth, c.Tool = 1.1, "body"
	hull := func(x, half float64, color string) spec.Body {
		return spec.Body{Shape: "polygon", X: x, Y: 1.52, Density: 500, Color: color, Points: points(
			-half, -0.22, -half+0.08, -0.22, -half+0.2, 0.08, half-0.2, 0.08, half-0.08, -0.22, half, -0.22,
			half-0.15, 0.17, 0, 0.21, -half+0.15, 0.17)}
	}
	c.Bodies = []spec.Body{
		hull(1.15, 0.7, "#e8472f"), hull(2.8, 0.48, "#f7f3e8"), box(1.15, 1.44, 0.36, 0.28, 600, ""),
		box(4.1, 1.14, 0.28, 0.28, 800, ""), box(4.45, 1.14, 0.28, 0.28, 800, ""), box(4.28, 0.87, 0.24, 0.24, 1800, ""),
		{Shape: "box", X: 4.45, Y: 2.05, Size: [3]float64{1.2, 1.5}, Fixed: true, Color: "#b9b2a4"},
	}
	c.Params.Friction, c.Params.Radius, c.Warmup = 0.1, 0.11, 30
	c.Sliders = []spec.SceneSlider{slider("Cargo", "bodies.2.density", 100, 4000, "kg/m³")}
	return c
}

func syrup() spec.Config {
	c := tankScene("syrup", "honey", "Syrup piles up and slumps. Thin it until it splashes.")
	c.Params.Viscosity = 0.25
	c.Actions = []spec.Action{tap(2.3, 0.2, 0.1, 0, 1.2, "")}
	c.Bodies = []spec.Body{ball(2.4, 1.45, 0.6, 0, "#d9d2c6")}
	c.Bodies[0].Fixed = true
	c.Edges[spec.Left], c.Edges[spec.Right] = []spec.Edge{{Type: "open"}}, []spec.Edge{{Type: "open"}}
	c.Warmup = 150
	c.Sliders = []spec.SceneSlider{{Label: "Viscosity", Path: "params.viscosity", Min: 1e-4, Max: 2, Unit: "m²/s", Log: true}}
	return c
}

func cascade() spec.Config {
	c := tankScene("cascade", "aquarium", "Two colours run down ramps and through cups, and mix. Draw walls to lead them elsewhere.")
	c.Actions = []spec.Action{
		tap(0.45, 0.17, 0.075, 0, 1.8, "#ff3d7f"), tap(4.35, 0.17, 0.075, 0, 1.8, "#19d3ff"),
		wall(0.04, 0.15, 0.4, 0.25, 0.6, 1.15, 0.85), wall(0.04, 4.65, 0.4, 4.55, 0.6, 3.65, 0.85),
		wall(0.04, 1.25, 1.15, 1.32, 1.5, 1.95, 1.5, 2.08, 0.98), wall(0.04, 3.55, 1.15, 3.48, 1.5, 2.85, 1.5, 2.72, 0.98),
		wall(0.04, 0.7, 1.55, 0.85, 1.85, 1.75, 2.05), wall(0.04, 4.1, 1.55, 3.95, 1.85, 3.05, 2.05),
	}
	open := []spec.Edge{{Type: "open", To: 2.3}}
	c.Edges[spec.Left], c.Edges[spec.Right] = open, open
	c.Tool, c.Params.Radius, c.Warmup = "wall", 0.05, 150
	c.Sliders = []spec.SceneSlider{slider("Taps", "actions.0.vy actions.1.vy", 0.5, 4, "m/s"), tiltSlider()}
	return c
}
