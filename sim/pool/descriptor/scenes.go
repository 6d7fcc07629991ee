package descriptor

import "eddy/sim/spec"

var scenes = []spec.Config{swimmingPool(), rainOnAPond(), doubleSlit(), harbour()}

// poolScene is 6.4 m by 3.6 m, in slow motion, so that the eye can follow a ripple.
func poolScene(name, caption string, warmup int, params spec.Params) spec.Config {
	params.G = 9.81
	return spec.Config{
		Scene: name, Model: spec.Pool, Caption: caption, Warmup: warmup, Params: params,
		Width: 320, Height: 180, CellSize: 0.02, Depth: 0.4,
	}
}

func block(x, y, angle, length, width, height, density float64, color string) spec.Body {
	return spec.Body{Shape: "box", X: x, Y: y, Angle: angle, Size: [3]float64{length, width, height}, Density: density, Color: color}
}

func ball(x, y, angle, size, density float64, color string) spec.Body {
	return spec.Body{Shape: "round", X: x, Y: y, Angle: angle, Size: [3]float64{size}, Density: density, Color: color}
}

func sunk(b spec.Body) spec.Body {
	b.Z = new(b.Sides()[2] / 2)
	return b
}

// paddle makes waves forever along a line.
func paddle(x, y, toX, toY, radius, amount, period float64) spec.Action {
	return spec.Action{Tool: "drop", X: x, Y: y, To: &spec.Point{X: toX, Y: toY}, Radius: radius, Amount: &amount, Period: period, Until: spec.Forever}
}

func jetty(radius float64, path ...spec.Point) spec.Action {
	return spec.Action{Tool: "wall", Radius: radius, Path: path}
}

func openSea() spec.Edges {
	open := []spec.Edge{{Type: "open"}}
	return spec.Edges{open, open, open, open}
}

func swimmingPool() spec.Config {
	c := poolScene("pool", "Click to make ripples. Drag a block or a ball to leave a wake.", 170,
		spec.Params{Dt: 0.009, Friction: 0.3, Viscosity: 0.0012, Radius: 0.17, Rain: 0.5})
	c.Bodies = []spec.Body{
		block(1.8, 1.4, 0.4, 1, 0.52, 0.22, 420, ""),
		block(4.4, 2.4, -0.5, 0.52, 0.52, 0.26, 560, ""),
		block(5, 1.05, 2.8, 0.74, 0.32, 0.2, 350, "#f2643c"),
		ball(3.3, 1.25, 0, 0.62, 120, ""),
		ball(1.25, 2.55, 2, 0.38, 200, "#ff4f8b"),
		sunk(block(2.9, 2.55, 1, 0.42, 0.24, 0.14, 2200, "#ffc400")),
	}
	c.Actions = []spec.Action{
		paddle(0, 0.9, 0, 0.9, 0.16, 0.75, 0.27),
		paddle(6.4, 2.8, 6.4, 2.8, 0.16, 0.75, 0.24),
		paddle(3.9, 0, 3.9, 0, 0.17, 0.7, 0.3),
		paddle(2.4, 3.6, 2.4, 3.6, 0.14, 0.7, 0.21),
		// A long swell rocks the bodies. It also pushes them, so it comes from both ends.
		paddle(0, 3.6, 0, 3.6, 0.6, 0.65, 1.1),
		paddle(6.4, 0, 6.4, 0, 0.6, 0.65, 1.17),
	}
	return c
}

func rainOnAPond() spec.Config {
	c := poolScene("rain", "Turn the rain up to a downpour, or add drops of your own.", 250,
		spec.Params{Dt: 0.005, Friction: 0.8, Viscosity: 0.0012, Radius: 0.14, Rain: 40})
	c.Edges, c.Palette = openSea(), "pond"
	c.Bodies = []spec.Body{block(4.5, 2.3, -0.4, 0.9, 0.3, 0.12, 450, ""), ball(1.7, 1.3, 1, 0.4, 150, "#ff5a3c")}
	return c
}

func doubleSlit() spec.Config {
	c := poolScene("double-slit", "Wall up one slit and the fringes go. Erase a third and they sharpen.", 560,
		spec.Params{Dt: 0.006, Radius: 0.08})
	c.Edges, c.View, c.Tool = openSea(), "height", "wall"
	c.Edges[spec.Top], c.Edges[spec.Bottom] = []spec.Edge{{Type: "open", From: 0.8}}, []spec.Edge{{Type: "open", From: 0.8}}
	c.Actions = []spec.Action{
		jetty(0.05, spec.Point{X: 0.8, Y: -1}, spec.Point{X: 0.8, Y: 1.12}),
		jetty(0.05, spec.Point{X: 0.8, Y: 1.46}, spec.Point{X: 0.8, Y: 2.14}),
		jetty(0.05, spec.Point{X: 0.8, Y: 2.48}, spec.Point{X: 0.8, Y: 5}),
		paddle(0.2, 0, 0.2, 3.6, 0.09, 1.3, 0.18),
	}
	return c
}

func harbour() spec.Config {
	c := poolScene("harbour", "Draw a breakwater that keeps the boats calm, or erase one.", 500,
		spec.Params{Dt: 0.006, Friction: 0.15, Viscosity: 0.0005, Radius: 0.09})
	c.Edges, c.Palette, c.Tool = openSea(), "lagoon", "wall"
	c.Bodies = []spec.Body{
		block(4.6, 1, 0.3, 0.56, 0.22, 0.14, 400, "#f2643c"),
		block(5.3, 2.3, -0.6, 0.5, 0.2, 0.14, 400, "#fff4dc"),
		block(4.2, 2.7, 1.2, 0.6, 0.26, 0.14, 450, ""),
		ball(1.9, 2.6, 0, 0.26, 250, "#ff3b30"),
	}
	c.Actions = []spec.Action{
		jetty(0.1, spec.Point{X: 3.6, Y: -0.2}, spec.Point{X: 2.9, Y: 0.7}, spec.Point{X: 2.8, Y: 1.4}),
		jetty(0.1, spec.Point{X: 3.4, Y: 3.8}, spec.Point{X: 2.9, Y: 2.9}, spec.Point{X: 2.85, Y: 2.15}),
		paddle(0.1, 0, 0.1, 3.6, 0.11, 0.18, 0.22),
	}
	return c
}
