package tank

import (
	"math"

	"eddy/sim/internal/rigid"
	"eddy/sim/internal/shape"
)

const (
	// Skin is the gap that bodies keep from walls and from each other, in cells. Through it water gets under a box.
	Skin = 0.25
	// longestGlide is how far a body moves between two looks for contacts, in cells.
	longestGlide = 0.5
	// mostSamples bounds the points between the corners of a body at which contacts are looked for.
	mostSamples = 192

	// contactWork bounds contacts times iterations, so that a few stacked boxes are solved well and a heap quickly.
	// A step of more than fullGlides glides is too violent for any stack, and shares the work of that many among them.
	contactWork, fullGlides = 8000, 4
	// mostContacts is reached only by bodies that were put inside each other.
	mostContacts = 4096
	// searchWork bounds the corners times edges that one substep tests.
	searchWork = 1 << 24

	// restingShare is the share of one substep's fall under which a supported body counts as still.
	restingShare = 0.02

	contactFriction, restitution = 0.45, 0.2
)

// sampleOutline lists the corners, and then points about a cell apart between them.
func (b *body) sampleOutline() {
	b.samples, b.corners = b.samples[:0], b.shape.Edges()
	spacing := max(b.cellSize, b.moments.Perimeter/mostSamples)
	for n := range b.corners {
		b.samples = append(b.samples, b.shape.Edge(n).From)
	}
	for n := range b.corners {
		e := b.shape.Edge(n)
		dx, dy := e.To.X-e.From.X, e.To.Y-e.From.Y
		parts := math.Ceil(math.Hypot(dx, dy) / spacing)
		for k := 1.0; k < parts; k++ {
			b.samples = append(b.samples, shape.Point{X: e.From.X + dx*k/parts, Y: e.From.Y + dy*k/parts})
		}
	}
	if b.shape.IsRound() {
		parts := max(math.Ceil(b.moments.Perimeter/spacing), 8)
		for k := 0.0; k < parts; k++ {
			turn := shape.Rotate(2 * math.Pi * k / parts)
			b.samples = append(b.samples, shape.Point{X: b.radius * turn.Cos, Y: b.radius * turn.Sin})
		}
	}
}

// sample returns where one of the samples is now, in metres.
func (b *body) sample(k int) rigid.Vec {
	x, y := b.turn.ToWorld(b.samples[k].X-b.moments.Centroid.X, b.samples[k].Y-b.moments.Centroid.Y)
	return rigid.Vec{X: b.Position.X + x, Y: b.Position.Y + y}
}

// moveBodies moves the bodies in pieces so short that none passes through a wall or another.
func (m *Model) moveBodies() {
	if m.rest.asleep {
		return
	}
	cellSize, fastest := m.config.CellSize, 0.0
	for _, b := range m.movers {
		b.before = b.motion()
		for way := 0; way < len(b.before) && b.free(); way++ {
			b.before[way] -= b.support[way] * m.push
		}
		b.setMotion(b.before)
		most := reach * cellSize / m.dt
		b.Velocity, b.Spin = b.Velocity.Limit(most), b.Spin.Limit(most/(b.radius+cellSize))
		fastest = max(fastest, b.speed())
	}
	pieces := int(min(math.Ceil(fastest*m.dt/(longestGlide*cellSize)), 2*reach/longestGlide))
	pieces = max(min(pieces, searchWork/(m.corners*m.corners+1)), 1)
	m.contacts.Slop, m.contacts.BounceSpeed = 0.02*cellSize, 3*math.Sqrt(m.config.Params.G*cellSize)
	for range pieces {
		m.glide(m.dt/float64(pieces), contactWork*fullGlides/max(m.substeps*pieces, fullGlides))
	}
	m.moved = m.moved[:0]
	for _, b := range m.movers {
		m.noteSupport(b)
		b.sweep = float32(b.speed() * m.dt / cellSize)
		if b.sweep > 0 || !b.fixed {
			m.moved, m.bodiesChanged = append(m.moved, b), true
		}
	}
	m.updateSolids()
}

func (m *Model) glide(dt float64, work int) {
	m.contacts.Reset()
	for _, b := range m.movers {
		if !b.fixed {
			m.meetSides(b, dt)
			m.meetWalls(b)
		}
	}
	for i, b := range m.movers {
		for _, other := range m.movers[:i] {
			m.meetBody(b, other, dt)
		}
	}
	m.contacts.Iterations = work / (m.contacts.Len() + 8)
	m.contacts.Solve(dt)
	for _, b := range m.movers {
		// The solver leaves a trace of motion, by which a stack would creep. A body that rests on something has none.
		g := m.config.Params.G
		if b.free() && math.Hypot(b.support[0], b.support[1]) > g/4 && b.speed() < restingShare*g*m.dt {
			b.setMotion(motion{})
		}
		b.Advance(dt)
		b.angle = b.Orientation.Twist(b.angle)
		b.turn = shape.Rotate(b.angle)
	}
}

