package terrain

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// place is a cell, or the face that leads into it.
type place struct{ i, j int }

// values is a field with no padding: it is 0 wherever it has not been set.
type values map[place]float64

// reference is one substep in a walled basin, written slowly and plainly in float64.
type reference struct {
	*spec.Config
	cells                             []place
	bed, depth, sediment, erodibility values
	flows, speeds                     []values
}

func valuesOf(f *grid.Field) values {
	v := values{}
	for j := range f.H {
		for i := range f.W {
			v[place{i, j}] = float64(f.At(i, j))
		}
	}
	return v
}

func referenceOf(m *Model) *reference {
	r := &reference{Config: m.config, bed: valuesOf(m.bed), depth: valuesOf(m.depth)}
	r.sediment, r.erodibility = valuesOf(m.sediment), valuesOf(m.erodibility)
	for _, a := range m.axes {
		r.flows, r.speeds = append(r.flows, valuesOf(a.flow)), append(r.speeds, valuesOf(a.speed))
	}
	for n := range m.W * m.H {
		r.cells = append(r.cells, place{n % m.W, n / m.W})
	}
	return r
}

// beside returns the cell before p along an axis if way is −1, and the one after if it is 1.
func (r *reference) beside(p place, axis, way int) place {
	switch {
	case axis == 0:
		return place{p.i + way, p.j}
	case r.Lattice != spec.Hex:
		return place{p.i, p.j + way}
	case (axis == 1) == (way == 1):
		return place{p.i + p.j&1, p.j + way}
	}
	return place{p.i + p.j&1 - 1, p.j + way}
}

func (r *reference) has(p place) bool { return p.i >= 0 && p.j >= 0 && p.i < r.Width && p.j < r.Height }

// eachFace visits the faces between two cells.
func (r *reference) eachFace(visit func(axis int, from, to place)) {
	for axis := range r.flows {
		for _, to := range r.cells {
			if from := r.beside(to, axis, -1); r.has(from) {
				visit(axis, from, to)
			}
		}
	}
}

// eachStream visits the faces between two cells, the way that the water goes.
func (r *reference) eachStream(visit func(axis int, face, from, to place, flow float64)) {
	r.eachFace(func(axis int, from, to place) {
		if q := r.flows[axis][to]; q > 0 {
			visit(axis, to, from, to, q)
		} else {
			visit(axis, to, to, from, -q)
		}
	})
}

func (r *reference) drop(from, to place) float64 {
	return r.bed[from] + r.depth[from] - r.bed[to] - r.depth[to]
}

// overSill is the height of one cell's surface over the higher of two beds.
func (r *reference) overSill(cell, from, to place) float64 {
	return r.bed[cell] + r.depth[cell] - max(r.bed[from], r.bed[to])
}

func (r *reference) k() float64 { return r.Params.Dt / r.CellSize * 2 / float64(len(r.flows)) }

func (r *reference) step() {
	if r.Params.Terrain.Flow == spec.Pipes {
		r.drivePipes()
	} else {
		r.driveMomentum()
	}
	r.drag()
	r.move()
	for _, p := range r.cells {
		r.depth[p] = r.depth[p]*spec.Keep(r.Params.Dissipation, r.Params.Dt) + r.Params.Rain*r.Params.Dt
	}
	if r.Params.Terrain.Erosion > 0 {
		r.erode()
	}
}

func (r *reference) drivePipes() {
	p := &r.Params
	r.eachFace(func(axis int, from, to place) {
		r.flows[axis][to] = r.flows[axis][to]*spec.Keep(p.Friction, p.Dt) + p.G*p.Terrain.PipeDepth*p.Dt/r.CellSize*r.drop(from,
			to)
	})
}

func (r *reference) driveMomentum() {
	const dry = 1e-4
	flows, speeds := []values{{}, {}}, []values{{}, {}}
	r.eachFace(func(axis int, from, to place) {
		other := 1 - axis
		q, cross, u := r.flows[axis], r.flows[other], r.speeds[axis]
		next, right := r.beside(to, axis, 1), r.beside(to, other, 1)
		pull, arriving := 0.0, 0.0
		for side, flow := range map[place]float64{
			from: q[from] + q[to], next: -q[next] - q[to],
			r.beside(to, other, -1): cross[to] + cross[from], right: -cross[right] - cross[r.beside(from, other, 1)],
		} {
			pull, arriving = pull+max(flow/2, 0)*(u[side]-u[to]), arriving+max(flow/2, 0)
		}
		sill := max(r.bed[from]+r.depth[from], r.bed[to]+r.depth[to]) - max(r.bed[from], r.bed[to])
		speed := r.Params.G * r.k() * r.drop(from, to)
		if h := min(r.depth[from], sill)/2 + min(r.depth[to], sill)/2; h > dry {
			speed += u[to] + pull/max(h/r.k(), arriving)
		}
		source := map[bool]place{true: from, false: to}[speed > 0]
		speed *= spec.Keep(r.Params.Friction, r.Params.Dt)
		target, way := map[bool]place{true: to, false: from}[speed > 0], int(math.Copysign(1, speed))
		further := math.Inf(1)
		if beyond := r.beside(target, axis, way); r.has(beyond) {
			further = max(r.bed[beyond]-r.bed[target], 0)
		}
		if over := min(r.overSill(source, from, to)+further, r.depth[source]); min(over, sill) > dry {
			speeds[axis][to], flows[axis][to] = speed, speed*over
		}
	})
	r.flows, r.speeds = flows, speeds
}

