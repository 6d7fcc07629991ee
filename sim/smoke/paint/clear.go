package smokepaint

import "eddy/sim/internal/lanes"

// Over an unknown page, light cannot be added nor taken away: there is only a colour and an alpha. So smoke keeps the
// hue that it was given, and its density goes into alpha. Shade darkens or whitens that colour, which shows on any page.
// The bloom is a veil of the same hue behind it: a glow on a dark page, and a wash on a light one.

// clearLight turns tinted smoke into premultiplied display colours, and writes its alpha.
//
//go:noinline
func (p *palette) clearLight(red, green, blue, alpha, thick, shade lanes.Row, n int) {
	one, tiny, core := lanes.Splat(1), lanes.Splat(1e-12), lanes.Splat(0.3*p.core)
	for i := 0; i < n; i += lanes.Width {
		t, lit := thick.At(i), shade.At(i)
		// Haze is fainter than in proportion, which keeps filaments crisp.
		squared, cover := t.Mul(t), opacity(t).Mul(lanes.AtMost(t.Mul(lanes.Splat(1.5)).Add(lanes.Splat(0.42)), one))
		gleam := lanes.Positive(lit.Sub(one)).Mul(t).Mul(lanes.Splat(0.6))
		white := lanes.AtMost(gleam.Add(squared.Mul(squared).Mul(squared).Mul(core)), one).Mul(cover)
		gain, body := lanes.AtMost(lit, one).Div(t.Add(tiny)), cover.Sub(white)
		hot := lanes.AtMost(squared.Mul(core).Mul(lanes.Splat(6)), one)
		red.Put(i, overexpose(red.At(i).Mul(gain).Sqrt(), hot).Mul(body).Add(white))
		green.Put(i, overexpose(green.At(i).Mul(gain).Sqrt(), hot).Mul(body).Add(white))
		blue.Put(i, overexpose(blue.At(i).Mul(gain).Sqrt(), hot).Mul(body).Add(white))
		alpha.Put(i, cover)
	}
}

// overexpose lifts the middle of a channel, as a bright lamp does in a photograph: c + share·c·(1 − c).
func overexpose(c, share lanes.Vec) lanes.Vec { return c.Add(c.Sub(c.Mul(c)).Mul(share)) }

// addVeil puts a premultiplied layer behind another.
//
//go:noinline
func addVeil(red, green, blue, alpha, veilRed, veilGreen, veilBlue lanes.Row, n int) {
	one := lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		r, g, b, through := veilRed.At(i), veilGreen.At(i), veilBlue.At(i), one.Sub(alpha.At(i))
		red.Put(i, red.At(i).Add(r.Mul(through)))
		green.Put(i, green.At(i).Add(g.Mul(through)))
		blue.Put(i, blue.At(i).Add(b.Mul(through)))
		alpha.Put(i, alpha.At(i).Add(lanes.AtLeast(lanes.AtLeast(r, g), b).Mul(through)))
	}
}

// toVeil turns the bloom's light into premultiplied display colours. The veil is as opaque as its brightest channel,
// which grows with the light and levels off.
//
//go:noinline
func toVeil(red, green, blue lanes.Row, halo float32, n int) {
	knee, most, tiny := lanes.Splat(0.09), lanes.Splat(0.95*halo), lanes.Splat(1e-12)
	for i := 0; i < n; i += lanes.Width {
		peak := lanes.AtLeast(lanes.AtLeast(red.At(i), green.At(i)), blue.At(i))
		gain := peak.Add(tiny).Sqrt().Mul(most).Div(peak.Add(knee))
		red.Put(i, red.At(i).Sqrt().Mul(gain))
		green.Put(i, green.At(i).Sqrt().Mul(gain))
		blue.Put(i, blue.At(i).Sqrt().Mul(gain))
	}
}
