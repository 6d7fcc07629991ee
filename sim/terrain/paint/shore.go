package terrainpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// dry stands for the surface of a cell that shows no water.
const dry = 1e18

// film says how thin a sheet of water is not shown, in metres: so much on a plain, and so much more
// on the steepest slope.
type film struct {
	flat, steep float32
	// rain is the part of flat that rain accounts for.
	rain float32
}

// findShore sets the shore layer to about the distance from the water's edge, in cells: positive
// in the water, and at most 1 either way. The edge lies where the surface, carried on level, meets the
// ground, so it is smoother than the cells. It leaves in excess the depth beyond the film, negative
// on land, and in surface the water's height above the base.
func (w *waters) findShore(depth *grid.Field, r *relief, thin film) {
	for j := range depth.H {
		excessDepthRow(w.excess.Row(j), w.surface.Row(j), depth.Row(j), r.ground.Row(j), r.row.Row(j), r.base, thin, depth.W)
	}
	w.surface.Extend()
	for j := range depth.H {
		bankRow(w.excess.Row(j), w.surface.Row(j), depth.Row(j), r.ground.Row(j), r.base, depth.Stride, depth.W)
	}
	w.excess.Extend()
	for j := range depth.H {
		shoreRow(w.shore.Row(j), w.excess.Row(j), depth.Stride, depth.W)
	}
}

//go:noinline
func excessDepthRow(excess, surface, depth, ground, slope lanes.Row, base float32, thin film, n int) {
	flat, steep, from, none := lanes.Splat(thin.flat), lanes.Splat(thin.steep), lanes.Splat(base), lanes.Splat(dry)
	for i := 0; i < n; i += lanes.Width {
		d := depth.At(i)
		beyond := d.Sub(flat).Sub(steep.Mul(slope.At(i)))
		excess.Put(i, beyond)
		surface.Put(i, ground.At(i).Sub(from).Add(d).IfElse(beyond.Greater(lanes.Vec{}), none))
	}
}

// bankRow lowers the excess of a dry cell by its height over the nearest surface beside it. That
// fades out as the cell gets wet, so the shore does not jump.
//
//go:noinline
func bankRow(excess, surface, depth, ground lanes.Row, base float32, stride, n int) {
	from := lanes.Splat(base)
	for i := 0; i < n; i += lanes.Width {
		z, beyond := ground.At(i).Sub(from), excess.At(i)
		across := lanes.AtMost(surface.At(i-1).Sub(z).Abs(), surface.At(i+1).Sub(z).Abs())
		down := lanes.AtMost(surface.At(i-stride).Sub(z).Abs(), surface.At(i+stride).Sub(z).Abs())
		lacking := lanes.Positive(beyond.Neg())
		excess.Put(i, beyond.Sub(lanes.AtMost(across, down).Mul(lacking.Div(lacking.Add(depth.At(i)).Add(lanes.Splat(1e-30))))))
	}
}

// shoreRow divides the excess by its greatest step to a cell across the shore.
//
//go:noinline
func shoreRow(shore, excess lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		here := excess.At(i)
		// Flipping by this cell's sign makes just the cells across the shore positive.
		flip := lanes.Bits(here.Neg()).And(lanes.SplatInt(-1 << 31))
		across := lanes.Bits(excess.At(i - 1)).Xor(flip).Max(lanes.Bits(excess.At(i + 1)).Xor(flip))
		down := lanes.Bits(excess.At(i - stride)).Xor(flip).Max(lanes.Bits(excess.At(i + stride)).Xor(flip))
		opposite := lanes.Positive(lanes.FromBits(across.Max(down)))
		shore.Put(i, here.Div(here.Abs().Add(opposite).Add(lanes.Splat(1e-30))))
	}
}

// shoreBias moves the shore outward, in cells, so that a stream one cell wide stays whole.
const shoreBias = 0.3

// shoreline turns the shore layer into the share of a pixel that is water: shore · sharpness + offset.
type shoreline struct{ sharpness, offset float32 }

func cover(shore, sharpness, offset lanes.Vec) lanes.Vec {
	return lanes.Within(shore.Mul(sharpness).Add(offset), lanes.Splat(1))
}
