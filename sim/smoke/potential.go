package smoke

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/internal/poisson"
	"eddy/sim/internal/shape"
	"eddy/sim/spec"
)

// Potential flow is the steady flow with no vorticity round the solids where they now are. It is the projection of
// what the edges drive, plus a circulation round each body that spins or has a sharp trailing edge.

const (
	// mostWings bounds the bodies that get the Kutta condition, as each costs a solve. Large grids allow fewer.
	mostWings, mostWingCells = 8, 1 << 22
	// kuttaDistance is how far behind a trailing edge, in cells, the flow round it is first measured.
	kuttaDistance = 3
)

func (m *Model) isPotential() bool { return m.config.Params.Smoke.Flow == "potential" }

// wing is a body with one sharp trailing edge, or two that are alike.
type wing struct {
	// core is a corner of the grid inside it.
	core corner
	// tips are its trailing edges, in cells.
	tips [2]shape.Tip
}

type corner struct{ i, j int }

// updatePotentialFlow solves again if a solid or an edge has changed. Every reader calls it first, so the flow follows a body
// even between steps. The result depends only on the solids and the edges, so it makes no difference who reads when.
func (m *Model) updatePotentialFlow() {
	if m.ideal && !m.potentialValid {
		m.enforceSolids()
		m.solvePotentialFlow()
	}
}

// leavePotentialFlow makes the potential flow the initial state of a viscous one, if the parameter has changed.
func (m *Model) leavePotentialFlow() {
	if !m.isPotential() {
		m.updatePotentialFlow()
		m.ideal, m.potentialValid = false, false
	}
}

func (m *Model) solvePotentialFlow() {
	m.startPotentialFlow()
	var all [mostWings]wing
	wings, most := all[:0], min(mostWings, mostWingCells/(m.shape.W*m.shape.H))
	for k := range m.bodies {
		b, size := &m.bodies[k], m.config.CellSize
		if core, found := m.coreOf(b.at.x/size, b.at.y/size, shape.Point{}, 0); found && b.spin != 0 {
			m.addCirculation(core, min(max(2*math.Pi*b.radius*b.radius*b.spin/size, -fastest), fastest))
		}
		if w, found := m.wingOf(b); found && len(wings) < most {
			wings = append(wings, w)
		}
	}
	m.projectFully()
	m.enforceKutta(wings)
	m.applyBernoulli()
	m.potentialValid, m.warm, m.impulsive = true, false, false
}

// startPotentialFlow leaves only the inflows, so that the result depends on nothing that came before.
func (m *Model) startPotentialFlow() {
	for axis, open := range m.open {
		faces, _ := m.faces(axis)
		clear(m.scratch.Data)
		selectOpen(faces.Row(0), m.scratch.Row(0), faces.Row(0), open.Row(0), m.span())
	}
	m.wind, m.diffusionNumber, m.lastDt = m.inflowWind(), 0, m.config.CellSize
}

// projectFully is tight, since the Kutta condition reads a small difference of large fluxes. At ten times this tolerance
// the lift grows in jerks with the angle, and the divergence shows the cuts as stripes.
func (m *Model) projectFully() { m.solvePressure(poisson.Options{Iterations: 40}, 1e-5) }

// addCirculation adds a clockwise circulation, in m/s times cells, round the solid at a corner. It is a jump of the
// potential along a cut from there to an edge. The edge is not an open one, along which the potential is constant.
func (m *Model) addCirculation(from corner, circulation float64) {
	size, chosen := m.config.CellSize, spec.Top
	for _, side := range [...]spec.Side{spec.Right, spec.Left, spec.Bottom, spec.Top} {
		place := float64([...]int{from.j, from.i}[sides[side].axis]) * size
		if edge := m.config.EdgeAt(side, place); edge == nil || edge.Type != "open" {
			chosen = side
		}
	}
	s := &sides[chosen]
	faces, _ := m.faces(1 - s.axis)
	jump := float32(circulation) * float32(s.outX-s.outY)
	i, j := from.i+min(s.outX, 0), from.j+min(s.outY, 0)
	for ; i >= 0 && j >= 0 && i < faces.W && j < faces.H; i, j = i+s.outX, j+s.outY {
		if at := faces.Index(i, j); m.open[1-s.axis].Data[at] > 0 {
			faces.Data[at] += jump
		}
	}
}

// wingOf finds a body's sharpest trailing edge.
func (m *Model) wingOf(b *body) (w wing, found bool) {
	turn, size := shape.Rotate(b.at.angle), m.config.CellSize
	windX, windY := turn.ToLocal(m.wind[0], m.wind[1])
	tips, found := b.shape.SharpestTips(shape.Point{X: windX, Y: windY}, 2*shape.Watertight*size)
	for k := len(tips) - 1; k >= 0 && found; k-- {
		x, y := turn.ToWorld(tips[k].At.X, tips[k].At.Y)
		x, y = (b.at.x+x)/size, (b.at.y+y)/size
		outX, outY := turn.ToWorld(tips[k].Out.X, tips[k].Out.Y)
		w.tips[k] = shape.Tip{At: shape.Point{X: x, Y: y}, Out: shape.Point{X: outX, Y: outY}}
		w.core, found = m.coreOf(x, y, shape.Point{X: -outX, Y: -outY}, min(b.shape.Radius()/size, float64(m.shape.W+m.shape.H)))
	}
	return w, found
}

