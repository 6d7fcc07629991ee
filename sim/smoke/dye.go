package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// dye is the smoke, on a grid with detail cells to each of the velocity's along both axes.
type dye struct {
	detail int
	// cells holds the density, and then its red, green and blue: the colour's light times the density.
	cells, spare quads
	// density repeats the first of those.
	density *grid.Field
	// slack is how far each cell's density may be corrected after advection.
	slack *grid.Field
	// packed is the field of colours, made when first asked for.
	packed      *grid.Field
	packedValid bool
	// added and removed are totals of density over cells.
	added, removed float64
	// empty is true only if there is no smoke at all.
	empty     bool
	diffusion diffusion
	// occupied is the part of each row that held smoke when this step began.
	occupied []span

	// rows is scratch, and holds the tables that lead from a column of the dye to one of the velocity.
	rows *grid.Field
}

// The rows of [dye].rows.
const (
	// tableOwner is the column that holds each of the dye's.
	tableOwner = iota
	// tableLeft is one more than the column whose centre is at or before it, and tableShare the way from there to the next.
	tableLeft
	tableShare
	rowMidpoints
	rowDistance
	rowSum
	rowBackX
	rowBackY
	// rowWide starts two rows of the backtrace, widened, each as x and then y.
	rowWide
	rowCount = rowWide + 4
)

func (d *dye) init(shape grid.Shape, detail int) {
	fine := grid.Shape{W: shape.W * detail, H: shape.H * detail}
	d.detail, d.empty, d.occupied = detail, true, make([]span, fine.H)
	d.cells, d.spare = newQuads(fine.W, fine.H), newQuads(fine.W, fine.H)
	d.density, d.slack, d.rows = fine.Cells(), fine.Cells(), grid.Shape{W: fine.W, H: rowCount}.Cells()
	half, size := lanes.Splat(0.5), lanes.Splat(float32(detail))
	for i := 0; i <= fine.W; i += lanes.Width {
		place := lanes.AtMost(lanes.Count(float32(i)), lanes.Splat(float32(fine.W-1))).Add(half).Div(size)
		left := place.Add(half).Floor()
		d.rows.Row(tableOwner).Put(i, lanes.FromBits(lanes.Nearest(place.Floor())))
		d.rows.Row(tableLeft).Put(i, lanes.FromBits(lanes.Nearest(left)))
		d.rows.Row(tableShare).Put(i, place.Add(half).Sub(left))
	}
}

// advectDye carries the smoke along the backtrace and diffuses it, then restores each chamber's total and fades it.
func (m *Model) advectDye() {
	d, dt := &m.dye, m.substep.dt
	if d.empty && !(m.heated && m.config.Params.Smoke.Diffusion > 0) {
		return
	}
	d.empty = false
	m.trace(dt)
	m.readySampler(true)
	m.measureMass()
	d.cells.extend()
	m.clearEnteringDye()
	d.findOccupied()
	var reach reach
	for j := range d.density.H {
		if j%d.detail == 0 {
			reach.advance(&m.back, j/d.detail, d.detail)
		}
		from, to := d.reachable(j, reach.across, reach.down)
		backX, backY := m.fineTrace(j, from, to)
		d.clearOutside(j, from, to)
		m.sampler.row(d.spare.cell(0, j), &d.cells, j, from, to, backX, backY)
		storeDensityRow(d.density.Row(j), d.slack.Row(j), m.sampler.first, m.sampler.slack, from, to)
		d.density.Row(j).Put(d.density.W, lanes.Splat(0))
	}
	d.cells, d.spare, d.packedValid = d.spare, d.cells, false
	for k := range m.bodies {
		if b := &m.bodies[k]; b.moving {
			m.sweepDye(b.box, true)
		}
	}
	m.diffuseDye(dt)
	m.correctMass(dt)
}

// clearEnteringDye makes the air that comes in clear.
func (m *Model) clearEnteringDye() {
	d := &m.dye
	for k := range m.boundaryCells {
		c := &m.boundaryCells[k]
		for n := 0; c.kind >= inflow && n < d.detail && m.leaving(c) < 0; n++ {
			i, j := c.fine(n, d.detail)
			d.cells.setGhosts(i, j, &sides[c.side], lanes.Splat(0))
			d.cells.setCornerGhosts(i, j, &sides[c.side], lanes.Splat(0))
		}
	}
}

// fine returns the nth cell of the dye along the face of a boundary cell.
func (c *boundaryCell) fine(n, detail int) (i, j int) {
	left, top := int(c.i)*detail, int(c.j)*detail
	return sides[c.side].cellOf(grid.Box{Left: left, Top: top, Right: left + detail, Bottom: top + detail}, n)
}

