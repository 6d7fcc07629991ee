package descriptor

import (
	"math"

	"eddy/sim/spec"
	"eddy/sim/tank"
)

var scenes = []spec.Config{splash(), breaker(), spouts(), boats(), syrup(), cascade()}

// tankScene is 4.8 m by 2.7 m.
func tankScene(name, palette, caption string) spec.Config {
	return spec.Config{
		Scene: name, Model: tank.Name, Caption: caption, Palette: palette, Width: 192, Height: 108, CellSize: 0.025,
		Params: spec.Params{Dt: 1.0 / 60, G: 9.81, Friction: 0.08, Radius: 0.13},
	}
}

// water lays a block of water.
func water(c *spec.Config, left, right, top, bottom float64) {
	cell := func(metres float64) int { return int(math.Round(metres / c.CellSize)) }
	values := make([]float32, c.Width*c.Height)
	for j := cell(top); j < cell(bottom); j++ {
		for i := cell(left); i < cell(right); i++ {
			values[j*c.Width+i] = 1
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
	c.Params.Dt = 1.0 / 80
	c.Labels = []spec.Label{label(3.5, 0.35, "The surge climbs this wall", 4.76, 0.8)}
	c.Sliders = []spec.SceneSlider{tiltSlider()}
	return c
}

func breaker() spec.Config {
	c := tankScene("breaker", "seaside", "A paddle sends waves up a beach, where they steepen, curl and break.")
	c.Width, c.Height, c.CellSize, c.Depth = 232, 108, 0.0225, 0.82
	c.Edges[spec.Left] = []spec.Edge{{Type: "wall", Amplitude: 0.24, Period: 1.9}}
	c.Bodies = []spec.Body{{Shape: "polygon", Fixed: true, Points: points(0.9, 2.5, 4.6, 1.74, 5.3, 1.42, 5.3, 2.5)}}
	c.Params.Dt, c.Params.Friction, c.Warmup = 1.0/90, 0.02, 280
	c.Labels = []spec.Label{{X: 0.75, Y: 0.3, Text: "Paddle"}}
	c.Sliders = []spec.SceneSlider{
		slider("Stroke", "edges.left.amplitude", 0, 0.4, "m"), slider("Period", "edges.left.period", 1.4, 4, "s"),
	}
	return c
}

func spouts() spec.Config {
	c := tankScene("spouts", "tiles", "The deeper the hole, the faster its jet. Plug one with a wall, or erase another.")
	water(&c, 0, 1.7, 0.35, 2.7)
	const x = 1.725
	c.Actions = []spec.Action{
		wall(0.03, x, 0.2, x, 1.07), wall(0.03, x, 1.23, x, 1.72), wall(0.03, x, 1.88, x, 2.27), wall(0.03, x, 2.43, x, 2.7),
	}
	c.Edges = spec.Edges{
		spec.Left:  {{Type: "inflow", From: 0.8, Speed: 0.68}},
		spec.Right: {{Type: "open"}}, spec.Bottom: {{Type: "open", From: 1.75}},
	}
	c.Params.Dt, c.Params.Friction, c.Params.Radius, c.Tool = 1.0/150, 0, 0.07, "wall"
	// A trace of viscosity keeps the fast jets from fraying.
	c.Params.Viscosity = 0.002
	c.Labels = []spec.Label{
		label(2.6, 0.75, "Shallow and slow", 1.9, 1.1), label(0.9, 2.2, "Deep and fast", 1.68, 2.35),
	}
	c.Gauges = []spec.Gauge{
		{X: 1.9, Y: 1.16, Field: "speed", Label: "Top"}, {X: 1.9, Y: 1.81, Field: "speed", Label: "Middle"},
		{X: 1.9, Y: 2.36, Field: "speed", Label: "Bottom"},
	}
	c.Sliders = []spec.SceneSlider{slider("Inflow", "edges.left.speed", 0, 1, "m/s")}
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
	c.Actions = []spec.Action{{Tool: "body", X: 2.8, Y: 0.5, Radius: 0.1, At: 0.5, Amount: new(800.0)}}
	c.Params.Friction, c.Params.Radius = 0.15, 0.11
	c.Labels = []spec.Label{label(0.7, 0.8, "Cargo", 1.08, 1.33)}
	c.Sliders = []spec.SceneSlider{slider("Cargo", "bodies.2.density", 100, 4000, "kg/m³")}
	return c
}

func syrup() spec.Config {
	c := tankScene("syrup", "honey", "Syrup piles up and slumps. Thin it until it splashes.")
	c.Params.Viscosity = 0.4
	c.Actions = []spec.Action{tap(2.3, 0.2, 0.1, 0, 1.2, "")}
	c.Bodies = []spec.Body{ball(2.4, 1.45, 0.6, 0, "#d9d2c6")}
	c.Bodies[0].Fixed = true
	c.Edges[spec.Left], c.Edges[spec.Right] = []spec.Edge{{Type: "open"}}, []spec.Edge{{Type: "open"}}
	c.Warmup = 260
	c.Labels = []spec.Label{label(3.7, 1.75, "It spreads under its own weight", 3.2, 2.35)}
	c.Sliders = []spec.SceneSlider{{Label: "Viscosity", Path: "params.viscosity", Min: 1e-4, Max: 2, Unit: "m²/s", Log: true}}
	return c
}

func cascade() spec.Config {
	c := tankScene("cascade", "aquarium", "Two colours run down ramps and through cups, and mix. Draw walls to lead them elsewhere.")
	c.Actions = []spec.Action{
		tap(0.25, 0.22, 0.045, 1.2, 0.3, "#ff2da0"), tap(2.85, 0.17, 0.045, -1.2, 0.3, "#19d3ff"),
		wall(0.035, 0.2, 0.38, 0.6, 0.54, 0.95, 0.6), wall(0.035, 2.9, 0.33, 2.45, 0.5, 1.95, 0.58),
		wall(0.035, 0.75, 0.72, 0.9, 1.25, 1.15, 1.4, 1.8, 1.4, 2.05, 1.25, 2.15, 1.02),
		wall(0.035, 2.2, 1.3, 2.6, 1.46, 3.15, 1.52),
		wall(0.035, 4.6, 1.3, 4.45, 1.95, 4.25, 2.08, 3.5, 2.08, 3.25, 1.95, 3.15, 1.82),
		wall(0.035, 3.1, 2.08, 2.6, 2.24, 1.9, 2.3),
	}
	c.Bodies = []spec.Body{ball(3.9, 1.7, 0.22, 300, "#ffd23c")}
	open := []spec.Edge{{Type: "open", To: 2.52}}
	c.Edges[spec.Left], c.Edges[spec.Right] = open, open
	c.Tool, c.Params.Radius, c.Params.Friction, c.Warmup = "wall", 0.05, 0.3, 330
	c.Labels = []spec.Label{label(0.85, 1.8, "The colours meet", 1.45, 1.2)}
	c.Sliders = []spec.SceneSlider{slider("Pink tap", "actions.0.vx", 0.3, 3, "m/s"), tiltSlider()}
	return c
}
