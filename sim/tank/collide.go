package tank

import (
	"math"

	"eddy/sim/internal/lanes"
)

const (
	// wallMargin is how near a particle comes to a closed face, and solidMargin to the outline in a cut cell.
	wallMargin, solidMargin = 0.2, 0.12
	// longestSlide is the longest piece of a trace along an axis. None skips a face, or the middle of the thinnest body.
	longestSlide = 0.55
	// gone, as a particle's bulk share, marks that it has left through an open edge.
	gone = -1
)

// tracer is a particle on its way among solids.
type tracer struct {
	x, y, vx, vy float32
	left         bool
}

// trace moves particle i by a step in short pieces. It crosses only faces that water may cross, so whatever
// holds pressure also holds particles.
func (m *Model) trace(i int, stepX, stepY float32) {
	c := &m.particles.columns
	t := tracer{x: c[placeX][i], y: c[placeY][i], vx: c[velocityX][i], vy: c[velocityY][i]}
	for _, b := range m.moved {
		if t.left {
			break
		}
		carriedX, carriedY := m.carry(&t, b)
		stepX, stepY = stepX-carriedX, stepY-carriedY
	}
	m.slideBy(&t, stepX, stepY, &m.openFaces, true)
	c[placeX][i], c[placeY][i] = t.x, t.y
	c[velocityX][i], c[velocityY][i] = lanes.Limit(t.vx, maxSpeed), lanes.Limit(t.vy, maxSpeed)
	if t.left {
		m.bulk[i], m.leaving = gone, true
	}
}

// carry moves a particle along with a body that has swept near it, so that it starts on the side where it was.
// It then takes it out of the body, and returns how far it was carried.
func (m *Model) carry(t *tracer, b *body) (dx, dy float32) {
	if !b.near(t.x, t.y, b.sweep+1) || m.clearance.Data[m.cellAt(t.x, t.y)] > b.sweep {
		return 0, 0
	}
	distance, _, _ := b.distance(t.x, t.y)
	if distance > b.sweep+solidMargin {
		return 0, 0
	}
	vx, vy := b.velocityAt(t.x, t.y)
	cells := float32(m.dt / m.config.CellSize)
	dx, dy = vx*cells, vy*cells
	m.slideBy(t, dx, dy, &m.wallFaces, false)
	m.expel(t, b)
	return dx, dy
}

// expel takes a particle out of a body by the shortest way, as far as the walls allow.
func (m *Model) expel(t *tracer, b *body) {
	distance, normalX, normalY := b.distance(t.x, t.y)
	if distance < 0 {
		depth := lanes.Lesser(solidMargin-distance, 4*reach)
		m.slideBy(t, normalX*depth, normalY*depth, &m.wallFaces, false)
	}
}

// slideBy moves a particle a piece at a time, each axis in turn. With outlines it also keeps it out of cut cells' solids.
func (m *Model) slideBy(t *tracer, dx, dy float32, open *[2][]float32, outlines bool) {
	longer := lanes.Greater(lanes.Greater(dx, -dx), lanes.Greater(dy, -dy))
	pieces := 1 + int32(lanes.Lesser(longer, 4*reach)*(1/longestSlide))
	dx, dy = lanes.Limit(dx/float32(pieces), longestSlide), lanes.Limit(dy/float32(pieces), longestSlide)
	for ; pieces > 0 && !t.left; pieces-- {
		x, y := t.x, t.y
		m.slide(t, dx, dy, open)
		// In a wedge the way out is blocked. The particle then stays back, so that it cannot work through a thin solid.
		pushed := outlines && !t.left && m.leaveOutline(t, open)
		if pushed && !t.left && m.distance.Sample(t.x, t.y) < lanes.Lesser(m.distance.Sample(x, y), 0) {
			t.x, t.y = x, y
		}
	}
}

func (m *Model) cellAt(x, y float32) int { return m.pressure.Index(int(int32(x)), int(int32(y))) }

func (m *Model) slide(t *tracer, dx, dy float32, open *[2][]float32) {
	at := m.cellAt(t.x, t.y)
	t.x, t.vx = slideAxis(t.x, dx, t.vx, open[0][at], open[0][at+1])
	t.left = t.x < 0 || t.x >= float32(m.shape.W)
	if t.left {
		return
	}
	at = m.cellAt(t.x, t.y)
	t.y, t.vy = slideAxis(t.y, dy, t.vy, open[1][at], open[1][at+m.axes[1].before])
	t.left = t.y < 0 || t.y >= float32(m.shape.H)
}

// slideAxis moves within a cell whose two faces have the given open shares, and stops short of a closed one.
func slideAxis(place, step, velocity, openBefore, openAfter float32) (float32, float32) {
	cell, wanted := float32(int32(place)), place+step
	switch {
	case step < 0 && openBefore == 0 && wanted < cell+wallMargin:
		if velocity < 0 {
			velocity = 0
		}
		return lanes.Lesser(place, cell+wallMargin), velocity
	case step > 0 && openAfter == 0 && wanted > cell+1-wallMargin:
		if velocity > 0 {
			velocity = 0
		}
		return lanes.Greater(place, cell+1-wallMargin), velocity
	}
	return wanted, velocity
}

// leaveOutline pushes a particle up the gradient of the distance to the solids, and takes away its speed into them.
// It reports whether it had to.
func (m *Model) leaveOutline(t *tracer, open *[2][]float32) bool {
	at, stride, corners := m.cellAt(t.x, t.y), m.axes[1].before, m.distance.Data
	if corners[at] >= 0 && corners[at+1] >= 0 && corners[at+stride] >= 0 && corners[at+stride+1] >= 0 {
		return false
	}
	distance, normalX, normalY := bilinear(corners, at, stride, t.x-float32(int32(t.x)), t.y-float32(int32(t.y)))
	depth := solidMargin - distance
	length := float32(math.Sqrt(float64(float32(normalX*normalX) + float32(normalY*normalY))))
	if depth <= 0 || length < 1e-3 {
		return false
	}
	normalX, normalY, depth = normalX/length, normalY/length, lanes.Limit(depth, longestSlide)
	solidX, solidY := m.axes[0].solidVelocity.Data[at], m.axes[1].solidVelocity.Data[at]
	inward := float32((t.vx-solidX)*normalX) + float32((t.vy-solidY)*normalY)
	if inward < 0 {
		t.vx, t.vy = t.vx-float32(inward*normalX), t.vy-float32(inward*normalY)
	}
	m.slide(t, normalX*depth, normalY*depth, open)
	return true
}

// bilinear returns the value and the gradient at (s, t) within the cell whose upper left corner is at an index.
func bilinear(corners []float32, at, stride int, s, t float32) (value, slopeX, slopeY float32) {
	a, b, c, d := corners[at], corners[at+1], corners[at+stride], corners[at+stride+1]
	upper, lower := a+float32((b-a)*s), c+float32((d-c)*s)
	return upper + float32((lower-upper)*t), b - a + float32((d-c-b+a)*t), lower - upper
}