// fineTrace returns the backtrace of row j of the dye, in its own cells, between two columns. Ask for rows from the top down.
func (m *Model) fineTrace(j, from, to int) (backX, backY lanes.Row) {
	d := &m.dye
	if d.detail == 1 && !m.barriers.any {
		return m.back.x.Row(j), m.back.y.Row(j)
	}
	backX, backY = d.rows.Row(rowBackX), d.rows.Row(rowBackY)
	if d.detail == 1 {
		copy(d.rows.Line(rowBackX)[from:to], m.back.x.Line(j)[from:])
		copy(d.rows.Line(rowBackY)[from:to], m.back.y.Line(j)[from:])
		m.barriers.stopTraces(backX, backY, m.barriers.distance.Row(j), j, 1, span{from, to})
		return backX, backY
	}
	// The row lies between the centres of rows lower − 1 and lower.
	halves, n, size := 2*j+1+d.detail, d.density.W, float32(d.detail)
	lower, past := halves/(2*d.detail), halves%(2*d.detail)
	if j == 0 {
		m.widenTrace(-1)
	}
	if j == 0 || past < 2 {
		m.widenTrace(lower)
	}
	ofLower := float32(past) / 2
	for axis, back := range [...]lanes.Row{backX, backY} {
		lanes.Mix(back.Shift(from), d.wide(lower-1, axis).Shift(from), d.wide(lower, axis).Shift(from), size-ofLower, ofLower, to-from)
	}
	if m.barriers.any {
		if j%d.detail == 0 {
			gatherRow(d.rows.Row(rowDistance), m.barriers.distance.Row(j/d.detail), d.rows.Row(tableOwner), n)
		}
		m.barriers.stopTraces(backX, backY, d.rows.Row(rowDistance), j, d.detail, span{from, to})
	}
	return backX, backY
}

func (d *dye) wide(j, axis int) lanes.Row { return d.rows.Row(rowWide + j&1*2 + axis) }

func (m *Model) widenTrace(j int) {
	d := &m.dye
	for axis, back := range [...]*grid.Field{m.back.x, m.back.y} {
		widenRow(d.wide(j, axis), back.Row(j).Shift(-1), d.rows.Row(tableLeft), d.rows.Row(tableShare), d.density.W)
	}
}

//go:noinline
func widenRow(out, in, left, share lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		at := lanes.Bits(left.At(i))
		out.Put(i, lanes.Lerp(lanes.Gather(in, at), lanes.Gather(in.Shift(1), at), share.At(i)))
	}
}

//go:noinline
func gatherRow(out, in, table lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, lanes.Gather(in, lanes.Bits(table.At(i))))
	}
}

// storeDensityRow copies out the new density. Its slack is no more than its change, so still smoke has none.
//
//go:noinline
func storeDensityRow(density, slack, firsts, slacks lanes.Row, from, to int) {
	for i := from; i < to; i += lanes.Width {
		now := firsts.At(i)
		slack.Put(i, lanes.AtMost(slacks.At(i), now.Sub(density.At(i)).Abs()))
		density.Put(i, now)
	}
}

// coarseRow writes gain × the mean density of each cell in row j of the velocity's grid, up to 1.
func (d *dye) coarseRow(out lanes.Row, j int, gain float32) {
	sum, n := d.density.Row(j*d.detail), d.density.W
	for k := 1; k < d.detail; k++ {
		lanes.Mix(d.rows.Row(rowSum), sum, d.density.Row(j*d.detail+k), 1, 1, n)
		sum = d.rows.Row(rowSum)
	}
	for k := 1; k < d.detail; k++ {
		// Each place gathers the next k, one more on each pass.
		lanes.Mix(d.rows.Row(rowBackX), d.rows.Row(rowSum), sum.Shift(1), 1, 1, n)
		sum = d.rows.Row(rowBackX)
	}
	decimateRow(out, sum, d.detail, gain/float32(d.detail*d.detail), n/d.detail)
}

// decimateRow takes every step-th value, times gain and up to 1.
//
//go:noinline
func decimateRow(out, in lanes.Row, step int, gain float32, n int) {
	scale, one := lanes.Splat(gain), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, lanes.AtMost(pick(in.Shift(i*step), 0, step, 2*step, 3*step).Mul(scale), one))
	}
}

// sweepDye clears the smoke out of the solid cells in a box, and returns how much there was.
// Moving bodies push theirs aside in the next step, so are swept only if all is true.
func (m *Model) sweepDye(box grid.Box, all bool) (swept float64) {
	d := &m.dye
	for j := box.Top * d.detail; j < box.Bottom*d.detail && !d.empty; j++ {
		fluid, density := m.fluid.Row(j/d.detail), d.density.Row(j)
		for from := grid.Skip(fluid, 1, box.Left, box.Right); from < box.Right; {
			to := grid.Skip(fluid, 0, from, box.Right)
			for i := grid.Skip(density, 0, from*d.detail, to*d.detail); i < to*d.detail; i++ {
				if all || m.isBarrier(m.fluid.Index(i/d.detail, j/d.detail)) {
					swept += float64(density.Get(i))
					d.set(i, j, lanes.Splat(0))
					d.slack.Set(i, j, 0)
				}
			}
			from = grid.Skip(fluid, 1, to, box.Right)
		}
	}
	return swept
}

func (d *dye) set(i, j int, value lanes.Vec) {
	d.cells.cell(i, j).Put(0, value)
	d.density.Set(i, j, value.GetElem(0))
	d.packedValid = false
}

// Dye returns row j of the smoke, with four values per cell: the density, and then the red, green
// and blue light of its colour, each times the density. [Channel] reads them.
func (m *Model) Dye(j int) lanes.Row { return m.dye.cells.cell(0, j) }
