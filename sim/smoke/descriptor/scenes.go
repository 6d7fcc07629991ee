package descriptor

import (
	"math"

	"eddy/sim/spec"
)

var scenes = func() []spec.Config {
	builders := [...]func(*spec.Config){
		ink, plume, windTunnel, wing, fire, letters, convection, car, lockExchange, magnus, reynolds, venturi, cavity, shear,
		honey, background,
	}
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
	c.Detail, c.Warmup = 4, 16
	slider(c, "Swirl", "params.swirl", 0, 20, "per s")
	slider(c, "Fading", "params.dissipation", 0, 95, "% a second").Factor = 100
	for k, color := range spectrum {
		// Two whorls of three arms each, which unwind into one another.
		side, start := float64(k/3*2-1), float64(k%3)/3+float64(k/3)/2
		x, y := 0.8+0.36*side, 0.45-0.04*side
		dab(c, 0, 0, 0.026-0.006*float64(k%3), 3.5, color).Path = scroll(x, y, 0.42, start+0.1, 1.8)
		shove(c, x+0.22*wave(start+0.25), y+0.22*wave(start), 0.23, -1.7*wave(start), 1.7*wave(start+0.25))
	}
	for k, color := range [...]string{azure, magenta, amber} {
		pour(c, 0, 0, 0.045, 52, color).Path = figure(2, 3, float64(k)*0.31, 0.62, 0.3)
	}
}

func plume(c *spec.Config) {
	smokeScene(c, "plume", "Draw a wall over the smoke, or make it lighter or heavier than air.", 208)
	c.Params.G, c.Params.Dissipation, c.Params.Friction, c.Params.Smoke.Swirl = 3.5, 0.14, 0.2, 1
	draught(c, 0.07)
	slider(c, "Lighter than air by", "params.lightness", -10, 40, "%").Factor = 100
	for k, color := range [...]string{azure, magenta, amber} {
		x, top := 0.35+0.45*float64(k), 0.52-0.12*float64(k%2)
		pour(c, x, 0.85, 0.055, 14, color).VY = -0.16
		line(c, x, 0.85, x, top, 0.018, 2, color)
		dab(c, 0, 0, 0.017, 2, color).Path = scroll(x-0.11, top, 0.11, 0, -1.6)
		dab(c, 0, 0, 0.017, 2, color).Path = scroll(x+0.11, top, 0.11, 0.5, 1.6)
		shove(c, x, top, 0.14, 0.06, -0.6)
	}
}

func fire(c *spec.Config) {
	smokeScene(c, "fire", "Drag to fan the flames, or draw a wall for them to lick.", 208)
	c.Palette, c.Params.G, c.Params.Dissipation, c.Params.Friction, c.Params.Smoke.Swirl = "fire", 17, 0.975, 0.3, 9
	draught(c, 0.35)
	slider(c, "Draught", "edges.bottom.speed", 0, 1.5, "m/s")
	slider(c, "Swirl", "params.swirl", 0, 25, "per s")
	for k := range 9 {
		x, size := 0.16+0.16*float64(k), 1+0.3*wave(0.38*float64(k))
		// Burners that wander at different paces keep the flames flickering.
		pour(c, 0, 0, 0.085*size, 44, amber).Path = curve(6+2*k, func(t float64) (float64, float64) {
			return x + 0.07*wave(float64(3+k)*t+0.25), 0.9
		})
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
	smokeScene(c, "cavity", "The lid slides to the right. Change the Reynolds number, or turn on the arrows.", 192)
	c.Palette, c.Params.Viscosity, c.Loop = "ink", 4e-4, 25
	c.Edges[spec.Top] = []spec.Edge{{Type: "wall", Speed: 1.4}}
	reynoldsSlider(c, 1.4*smokeHeight, 10, 10_000)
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
	slider(c, "Upper wind", "edges.left.0.speed", 0.05, 1.2, "m/s")
	slider(c, "Lower wind", "edges.left.1.speed", 0.05, 1.2, "m/s")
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
	smokeScene(c, "honey", "Stir the honey, then thin it and stir again.", 160)
	c.Detail, c.Params.Viscosity, c.Params.Dissipation = 4, 0.02, 0.07
	slider(c, "Thickness", "params.viscosity", 1e-5, 0.5, "m²/s").Log = true
	for k, color := range [...]string{"#ffb62e", "#ff8a14", "#ffd98a", "#ffa21a"} {
		dab(c, 0, 0, 0.036, 1.8, color).Path = scroll(0.8, 0.45, 0.95, float64(k)/4, 1.9)
	}
	pour(c, 0, 0, 0.1, 0, "").Path = figure(2, 3, 0, 0.66, 0.33)
	pour(c, 0, 0, 0.1, 0, "").Path = figure(3, 2, 0.3, 0.6, 0.32)
	pour(c, 0.4, 0.45, 0.05, 8, "#ffd98a")
	pour(c, 1.2, 0.45, 0.05, 8, "#ff8a14")
}

// background is calm once its opening burst has faded, so that a page that is left alone can rest.
func background(c *spec.Config) {
	smokeScene(c, "background", "Made to lie behind a page. Move the pointer to stir it.", 160)
	c.Free, c.Backdrop, c.Detail, c.Warmup, c.Params.Radius = true, true, 4, 12, 0.05
	c.Params.Friction, c.Params.Dissipation, c.Params.Smoke.Swirl = 0.3, 0.5, 4
	slider(c, "Swirl", "params.swirl", 0, 20, "per s")
	slider(c, "Fading", "params.dissipation", 0, 95, "% a second").Factor = 100
	for k, color := range [...]string{aqua, azure, magenta, coral, magenta, violet} {
		// Each comet curls in from the side, and the last of them ends after two seconds.
		start := float64(k) / 6
		x, y, turns := 0.8+0.45*wave(start+0.25), 0.45+0.2*wave(start), float64(k%2*2-1)
		dab(c, 0, 0, 0.022, 3, color).Path = scroll(x, y, 0.3, start, 1.3*turns)
		shove(c, x, y, 0.12, -1.1*wave(start), 1.1*wave(start+0.25))
		comet := dab(c, 0, 0, 0.045, 150, color)
		comet.Path, comet.At = scroll(x, y, 0.5, start+0.4, -0.7*turns), 0.2*float64(k)
		comet.At, comet.Until = rounded(comet.At), rounded(comet.At+1)
	}
}
