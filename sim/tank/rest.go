package tank

import (
	"math"

	"eddy/sim/internal/state"
)

// Particles mark the surface only to about a tenth of a cell. Where it is slanted or meets a solid, that error would
// stir the water for ever. So motion too small for the grid is damped, and water that then goes nowhere is put to sleep,
// as rigid-body engines do with a stack of boxes.
const (
	// Water is calm with less energy than a wave of calmWave cells' amplitude. Once it has been left alone for
	// patience watches, the bound is lateWave: a floating body can keep up a wave of a few tenths of a cell.
	calmWave, lateWave, patience = 0.15, 0.5, 12
	// calmSpeed bounds the fastest particle of calm water, in units of √(g·cellSize). It is that of a fall of half a cell.
	calmSpeed = 1
	// calmDamping is the number of e-folds that calm water's velocity loses in one watch.
	calmDamping = 8
	// Water sleeps after a watch in which its centre of mass moves by under stillWater cells, and no body sinks, rises
	// or turns by stillBody, or drifts by stillDrift.
	stillWater, stillBody, stillDrift = 0.005, 0.04, 0.5
)

// rest follows the water from moving, through calm, to asleep.
// It is judged in watches: spells of most of a period of sloshing.
type rest struct {
	// calm is true once the water has been calm for a whole watch.
	calm, asleep bool
	// alone is the seconds since it was last touched, and awake all those for which it has not slept.
	alone, awake float64
	// watched is the seconds of this watch so far, and centre where the water's centre of mass was at its start.
	watched float64
	centre  [2]float64
	// setting is what the water rests under. Any change of it wakes the water.
	setting [5]float64
}

// wake is called by all that touches the water, the bodies or the walls.
func (m *Model) wake() { m.rest.calm, m.rest.asleep, m.rest.watched, m.rest.alone = false, false, 0, 0 }

// SecondsAwake is a clock that stands while the water sleeps. A painter that goes by it then paints the same picture.
func (m *Model) SecondsAwake() float64 { return m.rest.awake }

// wakeIfChanged also keeps awake a tank that is driven, or that has been asked to have no friction.
func (m *Model) wakeIfChanged() {
	p := &m.config.Params
	setting := [...]float64{p.G, *Tilt(p), p.Viscosity, m.added, m.removed}
	if setting != m.rest.setting || p.Friction == 0 || m.edges.fastest > 0 {
		m.wake()
	}
	m.rest.setting = setting
}

// watchSeconds lies between half and the whole of the period of the tank's longest wave.
func (m *Model) watchSeconds() float64 {
	width := float64(m.shape.W)
	depth := max(float64(m.particles.count)/PerCell/width, 1)
	return (width/math.Sqrt(depth) + math.Sqrt(math.Pi*width)) * math.Sqrt(m.config.CellSize/m.config.Params.G)
}

// dampingRate is the friction, per second, that calm water has on top of the parameter's.
func (m *Model) dampingRate() float64 {
	if !m.rest.calm {
		return 0
	}
	return calmDamping / m.watchSeconds()
}

// watch moves the water on toward sleep, or back, after a step of so many seconds.
func (m *Model) watch(seconds float64) {
	r := &m.rest
	if r.asleep {
		return
	}
	r.alone, r.awake = r.alone+seconds, r.awake+seconds
	if !m.isCalm() {
		r.calm, r.watched = false, 0
		return
	}
	if r.watched == 0 {
		r.centre = m.centreOfMass()
		for _, b := range m.bodies {
			b.watchedFrom = b.pose()
		}
	}
	r.watched += seconds
	if r.watched >= m.watchSeconds() {
		r.asleep = m.wentNowhere() && r.calm
		r.calm, r.watched = true, 0
	}
}

// isCalm compares twice the kinetic energy with that of a standing wave: g·amplitude²/2 for each cell of the surface.
func (m *Model) isCalm() bool {
	p, rippleSquared := &m.particles, m.config.Params.G*m.config.CellSize
	if m.fastest*m.fastest >= calmSpeed*calmSpeed*rippleSquared {
		return false
	}
	energy := (p.sumOfProducts(velocityX, velocityX) + p.sumOfProducts(velocityY, velocityY)) / PerCell
	for _, b := range m.bodies {
		for way, speed := range b.motion() {
			energy += b.generalisedMass(way) * speed * speed
		}
	}
	amplitude, surface := calmWave, min(float64(m.shape.W), math.Sqrt(float64(p.count)))
	if m.longAlone() {
		amplitude = lateWave
	}
	return energy < rippleSquared*amplitude*amplitude/2*surface
}

// wentNowhere tells a stirring in place from a slow creep or sinking, and from a body that has just begun to roll over.
func (m *Model) wentNowhere() bool {
	now, before := m.centreOfMass(), m.rest.centre
	still := math.Hypot(now[0]-before[0], now[1]-before[1]) < stillWater
	sin, cos := math.Sincos(*Tilt(&m.config.Params))
	for _, b := range m.bodies {
		at, from := b.pose(), b.watchedFrom
		x, y := (at.x-from.x)/b.cellSize, (at.y-from.y)/b.cellSize
		turned := math.Abs(at.angle-from.angle) * b.radius / b.cellSize
		rolling := turned > 2*b.turned && !m.longAlone()
		still = still && !rolling && math.Abs(x*sin+y*cos)+turned < stillBody && math.Hypot(x, y) < stillDrift
		b.turned = turned
	}
	return still
}

func (m *Model) longAlone() bool { return m.rest.alone > patience*m.watchSeconds() }

func (m *Model) centreOfMass() [2]float64 {
	p := &m.particles
	total := p.totalMass()
	return [2]float64{p.sumOfProducts(mass, placeX) / total, p.sumOfProducts(mass, placeY) / total}
}

// holdStill takes away the motion that a substep has given to sleeping water and its bodies.
func (m *Model) holdStill() {
	for k := range m.axes {
		clear(m.particles.columns[velocityX+k][:m.particles.count])
		clear(m.axes[k].velocity.Data)
	}
	for _, b := range m.bodies {
		b.setMotion(motion{})
		// The grid still has the velocity with which it fell asleep.
		m.bodiesChanged = true
	}
	m.fastest = 0
}

func (r *rest) list(l *state.List) {
	l.Flag("calm", &r.calm)
	l.Flag("asleep", &r.asleep)
	l.Number("alone", &r.alone)
	l.Number("awake", &r.awake)
	l.Number("watched", &r.watched)
	l.Number("centreX", &r.centre[0])
	l.Number("centreY", &r.centre[1])
	for k, name := range [...]string{"g", "tilt", "viscosity", "added", "removed"} {
		l.Number(name, &r.setting[k])
	}
}
