package tank

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/tank/internal/transfer"
)

const (
	// flipPerFrame is the share of its own velocity that a particle keeps over 1/60 s. The rest is the grid's (PIC).
	flipPerFrame = 0.96
	// picPerCell is the further share that it gives up for each cell that the fastest water crosses. It keeps jets smooth.
	picPerCell = 0.025
	// A particle is a drop in free flight below the first density, and part of the water above the second.
	dropDensity, bulkDensity = 0.22, 0.38
	// reflection is the share of a sharp change in velocity that is applied again, past gentleAcceleration × g.
	reflection, gentleAcceleration = 0.17, 2.5
	// foamSeconds is the time in which foam fades to 1/e.
	foamSeconds = 1.1
)

// flipShare is the share of its own velocity that a particle keeps in this substep.
// Viscosity and friction also damp the motion that is too fine for the grid.
func (m *Model) flipShare() float32 {
	share := math.Pow(flipPerFrame, 60*m.dt) * (1 - picPerCell*m.courant)
	switch *Transfer(&m.config.Params) {
	case PIC:
		share = 0
	case FLIP:
		share = 1
	}
	return float32(share * m.keep / (1 + 0.3*m.diffusionNumber()))
}

// maxSpeed bounds each component of a particle's velocity, in m/s, so that squares stay inside float32 and any state can
// be restored.
const maxSpeed = 1e9

// gridToParticles is the FLIP update: v = share·v + (new grid velocity − share·old grid velocity).
func (m *Model) gridToParticles() {
	m.extrapolate()
	p, share := &m.particles, m.flipShare()
	// No particle can then cross more than twice the reach of the solids' distances.
	limit := float32(min(2*reach*m.config.CellSize/m.dt, maxSpeed))
	// Water traps air when it changes speed by much more than a ripple of a cell's length could make it.
	ripple := math.Sqrt(max(m.config.Params.G, 1) * m.config.CellSize)
	froth := frothing{keep: float32(math.Exp(-m.dt / foamSeconds)), perChange: float32(1 / (ripple * (1 + 20*m.diffusionNumber())))}
	gentle, returned := float32(gentleAcceleration*max(m.config.Params.G, 1)*m.dt), float32(reflection/(1+20*m.diffusionNumber()))
	extended := m.work[0]
	extendIntoSolids(m.all(extended), m.all(m.density), m.all(m.kernelShare), extended.Stride, m.flat())
	var fastest lanes.Vec
	for first := 0; first < p.count; first += transfer.Batch {
		n, x, y := p.batch(first), p.row(placeX, first), p.row(placeY, first)
		bulk, density := lanes.RowAt(m.bulk, first), m.scratch(2)
		m.stencil.Locate(m.density, x, y, n)
		m.stencil.Interpolate(density, extended)
		bulkShare(bulk, density, n)
		for k := range m.axes {
			m.stencil.Locate(m.axes[k].scattered, x, y, n)
			m.stencil.Interpolate(m.scratch(k), m.axes[k].scattered)
			flip(p.row(velocityX+k, first), m.scratch(k), bulk, share, float32(m.keep), float32(m.gravity[k]*m.push), limit, n)
		}
		vx, vy := p.row(velocityX, first), p.row(velocityY, first)
		froth.trapAir(p.row(foam, first), vx, vy, m.scratch(0), m.scratch(1), density, n)
		reflect(vx, vy, m.scratch(0), m.scratch(1), gentle, returned, n)
		fastest = limitingSquare(fastest, vx, vy, bulk, n)
	}
	m.fastest = math.Sqrt(float64(lanes.Largest(fastest)))
	p.clearTail()
}

// extendIntoSolids gives each closed cell the density of its densest neighbour, so that a wall is not taken for air.
//
//go:noinline
func extendIntoSolids(out, density, share lanes.Row, stride, n int) {
	for i := 0; i < n; i += lanes.Width {
		beside := lanes.AtLeast(density.At(i-1), density.At(i+1))
		around := lanes.AtLeast(beside, lanes.AtLeast(density.At(i-stride), density.At(i+stride)))
		out.Put(i, density.At(i).IfElse(share.At(i).Greater(lanes.Splat(0)), around))
	}
}

