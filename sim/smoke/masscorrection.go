package smoke

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// faintest is the density under which smoke is gone.
const faintest = 1e-15

// massCorrection keeps the smoke of one chamber. Tracing back gains or loses a little; that is put right where
// the smoke has changed, and within the limits of the sampler, so still smoke is left alone and no new
// peak appears. Amounts are totals of density over cells.
type massCorrection struct {
	// before is what the chamber held, gone what has left by the open edges, and after what advection gave.
	before, gone, after float64
	// heated is true if before also counts what has crossed a wall, and so is no total of the smoke as it was.
	heated bool
	// The corrected density is scale·(density + share·slack) + ofPrevious·(the density before).
	share, scale, ofPrevious float32
}

// measureMass notes what each chamber holds, and what is about to leave it.
func (m *Model) measureMass() {
	m.chambers.add(m.dye.density, m.dye.detail)
	for k := range m.chambers.all {
		chamber := &m.chambers.all[k]
		chamber.massCorrection = massCorrection{before: chamber.sum}
	}
	for k := range m.boundaryCells {
		if c := &m.boundaryCells[k]; c.kind == open && m.leaving(c) > 0 && !m.isBarrier(int(c.cell)) {
			if gone := m.leavingDye(c); gone > 0 {
				m.chambers.at(int(c.i), int(c.j)).gone += gone
			}
		}
	}
}

// leavingDye sums the smoke along the backtrace of a face on an open edge.
func (m *Model) leavingDye(c *boundaryCell) float64 {
	const mostSamples = 12
	d, s := &m.dye, &sides[c.side]
	size := float32(d.detail)
	backX, backY := m.back.x.Data[c.cell]*size, m.back.y.Data[c.cell]*size
	depth := -(backX*float32(s.outX) + backY*float32(s.outY))
	if !(depth > 0) {
		return 0
	}
	samples := int(min(math.Ceil(float64(depth)), mostSamples))
	along := lanes.Count(0.5)
	var sum lanes.Vec
	for k := 0; k < samples; k += lanes.Width {
		share := along.Add(lanes.Splat(float32(k))).Div(lanes.Splat(float32(samples)))
		for n := range d.detail {
			i, j := c.fine(n, d.detail)
			x := lanes.Splat(float32(i) + float32(s.outX)/2).Add(share.Mul(lanes.Splat(backX)))
			y := lanes.Splat(float32(j) + float32(s.outY)/2).Add(share.Mul(lanes.Splat(backY)))
			column := lanes.Within(x, lanes.Splat(float32(d.density.W-1)))
			row := lanes.Within(y, lanes.Splat(float32(d.density.H-1)))
			at := lanes.Nearest(row).Mul(lanes.SplatInt(int32(d.density.Stride))).Add(lanes.Nearest(column))
			sum = sum.Add(lanes.Gather(d.density.Row(0), at).Masked(lanes.First(samples - k)))
		}
	}
	return lanes.Sum(sum) * float64(depth) / float64(samples)
}

// correctMass corrects each chamber's smoke, and fades it.
func (m *Model) correctMass(dt float64) {
	d, chambers := &m.dye, &m.chambers
	chambers.add(d.density, d.detail)
	for k := range chambers.all {
		chambers.all[k].after = chambers.all[k].sum
	}
	chambers.add(d.slack, d.detail)
	keep, total := float32(spec.Keep(m.config.Params.Dissipation, dt)), 0.0
	for k := range chambers.all {
		chamber := &chambers.all[k]
		kept := chamber.choose(chamber.sum, keep)
		d.removed, total = d.removed+(chamber.before-kept), total+chamber.before
	}
	d.empty = total == 0
	for _, r := range chambers.Runs {
		c, from, n := &chambers.all[r.Region].massCorrection, r.From*d.detail, (r.To-r.From)*d.detail
		for j := r.Row * d.detail; j < (r.Row+1)*d.detail; j++ {
			correctRun(d.cells.cell(from, j), d.density.Row(j).Shift(from), d.slack.Row(j).Shift(from), c.share, c.scale, n)
			if c.ofPrevious > 0 {
				lanes.Mix(d.cells.cell(from, j), d.cells.cell(from, j), d.spare.cell(from, j), 1, c.ofPrevious, quad*n)
				CopyDensity(d.density.Row(j).Shift(from), d.cells.cell(from, j), n)
			}
		}
	}
}

// choose finds the correction, and returns what the chamber will then hold. The slack is not enough
// only where a step tears the smoke apart: a surplus is then scaled away, and of a loss some smoke stays behind.
func (c *massCorrection) choose(slack float64, keep float32) (kept float64) {
	wanted := max(c.before-c.gone, 0)
	change := min(max(wanted-c.after, -slack), slack)
	if slack > 0 {
		c.share = float32(change / slack)
	}
	reached := c.after + change
	if c.gone > 0 {
		// What left was only estimated, so it takes up the difference.
		wanted = min(reached, c.before)
	}
	c.scale = keep
	if reached > wanted || c.heated && reached > 0 {
		c.scale *= float32(wanted / reached)
	} else if wanted-reached > 1e-7*wanted {
		c.ofPrevious = keep * float32((wanted-reached)/c.before)
	}
	return wanted * float64(keep)
}

// broadcast copies one lane to all.
var broadcast = [quad]lanes.Vec{
	lanes.Pattern(0, 0, 0, 0), lanes.Pattern(1, 1, 1, 1), lanes.Pattern(2, 2, 2, 2), lanes.Pattern(3, 3, 3, 3),
}

// correctRun multiplies each cell, colour and all, by scale·(1 + share·slack/density).
//
//go:noinline
func correctRun(cells, density, slack lanes.Row, share, scale float32, n int) {
	one, tiny, ofSlack, ofAll := lanes.Splat(1), lanes.Splat(faintest), lanes.Splat(share), lanes.Splat(scale)
	left, four, zero := lanes.Splat(float32(n)).Sub(lanes.Count(0)), lanes.Splat(lanes.Width), lanes.Splat(0)
	for i := 0; i < n; i, left = i+lanes.Width, left.Sub(four) {
		old := density.At(i)
		if !lanes.Any(old.Greater(zero)) {
			continue
		}
		factor := lanes.Positive(one.Add(slack.At(i).Mul(ofSlack).Div(old))).Mul(ofAll).Masked(old.Greater(tiny))
		factor = factor.IfElse(left.GreaterEqual(one), one)
		density.Put(i, old.Mul(factor))
		at := cells.Shift(quad * i)
		at.Put(0, at.At(0).Mul(lanes.Pick(factor, broadcast[0])))
		at.Put(quad, at.At(quad).Mul(lanes.Pick(factor, broadcast[1])))
		at.Put(2*quad, at.At(2*quad).Mul(lanes.Pick(factor, broadcast[2])))
		at.Put(3*quad, at.At(3*quad).Mul(lanes.Pick(factor, broadcast[3])))
	}
}

// copyDensities copies the density out of the cells.
func (d *dye) copyDensities() {
	for j := range d.density.H {
		CopyDensity(d.density.Row(j), d.cells.cell(0, j), d.density.W)
	}
	d.packedValid = false
}

// CopyDensity copies the density out of n cells of the dye.
//
//go:noinline
func CopyDensity(density, cells lanes.Row, n int) {
	whole := n &^ (lanes.Width - 1)
	for i := 0; i < whole; i += lanes.Width {
		density.Put(i, Channel(cells, i))
	}
	for i := whole; i < n; i++ {
		density.Set(i, cells.Get(quad*i))
	}
}
