package descriptor

import (
	"math"

	"eddy/sim/spec"
)

func windTunnel(c *spec.Config) {
	smokeScene(c, "wind-tunnel", "Drag the cylinder, or draw a wall in the wind.", 208)
	const speed = 0.55
	blow(c, speed)
	c.Params.Viscosity = 1e-4
	windSlider(c)
	slider(c, "Diameter", "bodies.0.size", 4, 40, "cm").Factor = 100
	c.Bodies = []spec.Body{{Shape: "round", X: 0.3, Y: 0.45, Size: [3]float64{0.14}}}
	for k, color := range spectrum {
		off := float64(k) - 2.5
		y, radius, density := 0.45+off*(0.028+0.022*math.Abs(off)), 0.021-0.005*math.Abs(off), 2.4-0.6*math.Abs(off)
		nozzle(c, y, radius, density*speed, color)
		dab(c, 0, 0, radius, density, color).Path = curve(40, func(t float64) (float64, float64) {
			return nozzleEnd + smokeWidth*t, y + max(t-0.2, 0)*0.17*wave(3.2*t)
		})
	}
	// A first street of vortices, so that the wake need not start from rest.
	for k := range 5 {
		shove(c, 0.45+0.25*float64(k), 0.45, 0.14, 0.3, 0.7*float64(k%2*2-1))
	}
}

func wing(c *spec.Config) {
	const caption = "Tilt the wing and watch its lift. " +
		"Ideal flow stays attached; viscous flow, here at a Reynolds number of 3,000, stalls."
	smokeScene(c, "wing", caption, 224)
	const speed, chord = 0.8, 0.36
	blow(c, speed)
	c.Palette, c.Overlay, c.Params.Viscosity, c.Params.Smoke.Flow = "grey", []string{"forces"}, speed*chord/3000, "potential"
	// The straight lines that the rake starts with have left by then.
	c.Warmup = 130
	section := curve(60, func(t float64) (float64, float64) {
		// The thickness of a NACA four-digit section, 14% of the chord, about a parabolic line of 4% camber.
		x := (1 + wave(t+0.25)) / 2
		half := 0.7 * (0.2969*math.Sqrt(x) - x*(0.126+x*(0.3516-x*(0.2843-x*0.1036))))
		return chord * (x - 0.3), chord * (math.Copysign(half, t-0.5) - 0.16*x*(1-x))
	})
	c.Bodies = []spec.Body{{Shape: "polygon", X: 0.66, Y: 0.45, Angle: 8 * math.Pi / 180, Color: "#d9563f", Points: section[1:]}}
	c.Gauges = []spec.Gauge{{X: 0.66, Y: 0.56, Field: "force", Label: "Wing"}}
	slider(c, "Angle of attack", "bodies.0.angle", -10, 20, "°").Factor = 180 / math.Pi
	rake(c, 21, 0.05, 0.85, 0.006, white)
}

func letters(c *spec.Config) {
	smokeScene(c, "letters", "Drag the letters about, or put a word or a logo of your own in the wind.", 208)
	blow(c, 0.5)
	c.Params.Viscosity, c.Warmup = 5e-5, 45
	windSlider(c)
	const d = "M0 0h5a7 7 0 0 1 0 14H0zm3 3v8h2a4 4 0 0 0 0-8z"
	for k, outline := range [...]string{"M0 0h11v3H3v2.5h6v3H3V11h8v3H0z", d, d, "M0 0h3.5L6 5l2.5-5H12L7.5 8.5V14h-3V8.5z"} {
		x, y := 0.3+0.235*float64(k), [...]float64{0.5, 0.38, 0.53, 0.41}[k]
		size := [...]float64{0.143, 0.156, 0.156, 0.156}[k]
		c.Bodies = append(c.Bodies, spec.Body{Shape: "path", D: outline, X: rounded(x), Y: y, Size: [3]float64{size}, Color: "#e8ecf6"})
	}
	rake(c, 12, 0.2, 0.7, 0.013, spectrum[:]...)
}

