package smokepaint

import (
	"slices"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/smoke"
)

// palette is one look of smoke.
type palette struct {
	name string
	// tint, if not nil, replaces the smoke's own colour by one that follows from its thickness.
	tint *[3]ramp
	// paper is true if the smoke stains a light background, and false if it glows on a dark one.
	paper             bool
	background, solid paint.Color
	// exposure scales the light, halo is the share that blooms, and core how white the thickest smoke burns.
	exposure, halo, core float32
	// relief is how strongly slopes of thickness are lit.
	relief float32
	// deepen is how much purer thin smoke is in colour.
	deepen float32
	// darken is the share of white that is left out, which would not show on paper.
	darken float32
	// exact is true if the centre of a cell must have that cell's own colour.
	exact bool
}

// ramp is the light a·t + b·t² + c·t⁴ of one channel at thickness t.
type ramp struct{ a, b, c float32 }

var palettes = [...]palette{
	{
		name: "neon", background: paint.Color{0.02, 0.022, 0.05}, solid: paint.Color{0.3, 0.34, 0.45},
		exposure: 3.6, halo: 0.55, core: 0.9, relief: 1, deepen: 0.9,
	},
	{
		name: "ink", paper: true, background: paint.Color{0.973, 0.957, 0.925}, solid: paint.Color{0.3, 0.32, 0.38},
		relief: 0.45, darken: 0.95,
	},
	{
		name: "fire", tint: &[3]ramp{{0.55, 0.45, 0}, {0.005, 0.06, 0.55}, {0.004, 0, 0.035}},
		background: paint.Color{0.03, 0.016, 0.02}, solid: paint.Color{0.3, 0.26, 0.26},
		exposure: 5, halo: 0.35, core: 0.9, relief: 0.35,
	},
	{
		name: "grey", tint: &[3]ramp{{0.5, 0.1, 0}, {0.53, 0.07, 0}, {0.6, 0, 0}},
		background: paint.Color{0.045, 0.05, 0.06}, solid: paint.Color{0.36, 0.39, 0.46},
		exposure: 2.6, halo: 0.08, relief: 1.3,
	},
}

func paletteOf(name string) *palette {
	return &palettes[max(slices.IndexFunc(palettes[:], func(p palette) bool { return p.name == name }), 0)]
}

// halfThick is the density at which smoke has a thickness of ½.
const halfThick = 0.7

// split turns a row of dye into its thickness t = density / (density + halfThick), and t times its colour.
//
//go:noinline
func split(red, green, blue, thick, dye lanes.Row, n int) {
	one, half, faint := lanes.Splat(1), lanes.Splat(halfThick), lanes.Splat(1e-5)
	for i := 0; i < n; i += lanes.Width {
		density := smoke.Channel(dye, i)
		perDensity := one.Div(density.Add(half)).Masked(density.Greater(faint))
		red.Put(i, smoke.Channel(dye.Shift(1), i).Mul(perDensity))
		green.Put(i, smoke.Channel(dye.Shift(2), i).Mul(perDensity))
		blue.Put(i, smoke.Channel(dye.Shift(3), i).Mul(perDensity))
		thick.Put(i, density.Mul(perDensity))
	}
}

// enliven keeps colours from turning to mud. It takes most of the grey out of a mixture, and lifts its
// brightest channel toward full. By a share of deepen, thin smoke leans toward that channel, so that
// gold fades through red and not through olive.
//
//go:noinline
func (p *palette) enliven(red, green, blue, thick lanes.Row, n int) {
	one, share, tiny, lean := lanes.Splat(1), lanes.Splat(0.7), lanes.Splat(1e-12), lanes.Splat(p.deepen)
	darken := lanes.Splat(p.darken)
	for i := 0; i < n; i += lanes.Width {
		r, g, b, t := red.At(i), green.At(i), blue.At(i), thick.At(i)
		grey, peak := lanes.AtMost(lanes.AtMost(r, g), b).Mul(share), lanes.AtLeast(lanes.AtLeast(r, g), b)
		perPeak, bright := one.Div(peak.Sub(grey).Add(tiny)), lanes.AtMost(peak.Add(peak), peak.Add(t).Mul(lanes.Splat(0.5)))
		r, g, b = r.Sub(grey).Mul(perPeak), g.Sub(grey).Mul(perPeak), b.Sub(grey).Mul(perPeak)
		white := lanes.AtMost(lanes.AtMost(r, g), b)
		bright = bright.Mul(one.Sub(white.Mul(white).Mul(darken)))
		squared := one.Sub(t).Mul(lean).Mul(bright)
		plain := bright.Sub(squared)
		red.Put(i, r.Mul(squared).Add(plain).Mul(r))
		green.Put(i, g.Mul(squared).Add(plain).Mul(g))
		blue.Put(i, b.Mul(squared).Add(plain).Mul(b))
	}
}

