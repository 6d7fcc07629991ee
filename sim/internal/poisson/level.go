package poisson

import "eddy/sim/internal/lanes"

// level is the equations on one grid of the hierarchy:
//
//	(diagonal + shift)·x − Σ link·(x of the neighbour) = b
//
// A cell whose diagonal is 0 is no unknown, and its x is 0.
type level struct {
	layout
	diagonal plane
	// east and south are the links to those neighbours. The finest level has none: its links are all 1.
	east, south plane
}

// relax solves the equation of each cell of one colour, given its neighbours in x, and writes to out.
func (l *level) relax(out, x, b plane, c int, shift float32) {
	west, north := l.around(x, c)
	if l.east == nil {
		relaxPlain(l.colour(out, c), l.colour(b, c), l.colour(l.diagonal, c), west, north, north.Shift(l.stride()), shift, l.count)
		return
	}
	l.pull(out, x, c)
	divide(l.colour(out, c), l.colour(out, c), l.colour(b, c), l.colour(l.diagonal, c), 1, shift, l.count)
}

// start relaxes the red cells as if all of x were 0.
func (l *level) start(x, b plane, shift float32) {
	divide(l.colour(x, red), l.colour(b, red), l.colour(b, red), l.colour(l.diagonal, red), 0, shift, l.count)
}

// apply writes the left side of the equations of one colour to out.
func (l *level) apply(out, x plane, c int, shift float32) {
	west, north := l.around(x, c)
	if l.east == nil {
		applyPlain(l.colour(out, c), l.colour(x, c), l.colour(l.diagonal, c), west, north, north.Shift(l.stride()), shift, l.count)
		return
	}
	l.pull(out, x, c)
	subtractFromOwn(l.colour(out, c), l.colour(x, c), l.colour(l.diagonal, c), shift, l.count)
}

// pull writes Σ link·(x of the neighbour) to out.
func (l *level) pull(out, x plane, c int) {
	west, north := l.around(x, c)
	westLink, _ := l.around(l.east, c)
	_, northLink := l.around(l.south, c)
	pullWeighted(l.colour(out, c), west, north, north.Shift(l.stride()), westLink, l.colour(l.east, c), northLink, l.colour(l.south, c), l.count)
}

// out = (b + Σ neighbours) / (diagonal + shift)
//
//go:noinline
func relaxPlain(out, b, diagonal, west, north, south lanes.Row, shift float32, n int) {
	extra, zero := lanes.Splat(shift), lanes.Splat(shift*0)
	for i := 0; i < n; i += lanes.Width {
		sum, own := west.At(i).Add(west.At(i+1)).Add(north.At(i).Add(south.At(i))), diagonal.At(i)
		out.Put(i, sum.Add(b.At(i)).Div(own.Add(extra)).Masked(own.Greater(zero)))
	}
}

// out = (diagonal + shift)·x − Σ neighbours
//
//go:noinline
func applyPlain(out, x, diagonal, west, north, south lanes.Row, shift float32, n int) {
	extra, zero := lanes.Splat(shift), lanes.Splat(shift*0)
	for i := 0; i < n; i += lanes.Width {
		sum, own := west.At(i).Add(west.At(i+1)).Add(north.At(i).Add(south.At(i))), diagonal.At(i)
		out.Put(i, own.Add(extra).Mul(x.At(i)).Sub(sum).Masked(own.Greater(zero)))
	}
}

//go:noinline
func pullWeighted(out, west, north, south, westLink, eastLink, northLink, southLink lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		across := west.At(i).Mul(westLink.At(i)).Add(west.At(i + 1).Mul(eastLink.At(i)))
		out.Put(i, across.Add(north.At(i).Mul(northLink.At(i)).Add(south.At(i).Mul(southLink.At(i)))))
	}
}

// out = (share·pull + b) / (diagonal + shift)
//
//go:noinline
func divide(out, pull, b, diagonal lanes.Row, share, shift float32, n int) {
	weight, extra, zero := lanes.Splat(share), lanes.Splat(shift), lanes.Splat(shift*0)
	for i := 0; i < n; i += lanes.Width {
		own := diagonal.At(i)
		out.Put(i, pull.At(i).Mul(weight).Add(b.At(i)).Div(own.Add(extra)).Masked(own.Greater(zero)))
	}
}

// out = (diagonal + shift)·x − out
//
//go:noinline
func subtractFromOwn(out, x, diagonal lanes.Row, shift float32, n int) {
	extra := lanes.Splat(shift)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, diagonal.At(i).Add(extra).Mul(x.At(i)).Sub(out.At(i)))
	}
}
