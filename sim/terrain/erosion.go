package terrain

import "eddy/sim/internal/lanes"

// measureLoad notes the sediment per metre of water, before the water moves.
func (m *Model) measureLoad() {
	all := m.rows(0, m.H)
	load, sediment, depth, dry := all.of(m.load), all.of(m.sediment), all.of(m.depth), lanes.Splat(m.dry)
	for i := 0; i < all.n; i += lanes.Width {
		load.Put(i, sediment.At(i).Div(lanes.AtLeast(depth.At(i), dry)))
	}
}

func (m *Model) carrySediment() {}
func (m *Model) erode()         {}