// noteSupport keeps what the contacts did. It may only grow gradually, so that a blow is not taken for a lasting force.
func (m *Model) noteSupport(b *body) {
	now, last := b.motion(), b.support
	b.support = motion{}
	for way := 0; way < len(now) && b.free() && m.push > 0; way++ {
		most := 1.5*math.Abs(last[way]) + m.config.Params.G*math.Sqrt(b.mass/b.generalisedMass(way))
		b.support[way] = min(max((now[way]-b.before[way])/m.push, -most), most)
	}
}

// touch adds a contact if the gap, in metres, is one that the bodies may close.
func (m *Model) touch(a, b *rigid.Body, point, normal rigid.Vec, gap, lookAhead float64) {
	cellSize := m.config.CellSize
	if depth := Skin*cellSize - gap; depth > -lookAhead && m.contacts.Len() < mostContacts {
		m.contacts.Add(rigid.Contact{
			A: a, B: b, Point: point, Normal: normal, Depth: depth,
			Friction: contactFriction, Restitution: restitution, MaxPush: longestGlide * cellSize,
		})
	}
}

// lookAhead is how far a body may come in a time, once the contacts have changed its motion a little.
func (b *body) lookAhead(dt float64) float64 { return 1.5*b.speed()*dt + 0.1*b.cellSize }

// meetSides keeps a body in the tank, whose sides hold bodies even where they let water through.
func (m *Model) meetSides(b *body, dt float64) {
	width, height := m.config.Extent()
	ahead := b.lookAhead(dt)
	for side, normal := range [...]rigid.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		offset := [...]float64{0, width, 0, height}[side]
		gap := normal.Dot(b.Position) + offset - b.radius
		if b.shape.IsRound() {
			m.touch(&b.Body, nil, b.Position.Sub(normal.Scale(b.radius)), normal, gap, ahead)
		}
		for k := 0; k < b.corners && gap < ahead+b.cellSize; k++ {
			corner := b.sample(k)
			m.touch(&b.Body, nil, corner, normal, normal.Dot(corner)+offset, ahead)
		}
	}
}

// meetWalls tests the body's samples against the distance from the painted walls.
func (m *Model) meetWalls(b *body) {
	if !m.walled {
		return
	}
	corners, stride := m.cut.Distance.Data, m.shape.Stride()
	for k := range b.samples {
		point := b.sample(k)
		x, y := point.X/b.cellSize, point.Y/b.cellSize
		if !(x >= 0 && y >= 0 && x < float64(m.shape.W) && y < float64(m.shape.H)) {
			continue
		}
		i, j := int(int32(x)), int(int32(y))
		at := m.walls.Index(i, j)
		distance, slopeX, slopeY := bilinear(corners, at, stride, float32(x)-float32(i), float32(y)-float32(j))
		slope := rigid.Vec{X: float64(slopeX), Y: float64(slopeY)}
		if steepness := slope.Length(); steepness > 0.1 && distance < shape.Far {
			gap := float64(distance) / max(steepness, 1) * b.cellSize
			m.touch(&b.Body, nil, point, slope.Unit(), gap, longestGlide*b.cellSize)
		}
	}
}

func (m *Model) meetBody(a, b *body, dt float64) {
	ahead := a.lookAhead(dt) + b.lookAhead(dt)
	if m.contacts.Len() >= mostContacts || a.fixed && b.fixed {
		return
	}
	if a.Position.Sub(b.Position).Length() > a.radius+b.radius+ahead+a.cellSize {
		return
	}
	if b.shape.IsRound() {
		a, b = b, a
	}
	if a.shape.IsRound() {
		distance, x, y := b.signedDistance(a.Position.X, a.Position.Y)
		normal := rigid.Vec{X: x, Y: y}
		m.touch(&a.Body, &b.Body, a.Position.Sub(normal.Scale(a.radius)), normal, distance-a.radius, ahead)
		// In a hollow, a disc may also touch a second place.
		if b.corners <= 4 {
			return
		}
	}
	m.meetSamples(a, b, ahead)
	m.meetSamples(b, a, ahead)
}

// meetSamples tests the corners of a against the outline of b. Every third sample between them counts once it has sunk in.
func (m *Model) meetSamples(a, b *body, ahead float64) {
	for k := range a.samples {
		if k >= a.corners && k%3 != 0 {
			continue
		}
		point := a.sample(k)
		if b.near(float32(point.X/b.cellSize), float32(point.Y/b.cellSize), float32((b.speed()*m.dt+ahead)/b.cellSize+1)) {
			distance, x, y := b.signedDistance(point.X, point.Y)
			if k < a.corners || distance < Skin/2*b.cellSize {
				m.touch(&a.Body, &b.Body, point, rigid.Vec{X: x, Y: y}, distance, ahead)
			}
		}
	}
}
