package tank

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/model"
	"eddy/sim/spec"
	"eddy/sim/tank/internal/transfer"
)

// Apply uses a tool.
func (m *Model) Apply(s *model.Stroke) {
	m.wake()
	brush := s.Brush.In(m.config.CellSize)
	switch {
	case s.Tool == "wall" || s.Tool == "erase":
		if !grid.PaintWall(m.walls, brush, s.Tool == "erase").Empty() {
			m.wallsChanged, m.burying = true, true
		}
	case s.Tool == "push":
		m.stir(brush, s)
	case pours(s.Tool, s.Amount):
		m.pour(brush, s)
	default:
		m.drain(brush, math.Abs(s.Amount))
	}
	m.survey.fresh = false
}

// pours reports whether a stroke adds water. A negative amount turns pouring and draining into each other.
func pours(tool string, amount float64) bool {
	return tool == "water" && amount > 0 || tool == "drain" && amount < 0
}

// under calls visit for each particle under a brush, from the last to the first, with the brush's weight there.
func (m *Model) under(b grid.Brush, visit func(i int, weight float32)) {
	m.batchesUnder(b, func(first, n int, weights lanes.Row) {
		for i := n - 1; i >= 0; i-- {
			if weights.Get(i) > 0 {
				visit(first+i, weights.Get(i))
			}
		}
	})
}

// batchesUnder is [Model.under] for each batch that the brush touches. Outside the brush, weights are negative.
func (m *Model) batchesUnder(b grid.Brush, visit func(first, n int, weights lanes.Row)) {
	p, weights := &m.particles, m.scratch(0)
	top, bottom := float32(min(b.Y, b.ToY)-b.Radius), float32(max(b.Y, b.ToY)+b.Radius)
	for first := (p.count - 1) / transfer.Batch * transfer.Batch; first >= 0; first -= transfer.Batch {
		n, x, y := p.batch(first), p.row(placeX, first), p.row(placeY, first)
		if anyBetween(y, top, bottom, n) && brushWeights(weights, x, y, &b, n) {
			visit(first, n, weights)
		}
	}
}

// anyBetween is a quick test, by which a small brush passes over most of a large tank.
//
//go:noinline
func anyBetween(values lanes.Row, low, high float32, n int) bool {
	above, below := lanes.Splat(low), lanes.Splat(high)
	for i := 0; i < n; i += lanes.Width {
		if lanes.Any(values.At(i).GreaterEqual(above).And(values.At(i).LessEqual(below))) {
			return true
		}
	}
	return false
}

// brushWeights writes 1 − (distance / radius)² for n particles, and reports whether any is above 0.
//
//go:noinline
func brushWeights(out, x, y lanes.Row, b *grid.Brush, n int) bool {
	// Measured in radii, even the largest brush stays within float32.
	perRadius, one, most := lanes.Splat(float32(1/b.Radius)), lanes.Splat(1), lanes.Splat(0)
	fromX, fromY := lanes.Splat(float32(b.X)), lanes.Splat(float32(b.Y))
	pathX, pathY := lanes.Splat(float32((b.ToX-b.X)/b.Radius)), lanes.Splat(float32((b.ToY-b.Y)/b.Radius))
	perLength := one.Div(pathX.Mul(pathX).Add(pathY.Mul(pathY)).Add(lanes.Splat(1e-12)))
	for i := 0; i < n; i += lanes.Width {
		dx, dy := x.At(i).Sub(fromX).Mul(perRadius), y.At(i).Sub(fromY).Mul(perRadius)
		along := lanes.Within(dx.Mul(pathX).Add(dy.Mul(pathY)).Mul(perLength), one)
		dx, dy = dx.Sub(pathX.Mul(along)), dy.Sub(pathY.Mul(along))
		weight := one.Sub(dx.Mul(dx)).Sub(dy.Mul(dy))
		out.Put(i, weight)
		most = lanes.AtLeast(weight, most)
	}
	return lanes.Any(most.Greater(lanes.Splat(0)))
}

