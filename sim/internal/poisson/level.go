package poisson

import "eddy/sim/internal/lanes"

// level is the equations on one grid of the hierarchy:
//
//	(diagonal + shift)·x − Σ link·(x of the neighbour) = b
//
// A cell whose diagonal is 0 is no unknown, and its x is 0.
//
// Away from solids every link is 1. So each operation first runs a plain kernel, which reads no links,
// over all cells, and then redoes the few vectors that have other links.
type level struct {
	layout
	diagonal plane
	// east and south are the links to those neighbours.
	east, south plane
	// weighted lists, for each colour, where the vectors start that need their links.
	weighted [2][]int32
}

// allWeighted reports whether the plain kernel has nothing to do.
func (l *level) allWeighted(c int) bool { return len(l.weighted[c])*lanes.Width == l.count }

// stencil is a plane as the cells of one colour see it. The eastern neighbours are 1 further on than the western.
type stencil struct{ west, north, south lanes.Row }

func (l *level) stencil(p plane, c int) stencil {
	west, north := l.around(p, c)
	return stencil{west, north, north.Shift(l.stride())}
}

// links is the four links of the cells of one colour.
type links struct{ west, east, north, south lanes.Row }

func (l *level) links(c int) links {
	west, _ := l.around(l.east, c)
	_, north := l.around(l.south, c)
	return links{west, l.colour(l.east, c), north, l.colour(l.south, c)}
}

// relax solves the equation of each cell of one colour, given its neighbours in x, and writes to out.
func (l *level) relax(out, x, b plane, c int, shift float32) {
	if !l.allWeighted(c) {
		relaxPlain(l.colour(out, c), l.colour(b, c), l.colour(l.diagonal, c), l.stencil(x, c), shift, l.count)
	}
	if len(l.weighted[c]) > 0 {
		relaxWeighted(l.colour(out, c), l.colour(b, c), l.colour(l.diagonal, c), l.stencil(x, c), l.links(c), shift, l.weighted[c])
	}
}

// relaxFromZero relaxes the red cells as if all of x were 0.
func (l *level) relaxFromZero(x, b plane, shift float32) {
	divide(l.colour(x, red), l.colour(b, red), l.colour(l.diagonal, red), shift, l.count)
}

// apply writes the left side of the equations of one colour to out.
func (l *level) apply(out, x plane, c int, shift float32) {
	if !l.allWeighted(c) {
		applyPlain(l.colour(out, c), l.colour(x, c), l.colour(l.diagonal, c), l.stencil(x, c), shift, l.count)
	}
	if len(l.weighted[c]) > 0 {
		applyWeighted(l.colour(out, c), l.colour(x, c), l.colour(l.diagonal, c), l.stencil(x, c), l.links(c), shift, l.weighted[c])
	}
}

// listWeighted finds the vectors in which two unknowns have a link other than 1. If many do, it lists all.
func (l *level) listWeighted() {
	for c := range l.weighted {
		if l.weighted[c] == nil {
			l.weighted[c] = make([]int32, l.count/lanes.Width)
		}
		list := l.weighted[c][:l.count/lanes.Width]
		n := findWeighted(list, l.colour(l.diagonal, c), l.stencil(l.diagonal, c), l.links(c))
		if 3*n > len(list) {
			for n = 0; n < len(list); n++ {
				list[n] = int32(n * lanes.Width)
			}
		}
		l.weighted[c] = list[:n]
	}
}

//go:noinline
func findWeighted(list []int32, diagonal lanes.Row, around stencil, link links) (n int) {
	zero, one := lanes.Splat(0), lanes.Splat(1)
	for i := 0; i < len(list)*lanes.Width; i += lanes.Width {
		across := link.west.At(i).Sub(one).Mul(around.west.At(i)).Abs().Add(link.east.At(i).Sub(one).Mul(around.west.At(i + 1)).Abs())
		down := link.north.At(i).Sub(one).Mul(around.north.At(i)).Abs().Add(link.south.At(i).Sub(one).Mul(around.south.At(i)).Abs())
		if lanes.Any(across.Add(down).Mul(diagonal.At(i)).Greater(zero)) {
			list[n] = int32(i)
			n++
		}
	}
	return n
}

// out = (b + Σ neighbours) / (diagonal + shift)
//
//go:noinline
func relaxPlain(out, b, diagonal lanes.Row, x stencil, shift float32, n int) {
	extra, zero := lanes.Splat(shift), lanes.Splat(shift*0)
	for i := 0; i < n; i += lanes.Width {
		sum, own := x.west.At(i).Add(x.west.At(i+1)).Add(x.north.At(i).Add(x.south.At(i))), diagonal.At(i)
		out.Put(i, sum.Add(b.At(i)).Div(own.Add(extra)).Masked(own.Greater(zero)))
	}
}

// out = (b + Σ link·neighbour) / (diagonal + shift)
//
//go:noinline
func relaxWeighted(out, b, diagonal lanes.Row, x stencil, link links, shift float32, vectors []int32) {
	extra, zero := lanes.Splat(shift), lanes.Splat(shift*0)
	for _, start := range vectors {
		i := int(start)
		across := x.west.At(i).Mul(link.west.At(i)).Add(x.west.At(i + 1).Mul(link.east.At(i)))
		down, own := x.north.At(i).Mul(link.north.At(i)).Add(x.south.At(i).Mul(link.south.At(i))), diagonal.At(i)
		out.Put(i, across.Add(down).Add(b.At(i)).Div(own.Add(extra)).Masked(own.Greater(zero)))
	}
}

// out = (diagonal + shift)·centre − Σ neighbours
//
//go:noinline
func applyPlain(out, centre, diagonal lanes.Row, x stencil, shift float32, n int) {
	extra, zero := lanes.Splat(shift), lanes.Splat(shift*0)
	for i := 0; i < n; i += lanes.Width {
		sum, own := x.west.At(i).Add(x.west.At(i+1)).Add(x.north.At(i).Add(x.south.At(i))), diagonal.At(i)
		out.Put(i, own.Add(extra).Mul(centre.At(i)).Sub(sum).Masked(own.Greater(zero)))
	}
}

// out = (diagonal + shift)·centre − Σ link·neighbour
//
//go:noinline
func applyWeighted(out, centre, diagonal lanes.Row, x stencil, link links, shift float32, vectors []int32) {
	extra := lanes.Splat(shift)
	for _, start := range vectors {
		i := int(start)
		across := x.west.At(i).Mul(link.west.At(i)).Add(x.west.At(i + 1).Mul(link.east.At(i)))
		down := x.north.At(i).Mul(link.north.At(i)).Add(x.south.At(i).Mul(link.south.At(i)))
		out.Put(i, diagonal.At(i).Add(extra).Mul(centre.At(i)).Sub(across.Add(down)))
	}
}

// out = b / (diagonal + shift)
//
//go:noinline
func divide(out, b, diagonal lanes.Row, shift float32, n int) {
	extra, zero := lanes.Splat(shift), lanes.Splat(shift*0)
	for i := 0; i < n; i += lanes.Width {
		own := diagonal.At(i)
		out.Put(i, b.At(i).Div(own.Add(extra)).Masked(own.Greater(zero)))
	}
}
