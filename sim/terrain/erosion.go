package terrain

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/random"
	"eddy/sim/spec"
)

// Erosion is far faster than nature's, so that it can be watched. Its constants are pure numbers, chosen
// by eye: lengths are in cells and speeds in √(g·cell), so a scene erodes alike at any scale.
const (
	// erosionRate is the speed of the cut over q·slope/cell, at an erosion of 1.
	erosionRate = 2.5
	// settlingSpeed is the speed at which sediment sinks.
	settlingSpeed = 0.015
	// bedSlope times the square of the Froude number is the most of the surface's slope that drag on the bed
	// can explain. The rest is waves, which would else stir up a deep sea until it made waves of its own.
	bedSlope = 0.2
	// maxCut is the most of the drop to the next cell that one round may cut, so that it digs no pit.
	maxCut = 0.3
)

// erode lets the water erode the ground and deposit sediment, and steep ground slide, for a time.
func (m *Model) erode(seconds float64) {
	if !m.erodibilitySeeded {
		m.seedErodibility()
	}
	m.setBaseLevel()
	perFroude := float32(bedSlope * m.config.CellSize / max(m.config.Params.G, 1e-9))
	// Between substeps these two are free.
	discharge, falls := m.share, m.concentration
	for b := m.first(); b.n > 0; b = m.after(b) {
		for _, f := range [...]*grid.Field{m.drop, discharge, falls} {
			clear(f.Data[b.from:][:b.n])
		}
		for n := range m.axes {
			m.sumFaceTerms(&m.axes[n], b, b.of(discharge), b.of(falls))
		}
		dischargeAndDrop(b.of(m.drop), b.of(discharge), b.of(m.depth), b.n, 2/float32(len(m.axes)), perFroude)
	}
	for n := range m.boundary {
		m.bed.Data[m.boundary[n].beyond] = wallHeight
	}
	// Unblurred, the fastest rills to grow are one cell wide and run along the grid.
	m.erodeAndDeposit(m.blur(discharge), seconds)
	m.thermalErosion(falls, discharge, seconds)
}

// seedErodibility makes some ground softer than the rest, in patches a few cells wide, so that valleys wander and fork.
func (m *Model) seedErodibility() {
	const blurs, spread, hardest = 8, 5.5, 0.4
	source := random.Source(m.config.Seed)
	for j := range m.H {
		for i, line := 0, m.erodibility.Line(j); i < len(line); i++ {
			line[i] = 1 + spread*float32(source.Float()-0.5)
		}
	}
	for range blurs {
		copy(m.erodibility.Data, m.blur(m.erodibility).Data)
	}
	for i, erodibility := range m.erodibility.Data {
		m.erodibility.Data[i] = float32(lanes.Greater(float64(erodibility), hardest))
	}
	m.erodibilitySeeded = true
}

// setBaseLevel lowers the wall in the padding beyond each boundary face, so that the surface drops there by as much as the
// face's bed has risen since the start. An outlet then neither silts up nor cuts down without end.
func (m *Model) setBaseLevel() {
	for n := range m.boundary {
		f := &m.boundary[n]
		m.bed.Data[f.beyond] = f.far[seaBed] + m.depth.Data[f.cell]
	}
}

// sumFaceTerms adds one axis's part to three sums over a cell's faces: of outflow times the drop of the surface,
// of the square of outflow, and of the square of the bed's fall.
//
//go:noinline
func (m *Model) sumFaceTerms(a *axis, b band, outflows, falls lanes.Row) {
	drops, bed, depth, flow, inside := b.of(m.drop), b.of(m.bed), b.of(m.depth), b.of(a.flow), b.of(m.inside)
	behind, ahead, zero := a.behind(b), a.ahead(b), lanes.Splat(0)
	for i, n := 0, b.n; i < n; i += lanes.Width {
		z, h := bed.At(i), depth.At(i)
		fallBack, fallOn := z.Sub(bed.At(i-behind)), z.Sub(bed.At(i+ahead))
		back, on := lanes.AtLeast(flow.At(i).Neg(), zero), lanes.AtLeast(flow.At(i+ahead), zero)
		dropBack, dropOn := fallBack.Add(h.Sub(depth.At(i-behind))), fallOn.Add(h.Sub(depth.At(i+ahead)))
		drops.Put(i, drops.At(i).Add(back.Mul(dropBack)).Add(on.Mul(dropOn)))
		outflows.Put(i, outflows.At(i).Add(back.Mul(back)).Add(on.Mul(on)))
		fallBack, fallOn = fallBack.Mul(inside.At(i-behind)), fallOn.Mul(inside.At(i+ahead))
		falls.Put(i, falls.At(i).Add(fallBack.Mul(fallBack)).Add(fallOn.Mul(fallOn)))
	}
}

