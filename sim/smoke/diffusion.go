package smoke

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// Smoke diffuses by backward Euler along the rows and then along the columns. Each is a tridiagonal solve, by the
// Thomas algorithm, so any step is stable and makes no new peak. A vector holds one cell's density and colour.

// mostDiffusion bounds the diffusion number, beyond which float32 cannot tell a cell from its neighbours.
const mostDiffusion = 1e6

// heatColor is that of the smoke that a wall gives off.
var heatColor = [3]float32{1, 0.45, 0.12}

// diffusion holds the factored matrices.
type diffusion struct {
	// number is the diffusion × dt / cellSize² of the smoke's grid that they are for, or 0 if they are out of date.
	number float64
	// inverse is 1 / each cell's pivot, for rows and for columns. It is 0 in solids, which parts a line there.
	inverse [2]*grid.Field
}

func (m *Model) diffuseDye(dt float64) {
	d, size := &m.dye, m.config.CellSize/float64(m.dye.detail)
	number := min(m.config.Params.Smoke.Diffusion*dt/(size*size), mostDiffusion)
	if number < 1e-9 {
		return
	}
	if number != d.diffusion.number {
		m.factorDiffusion(number)
	}
	// Rows are solved in bands, so that the cells in use stay in the cache.
	const band = 8
	w, h, k := d.density.W, d.density.H, float32(number)
	across, down := offset{quad, 1}, offset{d.cells.stride(), d.density.Stride}
	m.forHeldWalls(0, k, (*Model).addWallSource)
	for j := 0; j < h; j += band {
		solveLines(d.cells.cell(0, j), d.diffusion.inverse[0].Row(j), across, down, w, min(band, h-j), k)
	}
	m.forHeldWalls(0, k, (*Model).countWallFlux)
	m.forHeldWalls(1, k, (*Model).addWallSource)
	solveLines(d.cells.cell(0, 0), d.diffusion.inverse[1].Row(0), down, across, h, w, k)
	m.forHeldWalls(1, k, (*Model).countWallFlux)
	d.copyDensities()
	// No correction may take more from a cell than diffusion has left in it.
	limit(d.slack.Row(0), d.density.Row(0), h*d.slack.Stride)
}

//go:noinline
func limit(values, most lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		values.Put(i, lanes.AtMost(values.At(i), most.At(i)))
	}
}

// factorDiffusion finds the pivots. A wall that holds its density is half a cell away, so it has twice the weight.
func (m *Model) factorDiffusion(k float64) {
	d := &m.dye
	d.diffusion.number = k
	for axis := range d.diffusion.inverse {
		if d.diffusion.inverse[axis] == nil {
			d.diffusion.inverse[axis] = d.density.Like()
		}
		// It first holds each cell's own weight: 1, and its ties to walls.
		for j := range d.density.H {
			gatherRow(d.diffusion.inverse[axis].Row(j), m.fluid.Row(j/d.detail), d.rows.Row(tableOwner), d.density.W)
			d.diffusion.inverse[axis].Row(j).Put(d.density.W, lanes.Splat(0))
		}
		m.forHeldWalls(axis, float32(k), (*Model).addWallTie)
	}
	for axis, inverse := range d.diffusion.inverse {
		along, beside := [...]int{1, inverse.Stride}[axis], [...]int{inverse.Stride, 1}[axis]
		length, lines := [...]int{inverse.W, inverse.H}[axis], [...]int{inverse.H, inverse.W}[axis]
		for line := range lines {
			// carried is what the cells before add to a pivot, in a form that subtracts nothing.
			at, carried := inverse.Index(0, 0)+line*beside, 0.0
			for range length {
				if own := float64(inverse.Data[at]); own > 0 {
					pivot := own + carried
					if inverse.Data[at+along] > 0 {
						pivot += k
					}
					inverse.Data[at], carried = float32(1/pivot), k*(own+carried)/pivot
				} else {
					carried = 0
				}
				at += along
			}
		}
	}
}

// forHeldWalls visits each cell of the smoke that lies against a wall that holds its density, on the sides across an axis.
func (m *Model) forHeldWalls(axis int, k float32, visit func(m *Model, c *boundaryCell, i, j int, weight float32)) {
	for n := range m.boundaryCells {
		c := &m.boundaryCells[n]
		for part := 0; c.held && sides[c.side].axis == axis && m.fluid.Data[c.cell] == 1 && part < m.dye.detail; part++ {
			i, j := c.fine(part, m.dye.detail)
			visit(m, c, i, j, 2*k)
		}
	}
}

func (m *Model) addWallTie(c *boundaryCell, i, j int, weight float32) {
	own := m.dye.diffusion.inverse[sides[c.side].axis]
	own.Set(i, j, own.At(i, j)+weight)
}

func (m *Model) addWallSource(c *boundaryCell, i, j int, weight float32) {
	cell := m.dye.cells.cell(i, j)
	cell.Put(0, cell.At(0).Add(unitOf(heatColor).Mul(lanes.Splat(weight*c.density))))
}

// countWallFlux books what crossed the wall, by Fourier's law.
func (m *Model) countWallFlux(c *boundaryCell, i, j int, weight float32) {
	d := &m.dye
	flux := float64(weight) * float64(c.density-d.cells.cell(i, j).Get(0))
	chamber := m.chambers.at(int(c.i), int(c.j))
	chamber.before, chamber.heated = chamber.before+flux, true
	d.added, d.removed = d.added+max(flux, 0), d.removed-min(flux, 0)
}

// offset is a distance in memory, among cells and among their pivots.
type offset struct{ cell, pivot int }

// solveLines solves several lines at once, each of so many cells.
func solveLines(cells, inverse lanes.Row, along, beside offset, length, lines int, k float32) {
	for n := range lines {
		cells.Put(n*beside.cell, cells.At(n*beside.cell).Mul(lanes.Splat(inverse.Get(n*beside.pivot))))
	}
	eliminate(cells, inverse, along, beside, length, lines, k)
	substitute(cells, inverse, along, beside, length, lines, k)
}

// cell = (cell + k·the one before) / pivot
//
//go:noinline
func eliminate(cells, inverse lanes.Row, along, beside offset, length, lines int, k float32) {
	link, tiny := lanes.Splat(k), lanes.Splat(faintest*leastLight)
	for n := 1; n < length; n++ {
		at, pivot := n*along.cell, n*along.pivot
		for range lines {
			cells.Put(at, lanes.Flush(cells.At(at-along.cell).Mul(link).Add(cells.At(at)).Mul(lanes.Splat(inverse.Get(pivot))), tiny))
			at, pivot = at+beside.cell, pivot+beside.pivot
		}
	}
}

// cell += k·the one after / pivot
//
//go:noinline
func substitute(cells, inverse lanes.Row, along, beside offset, length, lines int, k float32) {
	link, tiny := lanes.Splat(k), lanes.Splat(faintest*leastLight)
	for n := length - 2; n >= 0; n-- {
		at, pivot := n*along.cell, n*along.pivot
		for range lines {
			cells.Put(at, lanes.Flush(cells.At(at+along.cell).Mul(link.Mul(lanes.Splat(inverse.Get(pivot)))).Add(cells.At(at)), tiny))
			at, pivot = at+beside.cell, pivot+beside.pivot
		}
	}
}
