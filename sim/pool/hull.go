package pool

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

// minBallRadius is the radius, in cells, over which a smaller ball is spread.
const minBallRadius = 2.5

// patch is one float for each cell of a hull's box, in rows without gaps, so that one loop covers it.
// It has room for a row before and after.
type patch []float32

// hull is a body as the grid sees it: in each cell, a column that covers a share of the cell's area.
// Its outline fades over two cells, so that it moves smoothly. The outermost cells of its box are empty.
type hull struct {
	box grid.Box
	// margin is the number of floats before the first cell of each patch.
	margin, maxRows int
	// under is the column's lower end above the still level, and full is cover times its length.
	cover, under, full patch
	// armX and armY are the cell's place along the body's axes, in cells.
	armX, armY patch
	// virtual is the room that the column takes from the water: from 0 when dry to full when sunk.
	virtual patch
	// volume is the sum of full, and middle its centre along the body's axes, in metres.
	volume float64
	middle [2]float64
}

func (h *hull) allocate(columns, rows int) {
	h.margin, h.maxRows = lanes.RoundUp(columns+2)+lanes.Width, rows+2
	for _, p := range [...]*patch{&h.cover, &h.under, &h.full, &h.armX, &h.armY, &h.virtual} {
		*p = make(patch, h.margin*(h.maxRows+2))
	}
}

func (h *hull) stride() int { return lanes.RoundUp(h.box.Right - h.box.Left) }
func (h *hull) cells() int  { return h.stride() * (h.box.Bottom - h.box.Top) }

// all returns a patch from its first cell, and row from the start of the pool's row j.
func (h *hull) all(p patch) lanes.Row        { return lanes.RowAt(p, h.margin) }
func (h *hull) row(p patch, j int) lanes.Row { return h.all(p).Shift((j - h.box.Top) * h.stride()) }

// beneath returns the part of a field's row j that lies in the box.
func (h *hull) beneath(f *grid.Field, j int) lanes.Row { return f.Row(j).Shift(h.box.Left) }

// seal clears the row after a patch's last, which a larger box may have used.
func (h *hull) seal(p patch) {
	clear(p[:h.margin])
	clear(p[h.margin+h.cells():][:h.margin])
}

// list saves what outlasts a substep. The box is moved to count from 0.
func (h *hull) list(l *state.List, f *grid.Field) {
	left, top := h.box.Left+1, h.box.Top+1
	columns, rows := h.box.Right-h.box.Left, h.box.Bottom-h.box.Top
	l.Int("left", &left, f.W+1)
	l.Int("top", &top, f.H+1)
	l.Int("columns", &columns, min(h.margin-lanes.Width, f.W+2-left))
	l.Int("rows", &rows, min(h.maxRows, f.H+2-top))
	h.box = grid.Box{Left: left - 1, Top: top - 1, Right: min(left-1+columns, f.W+1), Bottom: min(top-1+rows, f.H+1)}
	l.Floats("virtual", h.virtual[h.margin:][:h.cells()])
	l.Floats("cover", h.cover[h.margin:][:h.cells()])
	l.Floats("full", h.full[h.margin:][:h.cells()])
	l.Number("middleX", &h.middle[0])
	l.Number("middleY", &h.middle[1])
	if l.Number("volume", &h.volume); h.volume < 1e-30 {
		l.Refuse("volume")
	}
}

// shape is a body measured in cells, and widened if it is too small for them.
type shape struct {
	round                        bool
	x, y, cos, sin, halfX, halfY float32
	// solidity is the cover at its middle.
	solidity float32
	box      grid.Box
}

func (m *Model) shapeOf(b *body, at *motion) shape {
	dx, least := m.config.CellSize, 1.0
	if b.round {
		least = minBallRadius
	}
	x, y, halfX, halfY := at[atX]/dx, at[atY]/dx, max(hullSpread*b.half[0]/dx, least), max(hullSpread*b.half[1]/dx, least)
	reachX, reachY := halfX+1, halfX+1
	if cos, sin := math.Abs(b.cos), math.Abs(b.sin); !b.round {
		reachX, reachY = cos*(halfX+1)+sin*(halfY+1), sin*(halfX+1)+cos*(halfY+1)
	}
	cut := func(position float64, n int) int { return int(min(max(position+0.5, 0), float64(n))) }
	w, h := m.height.W, m.height.H
	return shape{
		b.round, float32(x), float32(y), float32(b.cos), float32(b.sin), float32(halfX), float32(halfY),
		float32(max(b.half[0]*b.half[1]/(halfX*halfY*dx*dx), 1e-6)),
		grid.Box{Left: cut(x-reachX, w) - 1, Top: cut(y-reachY, h) - 1, Right: cut(x+reachX, w) + 1, Bottom: cut(y+reachY, h) + 1},
	}
}

