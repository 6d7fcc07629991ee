package descriptor

import (
	"eddy/sim/pool"
	"eddy/sim/spec"
)

var scenes = []spec.Config{
	swimmingPool(), wake(), rainOnAPond(), beach(), harbour(), doubleSlit(), refraction(), lens(), doppler(),
}

// poolScene is 6.4 m by 3.6 m.
func poolScene(name, caption string, warmup int, params spec.Params) spec.Config {
	params.G = 9.81
	return spec.Config{
		Scene: name, Model: spec.Pool, Caption: caption, Warmup: warmup, Params: params,
		Width: 320, Height: 180, CellSize: 0.02, Depth: 0.4,
	}
}

// realWaves returns the parameters of waves that disperse, at a little under real time.
func realWaves(friction, viscosity, radius, rain float64) spec.Params {
	params := spec.Params{Dt: 0.015, Friction: friction, Viscosity: viscosity, Radius: radius, Rain: rain}
	*pool.Waves(&params) = pool.Dispersive
	return params
}

// coast has swell from the open sea, whose period is at a path. Long waves need fewer cells.
func coast(name, caption, period string) spec.Config {
	c := poolScene(name, caption, 450, realWaves(0, 0.0003, 0, 0))
	c.Width, c.Height, c.CellSize, c.Params.Dt = 256, 144, 0.025, 1.0/60
	c.Edges, c.Palette, c.Sliders = openSea(), "lagoon", periodSlider("Swell period", period, 0.5, 1.3)
	return c
}

// rippleTank has waves of one speed, in slow motion and in false colour. It is open all round.
func rippleTank(name, caption string) spec.Config {
	c := poolScene(name, caption, 560, spec.Params{Dt: 0.006, Radius: 0.3})
	c.Edges, c.View = openSea(), "height"
	return c
}

// shallowSpeed is that of waves of one speed in the scenes' depth, in m/s.
const shallowSpeed = 1.981

func wavelengthSlider(path string) []spec.SceneSlider {
	return []spec.SceneSlider{{Label: "Wavelength", Path: path, Min: 28, Max: 90, Unit: "cm", Factor: 100 * shallowSpeed}}
}

func periodSlider(label, path string, least, most float64) []spec.SceneSlider {
	return []spec.SceneSlider{{Label: label, Path: path, Min: least, Max: most, Unit: "s"}}
}

// shoal raises the floor along a line, by an amount at the line and up to a level.
func shoal(x, y, toX, toY, radius, amount, level float64) spec.Action {
	return spec.Action{Tool: "raise", X: x, Y: y, To: &spec.Point{X: toX, Y: toY}, Radius: radius, Amount: &amount, Level: &level}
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
	return spec.Action{
		Tool: "drop", X: x, Y: y, To: &spec.Point{X: toX, Y: toY}, Radius: radius,
		Amount: &amount, Period: period, Until: spec.Forever,
	}
}

func jetty(radius float64, path ...spec.Point) spec.Action {
	return spec.Action{Tool: "wall", Radius: radius, Path: path}
}

func openSea() spec.Edges {
	open := []spec.Edge{{Type: "open"}}
	return spec.Edges{open, open, open, open}
}

func swimmingPool() spec.Config {
	c := poolScene("pool", "Click to make ripples. Drag a block or a ball to leave a wake.", 200, realWaves(0.25, 0.0004, 0.14, 0.5))
	c.Tilted = &spec.Camera{Yaw: -0.25, Pitch: 0.6}
	c.Sliders = []spec.SceneSlider{{Label: "Block's density", Path: "bodies.0.density", Min: 50, Max: 1500, Unit: "kg/m³"}}
	c.Bodies = []spec.Body{
		block(1.8, 1.4, 0.4, 1, 0.52, 0.22, 420, ""),
		block(4.4, 2.4, -0.5, 0.52, 0.52, 0.26, 560, ""),
		block(5, 1.05, 2.8, 0.74, 0.32, 0.2, 350, "#f2643c"),
		ball(3.3, 1.25, 0, 0.62, 120, ""),
		ball(1.25, 2.55, 2, 0.38, 200, "#ff4f8b"),
		sunk(block(2.9, 2.55, 1, 0.42, 0.24, 0.14, 2200, "#ffc400")),
	}
	c.Actions = []spec.Action{
		paddle(0, 0.9, 0, 0.9, 0.18, 0.35, 0.58),
		paddle(6.4, 2.8, 6.4, 2.8, 0.18, 0.35, 0.53),
		paddle(3.9, 0, 3.9, 0, 0.19, 0.35, 0.63),
		paddle(2.4, 3.6, 2.4, 3.6, 0.16, 0.35, 0.49),
		// A long swell rocks the bodies. It also pushes them, so it comes from both ends.
		paddle(0, 3.6, 0, 3.6, 0.6, 0.3, 1.1),
		paddle(6.4, 0, 6.4, 0, 0.6, 0.3, 1.17),
	}
	return c
}

func rainOnAPond() spec.Config {
	c := poolScene("rain", "Turn the rain up to a downpour, or add drops of your own.", 150, realWaves(0.6, 0.0003, 0.12, 12))
	c.Sliders = []spec.SceneSlider{{Label: "Rain", Path: "params.rain", Min: 0.5, Max: 120, Unit: "drops/s", Log: true}}
	c.Edges, c.Palette, c.Tilted = openSea(), "pond", &spec.Camera{Yaw: -0.25, Pitch: 0.6, Zoom: 1.05}
	c.Bodies = []spec.Body{block(4.5, 2.3, -0.4, 0.9, 0.3, 0.12, 450, ""), ball(1.7, 1.3, 1, 0.4, 150, "#ff5a3c")}
	return c
}

