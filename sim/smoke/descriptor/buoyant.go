package descriptor

import "eddy/sim/spec"

func convection(c *spec.Config) {
	const caption = "The floor is hot and the lid is cold. Under a Rayleigh number of about 1,700, the heat only conducts."
	smokeScene(c, "convection", caption, 192)
	const g, diffusion, viscosity = 9.81, 1e-3, 7e-4
	const perLightness = g * smokeHeight * smokeHeight * smokeHeight / (diffusion * viscosity)
	c.Palette, c.Detail, c.Warmup, c.Range = "heat", 2, 130, &spec.Point{X: 0.15, Y: 0.85}
	c.Params.G, c.Params.Viscosity, c.Params.Smoke.Diffusion, c.Params.Smoke.Lightness = g, viscosity, diffusion, 0.5
	c.Edges[spec.Top] = []spec.Edge{{Type: "wall", Smoke: new(0.0)}}
	c.Edges[spec.Bottom] = []spec.Edge{{Type: "wall", Smoke: new(1.0)}}
	s := slider(c, "Rayleigh number", "params.lightness", 500, 1e7, "")
	s.Factor, s.Log = rounded(perLightness), true
	label(c, "Cold", 0.09, 0.06)
	label(c, "Hot", 0.09, 0.84)
	dab(c, 0.8, 0.45, 12, 0.5, amber)
	for k := range 7 {
		// Warm and cool patches, unevenly spaced, start the first plumes.
		x, up := 0.14+0.22*float64(k)+0.04*wave(0.38*float64(k)), float64(k%2*2-1)
		dab(c, x, 0.45+0.43*up, 0.07, 0.45*up, amber)
	}
}

func lockExchange(c *spec.Config) {
	const caption = "The gate has just been lifted. The heavy fluid runs under the light one, and billows grow between them."
	smokeScene(c, "lock-exchange", caption, 208)
	const strokes, gap = 40, 0.02
	c.Params.G, c.Params.Smoke.Lightness, c.Params.Viscosity, c.Loop, c.Warmup = 9.81, -0.03, 2e-5, 20, 0
	c.Edges = spec.Edges{{{Type: "slip"}}, {{Type: "slip"}}, {{Type: "slip"}}, {{Type: "slip"}}}
	slider(c, "Heavier by", "params.lightness", 0.2, 10, "%").Factor = -100
	label(c, "Heavy", 0.12, 0.8)
	label(c, "Light", 1.48, 0.1)
	for k := range strokes + 2 {
		// Strokes this close add up to an even density of 1.
		x := gap * (float64(k) - 1.5)
		line(c, x, 0, x, smokeHeight, 2*gap, 15.0/32, spectrum[max(k-2, 0)*len(spectrum)/strokes])
	}
}