func car(c *spec.Config) {
	smokeScene(c, "car", "The road moves with the wind, as in a real tunnel. Draw a spoiler, and see what it does to the wake.", 208)
	const speed = 0.7
	const outline = "M2 23C0 19 1 16 4 15C10 12.5 20 11 28 10.5C36 5 42 2 54 2C66 2 76 6 86 10C92 11 97 11 99 10.5" +
		"L100 19L97 24H88A9 9 0 0 0 70 24H29A9 9 0 0 0 11 24z" + "M34 11C40 7 45 5 53 5V11zM56 5C63 5 70 7.5 76 11H56z" +
		"M13 24a7 7 0 0 0 14 0a7 7 0 0 0-14 0zm3.5 0a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0z" +
		"M72 24a7 7 0 0 0 14 0a7 7 0 0 0-14 0zm3.5 0a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0z"
	blow(c, speed)
	c.Edges[spec.Bottom] = []spec.Edge{{Type: "wall", Speed: speed}}
	c.Params.Viscosity, c.Warmup = 4e-5, 120
	c.Bodies = []spec.Body{{Shape: "path", D: outline, X: 0.62, Y: 0.797, Size: [3]float64{0.72}, Color: "#e2452f"}}
	windSlider(c).Path = "edges.left.speed edges.bottom.speed"
	rake(c, 12, 0.2, 0.662, 0.008, violet, azure, aqua)
	for k := range 4 {
		// These start with no line, which would leave smoke shut in the windows.
		nozzle(c, 0.704+0.042*float64(k), 0.008, 2*speed, white)
	}
}

func magnus(c *spec.Config) {
	smokeScene(c, "magnus", "A spinning cylinder throws the wind one way, and is pushed the other. Reverse the spin.", 208)
	blow(c, 0.4)
	c.Params.Viscosity, c.Overlay, c.Warmup = 5e-4, []string{"forces"}, 60
	c.Bodies = []spec.Body{{Shape: "round", X: 0.6, Y: 0.45, Size: [3]float64{0.16}, Spin: 11}}
	c.Gauges = []spec.Gauge{{X: 0.6, Y: 0.6, Field: "force", Label: "Cylinder"}}
	slider(c, "Spin", "bodies.0.spin", -15, 15, "rad/s")
	rake(c, 18, 0.09, 0.81, 0.008, spectrum[:]...)
}

func reynolds(c *spec.Config) {
	const caption = "Slide the Reynolds number. Under about 50 the wake is steady; above it, the cylinder sheds vortices."
	smokeScene(c, "reynolds", caption, 208)
	const speed, size, x, y = 0.55, 0.1, 0.34, 0.453
	blow(c, speed)
	c.Params.Viscosity, c.Warmup = speed*size/125, 80
	c.Bodies = []spec.Body{{Shape: "round", X: x, Y: y, Size: [3]float64{size}}}
	reynoldsSlider(c, speed*size, 1, 1000)
	label(c, "Cylinder", 0.2, 0.2, 0.31, 0.39)
	label(c, "Wake", 0.75, 0.16, 0.7, 0.33)
	for k, color := range [...]string{azure, amber} {
		// Dye washes off the surface, as in a water tunnel, and so marks the fluid that has been set spinning.
		side := float64(k*2 - 1)
		pour(c, x-0.035, y+0.045*side, 0.022, 26, color)
		nozzle(c, y+0.075*side, 0.008, speed, [...]string{violet, magenta}[k])
		shove(c, 0.5+0.25*float64(k), y, 0.11, 0.2, 0.6*side)
	}
}

func venturi(c *spec.Config) {
	const caption = "All of the air must pass the throat, so there it is fastest, and its pressure is lowest. Squeeze it."
	smokeScene(c, "venturi", caption, 208)
	blow(c, 0.3)
	c.View, c.Overlay, c.Detail, c.Params.Smoke.Flow = "pressure", []string{"tracers"}, 2, "potential"
	for k := range 2 {
		side := float64(1 - 2*k)
		bump := curve(48, func(t float64) (float64, float64) { return 1.5 * (t - 0.5), -0.25 * side * (1 + wave(t+0.25)) })
		bump = append(bump, spec.Point{X: 0.75, Y: -0.7 * side}, spec.Point{X: -0.75, Y: -0.7 * side})
		c.Bodies = append(c.Bodies, spec.Body{Shape: "polygon", X: 0.8, Y: rounded(0.45 - 0.17*side), Points: bump})
	}
	c.Gauges = []spec.Gauge{
		{X: 0.1, Y: 0.55, Field: "pressure", Label: "Inlet"}, {X: 0.8, Y: 0.55, Field: "pressure", Label: "Throat"},
	}
	slider(c, "Squeeze", "bodies.0.y", 0, 46, "cm").Factor = 100
	slider(c, "Wind", "edges.left.speed", 0.05, 0.6, "m/s")
	label(c, "Wide: slow, high pressure", 0.27, 0.36)
	label(c, "Narrow: fast, low pressure", 0.8, 0.76, 0.8, 0.6)
	rake(c, 14, 0.06, 0.84, 0.008, spectrum[:]...)
}