// coreOf walks from a point in a direction, and returns the first corner that is well inside a solid, or the deepest.
func (m *Model) coreOf(x, y float64, direction shape.Point, length float64) (core corner, found bool) {
	least := float32(0)
	for walked := 0.0; walked <= length && least > -0.5; walked += 0.5 {
		i, j := math.Floor(x+walked*direction.X+0.5), math.Floor(y+walked*direction.Y+0.5)
		if i < 0 || j < 0 || i > float64(m.shape.W) || j > float64(m.shape.H) {
			continue
		}
		if distance := m.cuts.Distance.At(int(i), int(j)); distance < least {
			least, core = distance, corner{int(i), int(j)}
		}
	}
	return core, least < 0
}

// streamFunction returns the flux that passes between one corner and another.
func (m *Model) streamFunction(from, to corner) (flux float64) {
	for i := min(from.i, to.i); i < max(from.i, to.i); i++ {
		flux -= float64(m.v.At(i, from.j)*m.cuts.Open[1].At(i, from.j)) * math.Copysign(1, float64(to.i-from.i))
	}
	for j := min(from.j, to.j); j < max(from.j, to.j); j++ {
		flux += float64(m.u.At(to.i, j)*m.cuts.Open[0].At(to.i, j)) * math.Copysign(1, float64(to.j-from.j))
	}
	return flux
}

// kuttaError measures the flow round a wing's trailing edge, which is 0 when the flow leaves it smoothly.
//
// A distance r behind a sharp edge, the stream function is N/√r + A·√r + B·r^p. A is that flow. N comes from the way
// that the grid happens to cut the edge, and B from the wake. Three points, each twice as far, cancel N and B.
// p is 1.5 behind a cusp and 1 behind a blunt end. The grid blunts every cusp, and Joukowski's wings bear out 1.25.
func (m *Model) kuttaError(w *wing) (a float64) {
	const gridRatio, wakeRatio = 1 / math.Sqrt2, 2.3784 // 2^−0.5 and 2^p
	for _, tip := range w.tips {
		for k, weight := range [...]float64{gridRatio * wakeRatio, -gridRatio - wakeRatio, 1} {
			r := kuttaDistance * float64(int(1)<<k)
			a += weight * m.streamFunctionAt(w.core, tip.At.X+r*tip.Out.X, tip.At.Y+r*tip.Out.Y)
		}
	}
	return a
}

// streamFunctionAt interpolates between the four corners round a point. One outside the domain is moved onto its border.
func (m *Model) streamFunctionAt(from corner, x, y float64) (flux float64) {
	x, y = min(max(x, 0), float64(m.shape.W)-1e-6), min(max(y, 0), float64(m.shape.H)-1e-6)
	for k := range 4 {
		c := corner{int(x) + k&1, int(y) + k>>1}
		flux += (1 - math.Abs(x-float64(c.i))) * (1 - math.Abs(y-float64(c.j))) * m.streamFunction(from, c)
	}
	return flux
}

// enforceKutta adds a trial circulation round each wing in turn, to learn how it changes every wing's error.
// The flow is linear in them, so one small system then gives the circulations that leave none.
func (m *Model) enforceKutta(wings []wing) {
	n, trial := len(wings), 16*math.Hypot(m.wind[0], m.wind[1])
	if n == 0 {
		return
	}
	// Each row is a wing's change of error per trial, and then its error.
	var rows [mostWings][mostWings + 1]float64
	for k := range wings {
		rows[k][n] = m.kuttaError(&wings[k])
	}
	for column := range wings {
		m.addCirculation(wings[column].core, trial)
		m.projectFully()
		for k := range wings {
			now := m.kuttaError(&wings[k])
			rows[k][column], rows[k][n] = now-rows[k][n], now
		}
	}
	// Gauss–Jordan elimination. A wing that touches a wall or another wing has no circulation of its own to choose.
	free := func(k int) bool { return math.Abs(rows[k][k]) > 5e-3*trial }
	for k := range wings {
		for other := 0; other < n && free(k); other++ {
			share := rows[other][k] / rows[k][k]
			for column := 0; column <= n && other != k; column++ {
				rows[other][column] -= share * rows[k][column]
			}
		}
	}
	for k := range wings {
		if free(k) {
			m.addCirculation(wings[k].core, -trial*rows[k][n]/rows[k][k])
		}
	}
	m.projectFully()
}

// applyBernoulli sets the pressure to ½(wind² − speed²), which is 0 in the free wind.
// As lastDt is cellSize, that is the impulse too.
func (m *Model) applyBernoulli() {
	centres, wind := m.cellVelocity(), m.wind[0]*m.wind[0]+m.wind[1]*m.wind[1]
	bernoulliRow(m.impulse.Row(0), centres.u.Row(0), centres.v.Row(0), m.active.Row(0), float32(wind), m.span())
}

//go:noinline
func bernoulliRow(pressure, u, v, active lanes.Row, windSquared float32, n int) {
	for i := 0; i < n; i += lanes.Width {
		squared := u.At(i).Mul(u.At(i)).Add(v.At(i).Mul(v.At(i)))
		pressure.Put(i, lanes.Splat(windSquared).Sub(squared).Mul(lanes.Splat(0.5)).Mul(active.At(i)))
	}
}