// columns returns, for cells i to i+3 of row j, their place along the body's axes, the share of each
// that the outline covers, and the column's length as a share of the body's height.
func (s *shape) columns(i, j int) (x, y, cover, tall lanes.Vec) {
	right, down, cos, sin := lanes.Count(float32(i)+0.5-s.x), lanes.Splat(float32(j)+0.5-s.y), lanes.Splat(s.cos), lanes.Splat(s.sin)
	x, y = right.Mul(cos).Add(down.Mul(sin)), down.Mul(cos).Sub(right.Mul(sin))
	one, half := lanes.Splat(1), lanes.Splat(0.5)
	if s.round {
		// The cover fades over the rim. The length's square is the cover summed from outside, so that
		// each slice of the ball has its true area.
		inside, rim := one.Sub(x.Mul(x).Add(y.Mul(y)).Mul(lanes.Splat(1/(s.halfX*s.halfX)))), lanes.Splat(4/s.halfX)
		t := lanes.Within(inside.Div(rim).Add(half), one)
		cover = lanes.Smoothstep(t)
		tall = lanes.AtLeast(inside, t.Mul(t).Mul(t).Mul(one.Sub(t.Mul(half))).Mul(rim)).Sqrt()
	} else {
		cover = lanes.Smoothstep(lanes.Splat(s.halfX + 1).Sub(x.Abs()).Mul(half)).Mul(lanes.Smoothstep(lanes.Splat(s.halfY + 1).Sub(y.Abs()).Mul(half)))
		tall = one
	}
	return x, y, lanes.Flush(cover, lanes.Splat(1e-3)), tall
}

// layHulls puts every hull where its body is, and takes the old ones' push off the water.
func (m *Model) layHulls() {
	var old [spec.MaxBodies]grid.Box
	for n, b := range m.bodies {
		old[n] = b.hull.box
		m.layHull(b)
	}
	for _, box := range old[:len(m.bodies)] {
		m.clearBox(box)
	}
}

// layHull also guesses the virtual height, as the part of each column that lies under the present head.
func (m *Model) layHull(b *body) {
	// Sealed cells stay where they are, so the rest of the hull must too.
	outline := &b.place
	if b.resting.volume > 0 {
		outline = &b.resting.anchor
	}
	h, s, dx := &b.hull, m.shapeOf(b, outline), m.config.CellSize
	h.box = s.box
	bottom, halfHeight := lanes.Splat(float32(b.place[atZ]-b.half[2]-m.config.Depth)), lanes.Splat(float32(b.half[2]))
	var slopeX, slopeY lanes.Vec
	if !b.round {
		slopeX, slopeY = lanes.Splat(float32(b.place[leanX]*dx)), lanes.Splat(float32(b.place[leanY]*dx))
	}
	for j := h.box.Top; j < h.box.Bottom; j++ {
		water, height, push := h.beneath(m.water, j), h.beneath(m.height, j), h.beneath(m.virtual, j)
		at := (j - h.box.Top) * h.stride()
		for i := 0; i < h.stride(); i += lanes.Width {
			x, y, cover, tall := s.columns(h.box.Left+i, j)
			cover, tall = cover.Mul(lanes.Splat(s.solidity)).Mul(water.At(i)), tall.Mul(halfHeight)
			under, full := halfHeight.Sub(tall).Add(bottom).Add(x.Mul(slopeX)).Add(y.Mul(slopeY)), cover.Mul(tall.Add(tall))
			h.all(h.armX).Put(at+i, x)
			h.all(h.armY).Put(at+i, y)
			h.all(h.cover).Put(at+i, cover)
			h.all(h.under).Put(at+i, under)
			h.all(h.full).Put(at+i, full)
			h.all(h.virtual).Put(at+i, lanes.Within(height.At(i).Add(push.At(i)).Sub(under).Mul(cover), full))
		}
	}
	h.seal(h.virtual)
	// A body that is buried in walls keeps some mass.
	sums := h.moments(h.full)
	h.volume = max(sums[0]+b.resting.volume, float64(s.solidity*s.halfX*s.halfY)*b.half[2])
	h.middle = [2]float64{sums[1] / h.volume * dx, sums[2] / h.volume * dx}
}

// moments returns the sums of p, p · armX and p · armY.
//
//go:noinline
func (h *hull) moments(p patch) [3]float64 {
	values, armX, armY := h.all(p), h.all(h.armX), h.all(h.armY)
	var sum, sumX, sumY lanes.Vec
	for i, n := 0, h.cells(); i < n; i += lanes.Width {
		value := values.At(i)
		sum, sumX, sumY = sum.Add(value), sumX.Add(value.Mul(armX.At(i))), sumY.Add(value.Mul(armY.At(i)))
	}
	return [3]float64{lanes.Sum(sum), lanes.Sum(sumX), lanes.Sum(sumY)}
}

// markBodies sets to 1 the cells of f that a body covers any part of.
func (m *Model) markBodies(f *grid.Field) {
	for _, b := range m.bodies {
		at := b.shown()
		s := m.shapeOf(b, &at)
		for j := s.box.Top + 1; j < s.box.Bottom-1; j++ {
			for i, row := s.box.Left+1, f.Row(j); i < s.box.Right-1; i += lanes.Width {
				_, _, cover, _ := s.columns(i, j)
				row.Put(i, lanes.Splat(1).IfElse(cover.Greater(lanes.Splat(0)).And(lanes.First(f.W-i)), row.At(i)))
			}
		}
	}
}