// stir draws the water toward the brush's velocity.
func (m *Model) stir(b grid.Brush, s *model.Stroke) {
	vx, vy := m.particles.columns[velocityX], m.particles.columns[velocityY]
	speed := math.Hypot(s.VX, s.VY)
	m.under(b, func(i int, weight float32) {
		weight = min(1.5*weight, 1)
		vx[i], vy[i] = vx[i]+float32((float32(s.VX)-vx[i])*weight), vy[i]+float32((float32(s.VY)-vy[i])*weight)
		m.fastest = max(m.fastest, speed*float64(weight))
	})
}

// drain removes a share of the water under the brush.
func (m *Model) drain(b grid.Brush, share float64) {
	m.under(b, func(i int, _ float32) {
		if m.random.Float() < share {
			m.removed += m.particles.remove(i)
		}
	})
}

// pour fills a share of each cell under the brush, up to the brim. A single pour into full cells crowds them a little,
// and so swells the water; a tap stops once it is drowned. A colour also dyes the water that is there.
func (m *Model) pour(b grid.Brush, s *model.Stroke) {
	share, box := min(math.Abs(s.Amount), 1), b.Box(m.walls).Grow(1, m.walls)
	if share == 0 || box.Empty() {
		return
	}
	fresh := particle{velocityX: float32(s.VX), velocityY: float32(s.VY), mass: 1}
	for channel := 0; channel < len(s.Color) && s.Colored; channel++ {
		fresh[tintRed+channel], m.tinted = s.Color[channel]-PlainWater[channel], true
	}
	nozzle := s.Seconds > 0 && (s.VX != 0 || s.VY != 0)
	m.fastest = max(m.fastest, math.Hypot(s.VX, s.VY))

	if s.Colored {
		m.dye(b.Widen(1), &fresh, float32(2*share))
	}
	if m.particles.full() && !nozzle {
		return
	}

	// Each cell counts its particles, and notes which of its quarters hold one.
	counts, quarters, c := m.work[0], m.work[1], &m.particles.columns
	first, end := counts.Index(0, box.Top), counts.Index(0, box.Bottom)
	clear(counts.Data[first:end])
	clear(quarters.Data[first:end])
	m.under(b.Widen(1), func(i int, _ float32) {
		x, y := c[placeX][i], c[placeY][i]
		if at := m.cellAt(x, y); at >= first && at < end {
			counts.Data[at] += c[mass][i]
			quarters.Data[at] = float32(int32(quarters.Data[at]) | 1<<(int32(2*x)&1+int32(2*y)&1*2))
		}
		if nozzle {
			c[velocityX][i], c[velocityY][i] = fresh[velocityX], fresh[velocityY]
		}
	})
	for j := box.Top; j < box.Bottom; j++ {
		for i := box.Left; i < box.Right; i++ {
			room := PerCell - float64(counts.At(i, j))
			if room < 0.5 && s.Seconds == 0 {
				room++
			}
			m.fillCell(b, i, j, int32(quarters.At(i, j)), int(min(PerCell*share+m.random.Float(), room+0.5)), &fresh)
		}
	}
}

// fillCell adds up to n particles to the quarters of a cell that are under the brush, the empty ones first.
func (m *Model) fillCell(b grid.Brush, i, j int, taken int32, n int, fresh *particle) {
	if n <= 0 || m.particles.full() {
		return
	}
	start := int32(m.random.Uint64() & 3)
	for turn := int32(0); turn < PerCell && n > 0; turn++ {
		quarter := (start + turn) & 3
		if taken>>quarter&1 == 1 && taken != 15 {
			continue
		}
		n--
		x := float64(i) + 0.15 + float64(quarter&1)/2 + 0.2*m.random.Float()
		y := float64(j) + 0.15 + float64(quarter>>1)/2 + 0.2*m.random.Float()
		if b.Distance(x, y) < b.Radius && !m.inSolid(float32(x), float32(y)) {
			fresh[placeX], fresh[placeY] = float32(x), float32(y)
			m.addParticle(fresh)
		}
	}
}

// evaporate removes the share of the water that dissipation asks for, in whole particles picked at random.
func (m *Model) evaporate(seconds float64) {
	p := &m.particles
	if m.config.Params.Dissipation == 0 {
		return
	}
	m.evaporated += float64(p.count) * (1 - spec.Keep(m.config.Params.Dissipation, seconds))
	for ; m.evaporated >= 1 && p.count > 0; m.evaporated-- {
		m.removed += p.remove(int(m.random.Uint64() % uint64(p.count)))
	}
}