//go:noinline
func bulkShare(out, density lanes.Row, n int) {
	from, scale, one := lanes.Splat(dropDensity), lanes.Splat(1/(bulkDensity-dropDensity)), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, lanes.Within(density.At(i).Sub(from).Mul(scale), one))
	}
}

// flip updates one component, for a drop by free fall. It leaves in gain how far the change is from free fall.
//
//go:noinline
func flip(velocity, gain, bulk lanes.Row, share, keep, fall, limit float32, n int) {
	own, kept, fallen, most, tiny := lanes.Splat(share), lanes.Splat(keep), lanes.Splat(fall), lanes.Splat(limit), lanes.Splat(1e-12)
	for i := 0; i < n; i += lanes.Width {
		old := velocity.At(i)
		flying := old.Mul(kept).Add(fallen)
		change := old.Mul(own).Add(gain.At(i)).Sub(flying).Mul(bulk.At(i))
		velocity.Put(i, lanes.Flush(lanes.Clamp(flying.Add(change), most.Neg(), most), tiny))
		gain.Put(i, change)
	}
}

// reflect is a part of the advection-reflection of Zehnder, Narain and Thomaszewski (2018). A projection loses energy
// as the square of the change that it makes, which would slow a jet by a tenth. Going past it hands some of that back,
// and the next projection keeps only what has since turned into flow. Gentle changes are left out: it would feed waves.
//
//go:noinline
func reflect(vx, vy, changeX, changeY lanes.Row, gentle, share float32, n int) {
	threshold, scale, most := lanes.Splat(gentle), lanes.Splat(share), lanes.Splat(maxSpeed)
	for i := 0; i < n; i += lanes.Width {
		x, y := changeX.At(i), changeY.At(i)
		size := lanes.AtLeast(x.Mul(x).Add(y.Mul(y)).Sqrt(), threshold)
		again := size.Sub(threshold).Div(size.Add(lanes.Splat(1e-20))).Mul(scale)
		vx.Put(i, lanes.Clamp(vx.At(i).Add(x.Mul(again)), most.Neg(), most))
		vy.Put(i, lanes.Clamp(vy.At(i).Add(y.Mul(again)), most.Neg(), most))
	}
}

// frothing is how foam comes and goes in one substep.
type frothing struct{ keep, perChange float32 }

// trapAir adds foam to particles near the air that have been slowed sharply. A jet that speeds up stays clear.
//
//go:noinline
func (f frothing) trapAir(foam, vx, vy, changeX, changeY, density lanes.Row, n int) {
	keep, scale, one, tiny := lanes.Splat(f.keep), lanes.Splat(f.perChange*f.perChange), lanes.Splat(1), lanes.Splat(1e-3)
	for i := 0; i < n; i += lanes.Width {
		x, y := changeX.At(i), changeY.At(i)
		violence := lanes.Positive(x.Mul(x).Add(y.Mul(y)).Mul(scale).Sub(lanes.Splat(0.3)))
		slowed := x.Mul(vx.At(i).Add(vx.At(i)).Sub(x)).Add(y.Mul(vy.At(i).Add(vy.At(i)).Sub(y))).Less(lanes.Splat(0))
		aerated := lanes.Within(lanes.Splat(0.96).Sub(density.At(i)).Mul(lanes.Splat(3)), one).Masked(slowed)
		foam.Put(i, lanes.Flush(lanes.Within(foam.At(i).Mul(keep).Add(violence.Mul(aerated).Mul(lanes.Splat(0.55))), one), tiny))
	}
}

// limitingSquare keeps the greatest squared speed. A drop counts for less: it need only stay within the solids' reach.
//
//go:noinline
func limitingSquare(most lanes.Vec, x, y, bulk lanes.Row, n int) lanes.Vec {
	drop, one := lanes.Splat(mostCells*mostCells/float32(reach*reach)), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		square := x.At(i).Mul(x.At(i)).Add(y.At(i).Mul(y.At(i))).Mul(drop.IfElse(bulk.At(i).Less(one), one))
		most = lanes.AtLeast(square.Masked(lanes.First(n-i)), most)
	}
	return most
}