func (r *reference) drag() {
	p, squares := &r.Params, values{}
	for axis, q := range r.flows {
		for _, cell := range r.cells {
			out := max(-q[cell], 0) + max(q[r.beside(cell, axis, 1)], 0)
			squares[cell] += out * out * 2 / float64(len(r.flows))
		}
	}
	r.eachStream(func(axis int, face, from, to place, _ float64) {
		h := max(r.depth[from], 1e-9)
		hold := p.Dt * p.G * p.Terrain.Roughness * p.Terrain.Roughness * math.Sqrt(squares[from]) / math.Pow(h, 7.0/3)
		if p.Terrain.Flow == spec.Pipes {
			hold *= p.Terrain.PipeDepth / h
		}
		r.flows[axis][face] *= h * h / (h*h + 3*p.Dt*p.Viscosity) / (0.5 + math.Sqrt(0.25+hold))
		if p.Terrain.Flow == spec.Pipes && hold > 0 && r.bed[to] > r.bed[from] {
			most := math.Sqrt(p.G * math.Pow(max(r.overSill(from, from, to), 0)*2/3, 3))
			if r.Lattice == spec.Hex {
				most *= math.Pi / 4
			}
			r.flows[axis][face] = min(max(r.flows[axis][face], -most), most)
		}
	})
}

func (r *reference) move() {
	out, gain, mud := values{}, values{}, values{}
	r.eachStream(func(_ int, _, from, _ place, flow float64) { out[from] += flow * r.k() })
	r.eachStream(func(axis int, face, from, to place, flow float64) {
		share := min(r.depth[from]/(out[from]+1e-300), 1)
		r.flows[axis][face] *= share
		water := flow * share * r.k()
		concentration := water * r.sediment[from] / (r.depth[from] + 1e-300)
		gain[from], gain[to], mud[from], mud[to] = gain[from]-water, gain[to]+water, mud[from]-concentration,
			mud[to]+concentration
	})
	for _, p := range r.cells {
		r.depth[p], r.sediment[p] = max(r.depth[p]+gain[p], 0), r.sediment[p]+mud[p]
	}
}

func (r *reference) erode() {
	p, size, perAxis := &r.Params, r.CellSize, 2/float64(len(r.flows))
	power, squares, falls, discharge, change, loose := values{}, values{}, values{}, values{}, values{}, values{}
	r.eachStream(func(_ int, _, from, to place, flow float64) {
		power[from], squares[from] = power[from]+flow*r.drop(from, to)*perAxis, squares[from]+flow*flow*perAxis
		fall := math.Pow(r.bed[from]-r.bed[to], 2) * perAxis / 2
		falls[from], falls[to] = falls[from]+fall, falls[to]+fall
	})
	for _, cell := range r.cells {
		discharge[cell] = math.Sqrt(squares[cell])
	}
	blurred := r.blur(discharge)
	for _, cell := range r.cells {
		q, h := discharge[cell]+1e-300, r.depth[cell]+1e-18
		drop := max(min(power[cell]/q, bedSlope*size*q*q/(p.G*h*h*h)), 0)
		wanted := p.Terrain.Erosion * erosionRate * r.erodibility[cell] * blurred[cell] * p.Dt / (size * size)
		cut, slowed := min(wanted, maxCut), min(maxCut/wanted, 1)
		s := (r.sediment[cell] + cut*drop) / (1 + settlingSpeed*math.Sqrt(p.G*size)*p.Dt*slowed/h)
		change[cell], r.sediment[cell] = r.sediment[cell]-s, s
		slide := creepRate * p.Terrain.Erosion * math.Sqrt(p.G/size) * p.Dt
		loose[cell] = min(slide*max(1-reposeSlope*size/math.Sqrt(falls[cell]), 0)+bankErosionRate*cut, maxDiffusivity)
	}
	r.eachFace(func(_ int, from, to place) {
		slid := (r.bed[from] - r.bed[to]) * (loose[from] + loose[to])
		change[from], change[to] = change[from]-slid, change[to]+slid
	})
	for _, cell := range r.cells {
		r.bed[cell] += change[cell]
	}
}

func (r *reference) blur(f values) values {
	for axis := range r.flows {
		smoothed := values{}
		for _, p := range r.cells {
			smoothed[p] = f[p]
			for _, way := range []int{-1, 1} {
				if next := r.beside(p, axis, way); r.has(next) {
					smoothed[p] += (f[next] - f[p]) / 4
				}
			}
		}
		f = smoothed
	}
	return f
}
