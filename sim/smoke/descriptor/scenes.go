package descriptor

import (
	"math"

	"eddy/sim/spec"
)

var scenes = func() []spec.Config {
	builders := [...]func(*spec.Config){ink, plume, windTunnel, wing, fire, cavity, shear, honey}
	scenes := make([]spec.Config, len(builders))
	for i, build := range builders {
		build(&scenes[i])
	}
	return scenes
}()

// No two of these mix to grey.
const (
	aqua    = "#14e0e8"
	azure   = "#1e9bff"
	violet  = "#7a45ff"
	magenta = "#ff2d95"
	coral   = "#ff5038"
	amber   = "#ffa21a"
	white   = "#ffffff"
)

var spectrum = [...]string{aqua, azure, violet, magenta, coral, amber}

func ink(c *spec.Config) {
	smokeScene(c, "ink", "Drag to pour glowing ink, and flick to stir it.", 208)
	c.Free, c.Params.Friction, c.Params.Dissipation, c.Params.Smoke.Swirl = true, 0.2, 0.42, 1
	for k, color := range spectrum {
		// Two whorls of three arms each, which unwind into one another.
		side, start := float64(k/3*2-1), float64(k%3)/3+float64(k/3)/2
		x, y := 0.8+0.36*side, 0.45-0.04*side
		dab(c, 0, 0, 0.026-0.006*float64(k%3), 3.5, color).Path = scroll(x, y, 0.42, start+0.1, 1.8)
		shove(c, x+0.22*wave(start+0.25), y+0.22*wave(start), 0.23, -1.7*wave(start), 1.7*wave(start+0.25))
	}
	for k, color := range [...]string{azure, magenta, amber} {
		pour(c, 0, 0, 0.045, 42, color).Path = figure(2, 3, float64(k)*0.31, 0.62, 0.3)
	}
}

func plume(c *spec.Config) {
	smokeScene(c, "plume", "Draw a wall over the smoke, or turn gravity up and down.", 208)
	c.Params.G, c.Params.Dissipation, c.Params.Friction, c.Params.Smoke.Swirl = 3.5, 0.14, 0.2, 1
	draught(c, 0.07)
	for k, color := range [...]string{azure, magenta, amber} {
		x, top := 0.35+0.45*float64(k), 0.52-0.12*float64(k%2)
		pour(c, x, 0.85, 0.055, 14, color).VY = -0.16
		dab(c, x, 0.85, 0.018, 2, color).To = &spec.Point{X: rounded(x), Y: rounded(top)}
		dab(c, 0, 0, 0.017, 2, color).Path = scroll(x-0.11, top, 0.11, 0, -1.6)
		dab(c, 0, 0, 0.017, 2, color).Path = scroll(x+0.11, top, 0.11, 0.5, 1.6)
		shove(c, x, top, 0.14, 0.06, -0.6)
	}
}