//go:noinline
func (r *ramp) fill(out, thick lanes.Row, n int) {
	a, b, c := lanes.Splat(r.a), lanes.Splat(r.b), lanes.Splat(r.c)
	for i := 0; i < n; i += lanes.Width {
		t := thick.At(i)
		out.Put(i, t.Mul(t).Mul(c).Add(b).Mul(t).Add(a).Mul(t))
	}
}

// shadeRow lights thickness as a landscape, from the upper left. Flat smoke gets 1, and slopes from 0.3 to 1.7.
//
//go:noinline
func shadeRow(out, thick lanes.Row, stride int, relief float32, n int) {
	one, gain := lanes.Splat(1), lanes.Splat(relief)
	for i := 0; i < n; i += lanes.Width {
		x, y := thick.At(i+1).Sub(thick.At(i-1)).Mul(gain), thick.At(i+stride).Sub(thick.At(i-stride)).Mul(gain)
		facing := x.Mul(lanes.Splat(0.39)).Add(y.Mul(lanes.Splat(0.58)))
		out.Put(i, one.Add(facing.Div(x.Mul(x).Add(y.Mul(y)).Add(one).Sqrt())))
	}
}

// glow turns the channels into display values. Thick smoke is brighter than in proportion, which keeps
// thin haze dark and filaments crisp:
//
//	light = (exposure·colour·(0.12 + t) + core·t⁶)·shade + bloom
//
//go:noinline
func (p *palette) glow(red, green, blue, thick, shade, bloomRed, bloomGreen, bloomBlue lanes.Row, n int) {
	toe, exposure, core := lanes.Splat(0.12), lanes.Splat(p.exposure), lanes.Splat(p.core)
	one, shoulder := lanes.Splat(1), lanes.Splat(1.4)
	for i := 0; i < n; i += lanes.Width {
		t, lit := thick.At(i), shade.At(i)
		cube := t.Mul(t).Mul(t)
		gain, white := t.Add(toe).Mul(exposure).Mul(lit), cube.Mul(cube).Mul(core).Mul(lit)
		red.Put(i, toneMap(red.At(i).Mul(gain).Add(white).Add(bloomRed.At(i)), shoulder, one))
		green.Put(i, toneMap(green.At(i).Mul(gain).Add(white).Add(bloomGreen.At(i)), shoulder, one))
		blue.Put(i, toneMap(blue.At(i).Mul(gain).Add(white).Add(bloomBlue.At(i)), shoulder, one))
	}
}

// toneMap is Reinhard's curve, x/(1 + x), of x = light + shoulder·light², and then the display's square root.
func toneMap(light, shoulder, one lanes.Vec) lanes.Vec {
	x := light.Mul(shoulder).Add(one).Mul(light)
	return x.Div(x.Add(one)).Sqrt()
}

// stain turns one channel into a display value: paper, covered by a colour that deepens as it thickens.
//
//go:noinline
func stain(channel, thick, shade lanes.Row, paper float32, n int) {
	tiny, sheet, deepening := lanes.Splat(1e-9), lanes.Splat(paper), lanes.Splat(0.72)
	for i := 0; i < n; i += lanes.Width {
		t := thick.At(i)
		color := paint.Display(channel.At(i).Div(t.Add(tiny)).Mul(shade.At(i)))
		deep := lanes.Lerp(color, color.Mul(color).Mul(deepening), t.Mul(t))
		channel.Put(i, lanes.Lerp(sheet, deep.Mul(sheet), opacity(t)))
	}
}

// opacity is how much smoke of thickness t hides: 1 − (1 − t)³.
func opacity(t lanes.Vec) lanes.Vec {
	one := lanes.Splat(1)
	clear := one.Sub(t)
	return one.Sub(clear.Mul(clear).Mul(clear))
}
