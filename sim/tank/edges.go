package tank

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// edges is what the tank's sides do, other than hold the water.
type edges struct {
	// faces lists the open and the inflowing faces of the sides.
	faces []edgeFace
	// entered is how far the water has come in through each face of the four sides, since its last particles.
	entered []float32
	// fastest is the speed of the fastest inflow.
	fastest float64
	// paddles are those of the left and the right side, or nil.
	paddles [2]*paddle
}

type edgeFace struct {
	// face and cell are indices into the fields, and slot into entered.
	face, cell, slot int
	// along is the face's place on its side, and axis the one that it lies across.
	along, axis int
	// inward is +1 or −1 along that axis.
	inward float32
	speed  float32
	open   bool
}

// EdgesChanged reads the scene's edges again.
func (m *Model) EdgesChanged() {
	e, w, h := &m.edges, m.shape.W, m.shape.H
	if e.entered == nil {
		e.entered = make([]float32, 2*(w+h))
	}
	e.faces, e.fastest = e.faces[:0], 0
	slot := 0
	m.eachEdgeFace(func(side spec.Side, f edgeFace) {
		part := m.config.EdgeAt(side, (float64(f.along)+0.5)*m.config.CellSize)
		f.slot, slot = slot, slot+1
		if part != nil && part.Type != "wall" {
			f.open, f.speed = part.Type == "open", float32(part.Speed)
			e.faces, e.fastest = append(e.faces, f), max(e.fastest, part.Speed)
		}
	})
	m.findPaddles()
	m.wallsChanged = true
	m.updateSolids()
}

func (m *Model) eachEdgeFace(visit func(spec.Side, edgeFace)) {
	w, h, index := m.shape.W, m.shape.H, m.pressure.Index
	for j := range h {
		visit(spec.Left, edgeFace{face: index(0, j), cell: index(0, j), along: j, inward: 1})
		visit(spec.Right, edgeFace{face: index(w, j), cell: index(w-1, j), along: j, inward: -1})
	}
	for i := range w {
		visit(spec.Top, edgeFace{face: index(i, 0), cell: index(i, 0), along: i, axis: 1, inward: 1})
		visit(spec.Bottom, edgeFace{face: index(i, h), cell: index(i, h-1), along: i, axis: 1, inward: -1})
	}
}

// closeEdges closes the faces of the sides, but for those that are open.
func (m *Model) closeEdges() {
	shares := m.work[0].Data[:0]
	for _, f := range m.edges.faces {
		shares = append(shares, m.wallFaces[f.axis][f.face])
	}
	m.eachEdgeFace(func(_ spec.Side, f edgeFace) { m.wallFaces[f.axis][f.face] = 0 })
	for k, f := range m.edges.faces {
		if f.open {
			m.wallFaces[f.axis][f.face] = shares[k]
		}
	}
	clear(shares)
}

// flowing reports whether water comes in through a face, which no solid may touch.
func (m *Model) flowing(f *edgeFace) bool {
	corners, next := m.distance.Data, m.axes[1-f.axis].before
	return f.speed > 0 && corners[f.face] >= 0 && corners[f.face+next] >= 0 && m.walls.Data[f.cell] < grid.WallLevel
}

func (m *Model) setInflowVelocities() {
	for k := range m.edges.faces {
		if f := &m.edges.faces[k]; m.flowing(f) {
			m.axes[f.axis].solidVelocity.Data[f.face] = f.inward * f.speed
		}
	}
}

// addEdgeInflow adds what enters liquid cells through the sides, as long as there is room for more particles.
func (m *Model) addEdgeInflow(out *grid.Field) {
	for k := range m.edges.faces {
		if f := &m.edges.faces[k]; m.flowing(f) && !m.particles.full() {
			out.Data[f.cell] += f.speed * m.liquid.Data[f.cell]
		}
	}
}

// emit adds two particles for each half cell of water that has come in through a face.
func (m *Model) emit() {
	for k := range m.edges.faces {
		f := &m.edges.faces[k]
		if !m.flowing(f) {
			continue
		}
		entered := &m.edges.entered[f.slot]
		*entered += float32(math.Min(float64(f.speed)*m.dt/m.config.CellSize, reach))
		for ; *entered >= 0.5; *entered -= 0.5 {
			m.emitPair(f, *entered-0.25)
		}
	}
}

func (m *Model) emitPair(f *edgeFace, depth float32) {
	for half := range 2 {
		var place, velocity, step [2]float32
		place[f.axis], place[1-f.axis] = 0.25, float32(f.along)+0.25+float32(half)/2
		if f.inward < 0 {
			place[f.axis] = float32([...]int{m.shape.W, m.shape.H}[f.axis]) - 0.25
		}
		velocity[f.axis], step[f.axis] = f.inward*f.speed, f.inward*(depth-0.25)
		t := tracer{x: place[0], y: place[1], vx: velocity[0], vy: velocity[1]}
		m.slideBy(&t, step[0], step[1], &m.openFaces, true)
		if !t.left {
			m.addParticle(&particle{placeX: t.x, placeY: t.y, velocityX: t.vx, velocityY: t.vy, mass: 1})
		}
	}
}
