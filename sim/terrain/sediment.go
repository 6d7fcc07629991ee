package terrain

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// measureConcentration notes the sediment per metre of water, before the water moves.
func (m *Model) measureConcentration() {
	all := m.rows(0, m.H+1)
	concentrate(all.of(m.concentration), all.of(m.sediment), all.of(m.depth), all.n, m.dry)
}

//go:noinline
func concentrate(concentration, sediment, depth lanes.Row, n int, dry float32) {
	for i, film := 0, lanes.Splat(dry); i < n; i += lanes.Width {
		concentration.Put(i, sediment.At(i).Div(lanes.AtLeast(depth.At(i), film)))
	}
}

// advectSediment moves the sediment with the flows that have just moved the water.
// Water comes in clear over the border, and takes its load with it when it leaves.
func (m *Model) advectSediment() {
	for b := m.first(); b.n > 0; b = m.after(b) {
		for n := range m.axes {
			a := &m.axes[n]
			advectAlongAxis(b.of(m.sediment), b.of(m.concentration), b.of(a.flow), b.n, a.behind(b), a.ahead(b), m.now.k)
		}
		trimSediment(b.of(m.sediment), b.of(m.inside), b.n)
	}
}

// advectAlongAxis adds k · (in − on), where each is a flow along one axis times the load of the cell that it leaves.
//
//go:noinline
func advectAlongAxis(sediment, concentration, flow lanes.Row, n, behind, ahead int, k float32) {
	ks, zero := lanes.Splat(k), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		own := concentration.At(i)
		in := upwind(flow.At(i), concentration.At(i-behind), own, zero)
		on := upwind(flow.At(i+ahead), own, concentration.At(i+ahead), zero)
		sediment.Put(i, sediment.At(i).Add(in.Sub(on).Mul(ks)))
	}
}

// trimSediment drops the sediment that has left the map, and what rounding has left of none.
//
//go:noinline
func trimSediment(sediment, inside lanes.Row, n int) {
	least, most := lanes.Splat(tiny), lanes.Splat(spec.MaxHeight)
	for i := 0; i < n; i += lanes.Width {
		s := sediment.At(i).Mul(inside.At(i))
		sediment.Put(i, lanes.AtMost(s, most).Masked(s.Greater(least)))
	}
}