func windTunnel(c *spec.Config) {
	smokeScene(c, "wind-tunnel", "Drag the cylinder, or draw a wall in the wind.", 208)
	const speed = 0.55
	blow(c, speed)
	c.Params.Viscosity = 1e-4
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

// nozzleEnd is where a line of smoke that is there from the start meets the one that a nozzle pours.
const nozzleEnd = 0.035

// nozzle pours an unbroken line of smoke into the wind on the left. flux is its density times the wind's speed.
func nozzle(c *spec.Config, y, radius, flux float64, color string) {
	const length = 0.04
	pour(c, radius, y, radius, flux/(length+radius), color).To = &spec.Point{X: rounded(radius + length), Y: rounded(y)}
}

func wing(c *spec.Config) {
	smokeScene(c, "wing", "Drag the wing, or look at the pressure that lifts it.", 208)
	const speed, chord, lines = 0.6, 0.56, 17
	blow(c, speed)
	c.Palette, c.Params.Viscosity = "grey", 6e-5
	c.Bodies = []spec.Body{{Shape: "polygon", X: 0.56, Y: 0.44, Angle: 0.2, Color: "#d9563f", Points: curve(44, func(t float64) (float64, float64) {
		// The thickness of a NACA four-digit section, 14% of the chord, about a parabolic camber line.
		x := (1 + wave(t+0.25)) / 2
		half := 0.7 * (0.2969*math.Sqrt(x) - x*(0.126+x*(0.3516-x*(0.2843-x*0.1036))))
		return chord * (x - 0.4), chord * (math.Copysign(half, t-0.5) - 0.16*x*(1-x))
	})[1:]}}
	for k := range lines {
		y := 0.1 + 0.045*float64(k)
		nozzle(c, y, 0.0075, 2*speed, white)
		dab(c, nozzleEnd, y, 0.0075, 2, white).To = &spec.Point{X: smokeWidth, Y: rounded(y)}
	}
}

func fire(c *spec.Config) {
	smokeScene(c, "fire", "Drag to fan the flames, or draw a wall for them to lick.", 208)
	c.Palette, c.Params.G, c.Params.Dissipation, c.Params.Friction, c.Params.Smoke.Swirl = "fire", 17, 0.975, 0.3, 9
	draught(c, 0.35)
	for k := range 9 {
		x, size := 0.16+0.16*float64(k), 1+0.3*wave(0.38*float64(k))
		// Burners that wander at different paces keep the flames flickering.
		pour(c, 0, 0, 0.085*size, 42, amber).Path = curve(6+2*k, func(t float64) (float64, float64) { return x + 0.07*wave(float64(3+k)*t+0.25), 0.9 })
		for layer := range 3 {
			height := size * (0.15 + 0.12*float64(layer))
			dab(c, 0, 0, 0.075-0.028*float64(layer), 1.1-0.3*float64(layer), amber).Path = curve(14, func(t float64) (float64, float64) {
				return x + 0.12*height*t*wave(2.5*height*t+0.38*float64(k)), 0.9 - height*t
			})
		}
		shove(c, x, 0.7, 0.1, 0.3*wave(0.38*float64(k)), -1.2)
	}
}

func cavity(c *spec.Config) {
	smokeScene(c, "cavity", "The lid slides to the right. Change the viscosity, or turn on the arrows.", 192)
	c.Palette, c.Params.Viscosity, c.Loop = "ink", 4e-4, 25
	c.Edges[spec.Top] = []spec.Edge{{Type: "wall", Speed: 1.4}}
	for k, color := range spectrum {
		dab(c, 0, 0, 0.036, 1.5, color).Path = curve(24, func(t float64) (float64, float64) {
			return smokeWidth * t, 0.08 + 0.145*float64(k) + 0.04*wave(t+0.06*float64(k))
		})
	}
	shove(c, 0.6, 0.05, 0.2, 0.9, 0).To = &spec.Point{X: 1.4, Y: 0.05}
	shove(c, 1.5, 0.3, 0.2, 0, 0.7)
}

func shear(c *spec.Config) {
	smokeScene(c, "shear", "Fast air slides over slow, and the boundary rolls up. Stir it, or add viscosity.", 208)
	const fast, slow = 0.6, 0.14
	blow(c, 0)
	c.Edges[spec.Left] = []spec.Edge{{Type: "inflow", To: 0.45, Speed: fast}, {Type: "inflow", From: 0.45, Speed: slow}}
	for k := range 8 {
		speed, y := [...]float64{fast, slow}[k%2], 0.45+float64(k%2*2-1)*[...]float64{0.36, 0.22, 0.12, 0.05}[k/2]
		shove(c, 0, y, math.Abs(y-0.45)*1.2, speed, 0).To = &spec.Point{X: smokeWidth, Y: rounded(y)}
	}
	for k, color := range [...]string{violet, azure, aqua, amber, coral, magenta} {
		off := float64(k) - 2.5
		y, density := 0.45+0.066*off+math.Copysign(0.006, off), 2.4-0.6*math.Abs(off)
		nozzle(c, y, 0.028, density*[...]float64{fast, slow * 1.3}[k/3], color)
		dab(c, 0, 0, 0.028, density, color).Path = curve(48, func(t float64) (float64, float64) {
			return nozzleEnd + smokeWidth*t, y + 0.07*t*wave(4*t+0.3)
		})
	}
	// A puff that comes and goes sets the size of the billows.
	puff := pour(c, 0, 0, 0.055, 0, "")
	puff.VX, puff.VY = (fast+slow)/2, 0.09
	puff.Path = curve(16, func(t float64) (float64, float64) { return 0.12*wave(8*t+0.25) - 0.02, 0.45 })
	for k := range 7 {
		shove(c, 0.2+0.2*float64(k), 0.45, 0.09, (fast+slow)/2, 0.25*float64(k%2*2-1))
	}
}

func honey(c *spec.Config) {
	smokeScene(c, "honey", "Stir the honey, then turn the viscosity down and stir again.", 160)
	c.Detail, c.Params.Viscosity, c.Params.Dissipation = 4, 0.02, 0.07
	for k, color := range [...]string{"#ffb62e", "#ff8a14", "#ffd98a", "#ffa21a"} {
		dab(c, 0, 0, 0.036, 1.8, color).Path = scroll(0.8, 0.45, 0.95, float64(k)/4, 1.9)
	}
	pour(c, 0, 0, 0.1, 0, "").Path = figure(2, 3, 0, 0.66, 0.33)
	pour(c, 0, 0, 0.1, 0, "").Path = figure(3, 2, 0.3, 0.6, 0.32)
	pour(c, 0.4, 0.45, 0.05, 8, "#ffd98a")
	pour(c, 1.2, 0.45, 0.05, 8, "#ff8a14")
}