// dischargeAndDrop turns the first two sums of [Model.sumFaceTerms] into the size of the flow, and the surface's drop along it.
//
//go:noinline
func dischargeAndDrop(drop, discharge, depth lanes.Row, n int, perAxis, perFroude float32) {
	weight, dragged, least, most := lanes.Splat(perAxis), lanes.Splat(perFroude), lanes.Splat(tiny), lanes.Splat(spec.MaxHeight)
	for i := 0; i < n; i += lanes.Width {
		q := lanes.AtMost(discharge.At(i).Mul(weight).Sqrt(), most)
		discharge.Put(i, q)
		h := lanes.AtLeast(depth.At(i), least)
		speed := q.Div(h)
		along := lanes.AtMost(drop.At(i).Mul(weight).Div(lanes.AtLeast(q, least)), speed.Mul(speed).Mul(dragged).Div(h))
		drop.Put(i, lanes.AtMost(along, most).Masked(along.Greater(least)))
	}
}

// blur returns a field smoothed along each axis in turn. The result is the last axis's spare field.
func (m *Model) blur(f *grid.Field) *grid.Field {
	for n := range m.axes {
		a := &m.axes[n]
		for b := m.first(); b.n > 0; b = m.after(b) {
			smooth(b.of(a.spare), b.of(f), b.of(m.inside), b.n, a.behind(b), a.ahead(b))
		}
		f = a.spare
	}
	return f
}

// smooth weighs three cells in a line by ¼, ½ and ¼. The middle one stands in for one that is off the map.
//
//go:noinline
func smooth(to, from, inside lanes.Row, n, behind, ahead int) {
	for i, quarter := 0, lanes.Splat(0.25); i < n; i += lanes.Width {
		own := from.At(i)
		back, on := from.At(i-behind).Sub(own).Mul(inside.At(i-behind)), from.At(i+ahead).Sub(own).Mul(inside.At(i+ahead))
		to.Put(i, own.Add(back.Add(on).Mul(quarter)))
	}
}

// erodeAndDeposit lifts ground by the stream's power and lets sediment sink, after Davy and Lague (2009):
//
//	cut = erosion · erosionRate · erodibility · q · dt/cell²,  s' = (s + cut·drop) / (1 + sinking·dt/h)
//
// Where cut would pass [maxCut], time is slowed for both, which keeps their balance.
// It leaves each cell's cut in share.
//
//go:noinline
func (m *Model) erodeAndDeposit(discharge *grid.Field, seconds float64) {
	size, params, all := m.config.CellSize, &m.config.Params, m.rows(0, m.H)
	scour := lanes.Splat(float32(params.Terrain.Erosion * erosionRate * seconds / (size * size)))
	sink := lanes.Splat(float32(settlingSpeed * math.Sqrt(params.G*size) * seconds))
	deepest, least := lanes.Splat(maxCut), lanes.Splat(tiny)
	flow, erodibility, drop, cuts := all.of(discharge), all.of(m.erodibility), all.of(m.drop), all.of(m.share)
	sediment, depth, residual, inside := all.of(m.sediment), all.of(m.depth), all.of(m.bedResidual), all.of(m.inside)
	for i := 0; i < all.n; i += lanes.Width {
		wanted := lanes.Positive(flow.At(i).Mul(erodibility.At(i)).Mul(inside.At(i)).Mul(scour))
		cut, slowed := lanes.AtMost(wanted, deepest), deepest.Div(lanes.AtLeast(wanted, deepest))
		old, h := sediment.At(i), depth.At(i)
		s := old.Add(cut.Mul(drop.At(i))).Mul(h.Div(h.Add(sink.Mul(slowed)).Add(least)))
		sediment.Put(i, s)
		residual.Put(i, residual.At(i).Add(old.Sub(s)))
		cuts.Put(i, cut)
	}
}