func doubleSlit() spec.Config {
	c := rippleTank("double-slit", "Wall up one slit and the fringes go. Erase a third and they sharpen.")
	c.Params.Radius, c.Tool, c.Sliders = 0.08, "wall", wavelengthSlider("actions.3.period")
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
	c := coast("harbour", "Drag the boats about. With Wall, draw a breakwater that keeps them calm.", "actions.2.period")
	c.Params.Friction, c.Params.Radius = 0.08, 0.09
	c.Tilted = &spec.Camera{Yaw: 0.25, Pitch: 0.62}
	c.Bodies = []spec.Body{
		block(4.6, 1, 0.3, 0.56, 0.22, 0.14, 400, "#f2643c"),
		block(5.3, 2.3, -0.6, 0.5, 0.2, 0.14, 400, "#fff4dc"),
		block(4.2, 2.7, 1.2, 0.6, 0.26, 0.14, 450, ""),
		ball(1.9, 2.6, 0, 0.26, 250, "#ff3b30"),
	}
	c.Actions = []spec.Action{
		jetty(0.1, spec.Point{X: 3.6, Y: -0.2}, spec.Point{X: 2.9, Y: 0.7}, spec.Point{X: 2.8, Y: 1.4}),
		jetty(0.1, spec.Point{X: 3.4, Y: 3.8}, spec.Point{X: 2.9, Y: 2.9}, spec.Point{X: 2.85, Y: 2.15}),
		paddle(0.1, 0, 0.1, 3.6, 0.22, 0.16, 0.78),
	}
	return c
}

func wake() spec.Config {
	c := poolScene("wake", "Drag the boat to steer it. The faster it goes, the longer its waves.", 330,
		realWaves(0.05, 0.0008, 0.12, 0))
	boat := block(0.4, 2.3, -0.15, 0.46, 0.17, 0.1, 190, "#f2643c")
	boat.Speed = 0.88
	c.Edges, c.Palette, c.Bodies = openSea(), "lagoon", []spec.Body{boat, ball(2.6, 2.9, 0, 0.22, 250, "#ffc400")}
	c.Sliders = []spec.SceneSlider{{Label: "Boat's speed", Path: "bodies.0.speed", Min: 0.5, Max: 1.9, Unit: "m/s"}}
	return c
}

func beach() spec.Config {
	c := coast("beach", "Swell slows in the shallows and turns toward the shore. Raise a reef in its way.", "actions.0.period")
	c.Params.Radius, c.Tool = 0.4, "raise"
	c.Tilted = &spec.Camera{Yaw: 0.2, Pitch: 0.62}
	c.Actions = []spec.Action{paddle(0.1, 0, 0.1, 3.6, 0.22, 0.11, 0.75), shoal(2.6, 5.6, 8.4, 0.7, 3.9, 0.43, 0.39)}
	return c
}

func refraction() spec.Config {
	c := rippleTank("refraction", "Over the shelf waves run at half the speed, so they shorten and bend. Reshape it.")
	c.Tool, c.Sliders = "raise", wavelengthSlider("actions.0.period")
	c.Actions = []spec.Action{paddle(0.2, 0, 0.2, 3.6, 0.12, 0.45, 0.26), shoal(4.2, 8.3, 11.2, -0.7, 4.4, 100, 0.3)}
	c.Labels = []spec.Label{{X: 1.5, Y: 0.4, Text: "Deep: 40 cm"}, {X: 5.2, Y: 3.2, Text: "Shelf: 10 cm"}}
	return c
}

func lens() spec.Config {
	c := rippleTank("lens", "A round shoal holds back the middle of each wave, and so brings it to a focus.")
	c.Tool, c.Sliders = "raise", wavelengthSlider("actions.0.period")
	c.Actions = []spec.Action{paddle(0.2, 0, 0.2, 3.6, 0.09, 0.45, 0.19), shoal(2.4, 1.8, 2.4, 1.8, 1.8, 0.17, 0.39)}
	c.Labels = []spec.Label{
		{X: 2.4, Y: 0.3, Text: "Shoal", To: &spec.Point{X: 2.4, Y: 1.2}},
		{X: 4.6, Y: 0.3, Text: "Focus", To: &spec.Point{X: 4.2, Y: 1.8}},
	}
	return c
}

func doppler() spec.Config {
	c := rippleTank("doppler", "A moving source crowds its waves ahead. Lower gravity to slow them, until it outruns them.")
	c.Depth, c.Params.Dt, c.Params.Radius, c.Warmup = 0.2, 0.0098, 0.1, 400
	source := spec.Action{Tool: "source", Radius: 0.17, Amount: new(0.45), Period: 0.36}
	// Each piece takes a 32nd of the lap of 10 s: 0.8 m/s to the right, and then back round the outside.
	for n := range 30 {
		source.Path = append(source.Path, spec.Point{X: float64((n+15)%29)/4 - 0.3, Y: 1.8})
		if n == 13 {
			source.Path = append(source.Path, spec.Point{X: 7, Y: -1}, spec.Point{X: 3, Y: -1}, spec.Point{X: -0.6, Y: -1})
		}
	}
	c.Actions = []spec.Action{source}
	c.Labels = []spec.Label{{X: 1.1, Y: 0.3, Text: "Behind: longer waves"}, {X: 5.3, Y: 0.3, Text: "Ahead: shorter waves"}}
	c.Sliders = append(periodSlider("Period", "actions.0.period", 0.25, 0.8),
		spec.SceneSlider{Label: "Gravity", Path: "params.g", Min: 1.5, Max: 20, Unit: "m/s²"})
	return c
}
